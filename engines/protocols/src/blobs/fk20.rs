//! All the cell proofs at once (Feist and Khovratovich, "Fast amortized KZG proofs").
//!
//! Write f = Σ Xˡ·Fₗ(X⁶⁴) over l < 64, let T = τ⁶⁴ and Sₗ(Y) = Σ τˡ(T/Y)ᵐ·G1 over m < 64, and let
//!
//! ```text
//! H(Y) = Σ Fₗ(Y)·Sₗ(Y) = Σ Hₙ·Yⁿ,    −64 < n < 64.
//! ```
//!
//! Then H₀ is the commitment, and the quotient of f by X⁶⁴ − c commits to Σ Hₙ·cⁿ⁻¹ over n > 0. The
//! values of Sₗ at the 128th roots of unity come with the program, so H's values there are 128 sums of
//! 64 fixed bases. One transform gives its coefficients, and another the proofs.

use tove_algebra::fft::Domain;
use tove_algebra::msm::{
    Buckets, Coordinates, Term, Threads, sum_buckets_vartime, weighted_sums_vartime,
};
use tove_algebra::parallel;
use tove_algebra::scalar::booth_digit;
use tove_algebra::weierstrass::{Affine, Curve, Jacobian};
use tove_field::{Field, PrimeField, TwoAdic};

use super::{CELL_WIDTH, WIDTH, encode};
use crate::engine::{CELLS, CellProofs};

/// Each half of a scalar, once the endomorphism has split it, is this many signed digits of 8 bits.
const WINDOWS: usize = 16;
const DIGIT_BITS: usize = 8;
const BUCKETS: usize = 1 << (DIGIT_BITS - 1);

/// The commitment to the polynomial with these coefficients, and the proofs of its cells.
pub(super) fn prove_vartime<C: Curve<Scalar: TwoAdic>>(
    coefficients: &[C::Scalar],
    table: &[Coordinates<C>],
) -> CellProofs {
    assert!(table.len() == CELLS * CELL_WIDTH * WINDOWS && C::GLV.bits < WINDOWS * DIGIT_BITS);
    let transform = Domain::<C::Scalar>::new(CELLS);
    // The inverse transform would divide each point by 128. Dividing the scalars here is cheaper.
    let factor = C::Scalar::from_u64(CELLS as u64).invert_vartime();
    let mut scalars = vec![C::Scalar::ZERO; table.len() / WINDOWS];
    for l in 0..CELL_WIDTH {
        let mut values = [C::Scalar::ZERO; CELLS];
        for (value, at) in values.iter_mut().zip((l..WIDTH).step_by(CELL_WIDTH)) {
            *value = coefficients[at] * factor;
        }
        transform.forward_to_bit_reversed(&mut values);
        scalars[l..].iter_mut().step_by(CELL_WIDTH).zip(values).for_each(|(to, value)| *to = value);
    }

    // The more sums a task takes, the more additions share each inversion.
    let tasks = parallel::threads().next_power_of_two().clamp(4, 16);
    let count = scalars.len() / tasks;
    let task = |task: usize| {
        sums_vartime::<C>(&scalars[task * count..][..count], &table[task * count * WINDOWS..])
    };
    let mut points = parallel::map(tasks, task).concat();
    transform.inverse_from_bit_reversed_unscaled_vartime(&mut points);
    let commitment = encode(&points.remove(0).to_affine_vartime());
    points.truncate(WIDTH / CELL_WIDTH - 1);
    points.resize(CELLS, Jacobian::IDENTITY);
    transform.forward_to_bit_reversed_vartime(&mut points);
    let proofs = Jacobian::batch_to_affine_vartime(&points).iter().map(encode).collect();
    CellProofs { commitment, proofs }
}

/// Σ scalar·base for each run of 64, at about 2150 affine additions a run.
///
/// Both halves of a scalar use the same multiples of its base. Their buckets are kept apart, so that
/// the endomorphism is applied once to a bucket and not to each of its terms.
fn sums_vartime<C: Curve>(scalars: &[C::Scalar], table: &[Coordinates<C>]) -> Vec<Jacobian<C>> {
    let count = scalars.len() / CELL_WIDTH * BUCKETS;
    let mut placed = Vec::with_capacity(2 * WINDOWS * scalars.len());
    for (base, scalar) in scalars.iter().enumerate() {
        for (half, part) in C::GLV.split(scalar).iter().enumerate() {
            let first = half * count + base / CELL_WIDTH * BUCKETS;
            for window in 0..WINDOWS {
                let digit = booth_digit(&part.0, DIGIT_BITS, window);
                if digit.index > 0 {
                    let term = Term::new(base * WINDOWS + window, digit.negative.reveal());
                    placed.push(((first + digit.index - 1) as u32, term));
                }
            }
        }
    }
    let mut halves =
        sum_buckets_vartime::<C>(table, &Buckets::sort_vartime(2 * count, &placed), Threads::One);
    for sum in &mut halves[count..] {
        *sum = Affine::<C>::from(*sum).endomorphism().into();
    }
    placed.clear();
    let filled = (0..2 * count).filter(|&bucket| halves[bucket][1] != C::Base::ZERO);
    placed.extend(filled.map(|bucket| ((bucket % count) as u32, Term::new(bucket, false))));
    let buckets =
        sum_buckets_vartime::<C>(&halves, &Buckets::sort_vartime(count, &placed), Threads::One);
    weighted_sums_vartime(&buckets, BUCKETS, Threads::One)
}
