//! The map from the field to the group, from which hashing is built.

use tove_field::{Field, PrimeField};

use super::point::Weighted;
use super::{DoubleOddGroup, Equation, Point, add_times, quartic};
use crate::complete_addition::Element;

impl<C: DoubleOddGroup> Point<C> {
    /// The map of the jq255 specification. It finds (n/d, y/d²) on the dual curve
    /// y² = x³ + Ax² + Bx and takes it across the isogeny. Where the specification asks for the
    /// neutral, y is zero and the formulas give it.
    #[inline(never)]
    pub fn map(f: &C::Base) -> Self {
        let [n, d, y] = match C::SHAPE {
            Equation::E { beta, .. } => dual_point_e(f, &even(beta)),
            Equation::S => dual_point_s(f),
        };
        let (a, b) = quartic::<C>();
        let (j, w) = (y.double(), add_times(n.square(), -b, d.square()));
        let e = add_times((n * d).square().times(2 * (a * a - 4 * b)), -a / 2, j.square());
        Self::finish(&Weighted { e: e - w.square(), j, w })
    }
}

/// One of x₁ = (4f² − 7)/4f, x₂ = i(4f² + 7)/4f and x₁x₂ is on y² = x³ + 8x.
fn dual_point_e<F: PrimeField>(f: &F, i: &F) -> [F; 3] {
    let (ff, seven, d) = (f.square(), F::ONE.times(7), f.times(4));
    let (n1, n2) = (ff.times(4) - seven, *i * (ff.times(4) + seven));
    let [z1, z2] = [n1, n2].map(|n| *f * n * (n.square() + ff.times(128)));
    let third = [n1 * n2, d.square(), z1 * z2, F::ONE.times(4)];
    let second = z2.is_square().select(&[n2, d, z2, F::ONE.double()], &third);
    let [n, d, z, scale] = z1.is_square().select(&[n1, d, z1, F::ONE.double()], &second);
    [n, d, even(z.sqrt().0) * scale]
}

/// Elligator 2: with d = 1 − f², one of −2/d and 2f²/d is on y² = x³ + 2x² − x.
fn dual_point_s<F: PrimeField>(f: &F) -> [F; 3] {
    let ff = f.square();
    let d = F::ONE - ff;
    let z = (d * (ff.square() - ff.times(6) + F::ONE)).double();
    let first = z.is_square();
    let [n, z] = first.select(&[F::ONE.times(-2), z], &[ff.double(), -z * ff]);
    [n, d, even(z.sqrt().0).negate_if(!first)]
}

fn even<F: PrimeField>(root: F) -> F {
    root.negate_if(root.is_odd())
}
