//! The scalars for the quotient's points.
//!
//! The constraints' sides are interpolated on the n-th roots of unity as a, b and c, and a proof needs
//! (ab − c)(τ). That polynomial has a degree below 2n, and is zero on the even powers of a 2n-th root
//! ζ. So its values on the odd powers determine it, and the key has a point for each of those: the
//! Lagrange polynomial at τ, over δ. Nothing needs dividing by Xⁿ − 1.

use tove_algebra::fft::{Domain, scale_by_powers};
use tove_field::{Field, TwoAdic};

use crate::polynomial::{power, root};

/// Where the constraints lie: row i is at ζ²ⁱ.
#[derive(Clone, Copy)]
pub(super) struct Rows {
    /// The number of rows, n.
    pub(super) size: usize,
    /// ζ is this odd power of our own root of order 2n.
    pub(super) turn: usize,
}

impl Rows {
    /// The rows for a ζ of order 2·`size`. Each bit of the logarithm is found in turn, as Pohlig and
    /// Hellman do.
    pub(super) fn at<F: TwoAdic>(size: usize, zeta: F) -> Self {
        let (ours, mut turn) = (root::<F>(2 * size), 1);
        for bit in 1..=size.ilog2() {
            if power(power(ours, turn), size >> bit) != power(zeta, size >> bit) {
                turn |= 1 << bit;
            }
        }
        Self { size, turn }
    }

    /// Where a transform in bit-reversed order has ζ^`exponent`, among the even powers or the odd.
    fn place(self, exponent: usize) -> usize {
        let index = (exponent.wrapping_mul(self.turn) & (2 * self.size - 1)) / 2;
        index.reverse_bits().unbounded_shr(usize::BITS - self.size.ilog2())
    }

    /// ab − c at ζ, ζ³, ζ⁵, …, given a and b in the first rows. c is taken to be their product there.
    #[inline(never)]
    pub(super) fn quotient<F: TwoAdic>(self, sides: [Vec<F>; 2]) -> Vec<F> {
        let [mut a, mut b] = sides.map(|side| self.arranged(side));
        let mut c: Vec<F> = a.iter().zip(&b).map(|(&a, &b)| a * b).collect();
        let (domain, shift) = (Domain::<F>::new(self.size), root::<F>(2 * self.size));
        for side in [&mut a, &mut b, &mut c] {
            domain.inverse_from_bit_reversed(side);
            scale_by_powers(side, &shift);
            domain.forward_to_bit_reversed(side);
        }
        c.iter_mut().zip(a.iter().zip(b)).for_each(|(c, (&a, b))| *c = a * b - *c);
        a.iter_mut().enumerate().for_each(|(row, value)| *value = c[self.place(2 * row + 1)]);
        a
    }

    #[inline(never)]
    fn arranged<F: Field>(self, side: Vec<F>) -> Vec<F> {
        let mut values = vec![F::ZERO; self.size];
        side.into_iter().enumerate().for_each(|(row, value)| values[self.place(2 * row)] = value);
        values
    }
}
