//! Group arithmetic on encoded elements.
//!
//! These traits are behind `tove calc`. A group may have several models, which are different
//! equations for it, and each model has a calculator of its own.

/// Which of a curve's groups. A curve without a pairing has only `G1`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Group {
    G1,
    G2,
    Gt,
}

/// Why bytes are not a group element.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ElementFault {
    /// The encoding has another length.
    Length {
        /// The usual length, in bytes.
        expected: usize,
    },
    /// A coordinate is not below the modulus, or the flag bits are not allowed.
    NotCanonical,
    /// No point of the curve has this encoding.
    NotOnCurve,
    /// The element lies outside the group of prime order.
    NotInGroup,
}

/// An input that is not a group element.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BadElement {
    /// Its position among the elements given, from 0.
    pub index: usize,
    /// What is wrong with it.
    pub fault: ElementFault,
}

/// A named coordinate of an element.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Coordinate {
    /// `x`, `y`, `e`, `u` and so on.
    pub name: &'static str,
    /// Its coefficients over the prime field, lowest first, each big-endian and of full width.
    pub coefficients: Vec<Vec<u8>>,
}

/// One group in one model. Scalars are little-endian integers of any length.
pub trait Calculator: Sync {
    /// The group.
    fn group(&self) -> Group;

    /// The model's name, such as `weierstrass` or `edwards`.
    fn model(&self) -> &'static str;

    /// The encoding of the generator.
    fn generator(&self) -> Vec<u8>;

    /// Checks that the bytes are an element of the group.
    fn check_vartime(&self, element: &[u8]) -> Result<(), BadElement>;

    /// scalar·element, in time that does not depend on the scalar's value.
    fn mul(&self, scalar: &[u8], element: &[u8]) -> Result<Vec<u8>, BadElement>;

    /// The sum of the elements.
    fn add_vartime(&self, elements: &[&[u8]]) -> Result<Vec<u8>, BadElement>;

    /// The sum of scalar·element over the terms.
    fn msm_vartime(&self, terms: &[(&[u8], &[u8])]) -> Result<Vec<u8>, BadElement>;

    /// Hashes to the group, under `domain` or the curve's default. `None` if the group has no such
    /// hash, or its hash takes no domain and one was given.
    fn hash_vartime(&self, message: &[u8], domain: Option<&[u8]>) -> Option<Vec<u8>>;

    /// The affine coordinates in this model; none for a point at infinity.
    fn coordinates_vartime(&self, element: &[u8]) -> Result<Vec<Coordinate>, BadElement>;

    /// The image under the curve's GLV endomorphism, if it has one.
    fn endomorphism_vartime(&self, _element: &[u8]) -> Option<Result<Vec<u8>, BadElement>> {
        None
    }

    /// The element as the group's default model encodes it.
    fn to_default_model_vartime(&self, element: &[u8]) -> Result<Vec<u8>, BadElement> {
        self.add_vartime(&[element])
    }

    /// An element that the group's default model encoded, as this model encodes it.
    #[allow(clippy::wrong_self_convention)]
    fn from_default_model_vartime(&self, element: &[u8]) -> Result<Vec<u8>, BadElement> {
        self.add_vartime(&[element])
    }
}

/// Pairings of encoded points.
pub trait PairingCalculator: Sync {
    /// The ways to compute it, the default first. All give the same values, except that those of
    /// `tate` are a fixed power of the others'.
    fn models(&self) -> Vec<&'static str>;

    /// The product of e(P, Q) over the pairs, and whether it is 1. A bad point's index counts the
    /// points in the order P₀, Q₀, P₁, Q₁, ….
    fn pair_vartime(&self, pairs: &[(&[u8], &[u8])]) -> Result<(Vec<u8>, bool), BadElement> {
        self.pair_in_model_vartime(0, pairs)
    }

    /// The same, by the model at this position in [`PairingCalculator::models`].
    fn pair_in_model_vartime(
        &self,
        model: usize,
        pairs: &[(&[u8], &[u8])],
    ) -> Result<(Vec<u8>, bool), BadElement>;
}
