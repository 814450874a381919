//! `--key-group`: on bls12-381 a secret has a public key in each group.

use tove_formats::keys::SecretKey;
use tove_formats::keys::internal::Scheme;

use crate::frame::{Error, Result};

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub(crate) enum KeyGroup {
    G1,
    G2,
}

impl KeyGroup {
    /// The scheme that has its keys in this group, on the curve of `own`.
    pub(crate) fn scheme(self, own: Scheme) -> Result<Scheme> {
        let other = own.with_keys_in_g2().ok_or_else(|| {
            Error::invalid(format!("--key-group is for bls12-381, and the key is on {}", own.name))
        })?;
        Ok(if self == Self::G1 { own } else { other })
    }

    /// The key under a scheme that [`scheme`](Self::scheme) gave.
    pub(crate) fn place(key: SecretKey, scheme: Scheme) -> SecretKey {
        if key.unproved_public_key().scheme() == scheme {
            return key;
        }
        key.in_g2().expect("the curve has keys in G2")
    }
}
