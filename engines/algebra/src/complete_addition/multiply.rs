//! Multiplication by secret scalars, with signed windows.
//!
//! The scalar is cut into digits of a few bits each. From the highest down, the sum is doubled once
//! for each bit, and the digit's multiple of the point is added from a table. Negating a point is
//! cheap, so signed digits halve the table. Every scalar takes the same steps and reads the whole
//! table.

use tove_field::{PrimeField, lookup};

use super::{Accumulator, Element, GENERATOR_WINDOW};
use crate::scalar::{Digit, booth_digit, centred_representative};

const WINDOW: usize = 5;
/// 0, P, …, 16P.
const ROWS: usize = (1 << (WINDOW - 1)) + 1;

/// scalar·point. With an endomorphism, two halves of the scalar share the doublings.
#[inline(never)]
pub fn mul<P: Element>(point: &P, scalar: &P::Scalar) -> P {
    let Some(lattice) = P::GLV else { return mul_without_glv(point, scalar) };
    let halves = lattice.split(scalar);
    point.combine_with_image([&halves[0].0, &halves[1].0], lattice.bits)
}

/// scalar·point, leaving any endomorphism unused.
#[inline(never)]
pub fn mul_without_glv<P: Element>(point: &P, scalar: &P::Scalar) -> P {
    combine(point, &[&centred_representative(scalar)], P::Scalar::BITS - 1)
}

/// scalar·G, with one addition for each window and no doubling.
#[inline(never)]
pub fn mul_generator<P: Element>(scalar: &P::Scalar) -> P {
    let value = centred_representative(scalar);
    let mut sum = P::Accumulator::EMPTY;
    for (position, table) in P::tables().windows.iter().enumerate() {
        let digit = booth_digit(&*value, GENERATOR_WINDOW, position);
        sum.add_entry(&lookup(table, digit.index), digit.negative);
    }
    sum.total()
}

/// parts[0]·P + parts[1]·φ(P), for one or two signed parts below 2^`bits` in magnitude.
#[inline(never)]
pub(super) fn combine<P: Element>(point: &P, parts: &[&[u64; 4]], bits: usize) -> P {
    let mut tables = [[P::NEUTRAL.row(); ROWS]; 2];
    let mut multiples = [*point; ROWS];
    for index in 1..ROWS {
        if index % 2 == 0 {
            multiples[index] = multiples[index / 2].double();
        } else if index > 1 {
            multiples[index] = P::finish(&multiples[index - 1].add_row(&tables[0][1]));
        }
        let multiple = &multiples[index];
        tables[0][index] = multiple.row();
        if parts.len() == 2 {
            tables[1][index] = multiple.endomorphism().row();
        }
    }

    let add = |total: &P, part: usize, position: usize| {
        add_digit(total, &tables[part], booth_digit(parts[part], WINDOW, position))
    };
    let add_window = |total: &P, position: usize| match parts.len() {
        1 => add(total, 0, position),
        _ => add(&P::finish(&add(total, 1, position)), 0, position),
    };
    let (mut total, mut position) = (P::NEUTRAL, bits / WINDOW);
    loop {
        let sum = add_window(&total, position);
        if position == 0 {
            return P::finish(&sum);
        }
        (total, position) = (P::double_times(&sum, WINDOW), position - 1);
    }
}

#[inline(always)]
fn add_digit<P: Element>(total: &P, table: &[[P::Base; 4]], digit: Digit) -> P::Sum {
    let mut row = lookup(table, digit.index);
    P::negate_row_if(&mut row, digit.negative);
    total.add_row(&row)
}
