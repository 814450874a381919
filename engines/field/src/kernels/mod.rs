//! Montgomery arithmetic on N limbs with R = 2^(64N), on the active backend. The modulus is an
//! argument, so each kernel exists once per limb count and not once per field.
//!
//! Operands come by value and are only ever read limb by limb. That lets the compiler mark them
//! as not captured and pass the caller's own variables; borrowing one would cost every call a copy.
//! Four limbs fit in registers, and only at that size is anything gained by inlining. On aarch64,
//! inlining the additions saves 4% of an FFT's instructions.

#[cfg(target_arch = "x86_64")]
mod adx {
    use super::{Frame, MaybeUninit, Montgomery, portable};
    include!(concat!(env!("OUT_DIR"), "/adx.rs"));
}
mod portable;
#[cfg(target_arch = "x86_64")]
mod short;
pub(crate) mod wide;

use core::mem::MaybeUninit;

use crate::limbs;

/// Constants that the generated kernels read.
#[cfg(target_arch = "x86_64")]
static WORDS: [u64; 2] = [0, u64::MAX];

/// A modulus p below R/2, laid out as the generated kernels read it.
#[repr(C)]
pub(crate) struct Montgomery<const N: usize> {
    pub(crate) p: [u64; N],
    /// −1/p mod 2⁶⁴.
    negated_inverse: u64,
}

impl<const N: usize> Montgomery<N> {
    pub(crate) const fn new(p: [u64; N]) -> Self {
        assert!(4 <= N && N <= 12 && p[0] % 2 == 1 && p[N - 1] >> 63 == 0);
        Self { p, negated_inverse: limbs::invert_word(p[0]).wrapping_neg() }
    }
}

/// A kernel's working memory: its operands, then scratch.
#[repr(transparent)]
struct Frame<const N: usize, const SLOTS: usize>([[MaybeUninit<u64>; N]; SLOTS]);

impl<const N: usize, const SLOTS: usize> Frame<N, SLOTS> {
    /// # Safety
    /// The slot must have been written.
    #[inline(always)]
    unsafe fn read(&self, slot: usize) -> [u64; N] {
        // SAFETY: the caller's promise.
        core::array::from_fn(|limb| unsafe { self.0[slot][limb].as_ptr().read_volatile() })
    }
}

/// Declares a frame that starts with the operands. They are copied one word at a time. An operand
/// that was just computed was stored that way, and a wider load would have to wait for those stores
/// to finish.
macro_rules! frame {
    ($frame:ident = $($slot:literal: $operand:expr),+) => {
        let mut $frame = Frame([[MaybeUninit::uninit(); N]; _]);
        $(for limb in 0..N {
            let (place, word) = ($frame.0[$slot][limb].as_mut_ptr(), $operand[limb]);
            // SAFETY: `place` comes from a live, exclusive reference.
            unsafe { place.write_volatile(word) };
        })+
    };
}

/// Runs the kernel of this name on the active backend.
macro_rules! dispatch {
    ($kernel:ident($frame:expr, $modulus:expr)) => {
        'chosen: {
            #[cfg(target_arch = "x86_64")]
            if crate::has_adx() {
                // SAFETY: the processor has MULX and ADX, and `frame!` wrote the operands.
                break 'chosen unsafe { adx::$kernel($frame, $modulus) };
            }
            // SAFETY: `frame!` wrote the operands.
            break 'chosen unsafe { portable::$kernel($frame, $modulus) };
        }
    };
}

/// a·b/R mod p, for a < p and any b.
#[inline(always)]
pub(crate) fn mul<const N: usize>(a: [u64; N], b: [u64; N], m: &Montgomery<N>) -> [u64; N] {
    #[cfg(target_arch = "x86_64")]
    if const { N == 4 } {
        return adx::mul_in_registers([a, b], m);
    }
    mul_in_frame(a, b, m)
}

#[inline(never)]
fn mul_in_frame<const N: usize>(a: [u64; N], b: [u64; N], m: &Montgomery<N>) -> [u64; N] {
    frame!(frame = 0: a, 1: b);
    dispatch!(mul(&mut frame, m))
}

/// a²/R mod p.
#[inline(always)]
pub(crate) fn square<const N: usize>(a: [u64; N], m: &Montgomery<N>) -> [u64; N] {
    #[cfg(target_arch = "x86_64")]
    if const { N == 4 } {
        return adx::square_in_registers([a], m);
    }
    square_in_frame(a, m)
}

#[inline(never)]
fn square_in_frame<const N: usize>(a: [u64; N], m: &Montgomery<N>) -> [u64; N] {
    frame!(frame = 0: a);
    dispatch!(square(&mut frame, m))
}

/// (a·b + c·d)/R mod p, for p < R/4.
#[inline(never)]
pub(crate) fn dot<const N: usize>(
    a: [u64; N],
    b: [u64; N],
    c: [u64; N],
    d: [u64; N],
    m: &Montgomery<N>,
) -> [u64; N] {
    frame!(frame = 0: a, 1: b, 2: c, 3: d);
    dispatch!(dot(&mut frame, m))
}

/// (low + high·R)/R mod p, for high < p.
#[inline(never)]
pub(crate) fn reduce<const N: usize>(low: [u64; N], high: [u64; N], m: &Montgomery<N>) -> [u64; N] {
    frame!(frame = 0: low, 1: high);
    dispatch!(reduce(&mut frame, m))
}

/// a + b mod p.
#[inline(always)]
pub(crate) fn add<const N: usize>(a: [u64; N], b: [u64; N], p: &[u64; N]) -> [u64; N] {
    #[cfg(target_arch = "x86_64")]
    if const { N == 4 } {
        return short::add(a, b, p);
    }
    if const { N == 4 && cfg!(target_arch = "aarch64") } {
        return limbs::reduce_once(limbs::add(a, b, false).0, p);
    }
    add_by_call(a, b, p)
}

#[inline(never)]
fn add_by_call<const N: usize>(a: [u64; N], b: [u64; N], p: &[u64; N]) -> [u64; N] {
    limbs::reduce_once(limbs::add(a, b, false).0, p)
}

/// a − b mod p.
#[inline(always)]
pub(crate) fn sub<const N: usize>(a: [u64; N], b: [u64; N], p: &[u64; N]) -> [u64; N] {
    #[cfg(target_arch = "x86_64")]
    if const { N == 4 } {
        return short::sub(a, b, p);
    }
    if const { N == 4 && cfg!(target_arch = "aarch64") } {
        return limbs::sub_mod(a, b, false, p);
    }
    sub_by_call(a, b, p)
}

#[inline(never)]
fn sub_by_call<const N: usize>(a: [u64; N], b: [u64; N], p: &[u64; N]) -> [u64; N] {
    limbs::sub_mod(a, b, false, p)
}
