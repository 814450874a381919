//! Secret keys and shared keys, written straight to memory that is wiped.

use zeroize::Zeroizing;

use crate::engine::SecretBytes;

/// The 32 bytes that `write` makes.
pub(crate) fn secret_bytes(write: impl FnOnce(&mut [u8; 32])) -> SecretBytes {
    let mut bytes = Zeroizing::new(vec![0; 32]);
    write(bytes.as_mut_slice().try_into().expect("there are 32"));
    bytes
}

/// The key that two parties derive from the point they share, as the jq255 specification does it.
pub(crate) fn shared_key(name: Option<&str>, own: &[u8], peer: &[u8], point: &[u8]) -> SecretBytes {
    secret_bytes(|key| tove_schnorr::shared_key(name, own, peer, point, key))
}
