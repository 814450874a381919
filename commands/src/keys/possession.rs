//! The proofs of possession of many BLS keys.

use std::collections::BTreeMap;

use super::GivenKey;

/// For each key, whether its proof holds, if it has one. Those of one curve are one batch.
pub(crate) fn check_possessions(keys: &[GivenKey]) -> Vec<Option<bool>> {
    let mut by_curve = BTreeMap::<_, Vec<_>>::new();
    for (index, GivenKey { key, .. }) in keys.iter().enumerate() {
        if let Some(proof) = &key.possession {
            by_curve
                .entry(key.scheme.name)
                .or_default()
                .push((index, (&key.bytes[..], &proof[..])));
        }
    }
    let mut verdicts = vec![None; keys.len()];
    for proved in by_curve.into_values() {
        let (indexes, proofs): (Vec<_>, Vec<_>) = proved.into_iter().unzip();
        let aggregation = keys[indexes[0]].key.scheme.signing.aggregation();
        let aggregation = aggregation.expect("only a BLS key is read with a proof");
        for (index, verdict) in
            indexes.into_iter().zip(aggregation.verify_each_possession_vartime(&proofs))
        {
            verdicts[index] = Some(verdict == Ok(true));
        }
    }
    verdicts
}
