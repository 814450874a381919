//! Reducing words by their moduli, and elements by p.
//!
//! Between operations every word is below 2⁵¹ + 2²⁸, so that the multiplier sees all of it.

use super::{MODULUS_BITS, System};
use crate::vector::{DIGIT_BITS, DIGIT_MASK, Vector, Words};

/// A sum of products in each word of W vectors: (`low` − (2⁵² − 1)) + 2⁵²·`high`, both signed.
#[derive(Clone, Copy)]
pub(super) struct Products<V, const W: usize> {
    pub(super) low: [V; W],
    pub(super) high: [V; W],
}

impl<V: Vector, const W: usize> Products<V, W> {
    #[inline(always)]
    pub(super) fn zero() -> Self {
        Self { low: [V::splat(DIGIT_MASK); W], high: [V::splat(0); W] }
    }

    /// Adds a·b to one vector.
    #[inline(always)]
    pub(super) fn add(&mut self, index: usize, a: V, b: V) {
        self.low[index] = self.low[index].add_low(a, b);
        self.high[index] = self.high[index].add_high(a, b);
    }
}

/// The moduli of W vectors.
pub(super) struct Moduli<V, const W: usize> {
    moduli: [V; W],
    negated_inverses: [V; W],
    /// 2⁵¹ − modulus.
    gaps: [V; W],
}

impl<V: Vector, const W: usize> Moduli<V, W> {
    /// Those of an element's vectors from `first` on.
    #[inline(always)]
    pub(super) fn new(system: &System, first: usize) -> Self {
        let zeros = [V::splat(0); W];
        let mut all = Self { moduli: zeros, negated_inverses: zeros, gaps: zeros };
        for i in 0..W {
            all.moduli[i] = V::load(&system.moduli[first + i]);
            all.negated_inverses[i] = V::load(&system.negated_inverses[first + i]);
            all.gaps[i] = V::splat(1 << MODULUS_BITS).sub(all.moduli[i]);
        }
        all
    }

    /// One vector of the sum divided by 2⁵², by Montgomery's method. It is signed, and at most one
    /// modulus more than the plain quotient.
    ///
    /// The multiple of the modulus rounds the low half up to a multiple of 2⁵². The offset that
    /// `low` carries makes a shift do the same.
    #[inline(always)]
    pub(super) fn divide(&self, sum: &Products<V, W>, i: usize) -> V {
        let multiplier = self.negated_inverses[i].add_low(sum.low[i], self.negated_inverses[i]);
        sum.high[i].add(sum.low[i].sar(DIGIT_BITS)).add_high(multiplier, self.moduli[i])
    }

    /// Shortens unsigned words, by 2⁵¹ ≡ gap. The gaps are below 2¹⁵.
    #[inline(always)]
    pub(super) fn fold(&self, words: V, i: usize) -> V {
        let low = words.and(V::splat((1 << MODULUS_BITS) - 1));
        low.add_low(words.shr(MODULUS_BITS), self.gaps[i])
    }

    /// The same for signed words, at most 2⁶² in magnitude.
    #[inline(always)]
    pub(super) fn fold_signed(&self, words: V, i: usize) -> V {
        self.fold(words.add(self.moduli[i].shl(63 - MODULUS_BITS)), i)
    }

    /// Writes a sum that is not negative, divided by 2⁵².
    #[inline(always)]
    pub(super) fn reduce(&self, sum: Products<V, W>, out: &mut [Words]) {
        for (i, out) in out[..W].iter_mut().enumerate() {
            self.fold(self.divide(&sum, i), i).store(out);
        }
    }
}

/// Σ factor·row, for each of K lists of factors. Their chains of additions interleave, which hides
/// the multiplier's latency.
#[inline(always)]
fn matrix_product<V: Vector, const W: usize, const K: usize>(
    rows: &[[Words; W]],
    factors: [&[u64]; K],
) -> [Products<V, W>; K] {
    let mut sums = [Products::zero(); K];
    for (index, row) in rows.iter().take(factors[0].len()).enumerate() {
        for k in 0..K {
            for (i, words) in row.iter().enumerate() {
                sums[k].add(i, V::splat(factors[k][index]), V::load(words));
            }
        }
    }
    sums
}

/// Finishes the reductions of sums whose words are reduced: steps 2 and 3 in [`super::system`].
/// An element has W vectors in each base.
#[inline(always)]
pub(super) fn reduce_all<V: Vector, const W: usize>(system: &System, sums: &mut [[[Words; W]; 2]]) {
    for base in [1, 0] {
        let matrix = if base == 1 { system.to_second } else { system.to_first };
        let (last, rows) = matrix.as_chunks::<W>().0.split_last().expect("the matrix has rows");
        let change = BaseChange { moduli: Moduli::<V, W>::new(system, base * W), rows, last };
        let mut rest = &mut *sums;
        while !rest.is_empty() {
            rest = match (base, rest.len()) {
                (1, 1) => change.apply::<1, 1>(rest),
                (1, 2) => change.apply::<1, 2>(rest),
                (1, 3 | 5 | 6) => change.apply::<1, 3>(rest),
                (1, _) => change.apply::<1, 4>(rest),
                (_, 1) => change.apply::<0, 1>(rest),
                (_, 2) => change.apply::<0, 2>(rest),
                (_, 3 | 5 | 6) => change.apply::<0, 3>(rest),
                (_, _) => change.apply::<0, 4>(rest),
            };
        }
    }
}

/// One of the two matrices, and the moduli of the base that it leads to.
struct BaseChange<'a, V, const W: usize> {
    moduli: Moduli<V, W>,
    rows: &'a [[Words; W]],
    last: &'a [Words; W],
}

impl<V: Vector, const W: usize> BaseChange<'_, V, W> {
    /// Writes the base `TO` of the first K elements, and returns the other elements.
    #[inline(always)]
    fn apply<'a, const TO: usize, const K: usize>(
        &self,
        elements: &'a mut [[[Words; W]; 2]],
    ) -> &'a mut [[[Words; W]; 2]] {
        let (elements, rest) = elements.split_first_chunk_mut::<K>().expect("there are K");
        let mut factors: [&[u64]; K] = [&[]; K];
        for k in 0..K {
            factors[k] = bytemuck::must_cast_slice(&elements[k][1 - TO]);
        }
        let mut sums = matrix_product::<V, W, K>(self.rows, factors);
        for k in 0..K {
            let [.., second] = &elements[k];
            let mut beta = V::splat(1 << (MODULUS_BITS - 1 - 3));
            if TO == 0 {
                for words in second {
                    beta = beta.add(V::load(words));
                }
                beta = beta.total().shr(MODULUS_BITS);
            }
            for (i, last) in self.last.iter().enumerate() {
                sums[k].add(i, if TO == 0 { beta } else { V::load(&second[i]) }, V::load(last));
            }
            self.moduli.reduce(sums[k], &mut elements[k][TO]);
        }
        rest
    }
}
