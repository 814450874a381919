//! A tally's first step: picking from the files the signatures that could count.

use super::{Check, Rank, Tally};
use crate::signing::admission::{Attempt, Gate, Subject};
use crate::signing::document::Document;
use crate::signing::file::{Contents, SignatureFile};
use crate::signing::policy::{Policy, Trust};
use crate::signing::verdict::VerifyError;

/// How many different signatures in one file are checked under one key. Each may cost a pass over
/// the content, and a stranger may have written the file. tove itself writes at most one.
pub const MAX_SIGNATURES_PER_KEY: usize = 4;

impl<'a> Tally<'a> {
    pub(in crate::signing) fn begin(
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
}
