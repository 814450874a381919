//! The elements of a field: their coefficients, powers, norms and roots.

use std::fmt;

use num_bigint::BigInt;
use num_integer::Integer;
use num_traits::{Signed, ToPrimitive, Zero};

use super::{Field, Floor};
use crate::integer::{centred, exact_quotient, hex, jacobi, two_adicity};

/// An element of a [`Field`].
///
/// `+`, `-`, `*` and `/` take values or references, or an `i64` on the right. If the operands are
/// on different floors of one tower, the result is on the higher. Dividing by zero panics.
#[derive(Clone)]
pub struct Element {
    pub(super) field: Field,
    pub(super) coefficients: Vec<BigInt>,
}

impl Element {
    /// The field it belongs to.
    pub fn field(&self) -> &Field {
        &self.field
    }

    /// Its coefficients over the prime field, lowest first, each in 0..p.
    pub fn coefficients(&self) -> &[BigInt] {
        &self.coefficients
    }

    /// Its coefficients, each nearest to zero.
    pub fn centred(&self) -> Vec<BigInt> {
        self.coefficients.iter().map(|c| centred(c, self.field.p())).collect()
    }

    /// Its centred coefficients, if all are small.
    pub fn small(&self) -> Option<Vec<i64>> {
        self.centred().iter().map(ToPrimitive::to_i64).collect()
    }

    /// Its value in 0..p.
    ///
    /// # Panics
    /// If it is not in the prime field.
    pub fn value(&self) -> &BigInt {
        assert!(self.coefficients[1..].iter().all(Zero::is_zero), "not in the prime field");
        &self.coefficients[0]
    }

    /// Its coefficients over the floor below; itself in a prime field.
    pub fn parts(&self) -> Vec<Element> {
        let below = self.field.below().unwrap_or(&self.field);
        self.coefficients.chunks(below.degree()).map(|part| below.element(part)).collect()
    }

    /// Whether it is 0.
    pub fn is_zero(&self) -> bool {
        self.coefficients.iter().all(Zero::is_zero)
    }

    /// Whether its highest non-zero coefficient is above (p − 1)/2: it is then the larger of ±x.
    pub fn is_larger(&self) -> bool {
        self.centred().iter().rfind(|c| !c.is_zero()).is_some_and(Signed::is_negative)
    }

    /// x².
    pub fn square(&self) -> Self {
        self * self
    }

    /// x^`exponent`. A negative exponent inverts.
    pub fn pow(&self, exponent: &BigInt) -> Self {
        if exponent.is_negative() {
            return (self.field.one() / self).pow(&-exponent);
        }
        if let [x] = &self.coefficients[..] {
            return self.field.int(x.modpow(exponent, self.field.p()));
        }
        (0..exponent.bits()).rev().fold(self.field.one(), |power, i| {
            if exponent.bit(i) { power.square() * self } else { power.square() }
        })
    }

    /// x^(p^`times`).
    pub fn frobenius(&self, times: usize) -> Self {
        let Some(floor) = &self.field.0.floor else { return self.clone() };
        let image = self.field.element(floor.frobenius.get_or_init(|| {
            let (quotient, remainder) = self.field.p().div_rem(&floor.degree.into());
            let nonresidue = floor.below.element(&floor.nonresidue);
            (self.field.generator().pow(&remainder) * nonresidue.pow(&quotient)).coefficients
        }));
        (0..times).fold(self.clone(), |x, _| {
            x.parts().iter().rev().fold(self.field.zero(), |sum, c| sum * &image + c.frobenius(1))
        })
    }

    /// The product of its other conjugates over the floor below, and its norm there.
    fn adjugate_and_norm(&self, floor: &Floor) -> (Self, Self) {
        let n = floor.below.element(&floor.nonresidue);
        let parts = match &self.parts()[..] {
            [a, b] => vec![a.clone(), -b],
            [a, b, c] => vec![a * a - &n * b * c, &n * c * c - a * b, b * b - a * c],
            _ => unreachable!("a floor is quadratic or cubic"),
        };
        let adjugate = self.field.reduce(parts.into_iter().flat_map(|c| c.coefficients).collect());
        let norm = (self * &adjugate).parts().swap_remove(0);
        (adjugate, norm)
    }

    /// Its norm in the prime field.
    pub(crate) fn norm(&self) -> BigInt {
        match &self.field.0.floor {
            Some(floor) => self.adjugate_and_norm(floor).1.norm(),
            None => self.value().clone(),
        }
    }

    /// 1/x, unless x is 0.
    pub fn inverse(&self) -> Option<Self> {
        let Some(floor) = &self.field.0.floor else {
            return self.value().modinv(self.field.p()).map(|inverse| self.field.int(inverse));
        };
        let (adjugate, norm) = self.adjugate_and_norm(floor);
        Some(adjugate * norm.inverse()?)
    }

    /// Whether it has a square root; 0 has.
    pub fn is_square(&self) -> bool {
        jacobi(&self.norm(), self.field.p()) >= 0
    }

    /// Whether it has an `n`-th root, for prime `n`.
    pub(crate) fn is_power(&self, n: usize) -> bool {
        let p = self.field.p();
        // If n divides p − 1, the norm is an n-th power exactly when the element is.
        let (x, q) = match (p - 1u8).is_multiple_of(&n.into()) {
            true => (Field::prime(p).int(self.norm()), p.clone()),
            false => (self.clone(), self.field.order()),
        };
        let exponent = exact_quotient(&(q - 1), n);
        x.is_zero() || exponent.is_none_or(|exponent| x.pow(&exponent) == x.field.one())
    }

    /// The smaller square root, by Tonelli–Shanks.
    pub fn sqrt(&self) -> Option<Self> {
        if self.is_zero() || !self.is_square() {
            return self.is_zero().then(|| self.clone());
        }
        let (q, one) = (self.field.order(), self.field.one());
        let mut s = two_adicity(&q);
        let odd = q >> s;
        let power = self.pow(&(&odd >> 1));
        let mut root = &power * self;
        // root² = x·error, and the order of error is below that of unit, which is 2^s.
        let mut error = &root * power;
        let mut unit = self.field.non_square().pow(&odd);
        while error != one {
            let squares = std::iter::successors(Some(error.clone()), |x| Some(x.square()));
            let order = squares.take_while(|x| *x != one).count() as u64;
            let step = (order + 1..s).fold(unit, |x, _| x.square());
            unit = step.square();
            (root, error, s) = (root * step, error * &unit, order);
        }
        Some(if root.is_larger() { -root } else { root })
    }
}

impl fmt::Debug for Element {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "[{}]", self.coefficients.iter().map(hex).collect::<Vec<_>>().join(", "))
    }
}
