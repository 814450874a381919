//! Towers of quadratic and cubic extensions over a prime field.
//!
//! Each floor adjoins a generator g with g² or g³ equal to a non-residue of the floor below.
//! Products stay unreduced ([`TowerField::Wide`]) all the way up, so a product in a field of degree
//! k costs k reductions, however many multiplications it takes (Aranha, Karabina, Longa, Gebotys
//! and López, "Faster explicit formulas for computing pairings over ordinary curves").
//!
//! The busy formulas take references and write to their last argument, with `local!` naming what
//! lies between, because returning values this large costs a copy each time. The operators of
//! [`Field`] wrap them.

mod coefficientwise;
mod cubic;
mod lanes;
mod linear;
mod prime;
mod quadratic;
mod room;

use bytemuck::Pod;
use tove_field::Field;

pub use cubic::Cubic;
#[cfg(feature = "std")]
pub(crate) use cubic::WideCubic;
pub(crate) use linear::Linear;
pub use quadratic::Quadratic;
pub(crate) use quadratic::cross_terms;
pub(crate) use room::local;
use room::written;

/// A floor of a tower, the prime field included.
pub trait TowerField: Field + Linear {
    /// A sum of products that has not been reduced yet.
    type Wide: Linear;

    /// How many floors, from this one up, may skip the reduction of their Karatsuba sums.
    const SLACK: u32;

    /// self + other, good only as an operand of this method and of [`TowerField::mul_wide`].
    fn plus_loose(&self, other: &Self, out: &mut Self);

    /// self + n·other, good only as an operand of [`TowerField::mul_wide`].
    #[inline(always)]
    fn plus_n_times_loose<S: Step>(&self, other: &Self, out: &mut Self) {
        self.plus_n_times::<S>(other, out);
    }

    /// self·other, unreduced.
    fn mul_wide(&self, other: &Self, out: &mut Self::Wide);

    /// self², unreduced.
    fn square_wide(&self, out: &mut Self::Wide);

    /// The element that an unreduced value stands for.
    fn reduce(wide: &Self::Wide, out: &mut Self);

    /// Replaces x by 3·wide + 2x, or by 3·wide − 2x, as a cyclotomic square does.
    fn reduce_tripled(wide: &Self::Wide, subtract: bool, x: &mut Self);

    /// self·other. Either may be one loose sum of reduced elements.
    #[inline(never)]
    fn product(&self, other: &Self, out: &mut Self) {
        local!(wide = self.mul_wide(other));
        Self::reduce(wide, out);
    }

    /// self².
    #[inline(never)]
    fn squared(&self, out: &mut Self) {
        local!(wide = self.square_wide());
        Self::reduce(wide, out);
    }

    /// The product with an element of the prime field.
    fn scale(&self, factor: &Self::Prime, out: &mut Self);

    /// selfᵖ.
    fn frobenius(&self) -> Self;

    /// A product on the quadratic floor above this one.
    #[inline(always)]
    fn mul_pairs<S: Step>(x: &[Self; 2], y: &[Self; 2], out: &mut [Self::Wide; 2]) {
        quadratic::karatsuba::<S, Self>(x, y, out);
    }

    /// (self + bg)² on the quadratic floor above this one.
    #[inline(always)]
    fn square_pair<S: Step>(&self, b: &Self, out: &mut [Self::Wide; 2]) {
        quadratic::square::<S, Self>(self, b, out);
    }

    /// The same, reduced.
    #[inline(always)]
    fn square_pair_reduced<S: Step>(&self, b: &Self, out: &mut [Self; 2]) {
        local!(wide = self.square_pair::<S>(b));
        Self::reduce(&wide[0], &mut out[0]);
        Self::reduce(&wide[1], &mut out[1]);
    }
}

/// The element of the floor below whose root a [`Step`] adjoins.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum NonResidue {
    /// A small integer.
    Integer(i64),
    /// The generator of the floor below, plus a small integer.
    GeneratorPlus(i64),
}

/// One step up a tower, of degree d = 2 or 3: g^d = n.
pub trait Step: Pod + Send + Sync {
    /// The floor below.
    type Base: TowerField;
    /// n.
    const NON_RESIDUE: NonResidue;
    /// γ, …, γ^(d − 1), where gᵖ = γg.
    const FROBENIUS: &'static [Self::Base];
}

/// n·x, for the non-residue n of a step.
fn times_n<S: Step>(x: &S::Base) -> S::Base {
    written!(|out| x.times_n::<S>(out))
}

/// x^⌊p / 2^shift⌋, for 0 < shift < 64.
fn pow_shifted_modulus<F: Field>(x: &F, shift: u32) -> F {
    let mut exponent = <F::Prime as tove_field::PrimeField>::MODULUS;
    let mut above = 0;
    for limb in exponent.as_mut().iter_mut().rev() {
        (*limb, above) = (*limb >> shift | above << (64 - shift), *limb);
    }
    x.pow_vartime(exponent.as_ref())
}
