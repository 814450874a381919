//! Fields of every size, and their elements as plain big integers.

#![allow(dead_code, reason = "each test file uses a part")]

mod backends;

#[allow(unused_imports, reason = "each test file uses a part")]
pub(crate) use backends::on_every_backend;
use num_bigint::BigUint;
use rand::rngs::StdRng;
use rand::{Rng, SeedableRng};
use tove_field::PrimeField;

macro_rules! moduli {
    ($($name:ident, $n:literal, $generator:literal, $p:literal, $root:literal;)*) => {$(
        #[derive(Clone, Copy)]
        pub(crate) struct $name;

        impl tove_field::Modulus<$n> for $name {
            const P: [u64; $n] = super::limbs_from_hex($p);
            const GENERATOR: u64 = $generator;
            const ROOT_OF_UNITY: [u64; $n] = super::limbs_from_hex($root);
        }
    )*};
}

pub(crate) mod primes;

const fn limbs_from_hex<const N: usize>(hex: &str) -> [u64; N] {
    let (mut limbs, mut i) = ([0; N], 0);
    while i < hex.len() {
        let digit = (hex.as_bytes()[hex.len() - 1 - i] as char).to_digit(16).unwrap();
        limbs[i / 16] |= (digit as u64) << (4 * (i % 16));
        i += 1;
    }
    limbs
}

pub(crate) fn integer(limbs: impl AsRef<[u64]>) -> BigUint {
    limbs.as_ref().iter().rev().fold(BigUint::ZERO, |value, &limb| (value << 64) + limb)
}

/// Edge values, both as integers and as Montgomery forms, then random ones.
pub(crate) fn samples<F: PrimeField>(random: usize) -> Vec<(F, BigUint)> {
    let (p, one) = (integer(F::MODULUS), BigUint::from(1u8));
    let mut values = vec![BigUint::ZERO, one.clone(), &one + 1u8, &p - 1u8, &p - 2u8, &p >> 1];
    values.extend([64, 128, F::BITS - 1].map(|bits| (&one << bits) - 1u8));
    let r_inverse = (&one << (8 * F::BYTES)).modinv(&p).unwrap();
    values.extend(values.clone().iter().map(|value| value * &r_inverse % &p));
    let mut rng = StdRng::seed_from_u64(F::BITS as u64);
    values.extend((0..random).map(|_| {
        let mut bytes = [0; 128];
        rng.fill_bytes(&mut bytes);
        BigUint::from_bytes_le(&bytes) % &p
    }));
    values.into_iter().map(|value| (F::from_le_bytes(&value.to_bytes_le()).0, value)).collect()
}
