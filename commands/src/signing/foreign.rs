//! `tove sign --format minisign|signify|ssh`.

use std::path::{Path, PathBuf};

use tove_formats::keys::{PublicKey, SecretKey};
use tove_formats::signing::SignatureError;
use tove_formats::signing::internal::{
    Contents, ForeignFormat, ForeignSignature, ForeignSigner, MAX_FILE_BYTES,
};

use super::agent::Connection;
use super::digest::digest;
use super::paths::paths_to_sign;
use super::sign::Args;
use super::source;
use super::subject::{Content, Subject, report_on};
use crate::frame::kind::{self, Kind};
use crate::frame::{
    Context, Error, Output, Policy, Product, Result, is_descriptor, is_stdout, put_path, show,
};

/// Who signs.
enum Holder {
    Key(SecretKey),
    Agent(Connection, PublicKey),
}

struct Job<'a> {
    args: &'a Args,
    format: ForeignFormat,
    signer: ForeignSigner,
    seed: &'a [u8],
    context: &'a Context,
}

pub(super) fn run(args: &Args, format: ForeignFormat, seed: &[u8], context: &Context) -> Result {
    let locked = (!args.agent).then(|| args.key.read(&args.paths)).transpose()?;
    let public = args.agent.then(|| args.key.read_public()).transpose()?;
    let scheme = locked.as_ref().map(|key| key.scheme()).or(public.as_ref().map(PublicKey::scheme));
    let mut terms = args.terms(context)?;
    terms.name = terms.name.or(args.bind_name.then(|| b"its own".into()));
    let scheme = scheme.expect("one is read");
    let signer = ForeignSigner::new(format, scheme, args.hash, terms)
        .map_err(|error| explain(error, scheme.name))?;
    let job = Job { args, format, signer, seed, context };
    let holder = || match locked {
        Some(locked) => locked.unlock(context).map(Holder::Key),
        None => Ok(Holder::Agent(Connection::open()?, public.expect("one is read"))),
    };
    if let Some(subject) = args.subject_in_hex()? {
        return job.sign(subject, &mut holder()?);
    }
    let is_signature =
        |path: &Path| kind::of_file(path) == Some(Kind::Signature) || read(path).is_some();
    let paths = paths_to_sign(&args.paths, is_signature, context);
    // If every path is missing, that is said before the passphrase is needed.
    if paths.iter().all(|path| !is_descriptor(path) && !path.exists()) {
        context.each(&paths, |path| Subject::open(path).map(drop))?;
    }
    let mut holder = holder()?;
    context.each(&paths, |path| job.sign(Subject::open(path)?, &mut holder))
}

/// The error for what a format cannot sign with a key on `curve`.
fn explain(error: SignatureError, curve: &str) -> Error {
    match error {
        SignatureError::NoRoom { format, what } if what.contains("ed25519") => {
            Error::invalid(format!("--format {format} needs an ed25519 key, not one on {curve}"))
                .hint("make one with `tove keygen -c ed25519`")
        }
        error => error.into(),
    }
}

impl Job<'_> {
    fn sign(&self, mut subject: Subject, holder: &mut Holder) -> Result {
        let Self { args, signer, context, .. } = self;
        let suffix = if self.format == ForeignFormat::Minisign { ".minisig" } else { ".sig" };
        let path = args.output.clone().or(subject.beside(suffix)).unwrap_or(PathBuf::from("-"));
        let policy = if args.output.is_some() { Policy::named } else { Policy::implied };
        let name = self.format.name();
        let key = match holder {
            Holder::Key(key) => key.unproved_public_key().clone(),
            Holder::Agent(_, key) => key.clone(),
        };
        // A link that was not named is refused below, whatever it leads to.
        if args.output.is_some() || !path.is_symlink() {
            refuse_loss(&path, &key)?;
        }
        let own = key.clone();
        let is_own =
            move |old: &Path| read(old).is_some_and(|old| old.format() == name && old.names(&own));
        let mut output = Output::create(&path, policy(Product::Signature).recognising(is_own))?;
        let digest = match &mut subject.content {
            Content::Digest(digest) | Content::Message(digest) => digest.clone(),
            Content::Bytes(input) if args.embed => {
                input.read_all(MAX_FILE_BYTES - 1024, "an embedded message")?
            }
            Content::Bytes(input) => {
                digest(input, signer.hash, &context.progress_bytes("hashing", input.length()))?
            }
            Content::Directory(_) => {
                let error = SignatureError::NoRoom { format: name, what: "a directory" };
                return Err(Error::from(error).at(&subject.shown));
            }
        };
        let file = match holder {
            Holder::Key(key) => signer.sign(key, &digest, subject.name(), self.seed)?,
            Holder::Agent(connection, key) => connection.sign(signer, key, &digest)?,
        };
        let embedded = if args.embed { &digest[..] } else { &[] };
        let mut report = report_on(subject.path.as_deref());
        put_path(&mut report, "output", &path);
        report["public_key"] = key.short().into();
        report["hash"] = signer.hash.name().into();
        report["format"] = name.into();
        report["signature"] = file.as_str().into();
        if context.json && is_stdout(&path) {
            return context.print_json(&report);
        }
        output.put(file.as_bytes())?;
        output.finish_with(embedded)?;
        context.wrote(&path, &report)
    }
}

/// The signature of another tool that a regular file holds.
pub(super) fn read(path: &Path) -> Option<ForeignSignature> {
    matches!(kind::of_file(path)?, Kind::Foreign(_)).then_some(())?;
    match source::stored_at(path)? {
        (_, Contents::Foreign(signature)) => Some(signature),
        _ => None,
    }
}

/// These formats hold one signature, so whatever else the file has would be lost.
fn refuse_loss(path: &Path, key: &PublicKey) -> Result {
    let lost = match (!is_stdout(path)).then(|| source::stored_at(path)).flatten() {
        Some((_, Contents::Foreign(old))) if !old.names(key) => "another key's signature",
        Some((_, Contents::Document(_))) => "a signature in tove's format",
        _ => return Ok(()),
    };
    Err(Error::invalid(format!("{} has {lost}, which would be overwritten", show(path)))
        .hint("name another file with -o, or remove this one"))
}
