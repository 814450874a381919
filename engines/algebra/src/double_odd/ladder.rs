//! Multiplication on w² alone, which is an x-only ladder on the dual curve.
//!
//! A ladder keeps the multiples n·P and (n + 1)·P, and does one addition and one doubling for each
//! bit of the scalar. Their difference is always P, so one coordinate is enough, and a public key
//! needs no square root to be decoded.

use tove_field::{Field, Mask, PrimeField};
use zeroize::Zeroizing;

use super::{DoubleOddGroup, add_times, quartic};

/// w² of scalar·P, from w² of an element P other than the neutral. Costs 8M + 2S for each bit.
///
/// The ladder holds u² = T/Z of two multiples that differ by P. Their sum has
/// T = w²(T₁Z₂ − T₂Z₁)² and Z = (Z₁Z₂ − B·T₁T₂)². A doubling is two isogenies of degree two.
#[inline(never)]
pub fn ladder<C: DoubleOddGroup>(ww: &C::Base, scalar: &C::Scalar) -> C::Base {
    let (a, b) = quartic::<C>();
    let limbs = Zeroizing::new(scalar.to_limbs());
    let (mut low, mut high) = ([C::Base::ZERO, C::Base::ONE], [C::Base::ONE, *ww]);
    let mut swapped = Mask::FALSE;
    for index in (0..C::Scalar::BITS).rev() {
        let bit = Mask::from_low_bit(limbs[index / 64] >> (index % 64));
        let [t1, z1] = (bit ^ swapped).select(&high, &low);
        let [t2, z2] = (bit ^ swapped).select(&low, &high);
        swapped = bit;

        let (t1z2, t2z1) = (t1 * z2, t2 * z1);
        let z = add_times(add_times(z1, -b, t1) * (z2 + t2) - t2z1, b, t1z2);
        high = [*ww * (t1z2 - t2z1).square(), z.square()];
        let [t, z] = isogeny(isogeny([t1, z1], a, b), -2 * a, a * a - 4 * b);
        low = [t.times(4), z];
    }
    let [t, z] = swapped.select(&high, &low);
    z * t.invert()
}

/// TZ and Z² + a·TZ + b·T², in 2M.
#[inline(always)]
fn isogeny<F: PrimeField>([t, z]: [F; 2], a: i64, b: i64) -> [F; 2] {
    let tz = t * z;
    [tz, add_times((z + t) * add_times(z, b, t), a - 1 - b, tz)]
}
