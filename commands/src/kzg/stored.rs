//! Proofs as they are stored: the fields of each type of JSON document.

use std::ops::Range;

use serde::de::{DeserializeOwned, Error as _, IntoDeserializer};
use serde::{Deserialize, Deserializer, Serialize};

use super::range::MOST_POSITIONS;
use crate::frame::objects::{self, Object};
use crate::frame::{Error, Result, kind, quote, text};

pub(super) const FORMAT: &str = "tove-kzg-proof-1";
/// The most JSON values in a proof.
const MOST_FIELDS: usize = 10 * MOST_POSITIONS as usize;

/// A proof of any type.
#[derive(Serialize)]
#[serde(untagged)]
pub(crate) enum Document {
    Ranges(Ranges),
    Sample(Sample),
    BlobRanges(BlobRanges),
    Point(Point),
    Points(Points),
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Type {
    Ranges,
    Sample,
    BlobRanges,
    Point,
    Points,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Ranges {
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
pub(crate) struct Sample {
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
pub(crate) struct BlobRanges {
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
pub(crate) struct Point {
    pub(super) format: String,
    pub(super) r#type: Type,
    pub(super) commitment: String,
    pub(super) z: String,
    pub(super) y: String,
    pub(super) proof: String,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Points {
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
pub(super) struct Span {
    pub(super) start: u64,
    pub(super) end: u64,
}

pub(super) fn spans(ranges: &[Range<u64>]) -> Vec<Span> {
    ranges.iter().map(|&Range { start, end }| Span { start, end }).collect()
}

impl Document {
    /// Reads the text of the file `name`.
    ///
    /// The type is found first, and the text is then read again as that type. serde could do both at
    /// once, but only from a copy in which an error has lost its place.
    pub(super) fn parse(name: &str, content: &str) -> Result<Self> {
        #[derive(Deserialize)]
        struct Versioned {
            format: String,
        }
        #[derive(Deserialize)]
        struct Typed {
            #[serde(deserialize_with = "type_name")]
            r#type: Type,
        }
        let Versioned { format } = read(name, content)?;
        if format != FORMAT && format.starts_with(FORMAT.trim_end_matches('1')) {
            return Err(Error::invalid(format!("{name} has the format {}", quote(&format)))
                .hint("a later version of tove may read it"));
        } else if format != FORMAT {
            return Err(kind::mismatch(name, content.as_bytes(), "a proof"));
        }
        text::check_parts(name, content, MOST_FIELDS, "any proof")?;
        match read::<Typed>(name, content)?.r#type {
            Type::Ranges => read(name, content).map(Self::Ranges),
            Type::Sample => read(name, content).map(Self::Sample),
            Type::BlobRanges => read(name, content).map(Self::BlobRanges),
            Type::Point => read(name, content).map(Self::Point),
            Type::Points => read(name, content).map(Self::Points),
        }
    }
}

fn read<T: DeserializeOwned>(name: &str, content: &str) -> Result<T> {
    text::json(name, content, "a proof").map(|Object(fields)| fields)
}

/// serde would also take an object with the name as its key.
fn type_name<'de, D: Deserializer<'de>>(from: D) -> std::result::Result<Type, D::Error> {
    Type::deserialize(String::deserialize(from)?.into_deserializer())
}

fn two_points<'de, D: Deserializer<'de>>(from: D) -> std::result::Result<[String; 2], D::Error> {
    let wrong = |found: Vec<_>| D::Error::invalid_length(found.len(), &"an array of two points");
    Vec::deserialize(from)?.try_into().map_err(wrong)
}
