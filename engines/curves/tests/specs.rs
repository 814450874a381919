//! The specs: that they follow from their seeds, that a mistake in one is caught, and that the slow
//! reference gives the known answers.

use serde_json::{Value, json};
use tove_curves::SPECS;
use tove_derive::integer::{hex, literal};
use tove_derive::{
    Coordinates, CurveKind, DerivedCurve, DoubleOddSpec, EdwardsSpec, Element, Family, Generators,
    Inner, PairingSpec, Spec, Tower, TraceCase, Twist,
};

fn spec(name: &str) -> Spec {
    *SPECS.iter().find(|spec| spec.name == name).unwrap()
}

#[track_caller]
fn assert_caught(name: &str, shape: CurveKind, claim: &str) {
    assert_eq!(Spec { shape, ..spec(name) }.audit().failed.as_deref(), Some(claim));
}

#[test]
fn the_audit_catches_planted_errors_in_pairing_curves() {
    let plant = |name, change: &dyn Fn(&mut PairingSpec), claim| {
        let CurveKind::Pairing(mut curve) = spec(name).shape else { unreachable!() };
        change(&mut curve);
        assert_caught(name, CurveKind::Pairing(curve), claim);
    };
    let (primes, tower) = ("p and r are prime", "the tower is a field of that degree");
    let [g1, g2] =
        ["the curve of G1 has cofactor * r points", "the curve of G2 has cofactor * r points"];
    plant("bn254", &|c| c.family = Family::Bn { seed: c.family.seed() + 2 }, primes);
    plant("bls12-381", &|c| c.coefficient = 5, g1);
    plant("bls12-381", &|c| c.twist = Twist::D, g2);
    plant("bls12-381", &|c| c.tower = Tower::Fp2 { beta: 4, xi: [1, 1] }, tower);
    plant("bls12-381", &|c| c.fft_generator = Some(2), "the FFT generator is not a square");
    // The twist of a BW6 curve also has points of order r.
    plant("bw6-633", &|c| c.coefficient = 8, g1);
    let off_curve = Generators::Published("g1.x 1\ng1.y 3");
    plant("bn254", &|c| c.generators = off_curve, "the generator of G1 is on its curve");
    let order_three = Generators::Published("g1.x 0\ng1.y 2");
    plant("bls12-381", &|c| c.generators = order_three, "the generator of G1 has order r");

    // Two misprints in El Housni and Guillevic's paper.
    let (inner, case) = (Inner::Bls12(0x9b04_0000_0000_0001), TraceCase::Three);
    plant("bw6-764", &|c| c.family = Family::Bw6 { inner, case, ht: -23, hy: 3 }, primes);
    plant("bls12-379", &|c| c.tower = Tower::Fp2 { beta: -5, xi: [0, 1] }, tower);
}

#[test]
fn the_audit_catches_planted_errors_in_small_curves() {
    let [CurveKind::DoubleOdd(jq), CurveKind::DoubleOdd(other), CurveKind::Edwards(jubjub)] =
        ["jq255e", "jq255s", "jubjub"].map(|name| spec(name).shape)
    else {
        unreachable!()
    };
    let plant = |curve, claim| assert_caught("jq255e", CurveKind::DoubleOdd(curve), claim);
    plant(DoubleOddSpec { trace: other.trace, ..jq }, "p and r are prime");
    plant(DoubleOddSpec { b: [4, 1], ..jq }, "b and a^2 - 4b are not squares");
    plant(DoubleOddSpec { generator: ["5", "1"], ..jq }, "the generator is on the curve");

    let plant = |curve, claim| assert_caught("jubjub", CurveKind::Edwards(curve), claim);
    plant(EdwardsSpec { cofactor: 4, ..jubjub }, "r is prime");
    plant(EdwardsSpec { d: ["10240", "10241"], ..jubjub }, "the generator is on the curve");
    plant(EdwardsSpec { generator: ["0", "-1"], ..jubjub }, "the generator has order r");
}

#[test]
fn the_family_and_seed_alone_give_each_pairing_curve() {
    for spec in &SPECS {
        let Some(published) = spec.pairing() else { continue };
        let built = published.spec.family.construct().unwrap();
        // Coefficients give isomorphic curves when their ratio is a sixth (CP8: fourth) power.
        let ratio = built.fp.int(built.spec.coefficient) / published.spec.coefficient;
        let exponent = (&built.p - 1) / built.spec.family.twist_degree();
        assert_eq!(ratio.pow(&exponent), built.fp.one(), "{}", spec.name);
        assert_eq!(built.g2.mul_generator(&built.r), None, "{}", spec.name);
    }
}

#[test]
fn new_curves_of_every_family_pass_the_audit() {
    let inners = || (300..100_000).map(Inner::Bls12);
    let lifts = || {
        inners()
            .filter(|inner| inner.family().orders().is_ok())
            .flat_map(|inner| (1..9).map(move |ht| (inner, ht)))
    };
    let families: [Box<dyn Iterator<Item = Family>>; 7] = [
        Box::new((200..).flat_map(|x| [x, -x]).map(|seed| Family::Bn { seed })),
        Box::new((300..).flat_map(|x| [x, -x]).map(|seed| Family::Bls12 { seed })),
        Box::new((20..).flat_map(|x| [x, -x]).map(|seed| Family::Bls24 { seed })),
        Box::new((3..).flat_map(|x| [x, -x]).map(|x| Family::Kss18 { seed: 14 + 42 * x })),
        Box::new(lifts().map(|(inner, ht)| Family::Bw6 {
            inner,
            case: TraceCase::Zero,
            ht,
            hy: 1,
        })),
        Box::new(lifts().map(|(inner, ht)| Family::Cp8 { inner, ht, hy: 1 })),
        Box::new(lifts().map(|(inner, ht)| Family::Cp12 { inner, ht, hy: 1 })),
    ];
    for members in families {
        let curves: Vec<_> = members.filter_map(|family| family.construct().ok()).take(4).collect();
        assert_eq!(curves.len(), 4);
        for curve in curves {
            let audit = Spec { shape: CurveKind::Pairing(curve.spec), ..spec("bn254") }.audit();
            assert_eq!(audit.failed, None, "{:?}", curve.spec);
        }
    }
}

#[test]
fn the_reference_gives_the_known_answers() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../../testdata/curves.json");
    let text = std::fs::read(path).unwrap();
    let published: Value = serde_json::from_slice(&text).unwrap();
    let compare = |group: &Value, names: [&str; 2], multiple: &dyn Fn(&_) -> [Element; 2]| {
        let answers = group["kat"].as_array().unwrap();
        assert_eq!(answers.len(), 3);
        for answer in answers {
            for (name, found) in names.iter().zip(multiple(&literal(answer["k"].as_str().unwrap())))
            {
                let found: Vec<_> = found.coefficients().iter().map(hex).collect();
                assert_eq!(
                    answer[name],
                    if found.len() == 1 { json!(found[0]) } else { json!(found) }
                );
            }
        }
    };
    for spec in &SPECS {
        let entry = &published["curves"][spec.name];
        match spec.derive() {
            DerivedCurve::DoubleOdd(c) if c.spec.coordinates == Coordinates::Quartic => {
                compare(entry, ["e", "u"], &|k| c.to_quartic(&c.mul(&c.generator, k)));
            }
            DerivedCurve::DoubleOdd(c) => compare(entry, ["x", "y"], &|k| c.mul(&c.generator, k)),
            DerivedCurve::Edwards(c) => {
                compare(entry, ["x", "y"], &|k| c.mul(&c.generator, k).unwrap())
            }
            DerivedCurve::Pairing(c) => {
                compare(&entry["g1"], ["x", "y"], &|k| c.g1.mul_generator(k).unwrap());
                compare(&entry["g2"], ["x", "y"], &|k| c.g2.mul_generator(k).unwrap());
            }
        }
    }
}
