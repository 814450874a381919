//! The Jacobi quartic y² = dx⁴ + 2ax² + 1, with identity (0, 1), for y² = x³ − θ³.
//!
//! A point is (X, Y, Z, T) with x = X/Z, y = Y/Z and x² = T/Z, as in Hisil, Wong, Carter and Dawson,
//! "Jacobi Quartic Curves Revisited".

use tove_field::{Field, Mask};

use super::Law;

/// The constants of an extended Jacobi quartic model.
#[derive(Clone, Copy, Debug)]
pub struct Quartic<F> {
    /// The x of a point of order two.
    pub theta: F,
    /// 2a = −3θ/2.
    pub twice_a: F,
    /// d = −3θ²/16.
    pub d: F,
}

/// The point (numerator/denominator, y/denominator²).
fn extend<F: Field>(numerator: F, y: F, denominator: F) -> [F; 4] {
    [numerator * denominator, y, denominator.square(), numerator.square()]
}

impl<F: Field> Law for Quartic<F> {
    type Base = F;
    type Point = [F; 4];
    const NAME: &'static str = "jacobi-quartic";

    /// (x, y) goes to (2(x − θ)/y, (2x + θ)(x − θ)²/y² − 1).
    #[inline(never)]
    fn import(&self, [x, y, z]: [F; 3]) -> [F; 4] {
        let theta = self.theta * z.square();
        let shifted = x - theta;
        extend((shifted * z).double(), (x.double() + theta) * shifted.square() - y.square(), y)
    }

    /// Back to (2(y + 1)/x² − θ/2, (4(y + 1) − 3θx²)/x³).
    #[inline(never)]
    fn export(&self, &[x, y, z, t]: &[F; 4]) -> [F; 3] {
        let (sum, theta) = ((y + z).double(), self.theta * t);
        [(sum - theta.halve()) * z, (sum.double() - theta.times(3)) * z.square(), x]
    }

    fn fraction(&[x, y, z, _]: &[F; 4]) -> [F; 3] {
        [x, y, z]
    }

    fn negate_if(&[x, y, z, t]: &[F; 4], condition: Mask) -> [F; 4] {
        [x.negate_if(condition), y, z, t]
    }

    /// With μ = 2y/(2 + 2ax² − y²) the double is (μx, μ(μ − y) − 1). Costs 3M + 5S and a product
    /// by a.
    #[inline(never)]
    fn double(&self, &[x, y, z, _]: &[F; 4]) -> [F; 4] {
        let yy = y.square();
        let excess = yy - self.twice_a * x.square();
        let [x, y, z, t] =
            extend((x * y).double(), (yy * excess).double(), z.square().double() - excess);
        [x, y - z, z, t]
    }

    /// The denominator 1 − dx₁²x₂² vanishes only on points of even order. Costs 11M + 2S and three
    /// products by constants.
    #[inline(never)]
    fn add(&self, &[x1, y1, z1, t1]: &[F; 4], &[x2, y2, z2, t2]: &[F; 4]) -> [F; 4] {
        let (xx, zz, tt) = (x1 * x2, z1 * z2, self.d * t1 * t2);
        let squares = F::sum_of_products(&z1, &t2, &z2, &t1);
        let (main, rest) = (y1 * y2 + self.twice_a * xx, (self.d * xx).double());
        let y = F::sum_of_products(&(zz + tt), &main, &rest, &squares);
        extend(F::sum_of_products(&y1, &x2, &y2, &x1), y, zz - tt)
    }

    /// With c = x₁y₂ − y₁x₂, x = (x₁² − x₂²)/c and y + 1 = (x₁ − x₂)²(y₁y₂ − 2ax₁x₂ + 1 + dx₁²x₂²)/c².
    /// Costs 7M + 3S and three products by constants.
    #[inline(never)]
    fn add_distinct(&self, &[x1, y1, z1, t1]: &[F; 4], &[x2, y2, z2, t2]: &[F; 4]) -> [F; 4] {
        let (xx, yy, first, second) = (x1 * x2, y1 * y2, t1 * z2, z1 * t2);
        let (gap, cross) = (first - second, (x1 - y1) * (x2 + y2) - xx + yy);
        let ends = (z1 + self.d * t1) * (z2 + t2) - second - self.d * first;
        let y = (first + second - xx.double()) * (yy - self.twice_a * xx + ends);
        let (z, t) = (cross.square(), gap.square());
        [((cross + gap).square() - z - t).halve(), y - z, z, t]
    }
}
