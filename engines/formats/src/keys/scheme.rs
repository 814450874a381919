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

    /// Whether it is BLS, whose signatures add up and whose keys have proofs of possession.
    pub fn is_bls(self) -> bool {
        self.signing.aggregation().is_some()
    }
}

impl PartialEq for Scheme {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

impl Eq for Scheme {}

impl fmt::Debug for Scheme {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.name)
    }
}
