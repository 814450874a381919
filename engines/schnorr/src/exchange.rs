//! Diffie–Hellman, as the jq255 specification does it.
//!
//! Each party multiplies the other's public key by its own secret, and both reach the same point.
//! That point is not a uniform string of bits, so it is hashed, together with both public keys.

use blake2::Blake2s256;
use tove_algebra::complete_addition::{self, Element};
use zeroize::Zeroizing;

use crate::dialect::blake;
use crate::{KeyPair, PublicKey, Scheme};

impl<P: Element> Scheme<P> {
    /// Writes the key that is shared with `peer`.
    pub fn exchange(&self, own: &KeyPair<P>, peer: &PublicKey<P>, key: &mut [u8; 32]) {
        let shared =
            Zeroizing::new((self.encode_shared)(&complete_addition::mul(&peer.point, &own.secret)));
        self.derive_key(&own.public, &peer.bytes, &*shared, key);
    }

    /// Writes the key that two parties derive from the element they share.
    #[doc(hidden)]
    pub fn derive_key(&self, own: &[u8; 32], peer: &[u8; 32], shared: &[u8], key: &mut [u8; 32]) {
        self.dialect.shared_key(own, peer, shared, key);
    }
}

/// BLAKE2s(name ‖ 0x00 ‖ lo ‖ hi ‖ 0x53 ‖ shared point), where lo and hi are the two public keys in
/// byte order. jq255 itself has no name and no 0x00.
pub fn shared_key(name: Option<&str>, own: &[u8], peer: &[u8], shared: &[u8], key: &mut [u8; 32]) {
    blake::<Blake2s256>(name, &[own.min(peer), own.max(peer), &[0x53], shared], &[], key);
}
