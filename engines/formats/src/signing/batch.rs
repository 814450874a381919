//! Checking many signatures together, which for BLS is much faster than one by one.

use std::collections::BTreeMap;

use tove_registry::{Message, SignedMessage};

use super::envelope::Statement;
use super::wrapping::Embedded;
use crate::keys::PublicKey;

/// The claim that a key signed a statement, or that a signature is the sum of several such.
#[doc(hidden)]
pub struct Claim<'a> {
    /// There is at least one, and all their keys have one scheme.
    pub(super) parts: Vec<(&'a PublicKey, Statement<'a>)>,
    pub(super) signature: &'a [u8],
    /// The tag of a BLS ciphersuite other than the curve's own.
    pub(super) tag: Option<&'a str>,
    /// The statement, if it came with the signature. Its verdict may then be known already.
    pub(super) embedded: Option<&'a Embedded>,
}

/// Whether each claim is true. Those of single keys with one scheme and tag are one batch.
pub fn check_claims(claims: &[Claim]) -> Vec<bool> {
    let (mut batches, mut verdicts) = (BTreeMap::<_, Vec<_>>::new(), vec![false; claims.len()]);
    for (index, claim) in claims.iter().enumerate() {
        match &claim.parts[..] {
            // Another ciphersuite has no digests or envelopes.
            [(_, statement)]
                if claim.tag.is_some() && !matches!(statement.message(), Message::Raw(_)) => {}
            [(key, _)] => match claim.embedded.and_then(|embedded| embedded.verdict(key)) {
                Some(verdict) => verdicts[index] = verdict,
                None => batches.entry((key.scheme.id(), claim.tag)).or_default().push(index),
            },
            _ => verdicts[index] = is_sum(claim),
        }
    }
    for ((_, tag), indexes) in batches {
        let signed = Vec::from_iter(indexes.iter().map(|&index| {
            let ((key, statement), signature) = (&claims[index].parts[0], claims[index].signature);
            SignedMessage { public: &key.bytes, message: statement.message(), signature }
        }));
        let signing = claims[indexes[0]].parts[0].0.scheme.signing;
        let found = match tag {
            Some(tag) => (signing.aggregation().expect("a tag needs BLS keys"))
                .verify_each_under_vartime(tag, &signed),
            None => signing.verify_each_vartime(&signed),
        };
        for (index, verdict) in indexes.into_iter().zip(found) {
            verdicts[index] = verdict;
            if let Some(embedded) = claims[index].embedded {
                embedded.remember(claims[index].parts[0].0, verdict);
            }
        }
    }
    verdicts
}

fn is_sum(Claim { parts, signature, tag, .. }: &Claim) -> bool {
    let signed = parts.iter().map(|(key, statement)| (&key.bytes[..], statement.message()));
    let bls = parts[0].0.scheme.signing.aggregation().expect("an aggregate needs BLS keys");
    bls.verify_sum_vartime(*tag, &Vec::from_iter(signed), signature)
}
