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

use std::collections::HashSet;

use super::admission::{Attempt, Gate, Subject};
use super::aggregate::Aggregate;
use super::batch::Claim;
use super::differences::Scope;
use super::digest::Unheld;
use super::document::Document;
use super::file::{Contents, SignatureFile};
use super::hash::Hash;
use super::manifest::Manifest;
use super::policy::{Policy, PolicyError, Trust};
use super::verdict::{GoodSignature, Misfit, VerifyError};

/// How many different signatures in one file are checked under one key. Each may cost a pass over
/// the content, and a stranger may have written the file. tove itself writes at most one.
pub const MAX_SIGNATURES_PER_KEY: usize = 4;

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
    /// Those of the file under each hash, or that of each manifest.
    digests: Vec<Result<Vec<u8>, Unheld>>,
    /// Where each key has a message of its own, the digests of each under each hash.
    messages: Vec<Vec<Vec<u8>>>,
    manifests: Vec<Manifest>,
    problems: Vec<(Rank, VerifyError)>,
}

impl<'a> Tally<'a> {
    pub(super) fn begin(
        policy: &'a Policy,
        trust: &'a Trust,
        files: &[SignatureFile],
        subject: Subject,
    ) -> Self {
        let mut tally = Self {
            trust,
            is_directory: subject.is_directory,
            open: Vec::new(),
            valid: Vec::new(),
            digests: Vec::new(),
            messages: Vec::new(),
            manifests: Vec::new(),
            problems: Vec::new(),
        };
        let gate = Gate { policy, trust, subject };
        for (file, SignatureFile(contents)) in files.iter().enumerate() {
            let digest = tally.manifests.len();
            let attempts = match contents {
                Contents::Document(document) => tally.admit_all(&gate, file, document),
                Contents::Bare(bytes) => gate.admit_bare(bytes).unwrap_or_else(|cause| {
                    let problem = VerifyError::Bare { file, cause: Box::new(cause) };
                    tally.problems.push((Rank::Malformed, problem));
                    Vec::new()
                }),
                #[cfg(feature = "foreign")]
                Contents::Foreign(foreign) => gate.admit_foreign(foreign).unwrap_or_else(|unmet| {
                    tally.note_unmet(unmet);
                    Vec::new()
                }),
            };
            tally.open.extend(attempts.into_iter().map(|attempt| Check { attempt, digest }));
        }
        if tally.is_directory && !tally.open.is_empty() {
            tally.digests = tally.manifests.iter().map(|signed| Ok(signed.digest())).collect();
        }
        tally
    }

    fn note_unmet(&mut self, unmet: VerifyError) {
        let is_other = matches!(unmet, VerifyError::OtherKey { .. });
        self.problems.push((if is_other { Rank::OtherKey } else { Rank::Terms }, unmet));
    }

    fn admit_all(
        &mut self,
        gate: &Gate<'a, '_>,
        file: usize,
        document: &Document,
    ) -> Vec<Attempt<'a>> {
        let malformed = |cause| (Rank::Malformed, VerifyError::Malformed { file, cause });
        let (mut admitted, mut unchecked) = (Vec::<Attempt>::new(), 0);
        match document.manifest() {
            Ok(manifest) => self.manifests.extend(manifest),
            Err(cause) => {
                self.problems.push(malformed(cause));
                return admitted;
            }
        }
        for signature in document.signatures() {
            match signature.map(|signature| gate.admit(signature)) {
                Ok(Ok(attempt)) => {
                    let earlier = admitted.iter().filter(|old| old.key == attempt.key);
                    if earlier.clone().any(|old| old.says_the_same_as(&attempt)) {
                        continue;
                    } else if earlier.count() < MAX_SIGNATURES_PER_KEY {
                        admitted.push(attempt);
                    } else {
                        unchecked += 1;
                    }
                }
                Ok(Err(unmet)) => self.note_unmet(unmet),
                Err(cause) => self.problems.push(malformed(cause)),
            }
        }
        if unchecked > 0 {
            self.problems
                .push((Rank::Unchecked, VerifyError::TooManySignatures { file, unchecked }));
        }
        admitted
    }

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

    /// Takes the same for the message of each key, in an aggregate of several messages.
    pub fn set_messages(&mut self, messages: Vec<Vec<Vec<u8>>>) -> Result<(), PolicyError> {
        let hashes = self.hashes().len();
        for (aggregate, hash) in self.trust.aggregate.iter().cycle().zip(0..hashes) {
            aggregate.check_messages(&Vec::from_iter(messages.iter().map(|one| &one[hash][..])))?;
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
            Some(Claim { parts, signature: &attempt.bytes, tag: self.trust.tag.as_deref() })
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
            Some((Rank::Content, Misfit::Bytes.into()))
        } else {
            Some((Rank::Terms, VerifyError::Mismatch))
        }
    }

    /// The signatures that count, from distinct keys, if they are enough. `found` is empty for a
    /// file. For a directory, it has its manifest under each of [`hashes`](Self::hashes).
    pub fn conclude(
        mut self,
        found: &[Manifest],
        scope: Scope,
    ) -> Result<Vec<GoodSignature>, VerifyError> {
        if self.is_directory {
            self.drop_where_directory_differs(found, scope);
        }
        let (mut seen, threshold) = (HashSet::new(), self.trust.needed);
        self.valid.retain(|check| seen.insert(check.attempt.key));
        let good: Vec<_> = self.valid.iter().flat_map(|check| check.attempt.as_good()).collect();
        let too_few = self.trust.too_few_people(&seen);
        if self.valid.len() >= threshold && too_few.is_none() {
            return Ok(good);
        }
        Err(match self.problems.into_iter().min_by_key(|&(rank, _)| rank) {
            None if good.is_empty() => VerifyError::NoSignature,
            Some((rank, problem)) if good.is_empty() || rank == Rank::Possession => problem,
            best => {
                let other = best.map(|(_, problem)| Box::new(problem));
                match too_few {
                    Some((people, signers)) => {
                        VerifyError::Signers { good, people, signers, other }
                    }
                    None => VerifyError::Threshold { good, threshold, other },
                }
            }
        })
    }

    fn drop_where_directory_differs(&mut self, found: &[Manifest], scope: Scope) {
        for (signed, digest) in self.manifests.iter().zip(self.digests.iter().flatten()) {
            // Several signature files may have the same manifest.
            let is_of_it = |check: &Check| {
                check.attempt.hash == signed.hash
                    && self.digests[check.digest].as_ref().is_ok_and(|other| other == digest)
            };
            let of_it = self.valid.iter().filter(|check| is_of_it(check));
            let keys = HashSet::from_iter(of_it.map(|check| check.attempt.key));
            let signatures = keys.len();
            if signatures == 0 {
                continue;
            }
            let problem = match found.iter().find(|now| now.hash == signed.hash) {
                Some(now) if now == signed && scope == Scope::Whole => continue,
                Some(now) => match signed.differences_in(scope, now) {
                    Ok(differences) if differences.is_empty() => continue,
                    Ok(differences) => {
                        let is_authentic = signatures >= self.trust.needed
                            && self.trust.too_few_people(&keys).is_none();
                        let rank = if is_authentic { Rank::Entries } else { Rank::Content };
                        (rank, VerifyError::Directory { differences, is_authentic, signatures })
                    }
                    Err(misfit) => (Rank::Content, misfit.into()),
                },
                // The caller listed the directory under another hash than it was asked to.
                None => {
                    let demanded = found.first().map_or(Hash::NONE, Manifest::hash);
                    (Rank::Terms, VerifyError::Hash { claimed: signed.hash, demanded })
                }
            };
            self.problems.push(problem);
            self.valid.retain(|check| !is_of_it(check));
        }
    }
}
