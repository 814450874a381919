//! Every hash that a proof depends on. A digest becomes a scalar by big-endian reduction.
//!
//! A challenge must be unpredictable until the prover is bound to what it tests. So each is a hash
//! of everything that came before it (the Fiat–Shamir method).

use blake2::{Blake2b512, Digest};

use super::fields::padded_name;
use crate::engine::{Claim, SetupInfo};

/// BLAKE2b-512 of the parts, back to back.
pub fn hash(parts: &[&[u8]]) -> [u8; 64] {
    let mut hasher = Blake2b512::new();
    parts.iter().for_each(|part| hasher.update(part));
    hasher.finalize().into()
}

/// The long fingerprint of a setup with these compressed G1, G2 and τ·G2.
pub(super) fn long_fingerprint(curve: &str, [g1, g2, tau_g2]: [&[u8]; 3]) -> [u8; 32] {
    let digest = hash(&[b"tove-kzg-1 setup", &padded_name(curve), g1, g2, tau_g2]);
    std::array::from_fn(|index| digest[index])
}

/// The challenge whose powers weigh the claims of a multi-point opening.
pub(super) fn claims_challenge(setup: &SetupInfo, context: &[u8], claims: &[Claim]) -> [u8; 64] {
    let number = |number: usize| (number as u64).to_be_bytes();
    let mut hasher = Blake2b512::new_with_prefix(b"tove-kzg-1 claims");
    hasher.update(padded_name(setup.curve));
    hasher.update(setup.fingerprint);
    hasher.update(number(setup.width));
    hasher.update(number(context.len()));
    hasher.update(context);
    for Claim { commitment, positions, values } in claims {
        hasher.update(commitment);
        for size in [positions.len(), values.step, values.bytes.len()] {
            hasher.update(number(size));
        }
        positions.iter().for_each(|&position| hasher.update((position as u32).to_be_bytes()));
        hasher.update(&values.bytes);
    }
    hasher.finalize().into()
}

/// The point at which a multi-point opening's quotient is tested.
pub(super) fn point_challenge(claims_challenge: &[u8; 64], quotient: &[u8]) -> [u8; 64] {
    hash(&[b"tove-kzg-1 point", claims_challenge, quotient])
}

/// The challenge whose powers weigh polynomials opened at one point, as gnark-crypto derives it with
/// SHA-256. The commitments are uncompressed.
pub(super) fn batch_challenge(z: &[u8], commitments: &[u8], values: &[Vec<u8>]) -> [u8; 32] {
    let mut hasher = sha2::Sha256::new_with_prefix(b"gamma");
    hasher.update(z);
    hasher.update(commitments);
    values.iter().for_each(|value| hasher.update(value));
    hasher.finalize().into()
}
