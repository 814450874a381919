//! Proofs as they are stored: the fields of each type of JSON document.

use std::ops::Range;

use serde::de::{DeserializeOwned, Error as _, IntoDeserializer};
use serde::{Deserialize, Deserializer, Serialize};

use super::error::Malformed;
use super::proof::MOST_POSITIONS;
use super::{Result, folder};
use crate::text;
use crate::text::objects::{self, Object};

pub(super) const FORMAT: &str = "tove-kzg-proof-1";
/// The most JSON values in a proof.
pub(super) const MOST_FIELDS: usize = 10 * MOST_POSITIONS as usize;

/// A proof of any type.
#[derive(Serialize)]
#[serde(untagged)]
pub(super) enum Document {
    Ranges(Ranges),
    Sample(Sample),
    BlobRanges(BlobRanges),
    Point(Point),
    Points(Points),
    Folder(folder::json::Document),
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Type {
    Ranges,
    Sample,
    BlobRanges,
    Point,
    Points,
    FolderRanges,
    FolderSample,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Ranges {
    pub(super) format: String,
    pub(super) r#type: Type,
    pub(super) commitment: String,
    pub(super) length: u64,
    pub(super) width: usize,
    #[serde(deserialize_with = "objects::list")]
    pub(super) ranges: Vec<Span>,
    pub(super) commitments: Vec<String>,
    #[serde(deserialize_with = "two_points")]
    pub(super) proof: [String; 2],
    pub(super) data: String,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Sample {
    pub(super) format: String,
    pub(super) r#type: Type,
    pub(super) commitment: String,
    pub(super) length: u64,
    pub(super) width: usize,
    pub(super) sample: u64,
    pub(super) challenge: String,
    pub(super) commitments: Vec<String>,
    #[serde(deserialize_with = "two_points")]
    pub(super) proof: [String; 2],
    pub(super) data: String,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct BlobRanges {
    pub(super) format: String,
    pub(super) r#type: Type,
    pub(super) commitment: String,
    #[serde(deserialize_with = "objects::list")]
    pub(super) ranges: Vec<Span>,
    #[serde(deserialize_with = "two_points")]
    pub(super) proof: [String; 2],
    pub(super) data: String,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Point {
    pub(super) format: String,
    pub(super) r#type: Type,
    pub(super) commitment: String,
    pub(super) z: String,
    pub(super) y: String,
    pub(super) proof: String,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Points {
    pub(super) format: String,
    pub(super) r#type: Type,
    pub(super) commitments: Vec<String>,
    #[serde(deserialize_with = "objects::list")]
    pub(super) openings: Vec<Opening>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Opening {
    pub(super) z: String,
    pub(super) y: Vec<String>,
    pub(super) proof: String,
}

/// Bytes `start` to `end` − 1.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Span {
    pub(super) start: u64,
    pub(super) end: u64,
}

/// A field element as JSON has it.
pub fn scalar_text(scalar: &[u8]) -> String {
    format!("0x{}", hex::encode(scalar))
}

/// Ranges as JSON has them.
pub fn spans(ranges: &[Range<u64>]) -> Vec<Span> {
    ranges.iter().map(|&Range { start, end }| Span { start, end }).collect()
}

impl Document {
    /// Finds the proof's type, and then reads the text again as that type. serde could do both in one
    /// pass, but its errors would then have no line and column.
    pub(super) fn parse(content: &str) -> Result<Self> {
        #[derive(Deserialize)]
        struct Versioned {
            format: String,
        }
        #[derive(Deserialize)]
        struct Typed {
            #[serde(deserialize_with = "by_name")]
            r#type: Type,
        }
        let Versioned { format } = read(content)?;
        if format != FORMAT && format.starts_with(FORMAT.trim_end_matches('1')) {
            return Err(Malformed::LaterFormat(format).into());
        } else if format != FORMAT {
            return Err(Malformed::NotAProof.into());
        } else if text::has_more_values(content, MOST_FIELDS) {
            return Err(Malformed::TooManyValues(MOST_FIELDS).into());
        }
        match read::<Typed>(content)?.r#type {
            Type::Ranges => read(content).map(Self::Ranges),
            Type::Sample => read(content).map(Self::Sample),
            Type::BlobRanges => read(content).map(Self::BlobRanges),
            Type::Point => read(content).map(Self::Point),
            Type::Points => read(content).map(Self::Points),
            Type::FolderRanges | Type::FolderSample => read(content).map(Self::Folder),
        }
    }
}

/// Takes long, plain hex out of the field `data` of a proof's text, and returns its bytes. They are
/// decoded where the text was, so that both are never in memory at once.
pub(super) fn take_long_data(content: &mut String) -> Option<Vec<u8>> {
    const LONG: usize = 1 << 20;
    const BLOCK: usize = 4096;
    #[derive(Deserialize)]
    struct Data<'a> {
        data: &'a str,
    }
    (content.len() > LONG).then_some(())?;
    let Object(Data { data }) = serde_json::from_str(content).ok()?;
    let is_hex = data.len().is_multiple_of(2) && data.bytes().all(|byte| byte.is_ascii_hexdigit());
    (data.len() > LONG && is_hex).then_some(())?;
    let (start, length) = (data.as_ptr().addr() - content.as_ptr().addr(), data.len() / 2);
    let rest = [&content[..start], &content[start + 2 * length..]].concat();
    let (mut bytes, mut block) = (std::mem::replace(content, rest).into_bytes(), [0; BLOCK]);
    for done in (0..length).step_by(BLOCK) {
        let block = &mut block[..BLOCK.min(length - done)];
        let digits = &bytes[start + 2 * done..][..2 * block.len()];
        hex::decode_to_slice(digits, block).expect("the digits were checked");
        bytes[done..][..block.len()].copy_from_slice(block);
    }
    bytes.truncate(length);
    bytes.shrink_to_fit();
    Some(bytes)
}

fn read<T: DeserializeOwned>(content: &str) -> Result<T> {
    Ok(text::json(content).map(|Object(fields)| fields).map_err(Malformed::Json)?)
}

/// serde would also take an object with the name as its key.
pub(super) fn by_name<'de, D: Deserializer<'de>, T: Deserialize<'de>>(
    from: D,
) -> std::result::Result<T, D::Error> {
    T::deserialize(String::deserialize(from)?.into_deserializer())
}

pub(super) fn two_points<'de, D: Deserializer<'de>>(
    from: D,
) -> std::result::Result<[String; 2], D::Error> {
    let wrong = |found: Vec<_>| D::Error::invalid_length(found.len(), &"an array of two points");
    Vec::deserialize(from)?.try_into().map_err(wrong)
}
