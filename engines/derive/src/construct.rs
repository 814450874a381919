//! From a family and a seed to a whole curve.

use num_bigint::BigInt;
use num_integer::Integer;

use crate::family::{Family, NoCurve};
use crate::field::{Element, Field};
use crate::pairing::PairingCurve;
use crate::spec::{Generators, PairingSpec, Tower, Twist};
use crate::weierstrass::Weierstrass;

impl Family {
    /// Below this, accidents among small numbers break the constructions.
    pub const MIN_R_BITS: u64 = 32;

    /// Completes the curve with the smallest coefficient and non-residues that fit it.
    pub fn construct(self) -> Result<PairingCurve, NoCurve> {
        let orders = self.orders()?;
        if orders.r.bits() < Self::MIN_R_BITS {
            return Err(NoCurve::TooSmall);
        }
        let (fp, r) = (Field::prime(&orders.p), &orders.r);
        let [frobenius, _] = self.frobenius_maps(&orders.p, &orders.trace);
        let candidates = frobenius.twist_orders();
        let fits = |&c: &i64| self.equation(fp.int(c)).has_order(&candidates[0], r, &candidates);
        let mut spec = PairingSpec {
            family: self,
            coefficient: (1..).flat_map(|c| [c, -c]).find(fits).expect("one twist has this order"),
            tower: self.smallest_tower(&fp),
            twist: Twist::M,
            generators: Generators::ByRule,
            fft_generator: None,
        };
        let curve = PairingCurve::new(&spec)?;
        if curve.g2.mul_generator(r).is_none() {
            return Ok(curve);
        }
        spec.twist = Twist::D;
        PairingCurve::new(&spec)
    }

    fn smallest_tower(&self, fp: &Field) -> Tower {
        let is_usable = |x: Element| !x.is_square() && (self.twist_degree() == 4 || !x.is_power(3));
        let first = |test: &dyn Fn(i64) -> bool| {
            (1..).flat_map(|n| [-n, n]).find(|&n| test(n)).expect("non-residues abound")
        };
        match self.embedding_degree() / self.twist_degree() {
            1 => Tower::Fp { xi: first(&|n| is_usable(fp.int(n))) },
            3 => Tower::Fp3 { beta: first(&|n| is_usable(fp.int(n))) },
            degree => {
                let beta = first(&|n| !fp.int(n).is_square());
                let u = fp.extend(2, &fp.int(beta)).generator();
                let xi = [(0..).find(|&n| is_usable(&u + n)).expect("non-residues abound"), 1];
                if degree == 2 { Tower::Fp2 { beta, xi } } else { Tower::Fp4 { beta, gamma: xi } }
            }
        }
    }
}

impl Weierstrass {
    /// Proves that the curve has `order` points, given that it has one of `candidates` and that
    /// the prime `r` divides `order`: a point of order r rules out most, and other points the rest.
    pub(crate) fn has_order(&self, order: &BigInt, r: &BigInt, candidates: &[BigInt]) -> bool {
        let surviving = |k: &BigInt| self.points().take(24).find_map(|point| self.mul(&point, k));
        let mut rivals = candidates.iter().filter(|&n| n != order && n.is_multiple_of(r));
        candidates.contains(order)
            && surviving(&(order / r)).is_some_and(|point| self.mul(&Some(point), r).is_none())
            && rivals.all(|rival| surviving(rival).is_some())
    }
}
