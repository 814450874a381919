//! A secret key under a passphrase: Argon2id, then ChaCha20-Poly1305.

use std::fmt;

use argon2::{Algorithm, Argon2, Block, Params, Version};
use chacha20poly1305::aead::{Aead, Payload};
use chacha20poly1305::{ChaCha20Poly1305, KeyInit, Nonce};
use zeroize::Zeroizing;

use super::secret::FORMAT;
use super::{PublicKey, Scheme, SecretKey};
use crate::frame::{Error, Result, byte_size, random, text};

const SALT_BYTES: usize = 16;
const TAG_BYTES: usize = 16;

#[derive(Clone, Copy)]
pub(super) struct Costs {
    pub(super) memory_kib: u32,
    pub(super) passes: u32,
    pub(super) lanes: u32,
}

/// RFC 9106's choice for machines with little memory.
const COSTS: Costs = Costs { memory_kib: 64 << 10, passes: 3, lanes: 4 };

/// The most that a file may ask for. It fits a machine of 256 MiB.
const MAX_COSTS: Costs = Costs { memory_kib: 192 << 10, passes: 16, lanes: 16 };

pub(crate) struct Sealed {
    pub(super) costs: Costs,
    salt: Vec<u8>,
    ciphertext: Vec<u8>,
    /// Stored in the clear, and authenticated only by opening.
    pub(crate) public: PublicKey,
}

impl Sealed {
    pub(super) fn new(key: &SecretKey, passphrase: &[u8]) -> Result<Self> {
        let salt = random::<SALT_BYTES>()?.to_vec();
        let mut sealed = Self { costs: COSTS, salt, ciphertext: vec![], public: key.published() };
        let payload = Payload { msg: &key.bytes, aad: &sealed.associated_data() };
        // Each salt gives a new cipher key, so the nonce can be zero.
        sealed.ciphertext = (sealed.cipher(passphrase)?.encrypt(&Nonce::default(), payload))
            .expect("a key is far shorter than the cipher's limit");
        Ok(sealed)
    }

    /// Parses the fields that follow the curve.
    pub(super) fn parse(scheme: Scheme, fields: &[&str]) -> Result<Self> {
        let damaged = || Error::invalid("the key is cut short or damaged");
        let [method, memory, passes, lanes, salt, ciphertext, public @ ..] = fields else {
            return Err(damaged());
        };
        if !method.eq_ignore_ascii_case("argon2id") {
            return Err(damaged());
        }
        let cost = |field: &str, most: u32, what: &str| match field.parse::<u64>() {
            Ok(cost) if cost <= most.into() => Ok(cost as u32),
            Ok(cost) => Err(Error::invalid(format!(
                "the key asks for {cost} {what}, and the limit is {most}"
            ))),
            Err(_) => Err(damaged()),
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

    pub(super) fn open(&self, passphrase: &[u8]) -> Result<SecretKey> {
        let payload = Payload { msg: &self.ciphertext, aad: &self.associated_data() };
        let secret =
            self.cipher(passphrase)?.decrypt(&Nonce::default(), payload).map_err(|_| {
                Error::failed("wrong passphrase, or the key is damaged").reason("passphrase")
            })?;
        SecretKey::new(self.public.scheme, Zeroizing::new(secret))
    }

    fn associated_data(&self) -> Vec<u8> {
        format!("{FORMAT}:{}", self.public.in_full()).into_bytes()
    }

    fn cipher(&self, passphrase: &[u8]) -> Result<ChaCha20Poly1305> {
        let refused = |cause| Error::invalid(format!("Argon2id refuses the key's costs: {cause}"));
        let Costs { memory_kib, passes, lanes } = self.costs;
        let params = Params::new(memory_kib, passes, lanes, None).map_err(refused)?;
        let mut memory = Zeroizing::new(Vec::new());
        memory.try_reserve_exact(params.block_count()).map_err(|_| {
            let size = byte_size(u64::from(memory_kib) << 10);
            Error::invalid(format!("the passphrase needs {size} of memory, which is not available"))
        })?;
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
