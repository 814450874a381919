//! The two systems of coordinates that the double-odd groups were first published with. They are
//! here to be timed and counted beside the (e, u) coordinates that tove computes in.
//!
//! Both stand for an element by its point on y² = x(x² + ax + b) whose x is zero or not a square.
//! Costs are in products M and squares S, and leave out products by small constants.
//!
//! This module serves the other crates of tove, and may change in any release.

mod xu;
mod xw;

use bytemuck::Pod;
use tove_field::{Mask, PrimeField, lookup};

use super::{DoubleOddGroup, Point, quartic};
use crate::scalar::{booth_digit, centred_representative};
pub use xu::Xu;
pub use xw::Xw;

/// A group law in one system of coordinates. Each operation is right for all elements.
pub trait Coordinates: 'static {
    /// The curve.
    type Group: DoubleOddGroup;
    /// An element.
    type Element: Pod + Send + Sync;
    /// The neutral element.
    const NEUTRAL: Self::Element;

    /// The element in these coordinates.
    fn from_point(point: &Point<Self::Group>) -> Self::Element;

    /// The element in (e, u) coordinates.
    fn to_point(p: &Self::Element) -> Point<Self::Group>;

    /// −p if `condition` holds, else p.
    fn negate_if(p: &Self::Element, condition: Mask) -> Self::Element;

    /// p + q.
    fn add(p: &Self::Element, q: &Self::Element) -> Self::Element;

    /// 2^`count`·p, for `count` ≥ 1.
    fn double_times(p: &Self::Element, count: usize) -> Self::Element;
}

/// scalar·p, with the windows of `mul_without_glv`, so that only the formulas differ from it.
#[inline(never)]
pub fn mul<M: Coordinates>(
    p: &M::Element,
    scalar: &<M::Group as DoubleOddGroup>::Scalar,
) -> M::Element {
    const WINDOW: usize = 5;
    let mut table = [M::NEUTRAL; (1 << (WINDOW - 1)) + 1];
    table[1] = *p;
    for index in 2..table.len() {
        table[index] = match index % 2 {
            0 => M::double_times(&table[index / 2], 1),
            _ => M::add(&table[index - 1], p),
        };
    }
    let value = centred_representative(scalar);
    let multiple = |position| {
        let digit = booth_digit(&*value, WINDOW, position);
        M::negate_if(&lookup(&table, digit.index), digit.negative)
    };
    let top = (<M::Group as DoubleOddGroup>::Scalar::BITS - 1) / WINDOW;
    (0..top).rev().fold(multiple(top), |total, position| {
        M::add(&M::double_times(&total, WINDOW), &multiple(position))
    })
}

/// a and 2b, which are integers on both curves.
#[inline(always)]
const fn cubic<C: DoubleOddGroup>() -> (i64, i64) {
    let (quartic_a, quartic_b) = quartic::<C>();
    let a = -quartic_a / 2;
    (a, (a * a - quartic_b) / 2)
}

/// x·k/2, for a small constant k.
#[inline(always)]
fn times_half<F: PrimeField>(x: F, k: i64) -> F {
    if k % 2 == 0 { x.times(k / 2) } else { x.times(k).halve() }
}
