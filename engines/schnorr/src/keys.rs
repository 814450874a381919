//! A secret key is a scalar other than zero, and its public key is that multiple of the generator.

use tove_algebra::complete_addition::Element;
use tove_field::{Field, PrimeField};
use zeroize::Zeroizing;

use crate::Scheme;

/// A secret key with the public key that was computed from it. It is wiped when dropped.
pub struct KeyPair<P: Element> {
    #[doc(hidden)]
    pub secret: Zeroizing<P::Scalar>,
    pub(crate) public: [u8; 32],
}

impl<P: Element> KeyPair<P> {
    /// The encoding of the public key.
    pub fn public(&self) -> [u8; 32] {
        self.public
    }
}

/// A public key that has been decoded and checked.
pub struct PublicKey<P> {
    pub(crate) point: P,
    pub(crate) bytes: [u8; 32],
}

impl<P: Element> Scheme<P> {
    /// Writes a secret key, from uniformly random bytes.
    pub fn generate(&self, random: &[u8; 96], secret: &mut [u8; 32]) {
        let mut scalar = Zeroizing::new(P::Scalar::reduce_le_bytes(random));
        *scalar = scalar.is_zero().select(&P::Scalar::ONE, &scalar);
        scalar.write_le_bytes(secret);
    }

    /// Loads a secret key, unless it is zero or not below the group's order.
    pub fn key_pair(&self, secret: &[u8; 32]) -> Option<KeyPair<P>> {
        let (secret, is_reduced) = P::Scalar::from_le_bytes(secret);
        let secret = Zeroizing::new(secret);
        if !(is_reduced & !secret.is_zero()).reveal() {
            return None;
        }
        Some(KeyPair { public: self.encode_multiple(&secret), secret })
    }

    /// Loads a public key, if this is the encoding of an element other than the neutral.
    pub fn public_key_vartime(&self, bytes: &[u8; 32]) -> Option<PublicKey<P>> {
        let point = (self.decode_vartime)(bytes).ok()?;
        (!point.is_neutral().reveal()).then_some(PublicKey { point, bytes: *bytes })
    }
}
