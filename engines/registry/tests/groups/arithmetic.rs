//! Right answers, in every model.

use num_bigint::Sign;
use rand::rngs::StdRng;
use rand::{Rng, SeedableRng};
use tove_derive::{BigInt, Element};

use crate::common::{testdata_json, unhex};
use crate::{Subject, integer, on_every_backend, reference, scalar};

fn random(generator: &mut StdRng, modulus: &BigInt) -> BigInt {
    let mut bytes = [0; 80];
    generator.fill_bytes(&mut bytes);
    BigInt::from_bytes_le(Sign::Plus, &bytes) % modulus
}

#[test]
fn products_and_sums_match_the_reference() {
    let mut generator = StdRng::seed_from_u64(1);
    for subject in Subject::all() {
        let (curve, r) = (&subject.group.curve, &subject.curve.r);
        let point = subject.group.mul_generator(&0x1234_5677.into());
        let (k, all_ones) = (random(&mut generator, r), (BigInt::from(1) << 640) - 1);
        let (product, double) = (curve.mul(&point, &k), curve.add(&point, &point));
        let products = [
            (0.into(), None),
            (1.into(), point.clone()),
            (2.into(), double.clone()),
            (r - 1, curve.neg(&point)),
            (r.clone(), None),
            (r + 2, double.clone()),
            (subject.curve.glv.lambda.clone(), subject.group.endomorphism(&point)),
            (k.clone(), product.clone()),
            (BigInt::clone(&all_ones), curve.mul(&point, &(all_ones % r))),
        ];
        let sums = [&None, &point, &curve.neg(&point), &product]
            .map(|other| (subject.encode(other), subject.encode(&curve.add(&point, other))));
        let (image, identity) = (subject.encode(&products[6].1), subject.encode(&None));
        let point = subject.encode(&point);

        on_every_backend(|| {
            for model in &subject.models {
                let place = format!("{subject} {}", model.model());
                for (k, expected) in &products {
                    let product = model.mul(&scalar(k), &point).unwrap();
                    assert_eq!(product, subject.encode(expected), "{place} times {k}");
                }
                for (other, sum) in &sums {
                    assert_eq!(&model.add_vartime(&[&point, other]).unwrap(), sum, "{place}");
                }
                assert_eq!(model.mul(&scalar(&k), &identity).unwrap(), identity, "{place}");
                assert_eq!(model.add_vartime(&[]).unwrap(), identity, "{place}");
                assert_eq!(model.endomorphism_vartime(&point), Some(Ok(image.clone())), "{place}");
            }
        });
    }
}

/// The ladder's last addition meets its own term when the scalar is twice that term, and most of a
/// short scalar's digits are zero.
#[test]
fn scalars_that_make_the_ladder_add_a_point_to_itself() {
    for subject in Subject::all() {
        let (curve, model) = (subject.curve, subject.models[0]);
        let mul = |k: &BigInt| model.mul(&scalar(k), &model.generator()).unwrap();
        let step = curve.p.pow(subject.group.curve.field().degree() as u32 - 1) * 2;
        let across = mul(&step);
        let up = model.endomorphism_vartime(&across).unwrap().unwrap();
        let mut start = across.clone();
        for a in 1..=5 {
            let mut expected = start.clone();
            for b in 0..a {
                assert_eq!(mul(&((&curve.glv.lambda * b + a) * &step)), expected, "{subject}");
                expected = model.add_vartime(&[&expected, &up]).unwrap();
            }
            start = model.add_vartime(&[&start, &across]).unwrap();
        }
    }
}

/// Small parts of either sign and parity, which lead the paper's method through the identity. And
/// halves of the lattice's vectors, which have the longest parts.
#[test]
fn the_papers_method_agrees_with_the_default_on_the_shortest_and_longest_parts() {
    for subject in Subject::all().filter(|subject| subject.models.len() > 1) {
        let (r, lambda) = (&subject.curve.r, &subject.curve.glv.lambda);
        let (degree, p) = (subject.group.curve.field().degree() as u32, &subject.curve.p);
        let small = (-2..=2).flat_map(|a| (-2..=2).map(move |b| lambda * b + a));
        let mut scalars: Vec<BigInt> = small.chain([7, 8, 14, -14].map(BigInt::from)).collect();
        scalars.extend((1..degree).flat_map(|i| [p.pow(i), p.pow(i) * 2 + 2, lambda * -p.pow(i)]));
        let half: BigInt = (r + 1) / 2;
        scalars.extend([
            half.clone(),
            -&half,
            &half * lambda,
            &half * (lambda + 1),
            &half * (p + 1),
        ]);
        let base = subject.models[0].generator();
        for k in scalars.iter().map(|k| (k % r + r) % r) {
            let expected = subject.models[0].mul(&scalar(&k), &base);
            for model in &subject.models[1..] {
                let product = model.mul(&scalar(&k), &base);
                assert_eq!(product, expected, "{subject} {} times {k}", model.model());
            }
        }
    }
}

#[test]
fn random_products_add_up_like_their_scalars() {
    let mut generator = StdRng::seed_from_u64(2);
    for subject in Subject::all() {
        let scalars: Vec<BigInt> =
            (0..8).map(|_| random(&mut generator, &subject.curve.r)).collect();
        let (first, base) = (subject.models[0], subject.models[0].generator());
        let total = first.mul(&scalar(&scalars.iter().sum()), &base).unwrap();
        let scalars: Vec<Vec<u8>> = scalars.iter().map(scalar).collect();
        let terms: Vec<(&[u8], &[u8])> = scalars.iter().map(|k| (&k[..], &base[..])).collect();
        assert_eq!(first.msm_vartime(&terms).unwrap(), total, "{subject}");
        for model in &subject.models {
            let products: Vec<_> = scalars.iter().map(|k| model.mul(k, &base).unwrap()).collect();
            let products: Vec<&[u8]> = products.iter().map(Vec::as_slice).collect();
            assert_eq!(model.add_vartime(&products).unwrap(), total, "{subject} {}", model.model());
        }
    }
}

/// Enough terms for the buckets, and so for the lanes of each field that has them.
#[test]
fn long_sums_match_one_product() {
    let mut generator = StdRng::seed_from_u64(3);
    for subject in Subject::all() {
        let (model, base) = (subject.models[0], subject.models[0].generator());
        let scalars: Vec<BigInt> =
            (0..20).map(|_| random(&mut generator, &subject.curve.r)).collect();
        // Point i is (i + 1)·G, but the last repeats the first.
        let mut points = vec![base.clone()];
        (1..19).for_each(|i| points.push(model.add_vartime(&[&points[i - 1], &base]).unwrap()));
        points.push(base.clone());
        let total = scalars.iter().enumerate().map(|(i, k)| k * (i % 19 + 1)).sum();
        let total = model.mul(&scalar(&total), &base).unwrap();
        let scalars: Vec<Vec<u8>> = scalars.iter().map(scalar).collect();
        let terms: Vec<_> = scalars.iter().zip(&points).map(|(k, p)| (&k[..], &p[..])).collect();
        on_every_backend(|| assert_eq!(model.msm_vartime(&terms).unwrap(), total, "{subject}"));
    }
}

#[test]
fn coordinates_satisfy_the_equation_of_their_model() {
    for subject in Subject::all() {
        let curve = &subject.group.curve;
        let field = curve.field();
        let theta = || field.element(if field.degree() == 1 { &[-1][..] } else { &[0, 0, 1, 1] });
        let names: Vec<&str> = subject.models.iter().map(|model| model.model()).collect();
        let others: &[&str] = match (subject.engine.name, subject.key) {
            ("bls12-635", "g1") => &["hessian", "jacobi-quartic"],
            ("kss18-508", "g2") | ("bls24-629", "g1") => &["hessian"],
            ("bls24-629", "g2") => &["edwards", "jacobi-quartic"],
            _ => &[],
        };
        let is_in_paper =
            ["bn254n", "bls12-635", "kss18-508", "bls24-629"].contains(&subject.engine.name);
        let baseline: &[&str] = if is_in_paper { &["weierstrass-paper"] } else { &[] };
        assert_eq!(names, [&["weierstrass"], others, baseline].concat(), "{subject}");
        for model in &subject.models {
            let coordinates = model.coordinates_vartime(&model.generator()).unwrap();
            let [x, y]: [Element; 2] = [0, 1].map(|i| {
                let number = |bytes: &Vec<u8>| BigInt::from_bytes_be(Sign::Plus, bytes);
                field.element(&coordinates[i].coefficients.iter().map(number).collect::<Vec<_>>())
            });
            let (xx, yy) = (x.square(), y.square());
            let holds = match model.model() {
                "hessian" => (xx * x + yy * y).square() == &curve.b * 4,
                "jacobi-quartic" => {
                    yy * 16 == theta().square() * xx.square() * -3 - theta() * xx * 24 + 16
                }
                "edwards" => {
                    let root = field.int(3).sqrt().unwrap() * 2;
                    let (a, d) = ((&root + 3) * theta(), (-root + 3) * theta());
                    a * &xx + &yy == d * xx * yy + 1
                }
                _ => [x, y] == *subject.group.generator(),
            };
            assert!(holds, "{subject} {}", model.model());
        }
    }
}

#[test]
fn points_are_those_of_gnark_crypto() {
    const CURVES: [&str; 7] =
        ["bn254", "bls12-381", "bls12-377", "bls24-315", "bls24-317", "bw6-761", "bw6-633"];
    for subject in Subject::all().filter(|subject| CURVES.contains(&subject.engine.name)) {
        let answers = testdata_json(&format!("gnark-crypto/{}.json", subject.engine.name));
        let model = subject.models[0];
        for answer in answers["points"].as_array().unwrap() {
            let expected = unhex(&answer[subject.key]);
            let product = model.mul(&scalar(&integer(&answer["k"])), &model.generator());
            assert_eq!(product.unwrap(), expected, "{subject}");
            let uncompressed = unhex(&answer[format!("{}_uncompressed", subject.key)]);
            assert_eq!(model.add_vartime(&[&uncompressed]).unwrap(), expected, "{subject}");
        }
        // On its other curves gnark-crypto maps through isogenies of its own choice.
        if subject.key == "g1" && CURVES[..2].contains(&subject.engine.name) {
            for answer in answers["hashes_to_g1"].as_array().unwrap() {
                let [message, domain] = ["message", "domain"].map(|k| answer[k].as_str().unwrap());
                let point = model.hash_vartime(message.as_bytes(), Some(domain.as_bytes()));
                assert_eq!(point.unwrap(), unhex(&answer["point"]), "{subject}");
            }
        }
    }
}

#[test]
fn hashes_follow_the_published_suites() {
    for subject in Subject::all() {
        let model = subject.models[0];
        let id = reference::suite(&subject)["id"].as_str().unwrap().to_owned();
        let domain = format!("BLS_SIG_{id}POP_");
        let default = model.hash_vartime(b"abc", None).unwrap();
        assert_eq!(
            model.hash_vartime(b"abc", Some(domain.as_bytes())).unwrap(),
            default,
            "{subject}"
        );
        if id.contains("SVDW") {
            // Over the prime field the reference is quick enough to reach each candidate for x.
            for message in 0..if subject.group.curve.field().degree() == 1 { 4 } else { 1 } {
                let expected = subject.encode(&reference::hash(&subject, &[message], b"tag"));
                on_every_backend(|| {
                    assert_eq!(
                        model.hash_vartime(&[message], Some(b"tag")).unwrap(),
                        expected,
                        "{subject}"
                    );
                });
            }
        }
        for message in 0..4 {
            assert_eq!(model.check_vartime(&model.hash_vartime(&[message], None).unwrap()), Ok(()));
        }
    }
}
