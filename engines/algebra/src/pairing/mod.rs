//! One pairing for every family.
//!
//! Over the field E of G2, the target field is E\[w\]/(w⁶ − ξ), or E\[w\]/(w⁴ − ξ) on a curve with a
//! quartic twist. It is built as a [`Half`], E\[v\] with v = w², and one quadratic floor above that.
//! A curve supplies its Miller loops as lists of [`Move`]s and its hard part as a [`Program`], so
//! nothing here knows one family from another.

mod arithmetic;
mod cyclotomic;
#[doc(hidden)]
pub mod formulas;
mod gt;
mod half;
mod miller;
mod prepared;
mod program;
mod residue_loop;
mod walk;

use core::fmt::Debug;

use tove_field::{Field, PrimeField, TwoAdic};

pub(crate) use arithmetic::Arithmetic;
pub use gt::{Gt, GtError};
pub use half::Half;
pub use miller::{Loop, MillerValue};
pub use prepared::{Prepared, PreparedLine};
pub use program::{Instruction, Program};
pub use walk::{Addend, Move};

use crate::residues::PairingFormulas;
use crate::scalar::Lattice;
use crate::tower::{Quadratic, Step, TowerField, local};
use crate::weierstrass::{Affine, Curve};

/// A curve with a pairing G1 × G2 → GT.
pub trait PairingCurve: Copy + Debug + Eq + Send + Sync + 'static {
    /// The curve's name, such as `bls12-381`.
    const NAME: &'static str;
    /// The integers modulo r.
    type Scalar: TwoAdic;
    /// The group on the curve.
    type G1: Curve<Scalar = Self::Scalar, Base: PrimeField + TowerField>;
    /// The group on the twist.
    type G2: Curve<Scalar = Self::Scalar, Base: TowerField<Prime = Base<Self>>>;
    /// The floor E\[v\] of the target field.
    type Middle: Step<Base = Twist<Self>>;
    /// The floor above that, where w² = v.
    type Top: Step<Base: Half<Step = Self::Middle, Prime = Base<Self>>>;

    /// The curve's one coefficient that is not zero.
    const COEFFICIENT: i64;
    /// How the twist is made from it.
    const TWIST: TwistType;
    /// Row j holds w^(i(p^(j + 1) − 1)) for each power wⁱ but the first, in the order of memory.
    /// The rows are back to back.
    const FROBENIUS: &'static [Twist<Self>];
    /// The Miller loops. The first, the default, is the cheapest that walks on G2.
    const LOOPS: &'static [Loop<Self>];
    /// Raises an element of the cyclotomic subgroup to a fixed multiple of Φₖ(p)/r.
    const HARD_PART: Program;
    /// A power in GT that gives the pairing's value, where the hard part gives only a power of it.
    #[doc(hidden)]
    const CORRECTION: Option<Program> = None;
    /// A power that is 1 for exactly those elements of the cyclotomic subgroup that are in GT.
    const MEMBERSHIP: Program;
    /// The plain power by r, to be timed beside that.
    #[doc(hidden)]
    const ORDER: Option<Program> = None;
    /// Splits a scalar for the eigenvalues 1, p, p², … of the Frobenius map on GT.
    const GLS: Lattice;
    /// The formulas for the residue number system.
    #[doc(hidden)]
    const RESIDUES: Option<&'static PairingFormulas> = None;
}

/// The field of G1.
pub type Base<P> = <<P as PairingCurve>::G1 as Curve>::Base;
/// The field E of G2.
pub type Twist<P> = <<P as PairingCurve>::G2 as Curve>::Base;
/// The field of GT.
pub type Target<P> = Quadratic<<P as PairingCurve>::Top>;
/// A point of G1 and one of G2.
pub type Pair<P> = (Affine<<P as PairingCurve>::G1>, Affine<<P as PairingCurve>::G2>);
/// A point of G1 and the lines of one of G2.
pub type PreparedPair<'a, P> = (Affine<<P as PairingCurve>::G1>, &'a Prepared<P>);

/// The two kinds of twist.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TwistType {
    /// The coefficient is multiplied by ξ, and (x, y) untwists to (x/w², y/w³).
    M,
    /// The coefficient is divided by ξ, and (x, y) untwists to (xw², yw³).
    D,
}

/// e(P, Q).
pub fn pairing<P: PairingCurve>(p: &Affine<P::G1>, q: &Affine<P::G2>) -> Gt<P> {
    product(&[(*p, *q)], &[])
}

/// The product of the pairings of all the pairs, with one final exponentiation.
///
/// Preparing a point pays only if it is used more than once.
pub fn product<P: PairingCurve>(pairs: &[Pair<P>], prepared: &[PreparedPair<P>]) -> Gt<P> {
    MillerValue::new(pairs, prepared).final_exponentiation()
}

/// A fixed power of [`product`], which is as good in an equation and on some curves cheaper.
#[doc(hidden)]
pub fn uncorrected_product<P: PairingCurve>(
    pairs: &[Pair<P>],
    prepared: &[PreparedPair<P>],
) -> Gt<P> {
    MillerValue::new(pairs, prepared).exponentiate(None)
}

/// Whether the pairings of these public pairs multiply to 1.
pub fn product_is_one_vartime<P: PairingCurve>(prepared: &[PreparedPair<P>]) -> bool {
    uncorrected_product(&[], prepared) == Gt::ONE
}

/// The coefficients of an element over E: those of 1, v, v², then those of w, vw, v²w.
#[inline(always)]
fn parts_mut<P: PairingCurve>(element: &mut Target<P>) -> &mut [Twist<P>] {
    bytemuck::must_cast_slice_mut(core::slice::from_mut(element))
}

/// x ← x·y.
#[inline(never)]
fn multiply<F: TowerField>(x: &mut F, y: &F) {
    local!(wide = x.mul_wide(y));
    F::reduce(wide, x);
}

/// What the map x ↦ x^(p^power) multiplies the powers of w by.
#[inline(always)]
fn frobenius_row<P: PairingCurve>(power: usize) -> &'static [Twist<P>] {
    let length = Target::<P>::DEGREE / Twist::<P>::DEGREE - 1;
    &P::FROBENIUS[(power - 1) * length..][..length]
}

/// x ← x^(p^power).
#[inline(never)]
fn apply_frobenius<P: PairingCurve>(x: &mut Target<P>, mut power: usize) {
    while power > 0 {
        let step = power.min(P::FROBENIUS.len() / frobenius_row::<P>(1).len());
        let parts = parts_mut::<P>(x);
        for _ in 0..step % Twist::<P>::DEGREE {
            parts.iter_mut().for_each(|part| *part = part.frobenius());
        }
        for (part, factor) in parts[1..].iter_mut().zip(frobenius_row::<P>(step)) {
            multiply(part, factor);
        }
        power -= step;
    }
}

/// x^(p^power).
fn frobenius<P: PairingCurve>(x: &Target<P>, power: usize) -> Target<P> {
    let mut image = *x;
    apply_frobenius::<P>(&mut image, power);
    image
}
