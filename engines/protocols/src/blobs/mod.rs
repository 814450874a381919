//! Ethereum's blobs, on the setup of its ceremony.
//!
//! A blob is the 4096 values of a polynomial, and has a KZG commitment. In EIP-4844 one opening, at
//! a point that is a hash of both, proves that they belong together. EIP-7594 extends the blob to
//! 8192 values and cuts them into 128 cells, each with a proof of its own. Any half of the cells
//! determines the polynomial, and so the rest.
//!
//! All of it is public, so none of it is constant-time.

mod cells;
mod challenge;
mod code;
mod fk20;
mod workloads;

use std::sync::OnceLock;

use tove_algebra::msm::Coordinates;
use tove_algebra::pairing::{PairingCurve, Prepared};
use tove_algebra::parallel;
use tove_algebra::weierstrass::{Affine, Curve};
use tove_field::PrimeField;

pub use challenge::{blob_challenge, cell_challenge};
pub use workloads::BlobWorkloads;

use crate::elements::decode_compressed_vartime;
use crate::engine::*;
use crate::kzg::{Ceremony, EvaluationDomain, Opening};
use code::Code;

const SCALAR_BYTES: usize = 32;
/// The number of values in a blob.
const WIDTH: usize = BLOB_BYTES / SCALAR_BYTES;
/// The number of values in a cell.
const CELL_WIDTH: usize = CELL_BYTES / SCALAR_BYTES;

/// Blobs on the curve of a ceremony. What the operations share is made when first needed, and none of
/// it takes a millisecond.
pub struct BlobsOn<P: PairingCurve> {
    make_ceremony: fn() -> Ceremony<P>,
    cell_table: fn() -> &'static [Coordinates<P::G1>],
    ceremony: OnceLock<Ceremony<P>>,
    domain: OnceLock<EvaluationDomain<P::Scalar>>,
    code: OnceLock<Code<P::Scalar>>,
    /// The lines of τ⁶⁴·G2.
    cell_lines: OnceLock<Prepared<P>>,
}

impl<P: PairingCurve> BlobsOn<P> {
    /// With T = τ⁶⁴ and c the 128th roots of unity, bit-reversed, `cell_table` gives
    /// 256ʲ·Σₘ τˡ(T/c)ᵐ·G1, summed over m < 64: for each c, for each l < 64, for each j < 16.
    pub const fn new(
        ceremony: fn() -> Ceremony<P>,
        cell_table: fn() -> &'static [Coordinates<P::G1>],
    ) -> Self {
        Self {
            make_ceremony: ceremony,
            cell_table,
            ceremony: OnceLock::new(),
            domain: OnceLock::new(),
            code: OnceLock::new(),
            cell_lines: OnceLock::new(),
        }
    }

    fn ceremony(&self) -> &Ceremony<P> {
        self.ceremony.get_or_init(self.make_ceremony)
    }

    fn domain(&self) -> &EvaluationDomain<P::Scalar> {
        self.domain.get_or_init(|| EvaluationDomain::new(WIDTH))
    }

    fn code(&self) -> &Code<P::Scalar> {
        self.code.get_or_init(Code::new)
    }

    fn commit_values_vartime(&self, values: &[P::Scalar]) -> BlobPoint {
        encode(&self.ceremony().table.msm_parallel_vartime(values).to_affine_vartime())
    }

    /// The proof of the blob's value at `z`.
    fn open_vartime(&self, blob: &Blob, z: &P::Scalar) -> Result<BlobPoint, BlobFault> {
        let (quotient, _) = self.domain().divide_vartime(&read_scalars(blob)?, z);
        Ok(self.commit_values_vartime(&quotient))
    }

    fn opening_vartime(&self, claim: &BlobClaim) -> Result<Opening<P>, BlobFault> {
        let values = read_scalars(claim.blob)?;
        let z = blob_challenge(claim.blob, claim.commitment);
        Ok(Opening {
            commitment: decode_compressed_vartime(claim.commitment)
                .map_err(BlobFault::Commitment)?,
            z,
            y: self.domain().evaluate_vartime(&values, &z),
            proof: decode_compressed_vartime(claim.proof).map_err(BlobFault::Proof)?,
        })
    }
}

impl<P: PairingCurve> Blobs for BlobsOn<P> {
    fn check_scalars_vartime(&self, bytes: &[u8]) -> Result<(), BlobFault> {
        read_scalars::<P::Scalar>(bytes).map(drop)
    }

    fn commit_vartime(&self, blob: &Blob) -> Result<BlobPoint, BlobFault> {
        Ok(self.commit_values_vartime(&read_scalars(blob)?))
    }

    fn prove_vartime(&self, blob: &Blob, commitment: &BlobPoint) -> Result<BlobPoint, BlobFault> {
        decode_compressed_vartime::<P::G1>(commitment).map_err(BlobFault::Commitment)?;
        self.open_vartime(blob, &blob_challenge(blob, commitment))
    }

    fn verify_vartime(&self, claims: &[BlobClaim]) -> Result<bool, BadEntry> {
        let openings = each_entry(claims.len(), &|index| self.opening_vartime(&claims[index]))?;
        Ok(self.ceremony().verifier.verify_batch_vartime(&openings))
    }

    fn cells_vartime(&self, blob: &Blob) -> Result<Vec<Cell>, BlobFault> {
        let parity = self.code().parity(self.code().coefficients(read_scalars(blob)?));
        let mut cells = blob.as_chunks().0.to_vec();
        cells.resize(CELLS, [0; CELL_BYTES]);
        write_scalars(&parity, cells[CELLS / 2..].as_flattened_mut());
        Ok(cells)
    }

    fn prove_cells_vartime(&self, blob: &Blob) -> Result<CellProofs, BlobFault> {
        let coefficients = self.code().coefficients(read_scalars(blob)?);
        Ok(fk20::prove_vartime::<P::G1>(&coefficients, (self.cell_table)()))
    }

    fn verify_cells_vartime(&self, claims: &[CellClaim]) -> Result<bool, BadEntry> {
        let ceremony = self.ceremony();
        let lines = self.cell_lines.get_or_init(|| Prepared::new(&ceremony.g2_powers[CELL_WIDTH]));
        cells::verify_vartime(claims, ceremony, lines)
    }

    fn recover_vartime(&self, cells: &[(u64, &Cell)]) -> Result<Box<Blob>, RecoveryError> {
        let mut known = vec![None; CELLS];
        for (entry, &(index, cell)) in cells.iter().enumerate() {
            let bad = |fault| RecoveryError::Entry(BadEntry { index: entry, fault });
            let slot = &mut known[cell_index(index).map_err(bad)?];
            if slot.replace(read_scalars(cell).map_err(bad)?).is_some() {
                return Err(bad(BlobFault::RepeatedCell));
            }
        }
        if cells.len() < CELLS / 2 {
            return Err(RecoveryError::TooFew);
        }
        let values = self.code().decode_vartime(&known).ok_or(RecoveryError::Inconsistent)?;
        let mut blob = Box::new([0; BLOB_BYTES]);
        write_scalars(&values, &mut *blob);
        Ok(blob)
    }
}

/// The result of `read` for each entry of a list, or the first entry at fault.
fn each_entry<T: Send>(
    count: usize,
    read: &(dyn Fn(usize) -> Result<T, BlobFault> + Sync),
) -> Result<Vec<T>, BadEntry> {
    let entry = |index| read(index).map_err(|fault| BadEntry { index, fault });
    parallel::map(count, entry).into_iter().collect()
}

fn cell_index(index: u64) -> Result<usize, BlobFault> {
    if index < CELLS as u64 { Ok(index as usize) } else { Err(BlobFault::CellIndex) }
}

fn read_scalars<F: PrimeField>(bytes: &[u8]) -> Result<Vec<F>, BlobFault> {
    let mut scalars = Vec::with_capacity(bytes.len() / SCALAR_BYTES);
    for element in bytes.as_chunks::<SCALAR_BYTES>().0 {
        let (scalar, is_reduced) = F::from_be_bytes(element);
        if !is_reduced.reveal() {
            return Err(BlobFault::Scalar(SCALAR_BYTES * scalars.len()));
        }
        scalars.push(scalar);
    }
    Ok(scalars)
}

fn write_scalars<F: PrimeField>(scalars: &[F], bytes: &mut [u8]) {
    let elements = bytes.as_chunks_mut::<SCALAR_BYTES>().0;
    scalars.iter().zip(elements).for_each(|(scalar, element)| scalar.write_be_bytes(element));
}

fn encode<C: Curve>(point: &Affine<C>) -> BlobPoint {
    let mut bytes = [0; size_of::<BlobPoint>()];
    point.write_compressed(&mut bytes);
    bytes
}
