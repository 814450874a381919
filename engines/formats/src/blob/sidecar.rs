//! Sidecars: blobs with their commitments and proofs.

use std::fmt;
use std::io::{self, Write};

use tove_registry::{Advance, Blob, BlobPoint, CELLS, parallel, versioned_hash};

use super::commitments::commit_all;
use super::document::{Document, Origin, same_count};
use super::error::{Malformed, in_blob};
use super::internal::engine;
use super::list::{BLOBS, COMMITMENTS, PROOFS, VERSIONED_HASHES};
use super::shape::Shape;
use super::{Error, Result};

/// The most blobs that a sidecar may hold.
pub const MOST_BLOBS: usize = 1024;

/// Blobs with their commitments and proofs, as they travel beside a transaction.
pub struct Sidecar {
    pub(super) blobs: Vec<Box<Blob>>,
    pub(super) commitments: Vec<BlobPoint>,
    /// Whether the commitments were computed from the blobs, because their document has none.
    pub(super) is_recomputed: bool,
    /// One for each blob, one for each cell, or none.
    pub(super) proofs: Vec<BlobPoint>,
    /// The versioned hashes that its document lists, if it lists any.
    pub(super) stated_hashes: Option<Vec<[u8; 32]>>,
    pub(super) origin: Origin,
}

impl Sidecar {
    /// Commits to the blobs, with 128 proofs for each (EIP-7594), as Ethereum's mainnet needs.
    pub fn with_cell_proofs(blobs: Vec<Box<Blob>>) -> Result<Self> {
        Self::prove(blobs, true, &|_| ())
    }

    /// Commits to the blobs, with one proof for each (EIP-4844).
    pub fn with_blob_proofs(blobs: Vec<Box<Blob>>) -> Result<Self> {
        Self::prove(blobs, false, &|_| ())
    }

    /// Reads whole blobs in any shape that `tove blob verify` reads, without verifying them. Commitments
    /// that are missing are computed.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self> {
        Self::from_document(&Document::read(bytes.to_vec())?)
    }

    /// Checks that it holds exactly the blobs that these versioned hashes name, in order, and that any
    /// proofs it has are true.
    ///
    /// Take the hashes from the transaction, since anyone can make a valid sidecar of other blobs.
    pub fn verify(&self, versioned_hashes: &[[u8; 32]]) -> Result<()> {
        if self.versioned_hashes() != versioned_hashes {
            return Err(Error::OtherBlobs);
        }
        let first = self.check(true)?.faults.into_iter().min_by_key(|&(index, _)| index);
        first.map_or(Ok(()), |(index, fault)| Err(Error::Invalid { index, fault }))
    }

    /// Its blobs. Those of a sidecar that was read mean nothing until it is [verified](Self::verify).
    pub fn blobs(&self) -> &[Box<Blob>] {
        &self.blobs
    }

    /// The versioned hashes of its blobs, for the transaction that carries them.
    pub fn versioned_hashes(&self) -> Vec<[u8; 32]> {
        self.commitments.iter().map(versioned_hash).collect()
    }

    /// Writes the JSON that `tove blob sidecar` writes.
    pub fn write_json(&self, mut out: impl Write) -> io::Result<()> {
        serde_json::to_writer_pretty(&mut out, &self.document(Shape::Tove))?;
        out.write_all(b"\n")
    }
}

#[doc(hidden)]
impl Sidecar {
    /// Commits to the blobs and proves them, advancing by one for each.
    pub fn prove(blobs: Vec<Box<Blob>>, cell_proofs: bool, advance: Advance) -> Result<Self> {
        check_count(blobs.len())?;
        let engine = engine()?;
        let prove = |blob: &Blob| {
            if cell_proofs {
                return engine.prove_cells_vartime(blob).map(|made| (made.commitment, made.proofs));
            }
            let commitment = engine.commit_vartime(blob)?;
            Ok((commitment, vec![engine.prove_vartime(blob, &commitment)?]))
        };
        let proven = parallel::map(blobs.len(), |index| {
            prove(&blobs[index]).inspect(|_| advance(1)).map_err(|fault| in_blob(index, fault))
        });
        let (commitments, proofs): (_, Vec<_>) = proven.into_iter().collect::<Result<_>>()?;
        let (proofs, origin) = (proofs.concat(), Origin::Other);
        Ok(Self { blobs, commitments, is_recomputed: false, proofs, stated_hashes: None, origin })
    }

    pub fn from_document(document: &Document) -> Result<Self> {
        let blobs = document.bytes(&BLOBS)?;
        check_count(blobs.len())?;
        let (commitments, proofs) = (document.optional(&COMMITMENTS)?, document.optional(&PROOFS)?);
        if let Some(commitments) = &commitments {
            same_count((blobs.len(), "blobs"), (commitments.len(), "commitments"))?;
        }
        if let Some(proofs) = proofs.as_ref().map(Vec::len)
            && ![blobs.len(), CELLS * blobs.len()].contains(&proofs)
        {
            return Err(Malformed::ProofCount { blobs: blobs.len(), proofs }.into());
        }
        let stated_hashes = document.optional(&VERSIONED_HASHES)?;
        if let Some(stated) = &stated_hashes {
            same_count((blobs.len(), "blobs"), (stated.len(), "versioned_hashes"))?;
        }
        let is_recomputed = commitments.is_none();
        let commitments = commitments.map_or_else(|| commit_all(&blobs), Ok)?;
        let (proofs, origin) = (proofs.unwrap_or_default(), document.origin());
        Ok(Self { blobs, commitments, is_recomputed, proofs, stated_hashes, origin })
    }

    pub fn commitments(&self) -> &[BlobPoint] {
        &self.commitments
    }

    pub fn proof_count(&self) -> usize {
        self.proofs.len()
    }

    pub fn has_cell_proofs(&self) -> bool {
        self.proofs.len() > self.blobs.len()
    }
}

impl fmt::Debug for Sidecar {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "Sidecar({} blobs, {} proofs)", self.blobs.len(), self.proofs.len())
    }
}

pub(super) fn check_count(blobs: usize) -> Result {
    if blobs > MOST_BLOBS { Err(Malformed::TooManyBlobs(blobs).into()) } else { Ok(()) }
}
