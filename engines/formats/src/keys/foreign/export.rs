//! Keys as other tools write them.

use zeroize::Zeroizing;

use super::ed25519::ED25519;
use super::minisign::{key_id, show_id};
use super::{age, minisign, pem, signify, ssh};
use crate::keys::{PublicKey, SecretKey};

/// Another tool's way to write a key. Each holds an Ed25519 key, and no key on tove's other curves.
#[derive(Clone, Copy, Debug, PartialEq)]
#[doc(hidden)]
pub enum KeyFormat {
    Minisign,
    Signify,
    Ssh,
    Pem,
    Age,
}

#[doc(hidden)]
impl KeyFormat {
    /// The whole file, if the format can hold this key.
    pub fn public(self, key: &PublicKey) -> Option<String> {
        match self {
            Self::Ssh => Some(ssh::to_ssh(key)?.to_openssh().ok()? + "\n"),
            Self::Age => Some(age::recipient_of(key)? + "\n"),
            _ if key.scheme != ED25519 => None,
            Self::Minisign => {
                let comment = format!("minisign public key {}", show_id(key_id(key)));
                Some(minisign::public_text(key, &comment))
            }
            Self::Signify => Some(minisign::public_text(key, "signify public key")),
            Self::Pem => pem::public_text(key),
        }
    }

    /// The same for a secret key. The file has no passphrase.
    pub fn secret(self, key: &SecretKey) -> Option<Zeroizing<String>> {
        match self {
            Self::Age => Some(Zeroizing::new([&age::identity_of(key)?[..], "\n"].concat())),
            _ if key.public.scheme != ED25519 => None,
            Self::Minisign => Some(minisign::secret_text(key)),
            Self::Signify => Some(signify::secret_text(key)),
            Self::Ssh => ssh::secret_text(key),
            Self::Pem => pem::secret_text(key),
        }
    }
}
