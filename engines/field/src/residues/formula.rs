//! A formula as data: stages of sums of products, over numbered places.

use super::{System, Words};

/// Writes j·x + k·y to `to`, with no reduction modulo p. `j` and `k` are small factors, and `to`, `x`
/// and `y` are places (see [`Formula`]).
#[derive(Clone, Copy, Debug)]
#[allow(missing_docs)]
pub struct Combination {
    pub to: u16,
    pub j: i16,
    pub x: u16,
    pub k: i16,
    pub y: u16,
}

/// A small factor times a sum of products, of which some are subtracted.
#[derive(Clone, Copy, Debug)]
pub struct Sum {
    /// How many products are added.
    pub added: u8,
    /// How many are subtracted.
    pub subtracted: u8,
    /// The factor.
    pub factor: u16,
}

/// Combinations in turn, and then sums that do not depend on each other, so that their reductions
/// can overlap.
#[derive(Debug)]
pub struct Stage {
    /// The combinations.
    pub combinations: &'static [Combination],
    /// The sums.
    pub sums: &'static [Sum],
    /// The places of the two factors of each product, sum after sum, the added ones first.
    pub products: &'static [[u16; 2]],
    /// The place of the first sum's result. The others follow it.
    pub to: u16,
}

/// What turns a state and an operand into a new state.
///
/// It works in a row of elements that starts with the state, the operand and the constants. A place
/// is where an element starts in that row, counted in 64-bit words.
#[derive(Debug)]
pub struct Formula {
    pub(super) system: &'static System,
    pub(super) constants: &'static [Words],
    pub(super) stages: &'static [Stage],
    pub(super) results: &'static [u16],
    /// How many vectors of the state are read. The rest of it is only written.
    pub(super) state: usize,
    /// How many vectors the operand has.
    pub(super) operand: usize,
    /// How many vectors the row needs for every place to lie within it.
    pub(super) length: usize,
}

impl Formula {
    /// A formula that reads this many elements of its state and of its operand, and whose new state
    /// is at the places `results`.
    ///
    /// # Panics
    /// If a place is not that of an element, or the words of a sum could overflow.
    pub const fn new(
        system: &'static System,
        [state, operand]: [usize; 2],
        constants: &'static [Words],
        stages: &'static [Stage],
        results: &'static [u16],
    ) -> Self {
        let vectors = system.vectors();
        assert!(vectors == 2 || vectors == 4);
        let (state, operand) = (state * vectors, operand * vectors);
        let length = state + operand + constants.len();
        let mut formula = Self { system, constants, stages, results, state, operand, length };
        formula.make_room(results, 1);
        let mut rest = stages;
        while let [stage, later @ ..] = rest {
            formula.make_room(stage.products.as_flattened(), 1);
            formula.make_room(&[stage.to], stage.sums.len());
            let (mut combinations, mut sums) = (stage.combinations, stage.sums);
            while let [Combination { to, j, x, k, y }, later @ ..] = combinations {
                // With words below 2⁵¹ + 2²⁸, this keeps the result within 2⁶².
                assert!((j.unsigned_abs() as u32 + k.unsigned_abs() as u32) < 1 << 11);
                formula.make_room(&[*to, *x, *y], 1);
                combinations = later;
            }
            while let [Sum { added, subtracted, factor }, later @ ..] = sums {
                // Divided by 2⁵², each product is about 2⁵⁰, and the reduction adds 2⁵¹ at most.
                assert!((*added as u32 + *subtracted as u32 + 3) * (*factor as u32) < 1 << 12);
                sums = later;
            }
            rest = later;
        }
        formula
    }

    /// How many vectors the state has.
    pub const fn result_vectors(&self) -> usize {
        self.results.len() * self.system.vectors()
    }

    /// How many vectors the operand has.
    pub const fn operand_vectors(&self) -> usize {
        self.operand
    }

    /// Lengthens the row until it holds `count` elements from each of the places.
    const fn make_room(&mut self, mut places: &[u16], count: usize) {
        let vectors = self.system.vectors();
        while let [place, later @ ..] = places {
            assert!((*place as usize).is_multiple_of(8 * vectors));
            let end = *place as usize / 8 + count * vectors;
            self.length = if end > self.length { end } else { self.length };
            places = later;
        }
    }
}
