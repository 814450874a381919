//! The group law in Jacobian coordinates, which keep a common denominator z and so need no
//! inversion.
//!
//! No formula here uses b. So each also serves on any curve y² = x³ + b·z⁶, which `chain.rs` relies
//! on.

use core::ops::Neg;

use tove_field::{Field, Mask};

use super::{Affine, Curve};

/// The point (x/z², y/z³), or the identity if z = 0.
#[derive(Clone, Copy, Debug)]
pub struct Jacobian<C: Curve> {
    pub(crate) x: C::Base,
    pub(crate) y: C::Base,
    pub(crate) z: C::Base,
}

impl<C: Curve> Jacobian<C> {
    /// The identity.
    pub const IDENTITY: Self = Self { x: C::Base::ONE, y: C::Base::ONE, z: C::Base::ZERO };
    /// The generator.
    pub const GENERATOR: Self = Self::from_finite(&C::GENERATOR);

    /// The point with these coordinates, even if they are (0, 0).
    #[inline(always)]
    pub(crate) const fn from_finite(point: &Affine<C>) -> Self {
        Self { x: point.x, y: point.y, z: C::Base::ONE }
    }

    /// Whether this is the identity.
    #[inline]
    pub(crate) fn is_identity(&self) -> Mask {
        self.z.is_zero()
    }

    /// 2·self. Costs 3M + 4S when a = 0, two of the products sharing a reduction.
    ///
    /// The tangent has slope (3X² + aZ⁴)/2 over YZ, so Z′ = YZ clears every denominator. No input
    /// is exceptional: the identity and points of order two both give Z′ = 0.
    #[inline(never)]
    pub fn double(&self) -> Self {
        let xx = self.x.square();
        let yy = self.y.square();
        let z = self.y * self.z;
        let rest = if C::HAS_A { xx + C::A * self.z.square().square() } else { xx };
        let slope = xx + rest.halve();
        let old_x = self.x * yy;
        let x = slope.square() - old_x.double();
        Self { x, y: C::Base::product_minus_square(&slope, &(old_x - x), &yy), z }
    }

    /// Completes a sum. Both points are over the denominator z: one is (x, y), the other
    /// (x + run, y + rise). Costs 5M + 2S, and gives Z′ = 0 if run = 0.
    #[inline(always)]
    pub(crate) fn chord([x, y, z]: [&C::Base; 3], run: &C::Base, rise: &C::Base) -> Self {
        let run2 = run.square();
        let rise2 = rise.square();
        let run3 = run2 * *run;
        let old_x = run2 * *x;
        let z = *z * *run;
        let x = rise2 - run3 - old_x.double();
        Self { x, y: C::Base::difference_of_products(rise, &(old_x - x), y, &run3), z }
    }

    /// self + other for two finite points, in 8M + 3S. If they are equal the result is (0, 0, 0),
    /// and only then are both its x and its z zero.
    #[inline(never)]
    pub(crate) fn add_distinct(&self, other: &Affine<C>) -> Self {
        let zz = self.z.square();
        let yz = other.y * self.z;
        let run = other.x * zz - self.x;
        let rise = yz * zz - self.y;
        Self::chord([&self.x, &self.y, &self.z], &run, &rise)
    }

    /// [`Self::add_distinct`] where the other point has a z too. Costs 12M + 4S.
    #[inline(always)]
    pub(crate) fn add_distinct_jacobian(&self, other: &Self) -> Self {
        let (left, right) = (self.scaled(&other.z), other.scaled(&self.z));
        let (run, rise) = (right.x - left.x, right.y - left.y);
        Self::chord([&left.x, &left.y, &(self.z * other.z)], &run, &rise)
    }

    /// self + other for any self and a finite other.
    #[inline(never)]
    pub(super) fn add_finite(&self, other: &Affine<C>) -> Self {
        let sum = self.add_distinct(other);
        let sum = Self::select(sum.z.is_zero() & sum.x.is_zero(), &self.double(), &sum);
        Self::select(self.is_identity(), &Self::from_finite(other), &sum)
    }

    /// [`Self::add_finite`] for public points.
    #[inline]
    pub(super) fn add_finite_vartime(&self, other: &Affine<C>) -> Self {
        if self.is_identity().reveal() {
            return Self::from_finite(other);
        }
        self.add_distinct(other).or_double_vartime(self)
    }

    /// self + other, for public points.
    #[inline(never)]
    pub fn add_affine_vartime(&self, other: &Affine<C>) -> Self {
        if other.is_identity().reveal() { *self } else { self.add_finite_vartime(other) }
    }

    /// self + other, for public points. Costs 12M + 4S.
    #[inline(never)]
    pub fn add_vartime(&self, other: &Self) -> Self {
        if self.is_identity().reveal() {
            return *other;
        }
        if other.is_identity().reveal() {
            return *self;
        }
        self.add_distinct_jacobian(other).or_double_vartime(self)
    }

    /// Repairs the result of a chord through `addend` and itself.
    #[inline(always)]
    fn or_double_vartime(self, addend: &Self) -> Self {
        if self.z.is_zero().reveal() && self.x.is_zero().reveal() { addend.double() } else { self }
    }

    #[inline(always)]
    pub(super) fn select(condition: Mask, if_true: &Self, if_false: &Self) -> Self {
        Self {
            x: condition.select(&if_true.x, &if_false.x),
            y: condition.select(&if_true.y, &if_false.y),
            z: condition.select(&if_true.z, &if_false.z),
        }
    }

    #[inline(always)]
    fn scaled(&self, factor: &C::Base) -> Affine<C> {
        rescale(&Affine { x: self.x, y: self.y }, factor)
    }

    /// The affine form.
    pub fn to_affine(&self) -> Affine<C> {
        self.scaled(&self.z.invert())
    }

    /// The affine form of a public point.
    pub fn to_affine_vartime(&self) -> Affine<C> {
        self.scaled(&self.z.invert_vartime())
    }

    /// The affine forms, with one inversion. Use this on results of [`Self::mul`], whose z depends
    /// on the scalar even where the point is public.
    pub fn batch_to_affine(points: &[Self]) -> Vec<Affine<C>> {
        Self::batch_to_affine_with(points, false)
    }

    /// The affine forms of public points, with one inversion.
    pub fn batch_to_affine_vartime(points: &[Self]) -> Vec<Affine<C>> {
        Self::batch_to_affine_with(points, true)
    }

    /// Unlike `batch_invert`, this needs no scratch space and may invert in variable time.
    #[inline(never)]
    fn batch_to_affine_with(points: &[Self], are_public: bool) -> Vec<Affine<C>> {
        let denominator = |point: &Self| point.is_identity().select(&C::Base::ONE, &point.z);
        let mut product = C::Base::ONE;
        let mut results = Vec::with_capacity(points.len());
        // Until its turn comes, a result's x holds the product of the denominators before it.
        for point in points {
            results.push(Affine { x: product, y: C::Base::ZERO });
            product *= denominator(point);
        }
        let mut inverse = if are_public { product.invert_vartime() } else { product.invert() };
        for (point, result) in points.iter().zip(&mut results).rev() {
            let factor = point.is_identity().select(&C::Base::ZERO, &(inverse * result.x));
            *result = point.scaled(&factor);
            inverse *= denominator(point);
        }
        results
    }
}

/// (x·factor², y·factor³).
#[inline(never)]
pub(super) fn rescale<C: Curve>(point: &Affine<C>, factor: &C::Base) -> Affine<C> {
    let square = factor.square();
    let partial = point.y * *factor;
    Affine { x: point.x * square, y: partial * square }
}

impl<C: Curve> From<Affine<C>> for Jacobian<C> {
    #[inline]
    fn from(point: Affine<C>) -> Self {
        let z = point.is_identity().select(&C::Base::ZERO, &C::Base::ONE);
        Self { x: point.x, y: point.y, z }
    }
}

impl<C: Curve> Neg for Jacobian<C> {
    type Output = Self;

    #[inline]
    fn neg(self) -> Self {
        Self { y: -self.y, ..self }
    }
}

/// Compares the points, not their coordinates, and reveals only the answer.
impl<C: Curve> PartialEq for Jacobian<C> {
    fn eq(&self, other: &Self) -> bool {
        let (left, right) = (self.scaled(&other.z), other.scaled(&self.z));
        let same = left.x.equals(&right.x) & left.y.equals(&right.y);
        let (first, second) = (self.is_identity(), other.is_identity());
        (first & second | !first & !second & same).reveal()
    }
}

impl<C: Curve> Eq for Jacobian<C> {}
