//! When an aggregate shows that each of its keys has signed.
//!
//! One signer could choose a key that cancels the others', and sign alone for all of them. That works
//! only among keys whose messages hash to the same point, and each ciphersuite has its [`Defence`].

use std::collections::HashMap;

use tove_registry::Defence;

use super::policy::{Policy, PolicyError};
use crate::keys::{PublicKey, TrustedKey, check_possessions};

/// How the keys of an aggregate are used.
#[derive(Clone, Debug)]
pub(super) enum Aggregate {
    /// All have signed the same bytes, so their sum has too.
    Sum(PublicKey),
    /// Each is paired with what it has signed. They are in the verifier's order, and may repeat.
    Pairs { keys: Vec<TrustedKey>, defence: Defence, assumes_possession: bool },
}

impl Aggregate {
    pub(super) fn of(policy: &Policy) -> Result<Self, PolicyError> {
        let Policy { keys, assumes_possession, has_several_messages, .. } = policy;
        let (scheme, defence) = (keys[0].key.scheme, Defence::of(policy.tag.as_deref()));
        match keys.iter().map(|trusted| trusted.key.scheme).find(|&other| other != scheme) {
            Some(other) if other.name == scheme.name => return Err(PolicyError::MixedGroups),
            Some(other) => return Err(PolicyError::MixedCurves(scheme.name, other.name)),
            None => {}
        }
        let bls = scheme.signing.aggregation().ok_or(PolicyError::NotBls(scheme.name))?;
        let is_paired = *has_several_messages || defence == Defence::Augmentation;
        if !assumes_possession {
            if !is_paired && defence == Defence::DistinctMessages && keys.len() > 1 {
                return Err(PolicyError::SharedMessage(1, 2));
            }
            let is_needed = !is_paired && defence == Defence::Possession;
            for (key, verdict) in keys.iter().zip(check_possessions(keys)) {
                match verdict {
                    Some(false) => return Err(PolicyError::FalseProof(key.clone().into())),
                    None if is_needed => return Err(PolicyError::NoProof(key.clone().into())),
                    _ => {}
                }
            }
        }
        if is_paired {
            let (keys, assumes_possession) = (keys.clone(), *assumes_possession);
            return Ok(Self::Pairs { keys, defence, assumes_possession });
        }
        let parts: Vec<_> = keys.iter().map(|trusted| trusted.key.as_bytes()).collect();
        let bytes = bls.add_public_keys_vartime(&parts).map_err(|_| PolicyError::KeysCancel)?;
        Ok(Self::Sum(PublicKey::new(scheme, bytes)))
    }

    /// The key that stands for it among a verifier's candidates.
    pub(super) fn key(&self) -> &PublicKey {
        match self {
            Self::Sum(sum) => sum,
            Self::Pairs { keys, .. } => &keys[0].key,
        }
    }

    /// Applies the ciphersuite's rule to the digests of the keys' messages.
    pub(super) fn check_messages(&self, digests: &[&[u8]]) -> Result<(), PolicyError> {
        let Self::Pairs { keys, defence, assumes_possession } = self else { return Ok(()) };
        let mut firsts = HashMap::new();
        for (index, digest) in digests.iter().enumerate() {
            let first = *firsts.entry(digest).or_insert(index);
            let unproved =
                [&keys[first], &keys[index]].into_iter().find(|one| one.key.possession.is_none());
            match (defence, unproved) {
                _ if first == index => {}
                (Defence::DistinctMessages, _) => {
                    return Err(PolicyError::SharedMessage(first + 1, index + 1));
                }
                (Defence::Possession, Some(key)) if !assumes_possession => {
                    return Err(PolicyError::NoProof(key.clone().into()));
                }
                _ => {}
            }
        }
        Ok(())
    }
}
