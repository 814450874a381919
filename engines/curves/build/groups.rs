//! Writes the markers `G1` and `G2` of a pairing curve.

use num_traits::Zero;
use tove_derive::{BigInt, Group, PairingCurve};

use crate::emit::{optional, twos_complement};
use crate::endomorphisms::{Endomorphisms, Vector};
use crate::plan::Plan;
use crate::tower::literal;
use crate::{hashing, lattice, models};

/// The width of the non-adjacent form in a plain multiplication.
const PLAIN_WIDTH: u64 = 5;

pub(crate) fn source(name: &str, curve: &PairingCurve) -> String {
    marker(name, "G1", "Fq", curve, &curve.g1) + &marker(name, "G2", "Twist", curve, &curve.g2)
}

fn marker(name: &str, marker: &str, base: &str, curve: &PairingCurve, group: &Group) -> String {
    let endomorphisms = Endomorphisms::new(curve, group);
    let eigenvalues = endomorphisms.eigenvalues();
    let seed = BigInt::from(curve.spec.family.seed());
    let membership = endomorphisms.membership(|test| Plan::new(test, &seed).cost);
    let [x, y] = group.generator().each_ref().map(literal);

    let mut items = format!(
        "type Base = {base};
        type Scalar = Fr;
        const HAS_A: bool = {};
        const A: {base} = {};
        const B: {base} = {};
        const GENERATOR: tove_algebra::weierstrass::Affine<Self> =
            tove_algebra::weierstrass::Affine {{ x: {x}, y: {y} }};
        const BETA: Fq = {};
        const GLV: tove_algebra::scalar::Lattice = {};
        const MEMBERSHIP: Option<tove_algebra::weierstrass::Combination> = {};
        const CLEARING: tove_algebra::weierstrass::Combination = {};\n",
        !group.curve.a.is_zero(),
        literal(&group.curve.a),
        literal(&group.curve.b),
        literal(group.beta()),
        lattice::glv(&curve.glv, &curve.r),
        optional(membership.map(|test| combination(&test, &seed))),
        combination(&endomorphisms.clearing(), &seed),
    );
    for (name, factor) in [("ORDER", &curve.r), ("COFACTOR", &group.cofactor)] {
        items += &format!(
            "const {name}: Option<tove_algebra::weierstrass::Combination> = Some({});\n",
            literal_of(&[vec![factor.clone()]], &seed, PLAIN_WIDTH),
        );
    }
    // On four words, the limbs multiply as fast as the residues and need no conversion.
    if marker == "G2" || curve.p.bits() > 256 {
        items += &format!(
            "const RESIDUES: Option<&'static tove_algebra::residues::PointFormulas> =
                Some(&residues::{marker});\n"
        );
    }
    if marker == "G2" {
        let [x, y] = curve.psi_coefficients().each_ref().map(literal);
        items += &format!("const PSI: [Twist; 2] = [{x}, {y}];\n");
    }
    if eigenvalues.len() > 2 {
        items += &format!(
            "const GLS: tove_algebra::scalar::Lattice = {};
            #[inline(always)]
            fn frobenius(x: &Twist) -> Twist {{ tove_algebra::tower::TowerField::frobenius(x) }}\n",
            lattice::literal(&endomorphisms.relations, &eigenvalues, &curve.r),
        );
    }
    format!(
        "/// The group {marker}.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub struct {marker};
        impl tove_algebra::weierstrass::Curve for {marker} {{\n{items}{}}}
        impl tove_algebra::hash::Suite for {marker} {{\n{}}}\n",
        models::items(name, marker, &group.curve),
        hashing::items(name, marker, &group.curve),
    )
}

fn combination(vector: &Vector, seed: &BigInt) -> String {
    let Plan { terms, width, .. } = Plan::new(vector, seed);
    literal_of(&terms, seed, width)
}

fn literal_of(terms: &[Vector], seed: &BigInt, width: u64) -> String {
    let terms = terms.iter().map(|term| with_lengths(term.iter().map(signed_limbs)));
    format!(
        "tove_algebra::weierstrass::Combination {{ radix: &{:?}, terms: &{:?}, width: {width} }}",
        signed_limbs(seed),
        with_lengths(terms),
    )
}

/// The lists back to back, each after its length.
fn with_lengths(lists: impl Iterator<Item = Vec<u64>>) -> Vec<u64> {
    lists.flat_map(|list| [vec![list.len() as u64], list].concat()).collect()
}

/// The fewest limbs that hold `value` in two's complement.
fn signed_limbs(value: &BigInt) -> Vec<u64> {
    let count = if value.is_zero() { 0 } else { value.bits() as usize / 64 + 1 };
    twos_complement(value, count)
}
