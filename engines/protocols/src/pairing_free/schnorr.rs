//! The signatures and key exchange of `tove-schnorr`, on slices and with the engines' errors.

use tove_algebra::complete_addition::Element;
use tove_schnorr::{KeyPair, PublicKey};

use super::Suite;
use crate::engine::{Message, PreHash, SecretBytes, Signing, SigningError, SigningSizes};
use crate::exchange::secret_bytes;

impl<P: Element> Suite<P> {
    pub(super) fn key_pair(&self, secret: &[u8]) -> Result<KeyPair<P>, SigningError> {
        let key = secret.try_into().ok().and_then(|secret| self.scheme.key_pair(secret));
        key.ok_or(SigningError::SecretKey)
    }

    pub(super) fn decode_public_vartime(
        &self,
        public: &[u8],
    ) -> Result<PublicKey<P>, SigningError> {
        let key = public.try_into().ok().and_then(|bytes| self.scheme.public_key_vartime(bytes));
        key.ok_or(SigningError::PublicKey)
    }

    /// The message, with its hash as this scheme names it.
    pub(super) fn named<'a>(
        &self,
        message: Message<'a>,
    ) -> Result<tove_schnorr::Message<'a>, SigningError> {
        Ok(match message {
            Message::Raw(bytes) => tove_schnorr::Message::Raw(bytes),
            Message::Hashed(hash, digest) => {
                let name = if self.scheme.is_do255() { oid(hash) } else { Some(hash.name()) };
                tove_schnorr::Message::Hashed(name.ok_or(SigningError::UnsupportedHash)?, digest)
            }
        })
    }

    pub(super) fn sign_with(
        &self,
        key: &KeyPair<P>,
        message: Message,
        seed: &[u8],
    ) -> Result<Vec<u8>, SigningError> {
        Ok(self.scheme.sign(key, self.named(message)?, seed).to_vec())
    }

    pub(super) fn verify_with_vartime(
        &self,
        key: &PublicKey<P>,
        message: Message,
        signature: &[u8],
    ) -> Result<bool, SigningError> {
        let message = self.named(message)?;
        if signature.len() != self.scheme.signature_length() {
            return Err(SigningError::Signature);
        }
        Ok(self.scheme.verify_vartime(key, message, signature))
    }

    pub(super) fn exchange_with(
        &self,
        own: &KeyPair<P>,
        peer: &[u8],
    ) -> Result<SecretBytes, SigningError> {
        let peer = self.decode_public_vartime(peer)?;
        Ok(secret_bytes(|key| self.scheme.exchange(own, &peer, key)))
    }
}

impl<P: Element> Signing for Suite<P> {
    fn sizes(&self) -> SigningSizes {
        SigningSizes { secret_key: 32, public_key: 32, signature: self.scheme.signature_length() }
    }

    fn default_hash(&self) -> PreHash {
        if self.supports(PreHash::Blake3) { PreHash::Blake3 } else { PreHash::Sha256 }
    }

    fn supports(&self, hash: PreHash) -> bool {
        self.named(Message::Hashed(hash, &[])).is_ok()
    }

    fn generate(&self, random: &[u8; 96]) -> SecretBytes {
        secret_bytes(|secret| self.scheme.generate(random, secret))
    }

    fn public_key(&self, secret: &[u8]) -> Result<Vec<u8>, SigningError> {
        Ok(self.key_pair(secret)?.public().to_vec())
    }

    fn check_public_key_vartime(&self, public: &[u8]) -> Result<(), SigningError> {
        self.decode_public_vartime(public).map(drop)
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
        self.verify_with_vartime(&self.decode_public_vartime(public)?, message, signature)
    }

    fn exchange(&self, secret: &[u8], peer: &[u8]) -> Result<SecretBytes, SigningError> {
        self.exchange_with(&self.key_pair(secret)?, peer)
    }
}

/// The object identifier by which do255 names a hash. The envelope's is made from a UUID.
fn oid(hash: PreHash) -> Option<&'static str> {
    Some(match hash {
        PreHash::Sha256 => "2.16.840.1.101.3.4.2.1",
        PreHash::Sha384 => "2.16.840.1.101.3.4.2.2",
        PreHash::Sha512 => "2.16.840.1.101.3.4.2.3",
        PreHash::Sha224 => "2.16.840.1.101.3.4.2.4",
        PreHash::Sha512_224 => "2.16.840.1.101.3.4.2.5",
        PreHash::Sha512_256 => "2.16.840.1.101.3.4.2.6",
        PreHash::Sha3_224 => "2.16.840.1.101.3.4.2.7",
        PreHash::Sha3_256 => "2.16.840.1.101.3.4.2.8",
        PreHash::Sha3_384 => "2.16.840.1.101.3.4.2.9",
        PreHash::Sha3_512 => "2.16.840.1.101.3.4.2.10",
        PreHash::Envelope => "2.25.205291057967075106584749616495419841115",
        PreHash::Blake3 | PreHash::Blake2s | PreHash::Blake2b => return None,
    })
}
