//! A curve's signature scheme.

use std::fmt;

use super::algorithm::Algorithm;
use super::error::KeyError;
use crate::text;

/// A curve that has keys, or a type of key that only another tool makes.
#[derive(Clone, Copy)]
#[doc(hidden)]
pub struct Scheme {
    pub name: &'static str,
    pub signing: Algorithm,
}

impl Scheme {
    /// The scheme of a curve, whose name may be spelled as people type it.
    pub fn named(curve: &str) -> Result<Self, KeyError> {
        let name = text::curve_name(curve);
        #[cfg(feature = "foreign")]
        if name == super::foreign::ed25519::ED25519.name {
            return Ok(super::foreign::ed25519::ED25519);
        }
        tove_registry::engine(&name)
            .and_then(|engine| {
                Some(Self { name: engine.name, signing: Algorithm::Curve(engine.signing?) })
            })
            .ok_or_else(|| KeyError::UnknownCurve(curve.into()))
    }

    /// The schemes of all the registry's curves. Each engine is made only when its turn comes.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        let own = tove_registry::NAMES.iter().filter_map(|name| Self::named(name).ok());
        own.flat_map(|own| [Some(own), own.with_keys_in_g2()]).flatten()
    }

    /// The curve's other scheme, if it has one: on bls12-381, keys in G2 and signatures in G1.
    pub fn with_keys_in_g2(self) -> Option<Self> {
        Some(Self { signing: Algorithm::Curve(tove_registry::keys_in_g2(self.name)?), ..self })
    }

    /// Whichever of the curve's schemes has signatures of this length, or else this one.
    pub fn for_signature(self, bytes: usize) -> Self {
        let other = self.with_keys_in_g2();
        other.filter(|other| other.signing.sizes().signature == bytes).unwrap_or(self)
    }

    /// What tells it from every other scheme.
    pub(crate) fn id(self) -> (&'static str, usize) {
        (self.name, self.signing.sizes().public_key)
    }

    /// Whether it is BLS, whose signatures add up and whose keys have proofs of possession.
    pub fn is_bls(self) -> bool {
        self.signing.aggregation().is_some()
    }
}

impl PartialEq for Scheme {
    fn eq(&self, other: &Self) -> bool {
        self.id() == other.id()
    }
}

impl Eq for Scheme {}

impl fmt::Debug for Scheme {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.name)
    }
}
