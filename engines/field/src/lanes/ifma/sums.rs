//! Sums and differences, and bringing them back to limbs of 52 bits.

use super::limb::{Constants, Limb, Pair, unrolled};
use crate::vector::{Vector, kernel};

/// The top limb of P must keep 16 bits, for quotients to be estimated from it.
pub(super) const MOST_SPARE_BITS: usize = 36;

/// Writes a value that is not negative, given as signed limbs.
#[inline(always)]
pub(super) fn store_carried<V: Vector, const L: usize>(out: &mut [Limb; L], limbs: [Pair<V>; L]) {
    let mut carry = Pair::splat(0);
    unrolled!(j < L => { limbs[j].carried(&mut carry).store(&mut out[j]) });
}

/// Takes away the multiple of P that leaves between 0 and 17/16 of it.
///
/// The value must be within ±64P, and its limbs within ±64·2⁵². The top limb of P is at least 2¹⁵,
/// so the top limbs give the quotient to within 2⁻⁷. Lowering it by 2⁻⁶ before rounding down
/// leaves less than (1 + 2⁻⁵)·P.
#[inline(always)]
pub(super) fn reduced<V: Vector, const L: usize>(
    mut limbs: [Pair<V>; L],
    field: &Constants<L>,
) -> [Pair<V>; L] {
    let estimate = limbs[L - 1].sar(field.top_shift).mul(Pair::splat(field.reciprocal));
    let quotient = estimate.sub(Pair::splat(1 << 34)).sar(40);
    unrolled!(j < L => {
        limbs[j] = limbs[j].sub(quotient.mul(Pair::splat(field.shifted_modulus[j])));
    });
    limbs
}

#[inline(always)]
pub(super) fn store_reduced<V: Vector, const L: usize>(
    out: &mut [Limb; L],
    limbs: [Pair<V>; L],
    field: &Constants<L>,
) {
    store_carried(out, reduced(limbs, field));
}

/// Writes x − y + 2P.
#[inline(always)]
pub(super) fn store_difference<V: Vector, const L: usize>(
    out: &mut [Limb; L],
    mut x: [Pair<V>; L],
    y: &[Limb; L],
    field: &Constants<L>,
) {
    unrolled!(j < L => {
        x[j] = x[j].sub(Pair::load(&y[j])).add(Pair::splat(field.doubled_modulus[j]));
    });
    store_carried(out, x);
}

#[inline(always)]
pub(super) fn load_all<V: Vector, const L: usize>(block: &[Limb; L]) -> [Pair<V>; L] {
    let mut limbs = [Pair::splat(0); L];
    unrolled!(j < L => { limbs[j] = Pair::load(&block[j]) });
    limbs
}

kernel! {
    /// out = x − y + 2P.
    pub(super) fn difference<V, const L: usize>(
        out: &mut [Limb; L],
        x: &[Limb; L],
        y: &[Limb; L],
        field: &Constants<L>,
    ) {
        store_difference(out, load_all::<V, L>(x), y, field);
    }
}

kernel! {
    /// out = d + 2x, neither reduced nor carried.
    pub(super) fn plus_double<V, const L: usize>(out: &mut [Limb; L], d: &[Limb; L], x: &[Limb; L]) {
        for j in 0..L {
            Pair::<V>::load(&d[j]).add(Pair::load(&x[j]).shl(1)).store(&mut out[j]);
        }
    }
}

kernel! {
    /// out = Σ factor·block, reduced. The factors are public.
    pub(super) fn sum<V, const L: usize>(
        out: &mut [Limb; L],
        terms: &[(i64, &[Limb; L])],
        field: &Constants<L>,
    ) {
        let mut limbs = [Pair::<V>::splat(0); L];
        for (factor, block) in terms {
            let times = Pair::splat(*factor as u64);
            match factor {
                0 => {}
                1 => unrolled!(j < L => { limbs[j] = limbs[j].add(Pair::load(&block[j])) }),
                -1 => unrolled!(j < L => { limbs[j] = limbs[j].sub(Pair::load(&block[j])) }),
                _ => unrolled!(j < L => { limbs[j] = limbs[j].add(Pair::load(&block[j]).mul(times)) }),
            }
        }
        store_reduced(out, limbs, field);
    }
}

kernel! {
    /// (a, b) ← (a + b, a − b), both reduced.
    pub(super) fn butterfly<V, const L: usize>(
        a: &mut [Limb; L],
        b: &mut [Limb; L],
        field: &Constants<L>,
    ) {
        let (mut x, mut y) = (load_all::<V, L>(a), load_all::<V, L>(b));
        unrolled!(j < L => { (x[j], y[j]) = (x[j].add(y[j]), x[j].sub(y[j])) });
        store_reduced(a, x, field);
        store_reduced(b, y, field);
    }
}
