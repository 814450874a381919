//! Variable-base multiplication on a twisted Edwards curve over the circuit's field.

use tove_field::Field;

use crate::r1cs::{Builder, Combination, R1cs};

/// The length of the scalar, enough for Bandersnatch and for Jubjub.
pub const SCALAR_BITS: usize = 253;

/// The curve ax² + y² = 1 + dx²y².
#[derive(Clone, Copy)]
#[allow(missing_docs)]
pub struct Edwards<F> {
    pub a: F,
    pub d: F,
}

type Point<F> = [Combination<F>; 2];

impl<F: Field> Edwards<F> {
    /// Knowledge of a k with Q = k·P, for the public inputs P and Q. The scalar is little-endian,
    /// and its bits follow them in the witness.
    ///
    /// The verifier must know P to be in the group of prime order: outside it, Bandersnatch's
    /// denominators can be zero.
    ///
    /// The odd number k | 1 is 2²⁵² + Σ (2kᵢ₊₁ − 1)·2ⁱ. Two such digits make ±1 or ±3, so two bits cost
    /// two doublings, an addition and a choice of P or 3P: 22 constraints with the bits' own, where
    /// double-and-add takes 26.
    #[inline(never)]
    pub fn multiplication_vartime(&self, point: [F; 2], scalar: &[u8; 32]) -> (R1cs<F>, Vec<F>) {
        let bit = |index: usize| scalar[index / 8] >> (index % 8) & 1 == 1;
        assert!(!(SCALAR_BITS..256).any(bit), "the scalar is too long");
        let mut system = Builder::new(4);
        let builder = &mut system;
        let p = [0, 1].map(|index| builder.public(index, point[index]));
        let bits: Vec<_> = (0..SCALAR_BITS).map(|index| builder.bit(bit(index))).collect();
        let twice = self.double(builder, &p);
        let thrice = self.add(builder, &twice, &p);

        let mut sum = p.clone();
        for digit in bits[1..].rchunks(2) {
            let term = choose(builder, &digit[0], &digit[1], &p, &thrice);
            sum = self.double(builder, &sum);
            sum = self.double(builder, &sum);
            sum = self.add(builder, &sum, &term);
        }
        // Take away P if k is even, and the neutral (0, 1) if not.
        let one = Combination::one();
        let minus_even = &bits[0] - &one;
        let x = builder.product(&minus_even, &p[0]);
        let y = &one + &builder.product(&minus_even, &(&one - &p[1]));
        for (index, coordinate) in self.add(builder, &sum, &[x, y]).iter().enumerate() {
            let public = builder.public(2 + index, builder.value(coordinate));
            builder.require(coordinate, &one, &public);
        }
        system.finish()
    }

    /// Five constraints. The curve's equation turns the denominators 1 ± dx²y² into sums.
    fn double(&self, builder: &mut Builder<F>, [x, y]: &Point<F>) -> Point<F> {
        let (xy, yy) = (builder.product(x, y), builder.product(y, y));
        let axx = &builder.product(x, x) * self.a;
        let (norm, one) = (&axx + &yy, Combination::one());
        [
            builder.quotient(&(&xy * F::ONE.double()), &norm),
            builder.quotient(&(&yy - &axx), &(&(&one * F::ONE.double()) - &norm)),
        ]
    }

    /// Six constraints, with y₁y₂ − ax₁x₂ from one product and the two cross terms.
    fn add(&self, builder: &mut Builder<F>, [x1, y1]: &Point<F>, [x2, y2]: &Point<F>) -> Point<F> {
        let (x1y2, y1x2) = (builder.product(x1, y2), builder.product(y1, x2));
        let mixed = builder.product(&(y1 - &(x1 * self.a)), &(x2 + y2));
        let (all, one) = (&builder.product(&x1y2, &y1x2) * self.d, Combination::one());
        [
            builder.quotient(&(&x1y2 + &y1x2), &(&one + &all)),
            builder.quotient(&(&(&mixed + &(&x1y2 * self.a)) - &y1x2), &(&one - &all)),
        ]
    }
}

/// (4·high + 2·low − 3)·P in four constraints. Of `single` and `triple`, one is ±1 and one is 0.
fn choose<F: Field>(
    builder: &mut Builder<F>,
    low: &Combination<F>,
    high: &Combination<F>,
    [x1, y1]: &Point<F>,
    [x3, y3]: &Point<F>,
) -> Point<F> {
    let (single, triple) = (high - low, &(high + low) - &Combination::one());
    let x = &builder.product(&single, x1) + &builder.product(&triple, x3);
    let signed_step = builder.product(&single, &(y1 - y3));
    [x, y3 + &builder.product(&single, &signed_step)]
}
