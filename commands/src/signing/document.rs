//! Signature files: JSON with one or more signatures, or one bare signature.

use std::path::Path;

use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};

use super::envelope::{Terms, check_length, term};
use super::hash::Hash;
use super::manifest::{Manifest, StoredManifest};
use super::names;
use crate::frame::objects::{self, Object};
use crate::frame::{Error, Input, Result, byte_size, kind, quote, text};
use crate::keys::Scheme;

const FORMAT: &str = "tove-signature-1";
const MAX_FILE_BYTES: u64 = 256 << 20;
const MAX_SIGNATURES: usize = 256;
/// The most JSON values: five for each entry of the largest manifest, and room for the rest.
const MAX_PARTS: usize = 6_000_000;

/// One signature and what it says about itself, none of which is trusted.
#[derive(Clone)]
pub(crate) struct Signature {
    pub(super) scheme: Scheme,
    pub(super) signer: Signer,
    /// Unknown only in an aggregate of bare signatures.
    pub(super) hash: Option<Hash>,
    pub(super) terms: Terms,
    pub(super) bytes: Vec<u8>,
}

#[derive(Clone, PartialEq)]
pub(super) enum Signer {
    One(Vec<u8>),
    /// The keys of an aggregate, or none if they are not all known.
    Many(Vec<Vec<u8>>),
}

impl Signer {
    pub(super) fn keys(&self) -> &[Vec<u8>] {
        match self {
            Self::One(key) => std::slice::from_ref(key),
            Self::Many(keys) => keys,
        }
    }
}

/// A signature file as JSON.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Document {
    format: String,
    #[serde(deserialize_with = "objects::list")]
    signatures: Vec<Record>,
    #[serde(default, deserialize_with = "objects::optional")]
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) manifest: Option<StoredManifest>,
}

#[derive(Serialize, Deserialize)]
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
    signature: String,
}

/// What a signature argument turned out to hold.
pub(crate) enum Contents {
    Bare(Vec<u8>),
    Document(Document),
}

/// A signature argument and its name for messages.
pub(crate) struct SignatureFile {
    pub(super) name: String,
    pub(crate) contents: Contents,
}

impl SignatureFile {
    /// Bare hex, or else the file of that name. A raw signature has one of the `lengths`.
    pub(super) fn from_argument(
        argument: &Path,
        lengths: impl IntoIterator<Item = usize>,
    ) -> Result<Self> {
        match argument.to_str().filter(|word| word.len() >= 40 && text::is_hex(word)) {
            Some(digits) => {
                let name = "the signature given as hex".to_owned();
                let bytes = text::hex(digits).map_err(|error| error.at(&name))?;
                Ok(Self { name, contents: Contents::Bare(bytes) })
            }
            None => Self::read(Input::open(argument)?, lengths),
        }
    }

    pub(crate) fn read(mut input: Input, lengths: impl IntoIterator<Item = usize>) -> Result<Self> {
        let (name, what) = (input.name().to_owned(), "a signature");
        let bytes = input.read_all(MAX_FILE_BYTES, what)?;
        let text = text::decode(&bytes).unwrap_or_default();
        let is_raw = !bytes.is_ascii() && lengths.into_iter().any(|length| length == bytes.len());
        let is_json = text::trim(&text).starts_with('{') || text.contains(FORMAT);
        let damaged = |error: Error| error.at(&name).reason("not-a-signature");
        let contents = if is_json && !is_raw {
            drop(bytes);
            Contents::Document(Document::parse(&name, &text)?)
        } else if let Some(digits) = Some(text::joined_hex(&text)).filter(|d| text::is_hex(d)) {
            Contents::Bare(text::hex(&digits).map_err(damaged)?)
        } else if is_raw {
            Contents::Bare(bytes)
        } else {
            return Err(kind::mismatch(&name, &bytes, what).reason("not-a-signature"));
        };
        Ok(Self { name, contents })
    }
}

impl Document {
    pub(crate) fn new(manifest: Option<StoredManifest>) -> Self {
        Self { format: FORMAT.into(), signatures: Vec::new(), manifest }
    }

    fn parse(name: &str, json: &str) -> Result<Self> {
        /// What is checked before the rest takes any memory.
        #[derive(Deserialize)]
        struct Head {
            format: String,
            #[serde(default)]
            signatures: Vec<IgnoredAny>,
        }
        let (what, other) = ("a signature", |error: Error| error.reason("not-a-signature"));
        let Object(Head { format, signatures }) = text::json(name, json, what).map_err(other)?;
        if format != FORMAT {
            return Err(other(match format.strip_prefix("tove-signature-") {
                Some(version) => {
                    Error::invalid(format!("{name} has the unknown version {}", quote(version)))
                        .hint("a newer tove may read it")
                }
                None => kind::mismatch(name, json.as_bytes(), what),
            }));
        }
        check_count(signatures.len()).map_err(|error| other(error.at(name)))?;
        text::check_parts(name, json, MAX_PARTS, "any signature file").map_err(other)?;
        text::json(name, json, what).map_err(other)
    }

    /// Each signature, or what is wrong with it. One bad signature does not spoil the others.
    pub(crate) fn signatures(&self) -> impl Iterator<Item = Result<Signature>> {
        self.signatures.iter().zip(1..).map(|(record, number)| {
            (record.parse(self.manifest.is_some()))
                .map_err(|error| error.at(format_args!("signature {number}")))
        })
    }

    pub(crate) fn parsed_manifest(&self) -> Result<Option<Manifest>> {
        let manifest = self.manifest.as_ref().map(StoredManifest::parse).transpose();
        manifest.map_err(|error| error.at("the manifest is damaged"))
    }

    /// Adds a signature, in place of any that the same signer made in the same context.
    pub(crate) fn add(&mut self, new: &Signature) -> Result {
        self.signatures.retain(|record| {
            !record.parse(false).is_ok_and(|old| {
                old.scheme == new.scheme
                    && old.signer == new.signer
                    && old.terms.context == new.terms.context
            })
        });
        let (key, aggregate) = match &new.signer {
            Signer::One(key) => (Some(hex::encode(key)), None),
            Signer::Many(keys) => (None, Some(keys.iter().map(hex::encode).collect())),
        };
        self.signatures.push(Record {
            curve: new.scheme.name.into(),
            key,
            aggregate,
            hash: new.hash.map(|hash| hash.name().into()),
            context: new.terms.context.clone(),
            comment: new.terms.comment.clone(),
            name: new.terms.name.as_deref().map(names::encode),
            signature: hex::encode(&new.bytes),
        });
        check_count(self.signatures.len())
    }

    pub(super) fn to_bytes(&self) -> Result<Vec<u8>> {
        let mut bytes = serde_json::to_vec_pretty(self).expect("the fields are strings and lists");
        bytes.push(b'\n');
        if bytes.len() as u64 > MAX_FILE_BYTES {
            let limit = byte_size(MAX_FILE_BYTES);
            return Err(Error::invalid(format!(
                "the signature file would pass the limit of {limit}"
            )));
        }
        Ok(bytes)
    }
}

fn check_count(signatures: usize) -> Result {
    match signatures {
        1..=MAX_SIGNATURES => Ok(()),
        found => Err(Error::invalid(format!(
            "a file holds from 1 to {MAX_SIGNATURES} signatures, not {found}"
        ))),
    }
}

impl Record {
    fn parse(&self, is_directory: bool) -> Result<Signature> {
        let scheme = Scheme::named(&self.curve)?;
        let sizes = scheme.signing.sizes();
        let key = |digits: &String| {
            text::hex_of_length(digits, sizes.public_key).map_err(|error| error.at("its key"))
        };
        let signer = match (&self.key, &self.aggregate, &self.hash) {
            (Some(one), None, Some(_)) => Signer::One(key(one)?),
            (None, Some(many), _) => Signer::Many(many.iter().map(key).collect::<Result<_>>()?),
            _ => return Err(Error::invalid("it needs a key and a hash, or else an aggregate")),
        };
        let checked = |text: &Option<String>, what| {
            text.as_deref().map(term).transpose().map_err(|error| error.at(what))
        };
        let name = self.name.as_deref().map(names::decode).transpose()?;
        name.iter()
            .try_for_each(|name| check_length(name).map_err(|error| error.at("its name")))?;
        let terms = Terms {
            context: checked(&self.context, "its context")?,
            comment: checked(&self.comment, "its comment")?,
            name,
            is_directory,
        };
        let hash = self.hash.as_deref().map(Hash::named).transpose()?;
        let bytes = text::hex_of_length(&self.signature, sizes.signature)?;
        Ok(Signature { scheme, signer, hash, terms, bytes })
    }
}
