//! Complex multiplication: the Frobenius map as an imaginary quadratic integer.
//!
//! A curve's number of points follows from how q splits as 4q = t² + D·y². For a small D this gives
//! the few possible orders at once, with no counting of points.

use num_bigint::BigInt;
use num_integer::Integer;

use crate::field::Field;
use crate::integer::{exact_quotient, exact_sqrt};

/// π = (trace + y√−D)/2, of norm q. The curve has q + 1 − trace points.
#[derive(Clone, Debug)]
pub(crate) struct Frobenius {
    pub(crate) q: BigInt,
    pub(crate) trace: BigInt,
    pub(crate) y: BigInt,
    /// D, where 1 stands for the discriminant −4.
    d: u32,
}

impl Frobenius {
    /// The one with this trace, if 4q − trace² is `d` times a square.
    pub(crate) fn new(q: &BigInt, trace: &BigInt, d: u32) -> Option<Self> {
        let y = exact_sqrt(&exact_quotient(&(q * 4u8 - trace * trace), d)?)?;
        Some(Self { q: q.clone(), trace: trace.clone(), y, d })
    }

    /// Solves 4p = t² + `d`·y² by Cornacchia's algorithm, for a discriminant −`d` with `d` < p.
    pub(crate) fn solve(fp: &Field, d: u32) -> Option<Self> {
        let (p, root) = (fp.p(), (-fp.int(d)).sqrt()?);
        let root = if root.value().is_odd() == d.is_odd() { root } else { -root };
        let (mut a, mut b, bound) = (p * 2u8, root.value().clone(), (p * 4u8).sqrt());
        while b > bound {
            (b, a) = (a % &b, b);
        }
        Self::new(p, &b, if d == 4 { 1 } else { d })
    }

    /// The Frobenius map of the same curve over the extension of this degree.
    pub(crate) fn power(&self, degree: usize) -> Self {
        (1..degree).fold(self.clone(), |Self { q, trace, y, d }, _| Self {
            q: q * &self.q,
            trace: (&trace * &self.trace - &y * &self.y * d) / 2,
            y: (trace * &self.y + y * &self.trace) / 2,
            d,
        })
    }

    /// The orders of the curve and its quadratic twist; then of the quartic twists, or of the
    /// sextic and cubic ones, if there are any.
    pub(crate) fn twist_orders(&self) -> Vec<BigInt> {
        let (t, y) = (&self.trace, &self.y);
        let mut traces = vec![t.clone(), -t];
        match self.d {
            1 => traces.extend([y.clone(), -y]),
            3 => {
                traces.extend([t - y * 3, t + y * 3, y * 3 - t, -t - y * 3].map(|t: BigInt| t / 2))
            }
            _ => {}
        }
        traces.into_iter().map(|trace| &self.q + 1 - trace).collect()
    }

    /// The index of Z\[π\] in the maximal order. The curves with extra automorphisms have isogenies
    /// to curves without them in just those prime degrees that divide it.
    pub(crate) fn conductor(&self) -> BigInt {
        if self.d == 1 { &self.y / 2 } else { self.y.clone() }
    }
}
