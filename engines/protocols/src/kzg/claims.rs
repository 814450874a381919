//! Any number of values of any number of polynomials, proven with two points (Boneh, Drake, Fisch and
//! Gabizon, "Efficient polynomial commitment schemes for multiple points and polynomials").
//!
//! Each value fⱼ(zⱼ) = yⱼ is taken as a set of its own, which keeps the verifier's work linear. The
//! first point W commits to h = Σ γʲ(fⱼ − yⱼ)/(X − zⱼ). Given a later challenge t, let
//! cⱼ = γʲ/(t − zⱼ). Then Σ cⱼfⱼ − h, whose commitment the verifier can form, is Σ cⱼyⱼ at t, and the
//! second point is the ordinary opening of that.

use std::sync::Mutex;

use tove_algebra::fft::Domain;
use tove_algebra::pairing::PairingCurve;
use tove_field::{Field, TwoAdic};

use super::polynomial::{
    EvaluationDomain, SparseDomain, add_multiple, geometric, inner_product, invert_all,
};
use super::scalars::{reduce, unpack};
use super::setup::Setup;
use super::transcript::{claims_challenge, point_challenge};
use super::verifier::Combined;
use super::{lock, try_each};
use crate::elements::decode_compressed_vartime;
use crate::engine::{Advance, Claim, KzgError, MultiOpening, Rows};

/// Up to this many positions, dividing for each is cheaper than six transforms.
const FEW_POSITIONS: usize = 6;

/// The weight γʲ of every position of every claim.
struct Weights<'a, F> {
    claims: &'a [Claim],
    points: SparseDomain<F>,
    gamma: F,
    /// The weight of each claim's first position.
    firsts: Vec<F>,
}

impl<'a, F: TwoAdic> Weights<'a, F> {
    fn new(claims: &'a [Claim], width: usize, challenge: &[u8]) -> Self {
        let (gamma, mut next) = (reduce::<F>(challenge), F::ONE);
        let first = |claim: &Claim| {
            let after = next * gamma.pow_vartime(&[claim.positions.len() as u64]);
            std::mem::replace(&mut next, after)
        };
        let firsts = claims.iter().map(first).collect();
        Self { claims, points: SparseDomain::new(width), gamma, firsts }
    }

    /// Each position of a claim, with its weight.
    fn of(&self, claim: usize) -> impl Iterator<Item = (usize, F)> {
        self.claims[claim].positions.iter().copied().zip(geometric(self.firsts[claim], self.gamma))
    }

    /// The cⱼ of a claim.
    #[inline(never)]
    fn at(&self, claim: usize, t: F) -> Vec<F> {
        let positions = self.claims[claim].positions.iter();
        let mut factors: Vec<F> = positions.map(|&at| t - self.points.point(at)).collect();
        invert_all(&mut factors);
        factors.iter_mut().zip(self.of(claim)).for_each(|(factor, (_, weight))| *factor *= weight);
        factors
    }

    /// A claim's share of h, from all the values of its polynomial f.
    ///
    /// Let a be γʲ/zⱼ at the claim's points and 0 on the rest of the domain, and let b have the
    /// values of f·a there. Then (Xⁿ − 1)·share = n(f·a − b). Applying D = X·d/dX to both sides gives
    /// share = Df·a + f·Da − Db on the domain.
    #[inline(never)]
    fn quotient_vartime(&self, domain: &EvaluationDomain<F>, claim: usize, f: &[F]) -> Vec<F> {
        let mut share = vec![F::ZERO; f.len()];
        if self.claims[claim].positions.len() <= FEW_POSITIONS {
            for (at, weight) in self.of(claim) {
                let (quotient, _) = domain.divide_vartime(f, &domain.points()[at]);
                add_multiple(&mut share, weight, &quotient);
            }
            return share;
        }
        let (mut a, mut b) = (share.clone(), share.clone());
        for (at, weight) in self.of(claim) {
            a[at] = weight * *domain.inverse(at);
            b[at] = a[at] * f[at];
        }
        let transform = Domain::new(f.len());
        let [df, da, db] = [f.to_vec(), a.clone(), b].map(|values| derive(&transform, values));
        for (at, share) in share.iter_mut().enumerate() {
            *share = df[at] * a[at] + f[at] * da[at] - db[at];
        }
        share
    }
}

/// The values of X·f′, from those of f.
#[inline(never)]
fn derive<F: TwoAdic>(transform: &Domain<F>, mut values: Vec<F>) -> Vec<F> {
    transform.inverse_from_bit_reversed(&mut values);
    let mut degree = F::ZERO;
    for coefficient in &mut values {
        *coefficient *= degree;
        degree += F::ONE;
    }
    transform.forward_to_bit_reversed(&mut values);
    values
}

/// Proves the claims. It asks for each polynomial twice, and so holds only one per thread.
#[inline(never)]
pub(super) fn open_vartime<P: PairingCurve>(
    setup: &Setup<P>,
    context: Vec<u8>,
    claims: Vec<Claim>,
    rows: Rows,
    advance: Advance,
) -> Result<MultiOpening, KzgError> {
    let (basis, domain, width) = (setup.lagrange_vartime()?, setup.domain(), setup.info.width);
    let challenge = claims_challenge(&setup.info, &context, &claims);
    let weights = Weights::new(&claims, width, &challenge);
    let sum = Mutex::new(vec![P::Scalar::ZERO; width]);

    let add_quotient = |claim| {
        let mut values = unpack(&rows(claim)?);
        values.resize(width, P::Scalar::ZERO);
        let share = weights.quotient_vartime(domain, claim, &values);
        add_multiple(&mut lock(&sum), P::Scalar::ONE, &share);
        advance(1);
        Ok(())
    };
    try_each(claims.len(), &add_quotient)?;
    let h = lock(&sum).clone();
    let first = basis.commit_vartime(&h, true).to_compressed();

    let t = reduce(&point_challenge(&challenge, &first));
    lock(&sum).iter_mut().for_each(|value| *value = -*value);
    let add_polynomial = |claim| {
        let (values, factor) = (unpack(&rows(claim)?), total(&weights.at(claim, t)));
        add_multiple(&mut lock(&sum), factor, &values);
        advance(1);
        Ok(())
    };
    try_each(claims.len(), &add_polynomial)?;
    let (quotient, _) = domain.divide_vartime(&lock(&sum), &t);
    let second = basis.commit_vartime(&quotient, true).to_compressed();
    Ok(MultiOpening { context, claims, proof: [first, second] })
}

/// The one opening that stands for all the claims.
#[inline(never)]
pub(super) fn combine_vartime<P: PairingCurve>(
    setup: &Setup<P>,
    opening: &MultiOpening,
) -> Result<Combined<P>, KzgError> {
    let MultiOpening { context, claims, proof: [first, second] } = opening;
    let challenge = claims_challenge(&setup.info, context, claims);
    let t = reduce(&point_challenge(&challenge, first));
    let first = decode_compressed_vartime(first).map_err(KzgError::Proof)?;
    let proof = decode_compressed_vartime(second).map_err(KzgError::Proof)?;
    let weights = Weights::new(claims, setup.info.width, &challenge);
    let (mut terms, mut y) = (vec![(P::Scalar::ONE, -first)], P::Scalar::ZERO);
    for (index, claim) in claims.iter().enumerate() {
        let commitment =
            decode_compressed_vartime(&claim.commitment).map_err(KzgError::Commitment)?;
        let (factors, values) = (weights.at(index, t), unpack(&claim.values));
        y += inner_product(&factors, &values);
        terms.push((total(&factors), commitment));
    }
    Ok(Combined { terms, z: t, y, proof })
}

fn total<F: Field>(terms: &[F]) -> F {
    terms.iter().fold(F::ZERO, |sum, &term| sum + term)
}

/// Refuses claims that do not have one value for each of some distinct positions of the domain.
pub(super) fn check_form(claims: &[Claim], width: usize) -> Result<(), KzgError> {
    let is_well_formed = |Claim { positions, values, .. }: &Claim| {
        positions.is_sorted_by(|a, b| a < b)
            && positions.last().is_some_and(|&last| last < width)
            && values.step > 0
            && values.bytes.len().div_ceil(values.step) == positions.len()
    };
    match width {
        0 => Err(KzgError::NoDomain),
        _ => claims.iter().all(is_well_formed).then_some(()).ok_or(KzgError::Scalar),
    }
}
