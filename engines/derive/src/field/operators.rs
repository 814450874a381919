//! The four operations and equality, also between the floors of one tower.

use std::ops::{Add, Div, Mul, Neg, Sub};

use num_bigint::BigInt;
use num_traits::Zero;

use super::{Element, Field, Floor};

impl Field {
    /// Adds the schoolbook product `a`·`b` to `sum`, without reducing modulo p.
    fn add_product(&self, sum: &mut [BigInt], a: &[BigInt], b: &[BigInt]) {
        if a.iter().all(Zero::is_zero) || b.iter().all(Zero::is_zero) {
            return;
        }
        let Some(Floor { below, nonresidue, .. }) = &self.0.floor else {
            sum[0] += &a[0] * &b[0];
            return;
        };
        let (width, whole) = (below.degree(), self.degree());
        let mut overflow = vec![BigInt::ZERO; whole - width];
        for (i, a) in a.chunks(width).enumerate() {
            for (j, b) in b.chunks(width).enumerate() {
                let at = (i + j) * width;
                let to = if at < whole { &mut sum[at..] } else { &mut overflow[at - whole..] };
                below.add_product(&mut to[..width], a, b);
            }
        }
        for (low, high) in sum.chunks_mut(width).zip(overflow.chunks(width)) {
            below.add_product(low, high, nonresidue);
        }
    }
}

impl Element {
    fn higher_field<'a>(&'a self, other: &'a Self) -> &'a Field {
        if other.field.degree() > self.field.degree() { &other.field } else { &self.field }
    }

    fn combine(&self, other: &Self, operation: fn(&BigInt, &BigInt) -> BigInt) -> Self {
        let (field, zero) = (self.higher_field(other), BigInt::ZERO);
        let (a, b) = (&self.coefficients, &other.coefficients);
        let at = |i| operation(a.get(i).unwrap_or(&zero), b.get(i).unwrap_or(&zero));
        field.reduce((0..field.degree()).map(at).collect())
    }

    fn product(&self, other: &Self) -> Self {
        let field = self.higher_field(other);
        if self.field.degree() != other.field.degree() {
            return field.embed(self).product(&field.embed(other));
        }
        let mut sum = vec![BigInt::ZERO; field.degree()];
        field.add_product(&mut sum, &self.coefficients, &other.coefficients);
        field.reduce(sum)
    }
}

impl PartialEq for Element {
    fn eq(&self, other: &Self) -> bool {
        (self - other).is_zero()
    }
}

impl Eq for Element {}

macro_rules! operator {
    ($trait:ident, $method:ident, $body:expr) => {
        operator!($trait, $method, $body, Element);
        operator!($trait, $method, $body, &Element);
    };
    ($trait:ident, $method:ident, $body:expr, $left:ty) => {
        impl $trait<&Element> for $left {
            type Output = Element;
            fn $method(self, other: &Element) -> Element {
                let body: fn(&Element, &Element) -> Element = $body;
                body(&self, other)
            }
        }

        impl $trait<Element> for $left {
            type Output = Element;
            fn $method(self, other: Element) -> Element {
                self.$method(&other)
            }
        }

        impl $trait<i64> for $left {
            type Output = Element;
            fn $method(self, other: i64) -> Element {
                let other = self.field.int(other);
                self.$method(&other)
            }
        }
    };
}

operator!(Add, add, |a, b| a.combine(b, |a, b| a + b));
operator!(Sub, sub, |a, b| a.combine(b, |a, b| a - b));
operator!(Mul, mul, Element::product);
operator!(Div, div, |a, b| a.product(&b.inverse().expect("division by zero")));

impl Neg for &Element {
    type Output = Element;
    fn neg(self) -> Element {
        self.field.zero() - self
    }
}

impl Neg for Element {
    type Output = Element;
    fn neg(self) -> Element {
        -&self
    }
}
