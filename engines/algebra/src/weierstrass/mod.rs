//! The groups of the pairing curves: y² = x³ + b, or y² = x³ + ax.
//!
//! G1 has its coordinates in the prime field. G2 lies on a twist, a related curve over an extension
//! of degree e. Both implement [`Curve`]. Points are stored as [`Affine`] and computed with as
//! [`Jacobian`].
//!
//! Two cheap maps shorten multiplications and tests of membership. The automorphism φ is (βx, y) on
//! the first kind of curve and (−x, βy) on the second. A twist also has ψ, which carries a point to
//! the original curve, raises its coordinates to the power p, and carries it back. Lattices and
//! combinations list their 2e coefficients in the order 1, φ, ψ, ψφ, ψ², ψ²φ, ….

mod affine;
mod chain;
mod combination;
mod encoding;
mod generator_table;
mod jacobian;
mod lanes;
mod multiply;
mod residue_form;

use core::fmt::Debug;

use tove_field::{Field, PrimeField};

pub use affine::Affine;
pub use combination::Combination;
pub use generator_table::GeneratorTable;
pub use jacobian::Jacobian;
pub(crate) use lanes::multiply_each_vartime;

pub use crate::decode_error::DecodeError;
use crate::models::Model;
use crate::residues::PointFormulas;
use crate::scalar::Lattice;

/// A curve y² = x³ + ax + b, one of a and b being zero, and its group of prime order r.
pub trait Curve: Copy + Debug + Eq + Send + Sync + 'static {
    /// The field of the coordinates.
    type Base: Field;
    /// The integers modulo r.
    type Scalar: PrimeField;
    /// Whether a is the coefficient that is not zero.
    const HAS_A: bool = false;
    /// a.
    const A: Self::Base = Self::Base::ZERO;
    /// b.
    const B: Self::Base;
    /// The generator of the group.
    const GENERATOR: Affine<Self>;
    /// The β of φ.
    const BETA: <Self::Base as Field>::Prime;
    /// ψ raises x and y to the power p and multiplies them by these.
    const PSI: [Self::Base; 2] = [Self::Base::ONE; 2];
    /// Splits a scalar in two, for a point and its [`Affine::endomorphism`].
    const GLV: Lattice;
    /// Splits a scalar in 2e.
    const GLS: Lattice = Self::GLV;
    /// An endomorphism whose kernel on the curve is exactly the group; none if the two are one.
    const MEMBERSHIP: Option<Combination>;
    /// An endomorphism that takes the curve onto the group.
    const CLEARING: Combination;
    /// The plain multiplication by r, to be timed beside [`Curve::MEMBERSHIP`].
    #[doc(hidden)]
    const ORDER: Option<Combination> = None;
    /// The plain multiplication by the cofactor, to be timed beside [`Curve::CLEARING`].
    #[doc(hidden)]
    const COFACTOR: Option<Combination> = None;
    /// The curve's models besides the default, [`Jacobian::mul`].
    const OTHER_MODELS: &'static [&'static dyn Model<Self>] = &[];
    /// The formulas for the residue number system, if that is faster on this curve.
    #[doc(hidden)]
    const RESIDUES: Option<&'static PointFormulas> = None;

    /// x^p.
    #[inline(always)]
    fn frobenius(x: &Self::Base) -> Self::Base {
        *x
    }

    /// x³ + ax + b.
    #[inline]
    fn y_squared(x: &Self::Base) -> Self::Base {
        if Self::HAS_A { (x.square() + Self::A) * *x } else { x.square() * *x + Self::B }
    }
}
