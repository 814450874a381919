//! From a shared point to a shared key, as the jq255 specification does it.
//!
//! Each party multiplies the other's public key by its own secret, and both reach the same point.
//! That point is not a uniform string of bits, so it is hashed, together with both public keys.

use blake2::{Blake2s256, Digest};
use zeroize::Zeroizing;

use crate::engine::SecretBytes;

/// BLAKE2s(name ‖ 0x00 ‖ lo ‖ hi ‖ 0x53 ‖ shared point), where lo and hi are the two public keys in
/// byte order. jq255 itself has no name and no 0x00.
pub(crate) fn shared_key(
    name: Option<&str>,
    own_public: &[u8],
    peer_public: &[u8],
    shared_point: &[u8],
) -> SecretBytes {
    let mut hash = named::<Blake2s256>(name);
    for part in [own_public.min(peer_public), own_public.max(peer_public), &[0x53], shared_point] {
        hash.update(part);
    }
    let mut key = Zeroizing::new(vec![0; 32]);
    hash.finalize_into(key.as_mut_slice().try_into().expect("BLAKE2s gives 32 bytes"));
    key
}

/// A hash that has taken in `name ‖ 0x00`, if there is a name.
pub(crate) fn named<H: Digest>(name: Option<&str>) -> H {
    name.map_or_else(H::new, |name| H::new_with_prefix(name).chain_update([0]))
}
