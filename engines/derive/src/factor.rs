//! Factoring with bounded effort.

use std::collections::BTreeMap;

use num_bigint::BigInt;
use num_integer::Integer;
use num_traits::{One, Zero};

use crate::integer::{exact_sqrt, is_prime, primes_below};

/// A positive integer, as far as it could be factored.
#[derive(Clone, Debug, Default)]
pub struct Factors {
    /// Each prime found, with its exponent.
    pub primes: BTreeMap<BigInt, u32>,
    /// The product of the composite parts that resisted.
    pub unfactored: Option<BigInt>,
}

impl Factors {
    /// Trial division, then up to `steps` steps of Pollard's rho on each part. That finds most
    /// primes below `steps`².
    pub(crate) fn of(n: &BigInt, steps: u64) -> Self {
        let mut factors = Self::default();
        let mut rest = n.clone();
        for prime in primes_below(1 << 12) {
            while (&rest % prime).is_zero() {
                rest /= prime;
                *factors.primes.entry(prime.into()).or_default() += 1;
            }
        }
        let mut parts = vec![rest];
        while let Some(part) = parts.pop() {
            if is_prime(&part) {
                *factors.primes.entry(part).or_default() += 1;
            } else if part.is_one() {
                continue;
            } else if let Some(divisor) = exact_sqrt(&part).or_else(|| rho(&part, steps)) {
                parts.extend([part / &divisor, divisor]);
            } else {
                factors.unfactored = Some(factors.unfactored.map_or(part.clone(), |n| n * part));
            }
        }
        factors
    }

    /// The largest prime factor, if the factoring is complete.
    pub fn largest_prime(&self) -> Option<&BigInt> {
        self.primes.keys().next_back().filter(|_| self.unfactored.is_none())
    }
}

/// A proper divisor of `n`, by Brent's variant. A walk that meets every factor at once gives way to
/// another, which takes its gcds more often.
fn rho(n: &BigInt, steps: u64) -> Option<BigInt> {
    for (increment, batch) in [(1u8, 128), (2, 8), (3, 1), (4, 1)] {
        let (mut anchor, mut x, mut product) = (BigInt::ZERO, BigInt::from(2), BigInt::one());
        let divisor = (1..=steps).find_map(|step| {
            x = (&x * &x + increment) % n;
            product = &product * (&x - &anchor) % n;
            if step.is_power_of_two() {
                anchor = x.clone();
            }
            step.is_multiple_of(batch).then(|| product.gcd(n)).filter(|gcd| !gcd.is_one())
        })?;
        if divisor != *n {
            return Some(divisor);
        }
    }
    None
}
