//! Which group holds the keys.
//!
//! Points of G1 are usually shorter than those of G2. So keys in G1 make for short keys, and keys
//! in G2 for short signatures.

use core::marker::PhantomData;

use tove_algebra::hash::Suite;
use tove_algebra::pairing::{Gt, Pair, PairingCurve, uncorrected_product};
use tove_algebra::parallel;
use tove_algebra::weierstrass::{Affine, Curve};
use tove_field::PrimeField;

/// A pairing curve with one group chosen for keys and the other for signatures.
pub trait Placement: Send + Sync + 'static {
    /// The curve's name.
    const NAME: &'static str = Self::Pairing::NAME;
    /// Whether the keys are in G1, and not in G2.
    const HAS_KEYS_IN_G1: bool;
    /// The curve.
    type Pairing: PairingCurve;
    /// Secret keys.
    type Scalar: PrimeField;
    /// The group of public keys.
    type Key: Curve<Scalar = Self::Scalar>;
    /// The group of signatures.
    type Signature: Suite<Scalar = Self::Scalar>;

    /// The two points in the order that the pairing takes.
    fn pair(placed: Placed<Self>) -> Pair<Self::Pairing>;

    /// Whether `key` pairs with `hash` as its group's generator does with `signature`.
    fn pairings_agree_vartime(
        key: &Affine<Self::Key>,
        hash: &Affine<Self::Signature>,
        signature: &Affine<Self::Signature>,
    ) -> bool {
        let pairs = [(*key, *hash), (-Self::Key::GENERATOR, *signature)].map(Self::pair);
        uncorrected_product::<Self::Pairing>(&pairs, &[]) == Gt::ONE
    }

    /// Whether the pairings of these pairs multiply to 1.
    fn product_is_one_vartime(pairs: &[Placed<Self>]) -> bool {
        is_one_vartime::<Self::Pairing>(&Vec::from_iter(pairs.iter().copied().map(Self::pair)))
    }
}

/// A point of the keys' group, and one of the signatures'.
type Placed<P> = (Affine<<P as Placement>::Key>, Affine<<P as Placement>::Signature>);

/// Short keys, as Ethereum has them.
pub struct KeysInG1<P>(PhantomData<P>);

/// Short signatures.
pub struct KeysInG2<P>(PhantomData<P>);

impl<P: PairingCurve<G2: Suite>> Placement for KeysInG1<P> {
    const HAS_KEYS_IN_G1: bool = true;
    type Pairing = P;
    type Scalar = P::Scalar;
    type Key = P::G1;
    type Signature = P::G2;

    fn pair(placed: Placed<Self>) -> Pair<P> {
        placed
    }
}

impl<P: PairingCurve<G1: Suite>> Placement for KeysInG2<P> {
    const HAS_KEYS_IN_G1: bool = false;
    type Pairing = P;
    type Scalar = P::Scalar;
    type Key = P::G2;
    type Signature = P::G1;

    fn pair((key, signature): Placed<Self>) -> Pair<P> {
        (signature, key)
    }
}

/// A short product has one final exponentiation. A long one is shared out among the threads, whose
/// final exponentiations then run side by side.
fn is_one_vartime<P: PairingCurve>(pairs: &[Pair<P>]) -> bool {
    const SHORT: usize = 16;
    let threads = if pairs.len() > SHORT { parallel::threads() } else { 1 };
    let shares: Vec<_> = pairs.chunks(pairs.len().div_ceil(threads).max(SHORT)).collect();
    let products =
        parallel::map(shares.len(), |number| uncorrected_product::<P>(shares[number], &[]));
    products.into_iter().fold(Gt::ONE, |all, one| all * one) == Gt::ONE
}
