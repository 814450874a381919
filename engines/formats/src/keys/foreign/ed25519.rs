//! Ed25519 (RFC 8032) on ed25519-dalek, with strict verification.

use curve25519_dalek::MontgomeryPoint;
use ed25519_dalek::hazmat::{ExpandedSecretKey, raw_sign, raw_sign_prehashed};
use ed25519_dalek::{Signature, SigningKey, VerifyingKey};
use sha2::{Digest, Sha512};
use tove_registry::{Message, PreHash, SecretBytes};
use zeroize::Zeroizing;

use crate::keys::algorithm::{Algorithm, Outside, Sizes};
use crate::keys::error::{KeyError, KeyFlaw};
use crate::keys::scheme::Scheme;
use crate::keys::{PublicKey, SecretKey};

pub(crate) const ED25519: Scheme =
    Scheme { name: "ed25519", signing: Algorithm::Outside(&Ed25519) };

struct Ed25519;

impl Outside for Ed25519 {
    fn sizes(&self) -> Sizes {
        Sizes { secret_key: 32, public_key: 32, signature: 64 }
    }

    /// Every encoding that is not canonical is of a point whose order is not prime.
    fn is_public_key_vartime(&self, public: &[u8]) -> bool {
        VerifyingKey::try_from(public)
            .is_ok_and(|key| !key.is_weak() && key.to_edwards().is_torsion_free())
    }

    fn public_key(&self, secret: &[u8]) -> Option<Vec<u8>> {
        Some(SigningKey::try_from(secret).ok()?.verifying_key().to_bytes().into())
    }

    fn sign(&self, secret: &[u8], message: Message, seed: &[u8]) -> Option<Vec<u8>> {
        let mut key = ExpandedSecretKey::from(<&[u8; 32]>::try_from(secret).ok()?);
        if !seed.is_empty() {
            let mut hasher = Zeroizing::new(blake3::Hasher::new_derive_key("tove-ed25519-nonce-1"));
            key.hash_prefix = hasher.update(&key.hash_prefix).update(seed).finalize().into();
        }
        let public = VerifyingKey::from(&key);
        let signature = match message {
            Message::Raw(bytes) => raw_sign::<Sha512>(&key, bytes, &public),
            Message::Hashed(hash, digest) => {
                let (hashed, context) = (Sha512::new_with_prefix(digest), context(hash));
                raw_sign_prehashed::<Sha512, _>(&key, hashed, &public, Some(&context)).ok()?
            }
        };
        Some(signature.to_bytes().into())
    }

    fn verify_vartime(&self, public: &[u8], message: Message, signature: &[u8]) -> bool {
        let parsed = (VerifyingKey::try_from(public), Signature::from_slice(signature));
        let (Ok(key), Ok(signature)) = parsed else { return false };
        match message {
            Message::Raw(bytes) => key.verify_strict(bytes, &signature).is_ok(),
            Message::Hashed(hash, digest) => {
                let hashed = Sha512::new_with_prefix(digest);
                key.verify_prehashed_strict(hashed, Some(&context(hash)), &signature).is_ok()
            }
        }
    }

    fn exchange(&self, secret: &[u8], peer: &[u8]) -> Option<SecretBytes> {
        let own = SigningKey::try_from(secret).ok()?;
        let scalar = Zeroizing::new(own.to_scalar_bytes());
        let shared = Zeroizing::new(montgomery(peer)?.mul_clamped(*scalar));
        let own = own.verifying_key().to_bytes();
        let mut hasher = Zeroizing::new(blake3::Hasher::new_derive_key("tove-ed25519-ecdh-1"));
        hasher.update(peer.min(&own)).update(peer.max(&own)).update(shared.as_bytes());
        Some(Zeroizing::new(hasher.finalize().as_bytes().into()))
    }
}

/// A digest is signed with Ed25519ph under this context, so that it cannot pass for a raw message.
fn context(hash: PreHash) -> Vec<u8> {
    ["tove:", hash.name()].concat().into()
}

/// The same public key for X25519.
pub(super) fn montgomery(public: &[u8]) -> Option<MontgomeryPoint> {
    Some(VerifyingKey::try_from(public).ok()?.to_montgomery())
}

/// The key of a seed that is stored with its public key after it.
pub(super) fn from_pair(pair: &[u8]) -> Result<SecretKey, KeyError> {
    let (seed, public) = pair.split_at_checked(32).ok_or(KeyFlaw::Damaged)?;
    let key = SecretKey::new(ED25519, Zeroizing::new(seed.into()))?;
    if key.public.bytes == public { Ok(key) } else { Err(KeyFlaw::Damaged.into()) }
}

pub(crate) fn public(bytes: &[u8]) -> Result<PublicKey, KeyFlaw> {
    PublicKey::checked(ED25519, bytes.into())
}
