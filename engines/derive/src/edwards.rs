//! Twisted Edwards curves, with their Montgomery and Weierstrass models.

use num_bigint::BigInt;

use crate::field::{Element, Field};
use crate::integer::literal;
use crate::lattice::Glv;
use crate::spec::EdwardsSpec;
use crate::weierstrass::{Point, Weierstrass};

/// Everything that follows from an [`EdwardsSpec`].
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct EdwardsCurve {
    /// What it was derived from.
    pub spec: EdwardsSpec,
    /// The base field.
    pub fp: Field,
    /// The order of the group.
    pub r: BigInt,
    /// The trace of Frobenius.
    pub trace: BigInt,
    /// The coefficient a.
    pub a: Element,
    /// The coefficient d.
    pub d: Element,
    /// The generator (x, y).
    pub generator: [Element; 2],
    /// The same curve in its other forms.
    pub models: Models,
}

/// The Montgomery curve By² = x³ + Ax² + x and the short Weierstrass curve of an Edwards curve.
///
/// A Montgomery point (x, y) is (κx/y, (x − 1)/(x + 1)) in Edwards form, and (x/B + shift, y/B) in
/// Weierstrass form.
#[derive(Clone, Debug)]
pub struct Models {
    /// A.
    pub montgomery_a: Element,
    /// B.
    pub montgomery_b: Element,
    /// κ.
    pub kappa: Element,
    /// A/3B.
    pub shift: Element,
    /// The short Weierstrass curve.
    pub weierstrass: Weierstrass,
}

/// The endomorphism ψ = √−2 in each model (Masson, Sanso and Zhang, "Bandersnatch").
#[derive(Clone, Debug)]
pub struct EdwardsEndomorphism {
    /// Its eigenvalue, the larger root of −2, and the basis.
    pub glv: Glv,
    /// In Edwards form, ψ(x, y) = (c(1 − y²)/xy, b(y² + b)/(y² − b)).
    pub b: Element,
    /// See `b`.
    pub c: Element,
    /// In Montgomery form, x goes to −((x − 1)² + cx)/2x with this c.
    pub montgomery_c: Element,
    /// In Weierstrass form, with X = x − shift, ψ(x, y) = (u²(x + t/X), u³y(1 − t/X²)).
    pub u: Element,
    /// See `u`.
    pub t: Element,
}

impl EdwardsCurve {
    /// Works out the curve.
    pub(crate) fn new(spec: &EdwardsSpec) -> Self {
        let fp = Field::prime(&spec.host.orders().expect("the host is a curve").r);
        let element = |text| fp.int(literal(text));
        let trace = literal(spec.trace);
        let r = (fp.p() + 1 - &trace) / spec.cofactor;
        let (a, d) = (fp.int(spec.a), element(spec.d[0]) / element(spec.d[1]));
        let generator = spec.generator.map(element);
        let models = Models::new(&a, &d, spec.kernel_x);
        Self { spec: *spec, fp, r, trace, a, d, generator, models }
    }

    /// Whether the addition law holds for all points, and not only those of odd order.
    pub fn is_complete(&self) -> bool {
        self.a.is_square() && !self.d.is_square()
    }

    /// (0, 1).
    pub fn neutral(&self) -> [Element; 2] {
        [self.fp.zero(), self.fp.one()]
    }

    /// Whether (x, y) satisfies the equation.
    pub(crate) fn contains(&self, [x, y]: &[Element; 2]) -> bool {
        &self.a * x.square() + y.square() == &self.d * (x * y).square() + 1
    }

    /// The point with this `y` and the smaller x, or `None` if there is none.
    pub fn lift(&self, y: &Element) -> Option<[Element; 2]> {
        let xx = (y.square() - 1) * (&self.d * y.square() - &self.a).inverse()?;
        Some([xx.sqrt()?, y.clone()])
    }

    /// P + Q by the Edwards law, or `None` where a denominator vanishes.
    pub fn add(&self, [x1, y1]: &[Element; 2], [x2, y2]: &[Element; 2]) -> Option<[Element; 2]> {
        let product = &self.d * x1 * x2 * y1 * y2;
        let x = (x1 * y2 + y1 * x2) * (&product + 1).inverse()?;
        let y = (y1 * y2 - &self.a * x1 * x2) * (-product + 1).inverse()?;
        Some([x, y])
    }

    /// \[k\]P for any point, or `None` if that is at infinity, which no point of odd order gives.
    pub fn mul(&self, point: &[Element; 2], k: &BigInt) -> Option<[Element; 2]> {
        let models = &self.models;
        models.to_edwards(&models.weierstrass.mul(&models.to_weierstrass(point), k))
    }

    /// The endomorphism √−2, if the curve has it.
    pub fn endomorphism(&self) -> Option<EdwardsEndomorphism> {
        self.spec.kernel_x?;
        let Models { montgomery_a, montgomery_b, shift, .. } = &self.models;
        let glv = Glv::new(&self.r, &self.r - Glv::smaller_eigenvalue(&self.r, 0, 2), 0, 2);
        let image = self.mul(&self.generator, &glv.lambda)?;
        let [x, y] = &self.generator;
        let c = &image[0] * x * y / (-y.square() + 1);

        let t = montgomery_b.square().inverse()?;
        let [x, y] = self.models.to_weierstrass(&self.generator)?;
        let u_cubed =
            &self.models.to_weierstrass(&image)?[1] / y / (-&t / (x - shift).square() + 1);
        let (b, montgomery_c) = (-(montgomery_a / 2 + 1), montgomery_a + 2);
        Some(EdwardsEndomorphism { glv, b, c, montgomery_c, u: u_cubed * -2, t })
    }
}

impl Models {
    fn new(a: &Element, d: &Element, kernel_x: Option<i64>) -> Self {
        let montgomery_a = (a + d) * 2 / (a - d);
        let usual_b = a.field().int(4) / (a - d);
        let montgomery_b = kernel_x.map_or(usual_b.clone(), |x| &montgomery_a / (3 * x));
        let kappa = (usual_b / &montgomery_b).sqrt().expect("the models are isomorphic");
        let shift = &montgomery_a / (&montgomery_b * 3);
        let linear = a.field().one() / montgomery_b.square() - shift.square() * 3;
        let constant = -(shift.square() + &linear) * &shift;
        let weierstrass = Weierstrass::short(linear, constant);
        Self { montgomery_a, montgomery_b, kappa, shift, weierstrass }
    }

    /// An Edwards point on the Montgomery curve.
    pub fn to_montgomery(&self, [x, y]: &[Element; 2]) -> Point {
        let u = (y + 1) * (-y + 1).inverse()?;
        let v = x.inverse().map_or(x.clone(), |inverse| &self.kappa * &u * inverse);
        Some([u, v])
    }

    /// An Edwards point on the Weierstrass curve.
    pub fn to_weierstrass(&self, point: &[Element; 2]) -> Point {
        let [x, y] = self.to_montgomery(point)?;
        Some([x / &self.montgomery_b + &self.shift, y / &self.montgomery_b])
    }

    /// A Weierstrass point on the Edwards curve, or `None` if it is at infinity there.
    pub fn to_edwards(&self, point: &Point) -> Option<[Element; 2]> {
        let field = self.kappa.field();
        let Some([x, y]) = point else { return Some([field.zero(), field.one()]) };
        let (u, v) = ((x - &self.shift) * &self.montgomery_b, y * &self.montgomery_b);
        let x = if u.is_zero() { field.zero() } else { &self.kappa * &u * v.inverse()? };
        Some([x, (&u - 1) * (u + 1).inverse()?])
    }
}
