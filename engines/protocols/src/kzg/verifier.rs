//! The pairing check.
//!
//! The proof π of f(z) = y commits to the quotient q with f − y = q·(X − z). At τ, for the
//! commitment C, that equation reads C − y·G1 + z·π = τ·π. Nobody knows τ, but pairing the left
//! side with G2 and π with τ·G2 compares the two.

use tove_algebra::msm::msm_vartime;
use tove_algebra::pairing::{PairingCurve, Prepared, product_is_one_vartime};
use tove_algebra::weierstrass::{Affine, Curve, Jacobian};
use tove_field::Field;

use super::scalars::reduce;

/// The claim that the polynomial behind `commitment` is `y` at `z`. The points must be in G1.
#[allow(missing_docs)]
pub struct Opening<P: PairingCurve> {
    pub commitment: Affine<P::G1>,
    pub z: P::Scalar,
    pub y: P::Scalar,
    pub proof: Affine<P::G1>,
}

/// An opening whose commitment is Σ factor·point, kept as its terms so that the verifier can add up
/// a whole batch at once.
pub(super) struct Combined<P: PairingCurve> {
    pub(super) terms: Vec<(P::Scalar, Affine<P::G1>)>,
    pub(super) z: P::Scalar,
    pub(super) y: P::Scalar,
    pub(super) proof: Affine<P::G1>,
}

/// The part of a setup that checks openings.
#[allow(missing_docs)]
pub struct Verifier<P: PairingCurve> {
    pub g1: Affine<P::G1>,
    pub g2: Prepared<P>,
    pub tau_g2: Prepared<P>,
}

impl<P: PairingCurve> Verifier<P> {
    /// Whether all the openings are true. A false batch passes with a chance of 2⁻¹²⁸.
    pub fn verify_batch_vartime(&self, openings: &[Opening<P>]) -> bool {
        let combined = openings.iter().map(|&Opening { commitment, z, y, proof }| Combined {
            terms: vec![(P::Scalar::ONE, commitment)],
            z,
            y,
            proof,
        });
        self.verify_combined_vartime(&combined.collect::<Vec<_>>())
    }

    /// An opening is true when C − y·G1 + z·π = τ·π. Both sides are summed with random weights, of
    /// which the first may be 1.
    #[inline(never)]
    pub(super) fn verify_combined_vartime(&self, openings: &[Combined<P>]) -> bool {
        let (mut left, mut right, mut y) = (Sum::default(), Sum::default(), P::Scalar::ZERO);
        for (index, opening) in openings.iter().enumerate() {
            let weight =
                if index == 0 { P::Scalar::ONE } else { reduce(&rand::random::<[u8; 16]>()) };
            opening
                .terms
                .iter()
                .for_each(|&(factor, point)| left.add_vartime(weight * factor, point));
            left.add_vartime(weight * opening.z, opening.proof);
            right.add_vartime(weight, opening.proof);
            y += weight * opening.y;
        }
        left.add_vartime(-y, self.g1);
        self.is_tau_times_vartime(&left.total_vartime(), &right.total_vartime())
    }

    /// Whether `product` is τ·`point`.
    #[inline(never)]
    pub(super) fn is_tau_times_vartime(
        &self,
        product: &Jacobian<P::G1>,
        point: &Jacobian<P::G1>,
    ) -> bool {
        let points = Jacobian::batch_to_affine_vartime(&[*product, -*point]);
        product_is_one_vartime::<P>(&[(points[0], &self.g2), (points[1], &self.tau_g2)])
    }
}

/// Σ factor·point, where a factor of 1 costs one addition.
struct Sum<C: Curve> {
    plain: Jacobian<C>,
    factors: Vec<C::Scalar>,
    points: Vec<Affine<C>>,
}

impl<C: Curve> Default for Sum<C> {
    fn default() -> Self {
        Self { plain: Jacobian::IDENTITY, factors: Vec::new(), points: Vec::new() }
    }
}

impl<C: Curve> Sum<C> {
    fn add_vartime(&mut self, factor: C::Scalar, point: Affine<C>) {
        if factor == C::Scalar::ONE {
            self.plain = self.plain.add_affine_vartime(&point);
        } else {
            self.factors.push(factor);
            self.points.push(point);
        }
    }

    fn total_vartime(&self) -> Jacobian<C> {
        msm_vartime(&self.points, &self.factors).add_vartime(&self.plain)
    }
}
