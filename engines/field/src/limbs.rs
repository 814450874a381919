//! Carry chains on integers of N limbs, lowest first.

use crate::Mask;

/// a + b + carry, and the carry out.
#[inline(always)]
pub(crate) fn add_word(a: u64, b: u64, carry: bool) -> (u64, bool) {
    // The intrinsics are the only form that LLVM reliably keeps as one chain.
    #[cfg(target_arch = "x86_64")]
    {
        let mut sum = 0;
        let carry = core::arch::x86_64::_addcarry_u64(carry.into(), a, b, &mut sum);
        (sum, carry != 0)
    }
    #[cfg(not(target_arch = "x86_64"))]
    a.carrying_add(b, carry)
}

/// a − b − borrow, and the borrow out.
#[inline(always)]
pub(crate) fn sub_word(a: u64, b: u64, borrow: bool) -> (u64, bool) {
    #[cfg(target_arch = "x86_64")]
    {
        let mut difference = 0;
        let borrow = core::arch::x86_64::_subborrow_u64(borrow.into(), a, b, &mut difference);
        (difference, borrow != 0)
    }
    #[cfg(not(target_arch = "x86_64"))]
    a.borrowing_sub(b, borrow)
}

/// a + b + carry, and the carry out.
#[inline(always)]
pub(crate) fn add<const N: usize>(a: [u64; N], b: [u64; N], mut carry: bool) -> ([u64; N], bool) {
    let mut sum = [0; N];
    for i in 0..N {
        (sum[i], carry) = add_word(a[i], b[i], carry);
    }
    (sum, carry)
}

/// a − b − borrow, and the borrow out.
#[inline(always)]
pub(crate) fn sub<const N: usize>(a: [u64; N], b: [u64; N], mut borrow: bool) -> ([u64; N], bool) {
    let mut difference = [0; N];
    for i in 0..N {
        (difference[i], borrow) = sub_word(a[i], b[i], borrow);
    }
    (difference, borrow)
}

/// a + p if `condition` holds, else a, dropping the carry.
#[inline(always)]
pub(crate) fn add_if<const N: usize>(a: [u64; N], p: &[u64; N], condition: Mask) -> [u64; N] {
    let mut addend = [0; N];
    for i in 0..N {
        // The optimiser must not move the masking between the additions, where it would clear the
        // carry.
        addend[i] = crate::mask::opaque(p[i] & condition.word());
    }
    add(a, addend, false).0
}

/// Brings an integer below 2p to below p.
#[inline(always)]
pub(crate) fn reduce_once<const N: usize>(a: [u64; N], p: &[u64; N]) -> [u64; N] {
    sub_mod(a, *p, false, p)
}

/// a − b − borrow, plus p if that is negative.
#[inline(always)]
pub(crate) fn sub_mod<const N: usize>(
    a: [u64; N],
    b: [u64; N],
    borrow: bool,
    p: &[u64; N],
) -> [u64; N] {
    let (difference, borrow) = sub(a, b, borrow);
    add_if(difference, p, Mask::from_low_bit(borrow.into()))
}

/// a >> bits, for any count.
pub(crate) const fn shift_right<const N: usize>(a: [u64; N], bits: usize) -> [u64; N] {
    let (mut shifted, mut i) = ([0; N], 0);
    while i + bits / 64 < N {
        let above = if i + bits / 64 + 1 < N { a[i + bits / 64 + 1] } else { 0 };
        shifted[i] = (((above as u128) << 64 | a[i + bits / 64] as u128) >> (bits % 64)) as u64;
        i += 1;
    }
    shifted
}

/// The position of the highest set bit of a non-zero public integer, plus one.
pub(crate) const fn bit_length_vartime(a: &[u64]) -> usize {
    let mut top = a.len() - 1;
    while a[top] == 0 {
        top -= 1;
    }
    64 * top + a[top].ilog2() as usize + 1
}

/// a·2^exponent mod p, for constants with a < p and a spare top bit.
pub(crate) const fn shift_left_mod_vartime<const N: usize>(
    mut a: [u64; N],
    mut exponent: usize,
    p: &[u64; N],
) -> [u64; N] {
    while exponent > 0 {
        let (mut reduced, mut carry, mut borrow, mut i) = ([0; N], 0, 0, 0);
        while i < N {
            (a[i], carry) = (a[i] << 1 | carry, a[i] >> 63);
            let difference = a[i] as i128 - p[i] as i128 + borrow;
            (reduced[i], borrow) = (difference as u64, difference >> 64);
            i += 1;
        }
        if borrow == 0 {
            a = reduced;
        }
        exponent -= 1;
    }
    a
}

/// 1 / odd mod 2⁶⁴. Each Newton step doubles the number of correct bits, from three.
pub(crate) const fn invert_word(odd: u64) -> u64 {
    let (mut inverse, mut step) = (odd, 0);
    while step < 5 {
        inverse = inverse.wrapping_mul(2u64.wrapping_sub(odd.wrapping_mul(inverse)));
        step += 1;
    }
    inverse
}
