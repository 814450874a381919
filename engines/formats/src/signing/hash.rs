//! The hashes that content may go through before it is signed.

use std::fmt;
use std::str::FromStr;

use sha2::Digest;
use tove_registry::PreHash;

use super::error::SignatureError;
use crate::keys::internal::Scheme;

/// The *pre-hash*, which turns the content into the digest that is signed.
///
/// It is parsed from the names that `tove sign --hash` takes, such as `"sha3-256".parse()`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Hash(pub(super) Option<PreHash>);

/// A digest being computed.
pub(super) trait Hasher: Send {
    fn update(&mut self, bytes: &[u8]);
    fn finish(self: Box<Self>) -> Vec<u8>;
}

impl Hash {
    /// BLAKE3, the default on all curves but do255e and do255s.
    pub const BLAKE3: Self = Self(Some(PreHash::Blake3));
    /// SHA-256, which every curve takes.
    pub const SHA256: Self = Self(Some(PreHash::Sha256));
    /// SHA-512, for curves with more than 128 bits of security.
    pub const SHA512: Self = Self(Some(PreHash::Sha512));
    /// No hash: the bytes themselves are signed. They are held in memory, and may be up to 1 GiB.
    pub const NONE: Self = Self(None);

    /// Every hash that a user may name.
    #[doc(hidden)]
    pub const ALL: &[Self] = &[
        Self::BLAKE3,
        Self(Some(PreHash::Blake2s)),
        Self(Some(PreHash::Blake2b)),
        Self(Some(PreHash::Sha224)),
        Self::SHA256,
        Self(Some(PreHash::Sha384)),
        Self::SHA512,
        Self(Some(PreHash::Sha512_224)),
        Self(Some(PreHash::Sha512_256)),
        Self(Some(PreHash::Sha3_224)),
        Self(Some(PreHash::Sha3_256)),
        Self(Some(PreHash::Sha3_384)),
        Self(Some(PreHash::Sha3_512)),
        Self::NONE,
    ];

    /// Its name in a signature file.
    pub fn name(self) -> &'static str {
        self.0.map_or("none", PreHash::name)
    }

    /// The other ways to write its name.
    #[doc(hidden)]
    pub fn spellings(self) -> impl Iterator<Item = &'static str> {
        const SPELLINGS: [&str; 12] = [
            "sha-224",
            "sha-256",
            "sha-384",
            "sha-512",
            "sha512-224",
            "sha512-256",
            "sha-512/224",
            "sha-512/256",
            "sha3-224",
            "sha3-256",
            "sha3-384",
            "sha3-512",
        ];
        SPELLINGS.into_iter().filter(move |spelling| {
            spelling.chars().filter(char::is_ascii_alphanumeric).eq(self.name().chars())
        })
    }

    /// The length of its digests.
    #[doc(hidden)]
    pub fn length(self) -> usize {
        self.start().finish().len()
    }

    #[doc(hidden)]
    pub fn default_for(scheme: Scheme) -> Self {
        Self(Some(scheme.signing.default_hash()))
    }

    #[doc(hidden)]
    pub fn check_supported(self, scheme: Scheme) -> Result<(), SignatureError> {
        if self.0.is_none_or(|hash| scheme.signing.supports(hash)) {
            return Ok(());
        }
        let (curve, hash, default) = (scheme.name, self.name(), Self::default_for(scheme).name());
        Err(SignatureError::UnsupportedHash { curve, hash, default })
    }

    /// For `none`, the "digest" is the message.
    pub(super) fn start(self) -> Box<dyn Hasher> {
        fn standard<D: Digest + Send + 'static>() -> Box<dyn Hasher> {
            Box::new(Standard(D::new()))
        }
        match self.0 {
            None => Box::new(Vec::new()),
            Some(PreHash::Blake3) => Box::new(blake3::Hasher::new()),
            Some(PreHash::Blake2s) => standard::<blake2::Blake2s256>(),
            // The `blake2` crate has no vector code, and is slower than minisign on long files.
            Some(PreHash::Blake2b | PreHash::Envelope) => Box::new(blake2b_simd::State::new()),
            Some(PreHash::Sha224) => standard::<sha2::Sha224>(),
            Some(PreHash::Sha256) => standard::<sha2::Sha256>(),
            Some(PreHash::Sha384) => standard::<sha2::Sha384>(),
            Some(PreHash::Sha512) => standard::<sha2::Sha512>(),
            Some(PreHash::Sha512_224) => standard::<sha2::Sha512_224>(),
            Some(PreHash::Sha512_256) => standard::<sha2::Sha512_256>(),
            Some(PreHash::Sha3_224) => standard::<sha3::Sha3_224>(),
            Some(PreHash::Sha3_256) => standard::<sha3::Sha3_256>(),
            Some(PreHash::Sha3_384) => standard::<sha3::Sha3_384>(),
            Some(PreHash::Sha3_512) => standard::<sha3::Sha3_512>(),
        }
    }
}

impl FromStr for Hash {
    type Err = SignatureError;

    fn from_str(name: &str) -> Result<Self, SignatureError> {
        let is_meant = |hash: &Self| {
            let mut names = std::iter::once(hash.name()).chain(hash.spellings());
            names.any(|known| known.eq_ignore_ascii_case(name))
        };
        let found = Self::ALL.iter().copied().find(is_meant);
        found.ok_or_else(|| SignatureError::UnknownHash(name.into()))
    }
}

impl fmt::Display for Hash {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl fmt::Debug for Hash {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.name())
    }
}

struct Standard<D>(D);

impl<D: Digest + Send> Hasher for Standard<D> {
    fn update(&mut self, bytes: &[u8]) {
        self.0.update(bytes);
    }

    fn finish(self: Box<Self>) -> Vec<u8> {
        self.0.finalize().to_vec()
    }
}

impl Hasher for blake3::Hasher {
    fn update(&mut self, bytes: &[u8]) {
        blake3::Hasher::update(self, bytes);
    }

    fn finish(self: Box<Self>) -> Vec<u8> {
        self.finalize().as_bytes().to_vec()
    }
}

impl Hasher for blake2b_simd::State {
    fn update(&mut self, bytes: &[u8]) {
        blake2b_simd::State::update(self, bytes);
    }

    fn finish(self: Box<Self>) -> Vec<u8> {
        self.finalize().as_bytes().to_vec()
    }
}

impl Hasher for Vec<u8> {
    fn update(&mut self, bytes: &[u8]) {
        self.extend_from_slice(bytes);
    }

    fn finish(self: Box<Self>) -> Vec<u8> {
        *self
    }
}
