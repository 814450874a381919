//! A curve's scheme, and its hash to the group.

use tove_algebra::complete_addition::Element;
use tove_algebra::hash::{Xmd, hash_to_field};
use tove_algebra::{double_odd, edwards};
use tove_field::PrimeField;
use tove_schnorr::Scheme;

use crate::engine::Message;

/// A curve's conventions. It signs, exchanges keys and offers its operations for timing.
#[derive(Clone, Copy)]
pub struct Suite<P: Element> {
    pub(super) scheme: Scheme<P>,
    hash_to_field: HashToField<P>,
    map: fn(&P::Base) -> P,
}

type HashToField<P> = fn(&Suite<P>, Message, Option<&[u8]>) -> Option<[<P as Element>::Base; 2]>;

impl<C: double_odd::DoubleOddGroup> Suite<double_odd::Point<C>> {
    /// jq255e or jq255s.
    pub const fn jq255() -> Self {
        Self::new(Scheme::jq255(), Self::hash_by_scheme, double_odd::Point::map)
    }

    /// do255e or do255s.
    pub const fn do255(name: &'static str) -> Self {
        Self::new(Scheme::do255(name), Self::hash_by_scheme, double_odd::Point::map)
    }
}

impl<C: edwards::EdwardsGroup> Suite<edwards::Point<C>> {
    /// A twisted Edwards curve, encoded as in arkworks and gnark-crypto.
    pub const fn edwards(name: &'static str) -> Self {
        Self::new(Scheme::edwards(name), Self::hash_by_rfc, edwards::Point::map)
    }
}

impl<P: Element> Suite<P> {
    const fn new(scheme: Scheme<P>, hash_to_field: HashToField<P>, map: fn(&P::Base) -> P) -> Self {
        Self { scheme, hash_to_field, map }
    }

    /// Hashes to the group, unless the curve's hash takes no such message or no domain.
    pub fn hash(&self, message: Message, domain: Option<&[u8]>) -> Option<P> {
        let [first, second] = (self.hash_to_field)(self, message, domain)?;
        Some((self.map)(&first).plus(&(self.map)(&second)))
    }

    fn hash_by_scheme(&self, message: Message, domain: Option<&[u8]>) -> Option<[P::Base; 2]> {
        let message = self.named(message).ok().filter(|_| domain.is_none())?;
        Some(self.scheme.hash_to_integers(message).map(|half| P::Base::reduce_le_bytes(&half)))
    }

    fn hash_by_rfc(&self, message: Message, domain: Option<&[u8]>) -> Option<[P::Base; 2]> {
        let Message::Raw(message) = message else { return None };
        let default = format!("TOVE-V01-CS01-with-{}_XMD:SHA-256_ELL2_RO_", self.scheme.name()?);
        Some(hash_to_field(Xmd::Sha256, &[message], domain.unwrap_or(default.as_bytes())))
    }
}
