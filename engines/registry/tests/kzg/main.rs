//! KZG through the engines: against c-kzg, gnark-crypto, the public vectors and big integers.

#[path = "../../../field/tests/common/backends.rs"]
mod backends;
#[path = "../common/mod.rs"]
mod common;
mod ethereum;
mod files;
mod forged_openings;
mod forged_setups;
mod polynomials;
mod setups;
mod specification;

use common::{testdata_json, unhex};
use num_bigint::BigUint;
use tove_registry::kzg::SetupFile;
use tove_registry::kzg::file::{self, FileProof, Index, Selection};
use tove_registry::*;

/// Every curve that has KZG.
fn curves() -> impl Iterator<Item = (&'static str, &'static dyn Kzg)> {
    engines().filter_map(|engine| Some((engine.name, engine.kzg?)))
}

fn bls12_381() -> &'static dyn Kzg {
    curves().find(|&(name, _)| name == "bls12-381").expect("bls12-381 is built").1
}

fn built_in() -> Box<dyn KzgSetup> {
    bls12_381().built_in().unwrap()
}

/// Bytes that look random and depend only on the seed.
fn noise(seed: u64, length: usize) -> Vec<u8> {
    let mut bytes = vec![0; length];
    blake3::Hasher::new().update(&seed.to_le_bytes()).finalize_xof().fill(&mut bytes);
    bytes
}

fn modulus(kzg: &dyn Kzg) -> BigUint {
    BigUint::from_bytes_be(&kzg.modulus())
}

/// Whether the scalars have the 16th roots of unity that these tests' domains need.
fn has_domain(kzg: &dyn Kzg) -> bool {
    modulus(kzg) % 16u8 == 1u8.into()
}

/// The number, reduced and of full width.
fn scalar(kzg: &dyn Kzg, number: impl Into<BigUint>) -> Vec<u8> {
    let bytes = (number.into() % modulus(kzg)).to_bytes_be();
    [vec![0; kzg.sizes().scalar - bytes.len()], bytes].concat()
}

fn random_scalars(kzg: &dyn Kzg, seed: u64, count: usize) -> Vec<u8> {
    let bytes = noise(seed, 80 * count);
    bytes.chunks(80).flat_map(|wide| scalar(kzg, BigUint::from_bytes_be(wide))).collect()
}

/// The secret of the setups made here.
const TAU: u64 = 0x1234_5678_9abc_def1;

fn setup_bytes(kzg: &dyn Kzg, size: usize, secret: Secret) -> Vec<u8> {
    let mut bytes = Vec::new();
    kzg.generate(size, secret, &mut bytes, &|_| ()).unwrap();
    bytes
}

fn load(kzg: &dyn Kzg, bytes: &[u8]) -> Result<Box<dyn KzgSetup>, SetupError> {
    kzg.load_vartime(SetupFile::open(bytes.to_vec().into())?)
}

fn known_setup(kzg: &dyn Kzg, size: usize) -> Box<dyn KzgSetup> {
    load(kzg, &setup_bytes(kzg, size, Secret::Known(&scalar(kzg, TAU)))).unwrap()
}

fn commit(setup: &dyn KzgSetup, mut bytes: &[u8]) -> Index {
    file::commit_vartime(setup, &mut bytes, &|_| ()).unwrap()
}

fn open(setup: &dyn KzgSetup, index: &Index, bytes: &[u8], selection: Selection) -> FileProof {
    file::open_vartime(setup, index, &bytes.to_vec().into(), selection, &|_| (), &|_| ()).unwrap()
}

fn verifies(setup: &dyn KzgSetup, root: &[u8], proof: &FileProof) -> bool {
    let opening = proof.opening_vartime(setup, root);
    opening.is_ok_and(|opening| setup.verify_claims_vartime(&[opening]).unwrap_or(false))
}

/// The identity on bls12-381, in this many bytes.
fn identity(length: usize) -> Vec<u8> {
    [vec![0xc0], vec![0; length - 1]].concat()
}

/// (0, 2) on bls12-381.
fn of_order_three() -> Vec<u8> {
    [vec![0x80], vec![0; 47]].concat()
}
