//! The residue formulas of every curve at the limits of what they may be given.
//!
//! The other suites compare results with the slow reference, but their elements are never as large
//! as the bounds allow. Here each formula must give the same elements for the largest integers that
//! stand for its inputs as for the smallest, and its results must keep to the bound.

#![cfg(all(target_arch = "x86_64", any(curve = "bls12-381", curve = "added")))]

#[path = "../../field/tests/common/backends.rs"]
mod backends;

use backends::on_every_backend;
use num_bigint::{BigInt, Sign};
use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};
use tove_algebra::pairing::PairingCurve;
use tove_algebra::weierstrass::Curve;
use tove_field::PrimeField;
use tove_field::residues::{Formula, Machine, System, Words};

/// No input or result is larger than this many times p.
const BOUND: u64 = 68;
/// No word is as large as this.
const WORD_LIMIT: u64 = (1 << 51) + (1 << 28);

fn modulo(x: &BigInt, modulus: &BigInt) -> BigInt {
    (x % modulus + modulus) % modulus
}

/// A residue number system in big integers.
struct Model {
    p: BigInt,
    /// For each word of an element that has a modulus: its place, that modulus, and its word for 1.
    words: Vec<(usize, BigInt, BigInt)>,
    vectors: usize,
}

impl Model {
    fn new(system: &System, p: BigInt) -> Self {
        let flat = |vectors: &[Words]| Vec::from_iter(vectors.iter().flat_map(|words| words.0));
        let (moduli, shifted_ones) = (flat(system.moduli), flat(system.from_digits));
        let word = |place: usize| {
            let modulus = BigInt::from(moduli[place]);
            let unshift = BigInt::from(1u64 << 52).modinv(&modulus).unwrap();
            let one = unshift * shifted_ones[place] % &modulus;
            (place, modulus, one)
        };
        let words = (0..moduli.len()).filter(|&place| moduli[place] != 0).map(word).collect();
        Self { p, words, vectors: system.vectors() }
    }

    /// A word gets its modulus added wherever it has room for it.
    fn encode(&self, integers: &[BigInt]) -> Vec<Words> {
        let mut vectors = vec![Words::ZERO; integers.len() * self.vectors];
        for (integer, element) in integers.iter().zip(vectors.chunks_mut(self.vectors)) {
            for (place, modulus, one) in &self.words {
                let word = modulo(&(integer * one), modulus);
                let candidates = [&word + modulus, word].map(|word| u64::try_from(word).unwrap());
                element[place / 8].0[place % 8] =
                    candidates.into_iter().find(|&word| word < WORD_LIMIT).unwrap();
            }
        }
        vectors
    }

    /// The integer nearest to zero that has these words, by the Chinese remainder theorem.
    fn integer(words: &[(usize, BigInt, BigInt)], word: impl Fn(usize) -> BigInt) -> BigInt {
        let (mut integer, mut product) = (BigInt::ZERO, BigInt::from(1));
        for (place, modulus, one) in words {
            let missing = word(*place) - &integer * one;
            let step = (&product * one).modinv(modulus).unwrap();
            integer += modulo(&(missing * step), modulus) * &product;
            product *= modulus;
        }
        if &integer * 2 > product { integer - product } else { integer }
    }

    /// The elements of a result. Bases that disagreed would give an integer far above the bound.
    fn decode(&self, vectors: &[Words]) -> Vec<BigInt> {
        assert!(vectors.iter().flat_map(|words| words.0).all(|word| word < WORD_LIMIT));
        let decode = |element: &[Words]| {
            let integer = Self::integer(&self.words, |at| element[at / 8].0[at % 8].into());
            assert!(integer.magnitude() <= (&self.p * BOUND).magnitude());
            modulo(&integer, &self.p)
        };
        vectors.chunks(self.vectors).map(decode).collect()
    }

    /// Integers at the bound, and ones with as many words as possible at either end of their range.
    fn extremes(&self) -> Vec<BigInt> {
        let mut extremes = vec![&self.p * BOUND - 1, &self.p * BOUND, BigInt::ZERO];
        for base in self.words.chunks(self.words.len() / 2) {
            let chosen = &base[..self.p.bits() as usize / 51];
            extremes.extend([-1, 1].map(|word| Self::integer(chosen, |_| word.into())));
        }
        extremes
    }

    fn check(&self, formula: &Formula) {
        let (state, operand) = (formula.result_vectors(), formula.operand_vectors());
        let run = |inputs: &[BigInt]| {
            let mut vectors = self.encode(inputs);
            let (state, operand) = vectors.split_at_mut(state);
            Machine::default().apply(formula, state, operand);
            self.decode(state)
        };
        let (extremes, mut rng) = (self.extremes(), StdRng::seed_from_u64(1));
        for round in 0..12 {
            let mut input = |_| match round {
                0 => extremes[0].clone(),
                1 => -&extremes[0],
                2..8 => &extremes[0] * [1, -1][rng.random_range(0..2)],
                _ => &extremes[rng.random_range(0..extremes.len())] * [1, -1][round % 2],
            };
            let large: Vec<BigInt> =
                (0..(state + operand) / self.vectors).map(&mut input).collect();
            let small: Vec<BigInt> = large.iter().map(|x| modulo(x, &self.p)).collect();
            assert_eq!(run(&large), run(&small), "round {round}");
        }
    }
}

fn check<P: PairingCurve>() {
    let pairing = <P as PairingCurve>::RESIDUES.unwrap();
    let mut formulas = vec![&pairing.multiply, &pairing.square, &pairing.cyclotomic_square];
    formulas.extend([&pairing.conjugate, &pairing.frobenius, &pairing.multiply_by_prepared]);
    for walk in pairing.tate.iter().chain([&pairing.ate]) {
        formulas.extend([&walk.double, &walk.add, &walk.multiply_by_line]);
    }
    for points in [P::G1::RESIDUES, P::G2::RESIDUES].into_iter().flatten() {
        formulas.extend([
            &points.double,
            &points.add,
            &points.subtract,
            &points.scale,
            &points.psi,
        ]);
    }
    let p = <<<P::G1 as Curve>::Base as tove_field::Field>::Prime as PrimeField>::MODULUS;
    let p = p.as_ref().iter().flat_map(|limb| limb.to_le_bytes());
    let model = Model::new(pairing.system, BigInt::from_bytes_le(Sign::Plus, &Vec::from_iter(p)));
    on_every_backend(|| {
        if tove_field::residues::are_in_use() {
            formulas.iter().for_each(|formula| model.check(formula));
        }
    });
}

/// The formula in residues fails for points that differ by one of order two, which this curve has.
#[test]
#[cfg(curve = "bls12-377")]
fn a_sum_that_meets_the_exception_is_not_the_identity() {
    use tove_algebra::weierstrass::{Affine, Jacobian};
    use tove_curves::bls12_377::{Fq, Fr, G1};
    use tove_field::Field;

    let points = [Affine { x: -Fq::ONE, y: Fq::ZERO }, G1::GENERATOR];
    let expected = Jacobian::GENERATOR.add_affine_vartime(&points[0]);
    on_every_backend(|| {
        assert!(tove_algebra::msm::msm_vartime(&points, &[Fr::ONE; 2]) == expected)
    });
}

macro_rules! on_curves {
    ($($curve:ident $name:literal),*) => {$(
        #[test]
        #[cfg(curve = $name)]
        fn $curve() {
            check::<tove_curves::$curve::Pairing>();
        }
    )*};
}

on_curves!(
    bn254 "bn254", bn254n "bn254n", bls12_377 "bls12-377", bls12_379 "bls12-379",
    bls12_381 "bls12-381", bls12_635 "bls12-635", bls24_315 "bls24-315", bls24_317 "bls24-317",
    bls24_629 "bls24-629", bw6_633 "bw6-633", bw6_672 "bw6-672", bw6_761 "bw6-761",
    bw6_764 "bw6-764", cp8_632 "cp8-632", cp12_630 "cp12-630", kss18_508 "kss18-508"
);
include!(concat!(env!("OUT_DIR"), "/added.rs"));
