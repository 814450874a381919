//! The lists that Ethereum's files hold, and what each tool calls them.

/// The names of one list, in lower case: as an array, and as a field in an array of objects.
#[derive(PartialEq)]
pub struct List {
    pub(super) arrays: &'static [&'static str],
    pub(super) fields: &'static [&'static str],
}

impl List {
    /// Its name in messages.
    pub(super) fn name(&self) -> &'static str {
        self.arrays[0]
    }
}

/// The blobs.
pub const BLOBS: List = List { arrays: &["blobs"], fields: &["blob", "data"] };
/// The cells.
pub(super) const CELLS: List = List { arrays: &["cells"], fields: &["cell"] };
/// The cells of one data column.
pub(super) const COLUMN: List = List { arrays: &["column"], fields: &[] };
/// The position of each cell in its blob.
pub(super) const CELL_INDICES: List =
    List { arrays: &["cell_indices", "cellindices"], fields: &["cell_index"] };
/// The commitments.
pub(super) const COMMITMENTS: List = List {
    arrays: &["commitments", "kzg_commitments", "blob_kzg_commitments"],
    fields: &["commitment", "kzg_commitment"],
};
/// The proofs of blobs or of cells.
pub const PROOFS: List = List {
    arrays: &["proofs", "kzg_proofs", "cell_proofs", "cellproofs"],
    fields: &["proof", "kzg_proof", "proofs"],
};
/// The versioned hashes.
pub const VERSIONED_HASHES: List =
    List { arrays: &["versioned_hashes", "versionedhashes", "blobversionedhashes"], fields: &[] };
/// The versioned hashes, under the name that only a transaction gives them.
pub(super) const TRANSACTION_HASHES: List = List { arrays: &["blobversionedhashes"], fields: &[] };
