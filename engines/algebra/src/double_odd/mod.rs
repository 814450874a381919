//! The double-odd curves of Pornin's "Double-Odd Elliptic Curves" and "Double-Odd Jacobi Quartic".
//!
//! The curve y² = x(x² + ax + b) has 2r points for an odd prime r, which gives the family its name.
//! Treating two points as one element when they differ by the point of order two leaves a group of
//! prime order r. So protocols have no cofactor to deal with.
//!
//! With u = x/y the curve becomes the quartic e² = Bu⁴ + Au² + 1, where A = −2a and B = a² − 4b.
//! There one addition formula is right for all points, and (e, u) and (−e, −u) are the two forms of
//! one element.

mod accumulator;
#[doc(hidden)]
pub mod coordinates;
mod encoding;
mod ladder;
mod map;
mod point;

use tove_field::PrimeField;

use crate::complete_addition::GeneratorTables;
use crate::scalar::Lattice;
pub use ladder::ladder;
pub use point::Point;

/// A double-odd curve over a field in which 2 is not a square.
pub trait DoubleOddGroup: Copy + Send + Sync + 'static {
    /// The field of the coordinates.
    type Base: PrimeField<Limbs = [u64; 4]>;
    /// The integers modulo r.
    type Scalar: PrimeField<Limbs = [u64; 4]>;
    /// The equation.
    const SHAPE: Equation<Self::Base>;
    /// e, u and u² of the generator.
    const GENERATOR: [Self::Base; 3];

    /// The multiples of the generator, as rows of e, u and u², and in the windows as x and u.
    fn tables() -> &'static GeneratorTables<Self::Base, [Self::Base; 2]>;
}

/// The two equations that have a fast doubling.
#[derive(Clone, Copy)]
pub enum Equation<F> {
    /// y² = x(x² − 2), which has the endomorphism (e, u) ↦ (e, βu).
    E {
        /// A square root of −1.
        beta: F,
        /// The lattice of that endomorphism.
        lattice: &'static Lattice,
    },
    /// y² = x(x² − x + 1/2).
    S,
}

/// The coefficients A and B of the quartic.
#[inline(always)]
const fn quartic<C: DoubleOddGroup>() -> (i64, i64) {
    match C::SHAPE {
        Equation::E { .. } => (0, 8),
        Equation::S => (2, -1),
    }
}

/// x + k·y, for a small constant k.
#[inline(always)]
fn add_times<F: PrimeField>(x: F, k: i64, y: F) -> F {
    match k {
        0 => x,
        1.. => x + y.times(k),
        ..0 => x - y.times(-k),
    }
}

#[doc(hidden)]
#[deprecated(note = "renamed to `DoubleOddGroup`")]
pub use self::DoubleOddGroup as Curve;

#[doc(hidden)]
#[deprecated(note = "renamed to `Equation`")]
pub use self::Equation as Shape;
