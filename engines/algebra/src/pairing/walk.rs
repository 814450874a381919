//! The point arithmetic of a Miller loop, and the lines that it draws.

use tove_field::Field;

use super::multiply;
use crate::tower::{Linear, TowerField, local};
use crate::weierstrass::{Affine, Curve};

/// One step of a Miller loop, which has a running point T and a running value f.
///
/// A loop never adds a point to itself or to its opposite: that is checked when the curve is built.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Move {
    /// T ← a point. Every loop starts with this.
    Start(Addend),
    /// T ← 2T and f ← f²·tangent.
    Double,
    /// T ← T + a point and f ← f·chord. Adding the anchor also multiplies f by its value.
    Add(Addend),
    /// T and f become the anchor and its value, so that what follows multiplies their scalar.
    Anchor,
    /// f ← f·(the anchor's value)^(pⁿ).
    MultiplyByAnchor(u8),
}

impl Move {
    pub(super) fn draws_line(self) -> bool {
        matches!(self, Self::Double | Self::Add(_))
    }
}

/// A point that a Miller loop adds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Addend {
    /// How often the endomorphism is applied to the loop's point, or [`Addend::ANCHOR`].
    pub image: u8,
    /// Whether it is subtracted.
    pub negative: bool,
}

impl Addend {
    /// The `image` that stands for the anchor.
    pub const ANCHOR: u8 = 4;
}

/// The (a, b, c) of the line ay − bx + c = 0.
pub(super) type Line<F> = [F; 3];

/// The running point (X/Z, Y/Z), and the points that may be added to it.
pub(super) struct Walk<C: Curve> {
    x: C::Base,
    y: C::Base,
    z: C::Base,
    addends: [Affine<C>; Addend::ANCHOR as usize + 1],
}

impl<C: Curve<Base: TowerField>> Walk<C> {
    /// A walk that starts from `point`, which must not be the identity.
    pub(super) fn new(
        point: &Affine<C>,
        moves: &[Move],
        endomorphism: impl Fn(&Affine<C>) -> Affine<C>,
    ) -> Self {
        let mut addends = [*point; _];
        for image in 1..=highest_image(moves) {
            addends[image] = endomorphism(&addends[image - 1]);
        }
        Self { x: point.x, y: point.y, z: C::Base::ONE, addends }
    }

    /// Makes the move, and says whether it drew a line. `times_coefficient` multiplies by the
    /// curve's a or b, and by a small integer.
    #[inline(always)]
    pub(super) fn advance(
        &mut self,
        step: Move,
        times_coefficient: impl Fn(&C::Base, i64, &mut C::Base),
        line: &mut Line<C::Base>,
    ) -> bool {
        match step {
            Move::Double if const { C::HAS_A } => self.double_with_a(times_coefficient, line),
            Move::Double => self.double_with_b(times_coefficient, line),
            Move::Add(addend) => self.add(addend, line),
            Move::Start(addend) => Affine { x: self.x, y: self.y } = self.addend(addend),
            Move::Anchor => {
                let inverse = self.z.invert();
                self.addends[usize::from(Addend::ANCHOR)] =
                    Affine { x: self.x * inverse, y: self.y * inverse };
            }
            Move::MultiplyByAnchor(_) => {}
        }
        step.draws_line()
    }

    fn addend(&self, Addend { image, negative }: Addend) -> Affine<C> {
        let point = self.addends[usize::from(image)];
        if negative { -point } else { point }
    }

    /// On y² = x³ + b: 4M + 5S (Costello, Lange and Naehrig, "Faster pairing computations on
    /// curves with high-degree twists"). With e = 3bZ², the curve's equation shortens the tangent
    /// to 2YZ·y − 3X²·x + Y² − e, and the double to (2XY(Y² − 3e) : (Y² + 3e)² − 12e² : 8Y³Z).
    #[inline(never)]
    fn double_with_b(
        &mut self,
        times_b: impl Fn(&C::Base, i64, &mut C::Base),
        [a, b, c]: &mut Line<C::Base>,
    ) {
        let Self { x, y, z, .. } = self;
        local!(xx = x.squared(), yy = y.squared(), zz = z.squared(), y2 = y.plus_loose(y));
        local!(e = times_b(zz, 3), xy2 = x.product(y2));
        z.product(y2, a);
        xx.scaled(3, b);
        yy.minus(e, c);
        local!(e2 = e.plus(e), minus = c.minus(e2), yy2 = yy.plus(yy), plus = yy2.minus(minus));
        xy2.product(minus, x);
        local!(yy4 = yy2.plus_loose(yy2), square = plus.square_wide(), ee4 = e2.square_wide());
        yy4.product(a, z);
        local!(wide = square.plus_scaled(ee4, -3));
        C::Base::reduce(wide, y);
    }

    /// On y² = x³ + ax: 8M + 5S. With U, V = X² ∓ aZ² and s = 2YZ, the double is
    /// (U²/s², U(2V² − U²)/s³).
    #[inline(never)]
    fn double_with_a(
        &mut self,
        times_a: impl Fn(&C::Base, i64, &mut C::Base),
        [a, b, c]: &mut Line<C::Base>,
    ) {
        let Self { x, y, z, .. } = self;
        local!(xx = x.squared(), zz = z.squared(), azz = times_a(zz, 1));
        local!(u = xx.minus(azz), v = xx.plus(azz), y2 = y.plus_loose(y), s = y2.product(z));
        local!(slope = u.plus_scaled(v, 2), uu = u.squared(), vv = v.squared(), ss = s.squared());
        s.product(z, a);
        slope.product(z, b);
        x.product(u, c);
        local!(factor = vv.plus_two(vv, 1, uu, -1));
        uu.product(s, x);
        u.product(factor, y);
        ss.product(s, z);
    }

    /// 11M + 2S. The chord has the slope θ/λ.
    #[inline(never)]
    fn add(&mut self, addend: Addend, [lambda, theta, c]: &mut Line<C::Base>) {
        let Affine { x: x2, y: y2 } = &self.addend(addend);
        let Self { x, y, z, .. } = self;
        local!(x2z = x2.product(z), y2z = y2.product(z));
        x.minus(x2z, lambda);
        y.minus(y2z, theta);
        local!(ll = lambda.squared(), tt = theta.squared(), lll = ll.product(lambda));
        local!(g = ll.product(x), ztt = z.product(tt), h = lll.plus_two(ztt, 1, g, -2));
        local!(gap = g.minus(h), left = theta.mul_wide(gap), right = y.mul_wide(lll));
        local!(wide = left.minus(right));
        C::Base::reduce(wide, y);
        lambda.product(h, x);
        multiply(z, lll);
        local!(left = theta.mul_wide(x2), right = lambda.mul_wide(y2), wide = left.minus(right));
        C::Base::reduce(wide, c);
    }
}

fn highest_image(moves: &[Move]) -> usize {
    let images = moves.iter().filter_map(|step| match step {
        Move::Start(addend) | Move::Add(addend) => Some(addend.image),
        _ => None,
    });
    images.filter(|image| *image != Addend::ANCHOR).max().unwrap_or(0).into()
}
