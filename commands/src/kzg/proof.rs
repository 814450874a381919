//! What a proof says, to and from its stored form.

use std::ops::Range;

use tove_registry::PointOpening;
use tove_registry::kzg::file::{FileProof, Selection};

use super::blob::{self, BlobProof};
use super::range::MOST_POSITIONS;
use super::setup::Loaded;
use super::stored::{
    BlobRanges, Document, FORMAT, Opening, Point, Points, Ranges, Sample, Span, Type, spans,
};
use super::token::{Subject, Token};
use crate::frame::{Error, Result, numbers, text};

/// The most bytes of a file in one proof.
pub(super) const MOST_DATA: u64 = 256 << 20;
/// The most bytes in a proof: its data as hex, and room for the rest.
pub(super) const MOST_BYTES: u64 = 2 * MOST_DATA + (128 << 20);

/// What a proof says, with the commitments that it says it is for.
pub(crate) enum Proof {
    File(Token, FileProof),
    Blob(Token, BlobProof),
    /// At least one opening of all these polynomials.
    Polynomials(Vec<Token>, Vec<PointOpening>),
}

/// A field element as JSON has it.
pub(super) fn scalar_text(scalar: &[u8]) -> String {
    format!("0x{}", hex::encode(scalar))
}

impl From<&Proof> for Document {
    fn from(proof: &Proof) -> Self {
        match proof {
            Proof::File(token, proof) => file_document(token, proof),
            Proof::Blob(token, BlobProof { ranges, data, proof }) => Self::BlobRanges(BlobRanges {
                format: FORMAT.into(),
                r#type: Type::BlobRanges,
                commitment: token.to_string(),
                ranges: spans(ranges),
                proof: proof.each_ref().map(hex::encode),
                data: hex::encode(data),
            }),
            Proof::Polynomials(tokens, openings) => match (&tokens[..], &openings[..]) {
                ([token], [opening]) => Self::Point(Point {
                    format: FORMAT.into(),
                    r#type: Type::Point,
                    commitment: token.to_string(),
                    z: scalar_text(&opening.z),
                    y: scalar_text(&opening.values[0]),
                    proof: hex::encode(&opening.proof),
                }),
                _ => Self::Points(Points {
                    format: FORMAT.into(),
                    r#type: Type::Points,
                    commitments: tokens.iter().map(Token::to_string).collect(),
                    openings: openings.iter().map(Opening::from).collect(),
                }),
            },
        }
    }
}

impl From<&PointOpening> for Opening {
    fn from(opening: &PointOpening) -> Self {
        let y = opening.values.iter().map(|value| scalar_text(value)).collect();
        Self { z: scalar_text(&opening.z), y, proof: hex::encode(&opening.proof) }
    }
}

fn file_document(token: &Token, file: &FileProof) -> Document {
    let (commitment, length, width) = (token.to_string(), file.length, file.width);
    let commitments = file.commitments.iter().map(hex::encode).collect();
    let (proof, data) = (file.proof.each_ref().map(hex::encode), hex::encode(&file.data));
    match &file.selection {
        Selection::Ranges(ranges) => {
            let (format, r#type, ranges) = (FORMAT.into(), Type::Ranges, spans(ranges));
            Document::Ranges(Ranges {
                format,
                r#type,
                commitment,
                length,
                width,
                ranges,
                commitments,
                proof,
                data,
            })
        }
        Selection::Sample { count, challenge } => {
            let (sample, challenge) = (*count, String::from_utf8_lossy(challenge).into());
            let (format, r#type) = (FORMAT.into(), Type::Sample);
            Document::Sample(Sample {
                format,
                r#type,
                commitment,
                length,
                width,
                sample,
                challenge,
                commitments,
                proof,
                data,
            })
        }
    }
}

impl Proof {
    /// The commitments that it says it is for.
    pub(super) fn tokens(&self) -> &[Token] {
        match self {
            Self::File(token, _) | Self::Blob(token, _) => std::slice::from_ref(token),
            Self::Polynomials(tokens, _) => tokens,
        }
    }

    /// Reads the text of the file `name`.
    pub(crate) fn parse(name: &str, content: &str, loaded: &Loaded) -> Result<Self> {
        Self::from_document(Document::parse(name, content)?, loaded).map_err(|error| error.at(name))
    }

    fn from_document(document: Document, loaded: &Loaded) -> Result<Self> {
        let (commitment, length, width, selection, commitments, proof, data) = match document {
            Document::Ranges(Ranges {
                commitment,
                length,
                width,
                ranges,
                commitments,
                proof,
                data,
                ..
            }) => {
                let ranges = Selection::Ranges(byte_ranges(&ranges)?);
                (commitment, length, width, ranges, commitments, proof, data)
            }
            Document::Sample(Sample {
                commitment,
                length,
                width,
                sample,
                challenge,
                commitments,
                proof,
                data,
                ..
            }) => {
                check_count(sample, "samples")?;
                let sample = Selection::Sample { count: sample, challenge: challenge.into() };
                (commitment, length, width, sample, commitments, proof, data)
            }
            Document::BlobRanges(BlobRanges { commitment, ranges, proof, data, .. }) => {
                let token = token(&commitment, Subject::Polynomial, loaded)?;
                blob::check_setup(loaded)?;
                let proof = BlobProof {
                    ranges: byte_ranges(&ranges)?,
                    data: text::hex(&data).map_err(|error| error.at("data"))?,
                    proof: [point(&proof[0], "proof", loaded)?, point(&proof[1], "proof", loaded)?],
                };
                return Ok(Self::Blob(token, proof));
            }
            Document::Point(Point { commitment, z, y, proof, .. }) => {
                return polynomials(&[commitment], &[Opening { z, y: vec![y], proof }], loaded);
            }
            Document::Points(Points { commitments, openings, .. }) => {
                return polynomials(&commitments, &openings, loaded);
            }
        };
        let token = token(&commitment, Subject::File, loaded)?;
        let commitments = commitments.iter().map(|word| point(word, "commitments", loaded));
        let commitments = commitments.collect::<Result<_>>()?;
        let proof = [point(&proof[0], "proof", loaded)?, point(&proof[1], "proof", loaded)?];
        let data = text::hex(&data).map_err(|error| error.at("data"))?;
        Ok(Self::File(token, FileProof { length, width, selection, data, commitments, proof }))
    }
}

fn byte_ranges(spans: &[Span]) -> Result<Vec<Range<u64>>> {
    check_count(spans.len() as u64, "ranges")?;
    Ok(spans.iter().map(|span| span.start..span.end).collect())
}

fn polynomials(commitments: &[String], openings: &[Opening], loaded: &Loaded) -> Result<Proof> {
    check_count(commitments.len() as u64 * openings.len() as u64, "values")?;
    let tokens = commitments.iter().map(|word| token(word, Subject::Polynomial, loaded));
    let (tokens, modulus) = (tokens.collect::<Result<Vec<_>>>()?, loaded.kzg.modulus());
    let scalar = |word: &str, field| numbers::element(word, &modulus).map_err(|e| e.at(field));
    let opening = |Opening { z, y, proof }: &Opening| {
        if y.len() != tokens.len() {
            return Err(Error::invalid("an opening does not have one value for each commitment"));
        }
        Ok(PointOpening {
            commitments: tokens.iter().map(|token| token.point.clone()).collect(),
            z: scalar(z, "z")?,
            values: y.iter().map(|y| scalar(y, "y")).collect::<Result<_>>()?,
            proof: point(proof, "proof", loaded)?,
        })
    };
    let openings = openings.iter().map(opening).collect::<Result<_>>()?;
    Ok(Proof::Polynomials(tokens, openings))
}

fn token(word: &str, subject: Subject, loaded: &Loaded) -> Result<Token> {
    let token = Token::parse(word)?;
    token.check_setup(loaded)?;
    if token.subject != subject {
        return Err(Error::invalid("its type does not go with the commitment that it names"));
    }
    Ok(token)
}

fn point(word: &str, field: &str, loaded: &Loaded) -> Result<Vec<u8>> {
    text::hex_of_length(word, loaded.kzg.sizes().g1).map_err(|error| error.at(field))
}

/// A proof has at least one of each thing, and not too many.
pub(super) fn check_count(found: u64, things: &str) -> Result {
    if (1..=MOST_POSITIONS).contains(&found) {
        return Ok(());
    }
    Err(Error::invalid(format!("a proof has from 1 to {MOST_POSITIONS} {things}, not {found}")))
}
