//! minisign's keys. Its public keys are also signify's.

use blake2::digest::consts::U32;
use blake2::{Blake2b, Digest};
use sha2::Sha256;
use zeroize::Zeroizing;

use super::secret::ForeignKey;
use super::stretch::{Scrypt, are_equal, check_scrypt, masked};
use super::{armor, ed25519, signify};
use crate::keys::error::{KeyError, KeyFlaw};
use crate::keys::{PublicKey, SecretKey};

/// The number by which a signature names its key.
pub(crate) type KeyId = [u8; 8];

/// An algorithm, the ID and the key.
pub(super) const PUBLIC_BYTES: usize = 42;
/// An algorithm, the ID and the signature.
pub(super) const SIGNATURE_BYTES: usize = 74;
pub(super) const SECRET_BYTES: usize = 158;
/// The ID, the seed, the public key and a checksum.
const BODY_BYTES: usize = 104;

/// Whether a line of this many decoded bytes is a key of minisign or signify, public or secret.
pub(crate) fn is_key_length(length: usize) -> bool {
    matches!(length, PUBLIC_BYTES | SECRET_BYTES | signify::SECRET_BYTES)
}

/// The key's own ID, or else one that follows from the key.
pub(crate) fn key_id(key: &PublicKey) -> KeyId {
    key.id.unwrap_or_else(|| *Sha256::digest(&key.bytes).first_chunk().expect("it has 32 bytes"))
}

/// The ID as minisign shows it.
pub(crate) fn show_id(id: KeyId) -> String {
    format!("{:016X}", u64::from_le_bytes(id))
}

pub(super) fn public(word: &str) -> Result<PublicKey, KeyFlaw> {
    let bytes =
        armor::decode(word).filter(|bytes| bytes.len() == PUBLIC_BYTES && bytes.starts_with(b"Ed"));
    let bytes = bytes.ok_or(KeyFlaw::Broken("minisign or signify public key"))?;
    Ok(PublicKey { id: bytes[2..].first_chunk().copied(), ..ed25519::public(&bytes[10..])? })
}

pub(super) fn public_text(key: &PublicKey, comment: &str) -> String {
    armor::commented(comment, &[b"Ed", &key_id(key), &key.bytes]).to_string()
}

/// Reads [`SECRET_BYTES`] bytes: three algorithms, a salt, two costs and the body.
pub(super) fn secret(bytes: &[u8]) -> Result<ForeignKey, KeyError> {
    const TOOL: &str = "minisign";
    let number = |at: usize| u64::from_le_bytes(*bytes[at..].first_chunk().expect("it is whole"));
    let (salt, body) = (bytes[6..38].to_vec(), &bytes[SECRET_BYTES - BODY_BYTES..]);
    match &bytes[..6] {
        // minisign leaves out the checksum of a key that has no passphrase.
        b"Ed\0\0B2" => Ok(ForeignKey::plain(TOOL, vec![from_body(body)?])),
        b"EdScB2" => {
            let (costs, body) = (costs(number(38), number(46))?, body.to_vec());
            Ok(ForeignKey::locked(TOOL, ed25519::ED25519, None, move |passphrase| {
                let body = masked(&body, &*costs.derive::<BODY_BYTES>(passphrase, &salt)?);
                if !are_equal(&checksum(&body[..72]), &body[72..]) {
                    return Err(KeyError::WrongPassphrase);
                }
                Ok(vec![from_body(&body)?])
            }))
        }
        _ => Err(KeyFlaw::Broken("minisign secret key").into()),
    }
}

/// The key whose ID, seed and public key start these bytes.
pub(super) fn from_body(body: &[u8]) -> Result<SecretKey, KeyError> {
    let mut key = ed25519::from_pair(&body[8..72])?;
    key.public.id = body.first_chunk().copied();
    Ok(key)
}

fn checksum(id_and_pair: &[u8]) -> [u8; 32] {
    Blake2b::<U32>::new_with_prefix(b"Ed").chain_update(id_and_pair).finalize().into()
}

/// The scrypt that libsodium picks for its limits on operations and on memory.
fn costs(operations: u64, memory: u64) -> Result<Scrypt, KeyFlaw> {
    let (operations, r) = (operations.max(1 << 15), 8);
    let power_within = |most: u64| 1 << most.max(2).ilog2();
    if operations < memory / 32 {
        return check_scrypt(power_within(operations / (4 * r)), r, 1);
    }
    let n = power_within(memory / (128 * r));
    check_scrypt(n, r, operations / 4 / n / r)
}

pub(super) fn secret_text(key: &SecretKey) -> Zeroizing<String> {
    let body = Zeroizing::new([&key_id(&key.public)[..], &key.bytes, &key.public.bytes].concat());
    armor::commented("minisign secret key", &[b"Ed\0\0B2", &[0; 48], &body, &checksum(&body)])
}
