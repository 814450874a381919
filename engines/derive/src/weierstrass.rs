//! The chord-and-tangent law on y² = x³ + a₂x² + ax + b.

use num_bigint::BigInt;
use num_traits::Signed;

use crate::field::{Element, Field};

/// An affine point (x, y), or `None` for the point at infinity.
pub type Point = Option<[Element; 2]>;

/// The curve y² = x³ + `a2`·x² + `a`·x + `b`.
#[derive(Clone, Debug)]
pub struct Weierstrass {
    /// The coefficient of x², which is 0 on pairing curves.
    pub a2: Element,
    /// The coefficient of x.
    pub a: Element,
    /// The constant term.
    pub b: Element,
}

/// (X/Z², Y/Z³), at infinity when Z = 0.
type Jacobian = [Element; 3];

impl Weierstrass {
    /// The curve y² = x³ + `a`·x + `b`.
    pub fn short(a: Element, b: Element) -> Self {
        Self { a2: a.field().zero(), a, b }
    }

    /// The field of the coordinates.
    pub fn field(&self) -> &Field {
        self.a.field()
    }

    /// The right-hand side of the equation.
    pub fn y_squared(&self, x: &Element) -> Element {
        ((x + &self.a2) * x + &self.a) * x + &self.b
    }

    /// Whether `point` satisfies the equation.
    pub(crate) fn contains(&self, point: &Point) -> bool {
        point.as_ref().is_none_or(|[x, y]| y.square() == self.y_squared(x))
    }

    /// The point with this `x` and the smaller y, or `None` if there is none.
    pub fn lift(&self, x: &Element) -> Option<[Element; 2]> {
        Some([x.clone(), self.y_squared(x).sqrt()?])
    }

    /// The points that [`lift`](Self::lift) gives for x = 0, 1, 2, …
    pub fn points(&self) -> impl Iterator<Item = Point> {
        (0u64..).filter_map(|x| self.lift(&self.field().int(x))).map(Some)
    }

    /// −P.
    pub fn neg(&self, point: &Point) -> Point {
        point.as_ref().map(|[x, y]| [x.clone(), -y])
    }

    /// P + Q, for any two points.
    pub fn add(&self, p: &Point, q: &Point) -> Point {
        let (Some(p), Some(q)) = (p, q) else { return p.clone().or(q.clone()) };
        self.chord(p, q).map(|(_, sum)| sum)
    }

    /// The slope of the chord or tangent through P and Q, and P + Q. `None` if it is vertical.
    pub(crate) fn chord(
        &self,
        [x1, y1]: &[Element; 2],
        [x2, y2]: &[Element; 2],
    ) -> Option<(Element, [Element; 2])> {
        let slope = if x1 != x2 {
            (y2 - y1) / (x2 - x1)
        } else {
            ((x1 * 3 + &self.a2 * 2) * x1 + &self.a) * (y1 + y2).inverse()?
        };
        let x3 = slope.square() - &self.a2 - x1 - x2;
        let y3 = &slope * (x1 - &x3) - y1;
        Some((slope, [x3, y3]))
    }

    /// \[k\]P, for any integer and any point. One inversion in all.
    pub fn mul(&self, point: &Point, k: &BigInt) -> Point {
        if k.is_negative() {
            return self.mul(&self.neg(point), &-k);
        }
        let point = point.as_ref()?;
        let field = self.field();
        let mut sum = [field.one(), field.one(), field.zero()];
        for i in (0..k.bits()).rev() {
            sum = self.double_jacobian(&sum);
            if k.bit(i) {
                sum = self.add_jacobian(&sum, point);
            }
        }
        let [x, y, z] = sum;
        let inverse = z.inverse()?;
        Some([x * inverse.square(), y * inverse.square() * inverse])
    }

    /// The tangent has slope m / 2YZ.
    fn double_jacobian(&self, [x, y, z]: &Jacobian) -> Jacobian {
        let (yy, zz, z2) = (y.square(), z.square(), y * z * 2);
        let m = (x * 3 + &self.a2 * &zz * 2) * x + &self.a * &zz * &zz;
        let s = x * &yy * 4;
        let x2 = m.square() - &self.a2 * &z2 * &z2 - &s - &s;
        let y2 = m * (s - &x2) - yy.square() * 8;
        [x2, y2, z2]
    }

    /// The chord has slope rise / (Z·run).
    fn add_jacobian(&self, p: &Jacobian, [x2, y2]: &[Element; 2]) -> Jacobian {
        let [x1, y1, z1] = p;
        if z1.is_zero() {
            return [x2.clone(), y2.clone(), self.field().one()];
        }
        let zz = z1.square();
        let (run, rise) = (x2 * &zz - x1, y2 * zz * z1 - y1);
        if run.is_zero() && rise.is_zero() {
            return self.double_jacobian(p);
        }
        let (square, z3) = (run.square(), z1 * &run);
        let (cube, s) = (&square * run, x1 * square);
        let x3 = rise.square() - &self.a2 * &z3 * &z3 - &cube - &s - &s;
        let y3 = rise * (s - &x3) - y1 * cube;
        [x3, y3, z3]
    }
}
