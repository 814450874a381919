//! Checking the signatures of one subject, and saying why they fall short.
//!
//! A tally is begun, its claims are checked, perhaps together with those of others, and then it is
//! concluded.

use std::collections::HashSet;
use std::fmt::Write;
use std::path::{Path, PathBuf};

use super::batch::Claim;
use super::differences::describe;
use super::digest::{Tee, digests};
use super::document::{Contents, SignatureFile};
use super::hash::Hash;
use super::manifest::Manifest;
use super::policy::{Attempt, Policy, false_possession, other_content};
use super::subject::{Content, Subject};
use crate::frame::{Context, Error, Result, count};

/// How many different signatures of one file are checked under one key. Each may cost a pass over
/// the content, and a stranger may have written the file. tove itself writes at most one.
pub(super) const MAX_SIGNATURES_PER_KEY: usize = 4;

/// Which problem best explains a failure: the least.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Rank {
    Possession,
    /// Enough keys signed the manifest, and the directory is not as it says.
    Entries,
    Content,
    Terms,
    Malformed,
    OtherKey,
}

/// A signature that is worth checking.
struct Check<'a> {
    attempt: Attempt<'a>,
    /// The index of what it must have signed among the tally's digests, and among its manifests.
    digest: usize,
}

pub(super) struct Tally<'a> {
    policy: &'a Policy,
    /// The subject's name for messages.
    shown: String,
    /// The subject, if it is a directory.
    root: Option<PathBuf>,
    checks: Vec<Check<'a>>,
    digests: Vec<Result<Vec<u8>>>,
    manifests: Vec<Manifest>,
    problems: Vec<(Rank, Error)>,
}

impl<'a> Tally<'a> {
    /// Picks the signatures that could count, and hashes the content as they require.
    pub(super) fn begin(
        policy: &'a Policy,
        files: &[SignatureFile],
        subject: Subject,
        copy: Option<Tee>,
        context: &Context,
    ) -> Result<Self> {
        let mut tally = Self {
            policy,
            shown: subject.shown.clone(),
            root: None,
            checks: Vec::new(),
            digests: Vec::new(),
            manifests: Vec::new(),
            problems: Vec::new(),
        };
        files.iter().for_each(|file| tally.admit(file, &subject));
        match subject.content {
            _ if tally.checks.is_empty() => {}
            Content::Digest(digest) => tally.digests = vec![Ok(digest)],
            Content::Bytes(mut input) => {
                let mut hashes: Vec<Hash> = Vec::new();
                for Check { attempt, digest } in &mut tally.checks {
                    let known = hashes.iter().position(|&hash| hash == attempt.hash);
                    *digest = known.unwrap_or(hashes.len());
                    hashes.extend(known.is_none().then_some(attempt.hash));
                }
                let progress = context.progress_bytes("hashing", input.length());
                tally.digests = digests(&mut input, &hashes, copy, &progress)?;
            }
            Content::Directory(root) => {
                tally.digests = tally.manifests.iter().map(|signed| Ok(signed.digest())).collect();
                tally.root = Some(root);
            }
        }
        Ok(tally)
    }

    fn admit(&mut self, file: &SignatureFile, subject: &Subject) {
        let malformed = |error: Error| (Rank::Malformed, error.at(&file.name));
        let digest = if subject.is_directory() { self.manifests.len() } else { 0 };
        let check = |attempt| Check { attempt, digest };
        let document = match &file.contents {
            Contents::Document(document) => document,
            Contents::Bare(bytes) => {
                return match self.policy.admit_bare(bytes, subject) {
                    Ok(all) => self.checks.extend(all.into_iter().map(check)),
                    Err(error) => self.problems.push(malformed(error)),
                };
            }
        };
        match document.parsed_manifest() {
            Err(error) => return self.problems.push(malformed(error.reason("not-a-signature"))),
            Ok(manifest) => self.manifests.extend(manifest),
        }
        let (mut admitted, mut unchecked) = (Vec::<Attempt>::new(), 0);
        for signature in document.signatures() {
            match signature.map(|signature| self.policy.admit(signature, subject)) {
                Ok(Ok(attempt)) => {
                    let mut earlier = admitted.iter().filter(|old| old.has_key_of(&attempt));
                    if earlier.clone().any(|old| old.says_the_same_as(&attempt)) {
                        continue;
                    }
                    match earlier.nth(MAX_SIGNATURES_PER_KEY - 1) {
                        Some(_) => unchecked += 1,
                        None => admitted.push(attempt),
                    }
                }
                Ok(Err(error)) if error.has_reason("key") => {
                    self.problems.push((Rank::OtherKey, error))
                }
                Ok(Err(error)) => self.problems.push((Rank::Terms, error)),
                Err(error) => self.problems.push(malformed(error.reason("not-a-signature"))),
            }
        }
        self.checks.extend(admitted.into_iter().map(check));
        if unchecked > 0 {
            let error = other_content(format!(
                "{} has more than {MAX_SIGNATURES_PER_KEY} different signatures for one key, and {} \
                 went unchecked",
                file.name,
                count(unchecked, "signature")
            ));
            let hint = "tove writes no such file; fetch it again, or have it signed again";
            self.problems.insert(0, (Rank::Content, error.hint(hint)));
        }
    }

    /// What must be checked before the tally can be concluded.
    pub(super) fn claims(&self) -> Vec<Claim<'_>> {
        let claims = self.checks.iter().filter_map(|Check { attempt, digest }| {
            let statement =
                attempt.terms.statement(attempt.hash, self.digests[*digest].as_ref().ok()?);
            Some(Claim { key: attempt.key, statement, signature: &attempt.bytes })
        });
        claims.collect()
    }

    /// The signatures that count, from distinct keys, if they are enough. `verdicts` says which of
    /// the claims are true.
    pub(super) fn conclude(
        mut self,
        verdicts: &[bool],
        context: &Context,
    ) -> Result<Vec<Attempt<'a>>> {
        let (mut verdicts, mut genuine) = (verdicts.iter(), Vec::new());
        for check in std::mem::take(&mut self.checks) {
            let problem = match &self.digests[check.digest] {
                Ok(_) => self.problem_of(&check, verdicts.next() == Some(&true)),
                Err(error) => Some((Rank::Content, error.clone())),
            };
            match problem {
                Some(problem) => self.problems.push(problem),
                None => genuine.push(check),
            }
        }
        // Only a manifest that a key really signed is compared and quoted.
        if let Some(root) = self.root.take() {
            self.drop_where_directory_differs(&mut genuine, &root, context)?;
        }
        let shown = std::mem::take(&mut self.shown);
        self.count(genuine.into_iter().map(|check| check.attempt).collect())
            .map_err(|error| error.at(shown))
    }

    fn problem_of(&self, Check { attempt, digest }: &Check, holds: bool) -> Option<(Rank, Error)> {
        if self.root.is_some() && (!holds || attempt.hash != self.manifests[*digest].hash) {
            Some((Rank::Content, other_content("the signature does not fit its own manifest")))
        } else if holds {
            let signer = &attempt.signers[0];
            self.policy.is_barred(signer).then(|| (Rank::Possession, false_possession(signer)))
        } else if attempt.is_named {
            let error = other_content("the content differs from what was signed")
                .hint("the file or its signature has been changed; fetch both again");
            Some((Rank::Content, error))
        } else {
            let error = Error::failed(
                "the signature does not match: the content differs, or another key or hash made it",
            );
            Some((Rank::Terms, error.reason("mismatch")))
        }
    }

    fn drop_where_directory_differs(
        &mut self,
        genuine: &mut Vec<Check>,
        root: &Path,
        context: &Context,
    ) -> Result {
        let mut scans: Vec<Manifest> = Vec::new();
        for (signed, digest) in self.manifests.iter().zip(self.digests.iter().flatten()) {
            // Several signature files may have the same manifest.
            let is_of_it = |check: &Check| {
                check.attempt.hash == signed.hash
                    && self.digests[check.digest].as_ref().is_ok_and(|other| other == digest)
            };
            let of_it = genuine.iter().filter(|check| is_of_it(check));
            let signers =
                HashSet::<_>::from_iter(of_it.map(|check| check.attempt.key.identity())).len();
            if signers == 0 {
                continue;
            }
            let at = scans.iter().position(|scan| scan.hash == signed.hash);
            if at.is_none() {
                scans.push(Manifest::scan(root, signed.hash, context)?);
            }
            let differences = signed.differences(&scans[at.unwrap_or(scans.len() - 1)]);
            if !differences.is_empty() {
                let threshold = self.policy.threshold;
                let rank = if signers >= threshold { Rank::Entries } else { Rank::Content };
                self.problems.push((rank, describe(&differences, signers, threshold)));
                genuine.retain(|check| !is_of_it(check));
            }
        }
        Ok(())
    }

    fn count(self, mut valid: Vec<Attempt<'a>>) -> Result<Vec<Attempt<'a>>> {
        let mut seen = HashSet::new();
        valid.retain(|attempt| seen.insert(attempt.key.identity()));
        if valid.len() >= self.policy.threshold {
            return Ok(valid);
        }
        let worst = self.problems.into_iter().min_by_key(|&(rank, _)| rank);
        if valid.is_empty() || matches!(worst, Some((Rank::Possession, _))) {
            return Err(worst.expect("a signature that does not count has a problem").1);
        }
        let (signed, needed) = (count(valid.len(), "trusted key"), self.policy.threshold);
        let mut message = format!("only {signed} signed it, and {needed} must");
        for attempt in &valid {
            let _ = write!(message, "\n  signed by {}", attempt.signers[0].as_signer());
        }
        if let Some((_, problem)) = worst {
            let _ = write!(message, "\n  of another signature: {problem}");
        }
        Err(Error::failed(message).reason("threshold"))
    }
}
