//! Kernels for signed integers of 2N + 1 limbs, in which sums of products cannot overflow.
//!
//! A product in an extension field is a sum of several products in the prime field. Adding those at
//! double width, and reducing the sum once, saves a reduction for each of the others.

mod portable;

#[cfg(not(target_arch = "x86_64"))]
pub(crate) use portable::*;
#[cfg(target_arch = "x86_64")]
pub(crate) use portable::{add_loose, add_scaled_loose, negate_loose};

use super::Montgomery;

// SAFETY: each function checks the backend before its first ADX or BMI2 instruction, keeps to the
// System V convention, and touches no memory but its arguments and the stack that it reserves.
#[cfg(target_arch = "x86_64")]
include!(concat!(env!("OUT_DIR"), "/wide.rs"));

/// An integer in two's complement, lowest limb first.
#[derive(Clone, Copy)]
#[repr(C)]
pub(crate) struct Integer<const N: usize> {
    halves: [[u64; N]; 2],
    top: u64,
}

// SAFETY: the type is made of words alone, so it has no padding and any bytes are valid.
unsafe impl<const N: usize> bytemuck::Zeroable for Integer<N> {}
// SAFETY: as above.
unsafe impl<const N: usize> bytemuck::Pod for Integer<N> {}

impl<const N: usize> Integer<N> {
    pub(crate) const ZERO: Self = Self { halves: [[0; N]; 2], top: 0 };
}

/// Quotients are made positive by adding 2 to this power.
const BIAS_BITS: u32 = 26;

/// What reduction needs, laid out as the generated kernels read it.
///
/// Montgomery's reduction leaves a signed t of N + 1 limbs, which must be below 2²⁴·p in magnitude.
/// Its top two limbs give t/p to within ¼, so q = ⌊that − ½⌋ puts t − qp between 0 and 2p.
#[repr(C)]
pub(crate) struct Reducer<const N: usize> {
    montgomery: Montgomery<N>,
    /// −p mod R.
    negated: [u64; N],
    /// 2^`BIAS_BITS`·p mod R.
    bias: [u64; N],
    /// R/p in fixed point.
    reciprocal: u64,
    /// 2^`BIAS_BITS` − ½ in fixed point.
    offset: u64,
    /// The number of bits after that point.
    shift: u64,
}

impl<const N: usize> Reducer<N> {
    pub(crate) const fn new(p: [u64; N]) -> Self {
        assert!(p[N - 1] >> 7 != 0, "the top limb is too short to estimate quotients from");
        let (mut negated, mut bias, mut i) = ([0; N], [0; N], 0);
        while i < N {
            // p is odd, so the 1 added to its complement carries nowhere.
            negated[i] = !p[i] | (i == 0) as u64;
            bias[i] = p[i] << BIAS_BITS | if i == 0 { 0 } else { p[i - 1] >> (64 - BIAS_BITS) };
            i += 1;
        }
        let shift = if p[N - 1].ilog2() > 36 { 36 } else { p[N - 1].ilog2() - 1 };
        let top = (p[N - 1] as u128) << 64 | p[N - 2] as u128;
        Self {
            montgomery: Montgomery::new(p),
            negated,
            bias,
            reciprocal: ((1 << 127) / (top >> (shift + 1))) as u64,
            offset: (1 << (BIAS_BITS + shift)) - (1 << (shift - 1)),
            shift: shift as u64,
        }
    }
}
