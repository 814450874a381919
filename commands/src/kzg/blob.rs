//! What `kzg open` and `kzg verify` do for blobs alone: byte ranges, versioned hashes, and the input
//! of Ethereum's point-evaluation precompile.

use std::ops::Range;
use std::path::Path;

use serde_json::json;
use tove_registry::{
    BLOB_BYTES, Claim, KzgError, MultiOpening, Packed, PointOpening, versioned_hash,
};

use super::setup::{DEFAULT_CURVE, Loaded};
use crate::frame::{Context, Error, Output, Result, is_stdout};

const ELEMENT: usize = 32;
const WIDTH: usize = BLOB_BYTES / ELEMENT;
/// The versioned hash, z, y, the commitment and the proof.
pub(super) const PRECOMPILE_BYTES: usize = 192;

/// The values of the blob in a file.
pub(super) fn read(path: &Path, loaded: &Loaded) -> Result<Vec<u8>> {
    check_setup(loaded)?;
    Ok(crate::blob::read_blob(path)?.to_vec())
}

/// Refuses a setup whose polynomials are not blobs.
pub(super) fn check_setup(loaded: &Loaded) -> Result {
    let (info, name) = (loaded.setup.info(), &loaded.name);
    if (info.curve, info.width) == (DEFAULT_CURVE, WIDTH) {
        return Ok(());
    }
    Err(Error::invalid(format!(
        "a blob needs {WIDTH} powers on {DEFAULT_CURVE}, and {name} has {} on {}",
        info.g1_powers, info.curve
    )))
}

/// Refuses any setup but Ethereum's, under which alone `what` has a meaning.
pub(super) fn check_ceremony(loaded: &Loaded, what: &str) -> Result {
    let name = &loaded.name;
    loaded.suffix.as_ref().map_or(Ok(()), |_| {
        Err(Error::invalid(format!(
            "{what} is for Ethereum's ceremony, and {name} is another setup"
        )))
    })
}

/// The versioned hash of a commitment, if it is as long as a blob's.
pub(super) fn hash_of(commitment: &[u8]) -> Option<[u8; 32]> {
    commitment.try_into().ok().map(versioned_hash)
}

/// Writes the precompile's input for each opening, to `path` or else to standard output.
pub(super) fn write_precompile_inputs(
    openings: &[PointOpening],
    mut output: Output,
    path: Option<&Path>,
    context: &Context,
) -> Result {
    let line = |input| format!("0x{}", hex::encode(input));
    let lines: Vec<_> = openings.iter().filter_map(precompile_input).map(line).collect();
    if !context.json || path.is_some_and(|path| !is_stdout(path)) {
        output.put((lines.join("\n") + "\n").as_bytes())?;
        output.finish()?;
    }
    if context.json { context.print_json(&json!({ "precompile_inputs": lines })) } else { Ok(()) }
}

/// The precompile's input for an opening of one polynomial.
fn precompile_input(opening: &PointOpening) -> Option<Vec<u8>> {
    let ([commitment], [y]) = (&opening.commitments[..], &opening.values[..]) else { return None };
    Some([&hash_of(commitment)?[..], &opening.z, y, commitment, &opening.proof].concat())
}

/// The opening in the precompile's input.
pub(super) fn from_precompile_input(input: &[u8; PRECOMPILE_BYTES]) -> Result<PointOpening> {
    let [hash, z, y, commitment, proof] =
        [0..32, 32..64, 64..96, 96..144, 144..192].map(|field| input[field].to_vec());
    if hash_of(&commitment).is_none_or(|found| hash != found) {
        return Err(
            Error::failed("its versioned hash is not that of its commitment").reason("invalid")
        );
    }
    Ok(PointOpening { commitments: vec![commitment], z, values: vec![y], proof })
}

/// Some bytes of a blob, and what ties them to its commitment.
pub(crate) struct BlobProof {
    /// What is proven: any ranges that are not empty, in any order.
    pub(super) ranges: Vec<Range<u64>>,
    /// The elements that they touch, once each and in the blob's order.
    pub(super) data: Vec<u8>,
    pub(super) proof: [Vec<u8>; 2],
}

impl BlobProof {
    /// Proves ranges that lie within the blob.
    pub(super) fn open(
        blob: &[u8],
        commitment: &[u8],
        ranges: Vec<Range<u64>>,
        loaded: &Loaded,
    ) -> std::result::Result<Self, KzgError> {
        let element = |position: usize| &blob[position * ELEMENT..][..ELEMENT];
        let data = positions(&ranges).into_iter().flat_map(element).copied().collect();
        let draft = Self { ranges, data, proof: Default::default() };
        let MultiOpening { context, claims, .. } = draft.statement(commitment);
        let values = |_| Ok(Packed { step: ELEMENT, bytes: blob.to_vec() });
        let proof = loaded.setup.open_claims_vartime(context, claims, &values, &|_| ())?.proof;
        Ok(Self { proof, ..draft })
    }

    /// What must be verified for this to be a proof under `commitment`, or why it cannot be one.
    pub(super) fn opening(
        &self,
        commitment: &[u8],
        loaded: &Loaded,
    ) -> std::result::Result<MultiOpening, &'static str> {
        let modulus = loaded.kzg.modulus();
        if self.ranges.iter().any(|range| range.is_empty() || range.end > BLOB_BYTES as u64) {
            Err("its ranges are not within a blob")
        } else if self.data.len() != ELEMENT * positions(&self.ranges).len() {
            Err("its bytes do not fit its ranges")
        } else if self.data.chunks(ELEMENT).any(|element| *element >= *modulus) {
            // x + r would open wherever x does, and is other bytes.
            Err("it has an element that is not below the modulus")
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
