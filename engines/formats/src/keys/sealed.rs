//! A secret key under a passphrase: Argon2id, then ChaCha20-Poly1305.

use std::fmt;

use argon2::{Algorithm, Argon2, Block, Params, Version};
use chacha20poly1305::aead::{Aead, Payload};
use chacha20poly1305::{ChaCha20Poly1305, KeyInit, Nonce};
use zeroize::Zeroizing;

use super::error::{KeyError, KeyFlaw};
use super::public::PublicKey;
use super::random::random;
use super::scheme::Scheme;
use super::secret::{FORMAT, SecretKey};
use crate::text;

const SALT_BYTES: usize = 16;
const TAG_BYTES: usize = 16;

/// How much work Argon2id does on the passphrase.
#[derive(Clone, Copy)]
#[doc(hidden)]
pub struct Costs {
    pub memory_kib: u32,
    pub passes: u32,
    pub lanes: u32,
}

/// RFC 9106's choice for machines with little memory.
const COSTS: Costs = Costs { memory_kib: 64 << 10, passes: 3, lanes: 4 };

/// The most that a file may ask for. It fits a machine of 256 MiB.
const MAX_COSTS: Costs = Costs { memory_kib: 192 << 10, passes: 16, lanes: 16 };

/// Refuses a cost above its limit, so that a key's file cannot demand endless time or memory.
pub(super) fn check_cost(asked: u64, most: u32, unit: &'static str) -> Result<u32, KeyFlaw> {
    if asked <= most.into() {
        Ok(asked as u32)
    } else {
        Err(KeyFlaw::TooCostly { asked, unit, most })
    }
}

/// A secret key that has not been opened.
#[doc(hidden)]
pub struct Sealed {
    pub costs: Costs,
    salt: Vec<u8>,
    ciphertext: Vec<u8>,
    /// It is stored unencrypted. Only opening the key shows that it belongs to the secret.
    pub public: PublicKey,
}

#[doc(hidden)]
impl Sealed {
    pub(super) fn new(key: &SecretKey, passphrase: &[u8]) -> Result<Self, KeyError> {
        if passphrase.is_empty() {
            return Err(KeyFlaw::EmptyPassphrase.into());
        }
        let salt = random::<SALT_BYTES>()?.to_vec();
        let mut sealed = Self { costs: COSTS, salt, ciphertext: vec![], public: key.public_key() };
        let payload = Payload { msg: &key.bytes, aad: &sealed.associated_data() };
        // Each salt gives a new cipher key, so the nonce can be zero.
        sealed.ciphertext = (sealed.cipher(passphrase)?.encrypt(&Nonce::default(), payload))
            .expect("a key is far shorter than the cipher's limit");
        Ok(sealed)
    }

    /// Parses the fields that follow the curve.
    pub(super) fn parse(scheme: Scheme, fields: &[&str]) -> Result<Self, KeyError> {
        let damaged = || KeyError::from(KeyFlaw::Damaged);
        let [method, memory, passes, lanes, salt, ciphertext, public @ ..] = fields else {
            return Err(damaged());
        };
        if !method.eq_ignore_ascii_case("argon2id") {
            return Err(damaged());
        }
        let cost = |field: &str, most, unit| {
            check_cost(field.parse().map_err(|_| KeyFlaw::Damaged)?, most, unit)
        };
        let costs = Costs {
            memory_kib: cost(memory, MAX_COSTS.memory_kib, "KiB of memory")?,
            passes: cost(passes, MAX_COSTS.passes, "passes")?,
            lanes: cost(lanes, MAX_COSTS.lanes, "lanes")?,
        };
        let sealed_bytes = scheme.signing.sizes().secret_key + TAG_BYTES;
        let public = PublicKey::parse(&format!("{}:{}", scheme.name, public.join(":")), None);
        Ok(Self {
            costs,
            salt: text::hex_of_length(salt, SALT_BYTES).map_err(|_| damaged())?,
            ciphertext: text::hex_of_length(ciphertext, sealed_bytes).map_err(|_| damaged())?,
            public: public.map_err(|_| damaged())?,
        })
    }

    pub fn open(&self, passphrase: &[u8]) -> Result<SecretKey, KeyError> {
        let payload = Payload { msg: &self.ciphertext, aad: &self.associated_data() };
        let secret = self.cipher(passphrase)?.decrypt(&Nonce::default(), payload);
        let secret = secret.map_err(|_| KeyError::WrongPassphrase)?;
        SecretKey::new(self.public.scheme, Zeroizing::new(secret))
    }

    fn associated_data(&self) -> Vec<u8> {
        format!("{FORMAT}:{}", self.public).into_bytes()
    }

    fn cipher(&self, passphrase: &[u8]) -> Result<ChaCha20Poly1305, KeyError> {
        let refused = |cause: argon2::Error| KeyFlaw::CostsRefused(cause.to_string());
        let Costs { memory_kib, passes, lanes } = self.costs;
        let params = Params::new(memory_kib, passes, lanes, None).map_err(refused)?;
        let mut memory = Zeroizing::new(Vec::new());
        let reserved = memory.try_reserve_exact(params.block_count());
        reserved.map_err(|_| KeyError::OutOfMemory(u64::from(memory_kib) << 10))?;
        memory.resize(params.block_count(), Block::default());
        let mut key = Zeroizing::new([0; 32]);
        Argon2::new(Algorithm::Argon2id, Version::V0x13, params)
            .hash_password_into_with_memory(passphrase, &self.salt, &mut *key, &mut memory[..])
            .map_err(refused)?;
        Ok(ChaCha20Poly1305::new((&*key).into()))
    }
}

/// The fields that follow the curve.
impl fmt::Display for Sealed {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Costs { memory_kib, passes, lanes } = self.costs;
        write!(f, "argon2id:{memory_kib}:{passes}:{lanes}")?;
        [&self.salt, &self.ciphertext, &self.public.bytes]
            .into_iter()
            .chain(&self.public.possession)
            .try_for_each(|bytes| write!(f, ":{}", hex::encode(bytes)))
    }
}
