//! The stanza that wraps a file key for a key on one of tove's curves. `docs/formats.md` specifies it.

use std::collections::HashSet;

use age::{DecryptError, EncryptError};
use age_core::format::{FILE_KEY_BYTES, FileKey, Stanza};
use age_core::primitives::{aead_decrypt, aead_encrypt, hkdf};
use age_core::secrecy::ExposeSecret;
use base64ct::{Base64Unpadded, Encoding};
use zeroize::Zeroizing;

use super::{EncryptionError, Result};
use crate::keys::internal::{SHARED_BYTES, shared_key};
use crate::keys::{PublicKey, SecretKey};

pub(super) const TAG: &str = "tove-1";
const BODY_BYTES: usize = FILE_KEY_BYTES + 16;

/// The cipher's key, from the key that `ephemeral` and `recipient` share.
fn wrapping_key(shared: &[u8], ephemeral: &[u8], recipient: &PublicKey) -> Zeroizing<[u8; 32]> {
    let label = format!("{TAG}/{}", recipient.curve());
    Zeroizing::new(hkdf(&[ephemeral, &recipient.bytes].concat(), label.as_bytes(), shared))
}

/// A recipient must wrap only one file key, because its cipher key is fixed and the nonce is zero.
pub(super) struct OwnRecipient {
    ephemeral: PublicKey,
    key: Zeroizing<[u8; 32]>,
}

impl OwnRecipient {
    pub(super) fn new(recipient: &PublicKey) -> Result<Self> {
        let ephemeral = SecretKey::generate(recipient.curve())?;
        let shared = shared_key(&ephemeral, recipient, None, SHARED_BYTES);
        let shared = shared.ok_or_else(|| EncryptionError::Unsuitable(recipient.clone().into()))?;
        let key = wrapping_key(&shared, &ephemeral.public.bytes, recipient);
        Ok(Self { ephemeral: ephemeral.public, key })
    }
}

impl age::Recipient for OwnRecipient {
    fn wrap_file_key(
        &self,
        file_key: &FileKey,
    ) -> std::result::Result<(Vec<Stanza>, HashSet<String>), EncryptError> {
        let args = vec![
            self.ephemeral.curve().into(),
            Base64Unpadded::encode_string(&self.ephemeral.bytes),
        ];
        let body = aead_encrypt(&self.key, file_key.expose_secret());
        Ok((vec![Stanza { tag: TAG.into(), args, body }], HashSet::new()))
    }
}

pub(super) struct OwnIdentity<'a>(pub(super) &'a SecretKey);

impl age::Identity for OwnIdentity<'_> {
    fn unwrap_stanza(&self, stanza: &Stanza) -> Option<std::result::Result<FileKey, DecryptError>> {
        let SecretKey { bytes: secret, public } = self.0;
        if stanza.tag != TAG || stanza.args.first()? != public.curve() {
            return None;
        }
        let signing = public.scheme.signing;
        let ephemeral = match &stanza.args[..] {
            [_, digits] if stanza.body.len() == BODY_BYTES => {
                Base64Unpadded::decode_vec(digits).ok()
            }
            _ => None,
        };
        let key =
            ephemeral.filter(|bytes| signing.is_public_key_vartime(bytes)).and_then(|bytes| {
                Some(wrapping_key(&signing.exchange(secret, &bytes)?, &bytes, public))
            });
        let Some(key) = key else { return Some(Err(DecryptError::InvalidHeader)) };
        // A stanza that does not open is for another key on this curve.
        let opened = aead_decrypt(&key, FILE_KEY_BYTES, &stanza.body).ok()?;
        Some(Ok(FileKey::init_with_mut(|file_key| {
            file_key.copy_from_slice(opened.expose_secret())
        })))
    }
}
