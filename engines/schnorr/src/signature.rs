//! Schnorr signatures with deterministic nonces.
//!
//! The signer picks a nonce k, hashes R = k·G with the key and the message to a challenge c, and
//! answers s = k + c·secret. The verifier recovers R as s·G − c·key. Using one nonce for two
//! challenges would reveal the secret, so k is a hash of the secret and the message.

use core::ops::Deref;

use tove_algebra::complete_addition::{Element, mul_add_generator_vartime, to_bytes};
use tove_field::PrimeField;
use zeroize::Zeroizing;

use crate::{KeyPair, Message, PublicKey, Scheme};

/// The bytes of a signature.
#[derive(Clone, Copy, Debug)]
pub struct Signature {
    bytes: [u8; 64],
    length: usize,
}

impl Deref for Signature {
    type Target = [u8];

    fn deref(&self) -> &[u8] {
        &self.bytes[..self.length]
    }
}

impl<P: Element> Scheme<P> {
    /// The length of a signature: 64 bytes on do255, and 48 elsewhere.
    pub fn signature_length(&self) -> usize {
        self.dialect.head_length() + 32
    }

    /// Signs. The seed goes into the nonce and may be empty; a fresh one hinders fault attacks.
    pub fn sign(&self, key: &KeyPair<P>, message: Message, seed: &[u8]) -> Signature {
        let message = self.dialect.prepare(message);
        let secret = Zeroizing::new(to_bytes(&*key.secret));
        let (nonce, length) = self.dialect.nonce([&secret, &key.public], seed, &message);
        let k = Zeroizing::new(P::Scalar::reduce_le_bytes(&nonce[..length]));
        let commitment = self.encode_multiple(&k);
        let challenge = self.dialect.challenge(&commitment, &key.public, &message);
        let s = *k + P::Scalar::reduce_le_bytes(&challenge) * *key.secret;

        let (head, mut bytes) = (self.dialect.head(&commitment, &challenge), [0; 64]);
        bytes[..head.len()].copy_from_slice(head);
        s.write_le_bytes(&mut bytes[head.len()..][..32]);
        Signature { bytes, length: self.signature_length() }
    }

    /// Whether these bytes are the key's signature of the message.
    #[must_use]
    pub fn verify_vartime(&self, key: &PublicKey<P>, message: Message, signature: &[u8]) -> bool {
        if signature.len() != self.signature_length() {
            return false;
        }
        let (head, s) = signature.split_at(self.dialect.head_length());
        let (s, is_reduced) = P::Scalar::from_le_bytes(s);
        if !is_reduced.reveal() {
            return false;
        }
        let message = self.dialect.prepare(message);
        let challenge =
            |commitment: &[u8]| self.dialect.challenge(commitment, &key.bytes, &message);
        let commitment = |challenge: &[u8]| {
            let c = P::Scalar::reduce_le_bytes(challenge);
            (self.encode_vartime)(&mul_add_generator_vartime(&s, &c, &-key.point))
        };
        // R and c each follow from the other. The signature holds one, and must lead back to it.
        if self.dialect.is_do255() {
            commitment(&challenge(head)) == head
        } else {
            challenge(&commitment(head)).starts_with(head)
        }
    }
}
