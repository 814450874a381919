//! How each curve encodes its elements, and what it hashes.

use tove_algebra::complete_addition::{self, DecodeError, Element, to_bytes};
use tove_algebra::double_odd;
use tove_algebra::edwards::{self, Sign};

use crate::dialect::{Dialect, Message};

/// A curve's conventions. It makes keys, signs, verifies and exchanges keys.
#[derive(Clone, Copy)]
pub struct Scheme<P: Element> {
    pub(crate) dialect: Dialect,
    #[doc(hidden)]
    pub encode: fn(&P) -> [u8; 32],
    pub(crate) encode_vartime: fn(&P) -> [u8; 32],
    #[doc(hidden)]
    pub decode_vartime: fn(&[u8; 32]) -> Result<P, DecodeError>,
    /// The form in which key exchange hashes the shared element.
    pub(crate) encode_shared: fn(&P) -> [u8; 32],
}

impl<C: double_odd::DoubleOddGroup> Scheme<double_odd::Point<C>> {
    /// jq255e or jq255s.
    pub const fn jq255() -> Self {
        Self {
            dialect: Dialect::JQ255,
            encode: double_odd::Point::encode_u,
            encode_vartime: double_odd::Point::encode_u_vartime,
            decode_vartime: double_odd::Point::decode_u_vartime,
            encode_shared: double_odd::Point::encode_u,
        }
    }

    /// do255e or do255s, by that name.
    pub const fn do255(name: &'static str) -> Self {
        Self {
            dialect: Dialect::do255(name),
            encode: double_odd::Point::encode_w,
            encode_vartime: double_odd::Point::encode_w,
            decode_vartime: double_odd::Point::decode_w_vartime,
            encode_shared: |point| to_bytes(&point.w_squared()),
        }
    }
}

impl<C: edwards::EdwardsGroup> Scheme<edwards::Point<C>> {
    /// The twisted Edwards curve of this name, encoded as in arkworks and gnark-crypto.
    pub const fn edwards(name: &'static str) -> Self {
        let encode = |point: &edwards::Point<C>| point.encode(Sign::Large);
        Self {
            dialect: Dialect::with_wide_nonce(name),
            encode,
            encode_vartime: encode,
            decode_vartime: |bytes| edwards::Point::decode_vartime(bytes, Sign::Large),
            encode_shared: encode,
        }
    }
}

impl<P: Element> Scheme<P> {
    /// The name that every hash starts with, if there is one.
    #[doc(hidden)]
    pub fn name(&self) -> Option<&'static str> {
        self.dialect.name
    }

    /// Whether this is do255e or do255s.
    #[doc(hidden)]
    pub fn is_do255(&self) -> bool {
        self.dialect.is_do255()
    }

    /// The two integers that a double-odd curve maps to points and adds.
    #[doc(hidden)]
    pub fn hash_to_integers(&self, message: Message) -> [[u8; 32]; 2] {
        self.dialect.hash_to_integers(&self.dialect.prepare(message))
    }

    /// The encoding of scalar·G.
    pub(crate) fn encode_multiple(&self, scalar: &P::Scalar) -> [u8; 32] {
        let mut bytes = (self.encode)(&complete_addition::mul_generator(scalar));
        tove_field::secrecy::publish(&mut bytes);
        bytes
    }
}
