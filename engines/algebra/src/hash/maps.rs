//! From a field element to a point of the curve (RFC 9380, section 6.6).

use tove_field::{Field, PrimeField};

use crate::weierstrass::{Affine, Curve, Jacobian};

/// A map and its constants. g(x) is the right-hand side of a curve's equation.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum Map<F: 'static> {
    /// Shallue and van de Woestijne's, which serves any curve.
    ShallueVanDeWoestijne {
        /// The suite's Z.
        z: F,
        /// g(Z).
        g_of_z: F,
        /// The even root of −g(Z)·(3Z² + 4a).
        root: F,
        /// −4g(Z)/(3Z² + 4a).
        quotient: F,
    },
    /// The simplified one of Shallue, van de Woestijne and Ulas onto a curve with ab ≠ 0, followed
    /// by an isogeny of odd degree.
    Simplified {
        /// The suite's Z.
        z: F,
        /// That curve's a.
        a: F,
        /// That curve's b.
        b: F,
        /// One of each pair of opposite points in the isogeny's kernel.
        kernel: &'static [KernelPoint<F>],
        /// The image under Vélu's formulas is (scale²·x, scale³·y), where (x, y) is the result.
        scale: F,
    },
}

/// The terms that a point of the kernel adds to Vélu's sums.
#[derive(Clone, Copy, Debug)]
pub struct KernelPoint<F> {
    /// Its x.
    pub x: F,
    /// 2g′(x).
    pub v: F,
    /// 4g(x).
    pub u: F,
}

impl<F: Field> Map<F> {
    /// The point for `u`. It need not lie in the group.
    #[inline(never)]
    pub(crate) fn apply_vartime<C: Curve<Base = F>>(&self, u: &F) -> Jacobian<C> {
        match *self {
            Self::ShallueVanDeWoestijne { z, g_of_z, root, quotient } => {
                let t = u.square() * g_of_z;
                let (sum, difference) = (F::ONE + t, F::ONE - t);
                let inverse = (sum * difference).invert_vartime();
                let (centre, offset) = (-z.halve(), *u * difference * inverse * root);
                let third = (sum.square() * inverse).square() * quotient + z;
                let point =
                    lift_vartime(&[centre - offset, centre + offset, third], C::y_squared, u);
                Jacobian::from_finite(&Affine::from(point))
            }
            Self::Simplified { z, a, b, kernel, scale } => {
                let t = z * u.square();
                let sum = t.square() + t;
                let denominator = if sum.is_zero().reveal() { z } else { -sum };
                let x = b * (sum + F::ONE) * (a * denominator).invert_vartime();
                let point = lift_vartime(&[x, t * x], |x| (x.square() + a) * *x + b, u);
                let [x, y, z] = velu(point, kernel);
                Jacobian { x, y, z: z * scale }
            }
        }
    }
}

/// The point over the first candidate that has one, with the sign of `u`.
fn lift_vartime<F: Field>(candidates: &[F], g: impl Fn(&F) -> F, u: &F) -> [F; 2] {
    let (last, others) = candidates.split_last().expect("there are candidates");
    let x = *others.iter().find(|x| g(x).is_square_vartime()).unwrap_or(last);
    let y = g(&x).sqrt_vartime().expect("the map ensures that one candidate is on the curve");
    [x, if is_odd_vartime(&y) == is_odd_vartime(u) { y } else { -y }]
}

/// The parity of the lowest coefficient that is not zero.
fn is_odd_vartime<F: Field>(value: &F) -> bool {
    let lowest = value.coefficients().iter().find(|coefficient| !coefficient.is_zero().reveal());
    lowest.is_some_and(|coefficient| coefficient.is_odd().reveal())
}

/// The Jacobian coordinates of (X, y·X′), where X = x + Σ v/d + u/d² and d is x less the x of a
/// point of the kernel. The common denominator z is the product of the d.
fn velu<F: Field>([x, y]: [F; 2], kernel: &[KernelPoint<F>]) -> [F; 3] {
    let (mut value, mut slope, mut z) = (x, F::ONE, F::ONE);
    for point in kernel {
        let d = x - point.x;
        let (dd, zz, term) = (d.square(), z.square(), point.v * d + point.u);
        value = F::sum_of_products(&value, &dd, &term, &zz);
        slope = slope * dd * d - (term + point.u) * zz * z;
        z *= d;
    }
    [value, slope * y, z]
}
