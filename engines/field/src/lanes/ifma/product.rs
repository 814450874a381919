//! Montgomery products. A column takes at most 4L halves of 52 bits, so it cannot overflow its
//! word, and carries can wait until the end.

use super::limb::{Constants, Limb, Pair, unrolled};
use super::sums::{store_carried, store_reduced};
use crate::vector::{DIGIT_BITS, DIGIT_MASK, Vector, kernel};

kernel! {
    /// out = a·b/2^(52L) − c modulo p, in 4L² multiplications.
    pub(super) fn multiply<V, const L: usize>(
        out: &mut [Limb; L],
        a: &[Limb; L],
        b: &[Limb; L],
        c: Option<&[Limb; L]>,
        field: &Constants<L>,
    ) {
        let mut columns = [Pair::<V>::splat(0); L];
        for factor in b {
            // Otherwise the compiler loads `a` before the loop, only to spill it again.
            let a = core::hint::black_box(a);
            let (factor, mut next) = (Pair::load(factor), Pair::splat(0));
            unrolled!(j < L => {
                columns[j] = columns[j].add_low(Pair::load(&a[j]), factor);
                let above = columns.get_mut(j + 1).unwrap_or(&mut next);
                *above = above.add_high(Pair::load(&a[j]), factor);
            });
            drop_lowest(&mut columns, next, field);
        }
        finish(out, columns, c, field);
    }
}

kernel! {
    /// out = a²/2^(52L) − c modulo p, in 3L² + L multiplications.
    pub(super) fn square<V, const L: usize>(
        out: &mut [Limb; L],
        a: &[Limb; L],
        c: Option<&[Limb; L]>,
        field: &Constants<L>,
    ) {
        let (mut low, mut high) = ([Pair::<V>::splat(0); L], [Pair::<V>::splat(0); L]);
        unrolled!(k < L => {
            (low[k], high[k]) = (column_of_square(a, k), column_of_square(a, L + k));
        });
        for next in high {
            drop_lowest(&mut low, next, field);
        }
        finish(out, low, c, field);
    }
}

/// The halves of products that a square has in one column.
#[inline(always)]
fn column_of_square<V: Vector, const L: usize>(a: &[Limb; L], column: usize) -> Pair<V> {
    let (mut low, mut high) = (Pair::splat(0), Pair::splat(0));
    for i in column.saturating_sub(L - 1)..column.div_ceil(2) {
        low = low.add_low(Pair::load(&a[i]), Pair::load(&a[column - i]));
    }
    for i in column.saturating_sub(L)..column / 2 {
        high = high.add_high(Pair::load(&a[i]), Pair::load(&a[column - 1 - i]));
    }
    let (twice, middle) = (low.add(high).shl(1), Pair::load(&a[column / 2]));
    if column.is_multiple_of(2) {
        twice.add_low(middle, middle)
    } else {
        twice.add_high(middle, middle)
    }
}

/// Adds the multiple of p that clears the lowest column, moves the others down, and puts `next` last.
#[inline(always)]
fn drop_lowest<V: Vector, const L: usize>(
    columns: &mut [Pair<V>; L],
    next: Pair<V>,
    field: &Constants<L>,
) {
    let multiplier = Pair::splat(0).add_low(columns[0], Pair::splat(field.negated_inverse));
    // The multiple rounds the column up, so its carry is known without it.
    columns[1] = columns[1].add(columns[0].add(Pair::splat(DIGIT_MASK)).shr(DIGIT_BITS));
    unrolled!(j < L => {
        let above = match field.modulus.get(j + 1) {
            Some(limb) => columns[j + 1].add_low(multiplier, Pair::splat(*limb)),
            None => next,
        };
        columns[j] = above.add_high(multiplier, Pair::splat(field.modulus[j]));
    });
}

#[inline(always)]
fn finish<V: Vector, const L: usize>(
    out: &mut [Limb; L],
    mut columns: [Pair<V>; L],
    c: Option<&[Limb; L]>,
    field: &Constants<L>,
) {
    let Some(c) = c else { return store_carried(out, columns) };
    unrolled!(j < L => { columns[j] = columns[j].sub(Pair::load(&c[j])) });
    store_reduced(out, columns, field);
}
