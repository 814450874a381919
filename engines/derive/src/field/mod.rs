//! Prime fields and towers of quadratic and cubic extensions.
//!
//! A tower is a field built in steps, each of which adjoins a square or cube root to the field
//! before. Those fields are its *floors*. Here the modulus is a run-time value, so one type serves
//! every field.

mod element;
mod operators;

use std::fmt;
use std::sync::{Arc, OnceLock};

use num_bigint::BigInt;
use num_integer::Integer;
use num_traits::Signed;

use crate::integer::{exact_quotient, hex};
pub use element::Element;

/// A finite field of odd characteristic. Clones share their data.
#[derive(Clone)]
pub struct Field(Arc<Description>);

struct Description {
    p: BigInt,
    degree: usize,
    floor: Option<Floor>,
    non_square: OnceLock<Vec<BigInt>>,
}

/// The top of a tower: `below`[g]/(g^`degree` − `nonresidue`).
struct Floor {
    below: Field,
    degree: usize,
    /// Centred, which keeps products by it short.
    nonresidue: Vec<BigInt>,
    /// g^p.
    frobenius: OnceLock<Vec<BigInt>>,
}

impl Field {
    /// The integers modulo the prime `p`.
    pub fn prime(p: &BigInt) -> Self {
        Self::new(p, 1, None)
    }

    fn new(p: &BigInt, degree: usize, floor: Option<Floor>) -> Self {
        Self(Arc::new(Description { p: p.clone(), degree, floor, non_square: OnceLock::new() }))
    }

    /// Adjoins a square or cube root of `nonresidue`, which must have none in this field.
    pub(crate) fn extend(&self, degree: usize, nonresidue: &Element) -> Self {
        assert!(matches!(degree, 2 | 3), "a floor is quadratic or cubic");
        let nonresidue = self.embed(nonresidue).centred();
        let floor = Floor { below: self.clone(), degree, nonresidue, frobenius: OnceLock::new() };
        Self::new(self.p(), self.degree() * degree, Some(floor))
    }

    /// The characteristic.
    pub fn p(&self) -> &BigInt {
        &self.0.p
    }

    /// The degree over the prime field.
    pub fn degree(&self) -> usize {
        self.0.degree
    }

    /// The number of elements.
    pub fn order(&self) -> BigInt {
        self.p().pow(self.degree() as u32)
    }

    /// The floor below, unless this is a prime field.
    pub fn below(&self) -> Option<&Field> {
        self.0.floor.as_ref().map(|floor| &floor.below)
    }

    /// The degree and the non-residue of each extension, from the bottom up.
    pub fn floors(&self) -> Vec<(usize, Element)> {
        let Some(floor) = &self.0.floor else { return Vec::new() };
        let mut floors = floor.below.floors();
        floors.push((floor.degree, floor.below.element(&floor.nonresidue)));
        floors
    }

    /// The element with these coefficients, lowest first in the tower's basis. Missing ones are 0.
    pub fn element<C: Clone + Into<BigInt>>(&self, coefficients: &[C]) -> Element {
        assert!(coefficients.len() <= self.degree(), "too many coefficients");
        self.reduce(coefficients.iter().cloned().map(Into::into).collect())
    }

    /// The residue of `n`.
    pub fn int(&self, n: impl Into<BigInt>) -> Element {
        self.reduce(vec![n.into()])
    }

    /// 0.
    pub fn zero(&self) -> Element {
        self.int(0)
    }

    /// 1.
    pub fn one(&self) -> Element {
        self.int(1)
    }

    /// An element of a lower floor, as one of this field.
    pub fn embed(&self, x: &Element) -> Element {
        self.element(&x.coefficients)
    }

    /// The root adjoined last; 1 in a prime field.
    pub fn generator(&self) -> Element {
        let mut coefficients = vec![0; self.below().map_or(0, Field::degree)];
        coefficients.push(1);
        self.element(&coefficients)
    }

    /// The first non-square among [`generator`](Self::generator) + 0, 1, 2, …
    pub fn non_square(&self) -> Element {
        self.element(self.0.non_square.get_or_init(|| {
            let mut candidates = (0..).map(|n| self.generator() + n);
            candidates.find(|x| !x.is_square()).expect("half are not squares").coefficients
        }))
    }

    /// An element of order exactly `n`, if there is one: the first that is a power
    /// (q − 1)/n of [`generator`](Self::generator) + 0, 1, 2, …
    pub(crate) fn root_of_unity(&self, n: u32) -> Option<Element> {
        let exponent = exact_quotient(&(self.order() - 1), n)?;
        let one = self.one();
        let is_primitive = |x: &Element| {
            let mut divisors = (1..n).filter(|&d| n.is_multiple_of(d));
            !x.is_zero() && divisors.all(|d| x.pow(&d.into()) != one)
        };
        (0..).map(|i| (self.generator() + i).pow(&exponent)).find(is_primitive)
    }

    fn reduce(&self, mut coefficients: Vec<BigInt>) -> Element {
        coefficients.resize(self.degree(), BigInt::ZERO);
        for c in &mut coefficients {
            if c.is_negative() || *c >= *self.p() {
                *c = c.mod_floor(self.p());
            }
        }
        Element { field: self.clone(), coefficients }
    }
}

impl fmt::Debug for Field {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "GF({}^{})", hex(self.p()), self.degree())
    }
}
