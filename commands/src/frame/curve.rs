//! Curves by name, as people type it.

use std::ffi::OsStr;

use clap::builder::{PossibleValue, TypedValueParser};
use num_bigint::BigInt;
use tove_derive::{CurveKind, Spec};
use tove_registry::{Engine, NAMES, SPECS};

use super::{Context, Error, Result, quote};

/// The curve of this name, in any case, with `-` or `_`.
pub fn find(name: &str) -> Result<&'static Engine> {
    let name = resolve(name, NAMES.iter().copied())?;
    Ok(tove_registry::engine(name).expect("the name came from this list"))
}

/// The one of `names` that `name` means, or an error that suggests the nearest.
pub fn resolve(name: &str, names: impl Iterator<Item = &'static str>) -> Result<&'static str> {
    let wanted = tove_formats::text::curve_name(name);
    let names: Vec<_> = names.collect();
    if let Some(found) = names.iter().find(|&&known| known == wanted) {
        return Ok(found);
    }
    Err(unknown_among(name, names))
}

/// The error for a name that no curve has.
pub fn unknown(name: &str) -> Error {
    unknown_among(name, NAMES.to_vec())
}

fn unknown_among(name: &str, names: Vec<&str>) -> Error {
    let wanted = tove_formats::text::curve_name(name);
    if ["ed25519", "x25519"].contains(&&wanted[..]) {
        return Error::invalid(format!("{wanted} cannot be used here")).hint(
            "tove has it only to work with other tools' keys; `tove params` lists its own curves",
        );
    }
    let distance = |known: &&str| strsim::damerau_levenshtein(known, &wanted);
    let nearest = (wanted.len() < 32).then(|| names.into_iter().min_by_key(distance)).flatten();
    let hint = match nearest.filter(|nearest| distance(nearest) <= 2) {
        Some(nearest) => format!("did you mean {nearest}?"),
        None if wanted.ends_with(".json") => {
            "`tove calc` and `tove params check` take a derived curve with --curve-file".into()
        }
        None => "`tove params` lists the curves".into(),
    };
    Error::invalid(format!("there is no curve {}", quote(name))).hint(hint)
}

/// The spec of exactly this name, whether or not this build has its engine.
pub(crate) fn spec(name: &str) -> Option<&'static Spec> {
    SPECS.iter().find(|spec| spec.name == name)
}

/// Like [`find`], for any curve that has a spec.
pub(crate) fn find_spec(name: &str) -> Result<&'static Spec> {
    let name = resolve(name, SPECS.iter().map(|spec| spec.name))?;
    Ok(spec(name).expect("the name came from this list"))
}

/// Today's estimate of the security of a curve whose group has the order `r`.
pub(crate) fn security_bits(spec: &Spec, r: &BigInt) -> Option<u64> {
    is_estimated(spec).then(|| spec.security.bits(r))
}

/// Whether the curve has a security figure. A pairing curve that a user added has none.
fn is_estimated(spec: &Spec) -> bool {
    spec.security.field_bits.is_some() || !matches!(spec.shape, CurveKind::Pairing(_))
}

/// Warns before a key or a setup is made on a curve of less than 110 bits. Every curve's group is
/// large enough, so only a pairing's target field needs to be tested.
pub fn warn_if_weak(engine: &Engine, context: &Context) {
    let name = engine.name;
    let spec = spec(name).expect("every engine has a spec");
    if !is_estimated(spec) {
        context.warn(format_args!("the security of {name} has not been estimated"));
    }
    if let Some(bits @ ..110) = spec.security.field_bits {
        context
            .warn(format_args!("{name} has only about {bits} bits of security; prefer bls12-381"));
    }
}

/// Parses `-c`: `#[arg(short, long, value_parser = curve::ENGINE, hide_possible_values = true)]`.
pub const ENGINE: Parser<&'static Engine> = Parser { find, others: &[] };

/// Parses a curve's name, and lists the names that shells complete.
#[derive(Clone, Copy)]
pub struct Parser<T> {
    /// The lookup.
    pub find: fn(&str) -> Result<T>,
    /// The names that it takes besides those of the specs.
    pub others: &'static [&'static str],
}

impl<T: Clone + Send + Sync + 'static> TypedValueParser for Parser<T> {
    type Value = T;

    fn parse_ref(
        &self,
        command: &clap::Command,
        argument: Option<&clap::Arg>,
        value: &OsStr,
    ) -> std::result::Result<Self::Value, clap::Error> {
        self.find.parse_ref(command, argument, value)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        let names = SPECS.iter().map(|spec| spec.name).chain(self.others.iter().copied());
        Some(Box::new(names.map(PossibleValue::new)))
    }
}
