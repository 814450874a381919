//! Checking proofs against the commitments that a verifier trusts.
//!
//! A proof names a commitment, but anyone can write any name. So a proof is first turned into a
//! [`Statement`] about the verifier's own commitment. Only [`verify_all`] makes it [`Proven`].

use std::ops::Range;

use tove_registry::kzg::file::{FileProof, Selection};
use tove_registry::{MultiOpening, PointOpening};

use super::blob::BlobProof;
use super::error::Flaw;
use super::folder::FolderProof;
use super::proof::Body;
use super::{Error, Proof, Result, Setup, Subject, Token};

/// What a proof claims about the verifier's commitments. It has not been verified.
pub struct Statement(Content, Option<MultiOpening>);

/// A statement that is true.
pub struct Proven(pub(super) Content);

pub(super) enum Content {
    File(FileProof),
    Folder(FolderProof),
    Blob(BlobProof),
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
    Folder(&'a FolderProof),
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
        let about = proof.tokens()[0].subject;
        Ok(match proof.0 {
            _ if about != subject => return Err(Error::OtherSubject(about)),
            _ if tokens.is_empty() => return Err(Error::OtherCommitment),
            Body::File(named, _) | Body::Folder(named, _) | Body::Blob(named, _)
                if differs(&named) =>
            {
                return Err(Error::OtherCommitment);
            }
            _ if sample.is_some() && subject == Subject::Polynomial => {
                return Err(Error::OtherSample);
            }
            Body::File(_, proof) => {
                check_sample(&proof.selection, sample)?;
                let opening = proof.opening_vartime(setup.points(), &tokens[0].point);
                let opening = opening.map_err(|fault| Error::of_file_proof(fault, proof.width))?;
                Self(Content::File(proof), Some(opening))
            }
            Body::Folder(_, proof) => {
                check_sample(&proof.bytes.selection, sample)?;
                let opening = proof.opening(setup, &tokens[0].point)?;
                Self(Content::Folder(proof), Some(opening))
            }
            Body::Blob(_, proof) => {
                let opening = proof.opening(&tokens[0].point, setup)?;
                Self(Content::Blob(proof), Some(opening))
            }
            Body::Polynomials(named, openings) => {
                let place =
                    |token: &Token| named.iter().position(|named| named.point == token.point);
                let places = tokens.iter().map(place).collect::<Option<_>>();
                Self(Content::Polynomials(openings, places.ok_or(Error::OtherCommitment)?), None)
            }
        })
    }

    pub(super) fn verify(self, setup: &Setup) -> Result<Proven> {
        verify_all(vec![self], setup).remove(0)
    }
}

impl Content {
    fn points(&self) -> &[PointOpening] {
        if let Self::Polynomials(openings, _) = self { openings } else { &[] }
    }
}

impl Proven {
    /// What it is about.
    pub fn claimed(&self) -> Claimed<'_> {
        match &self.0 {
            Content::File(FileProof { length, selection, .. }) => {
                Claimed::File { length: *length, selection }
            }
            Content::Folder(proof) => Claimed::Folder(proof),
            Content::Blob(proof) => Claimed::BlobRanges(&proof.ranges),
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
    // The claims hold a copy of all the data, so they are moved here and lent, never cloned.
    let (mut contents, mut claims) = (Vec::new(), Vec::new());
    for Statement(content, opening) in statements {
        let start = claims.len();
        claims.extend(opening);
        contents.push((content, start..claims.len()));
    }
    let all_hold = contents.len() > 1 && {
        let points = contents.iter().flat_map(|(content, _)| content.points()).cloned();
        are_true(&claims, &Vec::from_iter(points), setup).unwrap_or(false)
    };
    let verdict = |(content, own): (Content, Range<usize>)| {
        if all_hold || are_true(&claims[own], content.points(), setup)? {
            Ok(Proven(content))
        } else {
            Err(Flaw::Pairing.into())
        }
    };
    contents.into_iter().map(verdict).collect()
}

fn are_true(claims: &[MultiOpening], points: &[PointOpening], setup: &Setup) -> Result<bool> {
    Ok((claims.is_empty() || setup.points().verify_claims_vartime(claims)?)
        && (points.is_empty() || setup.points().verify_vartime(points)?))
}
