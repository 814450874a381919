//! Group elements as other libraries write them, and the curves that `tove calc` computes on.
//!
//! A calculator takes and gives only tove's encoding. A [`Codec`] moves the coordinates between that
//! and another layout, and leaves all arithmetic to the calculator. Elements are public, so nothing
//! here is constant-time. This module is no part of the promised interface.

mod arkworks;
mod codec;
mod curve;
mod eip2537;
mod list;
mod native;
mod reference;
mod small;

use tove_derive::{BigInt, Element, Field};
use tove_registry::ElementFault;

pub use self::codec::{Codec, Encoding, ReadError};
pub use self::curve::Curve;

/// A well-formed point of a pairing curve, not yet known to be on it.
enum Parsed {
    Identity,
    /// `is_larger` says which of ±y is meant, as [`Element::is_larger`] does.
    Compressed {
        x: Element,
        is_larger: bool,
    },
    Whole([Element; 2]),
}

impl Parsed {
    /// In the layouts that write the identity as (0, 0), which is in no group.
    fn from_pair(pair: [Element; 2]) -> Self {
        if pair.iter().all(Element::is_zero) { Self::Identity } else { Self::Whole(pair) }
    }
}

/// The element with these coefficients, lowest first. None is reduced: each must be below p.
fn element(
    field: &Field,
    coefficients: impl Iterator<Item = BigInt>,
) -> Result<Element, ElementFault> {
    let coefficients: Vec<_> = coefficients.collect();
    let is_reduced = coefficients.iter().all(|c| c < field.p());
    is_reduced.then(|| field.element(&coefficients)).ok_or(ElementFault::NotCanonical)
}
