//! Decodes the Ethereum ceremony, and stores its points as they lie in memory.

use std::{env, fs, io};

use sha2::{Digest, Sha256};
use tove_algebra::fft::bit_reverse;
use tove_algebra::msm::{Coordinates, FixedBases};
use tove_algebra::pairing::Prepared;
use tove_algebra::parallel;
use tove_algebra::weierstrass::{Affine, Curve};
use tove_curves::bls12_381::{G1, G2, Pairing};

use crate::output;

const PATH: &str = "ceremony/trusted_setup.txt";
const SHA256: &str = "d39b9f2d047cc9dca2de58f264b6a09448ccd34db967881a6713eacacf0f26b7";
const G1_COUNT: usize = 4096;
const G2_COUNT: usize = 65;

pub(crate) fn write() -> io::Result<()> {
    println!("cargo::rerun-if-changed={PATH}");
    let text = fs::read_to_string(PATH)?;
    assert_eq!(hex::encode(Sha256::digest(&text)), SHA256, "{PATH} is not the ceremony's output");
    let lines: Vec<&str> = text.lines().skip(2).collect();
    let (lagrange, powers) = lines.split_at(G1_COUNT);
    let (g2_powers, g1_powers) = powers.split_at(G2_COUNT);

    let mut lagrange = decode::<G1>(lagrange);
    bit_reverse(&mut lagrange);
    let (g1_powers, g2_powers) = (decode::<G1>(g1_powers), decode::<G2>(g2_powers));
    store_points("lagrange", &lagrange)?;
    store_points("g1_powers", &g1_powers)?;
    store_points("g2_powers", &g2_powers)?;
    store("g2_lines", Prepared::<Pairing>::new(&g2_powers[0]).lines())?;
    store("tau_g2_lines", Prepared::<Pairing>::new(&g2_powers[1]).lines())?;
    #[cfg(feature = "cell-table")]
    write_cell_table(&g1_powers)?;
    store("lagrange_table", FixedBases::new_vartime(&lagrange).table())
}

/// Keeps an earlier build's table if it is right, since making one takes seconds.
#[cfg(feature = "cell-table")]
fn write_cell_table(powers: &[Affine<G1>]) -> io::Result<()> {
    /// The checksum of τ·G1 as it lies in memory, followed by the table.
    const SHA256: &str = "bd04e0834dc8963e72dd587c46bd75d743f13c9647494c76d7ac0926fc4e1abe";
    let hash = Sha256::new_with_prefix(bytemuck::bytes_of(&[powers[1].x, powers[1].y]));
    let earlier = fs::read(output("cell_table")).unwrap_or_default();
    if hex::encode(hash.chain_update(earlier).finalize()) == SHA256 {
        return Ok(());
    }
    store("cell_table", &crate::cell_table::compute_vartime(powers))
}

/// The checksum vouches for the file, and the tests check that its points are in their groups.
fn decode<C: Curve>(lines: &[&str]) -> Vec<Affine<C>> {
    parallel::map(lines.len(), |index| {
        let bytes = hex::decode(lines[index]).expect("each line is hex");
        Affine::decode_on_curve_vartime(&bytes).expect("each line is a point")
    })
}

fn store_points<C: Curve>(name: &str, points: &[Affine<C>]) -> io::Result<()> {
    store(name, &points.iter().map(|&point| point.into()).collect::<Vec<Coordinates<C>>>())
}

/// Writes a table of 64-bit words in the target's byte order, for `stored!` to take back.
fn store<T: bytemuck::Pod>(name: &str, table: &[T]) -> io::Result<()> {
    let is_big_endian = env::var("CARGO_CFG_TARGET_ENDIAN").is_ok_and(|order| order == "big");
    let order = if is_big_endian { u64::to_be } else { u64::to_le };
    let words: Vec<u64> = bytemuck::cast_slice(table).iter().copied().map(order).collect();
    fs::write(output(name), bytemuck::cast_slice(&words))
}
