//! Under which trusted keys another tool's signature could count.

use sha2::{Digest, Sha256};

use super::{ForeignSignature, Named, checksums};
use crate::keys::TrustedKey;
use crate::keys::foreign::ed25519::ED25519;
use crate::signing::admission::{Attempt, Gate, Subject};
use crate::signing::hash::Hash;
use crate::signing::verdict::{Misfit, VerifyError};
use crate::signing::wrapping::{DEFAULT_NAMESPACE, Wrapping};

impl<'a> Gate<'a, '_> {
    pub(in crate::signing) fn admit_foreign(
        &self,
        signature: &ForeignSignature,
    ) -> Result<Vec<Attempt<'a>>, VerifyError> {
        let (candidates, is_named) = self.keys_for(signature);
        if candidates.is_empty() {
            return Err(VerifyError::OtherKey { claimed: vec![signature.claimed_key()] });
        }
        let (terms, wrapping) = (signature.terms(), &signature.wrapping);
        let default = matches!(wrapping, Wrapping::Ssh { .. }).then_some(DEFAULT_NAMESPACE);
        if terms.context.as_deref() != self.policy.context.as_deref().or(default) {
            return Err(VerifyError::Context { claimed: terms.context });
        }
        self.check_terms(&terms)?;
        let (hash, listed) = match signature.embedded() {
            Some(message) => self.vouched_by(message).map(|(hash, digest)| (hash, Some(digest)))?,
            None => (signature.hash, None),
        };
        if let Some(demanded) = self.policy.hash.filter(|&demanded| demanded != hash) {
            return Err(VerifyError::Hash { claimed: hash, demanded });
        }
        self.each_in_standing(candidates.into_iter().map(std::slice::from_ref), |signers| Attempt {
            key: &signers[0].key,
            signers,
            hash,
            terms: terms.clone(),
            bytes: signature.bytes.clone(),
            wrapping: wrapping.clone(),
            listed: listed.clone(),
            is_named,
        })
    }

    /// The keys to try, and whether the signature names them. A key that is trusted in a form
    /// without an ID may have any ID in minisign's or signify's form.
    fn keys_for(&self, signature: &ForeignSignature) -> (Vec<&'a TrustedKey>, bool) {
        let has_id = matches!(signature.named, Named::Id(_));
        let lines = self.policy.keys.iter().filter(|_| self.trust.sum.is_none());
        let lines = lines.filter(|line| !has_id || line.key.scheme == ED25519);
        match Vec::from_iter(lines.clone().filter(|line| signature.names(&line.key))) {
            named if !named.is_empty() => (named, true),
            _ => (lines.filter(|line| has_id && line.key.id.is_none()).collect(), false),
        }
    }

    /// The digest that the content must have, and what is wrong if it has another. That is the one
    /// in a list of checksums, or else the message's own.
    fn vouched_by(&self, message: &[u8]) -> Result<(Hash, (Vec<u8>, Misfit)), Misfit> {
        let Subject { entry, path, name, .. } = self.subject;
        let names = if entry.is_some() { [entry, None] } else { [path, name] };
        let is_list = checksums::is_list(message);
        let mut names = names.into_iter().flatten().filter(|_| is_list);
        match names.find_map(|name| checksums::find(message, name)) {
            Some((hash, digest)) => Ok((hash, (digest, Misfit::Bytes))),
            None if entry.is_some() => Err(Misfit::Unlisted),
            None => {
                let misfit = if is_list { Misfit::Unlisted } else { Misfit::Bytes };
                Ok((Hash::SHA256, (Sha256::digest(message).to_vec(), misfit)))
            }
        }
    }
}
