//! `--format` of `key public` and `key export`.

use tove_formats::keys::internal::KeyFormat;
use tove_formats::keys::{PublicKey, SecretKey};
use zeroize::Zeroizing;

use crate::frame::{Error, Result};

#[derive(Clone, Copy, clap::ValueEnum)]
pub(super) enum Format {
    Minisign,
    Signify,
    Ssh,
    Pem,
    Age,
}

/// The formats of a secret key: each [`Format`], and the keystore, which alone has a passphrase.
#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub(super) enum SecretFormat {
    Minisign,
    Signify,
    Ssh,
    Pem,
    Age,
    Keystore,
}

impl SecretFormat {
    pub(super) fn plain(self) -> Option<Format> {
        Some(match self {
            Self::Minisign => Format::Minisign,
            Self::Signify => Format::Signify,
            Self::Ssh => Format::Ssh,
            Self::Pem => Format::Pem,
            Self::Age => Format::Age,
            Self::Keystore => return None,
        })
    }
}

impl Format {
    fn library(self) -> KeyFormat {
        match self {
            Self::Minisign => KeyFormat::Minisign,
            Self::Signify => KeyFormat::Signify,
            Self::Ssh => KeyFormat::Ssh,
            Self::Pem => KeyFormat::Pem,
            Self::Age => KeyFormat::Age,
        }
    }

    pub(super) fn public(self, key: &PublicKey) -> Result<String> {
        self.library().public(key).ok_or_else(|| no_room(key))
    }

    pub(super) fn secret(self, key: &SecretKey) -> Result<Zeroizing<String>> {
        self.library().secret(key).ok_or_else(|| no_room(key.unproved_public_key()))
    }
}

fn no_room(key: &PublicKey) -> Error {
    Error::invalid(format!("that format cannot hold this {} key", key.curve()))
        .hint("it takes a key from `tove keygen -c ed25519`")
}
