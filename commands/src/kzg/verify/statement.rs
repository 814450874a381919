//! A proof tied to the verifier's own commitment, and what it then says.

use std::ops::Range;

use serde_json::{Value, json};
use tove_registry::kzg::file::{FileProof, ProofFault, Selection};
use tove_registry::{KzgError, MultiOpening, PointOpening};

use crate::frame::{Error, Result, count, quote};
use crate::kzg::blob::BlobProof;
use crate::kzg::proof::{Proof, scalar_text};
use crate::kzg::setup::Loaded;
use crate::kzg::stored::spans;
use crate::kzg::token::{Subject, Token};

pub(super) struct Statement {
    name: String,
    pub(super) content: Content,
}

pub(super) enum Content {
    File(FileProof, MultiOpening),
    Blob(BlobProof, MultiOpening),
    /// Openings, and the place in them of each of the verifier's commitments.
    Polynomials(Vec<PointOpening>, Vec<usize>),
}

impl Statement {
    /// Refuses a proof that is about anything but these commitments and this sample. There are no
    /// commitments when no proof has one with the verifier's versioned hash.
    pub(super) fn new(
        name: String,
        proof: Proof,
        tokens: &[Token],
        sample: Option<&Selection>,
        loaded: &Loaded,
    ) -> Result<Self> {
        let other = || {
            Error::failed(format!("{name} is for another commitment")).reason("other-commitment")
        };
        let subject = tokens.first().map_or(Subject::Polynomial, |token| token.subject);
        let content = match (proof, subject) {
            (Proof::Blob(..) | Proof::Polynomials(..), _) if tokens.is_empty() => {
                return Err(other());
            }
            (Proof::Blob(named, proof), Subject::Polynomial) => {
                if tokens.iter().any(|token| token.point != named.point) {
                    return Err(other());
                }
                let opening =
                    proof.opening(&named.point, loaded).map_err(|why| invalid(&name, why))?;
                Content::Blob(proof, opening)
            }
            (Proof::File(named, _), Subject::File) if named.point != tokens[0].point => {
                return Err(other());
            }
            (Proof::File(_, proof), Subject::File) => {
                check_sample(&name, &proof.selection, sample)?;
                let opening = proof.opening_vartime(&*loaded.setup, &tokens[0].point);
                let opening = opening.map_err(|fault| explain(fault, &name, &proof, loaded))?;
                Content::File(proof, opening)
            }
            (Proof::Polynomials(named, openings), Subject::Polynomial) => {
                let place =
                    |token: &Token| named.iter().position(|named| named.point == token.point);
                Content::Polynomials(
                    openings,
                    tokens.iter().map(place).collect::<Option<_>>().ok_or_else(other)?,
                )
            }
            (Proof::File(..), Subject::Polynomial) => {
                return Err(Error::invalid(format!(
                    "{name} is about a file, and the commitment is to a polynomial"
                ))
                .hint("give the whole token that `tove kzg commit` printed"));
            }
            (Proof::Blob(..) | Proof::Polynomials(..), Subject::File) => {
                return Err(Error::invalid(format!(
                    "{name} is about a polynomial, and the commitment is to a file"
                )));
            }
        };
        Ok(Self { name, content })
    }

    /// What was proven, as text and as JSON.
    pub(super) fn describe(&self, tokens: &[Token]) -> (String, Value) {
        let (lines, mut json) = match &self.content {
            Content::File(proof, _) => describe_file(proof),
            Content::Blob(proof, _) => describe_blob(proof),
            Content::Polynomials(openings, places) => describe_polynomials(openings, places),
        };
        json["ok"] = true.into();
        match tokens {
            [token] => json["commitment"] = token.to_string().into(),
            _ => json["commitments"] = tokens.iter().map(Token::to_string).collect(),
        }
        let lines = lines.iter().map(|line| format!("{} proves {line}", self.name));
        (lines.collect::<Vec<_>>().join("\n"), json)
    }
}

fn describe_file(proof: &FileProof) -> (Vec<String>, Value) {
    let (length, size) = (proof.length, count(proof.length, "byte"));
    match &proof.selection {
        Selection::Ranges(ranges) => {
            let line = format!("bytes {} of a file of {size}", range_words(ranges));
            (vec![line], json!({ "type": "ranges", "length": length, "ranges": spans(ranges) }))
        }
        Selection::Sample { count: sample, challenge } => {
            let challenge = String::from_utf8_lossy(challenge);
            let (samples, quoted) = (count(*sample, "sample"), quote(&challenge));
            let line = format!("{samples} of a file of {size}, for the challenge {quoted}");
            let json = json!({ "type": "sample", "length": length, "sample": sample, "challenge": challenge });
            (vec![line], json)
        }
    }
}

fn describe_blob(proof: &BlobProof) -> (Vec<String>, Value) {
    let line = format!("bytes {} of a blob", range_words(&proof.ranges));
    (vec![line], json!({ "type": "blob-ranges", "ranges": spans(&proof.ranges) }))
}

fn range_words(ranges: &[Range<u64>]) -> String {
    ranges.iter().map(|range| format!("{range:?}")).collect::<Vec<_>>().join(", ")
}

fn describe_polynomials(openings: &[PointOpening], places: &[usize]) -> (Vec<String>, Value) {
    let (mut lines, mut entries) = (Vec::new(), Vec::new());
    for opening in openings {
        let values: Vec<_> = places.iter().map(|&place| &opening.values[place]).collect();
        for (index, value) in values.iter().enumerate() {
            let number = if places.len() > 1 { (index + 1).to_string() } else { String::new() };
            lines.push(format!("f{number}({}) = {}", short(&opening.z), short(value)));
        }
        let values: Vec<_> = values.iter().map(|value| scalar_text(value)).collect();
        entries.push(json!({ "z": scalar_text(&opening.z), "y": values }));
    }
    let json = match (&entries[..], places) {
        ([entry], [_]) => json!({ "type": "point", "z": entry["z"], "y": entry["y"][0] }),
        _ => json!({ "type": "points", "openings": entries }),
    };
    (lines, json)
}

/// A scalar in decimal if it is small, or else in hex.
pub(super) fn short(scalar: &[u8]) -> String {
    match scalar.split_last_chunk() {
        Some((high, &low)) if high.iter().all(|&byte| byte == 0) => {
            u64::from_be_bytes(low).to_string()
        }
        _ => scalar_text(scalar),
    }
}

/// Only the auditor's own challenge shows that the positions were not chosen beforehand.
fn check_sample(name: &str, found: &Selection, wanted: Option<&Selection>) -> Result {
    match (found, wanted) {
        (Selection::Sample { .. }, None) => Err(Error::invalid(format!("{name} answers an audit"))
            .hint("give the --sample and --challenge that you asked for")),
        (_, Some(wanted)) if found != wanted => {
            Err(Error::failed(format!("{name} does not answer this --sample and --challenge"))
                .reason("other-sample"))
        }
        _ => Ok(()),
    }
}

fn explain(fault: ProofFault, name: &str, proof: &FileProof, loaded: &Loaded) -> Error {
    let why = match fault {
        ProofFault::Width => {
            let (theirs, ours) = (proof.width, loaded.setup.info().width);
            return Error::invalid(format!(
                "{name} has the width {theirs}, and {} has {ours}",
                loaded.name
            ))
            .hint("use the setup that the commitment was made with");
        }
        ProofFault::Selection => "what it opens is not within its own length",
        ProofFault::Data => "its bytes do not fit its ranges and length",
        ProofFault::Commitments => "its commitments do not fit its ranges and length",
    };
    invalid(name, why)
}

fn invalid(name: &str, why: &str) -> Error {
    Error::failed(format!("{name} is not a valid proof: {why}")).reason("invalid")
}

/// Checks the statements as one batch, and one by one only to name those at fault.
pub(super) fn verify(
    statements: Vec<Result<Statement>>,
    loaded: &Loaded,
) -> Vec<Result<Statement>> {
    let batch: Vec<_> = statements.iter().flatten().collect();
    if batch.len() > 1 && are_true(&batch, loaded).unwrap_or(false) {
        return statements;
    }
    let alone = |statement: Statement| match are_true(&[&statement], loaded) {
        Ok(true) => Ok(statement),
        Ok(false) => Err(Error::failed(format!(
            "{} is not a valid proof for this commitment",
            statement.name
        ))
        .reason("invalid")),
        Err(error) => Err(loaded.explain(error, &statement.name)),
    };
    statements.into_iter().map(|statement| statement.and_then(alone)).collect()
}

fn are_true(statements: &[&Statement], loaded: &Loaded) -> std::result::Result<bool, KzgError> {
    let (mut claims, mut points) = (Vec::new(), Vec::new());
    for statement in statements {
        match &statement.content {
            Content::File(_, opening) | Content::Blob(_, opening) => claims.push(opening.clone()),
            Content::Polynomials(openings, _) => points.extend_from_slice(openings),
        }
    }
    Ok((claims.is_empty() || loaded.setup.verify_claims_vartime(&claims)?)
        && (points.is_empty() || loaded.setup.verify_vartime(&points)?))
}
