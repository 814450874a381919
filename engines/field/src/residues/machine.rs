//! Running formulas. Branches and addresses depend on the formula alone, never on the elements.

use alloc::vec::Vec;

use zeroize::Zeroize;

use super::reduction::{Moduli, Products, reduce_all};
use super::{Formula, Stage, Words};
use crate::Mask;
use crate::vector::{Vector, kernel};

/// Room for formulas to work in.
#[derive(Default)]
pub struct Machine {
    row: Vec<Words>,
}

impl Machine {
    /// Replaces the state by the formula's result.
    #[inline]
    pub fn apply(&mut self, formula: &Formula, state: &mut [Words], operand: &[Words]) {
        self.repeat(formula, state, operand, 1);
    }

    /// Applies the formula several times.
    #[inline(never)]
    pub fn repeat(
        &mut self,
        formula: &Formula,
        state: &mut [Words],
        operand: &[Words],
        times: usize,
    ) {
        assert_eq!(state.len(), formula.result_vectors());
        assert_eq!(operand.len(), formula.operand);
        if self.row.len() < formula.length {
            // Growing in place would leave a copy of the old row behind.
            self.zeroize();
            self.row = alloc::vec![Words::ZERO; formula.length.next_multiple_of(64)];
        }
        match formula.system.vectors() {
            2 => run::<1, 2>(formula, &mut self.row, state, operand, times),
            _ => run::<2, 4>(formula, &mut self.row, state, operand, times),
        }
    }
}

impl Zeroize for Machine {
    fn zeroize(&mut self) {
        self.row[..].zeroize();
    }
}

kernel! {
    /// An element has W vectors in each base, and R in all.
    fn run<V, const W: usize, const R: usize>(
        formula: &Formula,
        row: &mut [Words],
        state: &mut [Words],
        operand: &[Words],
        times: usize,
    ) {
        assert!(R == formula.system.vectors() && row.len() >= formula.length);
        copy::<V, R>(operand, &mut row[formula.state..]);
        copy::<V, R>(formula.constants, &mut row[formula.state + formula.operand..]);
        for _ in 0..times {
            copy::<V, R>(&state[..formula.state], row);
            for stage in formula.stages {
                // SAFETY: `Formula::new` found the length that holds all its places.
                unsafe { add_up::<V, R>(&Moduli::new(formula.system, 0), stage, row) };
                let sums = &mut row[usize::from(stage.to) / 8..][..R * stage.sums.len()];
                reduce_all::<V, W>(formula.system, sums.as_chunks_mut().0.as_chunks_mut().0);
            }
            for (place, out) in formula.results.iter().zip(state.as_chunks_mut::<R>().0) {
                // SAFETY: as above.
                copy::<V, R>(unsafe { element::<R>(row, *place) }, out);
            }
        }
    }
}

/// Copies whole elements, without a call of `memcpy`.
#[inline(always)]
fn copy<V: Vector, const R: usize>(from: &[Words], to: &mut [Words]) {
    for (from, to) in from.as_chunks::<R>().0.iter().zip(to.as_chunks_mut::<R>().0) {
        for i in 0..R {
            V::load(&from[i]).store(&mut to[i]);
        }
    }
}

/// # Safety
/// The place must be a multiple of 8, and the row must hold R vectors from there.
#[inline(always)]
unsafe fn element<const R: usize>(row: &[Words], place: u16) -> &[Words; R] {
    // SAFETY: the caller's promise.
    unsafe { &*row.as_ptr().cast::<u64>().add(place.into()).cast() }
}

/// Makes a stage's combinations, and writes its sums with each word reduced.
///
/// # Safety
/// Every place in the stage must be one that [`element`] takes.
#[inline(always)]
unsafe fn add_up<V: Vector, const R: usize>(
    moduli: &Moduli<V, R>,
    stage: &Stage,
    row: &mut [Words],
) {
    for combination in stage.combinations {
        let (j, k) = (V::splat(combination.j as u64), V::splat(combination.k as u64));
        // SAFETY: the caller's promise.
        let (x, y) =
            unsafe { (element::<R>(row, combination.x), element::<R>(row, combination.y)) };
        let mut result = [j; R];
        for i in 0..R {
            result[i] = moduli.fold_signed(V::load(&x[i]).mul(j).add(V::load(&y[i]).mul(k)), i);
        }
        let out = &mut row[usize::from(combination.to) / 8..][..R];
        for i in 0..R {
            result[i].store(&mut out[i]);
        }
    }
    let mut products = stage.products;
    for (index, sum) in stage.sums.iter().enumerate() {
        let mut total = Products::<V, R>::zero();
        // SAFETY: the caller's promise.
        unsafe { add_products(&mut total, &mut products, sum.added, row) };
        if sum.subtracted > 0 {
            let mut subtracted = Products { low: [V::splat(0); R], high: [V::splat(0); R] };
            // SAFETY: as above.
            unsafe { add_products(&mut subtracted, &mut products, sum.subtracted, row) };
            for i in 0..R {
                total.low[i] = total.low[i].sub(subtracted.low[i]);
                total.high[i] = total.high[i].sub(subtracted.high[i]);
            }
        }
        let out = &mut row[usize::from(stage.to) / 8 + R * index..][..R];
        for (i, out) in out.iter_mut().enumerate() {
            let words = moduli.divide(&total, i);
            let words =
                if sum.factor == 1 { words } else { words.mul(V::splat(sum.factor.into())) };
            moduli.fold_signed(words, i).store(out);
        }
    }
}

/// Takes this many products from the list, and adds them to the total.
///
/// # Safety
/// Their places must be ones that [`element`] takes.
#[inline(always)]
unsafe fn add_products<V: Vector, const R: usize>(
    total: &mut Products<V, R>,
    products: &mut &[[u16; 2]],
    count: u8,
    row: &[Words],
) {
    for [a, b] in products.split_off(..count.into()).expect("each sum has its products") {
        // SAFETY: the caller's promise.
        let (a, b) = unsafe { (element::<R>(row, *a), element::<R>(row, *b)) };
        for i in 0..R {
            total.add(i, V::load(&a[i]), V::load(&b[i]));
        }
    }
}

/// Fills `found` with the entry at a secret index, reading every entry. Each has an even number of
/// vectors. Past the last entry, the result is all zeros.
#[inline(never)]
pub fn lookup(table: &[Vec<Words>], index: usize, found: &mut [Words]) {
    assert!(found.len().is_multiple_of(2));
    match found.len() % 6 {
        0 => scan::<6>(table, index, found),
        _ => scan::<2>(table, index, found),
    }
}

kernel! {
    /// Takes K vectors of each entry at a time.
    fn scan<V, const K: usize>(table: &[Vec<Words>], index: usize, found: &mut [Words]) {
        for (piece, out) in found.as_chunks_mut::<K>().0.iter_mut().enumerate() {
            let mut sums = [V::splat(0); K];
            for (position, entry) in table.iter().enumerate() {
                let hit = V::splat(Mask::if_zero((position ^ index) as u64).word());
                for (sum, words) in sums.iter_mut().zip(&entry.as_chunks::<K>().0[piece]) {
                    *sum = sum.or(V::load(words).and(hit));
                }
            }
            for (sum, out) in sums.into_iter().zip(out) {
                sum.store(out);
            }
        }
    }
}
