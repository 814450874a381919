//! Computing the commitments to blobs, and comparing them with the versioned hashes in a document.

use tove_registry::{Blob, BlobPoint, parallel, versioned_hash};

use super::document::{Document, Origin, same_count};
use super::error::{Fault, in_blob};
use super::internal::engine;
use super::list::{BLOBS, VERSIONED_HASHES};
use super::{Error, Result};

/// The blobs of a document. Those of a transaction must be the ones that its versioned hashes name.
pub fn read_blobs(document: &Document) -> Result<Vec<Box<Blob>>> {
    let blobs = document.bytes(&BLOBS)?;
    if document.names_its_blobs()? {
        document.check_hashes(&commit_all(&blobs)?)?;
    }
    Ok(blobs)
}

impl Document {
    /// The blobs, given by their commitments, that are not those of the versioned hashes it lists.
    pub fn misstated(&self, commitments: &[BlobPoint]) -> Result<Vec<usize>> {
        let Some(stated) = self.optional(&VERSIONED_HASHES)? else { return Ok(Vec::new()) };
        same_count((commitments.len(), "blobs"), (stated.len(), "versioned_hashes"))?;
        Ok(misstated(&stated, commitments).collect())
    }

    /// If it is a transaction, refuses the commitments of other blobs than it names.
    pub fn check_hashes(&self, commitments: &[BlobPoint]) -> Result {
        if self.names_its_blobs()?
            && let Some(&index) = self.misstated(commitments)?.first()
        {
            return Err(Error::Invalid { index, fault: Fault::StatedHash });
        }
        Ok(())
    }

    /// A transaction that is still being made has no hashes yet.
    fn names_its_blobs(&self) -> Result<bool> {
        let is_transaction = self.origin() == Origin::Transaction;
        Ok(is_transaction && !self.points::<32>(&VERSIONED_HASHES)?.is_empty())
    }
}

/// The commitment to each blob.
pub(super) fn commit_all(blobs: &[Box<Blob>]) -> Result<Vec<BlobPoint>> {
    commit_each(blobs, &Vec::from_iter(0..blobs.len()))
}

/// The commitments to the blobs at these indices.
pub(super) fn commit_each(blobs: &[Box<Blob>], indices: &[usize]) -> Result<Vec<BlobPoint>> {
    let engine = engine()?;
    let commit =
        |index: usize| engine.commit_vartime(&blobs[index]).map_err(|bad| in_blob(index, bad));
    parallel::map(indices.len(), |at| commit(indices[at])).into_iter().collect()
}

/// The places where a hash is not that of the commitment.
pub(super) fn misstated(
    hashes: &[[u8; 32]],
    commitments: &[BlobPoint],
) -> impl Iterator<Item = usize> {
    (0..hashes.len()).filter(|&index| hashes[index] != versioned_hash(&commitments[index]))
}
