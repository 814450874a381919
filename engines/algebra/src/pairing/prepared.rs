//! The lines of a point of G2, computed once.

use std::borrow::Cow;

use tove_field::{Field, batch_invert};

use super::miller::times_twist_coefficient;
use super::walk::{Addends, Walk};
use super::{Base, PairingCurve, PreparedPair, Twist};
use crate::tower::TowerField;
use crate::weierstrass::{Affine, Curve};

/// The (a, b) of the line y − ax + b = 0.
pub type PreparedLine<P> = [Twist<P>; 2];

/// A point of G2, as the lines that the default Miller loop draws from it.
#[derive(Clone, Debug)]
pub struct Prepared<P: PairingCurve>(Cow<'static, [PreparedLine<P>]>);

impl<P: PairingCurve> Prepared<P> {
    /// Draws the lines. Those of the identity are all y = 0, which counts for 1.
    #[inline(never)]
    pub fn new(point: &Affine<P::G2>) -> Self {
        let (moves, trivial) = (P::LOOPS[0].moves, point.is_identity());
        let point = trivial.select::<[Twist<P>; 2]>(&P::G2::GENERATOR.into(), &(*point).into());
        let mut walk = Walk::<P::G2>::new(Addends::new(&point.into(), moves, Affine::psi));
        let (mut lines, mut factors, mut line) = (Vec::new(), Vec::new(), [Field::ZERO; 3]);
        for step in moves {
            if walk.advance(*step, times_twist_coefficient::<P>, &mut line) {
                factors.push(line[0]);
                lines.push([line[1], line[2]]);
            }
        }
        invert_all(&mut factors);
        for (line, factor) in lines.iter_mut().zip(&factors) {
            let factor = trivial.select(&Field::ZERO, factor);
            *line = [line[0] * factor, line[1] * factor];
        }
        Self(lines.into())
    }

    /// Borrows what [`Prepared::lines`] gave when the program was built.
    pub const fn from_lines(lines: &'static [PreparedLine<P>]) -> Self {
        Self(Cow::Borrowed(lines))
    }

    /// The lines, in the order of the loop.
    pub fn lines(&self) -> &[PreparedLine<P>] {
        &self.0
    }
}

/// Prepared lines at a point (x, y) of G1, divided by y so that they stay monic.
pub(super) struct Evaluation<'a, P: PairingCurve> {
    lines: core::slice::Iter<'a, PreparedLine<P>>,
    /// −x/y and 1/y.
    pub(super) factors: [Base<P>; 2],
}

impl<'a, P: PairingCurve> Evaluation<'a, P> {
    /// One for each pair, sharing an inversion. At the identity 1/y is 0, and each line is 1.
    pub(super) fn all(pairs: &[PreparedPair<'a, P>]) -> Vec<Self> {
        let mut inverses: Vec<_> = pairs.iter().map(|(point, _)| point.y).collect();
        invert_all(&mut inverses);
        let start = |((point, prepared), one_over_y): (&PreparedPair<'a, P>, Base<P>)| Self {
            lines: prepared.0.iter(),
            factors: [-point.x * one_over_y, one_over_y],
        };
        pairs.iter().zip(inverses).map(start).collect()
    }

    #[inline(always)]
    pub(super) fn next_line(&mut self) -> &'a PreparedLine<P> {
        self.lines.next().expect("there is a line for each move that draws one")
    }

    /// The term in x and the constant term of the next line.
    #[inline(always)]
    pub(super) fn next(&mut self, [x, c]: &mut [Twist<P>; 2]) {
        let [a, b] = self.next_line();
        a.scale(&self.factors[0], x);
        b.scale(&self.factors[1], c);
    }
}

/// Leaves zeros as they are.
fn invert_all<F: Field>(values: &mut [F]) {
    if !values.is_empty() {
        batch_invert(values, &mut values.to_vec());
    }
}
