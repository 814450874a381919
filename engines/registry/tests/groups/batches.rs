//! A batch of BLS signatures gives what checking them one by one does.

use tove_registry::{Message, PreHash, SignedMessage, Signing};

use crate::signatures::{key_pair, schemes};
use crate::{Subject, on_every_backend, scalar};

#[derive(Clone)]
struct Signed {
    key: Vec<u8>,
    digest: [u8; 1],
    hash: Option<PreHash>,
    signature: Vec<u8>,
}

impl Signed {
    fn new(scheme: &dyn Signing, signer: u8, message: u8) -> Self {
        let (secret, key) = key_pair(scheme, signer + 1);
        let hash = Some(PreHash::Blake3);
        let unsigned = Self { key, digest: [message], hash, signature: vec![] };
        Self { signature: scheme.sign(&secret, unsigned.message(), &[]).unwrap(), ..unsigned }
    }

    fn message(&self) -> Message<'_> {
        self.hash.map_or(Message::Raw(&self.digest), |hash| Message::Hashed(hash, &self.digest))
    }
}

/// The positions of those that are not valid, once the batch has agreed with the single checks.
fn failures(scheme: &dyn Signing, all: &[Signed]) -> Vec<usize> {
    let all: Vec<_> = (all.iter())
        .map(|one| SignedMessage {
            public: &one.key,
            message: one.message(),
            signature: &one.signature,
        })
        .collect();
    let verdicts = scheme.verify_each_vartime(&all);
    let singly =
        all.iter().map(|one| scheme.verify_vartime(one.public, one.message, one.signature));
    assert_eq!(verdicts, Vec::from_iter(singly));
    (0..all.len()).filter(|&index| verdicts[index] != Ok(true)).collect()
}

fn negated(group: &Subject, point: &[u8]) -> Vec<u8> {
    group.models[0].mul(&scalar(&(&group.curve.r - 1)), point).unwrap()
}

#[test]
fn a_false_signature_is_found_however_keys_and_messages_repeat() {
    type Shape = fn(u8) -> (u8, u8);
    let shapes: [Shape; 4] = [|i| (0, i), |i| (i, 0), |i| (i, i), |i| (i % 3, i % 7 * (i % 2))];
    for (scheme, keys, _) in schemes() {
        for shape in shapes {
            let signed = |(signer, message)| Signed::new(scheme, signer, message);
            let mut all: Vec<_> = (0..19).map(shape).map(signed).collect();
            assert!(failures(scheme, &all).is_empty(), "{keys}");
            all[4].digest = [99];
            all[18].key = key_pair(scheme, 99).1;
            assert_eq!(failures(scheme, &all), [4, 18], "{keys}");
            for length in 0..3 {
                assert_eq!(failures(scheme, &all[4..][..length]), [0][..length.min(1)], "{keys}");
            }
        }
    }
}

/// Each pair of errors would cancel in a sum without weights.
#[test]
fn errors_cannot_cancel() {
    for (scheme, keys, signatures) in schemes() {
        let add = |a: &[u8], b: &[u8]| signatures.models[0].add_vartime(&[a, b]).unwrap();
        let error = signatures.models[0].generator();
        for (signers, messages) in [([0; 4], [0, 1, 2, 3]), ([0, 1, 2, 3], [0; 4])] {
            let honest = [0, 1, 2, 3].map(|i| Signed::new(scheme, signers[i], messages[i]));
            let mut shifted = honest.clone();
            shifted[0].signature = add(&honest[0].signature, &error);
            shifted[2].signature = add(&honest[2].signature, &negated(&signatures, &error));
            on_every_backend(|| assert_eq!(failures(scheme, &shifted), [0, 2], "{keys}"));
            let mut swapped = honest.clone();
            swapped[1].signature = honest[3].signature.clone();
            swapped[3].signature = honest[1].signature.clone();
            assert_eq!(failures(scheme, &swapped), [1, 3], "{keys}");
        }
    }
}

#[test]
fn malformed_entries_spoil_no_others() {
    for (scheme, keys, signatures) in schemes() {
        let mut all = vec![Signed::new(scheme, 0, 0); 12];
        let stranger = signatures.group.curve.points().next().unwrap();
        all[1].key = keys.encode(&None);
        all[2].key.pop();
        all[3].signature.pop();
        all[4].signature = signatures.encode(&None);
        all[5].signature.fill(0xff);
        all[6].signature = signatures.encode(&stranger);
        all[7].hash = None;
        all[8].hash = Some(PreHash::Sha256);
        (all[9].key, all[9].signature) = (keys.encode(&None), signatures.encode(&None));
        all[10].signature.clear();
        assert_eq!(failures(scheme, &all), Vec::from_iter(1..=10), "{keys}");
    }
}

#[test]
fn proofs_of_possession_are_checked_together() {
    for (scheme, keys, signatures) in schemes() {
        let aggregation = scheme.aggregation().unwrap();
        let proved =
            |(secret, key): (Vec<u8>, _)| (key, aggregation.prove_possession(&secret).unwrap());
        let mut all: Vec<_> = (1..5).map(|seed| proved(key_pair(scheme, seed))).collect();
        all.push((negated(&keys, &all[0].0), negated(&signatures, &all[0].1)));
        let all: Vec<_> = all.iter().map(|(key, proof)| (&key[..], &proof[..])).collect();
        assert_eq!(aggregation.verify_each_possession_vartime(&all[..4]), [Ok(true); 4], "{keys}");
        let expected = [true, true, true, true, false].map(Ok);
        assert_eq!(aggregation.verify_each_possession_vartime(&all), expected, "{keys}");
    }
}

#[test]
fn signatures_show_whether_they_share_a_message() {
    for (scheme, keys, _) in schemes() {
        let share = |messages: [u8; 3]| {
            let all = [0, 1, 2].map(|i| Signed::new(scheme, i, messages[usize::from(i)]));
            let parts = all.each_ref().map(|one| (&one.key[..], &one.signature[..]));
            scheme.aggregation().unwrap().share_a_message_vartime(&parts)
        };
        let verdicts = [[5, 5, 5], [6, 5, 5], [5, 5, 6]].map(share);
        assert_eq!(verdicts, [true, false, false].map(Some), "{keys}");
    }
}
