//! Checking the proofs of possession of many BLS keys.

use std::collections::BTreeMap;

use super::list::TrustedKey;

/// For each key, whether its proof holds, if it has one. The keys of one scheme are one batch.
pub(crate) fn check_possessions(keys: &[TrustedKey]) -> Vec<Option<bool>> {
    let mut by_curve = BTreeMap::<_, Vec<_>>::new();
    for (index, TrustedKey { key, .. }) in keys.iter().enumerate() {
        if let Some(proof) = &key.possession {
            by_curve
                .entry(key.scheme.id())
                .or_default()
                .push((index, (&key.bytes[..], &proof[..])));
        }
    }
    let mut verdicts = vec![None; keys.len()];
    for proved in by_curve.into_values() {
        let (indexes, proofs): (Vec<_>, Vec<_>) = proved.into_iter().unzip();
        let bls = keys[indexes[0]].key.scheme.signing.aggregation();
        let checked =
            bls.expect("only BLS keys have proofs").verify_each_possession_vartime(&proofs);
        for (index, verdict) in indexes.into_iter().zip(checked) {
            verdicts[index] = Some(verdict == Ok(true));
        }
    }
    verdicts
}
