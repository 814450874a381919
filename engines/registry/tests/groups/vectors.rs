//! The curves' known answers, and public test vectors.

use serde_json::Value;
use tove_algebra::hash::Xmd;
use tove_registry::{Coordinate, Message};

use crate::common::{testdata_json, unhex, vector_cases};
use crate::{Subject, integer, on_every_backend, scalar};

/// The coefficients of an element, which over the prime field is written without a list.
fn coefficients(value: &Value) -> &[Value] {
    value.as_array().map_or(std::slice::from_ref(value), Vec::as_slice)
}

fn list(value: &Value) -> Vec<Vec<u8>> {
    coefficients(value).iter().map(unhex).collect()
}

fn slices(list: &[Vec<u8>]) -> Vec<&[u8]> {
    list.iter().map(Vec::as_slice).collect()
}

fn bls12_381() -> [Subject; 2] {
    let mut groups = Subject::all().filter(|subject| subject.engine.name == "bls12-381");
    [(); 2].map(|()| groups.next().expect("bls12-381 is built"))
}

#[test]
fn known_multiples_of_the_generators() {
    let curves = testdata_json("curves.json");
    for subject in Subject::all() {
        let answers = &curves["curves"][subject.engine.name][subject.key]["kat"];
        for answer in answers.as_array().unwrap() {
            let point = ["x", "y"].map(|name| {
                let numbers: Vec<_> = coefficients(&answer[name]).iter().map(integer).collect();
                subject.group.curve.field().element(&numbers)
            });
            let (k, expected) = (scalar(&integer(&answer["k"])), subject.encode(&Some(point)));
            on_every_backend(|| {
                for model in &subject.models {
                    assert_eq!(model.mul(&k, &model.generator()).unwrap(), expected, "{subject}");
                }
            });
        }
    }
}

#[test]
#[ignore = "needs TOVE_VECTORS"]
fn rfc_9380() {
    for case in vector_cases("hash-to-curve/expand_message_xmd") {
        let xmd = if case["hash"] == "sha256" { Xmd::Sha256 } else { Xmd::Sha512 };
        let length = case["len"].as_u64().unwrap() as usize;
        let output = xmd.expand(&[&unhex(&case["msg"])], &unhex(&case["dst"]), length);
        assert_eq!(output, unhex(&case["output"]), "{}", case["name"]);
    }
    for subject in bls12_381() {
        for case in vector_cases(&format!("hash-to-curve/bls12381_{}_ro", subject.key)) {
            let expected =
                ["x", "y"].map(|name| Coordinate { name, coefficients: list(&case["p"][name]) });
            on_every_backend(|| {
                let model = subject.models[0];
                let point =
                    model.hash_vartime(&unhex(&case["msg"]), Some(&unhex(&case["dst"]))).unwrap();
                assert_eq!(model.coordinates_vartime(&point).unwrap(), expected);
            });
        }
    }
}

#[test]
#[ignore = "needs TOVE_VECTORS"]
fn ethereum_signatures() {
    let [g1, g2] = bls12_381();
    let (engine, g1, g2, r) = (g1.engine, g1.models[0], g2.models[0], &g1.curve.r);
    let scheme = engine.signing.unwrap();
    let aggregation = scheme.aggregation().unwrap();
    let check = |name: &str, operation: &dyn Fn(&Value) -> Value| {
        for case in vector_cases(&format!("bls-sig/{name}")) {
            on_every_backend(|| {
                assert_eq!(operation(&case["input"]), case["output"], "{}", case["name"]);
            });
        }
    };
    let verify = |key: &[u8], input: &Value| {
        let [message, signature] = ["message", "signature"].map(|name| unhex(&input[name]));
        scheme.verify_vartime(key, Message::Raw(&message), &signature) == Ok(true)
    };

    check("sign", &|input| {
        let [secret, message] = ["privkey", "message"].map(|name| unhex(&input[name]));
        scheme.sign(&secret, Message::Raw(&message), &[]).ok().map(hex::encode).into()
    });
    check("verify", &|input| verify(&unhex(&input["pubkey"]), input).into());
    check("aggregate", &|input| {
        let sum = aggregation.add_signatures_vartime(&slices(&list(&input["signatures"])));
        sum.ok().map(hex::encode).into()
    });
    check("fast_aggregate_verify", &|input| {
        let key = aggregation.add_public_keys_vartime(&slices(&list(&input["pubkeys"])));
        key.is_ok_and(|key| verify(&key, input)).into()
    });
    check("deserialization_g1", &|input| g1.check_vartime(&unhex(&input["pubkey"])).is_ok().into());
    check("deserialization_g2", &|input| {
        aggregation.add_signatures_vartime(&[&unhex(&input["signature"])]).is_ok().into()
    });
    // The scheme aggregates over one message only, but its parts can check several.
    check("aggregate_verify", &|input| {
        let (keys, signature) = (list(&input["pubkeys"]), unhex(&input["signature"]));
        let hashes: Vec<_> = list(&input["messages"])
            .iter()
            .map(|message| g2.hash_vartime(message, None).unwrap())
            .collect();
        let opposite = g1.mul(&scalar(&(r - 1)), &g1.generator()).unwrap();
        let mut pairs: Vec<_> = slices(&keys).into_iter().zip(slices(&hashes)).collect();
        pairs.push((&opposite, &signature));
        let product = engine.pairing.unwrap().pair_vartime(&pairs);
        let keys_are_valid = aggregation.add_public_keys_vartime(&slices(&keys)).is_ok();
        (keys_are_valid && product.is_ok_and(|(_, is_one)| is_one)).into()
    });
}
