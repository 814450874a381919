//! The commands that make, describe and agree on keys, and the flags that give a command its keys.

pub(crate) mod ecdh;
pub(crate) mod key;
pub(crate) mod keygen;

mod curves;
mod describe;
mod errors;
mod ethereum;
mod export;
mod format;
mod group;
mod keystrokes;
mod passphrase;
mod printing;
mod public;
pub(crate) mod secret;
mod terminal;

pub(crate) use curves::KEY_CURVE;
pub(crate) use describe::Description;
pub(crate) use errors::{in_file, not_a_key, unknown_curve};
pub(crate) use group::KeyGroup;
pub(crate) use passphrase::PassphraseOptions;
pub(crate) use public::{
    MAX_LIST_BYTES, as_signer, in_error, parse_keys, read_public_keys, read_revoked_keys,
};
pub(crate) use secret::KeyOption;
