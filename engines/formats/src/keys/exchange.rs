//! The key that two key pairs share, and the keys that are derived from it.

use tove_registry::SecretBytes;
use zeroize::Zeroizing;

use super::public::PublicKey;
use super::secret::SecretKey;

/// The length of the plain shared key.
pub const SHARED_BYTES: usize = 32;

/// The shared key of this purpose and length. `None` if the two keys are on different curves.
pub fn shared_key(
    key: &SecretKey,
    peer: &PublicKey,
    purpose: Option<&str>,
    length: usize,
) -> Option<SecretBytes> {
    let scheme = Some(key.public.scheme).filter(|&scheme| scheme == peer.scheme)?;
    let shared = scheme.signing.exchange(&key.bytes, &peer.bytes)?;
    if purpose.is_none() && length == SHARED_BYTES {
        return Some(shared);
    }
    // The length is hashed too, so that a short key is not the start of a long one.
    let mut hasher = Zeroizing::new(blake3::Hasher::new_derive_key("tove-ecdh-1"));
    hasher.update(&shared).update(&(length as u64).to_be_bytes());
    hasher.update(purpose.unwrap_or_default().as_bytes());
    let mut derived = Zeroizing::new(vec![0; length]);
    Zeroizing::new(hasher.finalize_xof()).fill(&mut derived);
    Some(derived)
}
