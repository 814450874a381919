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
        match document {
            Document::Ranges(file) => {
                let selection = Selection::Ranges(byte_ranges(&file.ranges)?);
                let token = token(&file.commitment, Subject::File, setup)?;
                let Ranges { length, width, commitments, proof, data, .. } = file;
                let proof = selected(width, selection, &commitments, &proof, &data, setup)?;
                Ok(Self::File(token, FileProof { length, ..proof }))
            }
            Document::Sample(file) => {
                let selection = sample(file.sample, &file.challenge)?;
                let token = token(&file.commitment, Subject::File, setup)?;
                let Sample { length, width, commitments, proof, data, .. } = file;
                let proof = selected(width, selection, &commitments, &proof, &data, setup)?;
                Ok(Self::File(token, FileProof { length, ..proof }))
            }
            Document::BlobRanges(BlobRanges { commitment, ranges, proof, data, .. }) => {
                let token = token(&commitment, Subject::Polynomial, setup)?;
                setup.require_blobs()?;
                let (ranges, data) = (byte_ranges(&ranges)?, bytes(&data)?);
                Ok(Self::Blob(token, BlobProof { ranges, data, proof: pair(&proof, setup)? }))
            }
            Document::Folder(document) => document.read(setup),
            Document::Point(Point { commitment, z, y, proof, .. }) => {
                polynomials(&[commitment], &[Opening { z, y: vec![y], proof }], setup)
            }
            Document::Points(Points { commitments, openings, .. }) => {
                polynomials(&commitments, &openings, setup)
            }
        }
    }
}

/// The fields that proofs about files and about folders share. The caller fills in the length.
pub(super) fn selected(
    width: usize,
    selection: Selection,
    commitments: &[String],
    proof: &[String; 2],
    data: &str,
    setup: &Setup,
) -> Result<FileProof> {
    let commitments = commitments.iter().map(|word| point(word, "commitments", setup));
    let commitments = commitments.collect::<Result<_>>()?;
    let (proof, data) = (pair(proof, setup)?, bytes(data)?);
    Ok(FileProof { length: 0, width, selection, data, commitments, proof })
}

fn pair([first, second]: &[String; 2], setup: &Setup) -> Result<[Vec<u8>; 2]> {
    Ok([point(first, "proof", setup)?, point(second, "proof", setup)?])
}

fn bytes(data: &str) -> Result<Vec<u8>> {
    Ok(text::hex(data).map_err(|error| Malformed::Hex("data", error))?)
}

pub(super) fn sample(count: u64, challenge: &str) -> Result<Selection> {
    check_count(count, "samples")?;
    Ok(Selection::Sample { count, challenge: challenge.into() })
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
