//! Under which trusted keys another tool's signature could count.

use std::sync::OnceLock;

use sha2::{Digest, Sha256};

use super::{ForeignSignature, Named, checksums};
use crate::keys::TrustedKey;
use crate::keys::foreign::ed25519::ED25519;
use crate::signing::admission::{Attempt, Gate, Subject};
use crate::signing::hash::Hash;
use crate::signing::verdict::{Misfit, VerifyError};
use crate::signing::wrapping::{DEFAULT_NAMESPACE, Wrapping};

/// The digest that an embedded message demands of the content.
struct Vouched {
    hash: Hash,
    digest: Vec<u8>,
    /// Its name, if it is from a list of checksums.
    entry: Option<Vec<u8>>,
    /// What is wrong if the content has another.
    misfit: Misfit,
}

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
        let vouched =
            signature.embedded().map(|message| self.vouched_by(message, &signature.index));
        let vouched = vouched.transpose()?;
        let hash = vouched.as_ref().map_or(signature.hash, |vouched| vouched.hash);
        if let Some(demanded) = self.policy.hash.filter(|one| ![hash, signature.hash].contains(one))
        {
            return Err(VerifyError::Hash { claimed: hash, demanded });
        }
        let candidates = candidates.into_iter().map(std::slice::from_ref);
        self.each_in_standing(candidates, Some(signature.hash), |signers| Attempt {
            key: &signers[0].key,
            signers,
            hash,
            terms: terms.clone(),
            bytes: signature.bytes.clone(),
            wrapping: wrapping.clone(),
            listed: vouched.as_ref().map(|vouched| (vouched.digest.clone(), vouched.misfit)),
            entry: vouched.as_ref().and_then(|vouched| vouched.entry.clone()),
            is_named,
        })
    }

    /// The keys to try, and whether the signature names them. If no key has the signature's ID, every
    /// key that was listed without an ID is tried, since minisign and signify pick IDs at random.
    fn keys_for(&self, signature: &ForeignSignature) -> (Vec<&'a TrustedKey>, bool) {
        let has_id = matches!(signature.named, Named::Id(_));
        let lines = self.policy.keys.iter().filter(|_| self.trust.aggregate.is_none());
        let lines = lines.filter(|line| !has_id || line.key.scheme == ED25519);
        match Vec::from_iter(lines.clone().filter(|line| signature.names(&line.key))) {
            named if !named.is_empty() => (named, true),
            _ => (lines.filter(|line| has_id && line.key.id.is_none()).collect(), false),
        }
    }

    /// The content's digest in a list of checksums, or else the message's own.
    fn vouched_by(
        &self,
        message: &[u8],
        index: &OnceLock<Option<checksums::Index>>,
    ) -> Result<Vouched, Misfit> {
        let Subject { entry, path, name, must_be_listed, .. } = self.subject;
        let index = index.get_or_init(|| checksums::Index::of(message)).as_ref();
        let is_list = index.is_some();
        let line = index.and_then(|index| match entry {
            Some(entry) => index.find(message, entry),
            None => index.find_by_ending(message, path.or(name)?),
        });
        match line {
            Some((name, hash, digest)) => {
                Ok(Vouched { hash, digest, entry: Some(name), misfit: Misfit::Bytes })
            }
            None if entry.is_some() || is_list && must_be_listed => Err(Misfit::Unlisted),
            None => {
                let misfit = if is_list { Misfit::Unlisted } else { Misfit::OtherMessage };
                let digest = Sha256::digest(message).to_vec();
                Ok(Vouched { hash: Hash::SHA256, digest, entry: None, misfit })
            }
        }
    }
}
