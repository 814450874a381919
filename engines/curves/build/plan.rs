//! The cheapest way to apply a combination of endomorphisms to a point.
//!
//! Its coefficients can be used as they are, or written in base x for the curve's seed x. A seed
//! has few digits that are not zero, so multiplying by it takes few additions.

use num_bigint::BigInt;
use num_traits::{Signed, Zero};
use tove_derive::integer::rounded_quotient;

use crate::endomorphisms::Vector;

/// A way to apply a combination: as a polynomial in the seed, or as one term.
pub(crate) struct Plan {
    /// The coefficients of each power of the seed, highest first, without trailing zeros.
    pub(crate) terms: Vec<Vector>,
    /// The width of their non-adjacent forms.
    pub(crate) width: u64,
    /// Roughly, the number of field products.
    pub(crate) cost: u64,
}

impl Plan {
    /// The cheapest way.
    pub(crate) fn new(vector: &Vector, seed: &BigInt) -> Self {
        let (mut terms, mut rest) = (Vec::new(), vector.clone());
        while rest.iter().any(|coefficient| !coefficient.is_zero()) {
            let above: Vector = rest.iter().map(|c| rounded_quotient(c, seed)).collect();
            terms.insert(0, rest.iter().zip(&above).map(|(c, above)| c - above * seed).collect());
            rest = above;
        }
        let plan = |terms: &[Vector], width| {
            let trim = |term: &Vector| {
                term[..term.iter().rposition(|c| !c.is_zero()).map_or(0, |i| i + 1)].to_vec()
            };
            let terms: Vec<Vector> = terms.iter().map(trim).collect();
            let shifts = terms.len().saturating_sub(1) as u64;
            let cost = shifts * (Self::cost(std::slice::from_ref(seed), 2) + 16)
                + terms.iter().map(|term| Self::cost(term, width)).sum::<u64>();
            Self { terms, width, cost }
        };
        let whole = (2..=5).map(|width| plan(std::slice::from_ref(vector), width));
        whole.chain([plan(&terms, 2)]).min_by_key(|plan| plan.cost).expect("there are five")
    }

    fn cost(coefficients: &[BigInt], width: u64) -> u64 {
        let additions = |c: &BigInt| {
            let weight = ((c.abs() * 3u8) ^ c.abs()).magnitude().count_ones();
            weight.min(c.bits().div_ceil(width + 1))
        };
        let table = ((11 + 2 * coefficients.len() as u64) << (width - 2)) - 11;
        let doublings = coefficients.iter().map(BigInt::bits).max().unwrap_or(0);
        // The first term needs neither.
        let additions: u64 = coefficients.iter().map(additions).sum();
        (table + 7 * doublings + 11 * additions).saturating_sub(7 + 11)
    }
}
