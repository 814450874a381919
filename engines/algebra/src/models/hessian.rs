//! The Hessian curve U³ + V³ + 2αW³ = 0, with identity (1 : −1 : 0), for y² = x³ + α².

use tove_field::{Field, Mask};

use super::Law;

/// The constants of a Hessian model.
#[derive(Clone, Copy, Debug)]
pub struct Hessian<F> {
    /// √b.
    pub alpha: F,
    /// √−3.
    pub s: F,
}

impl<F: Field> Law for Hessian<F> {
    type Base = F;
    type Point = [F; 3];
    const NAME: &'static str = "hessian";

    /// (X : Y : Z) goes to (3αZ + sY : 3αZ − sY : 3X). Unlike the paper's map, this one sends
    /// identity to identity, so it is a homomorphism.
    #[inline(never)]
    fn import(&self, [x, y, z]: [F; 3]) -> [F; 3] {
        let (middle, offset) = ((self.alpha * z.square() * z).times(3), self.s * y);
        [middle + offset, middle - offset, (x * z).times(3)]
    }

    /// Back to (2αW : αs(V − U) : U + V).
    #[inline(never)]
    fn export(&self, &[u, v, w]: &[F; 3]) -> [F; 3] {
        let z = u + v;
        let factor = self.alpha * z;
        [factor * w.double(), factor * z * self.s * (v - u), z]
    }

    fn fraction(point: &[F; 3]) -> [F; 3] {
        *point
    }

    fn negate_if(&[u, v, w]: &[F; 3], condition: Mask) -> [F; 3] {
        [condition.select(&v, &u), condition.select(&u, &v), w]
    }

    /// Costs 5M + 2S, the equation supplying the third cube.
    #[inline(never)]
    fn double(&self, &[u, v, w]: &[F; 3]) -> [F; 3] {
        let (u3, v3) = (u.square() * u, v.square() * v);
        let sum = u3 + v3;
        [-(sum + u3) * v, (sum + v3) * u, (u3 - v3) * w]
    }

    /// The rotated law of Bernstein, Chuengsatiansup, Kohel and Lange, "Twisted Hessian Curves".
    /// It fails only for points that differ by one of order three. Costs 12M and a product by α.
    #[inline(never)]
    fn add(&self, &[u1, v1, w1]: &[F; 3], &[u2, v2, w2]: &[F; 3]) -> [F; 3] {
        let (a, b, c, d, e) = (w1 * u2, u1 * u2, v1 * w2, v1 * v2, u1 * v2);
        let f = (self.alpha * w1 * w2).double();
        [
            F::difference_of_products(&f, &c, &b, &e),
            F::difference_of_products(&d, &e, &f, &a),
            F::difference_of_products(&a, &b, &c, &d),
        ]
    }

    /// The third point of the chord, negated. Costs 12M.
    #[inline(never)]
    fn add_distinct(&self, &[u1, v1, w1]: &[F; 3], &[u2, v2, w2]: &[F; 3]) -> [F; 3] {
        let (uv, vu, uw, wu, vw, wv) = (u1 * v2, v1 * u2, u1 * w2, w1 * u2, v1 * w2, w1 * v2);
        [
            F::difference_of_products(&vu, &vw, &uv, &wv),
            F::difference_of_products(&uv, &uw, &vu, &wu),
            F::difference_of_products(&wu, &wv, &uw, &vw),
        ]
    }
}
