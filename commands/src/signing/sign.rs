//! `tove sign`.

use std::path::{Path, PathBuf};

use tove_registry::SigningError;

use super::destination::{Destination, Format};
use super::digest::digest;
use super::document::{Contents, Document, Signature, SignatureFile, Signer};
use super::envelope::{Terms, term};
use super::hash::Hash;
use super::manifest::Manifest;
use super::paths::{regular_length, split_off_signatures};
use super::subject::{Content, Subject, report_on};
use super::tally::MAX_SIGNATURES_PER_KEY;
use crate::frame::kind::{self, Kind};
use crate::frame::{
    Context, Error, Input, Policy, Product, Result, count, folder_of, follow_links, is_dash,
    is_descriptor, lock_folder_of, other_hard_links, put_path, show, text, threads,
};
use crate::keys::{KeyOption, Scheme, SecretKey};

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

    /// A signature file, or a plain signature bare
    #[arg(long, default_value = "json")]
    format: Format,

    /// The pre-hash; `none` signs the bytes themselves [default: blake3; sha256 on do255]
    #[arg(long, value_name = "NAME", ignore_case = true)]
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
    if args.paths.len() > 1 && (args.output.is_some() || args.name.is_some()) {
        let flag = if args.output.is_some() { "-o" } else { "--name" };
        return Err(Error::invalid(format!("{flag} serves one PATH, and several are given")));
    }
    if args.append && args.format != Format::Json {
        return Err(Error::invalid("--append needs --format json: a bare signature stands alone"));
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

/// A signature that is yet to be stored, with what it signs.
struct Signed {
    signature: Signature,
    digest: Vec<u8>,
    manifest: Option<Manifest>,
}

impl Job<'_> {
    /// Looks for failures before the passphrase is needed. It ends the run if every path has one.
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
        let Self { scheme, hash, .. } = *self;
        let (digest, manifest) = match &mut subject.content {
            Content::Digest(digest) => (digest.clone(), None),
            Content::Bytes(input) => {
                let progress = context.progress_bytes("hashing", input.length());
                (digest(input, hash, &progress)?, None)
            }
            Content::Directory(root) => {
                let manifest = Manifest::scan(root, hash, context)?;
                (manifest.digest(), Some(manifest))
            }
        };
        let statement = terms.statement(hash, &digest);
        let bytes =
            scheme.signing.sign(&key.bytes, statement.message(), &self.seed).map_err(|error| {
                Error::invalid(match error {
                    SigningError::UnsupportedSeed => {
                        format!(
                            "{} signatures have no nonce, so --nonce-seed has no use",
                            scheme.name
                        )
                    }
                    _ => format!("{} cannot sign this", scheme.name),
                })
            })?;
        let signer = Signer::One(key.public.bytes.clone());
        let signature = Signature { scheme, signer, hash: Some(hash), terms, bytes };
        Ok(Signed { signature, digest, manifest })
    }

    fn store(
        &self,
        subject: &Subject,
        Signed { signature, digest, manifest }: Signed,
        path: &Path,
        destination: Destination,
        key: &SecretKey,
    ) -> Result {
        let Self { args, context, .. } = self;
        // Signers who append at the same time take turns.
        let _lock = args.append.then(|| lock_folder_of(path, context));
        let mut document = if args.append && path.metadata().is_ok_and(|old| old.len() > 0) {
            self.earlier(path, &signature, &digest, manifest.as_ref())?
        } else {
            self.warn_of_other_signers(path, &signature);
            let stored = manifest.as_ref().map(Manifest::to_stored).transpose();
            Document::new(stored.map_err(|error| error.at(&subject.shown))?)
        };
        document.add(&signature)?;
        let mut report = report_on(subject.path.as_deref());
        put_path(&mut report, "output", path);
        report["public_key"] = key.public.to_string().into();
        report["hash"] = self.hash.name().into();
        destination.write(&document, &signature, report, context)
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

    fn warn_of_other_signers(&self, path: &Path, new: &Signature) {
        if is_descriptor(path) || !path.is_file() {
            return;
        }
        let old = Input::open_to_update(path).and_then(|input| SignatureFile::read(input, []));
        let Ok(SignatureFile { name, contents: Contents::Document(old) }) = old else { return };
        let others = old.signatures().flatten().filter(|old| old.signer != new.signer).count();
        if others > 0 {
            let lost = count(others, "signature");
            self.context
                .warn(format_args!("replacing {lost} by others in {name}; --append keeps them"));
        }
    }

    /// The file to append to, provided that it is about the same content.
    fn earlier(
        &self,
        path: &Path,
        new: &Signature,
        digest: &[u8],
        manifest: Option<&Manifest>,
    ) -> Result<Document> {
        let length = new.bytes.len();
        let SignatureFile { name, contents } =
            SignatureFile::read(Input::open_to_update(path)?, [length])?;
        let Contents::Document(document) = contents else {
            return Err(Error::invalid(format!("{name} is a bare signature, which stands alone")));
        };
        let earlier = document.parsed_manifest().map_err(|error| error.at(&name))?;
        if let Some(hash) = earlier.as_ref().map(|old| old.hash).filter(|&old| old != self.hash) {
            return Err(Error::invalid(format!("the manifest in {name} uses {}", hash.name()))
                .hint("all signers of a directory must give the same --hash"));
        }
        let is_stale = |old: &Signature| {
            let Signer::One(key) = &old.signer else { return false };
            let statement = old.terms.statement(self.hash, digest);
            old.scheme.signing.verify_vartime(key, statement.message(), &old.bytes) != Ok(true)
        };
        if earlier.as_ref() != manifest {
            return Err(Error::failed(format!("{name} was made for other content"))
                .hint("`tove verify` says what differs; sign without --append to start again")
                .reason("content"));
        }
        // A stranger may have written the file, so only the latest few are checked.
        let others = document.signatures().flatten();
        let others: Vec<_> =
            others.filter(|old| old.hash == new.hash && old.signer != new.signer).collect();
        if others.iter().rev().take(MAX_SIGNATURES_PER_KEY).any(is_stale) {
            self.context
                .warn(format_args!("{name} has a signature that does not fit this content"));
        }
        if let links @ 1.. = other_hard_links(path) {
            self.context.warn(format_args!(
                "{name} has {}, which will not get this signature; symbolic links would",
                count(links, "other hard link")
            ));
        }
        Ok(document)
    }
}
