//! The curves that have keys: those of `tove params`, and Ed25519.

use std::ffi::OsStr;

use clap::builder::{PossibleValue, TypedValueParser};
use tove_formats::keys::internal::Scheme;

use crate::frame::{Result, curve};

const ED25519: &str = "ed25519";

/// Parses `-c`. Shells complete the names.
#[derive(Clone, Copy)]
pub(crate) struct KeyCurve;

impl TypedValueParser for KeyCurve {
    type Value = Scheme;

    fn parse_ref(
        &self,
        command: &clap::Command,
        argument: Option<&clap::Arg>,
        value: &OsStr,
    ) -> std::result::Result<Scheme, clap::Error> {
        let find = |name: &str| -> Result<Scheme> { Ok(Scheme::named(name)?) };
        find.parse_ref(command, argument, value)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(curve::ENGINE.possible_values()?.chain([PossibleValue::new(ED25519)])))
    }
}

/// Today's estimate. The strength of an SSH key of another type is not judged.
pub(super) fn security_bits(name: &str) -> Option<u64> {
    match name {
        ED25519 | "x25519" => Some(126),
        _ => (curve::find(name)
            .is_ok_and(|engine| curve::is_estimated(curve::spec_of(engine.name))))
        .then(|| curve::security_bits(name)),
    }
}
