//! The commands that make, describe and agree on keys, and the flags that give a command its keys.

pub(crate) mod ecdh;
pub(crate) mod key;
pub(crate) mod keygen;

mod errors;
mod keystrokes;
mod passphrase;
mod printing;
mod public;
pub(crate) mod secret;
mod terminal;

pub(crate) use errors::unknown_curve;
pub(crate) use public::{as_signer, in_error, read_public_keys};
pub(crate) use secret::KeyOption;
