//! The values of flags that the signing commands share.

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use tove_formats::signing::Hash;
use tove_formats::signing::internal::{TermFlaw, check_term};

/// Parses `--hash`.
pub(super) fn hash() -> impl TypedValueParser<Value = Hash> {
    let names =
        Hash::ALL.iter().map(|hash| PossibleValue::new(hash.name()).aliases(hash.spellings()));
    PossibleValuesParser::new(names).try_map(|name| name.parse::<Hash>())
}

/// Parses a context, comment or name.
pub(super) fn term(text: &str) -> Result<String, TermFlaw> {
    check_term(text).map(|()| text.into())
}
