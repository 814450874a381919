//! Twisted Edwards curves ax² + y² = 1 + dx²y², with a small negative a.
//!
//! Such a curve has 4r or 8r points, and tove works in its subgroup of prime order r. One formula
//! adds any two points of the curve if a is a square and d is not, as on Jubjub. On Bandersnatch
//! that formula holds only among points of odd order. Decoding refuses every point outside the
//! subgroup, so no other point is ever added.

mod encoding;
mod joint;
mod ladder;
mod map;
mod models;
mod point;

use tove_field::PrimeField;

use crate::complete_addition::GeneratorTables;
use crate::scalar::Lattice;
pub use encoding::Sign;
pub use ladder::ladder;
pub use models::Model;
pub use point::Point;

/// A twisted Edwards curve.
pub trait EdwardsGroup: Copy + Send + Sync + 'static {
    /// The field of the coordinates.
    type Base: PrimeField<Limbs = [u64; 4]>;
    /// The integers modulo r.
    type Scalar: PrimeField<Limbs = [u64; 4]>;
    /// −a.
    const MINUS_A: i64;
    /// d.
    const D: Self::Base;
    /// The curve has 2^`COFACTOR_BITS`·r points.
    const COFACTOR_BITS: usize;
    /// x, y and xy of the generator.
    const GENERATOR: [Self::Base; 3];
    /// The curve in its other forms.
    const MODELS: Models<Self::Base>;
    /// The endomorphism √−2, if the curve has it.
    const ENDOMORPHISM: Option<Endomorphism<Self::Base>>;

    /// The multiples of the generator, in rows as [`Point`] makes them.
    fn tables() -> &'static GeneratorTables<Self::Base, [Self::Base; 3]>;
}

/// The Montgomery curve Bv² = u³ + Au² + u, whose point (u, v) is (κu/v, (u − 1)/(u + 1)) in
/// Edwards form and (u/B + shift, v/B) in short Weierstrass form.
#[derive(Clone, Copy)]
#[allow(missing_docs)]
pub struct Models<F> {
    pub a: F,
    pub b: F,
    pub kappa: F,
    pub shift: F,
    /// The smallest non-square, for Elligator 2.
    pub non_square: i64,
    /// A root of u² + Au + 1, if the points of order two make up the whole cofactor.
    pub root: Option<F>,
}

/// ψ = √−2, from Masson, Sanso and Zhang, "Bandersnatch". In Edwards form it is
/// (x, y) ↦ (c(1 − y²)/xy, b(y² + b)/(y² − b)).
#[derive(Clone, Copy)]
#[allow(missing_docs)]
pub struct Endomorphism<F> {
    pub b: F,
    pub c: F,
    /// The square root of −1/2 that scales the isogenous Weierstrass curve back to this one.
    pub scale: F,
    pub lattice: &'static Lattice,
}

#[doc(hidden)]
#[deprecated(note = "renamed to `EdwardsGroup`")]
pub use self::EdwardsGroup as Curve;
