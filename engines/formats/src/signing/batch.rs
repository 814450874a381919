//! Checking many signatures together, which for BLS is much faster than one by one.

use std::collections::BTreeMap;

use tove_registry::SignedMessage;

use super::envelope::Statement;
use crate::keys::PublicKey;

/// The claim that a key signed a statement.
#[doc(hidden)]
pub struct Claim<'a> {
    pub(super) key: &'a PublicKey,
    pub(super) statement: Statement<'a>,
    pub(super) signature: &'a [u8],
}

/// Whether each claim is true. The claims on one curve are one batch.
pub fn check_claims(claims: &[Claim]) -> Vec<bool> {
    let mut by_curve = BTreeMap::<_, Vec<_>>::new();
    for (index, claim) in claims.iter().enumerate() {
        by_curve.entry(claim.key.scheme.name).or_default().push(index);
    }
    let mut verdicts = vec![false; claims.len()];
    for indexes in by_curve.values() {
        let signed = indexes.iter().map(|&index| {
            let Claim { key, statement, signature } = &claims[index];
            SignedMessage { public: &key.bytes, message: statement.message(), signature }
        });
        let signing = claims[indexes[0]].key.scheme.signing;
        for (&index, verdict) in
            indexes.iter().zip(signing.verify_each_vartime(&Vec::from_iter(signed)))
        {
            verdicts[index] = verdict;
        }
    }
    verdicts
}
