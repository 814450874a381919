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

/// How a circuit multiplies.
#[derive(Clone, Copy)]
pub(crate) enum Method {
    Windows,
    DoubleAndAdd,
}

/// A circuit, with a witness.
pub(crate) struct Instance<F> {
    pub(crate) system: R1cs<F>,
    pub(crate) witness: Vec<F>,
    /// The constraints of the multiplication itself: not those that the bits are bits, nor that the
    /// product is Q.
    pub(crate) core: usize,
}

impl<F: Field> Edwards<F> {
    /// Knowledge of a k with Q = k·P, for the public inputs P and Q. The scalar is little-endian,
    /// and its bits follow them in the witness.
    ///
    /// The verifier must know P to be in the group of prime order: outside it, Bandersnatch's
    /// denominators can be zero.
    pub fn multiplication_vartime(&self, point: [F; 2], scalar: &[u8; 32]) -> (R1cs<F>, Vec<F>) {
        let Instance { system, witness, .. } =
            self.instance_vartime(Method::Windows, point, scalar);
        (system, witness)
    }

    /// The same for a k of 256 bits, by the circuit of Masson, Sanso and Zhang, "Bandersnatch".
    #[doc(hidden)]
    pub fn double_and_add_vartime(&self, point: [F; 2], scalar: &[u8; 32]) -> (R1cs<F>, Vec<F>) {
        let Instance { system, witness, .. } =
            self.instance_vartime(Method::DoubleAndAdd, point, scalar);
        (system, witness)
    }

    #[inline(never)]
    pub(crate) fn instance_vartime(
        &self,
        method: Method,
        point: [F; 2],
        scalar: &[u8; 32],
    ) -> Instance<F> {
        let length = match method {
            Method::Windows => SCALAR_BITS,
            Method::DoubleAndAdd => 256,
        };
        let bit = |index: usize| scalar[index / 8] >> (index % 8) & 1 == 1;
        assert!(!(length..256).any(bit), "the scalar is too long");
        let mut builder = Builder::new(4);
        let p = [0, 1].map(|index| builder.public(index, point[index]));
        let bits: Vec<_> = (0..length).map(|index| builder.bit(bit(index))).collect();
        let before = builder.constraints();
        let product = match method {
            Method::Windows => self.windows(&mut builder, &p, &bits),
            Method::DoubleAndAdd => self.double_and_add(&mut builder, &p, &bits),
        };
        let core = builder.constraints() - before;
        for (index, coordinate) in product.iter().enumerate() {
            let public = builder.public(2 + index, builder.value(coordinate));
            builder.require(coordinate, &Combination::one(), &public);
        }
        let (system, witness) = builder.finish();
        Instance { system, witness, core }
    }

    /// The odd number k | 1 is 2²⁵² + Σ (2kᵢ₊₁ − 1)·2ⁱ. Two such digits make ±1 or ±3, so two bits cost
    /// two doublings, an addition and a choice of P or 3P: 20 constraints, where double-and-add
    /// takes 26.
    fn windows(&self, builder: &mut Builder<F>, p: &Point<F>, bits: &[Combination<F>]) -> Point<F> {
        let twice = self.double(builder, p);
        let thrice = self.add(builder, &twice, p);

        let mut sum = p.clone();
        for digit in bits[1..].rchunks(2) {
            let term = choose(builder, &digit[0], &digit[1], p, &thrice);
            sum = self.double(builder, &sum);
            sum = self.double(builder, &sum);
            sum = self.add(builder, &sum, &term);
        }
        // Take away P if k is even, and the neutral (0, 1) if not.
        let one = Combination::one();
        let minus_even = &bits[0] - &one;
        let x = builder.product(&minus_even, &p[0]);
        let y = &one + &builder.product(&minus_even, &(&one - &p[1]));
        self.add(builder, &sum, &[x, y])
    }

    /// Each bit costs an addition, a choice and a doubling: 13 constraints. The first addition is to
    /// a constant, and takes three fewer.
    fn double_and_add(
        &self,
        builder: &mut Builder<F>,
        p: &Point<F>,
        bits: &[Combination<F>],
    ) -> Point<F> {
        let one = Combination::one();
        let (mut sum, mut multiple) = ([&one * F::ZERO, one], p.clone());
        for bit in bits {
            let next = self.add(builder, &sum, &multiple);
            sum = [0, 1].map(|index| builder.select(bit, &next[index], &sum[index]));
            multiple = self.double(builder, &multiple);
        }
        sum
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
