//! The JSON of a signature file: one or more signatures, and a manifest if they are of a directory.

use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};

use super::envelope::Terms;
use super::error::{Flaw, SignatureError};
use super::manifest::{Manifest, StoredManifest};
use super::names;
use super::signature::{NamedKeys, Signature};
use crate::keys::internal::Scheme;
use crate::text;
use crate::text::objects::{self, Object};

type Result<T = ()> = std::result::Result<T, SignatureError>;

pub(super) const FORMAT: &str = "tove-signature-1";
/// The format of a file in which a signature has a time or an expiry.
pub(super) const TIMED_FORMAT: &str = "tove-signature-2";
/// The longest signature file.
pub const MAX_FILE_BYTES: u64 = 256 << 20;
const MAX_SIGNATURES: usize = 256;
/// The most JSON values: five for each entry of the largest manifest, and room for the rest.
const MAX_VALUES: usize = 6_000_000;

/// A signature file as JSON.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[doc(hidden)]
pub struct Document {
    format: String,
    #[serde(deserialize_with = "objects::list")]
    signatures: Vec<Record>,
    #[serde(default, deserialize_with = "objects::optional")]
    #[serde(skip_serializing_if = "Option::is_none")]
    manifest: Option<StoredManifest>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Record {
    curve: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    key: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    aggregate: Option<Vec<String>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    hash: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    context: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    comment: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    name: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    time: Option<i64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    expires: Option<i64>,
    signature: String,
}

#[doc(hidden)]
impl Document {
    /// One that has no signature yet.
    pub fn new(manifest: Option<&Manifest>) -> Result<Self> {
        let manifest = manifest.map(Manifest::to_stored).transpose()?;
        Ok(Self { format: FORMAT.into(), signatures: Vec::new(), manifest })
    }

    pub(super) fn parse(json: &str) -> Result<Self> {
        /// What is checked before the rest takes any memory.
        #[derive(Deserialize)]
        struct Head {
            format: String,
            #[serde(default)]
            signatures: Vec<IgnoredAny>,
        }
        let Object(Head { format, signatures }) = text::json(json).map_err(Flaw::Json)?;
        if format != FORMAT && format != TIMED_FORMAT {
            return Err(match format.strip_prefix("tove-signature-") {
                Some(version) => SignatureError::UnknownVersion(version.into()),
                None => SignatureError::OtherKind,
            });
        }
        check_count(signatures.len())?;
        if text::has_more_values(json, MAX_VALUES) {
            return Err(Flaw::TooManyValues(MAX_VALUES).into());
        }
        let document: Self = text::json(json).map_err(Flaw::Json)?;
        if (format == TIMED_FORMAT) != document.has_times() {
            return Err(Flaw::VersionAndTimes.into());
        }
        Ok(document)
    }

    fn has_times(&self) -> bool {
        self.signatures.iter().any(|record| record.time.is_some() || record.expires.is_some())
    }

    /// Each signature, or what is wrong with it. One bad signature does not spoil the others.
    pub fn signatures(&self) -> impl Iterator<Item = Result<Signature>> {
        self.signatures.iter().zip(1..).map(|(record, number)| {
            (record.parse(self.manifest.is_some()))
                .map_err(|cause| Flaw::InSignature { number, cause: Box::new(cause) }.into())
        })
    }

    pub fn manifest(&self) -> Result<Option<Manifest>> {
        let manifest = self.manifest.as_ref().map(StoredManifest::parse).transpose();
        manifest.map_err(|cause| Flaw::InManifest(Box::new(cause)).into())
    }

    /// Adds a signature, in place of any that the same signer made in the same context.
    pub fn add(&mut self, new: &Signature) -> Result {
        self.signatures.retain(|record| {
            !record.parse(false).is_ok_and(|old| {
                old.scheme == new.scheme
                    && old.keys == new.keys
                    && old.terms.context == new.terms.context
            })
        });
        let (key, aggregate) = match &new.keys {
            NamedKeys::One(key) => (Some(hex::encode(key)), None),
            NamedKeys::Many(keys) => (None, Some(keys.iter().map(hex::encode).collect())),
        };
        self.signatures.push(Record {
            curve: new.scheme.name.into(),
            key,
            aggregate,
            hash: new.hash.map(|hash| hash.name().into()),
            context: new.terms.context.clone(),
            comment: new.terms.comment.clone(),
            name: new.terms.name.as_deref().map(names::encode),
            time: new.terms.time,
            expires: new.terms.expires,
            signature: hex::encode(&new.bytes),
        });
        self.format = if self.has_times() { TIMED_FORMAT } else { FORMAT }.into();
        check_count(self.signatures.len())
    }

    pub fn to_bytes(&self) -> Result<Vec<u8>> {
        let mut bytes = serde_json::to_vec_pretty(self).expect("the fields are strings and lists");
        bytes.push(b'\n');
        if bytes.len() as u64 > MAX_FILE_BYTES {
            Err(SignatureError::FileTooLong)
        } else {
            Ok(bytes)
        }
    }
}

fn check_count(found: usize) -> Result {
    match found {
        1..=MAX_SIGNATURES => Ok(()),
        _ => Err(Flaw::Count { found, most: MAX_SIGNATURES }.into()),
    }
}

impl Record {
    fn parse(&self, is_directory: bool) -> Result<Signature> {
        let scheme = Scheme::named(&self.curve)
            .map_err(|_| SignatureError::UnknownCurve(self.curve.clone()))?;
        let sizes = scheme.signing.sizes();
        let key = |digits: &String| -> Result<_> {
            Ok(text::hex_of_length(digits, sizes.public_key).map_err(Flaw::KeyHex)?)
        };
        let keys = match (&self.key, &self.aggregate, &self.hash) {
            (Some(one), None, Some(_)) => NamedKeys::One(key(one)?),
            (None, Some(many), _) => NamedKeys::Many(many.iter().map(key).collect::<Result<_>>()?),
            _ => return Err(Flaw::NoKey.into()),
        };
        let terms = Terms {
            context: self.context.clone(),
            comment: self.comment.clone(),
            name: self.name.as_deref().map(names::decode).transpose()?,
            time: self.time,
            expires: self.expires,
            is_directory,
        };
        terms.check()?;
        let hash = self.hash.as_deref().map(str::parse).transpose()?;
        let bytes = text::hex_of_length(&self.signature, sizes.signature).map_err(Flaw::Hex)?;
        Ok(Signature { scheme, keys, hash, terms, bytes })
    }
}
