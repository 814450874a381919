//! Between a proof and the fields of its JSON.

use std::ops::Range;

use tove_registry::PointOpening;
use tove_registry::kzg::file::{FileProof, Selection};

use super::blob::BlobProof;
use super::error::Malformed;
use super::proof::{Body, check_count};
use super::stored::{
    BlobRanges, Document, FORMAT, Opening, Point, Points, Ranges, Sample, Span, Type, scalar_text,
    spans,
};
use super::{Result, Setup, Subject, Token, folder};
use crate::text;

impl From<&Body> for Document {
    fn from(proof: &Body) -> Self {
        match proof {
            Body::File(token, proof) => file_document(token, proof),
            Body::Folder(token, proof) => Self::Folder(folder::json::Document::new(token, proof)),
            Body::Blob(token, BlobProof { ranges, data, proof }) => Self::BlobRanges(BlobRanges {
                format: FORMAT.into(),
                r#type: Type::BlobRanges,
                commitment: token.to_string(),
                ranges: spans(ranges),
                proof: proof.each_ref().map(hex::encode),
                data: hex::encode(data),
            }),
            Body::Polynomials(tokens, openings) => match (&tokens[..], &openings[..]) {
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

impl Body {
    pub(super) fn from_document(document: Document, setup: &Setup) -> Result<Self> {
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
                let token = token(&commitment, Subject::Polynomial, setup)?;
                setup.require_blobs()?;
                let proof = BlobProof {
                    ranges: byte_ranges(&ranges)?,
                    data: text::hex(&data).map_err(|error| Malformed::Hex("data", error))?,
                    proof: [point(&proof[0], "proof", setup)?, point(&proof[1], "proof", setup)?],
                };
                return Ok(Self::Blob(token, proof));
            }
            Document::Folder(document) => return document.read(setup),
            Document::Point(Point { commitment, z, y, proof, .. }) => {
                return polynomials(&[commitment], &[Opening { z, y: vec![y], proof }], setup);
            }
            Document::Points(Points { commitments, openings, .. }) => {
                return polynomials(&commitments, &openings, setup);
            }
        };
        let token = token(&commitment, Subject::File, setup)?;
        let commitments = commitments.iter().map(|word| point(word, "commitments", setup));
        let commitments = commitments.collect::<Result<_>>()?;
        let proof = [point(&proof[0], "proof", setup)?, point(&proof[1], "proof", setup)?];
        let data = text::hex(&data).map_err(|error| Malformed::Hex("data", error))?;
        Ok(Self::File(token, FileProof { length, width, selection, data, commitments, proof }))
    }
}

pub(super) fn byte_ranges(spans: &[Span]) -> Result<Vec<Range<u64>>> {
    check_count(spans.len() as u64, "ranges")?;
    Ok(spans.iter().map(|span| span.start..span.end).collect())
}

fn polynomials(commitments: &[String], openings: &[Opening], setup: &Setup) -> Result<Body> {
    check_count(commitments.len() as u64 * openings.len() as u64, "values")?;
    let tokens = commitments.iter().map(|word| token(word, Subject::Polynomial, setup));
    let (tokens, modulus) = (tokens.collect::<Result<Vec<_>>>()?, setup.kzg().modulus());
    let scalar = |word: &str, field| {
        text::element(word, &modulus).map_err(|error| Malformed::Number(field, error))
    };
    let opening = |Opening { z, y, proof }: &Opening| {
        if y.len() != tokens.len() {
            return Err(Malformed::ValuesPerOpening.into());
        }
        Ok(PointOpening {
            commitments: tokens.iter().map(|token| token.point.clone()).collect(),
            z: scalar(z, "z")?,
            values: y.iter().map(|y| Ok(scalar(y, "y")?)).collect::<Result<_>>()?,
            proof: point(proof, "proof", setup)?,
        })
    };
    let openings = openings.iter().map(opening).collect::<Result<_>>()?;
    Ok(Body::Polynomials(tokens, openings))
}

pub(super) fn token(word: &str, subject: Subject, setup: &Setup) -> Result<Token> {
    let token: Token = word.parse()?;
    token.check_setup(setup)?;
    if token.subject != subject {
        return Err(Malformed::TypeAndToken.into());
    }
    Ok(token)
}

pub(super) fn point(word: &str, field: &'static str, setup: &Setup) -> Result<Vec<u8>> {
    text::hex_of_length(word, setup.kzg().sizes().g1)
        .map_err(|error| Malformed::Hex(field, error).into())
}
