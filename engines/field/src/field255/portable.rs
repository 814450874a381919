//! Arithmetic modulo p = 2²⁵⁵ − c in plain Rust. Operands and results are any 256-bit integers.
//!
//! On 32-bit ARM each routine is several times as long and flash is scarce, so none is inlined.

use super::Limbs;
use crate::{limbs, tally};

/// a·b.
#[cfg_attr(target_arch = "arm", inline(never))]
#[cfg_attr(not(target_arch = "arm"), inline(always))]
pub(super) fn mul<const C: u64>(a: &Limbs, b: &Limbs) -> Limbs {
    tally::PRODUCTS.add(1);
    let mut wide = [0; 8];
    for i in 0..4 {
        let mut carry = 0;
        for j in 0..4 {
            (wide[i + j], carry) = a[j].carrying_mul_add(b[i], wide[i + j], carry);
        }
        wide[i + 4] = carry;
    }
    reduce::<C>(&wide)
}

/// a².
#[cfg_attr(target_arch = "arm", inline(never))]
#[cfg_attr(not(target_arch = "arm"), inline(always))]
pub(super) fn square<const C: u64>(a: &Limbs) -> Limbs {
    tally::PRODUCTS.add(1);
    tally::SQUARES.add(1);
    let mut cross = [0; 8];
    for i in 0..3 {
        let mut carry = 0;
        for j in i + 1..4 {
            (cross[i + j], carry) = a[j].carrying_mul_add(a[i], cross[i + j], carry);
        }
        cross[i + 4] = carry;
    }
    let (mut wide, mut carry, mut shifted_out) = ([0; 8], false, 0);
    for i in 0..8 {
        let (low, high) = a[i / 2].carrying_mul(a[i / 2], 0);
        let diagonal = if i % 2 == 0 { low } else { high };
        (wide[i], carry) = (cross[i] << 1 | shifted_out).carrying_add(diagonal, carry);
        shifted_out = cross[i] >> 63;
    }
    reduce::<C>(&wide)
}

/// a·k, for k below 2³².
#[cfg_attr(target_arch = "arm", inline(never))]
#[cfg_attr(not(target_arch = "arm"), inline(always))]
pub(super) fn scale<const C: u64>(a: &Limbs, k: u64) -> Limbs {
    scale_add::<C>(a, k, &[0; 4])
}

#[inline(always)]
fn scale_add<const C: u64>(a: &Limbs, k: u64, b: &Limbs) -> Limbs {
    let (mut low, mut top) = ([0; 4], 0);
    for i in 0..4 {
        (low[i], top) = a[i].carrying_mul_add(k, b[i], top);
    }
    fold::<C>(low, top)
}

/// a + b.
#[cfg(any(test, not(target_arch = "x86_64")))]
#[cfg_attr(target_arch = "arm", inline(never))]
#[cfg_attr(not(target_arch = "arm"), inline(always))]
pub(super) fn add<const C: u64>(a: &Limbs, b: &Limbs) -> Limbs {
    let (sum, carry) = limbs::add(*a, *b, false);
    fold::<C>(sum, carry.into())
}

/// a − b. A borrow adds 2²⁵⁶ ≡ 2c, so 2c is subtracted. That may borrow once more, but not a third
/// time.
#[cfg(any(test, not(target_arch = "x86_64")))]
#[cfg_attr(target_arch = "arm", inline(never))]
#[cfg_attr(not(target_arch = "arm"), inline(always))]
pub(super) fn sub<const C: u64>(a: &Limbs, b: &Limbs) -> Limbs {
    let excess = |borrow: bool| crate::Mask::from_low_bit(borrow.into()).word() & (2 * C);
    let (difference, borrow) = limbs::sub(*a, *b, false);
    let (mut difference, borrow) = limbs::sub(difference, [excess(borrow), 0, 0, 0], false);
    difference[0] = difference[0].wrapping_sub(excess(borrow));
    difference
}

/// a/2: adds p if a is odd, and shifts.
#[cfg(any(test, not(target_arch = "x86_64")))]
#[cfg_attr(target_arch = "arm", inline(never))]
#[cfg_attr(not(target_arch = "arm"), inline(always))]
pub(super) fn halve<const C: u64>(a: &Limbs) -> Limbs {
    let odd = crate::Mask::from_low_bit(a[0]).word();
    let ([a, b, c, d], carry) = limbs::add(*a, [odd & C.wrapping_neg(), odd, odd, odd >> 1], false);
    let shift = |low: u64, high: u64| low >> 1 | high << 63;
    [shift(a, b), shift(b, c), shift(c, d), shift(d, carry.into())]
}

/// Brings low + 2²⁵⁶·top below 2²⁵⁵ + 2⁶⁴, using 2²⁵⁵ ≡ c. `top` must be below 2⁴⁰.
#[inline(always)]
pub(super) fn fold<const C: u64>(mut low: Limbs, top: u64) -> Limbs {
    let excess = top << 1 | low[3] >> 63;
    low[3] &= u64::MAX >> 1;
    limbs::add(low, [excess.wrapping_mul(C), 0, 0, 0], false).0
}

#[inline(always)]
fn reduce<const C: u64>(&[w0, w1, w2, w3, w4, w5, w6, w7]: &[u64; 8]) -> Limbs {
    scale_add::<C>(&[w4, w5, w6, w7], 2 * C, &[w0, w1, w2, w3])
}

#[cfg(test)]
mod tests {
    use crate::{Field, Field255};

    /// On x86-64 the field uses assembly for these three operations, so only this test runs them.
    #[test]
    fn sums_differences_and_halves_match_the_field() {
        let top = [0, 1, 2 * 3957, u64::MAX >> 1, u64::MAX - 1, u64::MAX];
        let values = || top.into_iter().flat_map(move |a| top.map(|b| [a, b, b, b]));
        let element = Field255::<3957>::new;
        for (a, b) in values().flat_map(|a| values().map(move |b| (a, b))) {
            assert_eq!(element(super::add::<3957>(&a, &b)), element(a) + element(b));
            assert_eq!(element(super::sub::<3957>(&a, &b)), element(a) - element(b));
            assert_eq!(element(super::halve::<3957>(&a)), element(a).halve());
        }
    }
}
