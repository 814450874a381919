//! What a verifier trusts and demands, and which of its keys may count.
//!
//! BLS needs care when there are several keys. Anyone can turn a signature under the key A into one
//! under −A, which would count one signer twice. And in an aggregate, one signer could choose a key
//! that cancels the others'. A proof of possession rules out both, because it shows that the key's
//! owner knows its secret.

use std::collections::{HashMap, HashSet};

use super::aggregate::Aggregate;
use super::hash::Hash;
use super::{people, twins};
use crate::keys::{PublicKey, TrustedKey, check_possessions};

/// Why no signature at all could satisfy a [`Verifier`](super::Verifier).
#[derive(Clone, Debug, thiserror::Error)]
#[non_exhaustive]
pub enum PolicyError {
    /// The threshold is zero, or is more than the number of keys.
    #[error("a threshold of {threshold} makes no sense for {keys} distinct keys")]
    #[non_exhaustive]
    Threshold {
        /// How many keys must sign.
        threshold: usize,
        /// How many distinct keys are trusted.
        keys: usize,
    },
    /// This BLS key needs a proof of possession, and has none.
    #[error("a key has no proof of possession")]
    NoProof(Box<TrustedKey>),
    /// This key of an aggregate has a false proof of possession.
    #[error("the proof of possession of a key is not valid")]
    FalseProof(Box<TrustedKey>),
    /// An aggregate's keys are not distinct.
    #[error("a key is given twice, and counts once in an aggregate")]
    RepeatedKey,
    /// An aggregate's keys are on these two curves.
    #[error("an aggregate has one curve, not {0} and {1}")]
    MixedCurves(&'static str, &'static str),
    /// An aggregate's keys are on this curve, which does not sign with BLS.
    #[error("signatures on {0} cannot be aggregated")]
    NotBls(&'static str),
    /// An aggregate's keys cancel each other.
    #[error("the keys sum to the identity, so anyone could sign for them")]
    KeysCancel,
    /// The number of signers is zero, or is more than the number of people.
    #[error("{signers} signers make no sense for {people} distinct labels")]
    #[non_exhaustive]
    Signers {
        /// How many people must sign.
        signers: usize,
        /// How many are trusted.
        people: usize,
    },
    /// Signers are counted, and this key has no label, or only a pattern, to say whose it is.
    #[error("a key has no label that says whose it is")]
    NoLabel(Box<TrustedKey>),
    /// An aggregate's keys are on one curve, but not in one group.
    #[error("an aggregate has its keys in G1 or in G2, and not in both")]
    MixedGroups,
    /// The keys at these places in an aggregate, counted from 1, have the same message.
    #[doc(hidden)]
    #[error("keys {0} and {1} have the same message, and this ciphersuite demands distinct ones")]
    SharedMessage(usize, usize),
    /// A tag is given, and a key is on this curve.
    #[doc(hidden)]
    #[error("signatures on {0} are not BLS, and have no tag")]
    NoTag(&'static str),
}

/// The verifier's choices, as it made them.
#[derive(Clone, Debug, Default)]
pub(super) struct Policy {
    pub(super) keys: Vec<TrustedKey>,
    pub(super) threshold: usize,
    pub(super) is_aggregate: bool,
    /// Whether each key of the aggregate has a message of its own.
    pub(super) has_several_messages: bool,
    /// The tag of a BLS ciphersuite other than the curve's own.
    pub(super) tag: Option<String>,
    pub(super) assumes_possession: bool,
    pub(super) hash: Option<Hash>,
    pub(super) context: Option<String>,
    pub(super) name: Option<Vec<u8>>,
    pub(super) signers: Option<usize>,
    pub(super) principal: Option<String>,
    /// The [`PublicKey::material`] of each revoked key.
    pub(super) revoked: HashSet<(Option<&'static str>, Vec<u8>)>,
    pub(super) at: Option<i64>,
    pub(super) signed_after: Option<i64>,
}

/// The trusted keys, once their proofs have been checked.
#[derive(Clone, Debug, Default)]
#[doc(hidden)]
pub struct Trust {
    /// Each key once.
    pub keys: Vec<TrustedKey>,
    /// The keys that do not count, because their proofs of possession are false.
    pub barred: Vec<TrustedKey>,
    /// The BLS keys that count towards a threshold above one although they have no proof.
    pub unproved: Vec<TrustedKey>,
    /// Set if the keys must have made one signature together.
    pub(super) aggregate: Option<Aggregate>,
    pub(super) tag: Option<String>,
    /// How many valid signatures are needed. An aggregate is one.
    pub(super) needed: usize,
    /// A label that two keys share, although keys and not people are counted.
    pub shared_label: Option<String>,
    /// The keys that count as revoked because a revoked key in the other group has the same secret.
    pub(super) revoked_twins: HashSet<PublicKey>,
    /// Where each key stands among those of the policy.
    pub(super) lines: HashMap<PublicKey, Vec<usize>>,
    /// How many people must sign, and a number for each key's owner.
    pub(super) people: Option<(usize, HashMap<PublicKey, usize>)>,
}

impl Trust {
    pub(super) fn of(policy: &Policy) -> Result<Self, PolicyError> {
        let mut schemes = policy.keys.iter().map(|trusted| trusted.key.scheme);
        if let Some(other) = policy.tag.as_ref().and_then(|_| schemes.find(|one| !one.is_bls())) {
            return Err(PolicyError::NoTag(other.name));
        }
        let mut trust = Self { tag: policy.tag.clone(), ..Self::of_keys(policy)? };
        trust.revoked_twins = twins::of_revoked(policy);
        for (index, line) in policy.keys.iter().enumerate() {
            trust.lines.entry(line.key.clone()).or_default().push(index);
        }
        if let Some(signers) = policy.signers {
            let owners = people::owners(&policy.keys)?;
            let people = HashSet::<_>::from_iter(owners.values()).len();
            if !(1..=people).contains(&signers) {
                return Err(PolicyError::Signers { signers, people });
            }
            // All the keys of an aggregate sign.
            trust.people = (!policy.is_aggregate).then_some((signers, owners));
        } else if policy.threshold > 1 {
            trust.shared_label = people::shared_name(&policy.keys);
        }
        Ok(trust)
    }

    fn of_keys(policy: &Policy) -> Result<Self, PolicyError> {
        let (given, threshold, mut seen) = (&policy.keys, policy.threshold, HashSet::new());
        let keys: Vec<_> = given.iter().filter(|one| seen.insert(&one.key)).cloned().collect();
        if policy.is_aggregate && !policy.has_several_messages && keys.len() < given.len() {
            return Err(PolicyError::RepeatedKey);
        }
        if !(1..=keys.len()).contains(&threshold) {
            return Err(PolicyError::Threshold { threshold, keys: keys.len() });
        }
        if policy.is_aggregate {
            let aggregate = Some(Aggregate::of(policy)?);
            return Ok(Self { keys, aggregate, needed: 1, ..Self::default() });
        }
        let counts_several = threshold > 1 || policy.signers > Some(1);
        let (barred, unproved) = if counts_several { doubtful(given) } else { Default::default() };
        match unproved.first() {
            Some(key) if !policy.assumes_possession => {
                Err(PolicyError::NoProof(key.clone().into()))
            }
            _ => Ok(Self { keys, barred, unproved, needed: threshold, ..Self::default() }),
        }
    }

    /// How many people have these keys and how many must sign, if they are too few.
    pub(super) fn too_few_people(&self, keys: &HashSet<&PublicKey>) -> Option<(usize, usize)> {
        let (needed, owners) = self.people.as_ref()?;
        let found = HashSet::<_>::from_iter(keys.iter().map(|&key| owners[key])).len();
        (found < *needed).then_some((found, *needed))
    }

    pub(super) fn is_barred(&self, key: &PublicKey) -> bool {
        self.barred.iter().any(|barred| barred.key == *key)
    }

    /// Each key to verify under, and the trusted keys for which its signature counts.
    pub(super) fn candidates(&self) -> impl Iterator<Item = (&PublicKey, &[TrustedKey])> {
        let singly = if self.aggregate.is_none() { &self.keys[..] } else { &[] };
        let singly = singly.iter().map(|trusted| (&trusted.key, std::slice::from_ref(trusted)));
        singly.chain(self.aggregate.iter().map(|all| (all.key(), &self.keys[..])))
    }
}

/// The keys whose proofs are false, and the BLS keys that have none. A key that is given twice needs
/// a valid proof only once.
fn doubtful(keys: &[TrustedKey]) -> (Vec<TrustedKey>, Vec<TrustedKey>) {
    let (verdicts, mut seen) = (check_possessions(keys), HashSet::new());
    let [_proved, barred, unproved] = [Some(true), Some(false), None].map(|wanted| {
        let with_verdict = keys.iter().zip(&verdicts).filter(|&(_, &found)| found == wanted);
        let bls = with_verdict.map(|(trusted, _)| trusted).filter(|one| one.key.scheme.is_bls());
        bls.filter(|trusted| seen.insert(&trusted.key)).cloned().collect()
    });
    (barred, unproved)
}
