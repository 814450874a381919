//! A sidecar as the JSON that each library takes.

use serde::Serialize;
use tove_registry::{Blob, BlobPoint};

use super::Sidecar;
use super::output::Hex;

/// Whose JSON to write.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    /// The three lists, and the versioned hashes.
    Tove,
    /// `BlobTransactionSidecar`, or with cell proofs `BlobTransactionSidecarEip7594`.
    Alloy,
    /// A transaction's `blobs`, each with its cell proofs joined.
    Ethers,
    /// A transaction's `sidecars`.
    Viem,
    /// The engine API's `blobsBundle`.
    Engine,
}

type Points<'a> = Vec<Hex<&'a BlobPoint>>;

#[derive(Serialize)]
#[serde(untagged)]
enum Stored<'a> {
    Lists {
        blobs: Vec<Hex<&'a Blob>>,
        commitments: Points<'a>,
        #[serde(skip_serializing_if = "Option::is_none")]
        proofs: Option<Points<'a>>,
        #[serde(rename = "cellProofs", skip_serializing_if = "Option::is_none")]
        cell_proofs: Option<Points<'a>>,
        #[serde(skip_serializing_if = "Option::is_none")]
        versioned_hashes: Option<Vec<Hex<[u8; 32]>>>,
    },
    Rows(Vec<Row<'a>>),
}

#[derive(Serialize)]
#[serde(untagged)]
enum Row<'a> {
    Ethers { data: Hex<&'a Blob>, commitment: Hex<&'a BlobPoint>, proof: Hex<&'a [u8]> },
    Viem { blob: Hex<&'a Blob>, commitment: Hex<&'a BlobPoint>, proof: Hex<&'a [u8]> },
}

#[doc(hidden)]
impl Sidecar {
    /// The fields of its JSON.
    pub fn document(&self, shape: Shape) -> impl Serialize {
        let blobs = self.blobs.iter().map(|blob| Hex(&**blob));
        let commitments = self.commitments.iter().map(Hex);
        if let Shape::Ethers | Shape::Viem = shape {
            let each = self.proofs.len().checked_div(self.blobs.len()).unwrap_or(0).max(1);
            let proofs = self.proofs.chunks(each).map(|proofs| Hex(proofs.as_flattened()));
            let row = |((blob, commitment), proof)| match shape {
                Shape::Ethers => Row::Ethers { data: blob, commitment, proof },
                _ => Row::Viem { blob, commitment, proof },
            };
            return Stored::Rows(blobs.zip(commitments).zip(proofs).map(row).collect());
        }
        let has_proofs = self.proofs.len() >= self.blobs.len();
        let mut proofs = has_proofs.then(|| self.proofs.iter().map(Hex).collect());
        let cell_proofs = proofs.take_if(|_| shape == Shape::Alloy && self.has_cell_proofs());
        let hashes = || self.versioned_hashes().into_iter().map(Hex).collect();
        Stored::Lists {
            blobs: blobs.collect(),
            commitments: commitments.collect(),
            proofs,
            cell_proofs,
            versioned_hashes: (shape == Shape::Tove).then(hashes),
        }
    }
}
