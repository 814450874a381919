//! What the forms of one key have in common.

use curve25519_dalek::MontgomeryPoint;

use super::age::X25519;
use super::ed25519::{ED25519, montgomery};
use super::ssh;
use crate::keys::PublicKey;

/// Bytes that are equal for keys with one secret, such as an Ed25519 key and its age recipient.
pub(in crate::keys) fn material(key: &PublicKey) -> Option<Vec<u8>> {
    match key.scheme {
        scheme if scheme == ED25519 => Some(montgomery(&key.bytes)?.0.into()),
        // The way through the other curve makes the encoding canonical.
        scheme if scheme == X25519 => {
            let point = MontgomeryPoint(key.bytes[..].try_into().ok()?).to_edwards(0)?;
            Some(point.to_montgomery().0.into())
        }
        _ => ssh::material(key),
    }
}
