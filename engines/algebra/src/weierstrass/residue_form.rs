//! Taking points into the residue number system and back, around a whole multiplication.

use tove_field::Field;

use super::{Curve, Jacobian};
use crate::residues::{Group, Point, in_use};

impl<C: Curve> Jacobian<C> {
    /// The group law in residues, if the active backend has it for this curve.
    #[inline]
    pub(crate) fn residues() -> Option<Group> {
        in_use(C::RESIDUES).map(Group::new)
    }

    /// (x/z², y/z³) is the projective point (xz : y : z³).
    #[inline(never)]
    pub(crate) fn to_residues(self, group: &Group) -> Point {
        let y = self.is_identity().select(&C::Base::ONE, &self.y);
        group.load([self.x * self.z, y, self.z.square() * self.z])
    }

    #[inline(never)]
    pub(crate) fn from_residues(group: &Group, point: &Point) -> Self {
        Self::from_projective(group.store(point))
    }

    /// There is no point if an addition met its one exception: two points that differ by one of order
    /// two. That cannot happen within the group.
    pub(crate) fn from_residues_vartime(group: &Group, point: &Point) -> Option<Self> {
        let coordinates = group.store(point);
        (coordinates != [C::Base::ZERO; 3]).then(|| Self::from_projective(coordinates))
    }

    fn from_projective([x, y, z]: [C::Base; 3]) -> Self {
        Self { x: x * z, y: y * z.square(), z }
    }

    /// Computes from any public point of the curve in residues. There is no result if they are not
    /// in use, or if an addition met its exception.
    #[inline]
    pub(super) fn in_residues_vartime(
        &self,
        compute: impl FnOnce(&mut Group, Point) -> Point,
    ) -> Option<Self> {
        let mut group = Self::residues()?;
        let point = self.to_residues(&group);
        let result = compute(&mut group, point);
        Self::from_residues_vartime(&group, &result)
    }
}
