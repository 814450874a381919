//! The moves of a Miller loop, and the point that they move.

use tove_field::Field;

use super::formulas::{add, double_with_a, double_with_b};
use crate::tower::TowerField;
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

/// The running point (X/Z, Y/Z), and the points that may be added to it.
pub(super) struct Walk<C: Curve> {
    point: [C::Base; 3],
    addends: Addends<C>,
}

impl<C: Curve<Base: TowerField>> Walk<C> {
    pub(super) fn new(addends: Addends<C>) -> Self {
        Self { point: [C::Base::ONE; 3], addends }
    }

    /// Makes the move, and says whether it drew a line. `times_coefficient` multiplies by the
    /// curve's a or b, and by a small integer.
    #[inline(always)]
    pub(super) fn advance(
        &mut self,
        step: Move,
        times_coefficient: impl Fn(&C::Base, i64, &mut C::Base),
        line: &mut [C::Base; 3],
    ) -> bool {
        let point = &mut self.point;
        match step {
            Move::Double if const { C::HAS_A } => double_with_a(point, times_coefficient, line),
            Move::Double => double_with_b(point, times_coefficient, line),
            Move::Add(addend) => add(point, &self.addends.get(addend), line),
            Move::Start(addend) => point[..2].copy_from_slice(&self.addends.get(addend)),
            Move::Anchor => self.addends.set_anchor(point),
            Move::MultiplyByAnchor(_) => {}
        }
        step.draws_line()
    }
}

/// The point that a loop walks on, its images, and the anchor.
pub(super) struct Addends<C: Curve>([Affine<C>; Addend::ANCHOR as usize + 1]);

impl<C: Curve> Addends<C> {
    /// The point must not be the identity.
    pub(super) fn new(
        point: &Affine<C>,
        moves: &[Move],
        endomorphism: impl Fn(&Affine<C>) -> Affine<C>,
    ) -> Self {
        let mut addends = [*point; _];
        for image in 1..=highest_image(moves) {
            addends[image] = endomorphism(&addends[image - 1]);
        }
        Self(addends)
    }

    pub(super) fn get(&self, Addend { image, negative }: Addend) -> [C::Base; 2] {
        let point = self.0[usize::from(image)];
        if negative { -point } else { point }.into()
    }

    pub(super) fn set_anchor(&mut self, [x, y, z]: &[C::Base; 3]) {
        let inverse = z.invert();
        self.0[usize::from(Addend::ANCHOR)] = Affine { x: *x * inverse, y: *y * inverse };
    }
}

fn highest_image(moves: &[Move]) -> usize {
    let images = moves.iter().filter_map(|step| match step {
        Move::Start(addend) | Move::Add(addend) => Some(addend.image),
        _ => None,
    });
    images.filter(|image| *image != Addend::ANCHOR).max().unwrap_or(0).into()
}
