//! BLS signatures with proofs of possession (draft-irtf-cfrg-bls-signature), and key exchange with
//! the same keys.
//!
//! A secret s has the public key s·G, and signs a message m as s·H(m), where H hashes to the other
//! group of the pairing. The verifier checks that e(s·G, H(m)) = e(G, s·H(m)). Both sides are
//! linear, so a sum of signatures of one message verifies under the sum of the keys.

mod aggregation;
mod batch;
mod placement;
mod plan;
mod workloads;

use core::marker::PhantomData;

use tove_algebra::hash::{Suite, hash_to_group_vartime};
use tove_algebra::weierstrass::{Affine, Jacobian};
use tove_field::{Field, PrimeField, secrecy};
use zeroize::Zeroizing;

use placement::Placement;
pub use placement::{KeysInG1, KeysInG2};
use plan::Entry;

use crate::elements::decode_compressed_vartime;
use crate::engine::{
    Aggregation, Defence, Message, PreHash, SecretBytes, SignedMessage, Signing, SigningError,
    SigningSizes,
};
use crate::exchange::shared_key;

/// The scheme on one curve, with keys in one of its groups and signatures in the other.
pub struct Bls<P>(PhantomData<P>);

/// The tag under which a suite hashes messages that are signed as they are.
pub(crate) fn message_domain(suite: &str) -> String {
    format!("BLS_SIG_{suite}POP_")
}

/// What a signature is about. Each kind has a tag of its own, so none can pass for another.
#[derive(Clone, Copy)]
enum Statement<'a> {
    Message(Message<'a>),
    /// That the signer holds the secret of this public key.
    Possession(&'a [u8]),
    /// Bytes under another ciphersuite's tag. `key` comes before them, and is empty unless the
    /// ciphersuite augments messages.
    Tagged {
        tag: &'a str,
        key: &'a [u8],
        bytes: &'a [u8],
    },
}

impl<'a> Statement<'a> {
    /// What `key` signs under `tag`, or under the curve's own tags if none is given. Gives `None` for a
    /// digest under another ciphersuite's tag, because those sign only raw bytes.
    fn under(tag: Option<&'a str>, key: &'a [u8], message: Message<'a>) -> Option<Self> {
        let key = if Defence::of(tag) == Defence::Augmentation { key } else { &[] };
        match (tag, message) {
            (None, _) => Some(Self::Message(message)),
            (Some(tag), Message::Raw(bytes)) => Some(Self::Tagged { tag, key, bytes }),
            (Some(_), Message::Hashed(..)) => None,
        }
    }

    /// The pieces of what is hashed to the curve, and the tag.
    fn encode(self, suite: &str) -> ([&'a [u8]; 3], String) {
        match self {
            Self::Message(Message::Raw(bytes)) => ([bytes, &[], &[]], message_domain(suite)),
            Self::Message(Message::Hashed(hash, digest)) => {
                ([hash.name().as_bytes(), &[0], digest], message_domain(suite) + "TOVE_PREHASH_1_")
            }
            Self::Possession(public) => ([public, &[], &[]], format!("BLS_POP_{suite}POP_")),
            Self::Tagged { tag, key, bytes } => ([key, bytes, &[]], tag.into()),
        }
    }

    fn hash_vartime<C: Suite>(self) -> Jacobian<C> {
        let (message, domain) = self.encode(C::ID);
        hash_to_group_vartime(&message, domain.as_bytes())
    }
}

impl<P: Placement> Bls<P> {
    /// The scheme.
    pub const NEW: Self = Self(PhantomData);

    fn decode_secret(bytes: &[u8]) -> Result<Zeroizing<P::Scalar>, SigningError> {
        if bytes.len() != P::Scalar::BYTES {
            return Err(SigningError::SecretKey);
        }
        let (secret, is_reduced) = P::Scalar::from_be_bytes(bytes);
        let secret = Zeroizing::new(secret);
        (is_reduced & !secret.is_zero()).reveal().then_some(secret).ok_or(SigningError::SecretKey)
    }

    fn decode_public_vartime(bytes: &[u8]) -> Result<Affine<P::Key>, SigningError> {
        decode_compressed_vartime(bytes)
            .ok()
            .filter(|key| !key.is_identity().reveal())
            .ok_or(SigningError::PublicKey)
    }

    fn public_of(secret: &P::Scalar) -> Vec<u8> {
        let mut public = Jacobian::<P::Key>::GENERATOR.mul(secret).to_affine().to_compressed();
        secrecy::publish(&mut public);
        public
    }

    fn attest(secret: &P::Scalar, statement: Statement) -> Vec<u8> {
        statement.hash_vartime::<P::Signature>().mul(secret).to_affine().to_compressed()
    }

    fn check_vartime(
        key: &Affine<P::Key>,
        statement: Statement,
        signature: &[u8],
    ) -> Result<bool, SigningError> {
        if signature.len() != Affine::<P::Signature>::COMPRESSED_BYTES {
            return Err(SigningError::Signature);
        }
        Ok(decode_compressed_vartime(signature).is_ok_and(|signature| {
            P::pairings_agree_vartime(
                key,
                &statement.hash_vartime().to_affine_vartime(),
                &signature,
            )
        }))
    }

    fn agree(secret: &P::Scalar, public: &[u8], peer: &[u8]) -> Result<SecretBytes, SigningError> {
        let shared = Jacobian::from(Self::decode_public_vartime(peer)?).mul(secret);
        let shared = Zeroizing::new(shared.to_affine().to_compressed());
        Ok(shared_key(Some(P::NAME), public, peer, &shared))
    }
}

impl<P: Placement> Signing for Bls<P> {
    fn sizes(&self) -> SigningSizes {
        SigningSizes {
            secret_key: P::Scalar::BYTES,
            public_key: Affine::<P::Key>::COMPRESSED_BYTES,
            signature: Affine::<P::Signature>::COMPRESSED_BYTES,
        }
    }

    fn default_hash(&self) -> PreHash {
        PreHash::Blake3
    }

    fn supports(&self, _: PreHash) -> bool {
        true
    }

    fn generate(&self, random: &[u8; 96]) -> SecretBytes {
        const { assert!(P::Scalar::BITS + 128 <= 8 * 96) };
        let mut secret = Zeroizing::new(P::Scalar::reduce_be_bytes(random));
        *secret = secret.is_zero().select(&P::Scalar::ONE, &secret);
        let mut bytes = Zeroizing::new(vec![0; P::Scalar::BYTES]);
        secret.write_be_bytes(&mut bytes);
        bytes
    }

    fn public_key(&self, secret: &[u8]) -> Result<Vec<u8>, SigningError> {
        Ok(Self::public_of(&*Self::decode_secret(secret)?))
    }

    fn check_public_key_vartime(&self, public: &[u8]) -> Result<(), SigningError> {
        Self::decode_public_vartime(public).map(drop)
    }

    fn sign(&self, secret: &[u8], message: Message, seed: &[u8]) -> Result<Vec<u8>, SigningError> {
        if !seed.is_empty() {
            return Err(SigningError::UnsupportedSeed);
        }
        Ok(Self::attest(&*Self::decode_secret(secret)?, Statement::Message(message)))
    }

    fn verify_vartime(
        &self,
        public: &[u8],
        message: Message,
        signature: &[u8],
    ) -> Result<bool, SigningError> {
        let key = Self::decode_public_vartime(public)?;
        Self::check_vartime(&key, Statement::Message(message), signature)
    }

    fn verify_each_vartime(&self, signed: &[SignedMessage]) -> Vec<Result<bool, SigningError>> {
        let entries = Entry::all_under(None, signed);
        Self::check_each_vartime(&entries.expect("the curve's own tags sign any message"))
    }

    fn exchange(&self, secret: &[u8], peer: &[u8]) -> Result<SecretBytes, SigningError> {
        let secret = Self::decode_secret(secret)?;
        Self::agree(&secret, &Self::public_of(&secret), peer)
    }

    fn aggregation(&self) -> Option<Box<dyn Aggregation>> {
        Some(Box::new(Self::NEW))
    }
}
