//! `tove sign`.

use std::path::{Path, PathBuf};

use tove_formats::keys::SecretKey;
use tove_formats::keys::internal::Scheme;
use tove_formats::signing::Hash;
use tove_formats::signing::internal::{Document, Signature, Terms};

use super::append::{Signed, earlier, warn_of_other_signers};
use super::destination::{Destination, Format};
use super::digest::digest;
use super::flags::{self, term};
use super::folder;
use super::paths::{one_path_only, regular_length, split_off_signatures};
use super::subject::{Content, Subject, report_on};
use crate::frame::kind::{self, Kind};
use crate::frame::{
    Context, Error, Policy, Product, Result, folder_of, follow_links, is_dash, lock_folder_of,
    put_path, show, text, threads,
};
use crate::keys::KeyOption;

/// Sign files, directories or a digest
#[derive(clap::Args)]
#[command(after_help = "Examples:
  tove sign -k alice.key release.tar.gz
  tove sign --key-env SIGNING_KEY --context release --bind-name dist/*.tar.gz
  tove sign -k bob.key --append release.tar.gz
  tove sign -k alice.key dist")]
pub(crate) struct Args {
    /// What to sign; `-` is standard input. Each gets PATH.sig
    #[arg(value_name = "PATH", required_unless_present = "digest")]
    paths: Vec<PathBuf>,

    #[command(flatten)]
    key: KeyOption,

    /// Write the signature here [default: PATH.sig, or standard output for a stream or digest]
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,

    /// Keep the other signers' signatures in the file
    #[arg(long)]
    append: bool,

    /// A signature file in JSON, or only the signature, as hex or bytes
    #[arg(long, default_value = "json")]
    format: Format,

    /// The pre-hash; `none` signs the bytes themselves [default: blake3; sha256 on do255]
    #[arg(long, value_name = "NAME", ignore_case = true, value_parser = flags::hash())]
    hash: Option<Hash>,

    /// Sign this digest, made elsewhere with --hash, in place of a PATH
    #[arg(long, value_name = "HEX", requires = "hash", conflicts_with = "paths")]
    digest: Option<String>,

    /// Mix these bytes into the nonce, which is otherwise deterministic
    #[arg(long, value_name = "HEX")]
    nonce_seed: Option<String>,

    /// Sign for this purpose only; the verifier must give the same text
    #[arg(long, value_name = "TEXT", value_parser = term)]
    context: Option<String>,

    /// Sign this text too; the verifier is shown it
    #[arg(long, value_name = "TEXT", value_parser = term)]
    comment: Option<String>,

    /// Sign the file's name too, so that it cannot be passed off under another
    #[arg(long)]
    bind_name: bool,

    /// Bind this name in place of the file's own
    #[arg(long, value_parser = term)]
    name: Option<String>,
}

pub(crate) fn run(args: Args, context: &Context) -> Result {
    one_path_only(&args.paths, args.output.is_some(), "-o names one signature file", "sign")?;
    one_path_only(&args.paths, args.name.is_some(), "--name gives one name", "sign")?;
    if args.append && args.format != Format::Json {
        return Err(Error::invalid(
            "--append needs --format json, since a bare signature file holds only one",
        ));
    }
    let seed = text::hex(args.nonce_seed.as_deref().unwrap_or_default())
        .map_err(|error| error.at("--nonce-seed"))?;
    let locked = args.key.read(&args.paths)?;
    let scheme = locked.scheme();
    let hash = args.hash.unwrap_or(Hash::default_for(scheme));
    hash.check_supported(scheme)?;
    let job = Job { args: &args, scheme, hash, seed, context };
    if let Some(digits) = &args.digest {
        let subject = Subject::digest(digits, args.hash)?;
        job.foresee(&subject)?;
        return job.sign(subject, &locked.unlock(context)?);
    }
    // The second `tove sign dist/*` also lists the signatures that the first one wrote.
    let (paths, skipped) =
        split_off_signatures(&args.paths, |path| kind::of_file(path) == Some(Kind::Signature));
    for path in skipped {
        context.note(format_args!("not signing {}, the signature of another PATH", show(path)));
    }
    if locked.is_sealed() {
        job.foresee_all(&paths, locked.will_ask())?;
    }
    job.sign_all(&paths, &locked.unlock(context)?)
}

struct Job<'a> {
    args: &'a Args,
    scheme: Scheme,
    hash: Hash,
    seed: Vec<u8>,
    context: &'a Context,
}

impl Job<'_> {
    /// Looks for failures before the passphrase is needed, and ends the run if every path would fail.
    fn foresee_all(&self, paths: &[PathBuf], will_ask: bool) -> Result {
        let foresee = |path: &PathBuf| {
            // Opening a pipe twice could lose its bytes.
            let is_stream = regular_length(path).is_none() && !path.is_dir();
            if is_stream { Ok(()) } else { self.foresee(&Subject::open(path)?) }
        };
        if paths.iter().all(|path| foresee(path).is_err()) {
            self.context.each(paths, foresee)?;
        }
        for error in paths.iter().filter(|_| will_ask).filter_map(|path| foresee(path).err()) {
            self.context.warn(format_args!("one PATH will not be signed: {error}"));
        }
        Ok(())
    }

    fn foresee(&self, subject: &Subject) -> Result {
        self.terms(subject)?;
        let path = self.signature_path(subject)?;
        let is_stream = self.args.output.is_some() && regular_length(&path).is_none();
        if is_stream { Ok(()) } else { self.destination(&path, subject).map(drop) }
    }

    /// Small files are read and signed on all cores, and their signatures stored in order.
    fn sign_all(&self, paths: &[PathBuf], key: &SecretKey) -> Result {
        let without_bar = Context { quiet: true, ..*self.context };
        let ahead = |path: &Path| {
            let mut subject = Subject::open(path).ok()?;
            let terms = self.terms(&subject).ok()?;
            let signed = self.make(&mut subject, terms, key, &without_bar).ok()?;
            Some((subject.closed(), signed))
        };
        threads::each_ahead(self.context, paths, ahead, |path, made| match made {
            None => self.sign(Subject::open(path)?, key),
            Some((subject, signed)) => {
                let path = self.signature_path(&subject)?;
                self.store(&subject, signed, &path, self.destination(&path, &subject)?, key)
            }
        })
    }

    fn sign(&self, mut subject: Subject, key: &SecretKey) -> Result {
        let terms = self.terms(&subject)?;
        let path = self.signature_path(&subject)?;
        let destination = self.destination(&path, &subject)?;
        let signed = self.make(&mut subject, terms, key, self.context)?;
        self.store(&subject, signed, &path, destination, key)
    }

    fn make(
        &self,
        subject: &mut Subject,
        terms: Terms,
        key: &SecretKey,
        context: &Context,
    ) -> Result<Signed> {
        let hash = self.hash;
        let (digest, manifest) = match &mut subject.content {
            Content::Digest(digest) => (digest.clone(), None),
            Content::Bytes(input) => {
                let progress = context.progress_bytes("hashing", input.length());
                (digest(input, hash, &progress)?, None)
            }
            Content::Directory(root) => {
                let manifest = folder::scan(root, hash, context)?;
                (manifest.digest(), Some(manifest))
            }
        };
        let signature = Signature::make(key, hash, terms, &digest, &self.seed)?;
        Ok(Signed { signature, hash, digest, manifest })
    }

    fn store(
        &self,
        subject: &Subject,
        signed: Signed,
        path: &Path,
        destination: Destination,
        key: &SecretKey,
    ) -> Result {
        let Self { args, context, .. } = self;
        // Signers who append at the same time take turns.
        let _lock = args.append.then(|| lock_folder_of(path, context));
        let mut document = if args.append && path.metadata().is_ok_and(|old| old.len() > 0) {
            earlier(path, &signed, context)?
        } else {
            warn_of_other_signers(path, &signed.signature, context);
            let new = Document::new(signed.manifest.as_ref());
            new.map_err(|error| Error::from(error).at(&subject.shown))?
        };
        document.add(&signed.signature)?;
        let mut report = report_on(subject.path.as_deref());
        put_path(&mut report, "output", path);
        report["public_key"] = key.unproved_public_key().short().into();
        report["hash"] = self.hash.name().into();
        destination.write(&document, &signed.signature, report, context)
    }

    fn destination(&self, path: &Path, subject: &Subject) -> Result<Destination> {
        let Self { args, scheme, context, .. } = *self;
        let is_named = args.output.is_some();
        let policy = if is_named { Policy::named } else { Policy::implied }(Product::Signature);
        let policy = if args.append { policy.updating() } else { policy };
        Destination::new(path, policy, args.format, scheme, context).map_err(|error| {
            match path.symlink_metadata() {
                Ok(_) if !is_named => error.hint("move it away, or name the output with -o FILE"),
                Ok(_) => kind::if_swapped(error, Kind::Signature, subject.path.as_slice()),
                Err(_) => error,
            }
        })
    }

    fn terms(&self, subject: &Subject) -> Result<Terms> {
        let args = self.args;
        let name = match &args.name {
            Some(name) => Some(name.as_bytes()),
            None if args.bind_name => Some(subject.name().ok_or_else(|| {
                Error::invalid(format!("{} has no name to bind", subject.shown))
                    .hint("give one with --name NAME")
            })?),
            None => None,
        };
        let terms = Terms {
            context: args.context.clone(),
            comment: args.comment.clone(),
            name: name.map(<[u8]>::to_vec),
            is_directory: subject.is_directory(),
        };
        if args.format != Format::Json && !terms.is_plain() {
            return Err(Error::invalid(
                "a bare signature has no room for a context, comment, name or manifest",
            )
            .hint("leave out --format"));
        }
        Ok(terms)
    }

    fn signature_path(&self, subject: &Subject) -> Result<PathBuf> {
        let path = self.args.output.clone().or(subject.signature_path()).unwrap_or("-".into());
        let is_stream = self.args.output.is_some() && path.exists() && !path.is_file();
        if self.args.append && (is_dash(&path) || is_stream) {
            return Err(Error::invalid("--append needs a signature file to add to")
                .hint("name it with -o FILE"));
        }
        if let Content::Directory(root) = &subject.content
            && !is_dash(&path)
            && let Ok(folder) = follow_links(&path).and_then(|path| folder_of(&path).canonicalize())
            && root.canonicalize().is_ok_and(|root| folder.starts_with(root))
        {
            let (path, root) = (show(&path), &subject.shown);
            return Err(Error::invalid(format!("{path} would be inside {root} and change it"))
                .hint("write the signature outside the directory"));
        }
        Ok(path)
    }
}
