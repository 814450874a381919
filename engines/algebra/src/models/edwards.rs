//! The twisted Edwards curve ax² + y² = 1 + dx²y², with identity (0, 1), for y² = x³ − θ³.
//!
//! A point is (X, Y, Z, T) with x = X/Z, y = Y/Z and xy = T/Z, as in Hisil, Wong, Carter and Dawson,
//! "Twisted Edwards Curves Revisited".

use tove_field::{Field, Mask};

use super::Law;

/// The constants of a twisted Edwards model.
#[derive(Clone, Copy, Debug)]
pub struct Edwards<F> {
    /// The x of a point of order two.
    pub theta: F,
    /// θ·√3.
    pub kappa: F,
    /// 3θ + 2κ.
    pub a: F,
    /// 3θ − 2κ.
    pub d: F,
}

/// The point with x and y given as numerator and denominator.
fn extend<F: Field>([x, x_below]: [F; 2], [y, y_below]: [F; 2]) -> [F; 4] {
    [x * y_below, y * x_below, x_below * y_below, x * y]
}

impl<F: Field> Law for Edwards<F> {
    type Base = F;
    type Point = [F; 4];
    const NAME: &'static str = "edwards";

    /// (x, y) goes to ((x − θ)/y, (x − θ − κ)/(x − θ + κ)).
    #[inline(never)]
    fn import(&self, [x, y, z]: [F; 3]) -> [F; 4] {
        let zz = z.square();
        let (shifted, kappa) = (x - self.theta * zz, self.kappa * zz);
        extend([shifted * z, y], [shifted - kappa, shifted + kappa])
    }

    /// With m = κ(1 + y)/(1 − y), back to (θ + m, m/x).
    #[inline(never)]
    fn export(&self, &[x, y, z, _]: &[F; 4]) -> [F; 3] {
        let (above, below) = (self.kappa * (z + y), z - y);
        let common = below * x;
        [(self.theta * below + above) * x * common, above * z * common.square(), common]
    }

    fn fraction(&[x, y, z, _]: &[F; 4]) -> [F; 3] {
        [x, y, z]
    }

    fn negate_if(&[x, y, z, t]: &[F; 4], condition: Mask) -> [F; 4] {
        [x.negate_if(condition), y, z, t.negate_if(condition)]
    }

    /// Costs 5M + 3S and a product by a.
    #[inline(never)]
    fn double(&self, &[x, y, z, _]: &[F; 4]) -> [F; 4] {
        let (axx, yy) = (self.a * x.square(), y.square());
        let sum = axx + yy;
        extend([(x * y).double(), sum], [yy - axx, z.square().double() - sum])
    }

    /// The denominators 1 ± dx₁x₂y₁y₂ vanish only on points of even order. Costs 9M and two
    /// products by constants.
    #[inline(never)]
    fn add(&self, &[x1, y1, z1, t1]: &[F; 4], &[x2, y2, z2, t2]: &[F; 4]) -> [F; 4] {
        let (xx, yy, zz, tt) = (x1 * x2, y1 * y2, z1 * z2, self.d * t1 * t2);
        let cross = (x1 + y1) * (x2 + y2) - xx - yy;
        extend([cross, zz + tt], [yy - self.a * xx, zz - tt])
    }

    /// x = (x₁y₁ + x₂y₂)/(y₁y₂ + ax₁x₂) and y = (x₁y₁ − x₂y₂)/(x₁y₂ − y₁x₂). Costs 9M and a product
    /// by a.
    #[inline(never)]
    fn add_distinct(&self, &[x1, y1, z1, t1]: &[F; 4], &[x2, y2, z2, t2]: &[F; 4]) -> [F; 4] {
        let (xx, yy, first, second) = (x1 * x2, y1 * y2, t1 * z2, z1 * t2);
        let cross = (x1 - y1) * (x2 + y2) - xx + yy;
        extend([first + second, yy + self.a * xx], [first - second, cross])
    }
}
