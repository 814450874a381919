//! Signature files: JSON with one or more signatures, one bare signature, or another tool's.

use super::document::{Document, FORMAT, MAX_FILE_BYTES, TIMED_FORMAT};
use super::error::{Flaw, SignatureError};
use crate::keys::internal::Scheme;
use crate::text;

/// The contents of a `.sig` file. Nothing in it has been verified.
#[derive(Clone, Debug)]
pub struct SignatureFile(#[doc(hidden)] pub Contents);

#[doc(hidden)]
#[derive(Clone, Debug)]
pub enum Contents {
    /// A signature's bytes and nothing else.
    Bare(Vec<u8>),
    Document(Document),
    #[cfg(feature = "foreign")]
    Foreign(super::foreign::ForeignSignature),
}

impl SignatureFile {
    /// Reads what `tove sign` writes in any format: JSON, or a bare signature as hex or as bytes.
    /// With the feature `foreign`, that includes the signatures of minisign, signify and OpenSSH.
    pub fn parse(bytes: &[u8]) -> Result<Self, SignatureError> {
        Self::parse_expecting(bytes, Scheme::all().map(|scheme| scheme.signing.sizes().signature))
    }

    /// Like [`parse`](Self::parse), where binary input is a signature only if it has one of `lengths`.
    #[doc(hidden)]
    pub fn parse_expecting(
        bytes: &[u8],
        lengths: impl IntoIterator<Item = usize>,
    ) -> Result<Self, SignatureError> {
        if bytes.len() as u64 > MAX_FILE_BYTES {
            return Err(SignatureError::FileTooLong);
        }
        #[cfg(feature = "foreign")]
        if let Some(foreign) = super::foreign::ForeignSignature::parse_undecoded(bytes) {
            return Ok(Self(Contents::Foreign(foreign?)));
        }
        let text = text::decode_borrowed(bytes).unwrap_or_default();
        #[cfg(feature = "foreign")]
        if let Some(foreign) = super::foreign::ForeignSignature::parse(bytes, &text) {
            return Ok(Self(Contents::Foreign(foreign?)));
        }
        let is_raw = !bytes.is_ascii() && lengths.into_iter().any(|length| length == bytes.len());
        let is_json = text::trim(&text).starts_with('{')
            || text.contains(FORMAT)
            || text.contains(TIMED_FORMAT);
        Ok(Self(if is_json && !is_raw {
            Contents::Document(Document::parse(&text)?)
        } else if let Some(digits) = Some(text::joined_hex(&text)).filter(|all| text::is_hex(all)) {
            Contents::Bare(text::hex(&digits).map_err(Flaw::Hex)?)
        } else if is_raw {
            Contents::Bare(bytes.to_vec())
        } else {
            return Err(SignatureError::OtherKind);
        }))
    }

    /// The bytes of the file. A bare signature is written as hex.
    pub fn to_bytes(&self) -> Result<Vec<u8>, SignatureError> {
        match &self.0 {
            Contents::Bare(bytes) => Ok((hex::encode(bytes) + "\n").into_bytes()),
            Contents::Document(document) => document.to_bytes(),
            #[cfg(feature = "foreign")]
            Contents::Foreign(foreign) => Ok(foreign.file()),
        }
    }
}

/// So that a verifier takes one file as easily as several.
impl AsRef<[SignatureFile]> for SignatureFile {
    fn as_ref(&self) -> &[SignatureFile] {
        std::slice::from_ref(self)
    }
}
