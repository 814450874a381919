//! Towers, pairings and GT on every curve and backend, against plain big integers.

#[path = "../../../field/tests/common/backends.rs"]
mod backends;
#[path = "../common/mod.rs"]
mod common;
mod gt;
mod pairings;
mod towers;

use std::sync::LazyLock;

use backends::on_every_backend;
use num_bigint::Sign;
use rand::Rng;
use rand::rngs::StdRng;
use tove_derive::{BigInt, Element, Field, PairingCurve, Point};
use tove_registry::{Calculator, Group, PairingCalculator, SPECS, engines};

/// A curve's engine beside its slow reference.
struct Case {
    name: &'static str,
    curve: PairingCurve,
    pairing: &'static dyn PairingCalculator,
    gt: &'static dyn Calculator,
}

static CASES: LazyLock<Vec<Case>> = LazyLock::new(|| {
    let case = |engine: &tove_registry::Engine| {
        let curve = SPECS.iter().find(|spec| spec.name == engine.name)?.pairing()?;
        let gt = *engine.calculators.iter().find(|c| c.group() == Group::Gt).unwrap();
        Some(Case { name: engine.name, curve, pairing: engine.pairing.unwrap(), gt })
    };
    engines().filter_map(case).collect()
});

impl Case {
    /// Big-endian coefficients, highest first.
    fn encode(&self, element: &Element) -> Vec<u8> {
        element.coefficients().iter().rev().flat_map(|c| self.encode_integer(c)).collect()
    }

    fn encode_integer(&self, n: &BigInt) -> Vec<u8> {
        let limbs = tove_derive::integer::limbs(n, self.curve.p.bits().div_ceil(64) as usize);
        limbs.iter().rev().flat_map(|limb| limb.to_be_bytes()).collect()
    }

    fn decode(&self, bytes: &[u8]) -> Element {
        let chunks = bytes.rchunks(bytes.len() / self.curve.target.degree());
        let coefficients: Vec<_> = chunks.map(|c| BigInt::from_bytes_be(Sign::Plus, c)).collect();
        self.curve.target.element(&coefficients)
    }

    /// The uncompressed encoding of a point whose coordinates lie in `field`.
    fn encode_point(&self, point: &Point, field: &Field) -> Vec<u8> {
        let coordinates = point.clone().unwrap_or([field.zero(), field.zero()]);
        let mut bytes: Vec<u8> = coordinates.iter().flat_map(|c| self.encode(c)).collect();
        if point.is_none() && self.curve.p.bits() % 64 <= 61 {
            bytes[0] = 0x40;
        }
        bytes
    }

    /// The encodings of \[a\]G₁ and \[b\]G₂.
    fn pair(&self, a: &BigInt, b: &BigInt) -> [Vec<u8>; 2] {
        let PairingCurve { g1, g2, fp, twist_field, .. } = &self.curve;
        [
            self.encode_point(&g1.mul_generator(a), fp),
            self.encode_point(&g2.mul_generator(b), twist_field),
        ]
    }
}

fn random_below(rng: &mut StdRng, bound: &BigInt) -> BigInt {
    let mut bytes = [0; 128];
    rng.fill_bytes(&mut bytes);
    BigInt::from_bytes_le(Sign::Plus, &bytes) % bound
}

fn random_element(rng: &mut StdRng, field: &Field) -> Element {
    field.element(&(0..field.degree()).map(|_| random_below(rng, field.p())).collect::<Vec<_>>())
}
