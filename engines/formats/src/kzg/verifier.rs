//! Checking one proof against one token.

use std::ops::Range;

use tove_registry::kzg::file::Selection;

use super::error::Malformed;
use super::pins::{ByteRange, bytes_at};
use super::statement::{Proven, Statement};
use super::{Proof, Result, Setup, Token};
use crate::text;

/// Checks proofs against a commitment that you trust.
///
/// Each method takes a proof as `tove kzg open` wrote it, JSON or binary, and what you asked the prover for. A true
/// proof of anything else is an error.
#[derive(Clone, Debug)]
pub struct Verifier {
    setup: Setup,
    token: Token,
}

impl Verifier {
    /// Fails if the token was made with another setup, or does not hold a point of the curve.
    ///
    /// The token must come from a source that you trust, never from the proof itself.
    pub fn new(setup: &Setup, token: Token) -> Result<Self> {
        token.check(setup)?;
        Ok(Self { setup: setup.clone(), token })
    }

    /// Returns these bytes of the file or blob, if the proof is true and covers them.
    pub fn verify_range(&self, proof: &[u8], range: Range<u64>) -> Result<Vec<u8>> {
        let range = ByteRange { start: range.start, end: Some(range.end) };
        Ok(bytes_at(None, &[range], &[&self.verify(proof, None)?], &self.setup)?.concat())
    }

    /// Checks the answer to a storage audit of `count` positions.
    ///
    /// The challenge must be your own, new each time, and impossible for the prover to foresee.
    pub fn verify_sample(&self, proof: &[u8], count: u64, challenge: &str) -> Result<()> {
        self.verify(proof, Some(&Selection::Sample { count, challenge: challenge.into() }))
            .map(drop)
    }

    fn verify(&self, proof: &[u8], sample: Option<&Selection>) -> Result<Proven> {
        let proof = if Proof::is_binary(proof) {
            Proof::from_binary(proof.to_vec(), &self.setup)?
        } else {
            let mut text = text::decode(proof).ok_or(Malformed::NotAProof)?;
            Proof::take_from_json(&mut text, &self.setup)?
        };
        Statement::new(proof, std::slice::from_ref(&self.token), sample, &self.setup)?
            .verify(&self.setup)
    }
}
