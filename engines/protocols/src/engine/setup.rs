//! What describes a KZG setup, what makes one, and what can be wrong with one.

use std::io::{self, Read};

use super::{ElementFault, KzgSizes};

/// Names a setup by its curve, G1, G2 and τ·G2.
pub type Fingerprint = [u8; 16];

/// Uniformly random bytes for a secret and for the proof that it is known.
pub type Entropy = [u8; 192];

/// The hash of a setup's history up to and including one contribution.
pub type Receipt = [u8; 32];

/// Where a setup's secret came from, before any contribution.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    /// The setup was made by tove, and its first contribution chose the secret.
    Generated,
    /// Another program's ceremony.
    Imported,
    /// A number that someone gave.
    Known,
}

/// What is known of a setup without reading its powers.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct SetupInfo {
    /// The curve's name.
    pub curve: &'static str,
    /// The lengths of its encodings.
    pub sizes: KzgSizes,
    /// The number of points τⁱ·G1.
    pub g1_powers: usize,
    /// The number of points τⁱ·G2.
    pub g2_powers: usize,
    /// The number of Lagrange points: a power of two, or 0 on a curve that has no domain.
    pub width: usize,
    /// The number of contributions on record.
    pub contributions: usize,
    /// Where the secret came from.
    pub origin: Origin,
    /// The setup's fingerprint.
    pub fingerprint: Fingerprint,
    /// The same digest at twice the length. Whoever makes a setup can find another of the same
    /// `fingerprint` in 2⁶⁴ steps, and needs 2¹²⁸ for this.
    pub long_fingerprint: [u8; 32],
}

impl SetupInfo {
    /// Whether the secret is a number that someone gave, so that proofs can be forged.
    pub fn is_insecure(&self) -> bool {
        self.origin == Origin::Known && self.contributions == 0
    }
}

/// A part of a setup.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Section {
    Header,
    Contributions,
    G2Powers,
    G1Powers,
    Lagrange,
}

/// Why a setup cannot be read, made or trusted.
#[derive(Debug)]
#[allow(missing_docs)]
pub enum SetupError {
    Read(io::Error),
    Write(io::Error),
    /// The bytes do not start as a setup file does.
    NotASetup,
    /// The file has a later format.
    Version,
    /// The file is shorter or longer than its header says.
    Length {
        expected: u64,
        found: u64,
    },
    /// A checksum is wrong, or the header contradicts itself.
    Damaged(Section),
    /// A point of a section is not in its group.
    Point {
        section: Section,
        index: usize,
        fault: ElementFault,
    },
    /// There are too few or too many points or contributions.
    Count {
        section: Section,
        found: usize,
        least: usize,
        most: usize,
    },
    /// The points are well-formed, but do not belong to the one secret.
    Inconsistent(Section),
    /// The proof of this contribution, counted from 0, is false.
    Contribution(usize),
    /// The secret is 0, 1 or another point of the domain, or a generator is the identity.
    TrivialSecret,
    /// The secret given is not below the group order.
    SecretOutOfRange,
}

/// How the points of a setup are written, back to back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum PointEncoding {
    /// The curve's compressed encoding.
    Compressed,
    /// The curve's uncompressed encoding, which is twice as long.
    Uncompressed,
    /// x then y, lowest coefficient first, each little-endian in Montgomery form, as in snarkjs.
    Montgomery,
}

/// Another program's setup, not yet checked.
pub struct ForeignSetup<'a> {
    /// The encoding of all its points.
    pub encoding: PointEncoding,
    /// How many points to take from `g1_powers`.
    pub size: usize,
    /// τⁱ·G1, from i = 0.
    pub g1_powers: &'a mut dyn Read,
    /// τⁱ·G2, from i = 0: at least two.
    pub g2_powers: &'a [u8],
    /// Lagrange points in natural order. They are checked and kept if they are as many as the
    /// setup's width; otherwise that many are computed.
    pub lagrange: &'a [u8],
}

/// The secret of a new setup.
#[derive(Clone, Copy)]
#[non_exhaustive]
pub enum Secret<'a> {
    /// One that nobody will know.
    Fresh(&'a Entropy),
    /// A scalar that anyone may know.
    Known(&'a [u8]),
}
