//! Keys, signatures and key exchange.
//!
//! Keys and signatures are bytes in each scheme's own encoding. The same trait serves Schnorr
//! signatures on the curves without a pairing, and BLS signatures on the others.

use tove_algebra::parallel;
use zeroize::Zeroizing;

/// Bytes that are wiped when dropped.
pub type SecretBytes = Zeroizing<Vec<u8>>;

/// A hash that a message may go through before it is signed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum PreHash {
    Blake3,
    Blake2s,
    Blake2b,
    Sha224,
    Sha256,
    Sha384,
    Sha512,
    Sha512_224,
    Sha512_256,
    Sha3_224,
    Sha3_256,
    Sha3_384,
    Sha3_512,
    /// The digest of an envelope: a message together with its context, comment or name. It is
    /// signed under a name of its own, so that it cannot pass for a plain signature.
    Envelope,
}

impl PreHash {
    /// The name that is signed beside the digest.
    pub fn name(self) -> &'static str {
        match self {
            Self::Blake3 => "blake3",
            Self::Blake2s => "blake2s",
            Self::Blake2b => "blake2b",
            Self::Sha224 => "sha224",
            Self::Sha256 => "sha256",
            Self::Sha384 => "sha384",
            Self::Sha512 => "sha512",
            Self::Sha512_224 => "sha512224",
            Self::Sha512_256 => "sha512256",
            Self::Sha3_224 => "sha3224",
            Self::Sha3_256 => "sha3256",
            Self::Sha3_384 => "sha3384",
            Self::Sha3_512 => "sha3512",
            Self::Envelope => "toveenvelope1",
        }
    }
}

/// What gets signed.
#[derive(Clone, Copy, Debug)]
pub enum Message<'a> {
    /// The bytes themselves.
    Raw(&'a [u8]),
    /// Their digest.
    Hashed(PreHash, &'a [u8]),
}

/// A signature with the key and the message that it is to be checked against.
#[derive(Clone, Copy, Debug)]
#[doc(hidden)]
pub struct SignedMessage<'a> {
    pub public: &'a [u8],
    pub message: Message<'a>,
    pub signature: &'a [u8],
}

/// Why a key, signature or message was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SigningError {
    /// The secret key has the wrong length, is zero, or is not below the group order.
    SecretKey,
    /// The public key is not the canonical encoding of a group element other than the neutral.
    PublicKey,
    /// The signature has the wrong length, or, where signatures are added, is not a group element.
    Signature,
    /// The scheme has no name for this pre-hash.
    UnsupportedHash,
    /// The scheme has no nonce, so it takes no seed.
    UnsupportedSeed,
    /// There is nothing to aggregate, or the keys sum to the identity.
    EmptyAggregate,
}

/// The lengths of a scheme's encodings, in bytes.
#[derive(Clone, Copy, Debug)]
#[allow(missing_docs)]
#[non_exhaustive]
pub struct SigningSizes {
    pub secret_key: usize,
    pub public_key: usize,
    pub signature: usize,
}

/// A signature scheme and the key exchange that shares its keys.
pub trait Signing: Sync {
    /// The lengths of the encodings.
    fn sizes(&self) -> SigningSizes;

    /// The pre-hash to use when none is asked for.
    fn default_hash(&self) -> PreHash;

    /// Whether digests of this hash can be signed.
    fn supports(&self, hash: PreHash) -> bool;

    /// A secret key from uniformly random bytes.
    fn generate(&self, random: &[u8; 96]) -> SecretBytes;

    /// The public key of a secret one.
    fn public_key(&self, secret: &[u8]) -> Result<Vec<u8>, SigningError>;

    /// Checks that the bytes are a public key.
    fn check_public_key_vartime(&self, public: &[u8]) -> Result<(), SigningError>;

    /// Signs, recomputing the public key where the scheme uses it. An empty seed is no seed.
    fn sign(&self, secret: &[u8], message: Message, seed: &[u8]) -> Result<Vec<u8>, SigningError>;

    /// Whether the signature is valid. Bytes of the right length are never an error, only false.
    fn verify_vartime(
        &self,
        public: &[u8],
        message: Message,
        signature: &[u8],
    ) -> Result<bool, SigningError>;

    /// What [`verify_vartime`](Self::verify_vartime) gives for each, on all threads. BLS checks
    /// them as one batch, which lets a false one pass with a chance of about 2⁻¹²⁸.
    #[doc(hidden)]
    fn verify_each_vartime(&self, signed: &[SignedMessage]) -> Vec<Result<bool, SigningError>> {
        const PER_TASK: usize = 16;
        let tasks: Vec<_> = signed.chunks(PER_TASK).collect();
        let verify =
            |one: &SignedMessage| self.verify_vartime(one.public, one.message, one.signature);
        parallel::map(tasks.len(), |task| Vec::from_iter(tasks[task].iter().map(verify))).concat()
    }

    /// The 32-byte key shared with `peer`.
    fn exchange(&self, secret: &[u8], peer: &[u8]) -> Result<SecretBytes, SigningError>;

    /// Aggregation, on curves that sign with BLS.
    fn aggregation(&self) -> Option<Box<dyn Aggregation>> {
        None
    }
}

/// How a BLS ciphersuite keeps one signer of an aggregate from choosing a key that cancels the others.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[doc(hidden)]
pub enum Defence {
    /// No two keys may sign the same message.
    DistinctMessages,
    /// Each key signs itself, followed by the message.
    Augmentation,
    /// Each key comes with a proof of possession.
    Possession,
}

impl Defence {
    /// A standard tag ends in a field that starts with `NUL`, `AUG` or `POP`. Any other is taken as
    /// `POP` is, which changes no message.
    pub fn of(tag: Option<&str>) -> Self {
        let fields = tag.and_then(|tag| tag.strip_prefix("BLS_SIG_")?.strip_suffix('_'));
        match fields.and_then(|fields| fields.rsplit_once('_')?.1.get(..3)) {
            Some("NUL") => Self::DistinctMessages,
            Some("AUG") => Self::Augmentation,
            _ => Self::Possession,
        }
    }
}

/// Many BLS signatures of one message as one. It verifies under the sum of the keys.
pub trait Aggregation: Sync {
    /// A proof that the holder of this public key knows its secret.
    fn prove_possession(&self, secret: &[u8]) -> Result<Vec<u8>, SigningError>;

    /// Whether `proof` is such a proof.
    fn verify_possession_vartime(&self, public: &[u8], proof: &[u8]) -> Result<bool, SigningError>;

    /// The same for each key and its proof, as one batch.
    #[doc(hidden)]
    fn verify_each_possession_vartime(
        &self,
        proofs: &[(&[u8], &[u8])],
    ) -> Vec<Result<bool, SigningError>> {
        proofs.iter().map(|(key, proof)| self.verify_possession_vartime(key, proof)).collect()
    }

    /// Whether these signatures, each after its key, are all of one message, whichever that is.
    /// `None` if that cannot be told, as when one of the points is not in its group.
    #[doc(hidden)]
    fn share_a_message_vartime(&self, _parts: &[(&[u8], &[u8])]) -> Option<bool> {
        None
    }

    /// Signs the bytes themselves under another ciphersuite's tag.
    #[doc(hidden)]
    fn sign_under(
        &self,
        _tag: &str,
        _secret: &[u8],
        _message: &[u8],
    ) -> Result<Vec<u8>, SigningError> {
        Err(SigningError::UnsupportedHash)
    }

    /// Whether each signature is valid under that tag, as one batch. All the messages must be raw.
    #[doc(hidden)]
    fn verify_each_under_vartime(&self, _tag: &str, signed: &[SignedMessage]) -> Vec<bool> {
        vec![false; signed.len()]
    }

    /// Whether `signature` is the sum of each key's signature of its message, under that tag or the
    /// curve's own. Sound only if keys that share a message have had their possession proved, or
    /// the tag is one of [`Defence::Augmentation`].
    #[doc(hidden)]
    fn verify_sum_vartime(
        &self,
        _tag: Option<&str>,
        _signed: &[(&[u8], Message)],
        _signature: &[u8],
    ) -> bool {
        false
    }

    /// The sum of the signatures.
    fn add_signatures_vartime(&self, signatures: &[&[u8]]) -> Result<Vec<u8>, SigningError>;

    /// The sum of the keys. Sound only if each one's possession has been proved.
    fn add_public_keys_vartime(&self, keys: &[&[u8]]) -> Result<Vec<u8>, SigningError>;
}
