//! The input of the EVM's point-evaluation precompile, which proves one value of a blob.

use tove_registry::{PointOpening, versioned_hash};

use super::error::{Flaw, Malformed};
use super::proof::{Body, check_count};
use super::{Proof, Result, Setup, Subject, Token};

/// The length of the precompile's input: the versioned hash, z, y, the commitment and the proof.
pub const PRECOMPILE_BYTES: usize = 192;

#[doc(hidden)]
impl Proof {
    /// The precompile's input for each opening, if this is a proof of one blob's values.
    pub fn precompile_inputs(&self) -> Vec<Vec<u8>> {
        let Body::Polynomials(_, openings) = &self.0 else { return Vec::new() };
        openings.iter().filter_map(precompile_input).collect()
    }

    /// What one or more inputs of the precompile claim about one blob.
    pub fn from_precompile_inputs(
        inputs: &[[u8; PRECOMPILE_BYTES]],
        setup: &Setup,
    ) -> Result<Self> {
        setup.require_ethereum("the precompile's input")?;
        check_count(inputs.len() as u64, "values")?;
        let openings: Vec<_> = inputs.iter().map(from_precompile_input).collect::<Result<_>>()?;
        let commitments = &openings[0].commitments;
        if openings.iter().any(|opening| opening.commitments != *commitments) {
            return Err(Malformed::SeveralBlobs.into());
        }
        let named = Token::new(setup, Subject::Polynomial, &commitments[0]);
        Ok(Self(Body::Polynomials(vec![named], openings)))
    }
}

/// The versioned hash of a commitment, if it is as long as a blob's.
pub(super) fn hash_of(commitment: &[u8]) -> Option<[u8; 32]> {
    commitment.try_into().ok().map(versioned_hash)
}

/// The precompile's input for an opening of one polynomial.
fn precompile_input(opening: &PointOpening) -> Option<Vec<u8>> {
    let ([commitment], [y]) = (&opening.commitments[..], &opening.values[..]) else { return None };
    Some([&hash_of(commitment)?[..], &opening.z, y, commitment, &opening.proof].concat())
}

/// The opening in the precompile's input.
fn from_precompile_input(input: &[u8; PRECOMPILE_BYTES]) -> Result<PointOpening> {
    let [hash, z, y, commitment, proof] =
        [0..32, 32..64, 64..96, 96..144, 144..192].map(|field| input[field].to_vec());
    if hash_of(&commitment).is_none_or(|found| hash != found) {
        return Err(Flaw::VersionedHash.into());
    }
    Ok(PointOpening { commitments: vec![commitment], z, values: vec![y], proof })
}
