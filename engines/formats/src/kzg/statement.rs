//! Checking proofs against the commitments that a verifier trusts.
//!
//! A proof names a commitment, but anyone can write any name. So a proof is first turned into a
//! [`Statement`] about the verifier's own commitment. Only [`verify_all`] makes it [`Proven`].

use std::ops::Range;

use tove_registry::kzg::file::{FileProof, Selection};
use tove_registry::{MultiOpening, PointOpening};

use super::blob::BlobProof;
use super::error::Flaw;
use super::proof::Body;
use super::{Error, Proof, Result, Setup, Subject, Token};

/// What a proof claims about the verifier's commitments. It has not been verified.
pub struct Statement(Content);

/// A statement that is true.
pub struct Proven(pub(super) Content);

pub(super) enum Content {
    File(FileProof, MultiOpening),
    Blob(BlobProof, MultiOpening),
    /// The openings, and the position in them of each of the verifier's commitments.
    Polynomials(Vec<PointOpening>, Vec<usize>),
}

/// What a true statement is about.
#[allow(missing_docs)]
pub enum Claimed<'a> {
    File {
        length: u64,
        selection: &'a Selection,
    },
    BlobRanges(&'a [Range<u64>]),
    /// Each point, with the values there of the verifier's polynomials, in the verifier's order.
    Values(Vec<(&'a [u8], Vec<&'a [u8]>)>),
}

impl Statement {
    /// Refuses a proof that is about anything but these commitments and this sample.
    ///
    /// `tokens` is empty when the verifier gave a versioned hash, and no proof's commitment has it.
    pub fn new(
        proof: Proof,
        tokens: &[Token],
        sample: Option<&Selection>,
        setup: &Setup,
    ) -> Result<Self> {
        let subject = tokens.first().map_or(Subject::Polynomial, |token| token.subject);
        let differs = |named: &Token| tokens.iter().any(|token| token.point != named.point);
        Ok(Self(match (proof.0, subject) {
            (Body::File(..), Subject::Polynomial) => {
                return Err(Error::OtherSubject(Subject::File));
            }
            (Body::Blob(..) | Body::Polynomials(..), Subject::File) => {
                return Err(Error::OtherSubject(Subject::Polynomial));
            }
            _ if tokens.is_empty() => return Err(Error::OtherCommitment),
            (Body::File(named, _) | Body::Blob(named, _), _) if differs(&named) => {
                return Err(Error::OtherCommitment);
            }
            _ if sample.is_some() && subject != Subject::File => return Err(Error::OtherSample),
            (Body::File(_, proof), _) => {
                check_sample(&proof.selection, sample)?;
                let opening = proof.opening_vartime(setup.points(), &tokens[0].point);
                let opening = opening.map_err(|fault| Error::of_file_proof(fault, proof.width))?;
                Content::File(proof, opening)
            }
            (Body::Blob(_, proof), _) => {
                let opening = proof.opening(&tokens[0].point, setup)?;
                Content::Blob(proof, opening)
            }
            (Body::Polynomials(named, openings), _) => {
                let place =
                    |token: &Token| named.iter().position(|named| named.point == token.point);
                let places = tokens.iter().map(place).collect::<Option<_>>();
                Content::Polynomials(openings, places.ok_or(Error::OtherCommitment)?)
            }
        }))
    }

    pub(super) fn verify(self, setup: &Setup) -> Result<Proven> {
        if are_true(std::slice::from_ref(&self), setup)? {
            Ok(Proven(self.0))
        } else {
            Err(Flaw::Pairing.into())
        }
    }
}

impl Proven {
    /// What it is about.
    pub fn claimed(&self) -> Claimed<'_> {
        match &self.0 {
            Content::File(FileProof { length, selection, .. }, _) => {
                Claimed::File { length: *length, selection }
            }
            Content::Blob(proof, _) => Claimed::BlobRanges(&proof.ranges),
            Content::Polynomials(openings, places) => {
                let values = openings.iter().map(|PointOpening { z, values, .. }| {
                    (&z[..], places.iter().map(|&place| &values[place][..]).collect())
                });
                Claimed::Values(values.collect())
            }
        }
    }
}

/// A sample means nothing unless it is drawn from the auditor's own challenge, because a prover who
/// picks the challenge can pick the positions.
fn check_sample(found: &Selection, wanted: Option<&Selection>) -> Result {
    match (found, wanted) {
        (Selection::Sample { .. }, None) => Err(Error::UnexpectedSample),
        (_, Some(wanted)) if found != wanted => Err(Error::OtherSample),
        _ => Ok(()),
    }
}

/// The verdict on each statement. They are checked as one batch, and one by one only if that fails.
pub fn verify_all(statements: Vec<Statement>, setup: &Setup) -> Vec<Result<Proven>> {
    let all_hold = statements.len() > 1 && are_true(&statements, setup).unwrap_or(false);
    let verdict = |statement: Statement| {
        if all_hold { Ok(Proven(statement.0)) } else { statement.verify(setup) }
    };
    statements.into_iter().map(verdict).collect()
}

fn are_true(statements: &[Statement], setup: &Setup) -> Result<bool> {
    let (mut claims, mut points) = (Vec::new(), Vec::new());
    for Statement(content) in statements {
        match content {
            Content::File(_, opening) | Content::Blob(_, opening) => claims.push(opening.clone()),
            Content::Polynomials(openings, _) => points.extend_from_slice(openings),
        }
    }
    Ok((claims.is_empty() || setup.points().verify_claims_vartime(&claims)?)
        && (points.is_empty() || setup.points().verify_vartime(&points)?))
}
