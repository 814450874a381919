//! On bls12-381 a secret has a public key in each group. Revoking either revokes both.

use std::collections::HashSet;

use tove_registry::Group;

use super::policy::Policy;
use crate::keys::PublicKey;

/// The trusted keys that have the secret of a revoked key in the other group.
pub(super) fn of_revoked(policy: &Policy) -> HashSet<PublicKey> {
    let trusted = policy.keys.iter().map(|trusted| &trusted.key);
    let trusted = trusted.filter(|key| key.scheme.with_keys_in_g2().is_some());
    let schemes: HashSet<_> = trusted.clone().map(|key| key.scheme.id()).collect();
    let mut twins = HashSet::new();
    for (curve, length) in schemes {
        let others =
            policy.revoked.iter().filter(|one| one.0 == Some(curve) && one.1.len() != length);
        let revoked: HashSet<_> = others.map(|(_, key)| paired_vartime(curve, key)).collect();
        if !revoked.is_empty() {
            let own = trusted.clone().filter(|key| key.scheme.id() == (curve, length));
            let is_twin = |key: &&PublicKey| revoked.contains(&paired_vartime(curve, &key.bytes));
            twins.extend(own.filter(is_twin).cloned());
        }
    }
    twins
}

/// The key's pairing with the other group's generator, which is e(G₁, G₂)ˢ in either case.
fn paired_vartime(curve: &str, key: &[u8]) -> Vec<u8> {
    let engine = tove_registry::engine(curve).expect("a key is on this curve");
    let [g1, g2] = [Group::G1, Group::G2].map(|group| {
        let found = engine.calculators.iter().find(|calculator| calculator.group() == group);
        found.expect("the curve has both groups").generator()
    });
    let pair = if key.len() == g1.len() { (key, &g2[..]) } else { (&g1[..], key) };
    let pairing = engine.pairing.expect("the curve has a pairing");
    pairing.pair_vartime(&[pair]).expect("a public key is in its group").0
}
