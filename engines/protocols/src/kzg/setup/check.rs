//! Whether all the points of a setup belong to one secret, by testing random combinations of them.
//!
//! A pairing can test that one point is τ times another, but a pairing for each point would be
//! slow. So the equations are multiplied by random weights and added up. If any of them is false,
//! their sum almost surely is too.

use tove_algebra::fft::Domain;
use tove_algebra::msm::msm_vartime;
use tove_algebra::pairing::{PairingCurve, Prepared, product_is_one_vartime};
use tove_algebra::weierstrass::{Affine, Jacobian};
use tove_field::Field;

use super::{Setup, chunks};
use crate::engine::{Advance, Section, SetupError};
use crate::kzg::polynomial::geometric;
use crate::kzg::scalars::random_scalar;
use crate::kzg::{EvaluationDomain, FULL_WIDTH, Verifier};

/// Running sums over the powers Pᵢ in G1, so that they need not all be in memory.
pub(super) struct Audit<P: PairingCurve> {
    rho: P::Scalar,
    /// ρᴺ, after N powers.
    weight: P::Scalar,
    /// Σ ρⁱ·Pᵢ.
    sum: Jacobian<P::G1>,
    /// The first powers, up to a width of them.
    pub(super) first: Vec<Affine<P::G1>>,
    last: Affine<P::G1>,
}

impl<P: PairingCurve> Audit<P> {
    pub(super) fn new() -> Self {
        let (rho, weight) = (random_scalar(), P::Scalar::ONE);
        Self { rho, weight, sum: Jacobian::IDENTITY, first: Vec::new(), last: Affine::IDENTITY }
    }

    /// Takes in the next powers: at least one.
    #[inline(never)]
    pub(super) fn absorb_vartime(&mut self, powers: &[Affine<P::G1>]) {
        let weights: Vec<_> = geometric(self.weight, self.rho).take(powers.len() + 1).collect();
        self.sum = self.sum.add_vartime(&msm_vartime(powers, &weights[..powers.len()]));
        self.first.extend(powers.iter().take(FULL_WIDTH - self.first.len()));
        (self.weight, self.last) = (weights[powers.len()], powers[powers.len() - 1]);
    }

    /// Whether the powers start with the verifier's G1, and each is its τ times the one before.
    #[inline(never)]
    fn has_powers_of_vartime(&self, verifier: &Verifier<P>) -> bool {
        // Σ ρⁱ·Pᵢ over i > 0 is τ times Σ ρⁱ·Pᵢ₋₁.
        let later = self.sum.add_affine_vartime(&-verifier.g1);
        let beyond = Jacobian::from(self.last).mul_vartime(&self.weight);
        let earlier = self.sum.mul_vartime(&self.rho).add_vartime(&-beyond);
        self.first[0] == verifier.g1 && verifier.is_tau_times_vartime(&later, &earlier)
    }

    /// Checks that each power, in either group, is τ times the one before.
    #[inline(never)]
    pub(super) fn check_powers_vartime(&self, g2: &[Affine<P::G2>]) -> Result<(), SetupError> {
        let (g1, tau_g1) = (self.first[0], self.first[1]);
        if g1 == tau_g1 {
            return Err(SetupError::TrivialSecret);
        }
        let verifier =
            Verifier::<P> { g1, g2: Prepared::new(&g2[0]), tau_g2: Prepared::new(&g2[1]) };
        if !self.has_powers_of_vartime(&verifier) {
            return Err(SetupError::Inconsistent(Section::G1Powers));
        }
        let weights = self.weights(g2.len() - 1);
        let lines = |powers| Prepared::<P>::new(&msm_vartime(powers, &weights).to_affine_vartime());
        let (later, earlier) = (lines(&g2[1..]), lines(&g2[..g2.len() - 1]));
        let agree = product_is_one_vartime::<P>(&[(g1, &later), (-tau_g1, &earlier)]);
        agree.then_some(()).ok_or(SetupError::Inconsistent(Section::G2Powers))
    }

    /// Checks that the Lagrange points and the powers give the same commitment to Σ ρⁱXⁱ.
    #[inline(never)]
    pub(super) fn check_lagrange_vartime(
        &self,
        lagrange: &[Affine<P::G1>],
    ) -> Result<(), SetupError> {
        if lagrange.is_empty() {
            return Ok(());
        }
        let mut scalars = self.weights(lagrange.len());
        let expected = msm_vartime(&self.first[..lagrange.len()], &scalars);
        Domain::<P::Scalar>::new(lagrange.len()).forward_to_bit_reversed(&mut scalars);
        let agree = msm_vartime(lagrange, &scalars) == expected;
        agree.then_some(()).ok_or(SetupError::Inconsistent(Section::Lagrange))
    }

    fn weights(&self, count: usize) -> Vec<P::Scalar> {
        geometric(P::Scalar::ONE, self.rho).take(count).collect()
    }
}

/// Checks that these points of G1 are the first powers of the verifier's τ.
#[inline(never)]
pub(super) fn powers_vartime<P: PairingCurve>(
    verifier: &Verifier<P>,
    powers: &[Affine<P::G1>],
) -> Result<(), SetupError> {
    if powers.is_empty() {
        return Ok(());
    }
    let mut audit = Audit::<P>::new();
    audit.absorb_vartime(powers);
    let agree = audit.has_powers_of_vartime(verifier);
    agree.then_some(()).ok_or(SetupError::Inconsistent(Section::G1Powers))
}

/// Checks that these points of G1 are the Lagrange points of the verifier's τ, without the powers.
///
/// On a domain of n points zᵢ, the true Lᵢ is zᵢ·(τⁿ − 1)/(n·(τ − zᵢ)) times G1. So (τ − zᵢ)·Lᵢ/zᵢ is
/// the same point for each i, which fixes them all up to one factor, and Σ Lᵢ = G1 fixes that.
/// Points are all the same if their sum is zero under random weights ρᵢ that add up to zero. Here
/// that says Σ ρᵢ·Lᵢ = τ·Σ (ρᵢ/zᵢ)·Lᵢ.
#[inline(never)]
pub(super) fn lagrange_vartime<P: PairingCurve>(
    verifier: &Verifier<P>,
    lagrange: &[Affine<P::G1>],
    domain: &EvaluationDomain<P::Scalar>,
) -> Result<(), SetupError> {
    let mut weights: Vec<P::Scalar> =
        geometric(P::Scalar::ONE, random_scalar()).take(lagrange.len() - 1).collect();
    weights.push(weights.iter().fold(P::Scalar::ZERO, |rest, &weight| rest - weight));
    let product = msm_vartime(lagrange, &weights);
    weights.iter_mut().enumerate().for_each(|(index, weight)| *weight *= *domain.inverse(index));
    let sum = lagrange.iter().fold(Jacobian::IDENTITY, |sum, point| sum.add_affine_vartime(point));
    let agree = sum == verifier.g1.into()
        && verifier.is_tau_times_vartime(&product, &msm_vartime(lagrange, &weights));
    agree.then_some(()).ok_or(SetupError::Inconsistent(Section::Lagrange))
}

/// Reads and checks everything.
#[inline(never)]
pub(in crate::kzg) fn check_vartime<P: PairingCurve>(
    setup: &Setup<P>,
    advance: Advance,
) -> Result<(), SetupError> {
    setup.history_vartime()?;
    let g2 = setup.g2_powers_vartime()?;
    if [g2[0].to_compressed(), g2[1].to_compressed()]
        != [&setup.header.g2[..], &setup.header.tau_g2]
    {
        return Err(SetupError::Inconsistent(Section::G2Powers));
    }
    let mut audit = Audit::<P>::new();
    for chunk in chunks(0..setup.info.g1_powers) {
        audit.absorb_vartime(&setup.g1_points_vartime(Section::G1Powers, chunk.clone())?);
        advance(chunk.len() as u64);
    }
    if audit.first[0] != setup.verifier.g1 {
        return Err(SetupError::Inconsistent(Section::G1Powers));
    }
    audit.check_powers_vartime(&g2)?;
    audit.check_lagrange_vartime(&setup.g1_points_vartime(Section::Lagrange, 0..setup.info.width)?)
}
