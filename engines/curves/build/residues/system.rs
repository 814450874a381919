//! The moduli and constants of a residue number system, in the notation of
//! `tove_field::residues::System`.

use num_integer::Integer;
use num_traits::One;
use tove_derive::{BigInt, integer};
use tove_field::residues::MODULUS_BITS;

use crate::emit::{limb_count, slice};

/// The most moduli in one base.
const MOST_MODULI: usize = 16;
/// A bound on a reduced sum, in units of p. Each ξᵢ contributes slightly more than 1, and the sum
/// itself at most ½.
pub(super) const REDUCED: i64 = MOST_MODULI as i64 + 1;

pub(super) struct System {
    p: BigInt,
    /// The mᵢ and the nⱼ.
    bases: [Vec<BigInt>; 2],
    /// M and N.
    products: [BigInt; 2],
    /// The factors by which an integer is multiplied to give its words: the σᵢ, and each 1/Nⱼ.
    scales: [Vec<BigInt>; 2],
    /// Whether the square of σᵢ gives ξᵢ or its opposite.
    signs: Vec<i8>,
}

fn inverse(x: &BigInt, modulus: &BigInt) -> BigInt {
    x.mod_floor(modulus).modinv(modulus).expect("the moduli are distinct primes")
}

impl System {
    /// The smallest system in which sums of up to `largest_sum`·p² reduce to [`REDUCED`]·p.
    pub(super) fn new(p: &BigInt, largest_sum: i64) -> Self {
        // Modulo a prime that is 3 mod 4, either a number or its opposite has a square root.
        let candidates = (1..1 << 15).step_by(4).map(|gap| (BigInt::one() << MODULUS_BITS) - gap);
        let primes: Vec<BigInt> =
            candidates.filter(integer::is_prime).take(2 * MOST_MODULI).collect();
        let mut systems = (1..=MOST_MODULI).map(|count| {
            let bases = [&primes[..count], &primes[count..2 * count]].map(Vec::from);
            let products = bases.each_ref().map(|base| base.iter().product::<BigInt>());
            (bases, products)
        });
        // Finding β needs N far above every result, so at least 2·REDUCED²·p is asked for.
        let needed = p * 2 * largest_sum.max(REDUCED * REDUCED);
        let found = systems.find(|(_, products)| products.iter().all(|product| *product >= needed));
        let (bases, products) = found.expect("the prime is too large for a residue number system");

        let root = |m: &BigInt| {
            let square = (-(inverse(&(p * (&products[0] / m)), m) << 52u8)).mod_floor(m);
            let root = square.modpow(&((m + 1) / 4), m);
            let sign = if (&root * &root) % m == square { 1 } else { -1 };
            (root, sign)
        };
        let (roots, signs) = bases[0].iter().map(root).unzip();
        let scales = [roots, bases[1].iter().map(|n| inverse(&(&products[1] / n), n)).collect()];
        Self { p: p.clone(), bases, products, scales, signs }
    }

    /// How many words hold one element.
    pub(super) fn words(&self) -> usize {
        2 * self.bases[0].len().next_multiple_of(8)
    }

    /// The vectors of one base, with a word from each modulus and its scale.
    fn vectors(&self, base: usize, word: impl Fn(&BigInt, &BigInt) -> BigInt) -> Vec<String> {
        let moduli = self.bases[base].iter().zip(&self.scales[base]);
        let mut words: Vec<_> = moduli.map(|(m, scale)| format!("{:#x}", word(m, scale))).collect();
        words.resize(self.words() / 2, "0".into());
        words.chunks(8).map(|words| format!("Words([{}])", words.join(", "))).collect()
    }

    /// The words of an integer in one base.
    fn integer(&self, base: usize, v: &BigInt) -> Vec<String> {
        self.vectors(base, |m, scale| (v * scale).mod_floor(m))
    }

    /// A slice of the residues of these elements of the prime field.
    pub(super) fn elements(&self, elements: &[BigInt]) -> String {
        let integers = elements.iter().map(|x| (x * &self.products[0]).mod_floor(&self.p));
        slice(integers.flat_map(|v| [0, 1].map(|base| self.integer(base, &v))).flatten())
    }

    /// The expression for the `System`.
    pub(super) fn source(&self) -> String {
        let (p, [m_product, n_product], radix) = (&self.p, &self.products, BigInt::one() << 52u8);
        let both = |word: &dyn Fn(&BigInt) -> BigInt| {
            slice([0, 1].into_iter().flat_map(|base| self.vectors(base, |m, _| word(m))))
        };
        let to_second = self.bases[0].iter().zip(&self.signs).flat_map(|(m, sign)| {
            self.vectors(1, |n, scale| (p * sign * inverse(m, n) * scale * &radix).mod_floor(n))
        });
        let of_sum =
            self.vectors(1, |n, scale| inverse(&(m_product * scale), n) * radix.pow(2) % n);
        let crt: Vec<BigInt> =
            self.bases[1].iter().map(|n| n_product / n).chain([-n_product]).collect();
        let digits = (1..=p.bits().div_ceil(52) as u32).map(|k| radix.pow(k));
        let limbs = |x: BigInt| integer::limbs(&x.mod_floor(p), limb_count(p));
        let to_montgomery = inverse(m_product, p) << (64 * (limb_count(p) + 1));
        format!(
            "System {{ count: {}, moduli: {}, negated_inverses: {}, to_second: {}, to_first: {},
            from_digits: {}, radix: &{:?}, to_limbs: &{:?} }}",
            self.bases[0].len(),
            both(&BigInt::clone),
            both(&|m| inverse(&-m, &radix)),
            slice(to_second.chain(of_sum)),
            slice(crt.iter().flat_map(|term| self.integer(0, &(term * &radix)))),
            slice(digits.flat_map(|v| [0, 1].map(|base| self.integer(base, &v))).flatten()),
            limbs(m_product.clone()),
            Vec::from_iter(crt.iter().flat_map(|term| limbs(term * &to_montgomery))),
        )
    }
}
