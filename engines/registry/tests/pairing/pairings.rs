//! Every Miller loop of every curve.

use rand::SeedableRng;
use rand::rngs::StdRng;
use sha2::{Digest, Sha256};
use tove_derive::BigInt;
use tove_registry::{BadElement, ElementFault};

use crate::common::{testdata_json, unhex};
use crate::{CASES, Case, on_every_backend, random_below};

fn product(case: &Case, model: usize, pairs: &[&[Vec<u8>; 2]]) -> (Vec<u8>, bool) {
    let pairs: Vec<_> = pairs.iter().map(|[p, q]| (&p[..], &q[..])).collect();
    case.pairing.pair_in_model_vartime(model, &pairs).unwrap()
}

#[test]
fn every_loop_agrees_with_the_textbook_pairing() {
    let mut rng = StdRng::seed_from_u64(1);
    for case @ Case { name, curve, .. } in CASES.iter() {
        let [a, b] = [(); 2].map(|()| random_below(&mut rng, &curve.r));
        let (p, q) = (curve.g1.mul_generator(&a), curve.g2.mul_generator(&b));
        let (ate, tate) = (curve.ate_pairing(&p, &q), curve.tate_pairing(&p, &q));
        let (models, pair) = (case.pairing.models(), case.pair(&a, &b));
        assert_eq!(models.contains(&"tate"), tate.is_some(), "{name}");
        on_every_backend(|| {
            for (index, model) in models.iter().enumerate() {
                let expected = tate.as_ref().filter(|_| *model == "tate").unwrap_or(&ate);
                assert_eq!(
                    product(case, index, &[&pair]).0,
                    case.encode(expected),
                    "{name} {model}"
                );
            }
        });
    }
}

#[test]
fn every_loop_is_bilinear_and_not_degenerate() {
    let mut rng = StdRng::seed_from_u64(2);
    for case @ Case { name, curve, .. } in CASES.iter() {
        let [a, b, c] = [(); 3].map(|()| random_below(&mut rng, &curve.r));
        let (one, total) = (BigInt::from(1), &a * &b + &c);
        let [generators, ab, c, rest] =
            [(&one, &one), (&a, &b), (&one, &c), (&-&total, &one)].map(|(a, b)| case.pair(a, b));
        for (index, model) in case.pairing.models().into_iter().enumerate() {
            let (base, is_one) = product(case, index, &[&generators]);
            assert!(!is_one, "{name} {model}");
            let power = case.gt.mul(&total.to_bytes_le().1, &base).unwrap();
            assert_eq!(product(case, index, &[&ab, &c]), (power, false), "{name} {model}");
            assert!(product(case, index, &[&ab, &c, &rest]).1, "{name} {model}");
        }
    }
}

#[test]
fn a_pair_with_the_identity_counts_for_one() {
    for case @ Case { name, curve, .. } in CASES.iter() {
        let [ordinary, left, right, both] =
            [(2, 3), (0, 3), (2, 0), (0, 0)].map(|(a, b)| case.pair(&a.into(), &b.into()));
        let one = (case.encode(&curve.target.one()), true);
        for (index, model) in case.pairing.models().into_iter().enumerate() {
            assert_eq!(product(case, index, &[]), one, "{name} {model}");
            for trivial in [&left, &right, &both] {
                assert_eq!(product(case, index, &[trivial]), one, "{name} {model}");
            }
            let mixed = product(case, index, &[&left, &ordinary, &right]);
            assert_eq!(mixed, product(case, index, &[&ordinary]), "{name} {model}");
        }
    }
}

#[test]
fn a_point_outside_its_group_is_refused_by_position() {
    for case @ Case { name, curve, .. } in CASES.iter() {
        let [p, q] = case.pair(&1.into(), &1.into());
        for (index, group) in [(2, &curve.g1), (3, &curve.g2)] {
            let mut points = group.curve.points().take(8);
            let is_outside = |point: &_| group.curve.mul(point, &curve.r).is_some();
            let Some(outside) = points.find(is_outside) else {
                assert_eq!(group.cofactor, 1.into(), "{name}");
                continue;
            };
            let bad = case.encode_point(
                &group.curve.add(&outside, &group.mul_generator(&1.into())),
                group.curve.field(),
            );
            let last = if index == 2 { (&bad[..], &q[..]) } else { (&p[..], &bad[..]) };
            let refusal = BadElement { index, fault: ElementFault::NotInGroup };
            assert_eq!(case.pairing.pair_vartime(&[(&p, &q), last]), Err(refusal), "{name}");
        }
    }
}

#[test]
fn the_generator_of_gt_keeps_its_encoding() {
    let digests = testdata_json("gt-generators.json");
    for Case { name, gt, .. } in CASES.iter() {
        assert_eq!(digests[name], hex::encode(Sha256::digest(gt.generator())), "{name}");
    }
}

/// Libraries may differ by a fixed power. On these curves gnark-crypto's is the same as ours.
#[test]
fn the_generators_pair_as_in_gnark_crypto() {
    let shared = ["bn254", "bls12-381", "bls12-377", "bls24-315", "bls24-317"];
    for case in CASES.iter().filter(|case| shared.contains(&case.name)) {
        let answers = testdata_json(&format!("gnark-crypto/{}.json", case.name));
        let mut expected = unhex(&answers["pairing_of_generators"]);
        if case.name.starts_with("bls24") {
            // There it writes the lowest coefficient first.
            expected = expected.rchunks(expected.len() / 24).flatten().copied().collect();
        }
        assert_eq!(case.gt.generator(), expected, "{}", case.name);
    }
}
