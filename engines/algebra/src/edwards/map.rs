//! The map from the field to the group, from which hashing is built.

use tove_field::{Field, PrimeField};

use super::point::Fractions;
use super::{EdwardsGroup, Models, Point};
use crate::complete_addition::Element;

impl<C: EdwardsGroup> Point<C> {
    /// Elligator 2 as RFC 9380 has it for twisted Edwards curves, times the cofactor. The cofactor
    /// is cleared before any addition, because the addition formula may fail outside the group.
    #[inline(never)]
    pub fn map(f: &C::Base) -> Self {
        let Models { a, b, kappa, non_square, .. } = C::MODELS;
        // On Kt² = s³ + As² + s, the RFC fixes the parity of t/K.
        let (one, k) = (C::Base::ONE, b * kappa.square());
        let cube_inverse = (k * k.square()).invert();
        let root = |s: C::Base| (((s + a) * s + one) * s * cube_inverse).sqrt();
        let s1 = -a * (f.square().times(non_square) + one).invert();
        let s2 = -s1 - a;
        let ((y1, first), (y2, _)) = (root(s1), root(s2));
        let [s, y] = first.select(&[s1, y1], &[s2, y2]);
        let t = k * y.negate_if(y.is_odd() ^ first);

        let is_exceptional = (t * (s + one)).is_zero();
        let neutral = [C::Base::ZERO, one, one, one];
        let [e, f, g, h] = is_exceptional.select(&neutral, &[s, s + one, t, s - one]);
        Self::double_times(&Fractions { e, f, g, h }, C::COFACTOR_BITS)
    }
}
