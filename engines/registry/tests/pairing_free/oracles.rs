//! Other implementations on random input.

use crate::{EDWARDS, bytes, engines, on_every_backend, recorded};

/// crrl has a module for each curve, with no trait between them.
macro_rules! agrees_with_crrl {
    ($test:ident, $name:literal, $curve:ident) => {
        #[test]
        #[cfg(curve = $name)]
        fn $test() {
            use crrl::$curve::{Point, PrivateKey, Scalar};
            use tove_registry::{Message, PreHash};
            let engine = engines(&[$name])[0];
            let (signing, calculator) = (engine.signing.unwrap(), engine.calculators[0]);
            on_every_backend(|| {
                let mut noise = crate::Noise::new();
                for round in 0..200 {
                    let secret = signing.generate(&noise.bytes());
                    let key = PrivateKey::decode(&secret).unwrap();
                    let public = key.public_key.encode();
                    assert_eq!(signing.public_key(&secret).unwrap(), public);

                    let (data, seed) = (noise.bytes::<200>(), noise.bytes::<8>());
                    let (data, seed) = (&data[..round], &seed[..round % 9]);
                    let hashes = [PreHash::Blake3, PreHash::Sha512_256, PreHash::Envelope];
                    let hash = hashes.get(round % 4);
                    let name = hash.map_or("", |hash| hash.name());
                    let message =
                        hash.map_or(Message::Raw(data), |&hash| Message::Hashed(hash, data));
                    let signature = key.sign_seeded(seed, name, data);
                    assert_eq!(signing.sign(&secret, message, seed).unwrap(), signature);
                    assert_eq!(signing.verify_vartime(&public, message, &signature), Ok(true));

                    let peer = Point::hash_to_curve("", data).encode();
                    assert_eq!(calculator.hash_vartime(data, None).unwrap(), peer);
                    assert_eq!(signing.exchange(&secret, &peer).unwrap()[..], key.ECDH(&peer).0);

                    let (scalar, point) = (noise.bytes::<40>(), noise.bytes::<32>());
                    let product = Point::decode(&point).map(|p| p * Scalar::decode_reduce(&scalar));
                    let expected = product.map(|product| product.encode().to_vec());
                    assert_eq!(calculator.mul(&scalar, &point).ok(), expected);
                }
            });

            // The answers that the firmware checks on a Cortex-M4 are crrl's.
            let answers = include_str!("../../../../testdata/small-curves/jq255.txt");
            let lines: Vec<_> = answers.lines().filter_map(|l| l.strip_prefix($name)).collect();
            assert_eq!(lines.len(), 8);
            for line in lines {
                let words = line.split_whitespace().map(|word| hex::decode(word).unwrap());
                let [random, secret, public, data, signature, seed, seeded, peer, shared] =
                    words.collect::<Vec<_>>().try_into().unwrap();
                assert_eq!(secret, Scalar::decode_reduce(&random).encode());
                let key = PrivateKey::decode(&secret).unwrap();
                assert_eq!(public, key.public_key.encode());
                assert_eq!(signature, key.sign("", &data));
                assert_eq!(seeded, key.sign_seeded(&seed, "sha256", &data));
                assert_eq!(shared, key.ECDH(&peer).0);
            }
        }
    };
}

agrees_with_crrl!(jq255e_agrees_with_crrl, "jq255e", jq255e);
agrees_with_crrl!(jq255s_agrees_with_crrl, "jq255s", jq255s);

/// benches/arkworks recorded the answers.
#[test]
fn edwards_curves_agree_with_arkworks() {
    on_every_backend(|| {
        for engine in engines(&EDWARDS) {
            let (calculator, mut terms) = (engine.calculators[0], Vec::new());
            for case in recorded("arkworks.jsonl", engine) {
                let point = bytes(&case, "bytes");
                let Ok(coordinates) = calculator.coordinates_vartime(&point) else {
                    assert!(case.get("x").is_none(), "{case}");
                    continue;
                };
                assert!(coordinates[0].coefficients[0].iter().rev().eq(&bytes(&case, "x")));
                let scalar = bytes(&case, "scalar");
                assert_eq!(calculator.mul(&scalar, &point), Ok(bytes(&case, "product")));
                terms.push((scalar, point));
                let terms: Vec<_> = terms.iter().map(|(k, point)| (&k[..], &point[..])).collect();
                assert_eq!(calculator.msm_vartime(&terms), Ok(bytes(&case, "sum")));
            }
            assert_eq!(terms.len(), 24);
        }
    });
}
