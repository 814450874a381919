//! Pornin's double-odd groups.
//!
//! The curve y² = x(x² + ax + b) has 2r points, and N = (0, 0) is the one of order two. The group
//! is the set of points outside the r-torsion, with the law P ∗ Q = P + Q + N and the neutral N.

use num_bigint::BigInt;
use num_integer::Integer;

use crate::field::{Element, Field};
use crate::integer::literal;
use crate::lattice::Glv;
use crate::spec::{Coordinates, DoubleOddSpec};
use crate::weierstrass::Weierstrass;

/// Everything that follows from a [`DoubleOddSpec`]. Elements are points (x, y) of the curve.
#[derive(Clone, Debug)]
pub struct DoubleOddCurve {
    /// What it was derived from.
    pub spec: DoubleOddSpec,
    /// The base field.
    pub(crate) fp: Field,
    /// The order of the group.
    pub r: BigInt,
    /// The trace of Frobenius.
    pub(crate) trace: BigInt,
    /// The coefficient a.
    pub a: Element,
    /// The coefficient b.
    pub b: Element,
    /// The curve, with its ordinary law.
    pub curve: Weierstrass,
    /// The generator as (x, y).
    pub generator: [Element; 2],
    /// The generator as the spec gives it: (e, u) or (x, y).
    pub stated_generator: [Element; 2],
}

impl DoubleOddCurve {
    /// Works out the group.
    pub(crate) fn new(spec: &DoubleOddSpec) -> Self {
        let fp = Field::prime(&((BigInt::from(1) << 255) - spec.c));
        let trace = literal(spec.trace);
        let r = (fp.p() + 1 - &trace) / 2;
        let (a, b) = (fp.int(spec.a), fp.int(spec.b[0]) / spec.b[1]);
        let curve = Weierstrass { a2: a.clone(), a: b.clone(), b: fp.zero() };
        let stated_generator = spec.generator.map(|c| fp.int(literal(c)));
        let generator = stated_generator.clone();
        let mut group =
            Self { spec: *spec, fp, r, trace, a, b, curve, generator, stated_generator };
        if spec.coordinates == Coordinates::Quartic {
            group.generator = group.element_of_quartic(&group.stated_generator);
        }
        group
    }

    /// N.
    pub fn neutral(&self) -> [Element; 2] {
        [self.fp.zero(), self.fp.zero()]
    }

    /// P ∗ Q.
    pub fn add(&self, p: &[Element; 2], q: &[Element; 2]) -> [Element; 2] {
        let sum = self.curve.add(&Some(p.clone()), &Some(q.clone()));
        self.curve.add(&sum, &Some(self.neutral())).expect("P and Q are in the group")
    }

    /// P ∗ … ∗ P, `k` times.
    pub fn mul(&self, point: &[Element; 2], k: &BigInt) -> [Element; 2] {
        let odd = if k.is_odd() { k.clone() } else { k + &self.r };
        self.curve.mul(&Some(point.clone()), &odd).expect("P is in the group")
    }

    /// (e, u) on e² = (a² − 4b)u⁴ − 2au² + 1. Of the two that stand for P, the one with even e.
    pub fn to_quartic(&self, [x, y]: &[Element; 2]) -> [Element; 2] {
        let Some(inverse) = y.inverse() else { return [self.fp.int(-1), self.fp.zero()] };
        let u = x * inverse;
        let e = u.square() * (x - &self.b / x);
        if e.value().is_odd() { [-e, -u] } else { [e, u] }
    }

    /// The element that (e, u) and (−e, −u) stand for.
    fn element_of_quartic(&self, [e, u]: &[Element; 2]) -> [Element; 2] {
        let Some(w) = u.inverse() else { return self.neutral() };
        let x = ((e + 1) * w.square() - &self.a) / 2;
        // The r-torsion is where x is a square, and adding N sends (x, w) to (b/x, −w).
        let (x, w) = if x.is_square() { (&self.b / x, -w) } else { (x, w) };
        [x.clone(), x * w]
    }

    /// With a = 0: β such that (e, u) → (e, βu), or (x, y) → (−x, βy), is \[λ\].
    pub fn endomorphism(&self) -> Option<(Element, Glv)> {
        self.a.is_zero().then(|| {
            let glv = Glv::new(&self.r, Glv::smaller_eigenvalue(&self.r, 0, 1), 0, 1);
            (&self.mul(&self.generator, &glv.lambda)[1] / &self.generator[1], glv)
        })
    }
}
