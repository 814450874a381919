//! A tally's last step: comparing a directory with its manifests, and counting the signatures.

use std::collections::HashSet;

use super::{Check, Rank, Tally};
use crate::signing::differences::Scope;
use crate::signing::hash::Hash;
use crate::signing::manifest::Manifest;
use crate::signing::verdict::{GoodSignature, VerifyError};

impl Tally<'_> {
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
