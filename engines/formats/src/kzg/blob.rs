//! Proofs of byte ranges in Ethereum's blobs.

use std::ops::Range;

use num_bigint::BigInt;
use tove_registry::{BLOB_BYTES, Claim, MultiOpening, Packed};

use super::error::{Flaw, WrongSetup};
use super::proof::Body;
use super::setup::DEFAULT_CURVE;
use super::{Error, Proof, Result, Setup, Token};
use crate::integers::{big_endian, from_big_endian};

const ELEMENT: usize = 32;
const WIDTH: usize = BLOB_BYTES / ELEMENT;
/// The number whose power is the root of unity of EIP-4844.
const GENERATOR: u8 = 7;

#[doc(hidden)]
impl Setup {
    /// Refuses a setup whose polynomials are not blobs.
    pub fn require_blobs(&self) -> Result {
        let is_for_blobs = (self.curve(), self.info().width) == (DEFAULT_CURVE, WIDTH);
        if is_for_blobs { Ok(()) } else { Err(WrongSetup::NotForBlobs.into()) }
    }

    /// The point at which a blob has each element that these ranges touch, in the blob's order.
    pub fn blob_points(&self, ranges: &[Range<u64>]) -> Vec<[u8; ELEMENT]> {
        let modulus = from_big_endian(&self.kzg().modulus());
        let root = BigInt::from(GENERATOR).modpow(&((&modulus - 1u8) / WIDTH), &modulus);
        let point = |position: usize| {
            let exponent = position.reverse_bits() >> (usize::BITS - WIDTH.ilog2());
            let z = big_endian(&root.modpow(&exponent.into(), &modulus), ELEMENT);
            z.try_into().expect("it has that many bytes")
        };
        positions(ranges).into_iter().map(point).collect()
    }

    /// Proves ranges that lie within a blob, whose commitment is `token`, and checks the proof.
    pub fn prove_blob_ranges(
        &self,
        blob: &[u8],
        token: Token,
        ranges: Vec<Range<u64>>,
    ) -> Result<Proof> {
        let element = |position: usize| &blob[position * ELEMENT..][..ELEMENT];
        let data = positions(&ranges).into_iter().flat_map(element).copied().collect();
        let draft = BlobProof { ranges, data, proof: Default::default() };
        let MultiOpening { context, claims, .. } = draft.statement(&token.point);
        let values = |_| Ok(Packed { step: ELEMENT, bytes: blob.to_vec() });
        let proof = self.points().open_claims_vartime(context, claims, &values, &|_| ())?.proof;
        let proof = BlobProof { proof, ..draft };
        let opening = proof.opening(&token.point, self).map_err(|_| Error::Unsound)?;
        if !self.points().verify_claims_vartime(&[opening])? {
            return Err(Error::Unsound);
        }
        Ok(Proof(Body::Blob(token, proof)))
    }
}

/// Some bytes of a blob, and what ties them to its commitment.
pub(super) struct BlobProof {
    /// What is proven: any ranges that are not empty, in any order.
    pub(super) ranges: Vec<Range<u64>>,
    /// The elements that they touch, once each and in the blob's order.
    pub(super) data: Vec<u8>,
    pub(super) proof: [Vec<u8>; 2],
}

impl BlobProof {
    /// The claims that must hold under `commitment`, or the flaw that rules this proof out.
    pub(super) fn opening(
        &self,
        commitment: &[u8],
        setup: &Setup,
    ) -> std::result::Result<MultiOpening, Flaw> {
        let modulus = setup.kzg().modulus();
        if self.ranges.iter().any(|range| range.is_empty() || range.end > BLOB_BYTES as u64) {
            Err(Flaw::BlobRanges)
        } else if self.data.len() != ELEMENT * positions(&self.ranges).len() {
            Err(Flaw::BlobData)
        } else if self.data.chunks(ELEMENT).any(|element| *element >= *modulus) {
            // x + r is the same field element as x, so it would pass for x with other bytes.
            Err(Flaw::BlobElement)
        } else {
            Ok(self.statement(commitment))
        }
    }

    /// The ranges of a verified proof, each with its bytes.
    pub(super) fn ranges(&self) -> Vec<(Range<u64>, &[u8])> {
        let positions = positions(&self.ranges);
        let with_bytes = |range: &Range<u64>| {
            let (start, length) = (range.start as usize, (range.end - range.start) as usize);
            let before = positions.partition_point(|&position| position < start / ELEMENT);
            (range.clone(), &self.data[before * ELEMENT + start % ELEMENT..][..length])
        };
        self.ranges.iter().map(with_bytes).collect()
    }

    fn statement(&self, commitment: &[u8]) -> MultiOpening {
        let bounds = self.ranges.iter().flat_map(|range| [range.start, range.end]);
        let context = b"blob".iter().copied().chain(bounds.flat_map(u64::to_be_bytes)).collect();
        let claim = Claim {
            commitment: commitment.to_vec(),
            positions: positions(&self.ranges),
            values: Packed { step: ELEMENT, bytes: self.data.clone() },
        };
        MultiOpening { context, claims: vec![claim], proof: self.proof.clone() }
    }
}

/// The elements that the ranges touch, in order.
fn positions(ranges: &[Range<u64>]) -> Vec<usize> {
    let mut touched = [false; WIDTH];
    for range in ranges {
        touched[range.start as usize / ELEMENT..(range.end as usize).div_ceil(ELEMENT)].fill(true);
    }
    (0..WIDTH).filter(|&position| touched[position]).collect()
}
