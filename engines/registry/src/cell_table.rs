//! The table behind the cell proofs of EIP-7594, in the layout that `BlobsOn::new` describes.
//!
//! With the feature `cell-table` the build script runs this. Otherwise the first cell proof does.

use tove_algebra::fft::Domain;
use tove_algebra::msm::Coordinates;
use tove_algebra::parallel;
use tove_algebra::weierstrass::{Affine, Jacobian};
use tove_curves::bls12_381::{Fr, G1};

const CELLS: usize = 128;
const CELL_WIDTH: usize = 64;
const WINDOWS: usize = 16;
const DIGIT_BITS: usize = 8;

/// The table for these powers of τ.
pub(crate) fn compute_vartime(powers: &[Affine<G1>]) -> Vec<Coordinates<G1>> {
    let transform = Domain::<Fr>::new(CELLS);
    let rows = parallel::map(CELL_WIDTH, |l| {
        let mut row = vec![Jacobian::<G1>::IDENTITY; CELLS];
        for (m, &power) in powers[l..].iter().step_by(CELL_WIDTH).enumerate() {
            row[(CELLS - m) % CELLS] = power.into();
        }
        transform.forward_to_bit_reversed_vartime(&mut row);
        row
    });
    let shift = |point: &Jacobian<G1>| Some((0..DIGIT_BITS).fold(*point, |sum, _| sum.double()));
    let columns = parallel::map(CELLS, |cell| -> Vec<Coordinates<G1>> {
        let multiples = |base| std::iter::successors(Some(base), shift).take(WINDOWS);
        let column: Vec<_> = rows.iter().map(|row| row[cell]).flat_map(multiples).collect();
        Jacobian::batch_to_affine_vartime(&column).into_iter().map(Into::into).collect()
    });
    columns.concat()
}
