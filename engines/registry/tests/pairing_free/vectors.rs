//! The public test vectors.

use num_bigint::BigUint;
use serde_json::Value;
use tove_registry::{Calculator, Engine, Message, PreHash, SigningError};

use crate::common::{testdata_json, vector_cases};
use crate::{DOUBLE_ODD, EDWARDS, all_engines, bytes, engines, model, on_every_backend};

fn cases(curve: &str, file: &str) -> Vec<Value> {
    vector_cases(&format!("{curve}/{file}"))
}

fn message<'a>(case: &Value, data: &'a [u8]) -> Message<'a> {
    match case["hash"].as_str().unwrap() {
        "" => Message::Raw(data),
        "blake2s" => Message::Hashed(PreHash::Blake2s, data),
        "sha3256" => Message::Hashed(PreHash::Sha3_256, data),
        other => panic!("unknown hash {other}"),
    }
}

fn check_products(calculator: &dyn Calculator, curve: &str, file: &str) {
    for case in cases(curve, file) {
        let [scalar, point, result] = ["scalar", "point", "result"].map(|name| bytes(&case, name));
        assert_eq!(calculator.mul(&scalar, &point).as_ref(), Ok(&result), "{case}");
        assert_eq!(calculator.msm_vartime(&[(&scalar, &point)]), Ok(result), "{case}");
    }
}

fn check_decoding(calculator: &dyn Calculator, curve: &str, file: &str) {
    for case in cases(curve, file) {
        let encoding = bytes(&case, "bytes");
        let expected = case["valid"].as_bool().unwrap().then_some(encoding.clone());
        assert_eq!(calculator.add_vartime(&[&encoding]).ok(), expected, "{case}");
    }
}

fn check_keys(engine: &Engine, file: &str) {
    for case in cases(engine.name, file) {
        let public = engine.signing.unwrap().public_key(&bytes(&case, "sk"));
        assert_eq!(public, Ok(bytes(&case, "pk")), "{case}");
    }
}

#[test]
#[ignore = "needs TOVE_VECTORS"]
fn double_odd_arithmetic() {
    on_every_backend(|| {
        for engine in engines(&DOUBLE_ODD) {
            let calculator = engine.calculators[0];
            check_decoding(calculator, engine.name, "decode");
            check_products(calculator, engine.name, "mul");
            for case in cases(engine.name, "add") {
                let [p, q] = ["p1", "p2"].map(|name| bytes(&case, name));
                let sums: [(&str, &[&[u8]]); 4] = [
                    ("p1_plus_p2", &[&p, &q]),
                    ("double_p1", &[&p, &p]),
                    ("double_p1_plus_p2", &[&p, &p, &q]),
                    ("double_sum", &[&p, &q, &q, &p]),
                ];
                for (name, terms) in sums {
                    assert_eq!(calculator.add_vartime(terms), Ok(bytes(&case, name)), "{case}");
                }
            }
        }
    });
}

#[test]
#[ignore = "needs TOVE_VECTORS"]
fn double_odd_multiplication_chains() {
    for engine in engines(&DOUBLE_ODD) {
        for case in cases(engine.name, "mul_chain") {
            let steps = 0..case["steps"].as_u64().unwrap();
            let step = |point: Vec<u8>, _| engine.calculators[0].mul(&point, &point).unwrap();
            assert_eq!(steps.fold(bytes(&case, "start"), step), bytes(&case, "end"), "{case}");
        }
    }
}

#[test]
#[ignore = "needs TOVE_VECTORS"]
fn double_odd_schemes() {
    on_every_backend(|| {
        for engine in engines(&DOUBLE_ODD) {
            let signing = engine.signing.unwrap();
            check_keys(engine, "keygen");
            for case in cases(engine.name, "sign") {
                let [secret, public, seed, data, signature] =
                    ["sk", "pk", "seed", "data", "signature"].map(|name| bytes(&case, name));
                let message = message(&case, &data);
                assert_eq!(
                    signing.verify_vartime(&public, message, &signature),
                    Ok(true),
                    "{case}"
                );
                assert_eq!(signing.sign(&secret, message, &seed), Ok(signature), "{case}");
            }
            // Where the specification derives a key from a failure, tove gives none.
            for case in cases(engine.name, "ecdh") {
                let key = signing.exchange(&bytes(&case, "sk"), &bytes(&case, "peer"));
                let expected = case["ok"].as_bool().unwrap().then(|| bytes(&case, "secret"));
                assert_eq!(key.map(|key| key.to_vec()), expected.ok_or(SigningError::PublicKey));
            }
        }
    });
}

/// The map and pre-hashed messages are not behind the engines.
macro_rules! hashing {
    ($test:ident, $name:literal, $curve:ident, $suite:ident $arguments:tt, $encode:ident) => {
        #[test]
        #[cfg(curve = $name)]
        #[ignore = "needs TOVE_VECTORS"]
        fn $test() {
            use tove_curves::$curve::Point;
            for case in cases($name, "map") {
                let input = tove_field::PrimeField::reduce_le_bytes(&bytes(&case, "input"));
                assert_eq!(Point::map(&input).$encode()[..], bytes(&case, "point"), "{case}");
            }
            let suite = tove_protocols::pairing_free::Suite::<Point>::$suite $arguments;
            for case in cases($name, "hash_to_curve") {
                let (data, expected) = (bytes(&case, "data"), bytes(&case, "point"));
                let point = suite.hash(message(&case, &data), None).unwrap();
                assert_eq!(point.$encode()[..], expected, "{case}");
                if case["hash"] == "" {
                    assert_eq!(engines(&[$name])[0].calculators[0].hash_vartime(&data, None), Some(expected));
                }
            }
        }
    };
}

hashing!(jq255e_hashing, "jq255e", jq255e, jq255(), encode_u);
hashing!(jq255s_hashing, "jq255s", jq255s, jq255(), encode_u);
hashing!(do255e_hashing, "do255e", do255e, do255("do255e"), encode_w);
hashing!(do255s_hashing, "do255s", do255s, do255("do255s"), encode_w);

#[test]
#[ignore = "needs TOVE_VECTORS"]
fn edwards_arithmetic() {
    on_every_backend(|| {
        for engine in engines(&EDWARDS) {
            let prefix = if engine.name == "jubjub" { "arkworks_" } else { "" };
            check_keys(engine, &format!("{prefix}keygen"));
            check_products(engine.calculators[0], engine.name, &format!("{prefix}mul"));
        }
        for engine in engines(&["jubjub"]) {
            check_decoding(model(engine, "zcash"), "jubjub", "zcash_decode");
            check_products(model(engine, "zcash"), "jubjub", "zcash_mul");
        }
    });
}

#[test]
fn known_multiples_of_the_generator() {
    let curves = &testdata_json("curves.json")["curves"];
    let number =
        |value: &Value| BigUint::parse_bytes(&value.as_str().unwrap().as_bytes()[2..], 16).unwrap();
    let check = |calculator: &dyn Calculator, point: &[u8], expected: &Value| {
        let coordinates = calculator.coordinates_vartime(point).unwrap();
        assert!(coordinates.len() >= 2);
        for coordinate in coordinates {
            let found = BigUint::from_bytes_be(&coordinate.coefficients[0]);
            assert_eq!(found, number(&expected[coordinate.name]), "{expected}");
        }
    };
    for engine in all_engines() {
        let (curve, calculator) = (&curves[engine.name], engine.calculators[0]);
        let generator = calculator.generator();
        assert_eq!(generator, bytes(&curve["generator"], "bytes"));
        for answer in curve["kat"].as_array().unwrap() {
            let point = calculator.mul(&number(&answer["k"]).to_bytes_le(), &generator).unwrap();
            assert_eq!(point, bytes(answer, "bytes"));
            check(calculator, &point, answer);
        }
        for name in ["weierstrass", "montgomery"].iter().filter(|name| curve.get(name).is_some()) {
            check(model(engine, name), &generator, &curve[name]["generator"]);
        }
    }
}
