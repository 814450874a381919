//! How well a pairing curve suits proof systems.

use num_bigint::BigInt;
use num_integer::Integer;
use num_traits::Zero;

use crate::PairingCurve;
use crate::cm::Frobenius;
use crate::integer::{naf_weight, primes_below};

/// Isogenies of this degree and above are too slow to matter.
const ISOGENY_BOUND: usize = 1000;

/// What El Housni and Guillevic weigh when they choose among curves of one size.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Properties {
    /// The number of ones in the seed.
    pub seed_weight: u32,
    /// The number of non-zero signed digits in the seed, which sets the cost of a pairing.
    pub seed_naf_weight: u32,
    /// For G1 and G2, the least degree of an isogeny that allows the simplified SWU map, if it is
    /// below 1000.
    pub isogeny_degrees: [Option<u32>; 2],
    /// The least α above 1 for which x → x^α permutes the scalars, as algebraic hashes need.
    pub alpha: u32,
}

impl PairingCurve {
    /// The properties that matter in a proof system.
    pub fn properties(&self) -> Properties {
        let family = self.spec.family;
        let isogeny_degrees = [&self.g1, &self.g2].map(|group| {
            let q = group.curve.field().order();
            let trace = &q + 1 - &group.cofactor * &self.r;
            let conductor = Frobenius::new(&q, &trace, family.discriminant())?.conductor();
            let mut degrees = primes_below(ISOGENY_BOUND).into_iter();
            degrees.find(|&degree| (&conductor % degree).is_zero())
        });
        let is_permutation = |&alpha: &u32| (&self.r - 1u8).gcd(&alpha.into()) == BigInt::from(1);
        Properties {
            seed_weight: family.seed().unsigned_abs().count_ones(),
            seed_naf_weight: naf_weight(family.seed()),
            isogeny_degrees,
            alpha: (2..).find(is_permutation).expect("r − 1 has few factors"),
        }
    }
}
