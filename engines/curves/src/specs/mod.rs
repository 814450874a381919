//! One file for each curve, stating what its authors state. The build script derives the rest.

mod added;
mod bandersnatch;
mod bls12_377;
mod bls12_379;
mod bls12_381;
mod bls12_635;
mod bls24_315;
mod bls24_317;
mod bls24_629;
mod bn254;
mod bn254n;
mod bw6_633;
mod bw6_672;
mod bw6_761;
mod bw6_764;
mod cp12_630;
mod cp8_632;
mod do255e;
mod do255s;
mod jq255e;
mod jq255s;
mod jubjub;
mod kss18_508;

use tove_derive::Spec;

/// Every curve, in the order in which users see them.
pub static SPECS: [Spec; BUILT_IN.len() + added::ADDED.len()] = {
    let mut all = [BUILT_IN[0]; _];
    let (first, rest) = all.split_at_mut(BUILT_IN.len());
    first.copy_from_slice(BUILT_IN);
    rest.copy_from_slice(added::ADDED);
    all
};

/// The curves that have a Cargo feature each.
pub(crate) const BUILT_IN: &[Spec] = &[
    jq255e::JQ255E,
    jq255s::JQ255S,
    do255e::DO255E,
    do255s::DO255S,
    bandersnatch::BANDERSNATCH,
    jubjub::JUBJUB,
    bn254::BN254,
    bn254n::BN254N,
    bls12_381::BLS12_381,
    bls12_377::BLS12_377,
    bls12_379::BLS12_379,
    bls12_635::BLS12_635,
    bls24_315::BLS24_315,
    bls24_317::BLS24_317,
    bls24_629::BLS24_629,
    kss18_508::KSS18_508,
    bw6_761::BW6_761,
    bw6_764::BW6_764,
    bw6_633::BW6_633,
    bw6_672::BW6_672,
    cp8_632::CP8_632,
    cp12_630::CP12_630,
];
