//! aP + bψ(P) in constant time, from one table of the sums with a and b in ±1, ±3.
//!
//! The endomorphism ψ costs as much as an addition. A second table for ψ(P) would apply it to every
//! entry, while the joint table applies it only to P and 3P. Each step is two doublings and one
//! addition, 23 products for four bits.

use tove_field::{Field, lookup};

use super::point::Fractions;
use super::{EdwardsGroup, Point};
use crate::complete_addition::Element;
use crate::scalar::{Digit, odd_digit};

/// (Y, X − Y, −aX − Y, dT, Z), which leaves few additions to [`add`].
type Entry<F> = [F; 5];

/// Both parts are below 2^`bits` in magnitude.
///
/// Odd digits can only write odd numbers. So an even part is taken as one larger, and the excess is
/// subtracted at the end. For a negative digit the running sum is negated instead of the table
/// entry, which is cheaper.
#[inline(never)]
pub(super) fn combine<C: EdwardsGroup>(
    point: &Point<C>,
    [a, b]: [&[u64; 4]; 2],
    bits: usize,
) -> Point<C> {
    let first = entry(point);
    let triple = finish::<C>(&add(&point.double(), &first));
    let images = [point.endomorphism(), triple.endomorphism()];
    let mut table = [first; 8];
    for (column, image) in images.iter().enumerate() {
        let dt = image.t * C::D;
        for (row, multiple) in [point, &triple].into_iter().enumerate() {
            for (sign, sum) in sum_and_difference(multiple, image, dt).iter().enumerate() {
                table[4 * sign + 2 * row + column] = entry(&finish::<C>(sum));
            }
        }
    }

    let count = bits.div_ceil(2);
    let Digit { index, negative: mut is_negated } = joint_digit(a, b, count - 1, count);
    let [y, x_minus_y, _, _, z] = lookup(&table, index);
    let mut sum = Fractions { e: x_minus_y + y, f: z, g: z, h: y };
    for position in (0..count - 1).rev() {
        let Digit { index, negative } = joint_digit(a, b, position, count);
        (sum.e, is_negated) = (sum.e.negate_if(is_negated ^ negative), negative);
        sum = add(&Point::<C>::double_times(&sum, 2), &lookup(&table, index));
    }

    let excesses = [entry(&Point::<C>::NEUTRAL), first, entry(&images[0]), table[0]];
    let excess = lookup(&excesses, (!a[0] & 1 | (!b[0] & 1) << 1) as usize);
    sum.e = sum.e.negate_if(!is_negated);
    -finish::<C>(&add(&finish::<C>(&sum), &excess))
}

/// The index is made of whether the signs differ, and which of a and b are ±3.
#[inline(always)]
fn joint_digit(a: &[u64; 4], b: &[u64; 4], position: usize, count: usize) -> Digit {
    let (a, b) = (odd_digit(a, 2, position, count), odd_digit(b, 2, position, count));
    let signs_differ = (a.negative ^ b.negative).word() as usize;
    Digit { index: signs_differ & 4 | a.index << 1 | b.index, negative: a.negative }
}

#[inline(never)]
fn entry<C: EdwardsGroup>(&Point { x, y, t, z }: &Point<C>) -> Entry<C::Base> {
    [y, x - y, x.times(C::MINUS_A) - y, t * C::D, z]
}

#[inline(never)]
fn finish<C: EdwardsGroup>(sum: &Fractions<C::Base>) -> Point<C> {
    Point::finish(sum)
}

/// [`Element::add_row`], with E and H sharing the product (X₁ + Y₁)Y₂. Costs 5M.
#[inline(always)]
fn add<C: EdwardsGroup>(
    &Point { x, y, t, z }: &Point<C>,
    entry: &Entry<C::Base>,
) -> Fractions<C::Base> {
    let (both, tt, zz) = (x + y, t * entry[3], z * entry[4]);
    let (f, g, shared) = (zz - tt, zz + tt, both * entry[0]);
    Fractions { e: shared + y * entry[1], f, g, h: shared + x * entry[2] }
}

/// P + Q and P − Q, given dT of Q. They have the same six products, but for signs.
#[inline(never)]
fn sum_and_difference<C: EdwardsGroup>(
    p: &Point<C>,
    q: &Point<C>,
    dt: C::Base,
) -> [Fractions<C::Base>; 2] {
    let (xx, tt, zz) = ((p.x * q.x).times(C::MINUS_A), p.t * dt, p.z * q.z);
    let (f, g) = (zz - tt, zz + tt);
    let (yy, xy, yx) = (p.y * q.y, p.x * q.y, p.y * q.x);
    [Fractions { e: xy + yx, f, g, h: yy + xx }, Fractions { e: xy - yx, f: g, g: f, h: yy - xx }]
}
