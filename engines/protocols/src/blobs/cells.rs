//! Checking any number of cells with one product of two pairings.
//!
//! A cell holds the values of the blob's polynomial f at the 64 roots of X⁶⁴ − h⁶⁴, for some shift
//! h. Interpolating them gives the remainder I of f divided by that polynomial. The cell's proof π
//! commits to the quotient, so for the commitment C, C − I(τ)·G1 + h⁶⁴·π = τ⁶⁴·π. Both sides are
//! summed with the powers of a challenge. Cells of one index share their interpolation, and cells
//! of one blob their commitment.

use tove_algebra::fft::{Domain, scale_by_powers};
use tove_algebra::msm::msm_vartime;
use tove_algebra::pairing::{PairingCurve, Prepared, product_is_one_vartime};
use tove_algebra::weierstrass::{Affine, Jacobian};
use tove_field::{Field, TwoAdic, batch_invert};

use super::code::cell_shifts;
use super::{CELL_WIDTH, cell_challenge, cell_index, each_entry, read_scalars};
use crate::elements::{decode_compressed_vartime, point_fault};
use crate::engine::{BadEntry, BlobFault, CELLS, CellClaim};
use crate::kzg::Ceremony;
use crate::numbering::Numbering;

/// `lines` are those of τ⁶⁴·G2.
pub(super) fn verify_vartime<P: PairingCurve>(
    claims: &[CellClaim],
    ceremony: &Ceremony<P>,
    lines: &Prepared<P>,
) -> Result<bool, BadEntry> {
    let Numbering { of_entry: numbers, firsts } =
        Numbering::of(claims.iter().map(|claim| claim.commitment));
    let proofs: Vec<&[u8]> = claims.iter().map(|claim| &claim.proof[..]).collect();
    let proofs = Affine::<P::G1>::decode_each_vartime(&proofs);
    let entries = each_entry(claims.len(), &|entry| {
        let claim = &claims[entry];
        let commitment = (firsts[numbers[entry]] == entry).then(|| {
            decode_compressed_vartime::<P::G1>(claim.commitment).map_err(BlobFault::Commitment)
        });
        let proof = proofs[entry].map_err(point_fault::<P::G1>).map_err(BlobFault::Proof);
        let values = read_scalars::<P::Scalar>(claim.cell);
        Ok((commitment.transpose()?, cell_index(claim.index)?, values?, proof?))
    })?;

    let distinct: Vec<_> = firsts.iter().map(|&entry| claims[entry].commitment).collect();
    let mut weights = vec![P::Scalar::ONE; claims.len()];
    scale_by_powers(&mut weights, &cell_challenge::<P::Scalar>(&distinct, &numbers, claims));

    let shifts = cell_shifts::<P::Scalar>();
    let mut sums = vec![Vec::new(); CELLS];
    let mut commitment_weights = vec![P::Scalar::ZERO; distinct.len()];
    let (mut points, mut factors) = (Vec::new(), Vec::new());
    for (((_, index, values, proof), &weight), &number) in
        entries.iter().zip(&weights).zip(&numbers)
    {
        sums[*index].resize(CELL_WIDTH, P::Scalar::ZERO);
        sums[*index].iter_mut().zip(values).for_each(|(sum, &value)| *sum += weight * value);
        commitment_weights[number] += weight;
        points.push(*proof);
        factors.push(weight * shifts[*index].pow_vartime(&[CELL_WIDTH as u64]));
    }
    let right = msm_vartime(&points, &weights);
    points.extend(entries.iter().filter_map(|entry| entry.0));
    factors.extend(commitment_weights);
    points.extend(&ceremony.g1_powers[..CELL_WIDTH]);
    factors.extend(remainder(sums, shifts).map(|coefficient| -coefficient));
    let sides = Jacobian::batch_to_affine_vartime(&[msm_vartime(&points, &factors), -right]);
    Ok(product_is_one_vartime::<P>(&[(sides[0], &ceremony.verifier.g2), (sides[1], lines)]))
}

/// The sum of the polynomials that take these values on each cell. Cells without values are left out.
fn remainder<F: TwoAdic>(cells: Vec<Vec<F>>, mut shifts: Vec<F>) -> [F; CELL_WIDTH] {
    let (transform, mut sum) = (Domain::<F>::new(CELL_WIDTH), [F::ZERO; CELL_WIDTH]);
    batch_invert(&mut shifts, &mut [F::ZERO; CELLS]);
    for (mut values, inverse) in cells.into_iter().zip(shifts).filter(|cell| !cell.0.is_empty()) {
        transform.inverse_from_bit_reversed(&mut values);
        scale_by_powers(&mut values, &inverse);
        sum.iter_mut().zip(values).for_each(|(sum, coefficient)| *sum += coefficient);
    }
    sum
}
