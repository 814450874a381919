//! Signing in tove's own formats.

use std::path::{Path, PathBuf};

use tove_formats::keys::SecretKey;
use tove_formats::keys::internal::Scheme;
use tove_formats::signing::Hash;
use tove_formats::signing::internal::{Document, Signature, Terms};

use super::append::{Signed, earlier, warn_of_other_signers};
use super::destination::{Destination, Format};
use super::digest::digest;
use super::folder;
use super::paths::regular_length;
use super::sign::Args;
use super::subject::{Content, Subject, report_on};
use crate::frame::kind::{self, Kind};
use crate::frame::{
    Context, Error, Policy, Product, Result, folder_of, follow_links, is_dash, lock_folder_of,
    put_path, show, threads,
};

pub(super) struct Job<'a> {
    pub(super) args: &'a Args,
    pub(super) format: Format,
    pub(super) terms: Terms,
    pub(super) scheme: Scheme,
    pub(super) hash: Hash,
    pub(super) seed: Vec<u8>,
    pub(super) context: &'a Context,
}

impl Job<'_> {
    /// Looks for failures before the passphrase is needed, and ends the run if every path would fail.
    pub(super) fn foresee_all(&self, paths: &[PathBuf], will_ask: bool) -> Result {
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

    pub(super) fn foresee(&self, subject: &Subject) -> Result {
        self.terms(subject)?;
        let path = self.signature_path(subject)?;
        let is_stream = self.args.output.is_some() && regular_length(&path).is_none();
        if is_stream { Ok(()) } else { self.destination(&path, subject).map(drop) }
    }

    /// Small files are read and signed on all cores, and their signatures stored in order.
    pub(super) fn sign_all(&self, paths: &[PathBuf], key: &SecretKey) -> Result {
        let without_bar = self.context.quietly();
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

    pub(super) fn sign(&self, mut subject: Subject, key: &SecretKey) -> Result {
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
            Content::Digest(digest) | Content::Message(digest) => (digest.clone(), None),
            Content::Bytes(input) => {
                let progress = context.progress_bytes("hashing", input.length());
                (digest(input, hash, &progress)?, None)
            }
            Content::Directory(root) => {
                let manifest = folder::scan(root, hash, context)?;
                (manifest.digest(), Some(manifest))
            }
        };
        let is_for_proofs = self.args.dst.as_ref().is_some_and(|tag| tag.starts_with("BLS_POP_"));
        if is_for_proofs && digest != key.unproved_public_key().as_bytes() {
            context.warn(
                "this tag is for proofs of possession, and the message is not your public key; \
                 whoever chose it may now be able to forge aggregates that include you",
            );
        }
        let signature = match &self.args.dst {
            Some(tag) => Signature::make_under(tag, key, &digest)?,
            None => Signature::make(key, hash, terms, &digest, &self.seed)?,
        };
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
        Destination::new(path, policy, self.format, scheme, context).map_err(|error| {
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
            name: name.map(<[u8]>::to_vec),
            is_directory: subject.is_directory(),
            ..self.terms.clone()
        };
        if args.dst.is_some() && terms.is_directory {
            return Err(Error::invalid(format!(
                "{} is a directory, and --dst signs files",
                subject.shown
            )));
        } else if self.format != Format::Json && !terms.is_plain() {
            return Err(Error::invalid(
                "a bare signature has no room for a context, comment, name, time or manifest",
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
