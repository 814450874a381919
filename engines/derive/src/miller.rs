//! Textbook pairings: Miller's algorithm in affine coordinates over the target field, with its
//! vertical lines, and a plain power at the end.

use num_bigint::BigInt;
use num_traits::Signed;

use crate::integer::{cyclotomic, evaluate};
use crate::{Element, Family, PairingCurve, Point, Weierstrass};

impl PairingCurve {
    /// The m for which the engines' final exponent is m·(pᵏ − 1)/r.
    pub fn hard_part_multiple(&self) -> BigInt {
        let x = BigInt::from(self.spec.family.seed());
        match self.spec.family {
            Family::Bn { .. } => evaluate(&[0, 2, 6, 12], &x),
            Family::Bls12 { .. } | Family::Bls24 { .. } => 3.into(),
            Family::Kss18 { .. } => x.pow(2) * 3 / 49,
            Family::Bw6 { .. } => (x + 1) * 3,
            Family::Cp8 { .. } | Family::Cp12 { .. } => 1.into(),
        }
    }

    /// The optimal ate pairing of a point of G1 and one of G2.
    pub fn ate_pairing(&self, p: &Point, q: &Point) -> Element {
        let multiple = |k: &BigInt| self.untwist(&self.g2.curve.mul(q, k));
        self.optimal_pairing(&self.ate_loop(), &self.p, multiple, p)
    }

    /// The optimal Tate pairing, on the curves that have one.
    pub fn tate_pairing(&self, p: &Point, q: &Point) -> Option<Element> {
        let (vector, eigenvalue) = (self.tate_loop()?, self.twist_field.order());
        let multiple = |k: &BigInt| self.g1.curve.mul(p, k);
        Some(self.optimal_pairing(&vector, &eigenvalue, multiple, &self.untwist(q)))
    }

    /// The power (pᵏ − 1)/Φₖ(p) of an element that is not zero: it lies in the cyclotomic subgroup.
    pub fn easy_part(&self, f: &Element) -> Element {
        let f = f.frobenius(self.target.degree() / 2) / f;
        match self.spec.family.twist_degree() {
            6 => f.frobenius(self.twist_field.degree()) * f,
            _ => f,
        }
    }

    /// With Rᵢ = `multiple`(λⁱ), the function whose divisor is Σ cᵢ·((Rᵢ) − (O)), at a point, to the
    /// final exponent.
    fn optimal_pairing(
        &self,
        vector: &[BigInt],
        eigenvalue: &BigInt,
        multiple: impl Fn(&BigInt) -> Point,
        at: &Point,
    ) -> Element {
        let Some(at) = at else { return self.target.one() };
        let miller = Miller { curve: &self.g1.curve, at, one: self.target.one() };
        let terms = vector
            .iter()
            .zip(0..)
            .map(|(c, i)| miller.multiple(&multiple(&eigenvalue.modpow(&i.into(), &self.r)), c));
        let (sum, f) = terms.fold(miller.start(None), |a, b| miller.add(&a, &b));
        assert!(sum.is_none(), "the point is not in its group");
        let hard = cyclotomic(self.target.degree() as u32, &self.p) / &self.r;
        self.easy_part(&f).pow(&hard).pow(&self.hard_part_multiple())
    }
}

/// A sum S of points, and the value of the function whose divisor is the difference between those
/// points and S.
type Partial = (Point, Element);

struct Miller<'a> {
    curve: &'a Weierstrass,
    at: &'a [Element; 2],
    one: Element,
}

impl Miller<'_> {
    fn start(&self, point: Point) -> Partial {
        (point, self.one.clone())
    }

    fn vertical(&self, point: &Point) -> Element {
        point.as_ref().map_or(self.one.clone(), |[x, _]| &self.at[0] - x)
    }

    fn add(&self, (a, f): &Partial, (b, g): &Partial) -> Partial {
        let (Some(p), Some(q)) = (a, b) else { return (a.clone().or(b.clone()), f * g) };
        let Some((slope, sum)) = self.curve.chord(p, q) else {
            return (None, f * g * self.vertical(a));
        };
        let (line, sum) = (&self.at[1] - &p[1] - slope * (&self.at[0] - &p[0]), Some(sum));
        let value = f * g * line / self.vertical(&sum);
        (sum, value)
    }

    fn multiple(&self, point: &Point, n: &BigInt) -> Partial {
        let once = match n.is_negative() {
            true => (self.curve.neg(point), &self.one / self.vertical(point)),
            false => self.start(point.clone()),
        };
        (0..n.bits()).rev().fold(self.start(None), |sum, i| {
            let twice = self.add(&sum, &sum);
            if n.magnitude().bit(i) { self.add(&twice, &once) } else { twice }
        })
    }
}
