//! Keys: their files, and the commands that make, describe and agree on them.

pub(crate) mod ecdh;
pub(crate) mod key;
pub(crate) mod keygen;

mod keystrokes;
mod passphrase;
mod possession;
mod public;
mod sealed;
pub(crate) mod secret;
mod terminal;

pub(crate) use possession::check_possessions;
pub(crate) use public::{GivenKey, PublicKey, read_public_keys};
pub(crate) use secret::{KeyOption, SecretKey};

use tove_registry::{Engine, Signing};
use zeroize::Zeroizing;

use crate::frame::{Error, Result, curve};

/// A curve that has keys.
#[derive(Clone, Copy)]
pub(crate) struct Scheme {
    pub(crate) name: &'static str,
    pub(crate) signing: &'static dyn Signing,
}

impl Scheme {
    pub(crate) fn of(engine: &Engine) -> Result<Self> {
        let name = engine.name;
        let signing =
            engine.signing.ok_or_else(|| Error::invalid(format!("{name} has no keys")))?;
        Ok(Self { name, signing })
    }

    pub(crate) fn named(name: &str) -> Result<Self> {
        Self::of(curve::find(name)?)
    }
}

impl PartialEq for Scheme {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

/// Hex without branches or table look-ups on the bytes.
fn secret_hex(bytes: &[u8]) -> Zeroizing<String> {
    Zeroizing::new(base16ct::lower::encode_string(bytes))
}

/// The pieces end to end, in one allocation, so that no stray copy of a secret is left.
fn secret_text(pieces: &[&str]) -> Zeroizing<String> {
    Zeroizing::new(pieces.concat())
}
