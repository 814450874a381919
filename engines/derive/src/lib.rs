//! Curve construction and a slow reference, on plain big integers.
//!
//! A [`Spec`] states what a paper states. [`Spec::derive`] works out the rest: orders, towers,
//! twists, generators and endomorphisms. Build scripts turn the result into constants, and tests
//! hold the fast engines against its textbook arithmetic.
//!
//! Nothing here is constant-time: this crate must never see a secret.

mod audit;
mod cm;
mod construct;
mod curve;
mod double_odd;
mod edwards;
mod factor;
mod family;
mod field;
mod gnark;
pub mod integer;
pub mod lattice;
mod miller;
mod pairing;
mod properties;
pub mod search;
mod spec;
#[cfg(test)]
mod tests;
mod weierstrass;

pub use audit::Audit;
pub use curve::DerivedCurve;
pub use double_odd::DoubleOddCurve;
pub use edwards::{EdwardsCurve, EdwardsEndomorphism, Models};
pub use factor::Factors;
pub use family::{CocksPinch, Family, Inner, NoCurve, Orders, TraceCase};
pub use field::{Element, Field};
pub use lattice::Glv;
pub use num_bigint::BigInt;
pub use pairing::{Group, PairingCurve};
pub use properties::Properties;
pub use spec::{
    Coordinates, CurveKind, DoubleOddSpec, EdwardsSpec, Generators, PairingSpec, Security, Spec,
    Tower, Twist,
};
pub use weierstrass::{Point, Weierstrass};

#[doc(hidden)]
#[deprecated(note = "renamed to `DerivedCurve`")]
pub use self::DerivedCurve as Curve;

#[doc(hidden)]
#[deprecated(note = "renamed to `CurveKind`")]
pub use self::CurveKind as Shape;
