//! Counting the valid signatures of one file or directory, and saying why they are too few.
//!
//! The caller does all the reading, between these steps:
//!
//! 1. [`Tally::begin`] picks the signatures that could count.
//! 2. For a file, the caller hashes it under [`Tally::hashes`] and calls [`Tally::set_digests`].
//! 3. The caller checks the [`Tally::claims`], perhaps in one batch with those of other files, and
//!    gives the results to [`Tally::set_verdicts`].
//! 4. For a directory, the caller makes its manifest under each of [`Tally::hashes`].
//! 5. [`Tally::conclude`] gives the answer.

mod begin;
mod conclude;

pub use begin::MAX_SIGNATURES_PER_KEY;

use super::admission::Attempt;
use super::aggregate::Aggregate;
use super::batch::Claim;
use super::digest::Unheld;
use super::hash::Hash;
use super::manifest::Manifest;
use super::policy::{PolicyError, Trust};
use super::verdict::{Misfit, VerifyError};

/// How well a problem explains a failure, from best to worst.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Rank {
    Possession,
    /// Enough keys signed the manifest, and the directory is not as it says.
    Entries,
    Unchecked,
    Content,
    Terms,
    Malformed,
    OtherKey,
}

/// A signature, and the position among the tally's digests of what it must have signed.
struct Check<'a> {
    attempt: Attempt<'a>,
    digest: usize,
}

/// The signatures of one subject, on their way to a verdict.
#[doc(hidden)]
pub struct Tally<'a> {
    trust: &'a Trust,
    is_directory: bool,
    /// The signatures that are still to be checked.
    open: Vec<Check<'a>>,
    /// The signatures that have been checked, and hold.
    valid: Vec<Check<'a>>,
    /// The file's digest under each hash, or the digest of each manifest.
    digests: Vec<Result<Vec<u8>, Unheld>>,
    /// If each key has a message of its own: for each message, its digest under each hash.
    messages: Vec<Vec<Vec<u8>>>,
    manifests: Vec<Manifest>,
    problems: Vec<(Rank, VerifyError)>,
}

impl Tally<'_> {
    /// The distinct hashes under which the content must be read. A directory needs none until the
    /// verdicts are in, so that only a manifest which a trusted key signed is ever compared.
    pub fn hashes(&self) -> Vec<Hash> {
        let mut hashes = Vec::new();
        for Check { attempt, .. } in if self.is_directory { &self.valid } else { &self.open } {
            if !hashes.contains(&attempt.hash) {
                hashes.push(attempt.hash);
            }
        }
        hashes
    }

    /// Takes a file's digest under each of [`hashes`](Self::hashes).
    pub fn set_digests(&mut self, digests: Vec<Result<Vec<u8>, Unheld>>) {
        let hashes = self.hashes();
        for Check { attempt, digest } in &mut self.open {
            *digest = hashes.iter().position(|&hash| hash == attempt.hash).expect("it is listed");
        }
        self.digests = digests;
    }

    /// Takes those digests for each key's message, in an aggregate of several messages.
    pub fn set_messages(&mut self, messages: Vec<Vec<Vec<u8>>>) -> Result<(), PolicyError> {
        let hashes = self.hashes().len();
        if let Some(aggregate) = &self.trust.aggregate {
            for hash in 0..hashes {
                aggregate
                    .check_messages(&Vec::from_iter(messages.iter().map(|one| &one[hash][..])))?;
            }
        }
        self.set_digests(vec![Ok(Vec::new()); hashes]);
        self.messages = messages;
        Ok(())
    }

    /// What must be checked next.
    pub fn claims(&self) -> Vec<Claim<'_>> {
        let claims = self.open.iter().filter_map(|Check { attempt, digest }| {
            let common = self.digests[*digest].as_ref().ok()?;
            let statement = |index: usize| {
                let digest =
                    if self.messages.is_empty() { common } else { &self.messages[index][*digest] };
                attempt.wrapping.statement(&attempt.terms, attempt.hash, digest)
            };
            let parts = match &self.trust.aggregate {
                Some(Aggregate::Pairs { keys, .. }) => {
                    keys.iter().zip(0..).map(|(one, index)| (&one.key, statement(index))).collect()
                }
                _ => vec![(attempt.key, statement(0))],
            };
            let tag = self.trust.tag.as_deref();
            let embedded = attempt.wrapping.embedded().filter(|_| tag.is_none());
            Some(Claim { parts, signature: &attempt.bytes, tag, embedded })
        });
        claims.collect()
    }

    /// Takes one verdict for each of the [`claims`](Self::claims).
    pub fn set_verdicts(&mut self, verdicts: &mut impl Iterator<Item = bool>) {
        for check in std::mem::take(&mut self.open) {
            let problem = match self.digests[check.digest] {
                Ok(_) => self.problem_of(&check, verdicts.next() == Some(true)),
                Err(why) => Some((Rank::Content, VerifyError::Unchecked(why.into()))),
            };
            match problem {
                Some(problem) => self.problems.push(problem),
                None => self.valid.push(check),
            }
        }
    }

    fn problem_of(&self, check: &Check, holds: bool) -> Option<(Rank, VerifyError)> {
        let Check { attempt, digest } = check;
        if self.is_directory && (!holds || attempt.hash != self.manifests[*digest].hash) {
            Some((Rank::Content, Misfit::Manifest.into()))
        } else if holds {
            let found = self.digests[*digest].as_ref().ok();
            let rest = match &attempt.listed {
                Some((listed, misfit)) if found != Some(listed) => Err(*misfit),
                _ => attempt.wrapping.check_rest(attempt.key, &attempt.bytes),
            };
            if let Err(misfit) = rest {
                return Some((Rank::Content, misfit.into()));
            }
            let barred = || VerifyError::Possession(attempt.signers[0].clone().into());
            self.trust.is_barred(attempt.key).then(|| (Rank::Possession, barred()))
        } else if attempt.is_named {
            let misfit = if attempt.listed.is_some() { Misfit::Embedded } else { Misfit::Bytes };
            Some((Rank::Content, misfit.into()))
        } else {
            Some((Rank::Terms, VerifyError::Mismatch))
        }
    }
}
