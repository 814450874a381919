//! Every kernel against plain big integers, at every limb count and on every backend.

mod common;

use common::primes::*;
use common::{integer, on_every_backend, samples};
use num_bigint::BigUint;
use tove_field::{Field, Fp, Modulus, PrimeField, batch_invert};

fn check_ring<M: Modulus<N>, const N: usize>() {
    let (p, samples) = (integer(M::P), samples::<Fp<M, N>>(12));
    let same = |element: Fp<M, N>, expected: BigUint| {
        assert!(integer(bytemuck::cast_slice(&[element])) < p, "not reduced");
        assert_eq!(integer(element.to_limbs()), expected % &p);
    };
    for &(a, ref x) in &samples {
        same(a, x.clone());
        same(a.square(), x * x);
        same(a.halve().double(), x.clone());
        same(a.times(-11), (&p - x) * 11u8);
        assert_eq!(a.is_odd().reveal(), x.bit(0));
        assert_eq!(a.is_large().reveal(), *x > &p >> 1);
        for &(b, ref y) in &samples {
            same(a + b, x + y);
            same(a - b, x + &p - y);
            same(a * b, x * y);
            same(Fp::sum_of_products(&a, &b, &b, &b), x * y + y * y);
            assert_eq!(a == b, x == y);
        }
    }
}

fn check_inverses_and_roots<F: PrimeField>() {
    let (p, samples) = (integer(F::MODULUS), samples::<F>(12));
    let mut inverses: Vec<F> = samples.iter().map(|sample| sample.0).collect();
    batch_invert(&mut inverses, &mut vec![F::ZERO; samples.len()]);
    for ((a, x), inverse) in samples.iter().zip(inverses) {
        assert_eq!(integer(inverse.to_limbs()), x.modinv(&p).unwrap_or_default());
        assert_eq!([a.invert(), a.invert_vartime()], [inverse; 2]);
        let is_square = x.modpow(&(&p >> 1), &p) != &p - 1u8;
        let (root, exists) = a.sqrt();
        assert_eq!(
            [exists.reveal(), a.is_square().reveal(), a.is_square_vartime()],
            [is_square; 3]
        );
        assert_eq!(root.square() == *a, is_square);
    }
}

fn check_bytes<F: PrimeField>() {
    let p = integer(F::MODULUS);
    assert!(F::from_be_bytes(&(&p - 1u8).to_bytes_be()).1.reveal());
    assert!(!F::from_be_bytes(&p.to_bytes_be()).1.reveal());
    assert!(!F::from_le_bytes(&vec![0xff; F::BYTES]).1.reveal());
    for length in [0, 1, F::BYTES, F::BYTES + 1, 3 * F::BYTES - 5] {
        let bytes: Vec<u8> = (0..length).map(|i| 255 - (i % 3) as u8).collect();
        let (little, big) = (F::reduce_le_bytes(&bytes), F::reduce_be_bytes(&bytes));
        let mut written = vec![0; F::BYTES];
        little.write_be_bytes(&mut written);
        assert_eq!(BigUint::from_bytes_be(&written), BigUint::from_bytes_le(&bytes) % &p);
        assert_eq!(integer(big.to_limbs()), BigUint::from_bytes_be(&bytes) % &p);
    }
}

#[test]
fn powers_with_empty_sparse_and_full_exponents() {
    let exponents: [&[u64]; 9] = [
        &[],
        &[0, 0],
        &[1],
        &[2, 0],
        &[u64::MAX],
        &[0, 1],
        &[1, 1],
        &[1 << 63, 0b10001, 0, 1 << 63, 0],
        &[u64::MAX; 3],
    ];
    let p = integer(Spare4::P);
    for (a, x) in samples::<Fp<Spare4, 4>>(2) {
        for exponent in exponents {
            let expected = x.modpow(&integer(exponent), &p);
            assert_eq!(integer(a.pow_vartime(exponent).to_limbs()), expected, "{exponent:x?}");
        }
    }
}

macro_rules! suites {
    ($($test:ident: $($modulus:ident $n:literal),+;)*) => {$(
        #[test]
        fn $test() {
            on_every_backend(|| { $(check_ring::<$modulus, $n>();)+ });
            $(check_inverses_and_roots::<Fp<$modulus, $n>>(); check_bytes::<Fp<$modulus, $n>>();)+
        }
    )*};
}

suites! {
    four_limbs: Full4 4, Spare4 4;
    five_limbs: Full5 5, Spare5 5;
    six_limbs: Full6 6, Spare6 6, Bls12381 6;
    seven_limbs: Full7 7, Spare7 7;
    eight_limbs: Full8 8, Spare8 8;
    nine_limbs: Full9 9, Spare9 9;
    ten_limbs: Full10 10, Spare10 10;
    eleven_limbs: Full11 11, Spare11 11, Bw6672 11;
    twelve_limbs: Full12 12, Spare12 12;
}
