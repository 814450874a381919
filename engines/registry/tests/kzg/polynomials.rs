//! Single polynomials on every curve.

use serde_json::Value;

use super::*;

fn evaluate(kzg: &dyn Kzg, coefficients: &[u8], z: &BigUint) -> Vec<u8> {
    let highest_first = coefficients.chunks(kzg.sizes().scalar).rev().map(BigUint::from_bytes_be);
    scalar(kzg, highest_first.fold(BigUint::ZERO, |sum, next| (sum * z + next) % modulus(kzg)))
}

/// The bit-reversed domain, by the rule of the format.
pub(super) fn domain(curve: &str, kzg: &dyn Kzg, size: usize) -> Vec<BigUint> {
    let r = modulus(kzg);
    let is_square = |g: &u32| BigUint::from(*g).modpow(&(&r >> 1), &r) == 1u8.into();
    let g = match curve {
        "bls12-381" => 7,
        "bls12-377" => 22,
        "bw6-761" => 15,
        _ => (2..).find(|g| !is_square(g)).unwrap(),
    };
    let omega = BigUint::from(g).modpow(&(&r / size), &r);
    let reversed = |index: usize| index.reverse_bits() >> (usize::BITS - size.ilog2());
    (0..size).map(|index| omega.modpow(&reversed(index).into(), &r)).collect()
}

#[test]
fn openings_have_the_values_that_big_integers_give() {
    for (name, kzg) in curves() {
        let setup = known_setup(kzg, 16);
        let lists = [random_scalars(kzg, 1, 16), random_scalars(kzg, 2, 3), scalar(kzg, 0u8)];
        let points = [scalar(kzg, 0u8), scalar(kzg, modulus(kzg) - 1u8), random_scalars(kzg, 3, 1)];
        let [polynomials, at] = [&lists, &points].map(|all| all.each_ref().map(Vec::as_slice));
        let openings = setup.open_vartime(Form::Coefficients, &polynomials, &at).unwrap();
        for opening in &openings {
            let z = BigUint::from_bytes_be(&opening.z);
            assert_eq!(
                opening.values,
                lists.each_ref().map(|list| evaluate(kzg, list, &z)),
                "{name}"
            );
        }
        // A commitment is that to the constant f(τ).
        let constant =
            setup.commit_vartime(Form::Coefficients, &evaluate(kzg, &lists[0], &TAU.into()));
        assert_eq!(openings[0].commitments[0], constant.unwrap(), "{name}");
        assert!(setup.verify_vartime(&openings).unwrap(), "{name}");

        let changes: [fn(&mut [PointOpening]); 4] = [
            |openings| openings[2].values.swap(0, 1),
            |openings| openings[1].z = openings[2].z.clone(),
            |openings| openings[0].commitments.swap(1, 2),
            |openings| {
                let [first, second, _] = openings else { unreachable!() };
                std::mem::swap(&mut first.proof, &mut second.proof);
            },
        ];
        for change in changes {
            let mut changed = openings.clone();
            change(&mut changed);
            assert!(!setup.verify_vartime(&changed).unwrap(), "{name}");
        }
    }
}

#[test]
fn errors_that_cancel_do_not_pass_in_a_batch() {
    let (kzg, setup) = (bls12_381(), built_in());
    let opened = setup.open_vartime(Form::Coefficients, &[&scalar(kzg, 5u8)], &[&scalar(kzg, 9u8)]);
    let opening = opened.unwrap().remove(0);
    let with_value = |y: u8| PointOpening { values: vec![scalar(kzg, y)], ..opening.clone() };
    assert!(setup.verify_vartime(&[5, 5].map(with_value)).unwrap());
    assert!(!setup.verify_vartime(&[4, 6].map(with_value)).unwrap());
}

#[test]
fn values_and_coefficients_commit_and_open_alike() {
    for (name, kzg) in curves() {
        let (setup, coefficients) = (known_setup(kzg, 20), random_scalars(kzg, 4, 16));
        if !has_domain(kzg) {
            let refused = setup.commit_vartime(Form::Evaluations, &coefficients);
            assert!(matches!(refused, Err(KzgError::NoDomain)));
            continue;
        }
        let domain = domain(name, kzg, 16);
        let values: Vec<u8> = domain.iter().flat_map(|z| evaluate(kzg, &coefficients, z)).collect();
        let points = [scalar(kzg, domain[11].clone()), scalar(kzg, 1u8), scalar(kzg, 77u8)];
        let points = points.each_ref().map(Vec::as_slice);
        assert_eq!(
            setup.open_vartime(Form::Evaluations, &[&values], &points).unwrap(),
            setup.open_vartime(Form::Coefficients, &[&coefficients], &points).unwrap(),
            "{name}"
        );
        let too_many = setup.commit_vartime(Form::Evaluations, &random_scalars(kzg, 5, 17));
        assert!(matches!(too_many, Err(KzgError::TooLong { found: 17, most: 16 })));
    }
}

#[test]
fn values_beyond_the_width_use_a_larger_domain() {
    let kzg = bls12_381();
    let (setup, values) = (known_setup(kzg, 8192), random_scalars(kzg, 6, 5000));
    let domain = domain("bls12-381", kzg, 8192);
    let points = [4999, 5000].map(|index| scalar(kzg, domain[index].clone()));
    let openings =
        setup.open_vartime(Form::Evaluations, &[&values], &[&points[0], &points[1]]).unwrap();
    assert_eq!(openings[0].values, [&values[4999 * 32..]]);
    assert_eq!(openings[1].values, [[0; 32]]);
    assert!(setup.verify_vartime(&openings).unwrap());
}

#[test]
fn commitments_and_openings_are_those_of_gnark_crypto() {
    let seven = ["bn254", "bls12-381", "bls12-377", "bls24-315", "bls24-317", "bw6-633", "bw6-761"];
    for (name, kzg) in curves().filter(|(name, _)| seven.contains(name)) {
        let answers = testdata_json(&format!("gnark-crypto/{name}.json"));
        let list = |value: &Value| value.as_array().unwrap().iter().map(unhex).collect::<Vec<_>>();
        let setup =
            load(kzg, &setup_bytes(kzg, 16, Secret::Known(&unhex(&answers["tau"])))).unwrap();
        let coefficients = list(&answers["coefficients"]).concat();
        let check = |polynomials: &[&[u8]], answer: &Value, commitments, values| {
            let (z, proof) = (unhex(&answer["z"]), unhex(&answer["proof"]));
            let ours = setup.open_vartime(Form::Coefficients, polynomials, &[&z]).unwrap();
            assert_eq!(ours, [PointOpening { commitments, z, values, proof }], "{name}");
            assert!(setup.verify_vartime(&ours).unwrap());
        };
        for answer in answers["openings"].as_array().unwrap() {
            check(
                &[&coefficients],
                answer,
                vec![unhex(&answers["commitment"])],
                vec![unhex(&answer["y"])],
            );
        }
        let batch = &answers["batch_opening"];
        let polynomials = [16, 15, 14].map(|terms| &coefficients[..terms * kzg.sizes().scalar]);
        check(&polynomials, batch, list(&batch["commitments"]), list(&batch["values"]));
    }
}
