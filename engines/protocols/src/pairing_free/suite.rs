//! How each curve encodes and hashes its elements.

use tove_algebra::complete_addition::{self, DecodeError, Element, to_bytes};
use tove_algebra::double_odd;
use tove_algebra::edwards::{self, Sign};
use tove_algebra::hash::{Xmd, hash_to_field};
use tove_field::PrimeField;

use super::dialect::Dialect;
use crate::engine::Message;

/// A curve's conventions. It signs, exchanges keys and offers its operations for timing.
#[derive(Clone, Copy)]
pub struct Suite<P: Element> {
    pub(super) dialect: Dialect,
    pub(super) encode: fn(&P) -> [u8; 32],
    pub(super) encode_vartime: fn(&P) -> [u8; 32],
    pub(super) decode_vartime: fn(&[u8; 32]) -> Result<P, DecodeError>,
    /// The form in which key exchange hashes the shared element.
    pub(super) encode_shared: fn(&P) -> [u8; 32],
    hash_to_field: HashToField<P::Base>,
    map: fn(&P::Base) -> P,
}

type HashToField<F> = fn(Dialect, Message, Option<&[u8]>) -> Option<[F; 2]>;

impl<C: double_odd::DoubleOddGroup> Suite<double_odd::Point<C>> {
    /// jq255e or jq255s.
    pub const fn jq255() -> Self {
        Self {
            dialect: Dialect::Jq255,
            encode: double_odd::Point::encode_u,
            encode_vartime: double_odd::Point::encode_u_vartime,
            decode_vartime: double_odd::Point::decode_u_vartime,
            encode_shared: double_odd::Point::encode_u,
            hash_to_field: hash_by_dialect,
            map: double_odd::Point::map,
        }
    }

    /// do255e or do255s.
    pub const fn do255(name: &'static str) -> Self {
        Self {
            dialect: Dialect::Do255(name),
            encode: double_odd::Point::encode_w,
            encode_vartime: double_odd::Point::encode_w,
            decode_vartime: double_odd::Point::decode_w_vartime,
            encode_shared: |point| to_bytes(&point.w_squared()),
            ..Self::jq255()
        }
    }
}

impl<C: edwards::EdwardsGroup> Suite<edwards::Point<C>> {
    /// A twisted Edwards curve, encoded as in arkworks and gnark-crypto.
    pub const fn edwards(name: &'static str) -> Self {
        let encode = |point: &edwards::Point<C>| point.encode(Sign::Large);
        Self {
            dialect: Dialect::Named(name),
            encode,
            encode_vartime: encode,
            decode_vartime: |bytes| edwards::Point::decode_vartime(bytes, Sign::Large),
            encode_shared: encode,
            hash_to_field: hash_by_rfc,
            map: edwards::Point::map,
        }
    }
}

impl<P: Element> Suite<P> {
    /// Hashes to the group, unless the curve's hash takes no such message or no domain.
    pub fn hash(&self, message: Message, domain: Option<&[u8]>) -> Option<P> {
        let [first, second] = (self.hash_to_field)(self.dialect, message, domain)?;
        Some((self.map)(&first).plus(&(self.map)(&second)))
    }

    /// The encoding of scalar·G.
    pub(super) fn encode_multiple(&self, scalar: &P::Scalar) -> [u8; 32] {
        let mut bytes = (self.encode)(&complete_addition::mul_generator(scalar));
        tove_field::secrecy::publish(&mut bytes);
        bytes
    }
}

fn hash_by_dialect<F: PrimeField>(
    dialect: Dialect,
    message: Message,
    domain: Option<&[u8]>,
) -> Option<[F; 2]> {
    let message = dialect.prepare(message).ok().filter(|_| domain.is_none())?;
    Some(dialect.hash_to_integers(&message).map(|half| F::reduce_le_bytes(&half)))
}

fn hash_by_rfc<F: PrimeField>(
    dialect: Dialect,
    message: Message,
    domain: Option<&[u8]>,
) -> Option<[F; 2]> {
    let Message::Raw(message) = message else { return None };
    let default = format!("TOVE-V01-CS01-with-{}_XMD:SHA-256_ELL2_RO_", dialect.name()?);
    Some(hash_to_field(Xmd::Sha256, &[message], domain.unwrap_or(default.as_bytes())))
}
