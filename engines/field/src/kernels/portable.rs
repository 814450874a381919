//! The kernels in plain Rust, with the contracts of the generated ones.
//!
//! # Safety
//! Each needs its operands to have been written to the first slots of the frame.

use super::{Frame, Montgomery};
use crate::limbs;

#[inline(never)]
pub(super) unsafe fn mul<const N: usize>(frame: &mut Frame<N, 2>, m: &Montgomery<N>) -> [u64; N] {
    // SAFETY: the caller's promise.
    interleaved(unsafe { [(frame.read(0), frame.read(1))] }, m)
}

#[inline(never)]
pub(super) unsafe fn square<const N: usize>(
    frame: &mut Frame<N, 3>,
    m: &Montgomery<N>,
) -> [u64; N] {
    // SAFETY: the caller's promise.
    let a = unsafe { frame.read(0) };
    interleaved([(a, a)], m)
}

#[inline(never)]
pub(super) unsafe fn dot<const N: usize>(frame: &mut Frame<N, 5>, m: &Montgomery<N>) -> [u64; N] {
    // SAFETY: the caller's promise.
    interleaved(unsafe { [(frame.read(0), frame.read(1)), (frame.read(2), frame.read(3))] }, m)
}

#[inline(never)]
pub(super) unsafe fn reduce<const N: usize>(
    frame: &mut Frame<N, 2>,
    m: &Montgomery<N>,
) -> [u64; N] {
    // SAFETY: the caller's promise.
    let (mut t, high) = unsafe { (frame.read(0), frame.read(1)) };
    (0..N).for_each(|_| reduction_row(&mut t, 0, m));
    limbs::reduce_once(limbs::add(t, high, false).0, &m.p)
}

/// The sum of the products over R, mod p, reducing after each row.
#[inline(always)]
fn interleaved<const N: usize, const TERMS: usize>(
    products: [([u64; N], [u64; N]); TERMS],
    m: &Montgomery<N>,
) -> [u64; N] {
    crate::tally::PRODUCTS.add(TERMS);
    let mut t = [0; N];
    for row in 0..N {
        let mut top = 0u64;
        for (a, b) in &products {
            top = top.wrapping_add(add_product(&mut t, a, b[row]));
        }
        reduction_row(&mut t, top, m);
    }
    limbs::reduce_once(t, &m.p)
}

#[inline(always)]
pub(super) fn reduction_row<const N: usize>(t: &mut [u64; N], top: u64, m: &Montgomery<N>) {
    let carry = add_product(t, &m.p, t[0].wrapping_mul(m.negated_inverse));
    shift(t, top.wrapping_add(carry));
}

/// t += a·word, returning the limb that does not fit.
#[inline(always)]
pub(super) fn add_product<const N: usize>(t: &mut [u64; N], a: &[u64; N], word: u64) -> u64 {
    // Products leave aarch64's flags alone, so the low halves and the high ones each take one chain.
    if cfg!(target_arch = "aarch64") {
        let (mut lows, mut highs, mut top) = ([0; N], [0; N], 0);
        for i in 0..N {
            highs[i] = top;
            (lows[i], top) = a[i].carrying_mul(word, 0);
        }
        for halves in [lows, highs] {
            let carry;
            (*t, carry) = limbs::add(*t, halves, false);
            top = top.wrapping_add(carry.into());
        }
        return top;
    }
    let mut carry = 0;
    for i in 0..N {
        (t[i], carry) = a[i].carrying_mul_add(word, t[i], carry);
    }
    carry
}

/// Takes in `top` and returns the lowest limb.
#[inline(always)]
pub(super) fn shift<const N: usize>(t: &mut [u64; N], top: u64) -> u64 {
    let lowest = t[0];
    *t = core::array::from_fn(|i| if i + 1 < N { t[i + 1] } else { top });
    lowest
}
