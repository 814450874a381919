//! signify's secret keys.

use sha2::{Digest, Sha512};
use zeroize::Zeroizing;

use super::minisign::{from_body, key_id};
use super::secret::ForeignKey;
use super::stretch::{are_equal, check_bcrypt, masked};
use super::{armor, ed25519};
use crate::keys::SecretKey;
use crate::keys::error::{KeyError, KeyFlaw};

pub(super) const SECRET_BYTES: usize = 104;

/// Reads [`SECRET_BYTES`] bytes: two algorithms, the rounds, a salt, a checksum, the ID and the pair.
pub(super) fn secret(bytes: &[u8]) -> Result<ForeignKey, KeyError> {
    const TOOL: &str = "signify";
    if !bytes.starts_with(b"EdBK") {
        return Err(KeyFlaw::Broken("signify secret key").into());
    }
    let rounds = check_bcrypt(u32::from_be_bytes(*bytes[4..].first_chunk().expect("it is whole")))?;
    if rounds == 0 {
        return Ok(ForeignKey::plain(TOOL, vec![from_body(&bytes[32..])?]));
    }
    let bytes = bytes.to_vec();
    Ok(ForeignKey::locked(TOOL, ed25519::ED25519, None, move |passphrase| {
        let mut stream = Zeroizing::new([0; 64]);
        bcrypt_pbkdf::bcrypt_pbkdf(passphrase, &bytes[8..24], rounds, &mut *stream)
            .map_err(|_| KeyError::WrongPassphrase)?;
        let pair = masked(&bytes[40..], &*stream);
        if !are_equal(&Sha512::digest(&*pair)[..8], &bytes[24..32]) {
            return Err(KeyError::WrongPassphrase);
        }
        Ok(vec![from_body(&Zeroizing::new([&bytes[32..40], &pair].concat()))?])
    }))
}

pub(super) fn secret_text(key: &SecretKey) -> Zeroizing<String> {
    let pair = Zeroizing::new([&key.bytes[..], &key.public.bytes].concat());
    let (checksum, id) = (Sha512::digest(&*pair), key_id(&key.public));
    armor::commented("signify secret key", &[b"EdBK", &[0; 20], &checksum[..8], &id, &pair])
}
