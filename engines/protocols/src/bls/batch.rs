//! Many signatures checked at once, by the small-exponents test of Bellare, Garay and Rabin.
//!
//! Each signature σᵢ claims that e(Kᵢ, Hᵢ) = e(G, σᵢ). With random weights wᵢ of 128 bits,
//!
//! ```text
//! Π e(Kᵢ, Hᵢ)^wᵢ = e(G, Σ wᵢσᵢ)
//! ```
//!
//! holds if all the claims do, and otherwise with a chance of 2⁻¹²⁸, since every point has been
//! checked to be in its group. Claims with one key K merge into the pairing e(K, Σ wᵢHᵢ), and claims
//! with one message into e(Σ wᵢKᵢ, H). If the equation fails, smaller sets are tried, and only the
//! ordinary check of a single signature ever calls one false.

use tove_algebra::msm::msm_vartime;
use tove_algebra::parallel;
use tove_algebra::weierstrass::{Affine, Curve, Jacobian};
use tove_field::PrimeField;

use super::plan::{Entry, Plan, Shared, sift};
use super::{Bls, Placement};
use crate::engine::SigningError;

/// The points of some entries. Each distinct key and statement is decoded or hashed once.
struct Points<P: Placement> {
    plan: Plan,
    keys: Vec<Option<Affine<P::Key>>>,
    hashes: Vec<Affine<P::Signature>>,
    signatures: Vec<Option<Affine<P::Signature>>>,
    weights: Vec<P::Scalar>,
}

impl<P: Placement> Bls<P> {
    /// What checking each entry by itself would give.
    pub(super) fn check_each_vartime(entries: &[Entry]) -> Vec<Result<bool, SigningError>> {
        if let [Entry { key, statement, signature }] = *entries {
            let key = Self::decode_public_vartime(key);
            return vec![key.and_then(|key| Self::check_vartime(&key, statement, signature))];
        }
        let points = Points::<P>::new_vartime(entries);
        let (mut verdicts, mut open) = (vec![Ok(false); entries.len()], Vec::new());
        for (index, entry) in entries.iter().enumerate() {
            if points.keys[points.plan.keys.of_entry[index]].is_none() {
                verdicts[index] = Err(SigningError::PublicKey);
            } else if entry.signature.len() != Affine::<P::Signature>::COMPRESSED_BYTES {
                verdicts[index] = Err(SigningError::Signature);
            } else if points.signatures[index].is_some() {
                open.push(index);
            }
        }
        for index in sift(&open, &|set| points.all_hold_vartime(set)) {
            verdicts[index] = Ok(true);
        }
        verdicts
    }

    /// Whether Π e(Kᵢ, Hᵢ) = e(G, σ), for the signature σ of the first entry. `None` if a point is
    /// not in its group or is the identity. A sum of signatures is the identity only if keys cancel.
    pub(super) fn check_sum_vartime(entries: &[Entry]) -> Option<bool> {
        let Points { plan, keys, hashes, signatures, .. } = Points::<P>::new_vartime(entries);
        let signature = signatures[0].filter(|point| !point.is_identity().reveal())?;
        let mut pairs = vec![(-P::Key::GENERATOR, signature)];
        for (&key, &statement) in plan.keys.of_entry.iter().zip(&plan.statements.of_entry) {
            pairs.push((keys[key]?, hashes[statement]));
        }
        Some(P::product_is_one_vartime(&pairs))
    }

    /// Whether one message H explains all the signatures, which is when e(K₀, σᵢ) = e(Kᵢ, σ₀) for
    /// each i. The same random weights join these equations.
    pub(super) fn are_of_one_message_vartime(parts: &[(&[u8], &[u8])]) -> Option<bool> {
        let (keys, signatures): (Vec<_>, Vec<_>) = parts.iter().copied().unzip();
        let keys: Vec<_> = decode_keys_vartime(&keys).into_iter().collect::<Option<_>>()?;
        let signatures: Vec<_> =
            decode_each_vartime(&signatures).into_iter().collect::<Option<_>>()?;
        let weights: Vec<_> = parts.iter().map(|_| random_weight()).collect();
        Some(P::product_is_one_vartime(&[
            (*keys.first()?, msm_vartime(&signatures, &weights).to_affine_vartime()),
            (-msm_vartime(&keys, &weights).to_affine_vartime(), signatures[0]),
        ]))
    }
}

impl<P: Placement> Points<P> {
    fn new_vartime(entries: &[Entry]) -> Self {
        let plan = Plan::new(entries);
        let keys: Vec<_> = plan.keys.firsts.iter().map(|&index| entries[index].key).collect();
        let signatures: Vec<_> = entries.iter().map(|entry| entry.signature).collect();
        let hashes = parallel::map(plan.statements.firsts.len(), |number| {
            entries[plan.statements.firsts[number]].statement.hash_vartime()
        });
        Self {
            plan,
            keys: decode_keys_vartime(&keys),
            hashes: Jacobian::batch_to_affine_vartime(&hashes),
            signatures: decode_each_vartime(&signatures),
            weights: entries.iter().map(|_| random_weight()).collect(),
        }
    }

    /// Whether all these entries hold. Their keys and signatures must have been decoded.
    fn all_hold_vartime(&self, set: &[usize]) -> bool {
        let key = |index: usize| self.keys[self.plan.keys.of_entry[index]].expect("it was decoded");
        let hash = |index: usize| self.hashes[self.plan.statements.of_entry[index]];
        let signature = |index: usize| self.signatures[index].expect("it was decoded");
        if let [index] = *set {
            return P::pairings_agree_vartime(&key(index), &hash(index), &signature(index));
        }
        let weights = &self.weights;
        let groups = self.plan.groups(set, P::HAS_KEYS_IN_G1);
        let pairs = parallel::map(groups.len() + 1, |number| match groups.get(number) {
            Some((Shared::Key, group)) => (key(group[0]), sum_vartime(group, hash, weights)),
            Some((Shared::Statement, group)) => (sum_vartime(group, key, weights), hash(group[0])),
            None => (-P::Key::GENERATOR, sum_vartime(set, signature, weights)),
        });
        P::product_is_one_vartime(&pairs)
    }
}

fn random_weight<F: PrimeField>() -> F {
    F::reduce_be_bytes(&rand::random::<[u8; 16]>())
}

/// The sum of these entries' points, each times its entry's weight.
fn sum_vartime<C: Curve>(
    set: &[usize],
    point: impl Fn(usize) -> Affine<C>,
    weights: &[C::Scalar],
) -> Affine<C> {
    let term = |&index: &usize| (point(index), weights[index]);
    let (points, scalars): (Vec<_>, Vec<_>) = set.iter().map(term).unzip();
    msm_vartime(&points, &scalars).to_affine_vartime()
}

/// Each compressed element of the group, on all threads.
fn decode_each_vartime<C: Curve>(encodings: &[&[u8]]) -> Vec<Option<Affine<C>>> {
    let points = Affine::decode_each_vartime(encodings).into_iter().zip(encodings);
    points
        .map(|(point, bytes)| point.ok().filter(|_| bytes.len() == Affine::<C>::COMPRESSED_BYTES))
        .collect()
}

fn decode_keys_vartime<C: Curve>(encodings: &[&[u8]]) -> Vec<Option<Affine<C>>> {
    let mut keys = decode_each_vartime(encodings);
    keys.iter_mut().for_each(|key| *key = key.filter(|key| !key.is_identity().reveal()));
    keys
}
