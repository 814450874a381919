//! What a curve can do, as traits that work on bytes.
//!
//! Programs choose their curve at run time, but the arithmetic is fast only when it is compiled for
//! one curve. An [`Engine`] joins the two. Its trait objects take and give encoded values, and each
//! method is a whole operation such as signing, so the one indirect call costs nothing. All the
//! code behind them is generic, and is compiled for each curve.

mod blobs;
mod calculator;
mod deprecated;
mod kzg;
mod setup;
mod signing;
mod workload;

pub use blobs::{
    BLOB_BYTES, BadEntry, Blob, BlobClaim, BlobFault, BlobPoint, Blobs, CELL_BYTES, CELLS, Cell,
    CellClaim, CellProofs, RecoveryError, versioned_hash,
};
pub use calculator::{BadElement, Calculator, Coordinate, ElementFault, Group, PairingCalculator};
pub use kzg::{
    Advance, Claim, Form, Kzg, KzgError, KzgSetup, KzgSizes, MultiOpening, Packed, PointOpening,
    Rows,
};
pub use setup::{
    Entropy, Fingerprint, ForeignSetup, Origin, PointEncoding, Receipt, Secret, Section,
    SetupError, SetupInfo,
};
pub use signing::{
    Aggregation, Defence, Message, PreHash, SecretBytes, SignedMessage, Signing, SigningError,
    SigningSizes,
};
pub use workload::{Offer, Precomputation, SizeError, Workload, Workloads};

/// One curve and what it can do.
///
/// Only `tove-registry` should build one or name all its fields: later versions may add more.
#[derive(Clone, Copy)]
pub struct Engine {
    /// The curve's name, such as `bls12-381`.
    pub name: &'static str,
    /// Keys, signatures and key exchange.
    pub signing: Option<&'static dyn Signing>,
    /// Group arithmetic, one entry for each group and model. A group's first is its default.
    pub calculators: &'static [&'static dyn Calculator],
    /// The pairing.
    pub pairing: Option<&'static dyn PairingCalculator>,
    /// KZG commitments.
    pub kzg: Option<&'static dyn Kzg>,
    /// Ethereum's blobs.
    pub blobs: Option<&'static dyn Blobs>,
    /// The operations that can be timed.
    pub workloads: &'static [&'static dyn Workloads],
}
