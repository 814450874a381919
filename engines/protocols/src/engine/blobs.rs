//! Ethereum's blobs (EIP-4844) and their cells (EIP-7594), on the built-in ceremony.

use sha2::{Digest, Sha256};

use super::ElementFault;

/// The length of a blob: 4096 big-endian scalars.
pub const BLOB_BYTES: usize = 4096 * 32;
/// The length of a cell: 64 scalars.
pub const CELL_BYTES: usize = 64 * 32;
/// The number of cells of a blob. The first half of them is the blob itself.
pub const CELLS: usize = 128;

/// A polynomial's values on the bit-reversed domain of 4096 points.
pub type Blob = [u8; BLOB_BYTES];
/// A run of 64 values on the domain of 8192 points.
pub type Cell = [u8; CELL_BYTES];
/// A commitment or a proof: a compressed point of G1.
pub type BlobPoint = [u8; 48];

/// The name by which transactions and contracts know the blob with this commitment.
pub fn versioned_hash(commitment: &BlobPoint) -> [u8; 32] {
    let mut hash: [u8; 32] = Sha256::digest(commitment).into();
    hash[0] = 1;
    hash
}

/// Why an input is malformed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BlobFault {
    /// The scalar at this byte offset of a blob or cell is not below the group order.
    Scalar(usize),
    /// The commitment is not a point of G1.
    Commitment(ElementFault),
    /// The proof is not a point of G1.
    Proof(ElementFault),
    /// The cell index is not below [`CELLS`].
    CellIndex,
    /// The cell index has come before.
    RepeatedCell,
}

/// The first malformed entry of a list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BadEntry {
    /// Its position, from 0.
    pub index: usize,
    /// What is wrong with it.
    pub fault: BlobFault,
}

/// Why cells do not give a blob.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RecoveryError {
    /// One of them is malformed.
    Entry(BadEntry),
    /// There are fewer than half.
    TooFew,
    /// The cells do not all come from one blob. Exactly half of the cells always fit some blob, so
    /// it takes more to show this.
    Inconsistent,
}

/// The claim that `commitment` commits to `blob`, with its proof.
#[derive(Clone, Copy, Debug)]
#[allow(missing_docs)]
pub struct BlobClaim<'a> {
    pub blob: &'a Blob,
    pub commitment: &'a BlobPoint,
    pub proof: &'a BlobPoint,
}

/// The claim that `cell` is at `index` in the blob behind `commitment`, with its proof.
#[derive(Clone, Copy, Debug)]
#[allow(missing_docs)]
pub struct CellClaim<'a> {
    pub commitment: &'a BlobPoint,
    pub index: u64,
    pub cell: &'a Cell,
    pub proof: &'a BlobPoint,
}

/// A blob's commitment and the proofs of all its cells.
#[derive(Clone, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub struct CellProofs {
    pub commitment: BlobPoint,
    pub proofs: Vec<BlobPoint>,
}

/// The operations of EIP-4844 and EIP-7594.
pub trait Blobs: Sync {
    /// Checks that every 32 bytes of a blob or cell are below the group order.
    fn check_scalars_vartime(&self, bytes: &[u8]) -> Result<(), BlobFault>;

    /// The commitment to a blob.
    fn commit_vartime(&self, blob: &Blob) -> Result<BlobPoint, BlobFault>;

    /// The proof that `commitment` commits to `blob`. If it does not, the proof will not verify.
    fn prove_vartime(&self, blob: &Blob, commitment: &BlobPoint) -> Result<BlobPoint, BlobFault>;

    /// Whether all the claims are true, with one pairing check.
    fn verify_vartime(&self, claims: &[BlobClaim]) -> Result<bool, BadEntry>;

    /// All the cells of a blob.
    fn cells_vartime(&self, blob: &Blob) -> Result<Vec<Cell>, BlobFault>;

    /// The proofs of all the cells of a blob. Its commitment falls out of the same work.
    fn prove_cells_vartime(&self, blob: &Blob) -> Result<CellProofs, BlobFault>;

    /// Whether all the claims are true, with one pairing check. They may repeat, in any order.
    fn verify_cells_vartime(&self, claims: &[CellClaim]) -> Result<bool, BadEntry>;

    /// The blob that has these cells at these indices: half of them or more, in any order.
    fn recover_vartime(&self, cells: &[(u64, &Cell)]) -> Result<Box<Blob>, RecoveryError>;
}
