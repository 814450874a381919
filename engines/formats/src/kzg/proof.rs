//! A proof of any kind, and its limits.

use std::fmt;
use std::io::{self, Write};

use tove_registry::PointOpening;
use tove_registry::kzg::file::FileProof;

use super::blob::BlobProof;
use super::error::Malformed;
use super::folder::FolderProof;
use super::stored::{Document, take_long_data};
use super::{Result, Setup, Token};

/// The most ranges, samples or values in one proof.
pub const MOST_POSITIONS: u64 = 100_000;
/// The most bytes of a file in one proof.
pub const MOST_DATA: u64 = 256 << 20;
/// The most bytes in a proof: its data as hex, and room for the rest.
pub const MOST_BYTES: u64 = 2 * MOST_DATA + (128 << 20);

/// A proof, ready to be written out. It holds the bytes that it proves.
pub struct Proof(pub(super) Body);

/// What a proof says, with the commitments that it claims to be for.
pub(super) enum Body {
    File(Token, FileProof),
    Folder(Token, FolderProof),
    Blob(Token, BlobProof),
    /// At least one opening of all these polynomials.
    Polynomials(Vec<Token>, Vec<PointOpening>),
}

impl Body {
    /// The bytes that it proves, unless it is of polynomials' values.
    pub(super) fn data(&mut self) -> Option<&mut Vec<u8>> {
        match self {
            Self::File(_, FileProof { data, .. })
            | Self::Folder(_, FolderProof { bytes: FileProof { data, .. }, .. })
            | Self::Blob(_, BlobProof { data, .. }) => Some(data),
            Self::Polynomials(..) => None,
        }
    }
}

impl Proof {
    /// Writes the JSON that `tove kzg open` writes, and `tove kzg verify` reads.
    pub fn write_json(&self, mut out: impl Write) -> io::Result<()> {
        serde_json::to_writer_pretty(&mut out, &self.document())?;
        out.write_all(b"\n")
    }

    /// The same JSON, in memory.
    pub fn to_json(&self) -> String {
        serde_json::to_string_pretty(&self.document())
            .expect("a proof has only strings and numbers")
            + "\n"
    }

    /// The fields of its JSON.
    #[doc(hidden)]
    pub fn document(&self) -> impl serde::Serialize + use<> {
        Document::from(&self.0)
    }

    /// Reads the JSON of a proof under this setup, without verifying it.
    #[doc(hidden)]
    pub fn from_json(text: &str, setup: &Setup) -> Result<Self> {
        Body::from_document(Document::parse(text)?, setup).map(Self)
    }

    /// Like [`from_json`](Self::from_json), in less memory. Long data is taken out of the text.
    #[doc(hidden)]
    pub fn take_from_json(text: &mut String, setup: &Setup) -> Result<Self> {
        let taken = take_long_data(text);
        let mut proof = Self::from_json(text, setup)?;
        if let Some((taken, data)) = taken.zip(proof.0.data()) {
            *data = taken;
        }
        Ok(proof)
    }

    /// The fields of its JSON other than `data`.
    #[doc(hidden)]
    pub fn into_summary(mut self) -> serde_json::Value {
        self.0.data().map(std::mem::take);
        let mut summary = serde_json::json!(self.document());
        if let Some(fields) = summary.as_object_mut() {
            fields.shift_remove("data");
        }
        summary
    }

    /// The commitments that it claims to be for.
    #[doc(hidden)]
    pub fn tokens(&self) -> &[Token] {
        match &self.0 {
            Body::File(token, _) | Body::Folder(token, _) | Body::Blob(token, _) => {
                std::slice::from_ref(token)
            }
            Body::Polynomials(tokens, _) => tokens,
        }
    }
}

impl fmt::Debug for Proof {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Proof").field("tokens", &self.tokens()).finish_non_exhaustive()
    }
}

/// Refuses a proof with none of these things, or with too many.
pub fn check_count(found: u64, things: &'static str) -> Result {
    if (1..=MOST_POSITIONS).contains(&found) {
        Ok(())
    } else {
        Err(Malformed::Count { things, found }.into())
    }
}
