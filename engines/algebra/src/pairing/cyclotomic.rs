//! Squares in the cyclotomic subgroup of E\[w\]/(w⁶ − ξ), whose elements are z = Σ zᵢwⁱ.
//!
//! In the formulas for a square, [`square_first`] and [`square_rest`], the new z₁, z₂, z₄ and z₅ do
//! not depend on z₀ and z₃. So Karabina ("Squaring in cyclotomic subgroups") leaves those two out of
//! a run of squarings and recovers them afterwards.

use tove_field::Field;

use super::formulas::{square_first, square_rest};
use super::multiply;
use crate::tower::{Cubic, Linear, Quadratic, Step, TowerField, local};

/// Squares z, with three squares in E\[w³\].
#[inline(never)]
pub(super) fn square<S: Step, T: Step<Base = Cubic<S>>>(z: &mut Quadratic<T>) {
    compressed_square(z);
    let [Cubic([z0, ..]), Cubic([_, z3, _])] = &mut z.0;
    local!(aa = z0.square_pair::<S>(z3));
    square_first([z0, z3], aa);
}

/// Squares z but for z₀ and z₃.
#[inline(never)]
fn compressed_square<S: Step, T: Step<Base = Cubic<S>>>(z: &mut Quadratic<T>) {
    let [Cubic([_, z2, z4]), Cubic([z1, _, z5])] = &mut z.0;
    local!(bb = z1.square_pair::<S>(z4), cc = z2.square_pair::<S>(z5));
    let [cc_even, cc_odd] = cc;
    local!(shifted = cc_odd.times_n::<S>());
    square_rest([z1, z2, z4, z5], bb, [shifted, cc_even]);
}

/// z₃ as a fraction: (ξz₅² + 3z₂² − 2z₄)/4z₁, or 2z₂z₅/z₄ if z₁ = 0, or 0/1 if z₄ = 0 too, which
/// happens only for z = 1.
#[inline(never)]
fn fraction_for_z3<S: Step>([z1, z2, z4, z5]: [&S::Base; 4]) -> [S::Base; 2] {
    local!(z2z2 = z2.squared(), z5z5 = z5.squared(), sum = z2.plus(z5), all = sum.squared());
    local!(difference = z2z2.minus(z4), partial = z2z2.plus_scaled(difference, 2));
    local!(usual = partial.plus_n_times::<S>(z5z5), rare = all.minus_both(z2z2, z5z5));
    let rare = [*rare, z4.is_zero().select(&S::Base::ONE, z4)];
    z1.is_zero().select(&rare, &[*usual, z1.times(4)])
}

/// Stores z in the next of `powers` after each run of squarings, with one inversion in all.
#[inline(never)]
pub(super) fn compressed_powers<S: Step, T: Step<Base = Cubic<S>>>(
    z: &Quadratic<T>,
    runs: &[u16],
    powers: &mut [Quadratic<T>],
) {
    // Until the inversion, z₀ and z₃ of each power hold its denominator and a numerator.
    let (mut z, mut denominators) = (*z, S::Base::ONE);
    for (run, power) in runs.iter().zip(&mut *powers) {
        (0..*run).for_each(|_| compressed_square(&mut z));
        *power = z;
        let [Cubic([z0, z2, z4]), Cubic([z1, z3, z5])] = &mut power.0;
        [*z3, *z0] = fraction_for_z3::<S>([z1, z2, z4, z5]);
        multiply(z3, &denominators);
        multiply(&mut denominators, z0);
    }
    let (mut inverse, one) = (denominators.invert(), &S::Base::ONE);
    for power in powers[..runs.len()].iter_mut().rev() {
        let [Cubic([z0, z2, z4]), Cubic([z1, z3, z5])] = &mut power.0;
        multiply(z3, &inverse);
        multiply(&mut inverse, z0);
        // z₀ = 1 + ξ(z₁z₅ + 2z₃² − 3z₂z₄)
        local!(z1z5 = z1.mul_wide(z5), z3z3 = z3.square_wide(), z2z4 = z2.mul_wide(z4));
        local!(wide = z1z5.plus_two(z3z3, 2, z2z4, -3), sum = S::Base::reduce(wide));
        one.plus_n_times::<S>(sum, z0);
    }
}
