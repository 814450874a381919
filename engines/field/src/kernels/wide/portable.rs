//! The routines of the towers in plain Rust. Those that only combine others call them on the active
//! backend.

use core::mem::MaybeUninit;

use super::{Integer, Reducer};
use crate::kernels::portable::{add_product, reduction_row, shift};
use crate::{limbs, scratch};

type Limbs<const N: usize> = [u64; N];

/// a + b mod p.
pub(crate) fn add_mod<const N: usize>(
    out: &mut Limbs<N>,
    a: &Limbs<N>,
    b: &Limbs<N>,
    p: &Limbs<N>,
) {
    *out = crate::kernels::add(*a, *b, p);
}

/// a − b mod p.
pub(crate) fn sub_mod<const N: usize>(
    out: &mut Limbs<N>,
    a: &Limbs<N>,
    b: &Limbs<N>,
    p: &Limbs<N>,
) {
    *out = crate::kernels::sub(*a, *b, p);
}

/// a + b, which must fit.
#[inline(never)]
pub(crate) fn add_loose<const N: usize>(out: &mut Limbs<N>, a: &Limbs<N>, b: &Limbs<N>) {
    let mut carry = false;
    for i in 0..N {
        (out[i], carry) = limbs::add_word(a[i], b[i], carry);
    }
}

/// p − a.
#[inline(never)]
pub(crate) fn negate_loose<const N: usize>(out: &mut Limbs<N>, a: &Limbs<N>, p: &Limbs<N>) {
    let mut borrow = false;
    for i in 0..N {
        (out[i], borrow) = limbs::sub_word(p[i], a[i], borrow);
    }
}

/// a + factor·b, which must fit.
#[inline(never)]
pub(crate) fn add_scaled_loose<const N: usize>(
    out: &mut Limbs<N>,
    a: &Limbs<N>,
    b: &Limbs<N>,
    factor: u64,
) {
    let mut carry = 0;
    for i in 0..N {
        (out[i], carry) = b[i].carrying_mul_add(factor, a[i], carry);
    }
}

/// a·b, for any a and b.
pub(crate) fn product<const N: usize>(out: &mut Integer<N>, a: &Limbs<N>, b: &Limbs<N>) {
    crate::tally::PRODUCTS.add(1);
    let mut high = [0; N];
    for (done, word) in out.halves[0].iter_mut().zip(b) {
        let top = add_product(&mut high, a, *word);
        *done = shift(&mut high, top);
    }
    (out.halves[1], out.top) = (high, 0);
}

/// (a + bi)(c + di), for coefficients below R/2.
pub(crate) fn complex_product<const N: usize>(
    [even, odd]: &mut [Integer<N>; 2],
    [a, b]: &[Limbs<N>; 2],
    [c, d]: &[Limbs<N>; 2],
) {
    let (mut narrow, mut wide) = (MaybeUninit::uninit(), MaybeUninit::uninit());
    let ([x, y], [ac, bd, cross]) = (scratch::<[_; 2]>(&mut narrow), scratch::<[_; 3]>(&mut wide));
    add_loose(x, a, b);
    add_loose(y, c, d);
    super::product(ac, a, c);
    super::product(bd, b, d);
    super::sub(even, ac, bd);
    super::product(cross, x, y);
    super::sub_sub(odd, cross, ac, bd);
}

/// (a + bi)² mod p, as (a + b)(a + p − b) and 2ab.
pub(crate) fn complex_square<const N: usize>(
    [even, odd]: &mut [Integer<N>; 2],
    a: &Limbs<N>,
    b: &Limbs<N>,
    p: &Limbs<N>,
) {
    let mut slot = MaybeUninit::uninit();
    let [negated, plus, minus, twice] = scratch::<[_; 4]>(&mut slot);
    negate_loose(negated, b, p);
    add_loose(plus, a, b);
    add_loose(minus, a, negated);
    add_loose(twice, a, a);
    super::product(even, plus, minus);
    super::product(odd, twice, b);
}

/// a + b.
#[inline(never)]
pub(crate) fn add<const N: usize>(out: &mut Integer<N>, a: &Integer<N>, b: &Integer<N>) {
    limb_by_limb(out, a, b, limbs::add_word);
}

/// a − b.
#[inline(never)]
pub(crate) fn sub<const N: usize>(out: &mut Integer<N>, a: &Integer<N>, b: &Integer<N>) {
    limb_by_limb(out, a, b, limbs::sub_word);
}

/// a + b + c.
pub(crate) fn add_add<const N: usize>(
    out: &mut Integer<N>,
    a: &Integer<N>,
    b: &Integer<N>,
    c: &Integer<N>,
) {
    add(out, a, b);
    add(out, &{ *out }, c);
}

/// a + b − c.
pub(crate) fn add_sub<const N: usize>(
    out: &mut Integer<N>,
    a: &Integer<N>,
    b: &Integer<N>,
    c: &Integer<N>,
) {
    add(out, a, b);
    sub(out, &{ *out }, c);
}

/// a − b − c.
pub(crate) fn sub_sub<const N: usize>(
    out: &mut Integer<N>,
    a: &Integer<N>,
    b: &Integer<N>,
    c: &Integer<N>,
) {
    sub(out, a, b);
    sub(out, &{ *out }, c);
}

/// a + factor·b.
#[inline(never)]
pub(crate) fn add_scaled<const N: usize>(
    out: &mut Integer<N>,
    a: &Integer<N>,
    b: &Integer<N>,
    factor: u64,
) {
    limb_by_limb(out, a, b, |a, b, carry| b.carrying_mul_add(factor, a, carry));
}

/// a − factor·b.
pub(crate) fn sub_scaled<const N: usize>(
    out: &mut Integer<N>,
    a: &Integer<N>,
    b: &Integer<N>,
    factor: u64,
) {
    add_scaled(out, &Integer::ZERO, b, factor);
    sub(out, a, &{ *out });
}

#[inline(always)]
fn limb_by_limb<const N: usize, Carry: Default>(
    out: &mut Integer<N>,
    a: &Integer<N>,
    b: &Integer<N>,
    step: impl Fn(u64, u64, Carry) -> (u64, Carry),
) {
    let mut carry = Carry::default();
    for half in 0..2 {
        for i in 0..N {
            (out.halves[half][i], carry) = step(a.halves[half][i], b.halves[half][i], carry);
        }
    }
    out.top = step(a.top, b.top, carry).0;
}

/// a/R mod p, for 0 ≤ a < pR.
pub(crate) fn reduce_product<const N: usize>(out: &mut Limbs<N>, a: &Integer<N>, m: &Reducer<N>) {
    *out = crate::kernels::reduce(a.halves[0], a.halves[1], &m.montgomery);
}

/// a/R mod p.
#[inline(never)]
pub(crate) fn reduce<const N: usize>(out: &mut Limbs<N>, a: &Integer<N>, m: &Reducer<N>) {
    let mut folded = a.halves[0];
    (0..N).for_each(|_| reduction_row(&mut folded, 0, &m.montgomery));
    let (t, carry) = limbs::add(folded, a.halves[1], false);
    let top = a.top.wrapping_add(carry.into()).wrapping_mul(m.reciprocal);
    let estimate = top.wrapping_add(t[N - 1].carrying_mul(m.reciprocal, 0).1);
    let mut remainder = limbs::add(t, m.bias, false).0;
    add_product(&mut remainder, &m.negated, estimate.wrapping_add(m.offset) >> m.shift);
    *out = limbs::reduce_once(remainder, &m.montgomery.p);
}

/// 3a/R + 2·out mod p.
pub(crate) fn reduce_tripled_add<const N: usize>(
    out: &mut Limbs<N>,
    a: &Integer<N>,
    m: &Reducer<N>,
) {
    reduce_tripled(out, a, m, add);
}

/// 3a/R − 2·out mod p.
pub(crate) fn reduce_tripled_sub<const N: usize>(
    out: &mut Limbs<N>,
    a: &Integer<N>,
    m: &Reducer<N>,
) {
    reduce_tripled(out, a, m, sub);
}

fn reduce_tripled<const N: usize>(
    out: &mut Limbs<N>,
    a: &Integer<N>,
    m: &Reducer<N>,
    combine: fn(&mut Integer<N>, &Integer<N>, &Integer<N>),
) {
    let [mut half, mut whole] = [Integer::ZERO; 2];
    combine(&mut half, a, &Integer { halves: [[0; N], *out], top: 0 });
    add_scaled(&mut whole, a, &half, 2);
    reduce(out, &whole, m);
}
