//! Square roots by Tonelli and Shanks, with the discrete logarithm taken by halves.

use crate::{Mask, TwoAdic};

/// The largest two-adicity that the tables on the stack have room for.
const MAX_TWO_ADICITY: usize = 192;

/// A square root of x if it has one. With p − 1 = 2^s·t, `power` is x^((t − 1)/2).
///
/// x^((t + 1)/2) is a root of x·b, where b = x^t lies in the group of order 2^s that w generates.
/// Finding the e with b·w^e = 1 gives the correction w^(e/2), in about s·log₂ s products.
#[inline(never)]
pub(crate) fn candidate<F: TwoAdic>(x: &F, power: F) -> F {
    const { assert!(F::TWO_ADICITY as usize <= MAX_TWO_ADICITY) };
    let (root, s) = (*x * power, F::TWO_ADICITY as usize);
    if s == 1 {
        return root;
    }
    let mut squarings = [F::ROOT_OF_UNITY; MAX_TWO_ADICITY];
    for i in 1..s {
        squarings[i] = squarings[i - 1].square();
    }
    // For a square e is even, and b lies in the group that w² generates.
    let mut bits = [Mask::FALSE; MAX_TWO_ADICITY];
    negated_logarithm(root * power, &squarings[1..s], &mut bits[..s - 1]);
    multiply_chosen(root, &squarings, &bits[..s - 1])
}

/// Finds the bits of the e with b·g^e = 1, given g, g², g⁴, …, −1.
fn negated_logarithm<F: TwoAdic>(b: F, squarings: &[F], bits: &mut [Mask]) {
    if let [bit] = bits {
        *bit = !b.equals(&F::ONE);
        return;
    }
    let (low, high) = bits.split_at_mut(bits.len() / 2);
    let low_part = (0..high.len()).fold(b, |power, _| power.square());
    negated_logarithm(low_part, &squarings[high.len()..], low);
    negated_logarithm(multiply_chosen(b, squarings, low), &squarings[low.len()..], high);
}

fn multiply_chosen<F: TwoAdic>(start: F, factors: &[F], chosen: &[Mask]) -> F {
    chosen
        .iter()
        .zip(factors)
        .fold(start, |product, (bit, factor)| bit.select(&(product * *factor), &product))
}
