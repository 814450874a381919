//! Scalar multiplication in groups whose addition is complete: one formula is right for every pair
//! of elements, even if they are equal, opposite or neutral. These are the groups of the double-odd
//! and twisted Edwards curves. With no special cases, constant-time code needs no extra care.
//!
//! A group implements [`Element`], and has three forms of a point so that no work is wasted:
//!
//! - The point itself, in projective coordinates.
//! - A *row*, which holds just what the formula needs of the second point of an addition. Tables
//!   hold rows.
//! - An [`Element::Sum`], which is the result of an addition before its last few products. A
//!   doubling needs fewer of those products than another addition does, so they wait until the next
//!   step is known.

#[cfg(feature = "std")]
mod msm;
mod multiply;
mod vartime;

use core::ops::Neg;

use bytemuck::Pod;
use tove_field::{Mask, PrimeField};

pub use crate::decode_error::DecodeError;
use crate::scalar::Lattice;
#[cfg(feature = "std")]
pub use msm::msm_vartime;
pub use multiply::{mul, mul_generator, mul_without_glv};
pub use vartime::mul_add_generator_vartime;
pub(crate) use vartime::mul_limbs_vartime;

/// An element of a group of prime order, at most 255 bits long.
pub trait Element: Copy + Send + Sync + Neg<Output = Self> + 'static {
    /// The field of the coordinates.
    type Base: PrimeField<Limbs = [u64; 4]>;
    /// The integers modulo the order.
    type Scalar: PrimeField<Limbs = [u64; 4]>;
    /// The result of an addition, not yet a point.
    type Sum: Copy;
    /// How multiples of the generator are summed.
    type Accumulator: Accumulator<Point = Self>;

    /// The neutral element.
    const NEUTRAL: Self;
    /// The conventional generator.
    const GENERATOR: Self;
    /// The lattice that goes with [`Element::endomorphism`], if the curve has one.
    const GLV: Option<&'static Lattice>;

    /// The multiples of the generator.
    fn tables() -> &'static GeneratorTables<Self::Base, <Self::Accumulator as Accumulator>::Entry>;

    /// This point as a table row. The fourth entry is the denominator, which affine rows omit.
    fn row(&self) -> [Self::Base; 4];

    /// Makes a row that of the opposite point, if `condition` holds.
    fn negate_row_if(row: &mut [Self::Base], condition: Mask);

    /// Adds the point of a row of three or four entries.
    fn add_row<const N: usize>(&self, row: &[Self::Base; N]) -> Self::Sum;

    /// The point of a sum.
    fn finish(sum: &Self::Sum) -> Self;

    /// 2·self.
    fn double(&self) -> Self;

    /// 2^`count` times the point of a sum, for `count` ≥ 1.
    fn double_times(sum: &Self::Sum, count: usize) -> Self;

    /// The image under the endomorphism. Only for curves with [`Element::GLV`].
    fn endomorphism(&self) -> Self;

    /// a·self + b·its image, for secret signed parts below 2^`bits` in magnitude.
    #[inline]
    fn combine_with_image(&self, parts: [&[u64; 4]; 2], bits: usize) -> Self {
        multiply::combine(self, &parts, bits)
    }

    /// Whether this is the neutral element.
    fn is_neutral(&self) -> Mask;

    /// self + other.
    #[inline]
    fn plus(&self, other: &Self) -> Self {
        Self::finish(&self.add_row(&other.row()))
    }
}

/// A running sum of affine points, in whichever coordinates add fastest when nothing is doubled.
pub trait Accumulator {
    /// What the sum is in the end.
    type Point;
    /// An affine point.
    type Entry: Pod;
    /// The sum of no points.
    const EMPTY: Self;

    /// Adds the point, or subtracts it if `negative` holds.
    fn add_entry(&mut self, entry: &Self::Entry, negative: Mask);

    /// The sum.
    fn total(&self) -> Self::Point;
}

/// The window width of [`GeneratorTables::windows`].
const GENERATOR_WINDOW: usize = 6;

/// The width of the non-adjacent forms that index [`GeneratorTables::odd`].
const GENERATOR_NAF: usize = 10;

/// Affine multiples of the generator G, made when the program is built.
pub struct GeneratorTables<F: 'static, Entry: 'static> {
    /// Entry j of window i is j·2⁶ⁱ·G.
    pub windows: &'static [[Entry; (1 << (GENERATOR_WINDOW - 1)) + 1]],
    /// Rows for G, 3G, 5G, …, and for the same times 2¹²⁸.
    pub odd: &'static [[[F; 3]; 1 << (GENERATOR_NAF - 2)]; 2],
}

/// A field element in 32 little-endian bytes.
pub fn to_bytes<F: PrimeField<Limbs = [u64; 4]>>(element: &F) -> [u8; 32] {
    let mut bytes = [0; 32];
    element.write_le_bytes(&mut bytes);
    bytes
}

/// The field element with these little-endian bytes.
pub(crate) fn from_bytes_vartime<F: PrimeField>(bytes: &[u8; 32]) -> Result<F, DecodeError> {
    let (element, canonical) = F::from_le_bytes(bytes);
    if canonical.reveal() { Ok(element) } else { Err(DecodeError::NotCanonical) }
}
