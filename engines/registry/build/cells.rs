//! The table behind the cell proofs of EIP-7594, in the layout that `BlobsOn::new` describes.

use std::{fs, io};

use sha2::{Digest, Sha256};
use tove_algebra::fft::Domain;
use tove_algebra::msm::Coordinates;
use tove_algebra::parallel;
use tove_algebra::weierstrass::{Affine, Jacobian};
use tove_curves::bls12_381::{Fr, G1};

use crate::{output, store};

const NAME: &str = "cell_table";
/// The checksum of τ·G1 as it lies in memory, and the table. An earlier build's table that matches is
/// kept, since making it takes seconds.
const SHA256: &str = "bd04e0834dc8963e72dd587c46bd75d743f13c9647494c76d7ac0926fc4e1abe";
const CELLS: usize = 128;
const CELL_WIDTH: usize = 64;
const WINDOWS: usize = 16;
const DIGIT_BITS: usize = 8;

pub(crate) fn write(powers: &[Affine<G1>]) -> io::Result<()> {
    let hash = Sha256::new_with_prefix(bytemuck::bytes_of(&[powers[1].x, powers[1].y]));
    let earlier = fs::read(output(NAME)).unwrap_or_default();
    if hex::encode(hash.chain_update(earlier).finalize()) == SHA256 {
        return Ok(());
    }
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
    store(NAME, &columns.concat())
}
