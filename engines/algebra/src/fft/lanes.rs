//! Transforms of field elements in the vector lanes.
//!
//! A block holds sixteen consecutive elements, so all but the last four levels are a transform of
//! blocks, with one twiddle in every lane. For those four, each square of sixteen blocks is
//! transposed, which gives each lane a transform of its own.

use bytemuck::TransparentWrapper;
use tove_field::{Field, LaneJob, Lanes, MAX_LANES};

use super::{Twiddles, Vector};
use crate::parallel;

const SQUARE: usize = MAX_LANES * MAX_LANES;
/// Below this size, entering and leaving the lanes costs more than they save.
const FEWEST: usize = 4 * SQUARE;
/// The squares that one task takes.
const TASK: usize = 32;

pub(super) struct Transform<'a, F> {
    pub(super) twiddles: &'a Twiddles<'a, F>,
    pub(super) items: &'a mut [F],
}

impl<F: Field> LaneJob<F> for Transform<'_, F> {
    type Output = ();
    const IS_LINEAR: bool = true;

    fn run<L: Lanes<F>>(self) {
        let Self { twiddles, items } = self;
        if const { L::WIDTH != MAX_LANES } || items.len() < FEWEST {
            return twiddles.transform(items, 0);
        }
        // Elements lie in columns during the last levels, and in rows during the others.
        let place = |is_column: bool, block: usize, lane: usize| match is_column {
            true => MAX_LANES * lane + block,
            false => MAX_LANES * block + lane,
        };

        let mut blocks = vec![Block(L::ZERO); items.len() / MAX_LANES];
        parallel::for_each_chunk(&mut blocks, TASK * MAX_LANES, |start, blocks| {
            for (first, square) in
                (start..).step_by(MAX_LANES).zip(blocks.as_chunks_mut::<MAX_LANES>().0)
            {
                let items = &items[first * MAX_LANES..];
                for (index, block) in square.iter_mut().enumerate() {
                    let item = |lane| &items[place(twiddles.is_inverse, index, lane)];
                    block.0.load(&core::array::from_fn(item), 0);
                }
                if twiddles.is_inverse {
                    last_levels(twiddles, square, first);
                    L::transpose(Block::peel_slice_mut(square));
                }
            }
        });
        twiddles.transform(&mut blocks, 0);
        parallel::for_each_chunk(items, TASK * SQUARE, |start, items| {
            for (first, items) in
                (start / MAX_LANES..).step_by(MAX_LANES).zip(items.chunks_mut(SQUARE))
            {
                let mut square =
                    *blocks[first..].first_chunk().expect("the size is a power of two");
                if !twiddles.is_inverse {
                    L::transpose(Block::peel_slice_mut(&mut square));
                    last_levels(twiddles, &mut square, first);
                }
                let mut elements = [F::ZERO; MAX_LANES];
                for (index, block) in square.iter().enumerate() {
                    block.0.store(&mut elements);
                    for (lane, element) in elements.iter().enumerate() {
                        items[place(!twiddles.is_inverse, index, lane)] = *element;
                    }
                }
            }
        });
    }
}

/// The levels within the blocks from `first` on, which have been transposed.
#[inline(never)]
fn last_levels<F: Field, L: Lanes<F>>(
    twiddles: &Twiddles<F>,
    square: &mut [Block<L>; MAX_LANES],
    first: usize,
) {
    let (levels, mut factor) = (MAX_LANES.ilog2(), L::ZERO);
    for step in 0..levels {
        let level = if twiddles.is_inverse { levels - 1 - step } else { step };
        for (part, blocks) in square.chunks_mut(MAX_LANES >> level).enumerate() {
            let each: [F; MAX_LANES] =
                core::array::from_fn(|lane| twiddles.of((first + lane) << level | part));
            factor.load(&each.each_ref(), 0);
            let (low, high) = blocks.split_at_mut(blocks.len() / 2);
            twiddles.butterflies(low, high, Some(&factor));
        }
    }
}

#[derive(Clone, Copy, TransparentWrapper)]
#[repr(transparent)]
struct Block<L>(L);

impl<F: Field, L: Lanes<F>> Vector<F> for Block<L> {
    const GRAIN: usize = 256;
    type Factor = L;

    fn factor(element: &F) -> L {
        let mut factor = L::ZERO;
        factor.load(&[element; MAX_LANES], 0);
        factor
    }

    #[inline(always)]
    fn butterfly(a: &mut Self, b: &mut Self) {
        L::butterfly(&mut a.0, &mut b.0);
    }

    #[inline(always)]
    fn scale(&mut self, factor: &L) {
        let block = self.0;
        self.0.set_product(factor, &block);
    }
}
