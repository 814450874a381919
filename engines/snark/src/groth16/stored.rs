//! Proving from snarkjs's lists.
//!
//! Its numbers are little-endian. A coordinate x is stored as x·R, which is our own Montgomery form,
//! so points are read straight into place. A coefficient c is stored as c·R², and a witness's value as
//! itself.

use bytemuck::{cast_slice, cast_slice_mut};
use tove_algebra::msm::Coordinates;
use tove_algebra::pairing::{Base, PairingCurve};
use tove_algebra::weierstrass::{Affine, Curve};
use tove_field::{Field, PrimeField, TwoAdic};
use zeroize::Zeroizing;

use super::prover::Header;
use super::quotient::Rows;
use super::sum::{Reader, for_each_piece};
use super::{Fault, Part, Proof, Shape, Source, VerifyingKey};
use crate::polynomial::power;

/// The coefficients that are read at once.
const PIECE: usize = 1 << 11;
/// A coefficient follows its matrix, its row and its variable, in four bytes each.
const INDEX_BYTES: usize = 12;

/// The public inputs, and a proof for them that has been verified.
pub(super) fn prove_vartime<P: PairingCurve>(
    shape: Shape,
    source: Source,
) -> Result<(Vec<P::Scalar>, Proof<P>), Fault> {
    let read: Reader = &|part, start, words| {
        read_below_vartime(source, part, start, words, Base::<P>::MODULUS.as_ref())
    };
    let mut at = 0;
    let (alpha, _) =
        (fixed_point_vartime(read, &mut at)?, fixed_point_vartime::<P::G1>(read, &mut at)?);
    let (beta, gamma) = (fixed_point_vartime(read, &mut at)?, fixed_point_vartime(read, &mut at)?);
    let (_, delta) =
        (fixed_point_vartime::<P::G1>(read, &mut at)?, fixed_point_vartime(read, &mut at)?);
    let rows = Rows::at(shape.rows, snarkjs_root_vartime::<P::Scalar>(2 * shape.rows));
    let header = Header::<P> { alpha, beta, delta, inputs: 1 + shape.public, rows };

    let witness = read_witness_vartime::<P::Scalar>(source, shape.variables)?;
    if witness[0] != P::Scalar::ONE {
        return Err(Fault::Unsatisfied);
    }
    let proof = header.prove_vartime(read, &witness, &|| sides_vartime(source, shape, &witness))?;

    let mut inputs = Vec::new();
    for_each_piece::<P::G1>(read, Part::Inputs, header.inputs, |_, piece| {
        inputs.extend(piece.iter().map(|&point| Affine::from(point)));
        Ok(())
    })?;
    let (key, public) =
        (VerifyingKey::new(alpha, [beta, gamma, delta], inputs), &witness[1..header.inputs]);
    let Proof { a, b, c } = &proof;
    let is_in_groups =
        a.is_in_group_vartime() && b.is_in_group_vartime() && c.is_in_group_vartime();
    if is_in_groups && key.verify_vartime(public, &proof) {
        return Ok((public.to_vec(), proof));
    }

    // Only now is it worth finding out whether the key is to blame.
    let Shape { variables, rows, .. } = shape;
    check_on_curve_vartime::<P::G2>(read, Part::B2, variables)?;
    for (part, count) in [
        (Part::Inputs, header.inputs),
        (Part::A, variables),
        (Part::C, variables - header.inputs),
        (Part::H, rows),
    ] {
        check_on_curve_vartime::<P::G1>(read, part, count)?;
    }
    Err(Fault::Unsatisfied)
}

/// snarkjs takes its roots of unity from the smallest non-square. On BLS12-381 that is not our choice.
fn snarkjs_root_vartime<F: TwoAdic>(order: usize) -> F {
    let mut base = F::ONE;
    while base.is_square_vartime() {
        base += F::ONE;
    }
    let (mut exponent, shift, mut above) = (F::MODULUS, order.ilog2(), 0);
    for limb in exponent.as_mut().iter_mut().rev() {
        (*limb, above) = (*limb >> shift | above << (64 - shift), *limb);
    }
    base.pow_vartime(exponent.as_ref())
}

/// Reads integers from the word at `start` on. The arithmetic needs each to be below the modulus.
fn read_below_vartime(
    source: Source,
    part: Part,
    start: usize,
    words: &mut [u64],
    modulus: &[u64],
) -> Result<(), Fault> {
    source(part, 8 * start as u64, cast_slice_mut(words))?;
    words.iter_mut().for_each(|word| *word = u64::from_le(*word));
    let are_below = words.chunks_exact(modulus.len()).all(|limbs| is_below_vartime(limbs, modulus));
    are_below.then_some(()).ok_or(Fault::Damaged(part))
}

#[inline]
fn is_below_vartime(limbs: &[u64], modulus: &[u64]) -> bool {
    limbs.iter().rev().lt(modulus.iter().rev())
}

/// Reads the header's point that starts at the word `at`, and moves `at` past it.
fn fixed_point_vartime<C: Curve>(read: Reader, at: &mut usize) -> Result<Affine<C>, Fault> {
    let mut point: Coordinates<C> = [C::Base::ZERO; 2];
    read(Part::Header, *at, cast_slice_mut(&mut point))?;
    *at += size_of_val(&point) / 8;
    let point = Affine::from(point);
    let is_sound = !point.is_identity().reveal() && point.is_in_group_vartime();
    is_sound.then_some(point).ok_or(Fault::Damaged(Part::Header))
}

fn check_on_curve_vartime<C: Curve>(read: Reader, part: Part, count: usize) -> Result<(), Fault> {
    for_each_piece::<C>(read, part, count, |_, piece| {
        let is_sound = piece.iter().all(|&point| Affine::<C>::from(point).is_on_curve().reveal());
        is_sound.then_some(()).ok_or(Fault::Damaged(part))
    })
}

fn read_witness_vartime<F: PrimeField>(
    source: Source,
    count: usize,
) -> Result<Zeroizing<Vec<F>>, Fault> {
    let mut witness = Zeroizing::new(vec![F::ZERO; count]);
    read_below_vartime(
        source,
        Part::Witness,
        0,
        cast_slice_mut(&mut witness),
        F::MODULUS.as_ref(),
    )?;
    for value in witness.iter_mut() {
        *value = F::reduce_limbs(&cast_slice(value.coefficients())[0]);
    }
    Ok(witness)
}

/// The values of a and of b in each row.
fn sides_vartime<F: PrimeField>(
    source: Source,
    shape: Shape,
    witness: &[F],
) -> Result<[Vec<F>; 2], Fault> {
    let (size, damaged) = (INDEX_BYTES + F::BYTES, Fault::Damaged(Part::Coefficients));
    let mut sides = [(); 2].map(|()| vec![F::ZERO; shape.rows]);
    let mut buffer = vec![0; size * PIECE.min(shape.coefficients)];
    for start in (0..shape.coefficients).step_by(PIECE) {
        let piece = &mut buffer[..size * PIECE.min(shape.coefficients - start)];
        source(Part::Coefficients, start as u64 * size as u64, piece)?;
        for entry in piece.chunks_exact(size) {
            let (indices, limbs) =
                (entry.as_chunks().0, F::limbs_from_le_bytes(&entry[INDEX_BYTES..]));
            let [side, row, variable] =
                [0, 1, 2].map(|at| u32::from_le_bytes(indices[at]) as usize);
            let sum = sides.get_mut(side).and_then(|side| side.get_mut(row)).ok_or(damaged)?;
            let value = witness.get(variable).ok_or(damaged)?;
            if !is_below_vartime(limbs.as_ref(), F::MODULUS.as_ref()) {
                return Err(damaged);
            }
            // Taken as a Montgomery form, the stored number is c·R.
            *sum += bytemuck::cast::<_, F>(limbs) * *value;
        }
    }
    let over_r = power(F::ONE.halve(), 8 * F::BYTES);
    sides.iter_mut().flatten().for_each(|sum| *sum *= over_r);
    Ok(sides)
}
