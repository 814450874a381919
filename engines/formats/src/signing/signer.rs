//! Making a signature file.

use std::io::Read;
use std::time::SystemTime;

use super::document::Document;
use super::envelope::Terms;
use super::error::SignatureError;
use super::file::{Contents, SignatureFile};
use super::hash::Hash;
use super::manifest::Manifest;
use super::signature::Signature;
use super::standing::seconds;
use crate::keys::SecretKey;

/// A secret key, and what it signs along with the content. Its methods match the flags of `tove sign`.
#[derive(Clone, Debug)]
#[must_use]
pub struct Signer<'a> {
    key: &'a SecretKey,
    hash: Hash,
    terms: Terms,
    seed: Vec<u8>,
}

impl<'a> Signer<'a> {
    /// Signs the content alone, under the default hash of the key's curve.
    pub fn new(key: &'a SecretKey) -> Self {
        let hash = Hash::default_for(key.public.scheme);
        Self { key, hash, terms: Terms::default(), seed: Vec::new() }
    }

    /// Signs for one purpose only. The verifier must give the same text.
    pub fn context(mut self, context: impl Into<String>) -> Self {
        self.terms.context = Some(context.into());
        self
    }

    /// Signs a text too, which the verifier gets after success.
    pub fn comment(mut self, comment: impl Into<String>) -> Self {
        self.terms.comment = Some(comment.into());
        self
    }

    /// Signs the file's name too, so that the file cannot be passed off under another.
    pub fn name(mut self, name: impl Into<Vec<u8>>) -> Self {
        self.terms.name = Some(name.into());
        self
    }

    /// Signs this time too, in whole seconds, so that a verifier can refuse older signatures.
    pub fn time(mut self, time: SystemTime) -> Self {
        self.terms.time = Some(seconds(time));
        self
    }

    /// Makes the signature fail from this time on.
    pub fn expires(mut self, time: SystemTime) -> Self {
        self.terms.expires = Some(seconds(time));
        self
    }

    /// Picks the pre-hash for [`sign`](Self::sign).
    pub fn hash(self, hash: Hash) -> Self {
        Self { hash, ..self }
    }

    /// Mixes these bytes into the nonce. Without them, signing is deterministic. BLS has no nonce.
    pub fn nonce_seed(self, seed: impl Into<Vec<u8>>) -> Self {
        Self { seed: seed.into(), ..self }
    }

    /// Signs all that the reader gives.
    pub fn sign(&self, content: impl Read) -> Result<SignatureFile, SignatureError> {
        self.sign_digest(self.hash, &self.hash.digest(content)?, None)
    }

    /// Signs a directory, under the hash of its manifest. The signature file holds the manifest.
    pub fn sign_directory(&self, manifest: &Manifest) -> Result<SignatureFile, SignatureError> {
        self.sign_digest(manifest.hash, &manifest.digest(), Some(manifest))
    }

    fn sign_digest(
        &self,
        hash: Hash,
        digest: &[u8],
        manifest: Option<&Manifest>,
    ) -> Result<SignatureFile, SignatureError> {
        let terms = Terms { is_directory: manifest.is_some(), ..self.terms.clone() };
        let mut document = Document::new(manifest)?;
        document.add(&Signature::make(self.key, hash, terms, digest, &self.seed)?)?;
        Ok(SignatureFile(Contents::Document(document)))
    }
}

#[cfg(all(test, feature = "jq255e"))]
mod tests {
    use std::time::{Duration, UNIX_EPOCH};

    use super::*;
    use crate::signing::{Verifier, VerifyError};

    const CONTENT: &[u8] = b"hello";

    fn key() -> SecretKey {
        SecretKey::from_hex("jq255e", &"01".repeat(32)).unwrap()
    }

    #[test]
    fn a_signature_fails_from_the_second_of_its_expiry() {
        let (key, time) = (key(), |seconds| UNIX_EPOCH + Duration::from_secs(seconds));
        let signature = Signer::new(&key).expires(time(100)).sign(CONTENT).unwrap();
        let verify = |now| Verifier::new([key.public_key()]).at(now).verify(&signature, CONTENT);
        assert_eq!(verify(time(99)).unwrap()[0].expires, Some(100));
        assert!(matches!(verify(time(100)), Err(VerifyError::Expired { expires: 100 })));
    }

    #[test]
    fn each_nonce_seed_gives_another_valid_signature() {
        let key = key();
        let [first, again, other] = ["a", "a", "b"].map(|seed| {
            let signature = Signer::new(&key).nonce_seed(seed).sign(CONTENT).unwrap();
            Verifier::new([key.public_key()]).verify(&signature, CONTENT).unwrap();
            signature.to_bytes().unwrap()
        });
        assert_eq!(first, again);
        assert_ne!(first, other);
    }
}
