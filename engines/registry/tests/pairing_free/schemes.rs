//! Signatures and key exchange.

use blake2::{Blake2b512, Blake2s256, Digest};
use shake::{ExtendableOutput, Shake256};
use tove_derive::BigInt;
use tove_registry::{Message, PreHash, SigningError};

use crate::reference::{Reference, integer, little_endian};
use crate::{EDWARDS, Noise, all_engines, bytes, engines, recorded};

#[test]
fn no_changed_signature_message_or_key_verifies() {
    for engine in all_engines() {
        let (signing, mut noise) = (engine.signing.unwrap(), Noise::new());
        let [secret, other] = [(); 2].map(|()| signing.generate(&noise.bytes()));
        let [public, other] = [&secret, &other].map(|secret| signing.public_key(secret).unwrap());
        let digest = noise.bytes::<32>();
        let message = Message::Hashed(signing.default_hash(), &digest);
        let signature = signing.sign(&secret, message, &[]).unwrap();
        let verify =
            |message, signature: &[u8]| signing.verify_vartime(&public, message, signature);
        assert_eq!(verify(message, &signature), Ok(true));
        assert_eq!(signing.verify_vartime(&other, message, &signature), Ok(false));

        for bit in 0..8 * signature.len() {
            let mut changed = signature.clone();
            changed[bit / 8] ^= 1 << (bit % 8);
            assert_eq!(verify(message, &changed), Ok(false), "{} bit {bit}", engine.name);
        }
        let (head, s) = signature.split_at(signature.len() - 32);
        let unreduced = little_endian(&(integer(s) + Reference::of(engine).0.r()));
        assert_eq!(verify(message, &[head, &unreduced].concat()), Ok(false));
        assert_eq!(verify(message, &vec![0; signature.len()]), Ok(false));
        assert_eq!(verify(message, &signature[1..]), Err(SigningError::Signature));
        for message in [
            Message::Raw(&digest),
            Message::Hashed(PreHash::Envelope, &digest),
            Message::Hashed(PreHash::Sha3_256, &digest),
            Message::Hashed(signing.default_hash(), &digest[1..]),
        ] {
            assert_eq!(verify(message, &signature), Ok(false));
            assert_eq!(
                verify(message, &signing.sign(&secret, message, b"seed").unwrap()),
                Ok(true)
            );
        }
    }
}

/// The signer can keep R while changing a byte of the part before s, so that the recomputed part
/// differs from it in that byte alone.
#[test]
fn forged_signatures_are_compared_in_every_byte() {
    for engine in all_engines() {
        let (signing, reference) = (engine.signing.unwrap(), Reference::of(engine));
        let (secret, r) = (signing.generate(&Noise::new().bytes()), reference.0.r());
        let (public, message) = (signing.public_key(&secret).unwrap(), Message::Raw(b"data"));
        let challenge = |head: &[u8]| {
            if head.len() == 16 {
                return integer(head);
            }
            let mut digest = [0; 32];
            let input = [engine.name.as_bytes(), b"-sign-e:", head, &public, b":data"].concat();
            Shake256::digest_xof(input, &mut digest);
            integer(&digest) % r
        };
        let signature = signing.sign(&secret, message, &[]).unwrap();
        let (head, s) = signature.split_at(signature.len() - 32);
        let nonce = integer(s) + (r - challenge(head)) * integer(&secret);
        assert!(head.len() == 16 || reference.multiple(&nonce) == head);
        for at in 0..head.len() {
            let mut forged = head.to_vec();
            forged[at] ^= 1;
            forged.extend(little_endian(&((&nonce + challenge(&forged) * integer(&secret)) % r)));
            assert_eq!(
                signing.verify_vartime(&public, message, &forged),
                Ok(false),
                "{} {at}",
                engine.name
            );
        }
    }
}

#[test]
fn bad_keys_and_hashes_are_refused() {
    for engine in all_engines() {
        let (signing, reference) = (engine.signing.unwrap(), Reference::of(engine));
        let r = little_endian(reference.0.r());
        for secret in [&[0; 32], &r[..], &[0xff; 32], &[1; 31], &[1; 33]] {
            assert_eq!(signing.public_key(secret), Err(SigningError::SecretKey));
        }
        let secret = signing.generate(&[0; 96]);
        let neutral = reference.multiple(&BigInt::ZERO);
        for peer in [&neutral[..], &[0xff; 32], &[]] {
            assert_eq!(signing.exchange(&secret, peer), Err(SigningError::PublicKey));
            let verdict = signing.verify_vartime(peer, Message::Raw(b""), &[0; 48]);
            assert_eq!(verdict, Err(SigningError::PublicKey));
        }
        let signed = signing.sign(&secret, Message::Hashed(PreHash::Blake3, &[0; 32]), &[]);
        let is_do255 = engine.name.starts_with("do255");
        assert_eq!(signed.err(), is_do255.then_some(SigningError::UnsupportedHash));
    }
}

/// The Edwards schemes have no other implementation, so this one follows docs/schemes.md.
#[test]
fn edwards_schemes_follow_the_manual() {
    for engine in engines(&EDWARDS) {
        let (signing, reference) = (engine.signing.unwrap(), Reference::of(engine));
        let (r, mut noise) = (reference.0.r(), Noise::new());
        let named = |parts: &[&[u8]]| [engine.name.as_bytes(), &[0], &parts.concat()].concat();
        for seed in [&b""[..], b"seed", b"another seed"] {
            let [random, peer_random] = [(); 2].map(|()| noise.bytes::<96>());
            let (sk, peer_sk) = (integer(&random) % r, integer(&peer_random));
            let (secret, pk) = (little_endian(&sk), reference.multiple(&sk));
            assert_eq!(*signing.generate(&random), secret);

            let digest = noise.bytes::<32>();
            let m = [&b"\x48blake3\0"[..], &digest].concat();
            let length = (seed.len() as u64).to_le_bytes();
            let k = integer(&Blake2b512::digest(named(&[&secret, &pk, &length, seed, &m])));
            let c = &Blake2s256::digest(named(&[&reference.multiple(&k), &pk, &m]))[..16];
            let signature = [c, &little_endian(&((k + integer(c) * &sk) % r))].concat();
            let message = Message::Hashed(PreHash::Blake3, &digest);
            assert_eq!(signing.sign(&secret, message, seed), Ok(signature));

            let (peer, shared) =
                (reference.multiple(&peer_sk), reference.multiple(&(sk * peer_sk)));
            let (low, high) = if pk < peer { (&pk, &peer) } else { (&peer, &pk) };
            let key = Blake2s256::digest(named(&[low, high, &[0x53], &shared]));
            assert_eq!(signing.exchange(&secret, &peer).unwrap()[..], key[..]);
        }
    }
}

#[test]
fn edwards_schemes_stay_as_recorded() {
    for engine in engines(&EDWARDS) {
        let (signing, case) = (engine.signing.unwrap(), &recorded("schemes.jsonl", engine)[0]);
        let [secret, peer, data] = ["sk", "peer", "message"].map(|name| bytes(case, name));
        assert_eq!(signing.public_key(&secret), Ok(bytes(case, "pk")));
        assert_eq!(signing.sign(&secret, Message::Raw(&data), &[]), Ok(bytes(case, "signature")));
        assert_eq!(*signing.exchange(&secret, &peer).unwrap(), bytes(case, "shared_key"));
        assert_eq!(engine.calculators[0].hash_vartime(&data, None), Some(bytes(case, "hash")));
    }
}

#[test]
fn every_workload_runs() {
    for engine in all_engines() {
        for workloads in engine.workloads {
            for offer in workloads.offers() {
                let mut workload = workloads.prepare(offer, 5).expect("five is a valid size");
                workload.run(2);
            }
        }
    }
}
