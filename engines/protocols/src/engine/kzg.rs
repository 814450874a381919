//! KZG commitments. Scalars are big-endian and of full width; points are compressed.

use std::io::{self, Write};
use std::ops::Range;

use super::{ElementFault, Entropy, ForeignSetup, Receipt, Secret, Section, SetupError, SetupInfo};
use crate::kzg::SetupFile;

/// Reports progress: each call says how many more units of work are done. It may be called from any
/// thread.
pub type Advance<'a> = &'a (dyn Fn(u64) + Sync);

/// The lengths of a curve's encodings, in bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct KzgSizes {
    /// A compressed point of G1.
    pub g1: usize,
    /// A compressed point of G2.
    pub g2: usize,
    /// A scalar.
    pub scalar: usize,
    /// The piece of a file that one scalar holds.
    pub element: usize,
}

/// Why a commitment or an opening cannot be made or checked.
#[derive(Debug)]
#[allow(missing_docs)]
pub enum KzgError {
    Setup(SetupError),
    /// The polynomial has more terms than the setup allows.
    TooLong {
        found: usize,
        most: usize,
    },
    /// The curve has no evaluation domain, or the setup is too small for a file.
    NoDomain,
    /// A scalar has the wrong length or is not below the group order.
    Scalar,
    /// A commitment is not a point of G1.
    Commitment(ElementFault),
    /// A proof is not a point of G1.
    Proof(ElementFault),
    /// The data could not be read.
    Read(io::Error),
    /// This segment of a file is no longer what its index says.
    Changed(u64),
}

impl From<SetupError> for KzgError {
    fn from(error: SetupError) -> Self {
        Self::Setup(error)
    }
}

/// How a list of scalars stands for a polynomial.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    /// Its coefficients, lowest degree first.
    Coefficients,
    /// Its values on the bit-reversed domain, padded with zeros to the setup's width or, if there
    /// are more, to a power of two.
    Evaluations,
}

/// The values of one or more polynomials at one point, and one proof of them all.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PointOpening {
    /// One commitment for each polynomial.
    pub commitments: Vec<Vec<u8>>,
    /// The point.
    pub z: Vec<u8>,
    /// One value for each polynomial.
    pub values: Vec<Vec<u8>>,
    /// The proof.
    pub proof: Vec<u8>,
}

/// Scalars as big-endian integers of `step` bytes, taken modulo the group order. A short last one is
/// padded on the right with zeros.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[allow(missing_docs)]
pub struct Packed {
    pub step: usize,
    pub bytes: Vec<u8>,
}

/// The claim that a committed polynomial takes certain values on the setup's domain.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Claim {
    /// The commitment.
    pub commitment: Vec<u8>,
    /// Some positions in the bit-reversed domain: rising, and all below the width.
    pub positions: Vec<usize>,
    /// One value for each position.
    pub values: Packed,
}

/// Any number of claims and their proof.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MultiOpening {
    /// What the claims are about. It goes into the transcript.
    pub context: Vec<u8>,
    /// The claims.
    pub claims: Vec<Claim>,
    /// The two points of the proof.
    pub proof: [Vec<u8>; 2],
}

/// Gives all the values of the polynomial that the claim of this index is about.
pub type Rows<'a> = &'a (dyn Fn(usize) -> Result<Packed, KzgError> + Sync);

/// KZG on one curve.
pub trait Kzg: Sync {
    /// The lengths of the encodings.
    fn sizes(&self) -> KzgSizes;

    /// The group order, as wide as a scalar.
    fn modulus(&self) -> Vec<u8>;

    /// Checks that the bytes are a compressed point of G1.
    fn check_point_vartime(&self, point: &[u8]) -> Result<(), ElementFault>;

    /// The setup that is part of the program, if this curve has one.
    fn built_in(&self) -> Option<Box<dyn KzgSetup>>;

    /// The setup in a file of this curve. Its points are read when first needed, and checked to
    /// be of the secret that its fingerprint names.
    fn load_vartime(&self, file: SetupFile) -> Result<Box<dyn KzgSetup>, SetupError>;

    /// Writes a setup file of `size` powers, advancing by one for each.
    fn generate(
        &self,
        size: usize,
        secret: Secret,
        out: &mut dyn Write,
        advance: Advance,
    ) -> Result<SetupInfo, SetupError>;

    /// Checks a foreign setup in full while writing it as a setup file, advancing by one for each
    /// power. After an error, what was written must be thrown away.
    fn import_vartime(
        &self,
        foreign: ForeignSetup,
        out: &mut dyn Write,
        advance: Advance,
    ) -> Result<SetupInfo, SetupError>;
}

/// A setup, and all that is done with one.
pub trait KzgSetup: Send + Sync {
    /// Its description.
    fn info(&self) -> &SetupInfo;

    /// Some of the points of a section, compressed, back to back; Lagrange points in natural order.
    fn export_vartime(&self, section: Section, range: Range<usize>) -> Result<Vec<u8>, SetupError>;

    /// Checks the contributions, and gives their receipts.
    fn receipts_vartime(&self) -> Result<Vec<Receipt>, SetupError>;

    /// Checks every point and contribution, advancing by one for each power.
    fn check_vartime(&self, advance: Advance) -> Result<(), SetupError>;

    /// Writes the setup whose secret is this one's times a new one, advancing by one for each power.
    /// Returns its description and the contribution's receipt.
    fn contribute(
        &self,
        entropy: &Entropy,
        out: &mut dyn Write,
        advance: Advance,
    ) -> Result<(SetupInfo, Receipt), SetupError>;

    /// The commitment to one polynomial, whose scalars are back to back.
    fn commit_vartime(&self, form: Form, scalars: &[u8]) -> Result<Vec<u8>, KzgError>;

    /// Opens all the polynomials at each of the points.
    fn open_vartime(
        &self,
        form: Form,
        polynomials: &[&[u8]],
        points: &[&[u8]],
    ) -> Result<Vec<PointOpening>, KzgError>;

    /// Whether all the openings are true, with one pairing check.
    fn verify_vartime(&self, openings: &[PointOpening]) -> Result<bool, KzgError>;

    /// Reads the Lagrange points now, so that threads do not each do it later.
    fn prepare_vartime(&self) -> Result<(), KzgError>;

    /// The commitment to at most a width of values on the domain, on one thread or on all.
    fn commit_packed_vartime(&self, values: &Packed, parallel: bool) -> Result<Vec<u8>, KzgError>;

    /// Proves all the claims with two points, advancing by two for each claim.
    fn open_claims_vartime(
        &self,
        context: Vec<u8>,
        claims: Vec<Claim>,
        rows: Rows,
        advance: Advance,
    ) -> Result<MultiOpening, KzgError>;

    /// Whether all the claims are true, with one pairing check.
    fn verify_claims_vartime(&self, openings: &[MultiOpening]) -> Result<bool, KzgError>;

    /// A big-endian integer modulo the group order, and then modulo `count`.
    fn reduce_vartime(&self, integer: &[u8], count: u64) -> u64;
}
