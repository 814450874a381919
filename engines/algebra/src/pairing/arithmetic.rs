//! What loops and powers need of the target field, so that each is written once for both of its
//! forms: a tower over limbs, and residues.

use core::marker::PhantomData;

use tove_field::{Field, lookup};
use zeroize::Zeroize;

use super::{Half, PairingCurve, Target, apply_frobenius, multiply};
use crate::scalar::Digit;
use crate::tower::{TowerField, local};

/// The target field in one form. Each operation replaces `x` by its result.
pub(crate) trait Arithmetic {
    type Element: Clone + Zeroize;

    fn one(&self) -> Self::Element;
    fn multiply(&mut self, x: &mut Self::Element, y: &Self::Element);
    fn square(&mut self, x: &mut Self::Element);
    fn conjugate(&mut self, x: &mut Self::Element);
    /// Raises to p^power.
    fn frobenius(&mut self, x: &mut Self::Element, power: usize);
    /// Squares an element of the cyclotomic subgroup several times.
    fn cyclotomic_squares(&mut self, x: &mut Self::Element, times: usize);
    /// See [`Half::cyclotomic_powers`].
    fn cyclotomic_powers(&mut self, x: &Self::Element, runs: &[u16], powers: &mut [Self::Element]);
    /// The entry for a secret digit, conjugated if that is negative.
    fn lookup(&mut self, table: &[Self::Element], digit: Digit, out: &mut Self::Element);
    /// Clears what the operations have left behind.
    fn wipe(&mut self) {}
}

/// Evaluates an expression in residues if they are in use, and in limbs otherwise. It gets the field
/// and an element in that form, and its result is converted back.
macro_rules! in_fastest_form {
    ($curve:ident, $input:expr, |$field:ident, $x:ident| $result:expr) => {
        match $crate::residues::in_use($curve::RESIDUES) {
            Some(formulas) => {
                let $field = &mut $crate::residues::Residues::new(formulas);
                let $x = formulas.system.load(core::slice::from_ref($input));
                let result = zeroize::Zeroizing::new($result);
                formulas.system.store::<Target<$curve>, 1>(&result)[0]
            }
            None => {
                let ($field, $x) =
                    (&mut $crate::pairing::arithmetic::Limbs::<$curve>::new(), *$input);
                $result
            }
        }
    };
}
pub(super) use in_fastest_form;

/// The target field as a tower over limbs.
pub(super) struct Limbs<P>(PhantomData<P>);

impl<P> Limbs<P> {
    pub(super) fn new() -> Self {
        Self(PhantomData)
    }
}

impl<P: PairingCurve> Arithmetic for Limbs<P> {
    type Element = Target<P>;

    fn one(&self) -> Target<P> {
        Field::ONE
    }

    fn multiply(&mut self, x: &mut Target<P>, y: &Target<P>) {
        multiply(x, y);
    }

    fn square(&mut self, x: &mut Target<P>) {
        local!(wide = x.square_wide());
        Target::<P>::reduce(wide, x);
    }

    #[inline(never)]
    fn conjugate(&mut self, x: &mut Target<P>) {
        x.0[1] = -x.0[1];
    }

    fn frobenius(&mut self, x: &mut Target<P>, power: usize) {
        apply_frobenius::<P>(x, power);
    }

    fn cyclotomic_squares(&mut self, x: &mut Target<P>, times: usize) {
        (0..times).for_each(|_| Half::cyclotomic_square(x));
    }

    fn cyclotomic_powers(&mut self, x: &Target<P>, runs: &[u16], powers: &mut [Target<P>]) {
        Half::cyclotomic_powers(x, runs, powers);
    }

    #[inline(never)]
    fn lookup(&mut self, table: &[Target<P>], digit: Digit, out: &mut Target<P>) {
        *out = lookup(table, digit.index);
        out.0[1] = out.0[1].negate_if(digit.negative);
    }
}
