//! BLS signatures, aggregation and key exchange.

use num_bigint::Sign;
use tove_derive::BigInt;
use tove_registry::{Group, Message, PreHash, Signing, SigningError};

use crate::{CURVES, Subject, on_every_backend, reference, scalar};

const MESSAGE: Message = Message::Raw(b"blake3\0digest");

/// A scheme, with the groups of its keys and of its signatures.
pub(crate) fn schemes() -> impl Iterator<Item = (&'static dyn Signing, Subject, Subject)> {
    CURVES.iter().map(|curve| {
        let [g1, g2] = [Group::G1, Group::G2].map(|group| Subject::new(curve, group));
        let (keys, signatures) = if curve.0.name == "bls12-381" { (g1, g2) } else { (g2, g1) };
        (curve.0.signing.unwrap(), keys, signatures)
    })
}

pub(crate) fn key_pair(scheme: &dyn Signing, seed: u8) -> (Vec<u8>, Vec<u8>) {
    let secret = scheme.generate(&[seed; 96]).to_vec();
    (secret.clone(), scheme.public_key(&secret).unwrap())
}

#[test]
fn keys_and_signatures_are_as_documented() {
    for (scheme, keys, signatures) in schemes() {
        let r = &keys.curve.r;
        let k = BigInt::from_bytes_be(Sign::Plus, &[7; 96]) % r;
        let (secret, public) = (reference::padded(&k, r), &keys.models[0].generator());
        let public = keys.models[0].mul(&scalar(&k), public).unwrap();
        let id = reference::suite(&signatures)["id"].as_str().unwrap().to_owned();
        let expected = |message: &[u8], domain: String| {
            let hash = signatures.models[0].hash_vartime(message, Some(domain.as_bytes())).unwrap();
            signatures.models[0].mul(&scalar(&k), &hash).unwrap()
        };
        let raw = expected(b"blake3\0digest", format!("BLS_SIG_{id}POP_"));
        let hashed = expected(b"blake3\0digest", format!("BLS_SIG_{id}POP_TOVE_PREHASH_1_"));
        let proof = expected(&public, format!("BLS_POP_{id}POP_"));
        let sizes = scheme.sizes();
        let lengths = [sizes.secret_key, sizes.public_key, sizes.signature];
        assert_eq!(lengths, [secret.len(), public.len(), raw.len()]);

        on_every_backend(|| {
            assert_eq!(key_pair(scheme, 7), (secret.clone(), public.clone()), "{keys}");
            assert_eq!(scheme.sign(&secret, MESSAGE, &[]).unwrap(), raw, "{keys}");
            assert_eq!(scheme.verify_vartime(&public, MESSAGE, &raw), Ok(true), "{keys}");
        });
        let digest = Message::Hashed(PreHash::Blake3, b"digest");
        assert_eq!(scheme.sign(&secret, digest, &[]).unwrap(), hashed, "{keys}");
        assert_eq!(scheme.verify_vartime(&public, digest, &hashed), Ok(true), "{keys}");
        assert_eq!(scheme.verify_vartime(&public, digest, &raw), Ok(false), "{keys}");

        let aggregation = scheme.aggregation().unwrap();
        assert_eq!(aggregation.prove_possession(&secret).unwrap(), proof, "{keys}");
        assert_eq!(aggregation.verify_possession_vartime(&public, &proof), Ok(true), "{keys}");
        let plain = scheme.sign(&secret, Message::Raw(&public), &[]).unwrap();
        assert_eq!(aggregation.verify_possession_vartime(&public, &plain), Ok(false), "{keys}");
    }
}

#[test]
fn bad_keys_and_signatures_are_refused() {
    for (scheme, keys, signatures) in schemes() {
        let r = &keys.curve.r;
        let ((secret, public), (_, other)) = (key_pair(scheme, 1), key_pair(scheme, 2));
        let signature = scheme.sign(&secret, MESSAGE, &[]).unwrap();
        assert_eq!(scheme.verify_vartime(&other, MESSAGE, &signature), Ok(false), "{keys}");
        let negated = signatures.models[0].mul(&scalar(&(r - 1)), &signature).unwrap();
        for wrong in [negated, signatures.encode(&None), vec![0xff; signature.len()]] {
            assert_eq!(scheme.verify_vartime(&public, MESSAGE, &wrong), Ok(false), "{keys}");
        }
        let short = scheme.verify_vartime(&public, MESSAGE, &signature[1..]);
        assert_eq!(short, Err(SigningError::Signature));
        assert_eq!(scheme.sign(&secret, MESSAGE, &[1]), Err(SigningError::UnsupportedSeed));

        for wrong in [vec![0; secret.len()], reference::padded(r, r), secret[1..].to_vec()] {
            assert_eq!(scheme.public_key(&wrong), Err(SigningError::SecretKey), "{keys}");
            assert_eq!(scheme.sign(&wrong, MESSAGE, &[]), Err(SigningError::SecretKey), "{keys}");
        }
        assert!(scheme.public_key(&scheme.generate(&[0; 96])).is_ok());

        let uncompressed = keys.group.generator().each_ref().map(reference::element).concat();
        let stranger = keys.encode(&keys.group.curve.points().next().unwrap());
        for wrong in [keys.encode(&None), uncompressed, stranger] {
            assert_eq!(
                scheme.check_public_key_vartime(&wrong),
                Err(SigningError::PublicKey),
                "{keys}"
            );
            assert_eq!(scheme.exchange(&secret, &wrong), Err(SigningError::PublicKey), "{keys}");
            let verdict = scheme.verify_vartime(&wrong, MESSAGE, &signature);
            assert_eq!(verdict, Err(SigningError::PublicKey), "{keys}");
        }
    }
}

#[test]
fn an_aggregate_verifies_under_the_sum_of_its_keys_alone() {
    for (scheme, keys, _) in schemes() {
        let aggregation = scheme.aggregation().unwrap();
        let pairs = [1, 2, 3].map(|seed| key_pair(scheme, seed));
        let parts = pairs.each_ref().map(|pair| scheme.sign(&pair.0, MESSAGE, &[]).unwrap());
        let sum = aggregation.add_signatures_vartime(&parts.each_ref().map(Vec::as_slice)).unwrap();
        let publics = pairs.each_ref().map(|pair| &pair.1[..]);
        for count in [2, 3] {
            let key = aggregation.add_public_keys_vartime(&publics[..count]).unwrap();
            assert_eq!(scheme.verify_vartime(&key, MESSAGE, &sum), Ok(count == 3), "{keys}");
        }
        let opposite = keys.models[0].mul(&scalar(&(&keys.curve.r - 1)), publics[0]).unwrap();
        let empty = Err(SigningError::EmptyAggregate);
        assert_eq!(aggregation.add_public_keys_vartime(&[publics[0], &opposite]), empty);
        assert_eq!(aggregation.add_public_keys_vartime(&[]), empty);
        assert_eq!(aggregation.add_signatures_vartime(&[]), empty);
    }
}

#[test]
fn both_sides_derive_the_documented_shared_key() {
    use blake2::{Blake2s256, Digest};
    for (scheme, keys, _) in schemes() {
        let [(a, a_public), (b, b_public)] = [1, 2].map(|seed| key_pair(scheme, seed));
        let k = BigInt::from_bytes_be(Sign::Plus, &a);
        let point = keys.models[0].mul(&scalar(&k), &b_public).unwrap();
        let (low, high) = ((&a_public).min(&b_public), (&a_public).max(&b_public));
        let input = [keys.engine.name.as_bytes(), &[0], low, high, &[0x53], &point].concat();
        let expected = Blake2s256::digest(input).to_vec();
        assert_eq!(*scheme.exchange(&a, &b_public).unwrap(), expected, "{keys}");
        assert_eq!(*scheme.exchange(&b, &a_public).unwrap(), expected, "{keys}");
    }
}

/// The pairing is blind to the part of a point of G1 whose order is not r.
#[test]
fn forged_points_neither_verify_nor_aggregate() {
    for (scheme, keys, signatures) in schemes() {
        let (aggregation, (secret, public)) = (scheme.aggregation().unwrap(), key_pair(scheme, 1));
        let (no_key, no_signature) = (keys.encode(&None), signatures.encode(&None));
        let refused = SigningError::PublicKey;
        assert_eq!(
            aggregation.add_public_keys_vartime(&[&public, &no_key]),
            Err(refused),
            "{keys}"
        );
        assert_eq!(aggregation.verify_possession_vartime(&no_key, &no_signature), Err(refused));

        let curve = &signatures.group.curve;
        if signatures.group.cofactor.bits() == 1 {
            continue;
        }
        let extra = curve.points().find_map(|point| curve.mul(&point, &keys.curve.r));
        let signature = scheme.sign(&secret, MESSAGE, &[]).unwrap();
        let coordinates = signatures.models[0].coordinates_vartime(&signature).unwrap();
        let point = [0, 1].map(|at| {
            let integers =
                coordinates[at].coefficients.iter().map(|c| BigInt::from_bytes_be(Sign::Plus, c));
            curve.field().element(&integers.collect::<Vec<_>>())
        });
        let forged = signatures.encode(&curve.add(&Some(point), &extra));
        assert_eq!(scheme.verify_vartime(&public, MESSAGE, &forged), Ok(false), "{keys}");
        assert_eq!(aggregation.add_signatures_vartime(&[&forged]), Err(SigningError::Signature));
    }
}
