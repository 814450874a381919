//! Which signatures are worth checking: those that name a trusted key and meet the verifier's demands.
//!
//! Nothing here reads the content or does any arithmetic.

use std::collections::HashSet;

use super::aggregate::Aggregate;
use super::envelope::Terms;
use super::error::{Flaw, SignatureError};
use super::hash::Hash;
use super::policy::{Policy, Trust};
use super::signature::{NamedKeys, Signature};
use super::verdict::{GoodSignature, Misfit, VerifyError};
use super::wrapping::Wrapping;
use crate::keys::{PublicKey, TrustedKey};

/// What is known of the content before it is read.
#[derive(Clone, Copy, Default)]
#[doc(hidden)]
pub struct Subject<'a> {
    /// The file's own name, without its folder.
    pub name: Option<&'a [u8]>,
    /// Its path as it was given, by which a list of checksums may know it.
    pub path: Option<&'a [u8]>,
    /// The entry of a manifest or of such a list that it is meant to be.
    pub entry: Option<&'a [u8]>,
    /// Whether a list of checksums must have a line for it, so that it cannot be the list itself.
    pub must_be_listed: bool,
    /// Whether a manifest is to vouch for it.
    pub is_directory: bool,
}

/// A signature that counts if it turns out to be valid.
pub(super) struct Attempt<'a> {
    /// One of the verifier's own keys, or their sum. It is never taken from the signature.
    pub(super) key: &'a PublicKey,
    /// The keys for which the signature then counts.
    pub(super) signers: &'a [TrustedKey],
    pub(super) hash: Hash,
    pub(super) terms: Terms,
    pub(super) bytes: Vec<u8>,
    pub(super) wrapping: Wrapping,
    /// The digest that the content must have, if the signature is of a message that gives one,
    /// and what is wrong if it has another.
    pub(super) listed: Option<(Vec<u8>, Misfit)>,
    /// The name under which a list of checksums gives that digest.
    pub(super) entry: Option<Vec<u8>>,
    /// Whether the signature names this key. If not, a failure may just mean another key.
    pub(super) is_named: bool,
}

impl<'a> Attempt<'a> {
    /// For a signature in tove's own format that does not name its key.
    fn own(
        key: &'a PublicKey,
        signers: &'a [TrustedKey],
        hash: Hash,
        terms: Terms,
        bytes: Vec<u8>,
    ) -> Self {
        let (wrapping, listed, entry) = (Wrapping::Own, None, None);
        Self { key, signers, hash, terms, bytes, wrapping, listed, entry, is_named: false }
    }

    pub(super) fn says_the_same_as(&self, other: &Self) -> bool {
        (&self.bytes, self.hash, &self.terms) == (&other.bytes, other.hash, &other.terms)
    }

    /// What it shows once it has been found valid.
    pub(super) fn as_good(&self) -> impl Iterator<Item = GoodSignature> {
        self.signers.iter().map(|signer| {
            let Terms { context, comment, name, time, expires, .. } = self.terms.clone();
            let (signer, hash, format) = (signer.clone(), self.hash, self.wrapping.format());
            GoodSignature {
                signer,
                hash,
                context,
                comment,
                name,
                time,
                expires,
                format,
                entry: self.entry.clone(),
            }
        })
    }
}

/// The verifier's rules, applied to one subject.
pub(super) struct Gate<'a, 's> {
    pub(super) policy: &'a Policy,
    pub(super) trust: &'a Trust,
    pub(super) subject: Subject<'s>,
}

impl<'a> Gate<'a, '_> {
    /// A bare signature says nothing about itself, so it is tried under every key of its length.
    pub(super) fn admit_bare(&self, bytes: &[u8]) -> Result<Vec<Attempt<'a>>, VerifyError> {
        let Policy { hash, context, name, .. } = self.policy;
        let terms = Terms { context: context.clone(), name: name.clone(), ..Terms::default() };
        let fitting = (self.trust.candidates())
            .filter(|(key, _)| key.scheme.signing.sizes().signature == bytes.len());
        let attempts =
            self.each_in_standing(fitting.map(|(_, signers)| signers), None, |signers| {
                let key = self.trust.aggregate.as_ref().map_or(&signers[0].key, Aggregate::key);
                let hash = hash.unwrap_or(Hash::default_for(key.scheme));
                Attempt::own(key, signers, hash, terms.clone(), bytes.to_vec())
            })?;
        let Some(first) = attempts.first() else {
            let scheme = self.trust.keys[0].key.scheme;
            let (found, expected) = (bytes.len(), scheme.signing.sizes().signature);
            let flaw = Flaw::BareLength { found, curve: scheme.name, expected };
            return Err(SignatureError::from(flaw).into());
        };
        if attempts.iter().all(|one| one.hash.check_supported(one.key.scheme).is_err()) {
            first.hash.check_supported(first.key.scheme)?;
        }
        self.check_kind(&terms)?;
        self.check_times(&terms)?;
        Ok(attempts)
    }

    /// An attempt for each candidate that counts. If none does, the error is about the first.
    pub(super) fn each_in_standing(
        &self,
        candidates: impl Iterator<Item = &'a [TrustedKey]>,
        hash: Option<Hash>,
        attempt: impl Fn(&'a [TrustedKey]) -> Attempt<'a>,
    ) -> Result<Vec<Attempt<'a>>, VerifyError> {
        let (mut attempts, mut lapse) = (Vec::new(), None);
        for candidate in candidates {
            match self.standing(candidate, hash) {
                Ok(signers) => attempts.push(attempt(signers)),
                Err(error) => lapse = lapse.or(Some(error)),
            }
        }
        lapse.filter(|_| attempts.is_empty()).map_or(Ok(attempts), Err)
    }

    /// How a signature could count, or why it cannot.
    pub(super) fn admit(&self, signature: Signature) -> Result<Attempt<'a>, VerifyError> {
        let (key, signers) = self.key_for(&signature)?;
        let Signature { scheme, keys, hash, terms, bytes } = signature;
        let hash = match (hash, self.policy.hash) {
            (Some(claimed), Some(demanded)) if claimed != demanded => {
                return Err(VerifyError::Hash { claimed, demanded });
            }
            (claimed, demanded) => claimed.or(demanded).unwrap_or(Hash::default_for(scheme)),
        };
        hash.check_supported(scheme)?;
        if terms.context != self.policy.context {
            return Err(VerifyError::Context { claimed: terms.context });
        }
        let (signers, is_named) = (self.standing(signers, Some(hash))?, !keys.all().is_empty());
        self.check_terms(&terms)?;
        Ok(Attempt { is_named, ..Attempt::own(key, signers, hash, terms, bytes) })
    }

    /// Checks all the terms but the context.
    pub(super) fn check_terms(&self, terms: &Terms) -> Result<(), VerifyError> {
        self.check_name(terms)?;
        self.check_kind(terms)?;
        self.check_times(terms)
    }

    /// The key that a signature names only says which of the trusted keys to try.
    fn key_for(
        &self,
        signature: &Signature,
    ) -> Result<(&'a PublicKey, &'a [TrustedKey]), VerifyError> {
        if self.trust.aggregate.is_none() && matches!(signature.keys, NamedKeys::Many(_)) {
            return Err(VerifyError::UnexpectedAggregate);
        }
        let named: HashSet<_> = signature.keys.all().iter().collect();
        let fits = |(key, signers): &(&PublicKey, &[TrustedKey])| {
            let are_named = named.len() == signers.len()
                && signers.iter().all(|signer| named.contains(&signer.key.bytes));
            key.scheme == signature.scheme && (named.is_empty() || are_named)
        };
        self.trust.candidates().find(fits).ok_or_else(|| {
            let written = |key| format!("{}:{}", signature.scheme.name, hex::encode(key));
            VerifyError::OtherKey { claimed: signature.keys.all().iter().map(written).collect() }
        })
    }

    /// A demanded name must have been signed. Without a demand, a signed name must be the file's own.
    fn check_name(&self, terms: &Terms) -> Result<(), VerifyError> {
        let (claimed, demanded) = (terms.name.as_deref(), self.policy.name.as_deref());
        // An entry's name says nothing of its directory's.
        let expected = demanded.or(self.subject.name.filter(|_| self.subject.entry.is_none()));
        if claimed == expected || (claimed.is_none() && demanded.is_none()) {
            return Ok(());
        }
        Err(VerifyError::Name { claimed: terms.name.clone(), expected: expected.map(Vec::from) })
    }

    fn check_kind(&self, terms: &Terms) -> Result<(), Misfit> {
        match (terms.is_directory, self.subject.is_directory) {
            (true, false) => Err(Misfit::OfDirectory),
            (false, true) => Err(Misfit::OfFile),
            _ => Ok(()),
        }
    }
}
