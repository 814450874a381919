//! Schnorr signatures with deterministic nonces, and Diffie–Hellman on the same keys.
//!
//! The signer picks a nonce k, hashes R = k·G with the key and the message to a challenge c, and
//! answers s = k + c·secret. The verifier recovers R as s·G − c·key. Using one nonce for two
//! challenges would reveal the secret, so k is a hash of the secret and the message.

use tove_algebra::complete_addition::{self, Element, to_bytes};
use tove_field::{Field, PrimeField};
use zeroize::Zeroizing;

use super::Suite;
use super::dialect::Dialect;
use crate::engine::{Message, PreHash, SecretBytes, Signing, SigningError, SigningSizes};

/// A secret key with the public key that was computed from it.
pub(super) struct KeyPair<P: Element> {
    pub(super) secret: Zeroizing<P::Scalar>,
    pub(super) public: [u8; 32],
}

/// An element other than the neutral, with its encoding.
pub(super) struct PublicKey<P> {
    point: P,
    bytes: [u8; 32],
}

impl<P: Element> Suite<P> {
    pub(super) fn key_pair(&self, secret: &[u8]) -> Result<KeyPair<P>, SigningError> {
        if secret.len() != 32 {
            return Err(SigningError::SecretKey);
        }
        let (secret, is_reduced) = P::Scalar::from_le_bytes(secret);
        let secret = Zeroizing::new(secret);
        if !(is_reduced & !secret.is_zero()).reveal() {
            return Err(SigningError::SecretKey);
        }
        Ok(KeyPair { public: self.encode_multiple(&secret), secret })
    }

    pub(super) fn decode_public(&self, public: &[u8]) -> Result<PublicKey<P>, SigningError> {
        let bytes = public.try_into().map_err(|_| SigningError::PublicKey)?;
        match (self.decode_vartime)(&bytes) {
            Ok(point) if !point.is_neutral().reveal() => Ok(PublicKey { point, bytes }),
            _ => Err(SigningError::PublicKey),
        }
    }

    /// s = k + c·secret, where the challenge c depends on R = k·G.
    pub(super) fn sign_with(
        &self,
        key: &KeyPair<P>,
        message: Message,
        seed: &[u8],
    ) -> Result<Vec<u8>, SigningError> {
        let message = self.dialect.prepare(message)?;
        let secret = Zeroizing::new(to_bytes(&*key.secret));
        let (nonce, length) = self.dialect.nonce([&secret, &key.public], seed, &message);
        let k = Zeroizing::new(P::Scalar::reduce_le_bytes(&nonce[..length]));
        let commitment = self.encode_multiple(&k);
        let challenge = self.dialect.challenge(&commitment, &key.public, &message);
        let s = *k + P::Scalar::reduce_le_bytes(&challenge) * *key.secret;
        Ok([self.dialect.head(&commitment, &challenge), &to_bytes(&s)].concat())
    }

    /// Recomputes R = s·G − c·key, and from it whichever of R and c the signature holds.
    pub(super) fn verify_with_vartime(
        &self,
        key: &PublicKey<P>,
        message: Message,
        signature: &[u8],
    ) -> Result<bool, SigningError> {
        let message = self.dialect.prepare(message)?;
        if signature.len() != self.sizes().signature {
            return Err(SigningError::Signature);
        }
        let (head, s) = signature.split_at(self.dialect.head_length());
        let (s, is_reduced) = P::Scalar::from_le_bytes(s);
        if !is_reduced.reveal() {
            return Ok(false);
        }
        let challenge =
            |commitment: &[u8]| self.dialect.challenge(commitment, &key.bytes, &message);
        let commitment = |challenge: &[u8]| {
            let c = P::Scalar::reduce_le_bytes(challenge);
            (self.encode_vartime)(&complete_addition::mul_add_generator_vartime(
                &s,
                &c,
                &-key.point,
            ))
        };
        Ok(match self.dialect {
            Dialect::Do255(_) => commitment(&challenge(head)) == head,
            Dialect::Jq255 | Dialect::Named(_) => challenge(&commitment(head)).starts_with(head),
        })
    }

    pub(super) fn exchange_with(
        &self,
        key: &KeyPair<P>,
        peer: &[u8],
    ) -> Result<SecretBytes, SigningError> {
        let peer = self.decode_public(peer)?;
        let shared =
            Zeroizing::new((self.encode_shared)(&complete_addition::mul(&peer.point, &key.secret)));
        Ok(self.dialect.shared_key(&key.public, &peer.bytes, &*shared))
    }
}

impl<P: Element> Signing for Suite<P> {
    fn sizes(&self) -> SigningSizes {
        SigningSizes { secret_key: 32, public_key: 32, signature: self.dialect.head_length() + 32 }
    }

    fn default_hash(&self) -> PreHash {
        if self.supports(PreHash::Blake3) { PreHash::Blake3 } else { PreHash::Sha256 }
    }

    fn supports(&self, hash: PreHash) -> bool {
        self.dialect.prepare(Message::Hashed(hash, &[])).is_ok()
    }

    fn generate(&self, random: &[u8; 96]) -> SecretBytes {
        let mut secret = Zeroizing::new(P::Scalar::reduce_le_bytes(random));
        *secret = secret.is_zero().select(&P::Scalar::ONE, &secret);
        let mut bytes = Zeroizing::new(vec![0; 32]);
        secret.write_le_bytes(&mut bytes);
        bytes
    }

    fn public_key(&self, secret: &[u8]) -> Result<Vec<u8>, SigningError> {
        Ok(self.key_pair(secret)?.public.to_vec())
    }

    fn check_public_key_vartime(&self, public: &[u8]) -> Result<(), SigningError> {
        self.decode_public(public).map(drop)
    }

    fn sign(&self, secret: &[u8], message: Message, seed: &[u8]) -> Result<Vec<u8>, SigningError> {
        self.sign_with(&self.key_pair(secret)?, message, seed)
    }

    fn verify_vartime(
        &self,
        public: &[u8],
        message: Message,
        signature: &[u8],
    ) -> Result<bool, SigningError> {
        self.verify_with_vartime(&self.decode_public(public)?, message, signature)
    }

    fn exchange(&self, secret: &[u8], peer: &[u8]) -> Result<SecretBytes, SigningError> {
        self.exchange_with(&self.key_pair(secret)?, peer)
    }
}
