//! Sidecars: blobs with their commitments and proofs.

use std::fmt;
use std::io::{self, Write};
use std::ops::Range;

use serde::Serialize;
use tove_registry::{
    Advance, BadEntry, Blob, BlobClaim, BlobPoint, Blobs, CELLS, Cell, CellClaim, parallel,
    versioned_hash,
};

use super::batch::false_entries;
use super::document::{BLOBS, COMMITMENTS, Document, PROOFS, VERSIONED_HASHES, same_count};
use super::error::{Fault, Malformed, in_blob};
use super::internal::engine;
use super::output::Hex;
use super::{Error, Result};
use crate::text::{self, JsonError};

/// The most blobs that a sidecar may hold.
pub const MOST_BLOBS: usize = 1024;

/// Blobs with their commitments and proofs, as they travel beside a transaction.
pub struct Sidecar {
    engine: &'static dyn Blobs,
    blobs: Vec<Box<Blob>>,
    commitments: Vec<BlobPoint>,
    /// One for each blob, or one for each cell.
    proofs: Vec<BlobPoint>,
    /// The versioned hashes that its document lists, if it lists any.
    stated_hashes: Option<Vec<[u8; 32]>>,
}

#[derive(Serialize)]
struct Stored<'a> {
    blobs: Vec<Hex<&'a Blob>>,
    commitments: Vec<Hex<&'a BlobPoint>>,
    proofs: Vec<Hex<&'a BlobPoint>>,
    versioned_hashes: Vec<Hex<[u8; 32]>>,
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

    /// Reads a sidecar in any shape that `tove blob verify` reads, without verifying it.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self> {
        let text = text::decode(bytes).ok_or(Malformed::Json(JsonError::NotJson))?;
        Self::from_document(&Document::parse(&text)?)
    }

    /// Checks that it holds exactly the blobs that these versioned hashes name, in order, and that its
    /// proofs are true.
    ///
    /// Take the hashes from the transaction, since anyone can make a valid sidecar of other blobs.
    pub fn verify(&self, versioned_hashes: &[[u8; 32]]) -> Result<()> {
        if self.versioned_hashes() != versioned_hashes {
            return Err(Error::OtherBlobs);
        }
        let first = self.faults()?.into_iter().min_by_key(|&(index, _)| index);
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
        serde_json::to_writer_pretty(&mut out, &self.document())?;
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
        Ok(Self { engine, blobs, commitments, proofs: proofs.concat(), stated_hashes: None })
    }

    pub fn from_document(document: &Document) -> Result<Self> {
        let blobs = document.bytes(&BLOBS)?;
        let (commitments, proofs) = (document.points(&COMMITMENTS)?, document.points(&PROOFS)?);
        check_count(blobs.len())?;
        same_count((blobs.len(), "blobs"), (commitments.len(), "commitments"))?;
        if proofs.len() != blobs.len() && proofs.len() != CELLS * blobs.len() {
            return Err(Malformed::ProofCount { blobs: blobs.len(), proofs: proofs.len() }.into());
        }
        let stated_hashes = document
            .has(&VERSIONED_HASHES)
            .then(|| document.points(&VERSIONED_HASHES))
            .transpose()?;
        if let Some(stated) = &stated_hashes {
            same_count((blobs.len(), "blobs"), (stated.len(), "versioned_hashes"))?;
        }
        Ok(Self { engine: engine()?, blobs, commitments, proofs, stated_hashes })
    }

    /// The fields of its JSON.
    pub fn document(&self) -> impl Serialize {
        Stored {
            blobs: self.blobs.iter().map(|blob| Hex(&**blob)).collect(),
            commitments: self.commitments.iter().map(Hex).collect(),
            proofs: self.proofs.iter().map(Hex).collect(),
            versioned_hashes: self.versioned_hashes().into_iter().map(Hex).collect(),
        }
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

    /// Everything that is false in it, each with the index of its blob.
    pub fn faults(&self) -> Result<Vec<(usize, Fault)>> {
        let pairs = self.stated_hashes.iter().flatten().zip(self.versioned_hashes()).enumerate();
        let misstated = pairs.filter(|(_, (stated, hash))| *stated != hash);
        let mut faults: Vec<_> = misstated.map(|(index, _)| (index, Fault::StatedHash)).collect();
        for index in false_entries(0..self.blobs.len(), &|range| self.holds(range))? {
            faults.push((index, self.diagnose(index)?));
        }
        Ok(faults)
    }

    /// Whether the proofs of these blobs are all true.
    fn holds(&self, range: Range<usize>) -> Result<bool> {
        if !self.has_cell_proofs() {
            let claim = |index: usize| BlobClaim {
                blob: &self.blobs[index],
                commitment: &self.commitments[index],
                proof: &self.proofs[index],
            };
            let claims: Vec<_> = range.clone().map(claim).collect();
            let outcome = self.engine.verify_vartime(&claims);
            return outcome.map_err(|bad| in_blob(range.start + bad.index, bad.fault));
        }
        let extend = |index: usize| {
            self.engine.cells_vartime(&self.blobs[index]).map_err(|fault| in_blob(index, fault))
        };
        let extended = parallel::map(range.len(), |offset| extend(range.start + offset));
        let extended: Vec<Vec<Cell>> = extended.into_iter().collect::<Result<_>>()?;
        let first = CELLS * range.start;
        let claim = |(cell, at): (_, usize)| CellClaim {
            commitment: &self.commitments[at / CELLS],
            index: (at % CELLS) as u64,
            cell,
            proof: &self.proofs[at],
        };
        let claims: Vec<_> = extended.iter().flatten().zip(first..).map(claim).collect();
        self.engine.verify_cells_vartime(&claims).map_err(|BadEntry { index, fault }| {
            let (blob, cell) = (range.start + index / CELLS, index % CELLS);
            Malformed::Element(format!("blob {blob}, cell {cell}"), fault).into()
        })
    }

    /// Finds what is wrong with a blob that fails. A blob has only one right commitment and one right
    /// proof for each cell, so they are computed again and compared.
    fn diagnose(&self, index: usize) -> Result<Fault> {
        let (blob, malformed) = (&self.blobs[index], |fault| in_blob(index, fault));
        if self.engine.commit_vartime(blob).map_err(malformed)? != self.commitments[index] {
            return Ok(Fault::Commitment);
        } else if !self.has_cell_proofs() {
            return Ok(Fault::Proof);
        }
        let right = self.engine.prove_cells_vartime(blob).map_err(malformed)?.proofs;
        let given = &self.proofs[CELLS * index..];
        Ok(Fault::CellProofs((0..CELLS).filter(|&cell| given[cell] != right[cell]).collect()))
    }
}

impl fmt::Debug for Sidecar {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "Sidecar({} blobs, {} proofs)", self.blobs.len(), self.proofs.len())
    }
}

fn check_count(blobs: usize) -> Result {
    if blobs > MOST_BLOBS { Err(Malformed::TooManyBlobs(blobs).into()) } else { Ok(()) }
}
