//! One signature, and what it says about itself.

use tove_registry::SigningError;

use super::envelope::Terms;
use super::error::SignatureError;
use super::hash::Hash;
use crate::keys::SecretKey;
use crate::keys::internal::Scheme;

/// One signature and what it says about itself, none of which has been checked.
#[derive(Clone)]
#[doc(hidden)]
pub struct Signature {
    pub scheme: Scheme,
    pub keys: NamedKeys,
    /// Unknown only in an aggregate of bare signatures.
    pub hash: Option<Hash>,
    pub terms: Terms,
    pub bytes: Vec<u8>,
}

/// The keys that a signature claims to be from.
#[derive(Clone, PartialEq)]
#[doc(hidden)]
pub enum NamedKeys {
    One(Vec<u8>),
    /// The keys of an aggregate, or none if they are not all known.
    Many(Vec<Vec<u8>>),
}

#[doc(hidden)]
impl NamedKeys {
    pub fn all(&self) -> &[Vec<u8>] {
        match self {
            Self::One(key) => std::slice::from_ref(key),
            Self::Many(keys) => keys,
        }
    }
}

impl Signature {
    /// Signs the content that has this digest under `hash`. `seed` is mixed into the nonce.
    pub fn make(
        key: &SecretKey,
        hash: Hash,
        terms: Terms,
        digest: &[u8],
        seed: &[u8],
    ) -> Result<Self, SignatureError> {
        let scheme = key.public.scheme;
        hash.check_supported(scheme)?;
        terms.check()?;
        let signed = scheme.signing.sign(&key.bytes, terms.statement(hash, digest).message(), seed);
        let bytes = signed.map_err(|error| match error {
            SigningError::UnsupportedSeed => SignatureError::NoNonce(scheme.name),
            _ => SignatureError::Refused(scheme.name),
        })?;
        let keys = NamedKeys::One(key.public.bytes.clone());
        Ok(Self { scheme, keys, hash: Some(hash), terms, bytes })
    }

    /// Signs the bytes themselves under the tag of another BLS ciphersuite. No signature file can
    /// record that tag, so the result must be written bare.
    pub fn make_under(tag: &str, key: &SecretKey, message: &[u8]) -> Result<Self, SignatureError> {
        let scheme = key.public.scheme;
        let signed =
            scheme.signing.aggregation().map(|bls| bls.sign_under(tag, &key.bytes, message));
        let bytes = signed.and_then(Result::ok).ok_or(SignatureError::Refused(scheme.name))?;
        let keys = NamedKeys::One(key.public.bytes.clone());
        Ok(Self { scheme, keys, hash: Some(Hash::NONE), terms: Terms::default(), bytes })
    }

    /// Whether it fails for this digest even under the key that it names. An aggregate never does.
    pub fn is_of_other_content(&self, hash: Hash, digest: &[u8]) -> bool {
        let NamedKeys::One(key) = &self.keys else { return false };
        let statement = self.terms.statement(hash, digest);
        !self.scheme.signing.verify_vartime(key, statement.message(), &self.bytes)
    }
}
