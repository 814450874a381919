//! The steps of verifying one path: reading its signatures, hashing it, and concluding.

use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use rayon::prelude::*;
use tove_formats::signing::internal::{self, Contents, Scope, Tally, Unheld, check_claims};
use tove_formats::signing::{
    Entry, GoodSignature, Hash, Manifest, SignatureError, SignatureFile, Verifier,
};

use super::digest::{Tee, digests};
use super::failure::Demands;
use super::paths::sig_or_minisig;
use super::subject::{Content, DIGEST_NAME, MESSAGE_NAME, Subject};
use super::success::success;
use super::verify::Args;
use super::{folder, source};
use crate::frame::kind::{self, Kind};
use crate::frame::{Context, Error, Held, Input, Result, threads};

pub(super) struct Job<'a> {
    pub(super) args: &'a Args,
    pub(super) verifier: &'a Verifier,
    pub(super) demands: Demands<'a>,
    pub(super) context: &'a Context,
    /// The lists of checksums that `-s` names for several paths, which are read only once.
    pub(super) lists: OnceLock<Result<Vec<(String, SignatureFile)>>>,
}

/// A subject that has been read, and whose signatures are still to be checked.
struct Pending<'a> {
    tally: Tally<'a>,
    /// The names of the subject and of its signature files, for messages.
    shown: String,
    files: Vec<String>,
    /// The subject, if a manifest vouches for it. It is read once the manifest has been checked.
    unread: Option<Content>,
    /// The output of `-o`, which waits for success.
    held: Option<Held>,
}

impl<'a> Job<'a> {
    /// The signatures that count, if they are enough.
    pub(super) fn verify(&self, subject: Subject) -> Result<Vec<GoodSignature>> {
        let pending = self.read(subject, self.context)?;
        let verdicts = check_claims(&pending.tally.claims());
        self.conclude(pending, &mut verdicts.into_iter())
    }

    /// The same for each of several small files, which are read on all cores and checked as a batch.
    pub(super) fn verify_together(&self, paths: &[PathBuf]) -> Vec<Result<Vec<GoodSignature>>> {
        let without_bar = self.context.quietly();
        let read = |path: &PathBuf| self.read(Subject::open(path)?, &without_bar);
        let all: Vec<_> = threads::over(paths).map(read).collect();
        let claims: Vec<_> = all.iter().flatten().flat_map(|one| one.tally.claims()).collect();
        let mut verdicts = check_claims(&claims).into_iter();
        all.into_iter().map(|pending| self.conclude(pending?, &mut verdicts)).collect()
    }

    /// Reads the signature files, and hashes a file as its signatures require.
    fn read(&self, subject: Subject, context: &Context) -> Result<Pending<'a>> {
        let (output, is_directory) = (self.args.output.as_deref(), subject.is_directory());
        if output.is_some() && is_directory {
            let shown = &subject.shown;
            return Err(Error::invalid(format!("{shown} is a directory, which -o cannot write")));
        }
        let (entry, shown) = (self.entry(), &subject.shown);
        if entry.is_some() && is_directory {
            return Err(Error::invalid(format!(
                "{shown} is a directory, and --entry checks a file"
            )));
        } else if self.args.ignore_missing && !is_directory {
            return Err(Error::invalid(format!(
                "{shown} is a file, and --ignore-missing checks a directory"
            ))
            .hint("--entry checks one file of a directory"));
        }
        let (files, signatures): (_, Vec<_>) = self.signature_files(&subject)?.into_iter().unzip();
        let (mut held, mut unread) = (output.map(Held::create).transpose()?, None);
        let is_own = |file: &SignatureFile| matches!(file.0, Contents::Document(_));
        let is_directory = is_directory || entry.is_some() && signatures.iter().any(is_own);
        if entry.is_some()
            && !is_directory
            && signatures.iter().any(|file| embedded(file).is_none())
        {
            return Err(Error::invalid(
                "--entry needs the signature of a directory or of a list of checksums",
            ));
        }
        let path = subject.path.as_deref().map(|path| path.as_os_str().as_encoded_bytes());
        // Only the file that a signature is named after may be the list of checksums itself.
        let own = subject.signature_path();
        let is_other =
            |named: &PathBuf| own.as_ref().is_none_or(|own| own.file_name() != named.file_name());
        let must_be_listed = path.is_some() && self.args.signature.iter().any(is_other);
        let known =
            internal::Subject { name: subject.name(), path, entry, must_be_listed, is_directory };
        let mut tally = self.verifier.begin(&signatures, known)?;
        drop(signatures);
        match subject.content {
            content if is_directory => unread = Some(content),
            Content::Directory(_) => unreachable!("a manifest vouches for a directory"),
            // `--hash` admits only the signatures under this digest's hash.
            Content::Digest(digest) => tally.set_digests(vec![Ok(digest)]),
            Content::Message(bytes) => {
                let digests =
                    tally.hashes().into_iter().map(|hash| hash.digest(&bytes[..]).map(Ok));
                tally.set_digests(digests.collect::<std::result::Result<_, _>>()?);
            }
            Content::Bytes(_) if tally.hashes().is_empty() => {}
            Content::Bytes(mut input) => {
                tally.set_digests(hash_and_hold(&mut input, &tally.hashes(), &mut held, context)?);
            }
        }
        Ok(Pending { tally, shown: subject.shown, files, unread, held })
    }

    /// Takes this subject's verdicts from the start of `verdicts`.
    fn conclude(
        &self,
        Pending { mut tally, shown, files, unread, mut held }: Pending,
        verdicts: &mut impl Iterator<Item = bool>,
    ) -> Result<Vec<GoodSignature>> {
        tally.set_verdicts(verdicts);
        let (mut found, mut scope, hashes) = (Vec::new(), Scope::Whole, tally.hashes());
        match (unread, self.entry()) {
            (Some(Content::Directory(root)), _) => {
                scope = if self.args.ignore_missing { Scope::Part } else { Scope::Whole };
                for hash in hashes {
                    found.push(folder::scan(&root, hash, self.context)?);
                }
            }
            (Some(Content::Bytes(mut input)), Some(entry)) if !hashes.is_empty() => {
                scope = Scope::Entry;
                let digests = hash_and_hold(&mut input, &hashes, &mut held, self.context)?;
                for (hash, digest) in hashes.into_iter().zip(digests) {
                    let digest = digest.map_err(SignatureError::from)?;
                    found.push(Manifest::new(hash, vec![Entry::file(entry, false, digest)])?);
                }
            }
            _ => {}
        }
        let explain = |error| self.demands.explain(error, &files).at(&shown);
        let good = tally.conclude(&found, scope).map_err(explain)?;
        held.map(Held::finish).transpose()?;
        Ok(good)
    }

    /// `--entry`, as a manifest has it.
    fn entry(&self) -> Option<&'a [u8]> {
        let entry = self.args.entry.as_ref()?.as_os_str().as_encoded_bytes();
        Some(entry.strip_prefix(b"./").unwrap_or(entry))
    }

    /// The signatures of the message that is embedded in the first signature file.
    pub(super) fn verify_embedded(&self) -> Result<Vec<GoodSignature>> {
        let read = self.args.signature.iter().map(|argument| source::from_argument(argument, []));
        let (files, signatures): (Vec<_>, Vec<_>) = read.collect::<Result<_>>()?;
        let message = embedded(&signatures[0])
            .ok_or_else(|| Error::invalid(format!("{} has no embedded message", files[0])))?;
        let held = self.args.output.as_deref().map(Held::create).transpose()?;
        let explain = |error| self.demands.explain(error, &files).at(&files[0]);
        let good = self.verifier.verify(&signatures, message).map_err(explain)?;
        held.map(|mut held| held.put(message).and_then(|()| held.finish())).transpose()?;
        Ok(good)
    }

    /// The lengths that a signature in binary may have. One in G1 is read even without a key in G2,
    /// so that the error can give both lengths.
    fn lengths(&self) -> impl Iterator<Item = usize> {
        let schemes = self.demands.keys.iter().map(|given| given.key.scheme());
        let schemes = schemes.flat_map(|own| [Some(own), own.with_keys_in_g2()]).flatten();
        schemes.map(|scheme| scheme.signing.sizes().signature)
    }

    /// The signature files that `-s` names, each with its name for messages.
    pub(super) fn named_signatures(&self) -> Result<Vec<(String, SignatureFile)>> {
        let read = |argument: &PathBuf| source::from_argument(argument, self.lengths());
        self.args.signature.iter().map(read).collect()
    }

    /// The signature files that `-s` names, or else the one beside the subject.
    fn signature_files(&self, subject: &Subject) -> Result<Vec<(String, SignatureFile)>> {
        if !self.args.signature.is_empty() {
            let swapped = |error| kind::if_swapped(error, Kind::Signature, subject.path.as_slice());
            let named = match self.args.paths.len() {
                0 | 1 => self.named_signatures(),
                _ => self.lists.get_or_init(|| self.named_signatures()).clone(),
            };
            return named.map_err(swapped);
        }
        let shown = &subject.shown;
        let path = subject.signature_path().map(sig_or_minisig).ok_or_else(|| {
            Error::invalid(format!("{shown} has no signature file beside it"))
                .hint("name one with -s")
        })?;
        let input = Input::open_implied(&path).map_err(|error| {
            error.hint(match subject.path.as_deref().and_then(kind::of_file) {
                Some(Kind::Signature) => {
                    format!("{shown} is itself a signature; give the signed file")
                }
                _ => "if the signature is elsewhere, name it with -s".into(),
            })
        })?;
        Ok(vec![source::read(input, self.lengths())?])
    }

    pub(super) fn report(&self, path: Option<&Path>, good: &[GoodSignature]) -> Result {
        let name = if self.args.message_hex.is_empty() { DIGEST_NAME } else { MESSAGE_NAME };
        let (text, report) = success(path, name, good);
        if self.args.output.is_some() && !self.context.json {
            self.context.note(text);
            return Ok(());
        }
        self.context.verdict(text, &report)
    }
}

fn embedded(file: &SignatureFile) -> Option<&[u8]> {
    if let Contents::Foreign(signature) = &file.0 { signature.embedded() } else { None }
}

/// The input's digests. The output of `-o` gets the very bytes that are hashed.
fn hash_and_hold(
    input: &mut Input,
    hashes: &[Hash],
    held: &mut Option<Held>,
    context: &Context,
) -> Result<Vec<std::result::Result<Vec<u8>, Unheld>>> {
    let mut copy = held.as_mut().map(|held| |bytes: &[u8]| held.put(bytes));
    let progress = context.progress_bytes("hashing", input.length());
    digests(input, hashes, copy.as_mut().map(|copy| copy as Tee), &progress)
}
