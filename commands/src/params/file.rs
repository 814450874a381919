//! The file of `--curve-file`: the JSON that `params derive` prints.
//!
//! Only the family and the few small numbers that pick the curve are taken from it. The curve is
//! derived from those again, and whatever else the file says is only compared with the result. So
//! the limits on a seed bound all the work, and no arithmetic rests on a number of the file.

use std::path::Path;

use serde_json::{Map, Value};
use tove_derive::{Audit, CurveKind, Family, Inner, PairingCurve, TraceCase};

use super::arguments::{self, OuterFamily};
use super::{derive, document, layout};
use crate::frame::{Context, Error, Input, Result, curve, numbers, quote, text};

const MAX_BYTES: u64 = 256 << 10;
const WHAT: &str = "a curve file";
const SOURCE: &str = "`tove params derive FAMILY --seed X --json` writes one";

/// The fields that pick the curve.
const CHOICE: [&str; 6] = ["family", "seed", "inner", "ht", "hy", "trace_case"];
/// The fields that tell of the curve's use and of one build of tove, which nothing can prove.
const REMARKS: [&str; 8] =
    ["name", "purpose", "origin", "security", "capabilities", "models", "outer", "embedded"];

/// A curve file that has been read, and not yet proved.
pub(crate) struct CurveFile {
    /// The curve's name if it is built in, and otherwise its family and size. The file cannot set it.
    pub(super) name: String,
    pub(super) curve: PairingCurve,
    path: String,
    /// The first of the file's fields that differs from what was derived.
    false_field: Option<String>,
}

impl CurveFile {
    pub(crate) fn read(path: &Path, context: &Context) -> Result<Self> {
        let mut input = Input::open(path)?;
        let (whole, path) = (input.read_text(MAX_BYTES, WHAT)?, input.name().to_owned());
        let mut stated: Map<String, Value> = text::json(&path, &whole, WHAT)
            .map_err(|error| if text::has_json(&whole) { error } else { error.hint(SOURCE) })?;
        let family = family(&stated).map_err(|error| error.at(&path))?;
        let curve = derive::construct(family)
            .map_err(|cause| arguments::no_curve(family, &cause).at(&path))?;
        let name = super::named(family).map_or_else(
            || format!("a {}-bit {} curve", curve.p.bits(), family.name().to_uppercase()),
            |spec| spec.name.into(),
        );

        let is_misnamed = (stated.get("name").and_then(Value::as_str))
            .is_some_and(|own| own != name && curve::spec(own).is_some());
        stated.retain(|key, _| !CHOICE.contains(&&**key) && !REMARKS.contains(&&**key));
        let mut comparison = Comparison::default();
        comparison.compare("", &stated.into(), &document::derived(&curve));
        if let Some(first) = comparison.unknown.first() {
            let more = match comparison.unknown.len() - 1 {
                0 => String::new(),
                others => format!(" and {others} more"),
            };
            context.warn(format_args!("{path}: ignored the unknown field {}{more}", quote(first)));
        }
        let false_field = comparison.different.or(is_misnamed.then(|| "name".into()));
        Ok(Self { name, curve, path, false_field })
    }

    /// Proves the curve's parameters, and that the file states them.
    pub(super) fn audit(&self) -> Audit {
        let mut audit = Audit::default();
        let subject = (self.false_field.as_ref())
            .map_or("every parameter in the file".into(), |field| format!("the file's `{field}`"));
        let holds = self.false_field.is_none();
        if audit.claim(format!("{subject} is what its family and seed give"), holds).is_some() {
            let Audit { passed, failed } = self.curve.audit();
            audit.passed.extend(passed);
            audit.failed = failed;
        }
        audit
    }

    /// The curve's name and the curve, if all is true. A false file is a wrong argument here, so that
    /// status 1 keeps its meaning in the command that computes.
    pub(crate) fn proved(path: &Path, context: &Context) -> Result<(String, PairingCurve)> {
        let file = Self::read(path, context).map_err(Error::into_invalid)?;
        match file.audit().failed {
            None => Ok((file.name, file.curve)),
            Some(claim) => Err(Error::invalid(format!("{}: it is false that {claim}", file.path))),
        }
    }
}

fn family(fields: &Map<String, Value>) -> Result<Family> {
    let word = |key: &str| match fields.get(key) {
        Some(Value::Number(number)) if number.is_f64() => {
            Err(Error::invalid(format!("`{key}` is not an integer that JSON holds exactly"))
                .hint("put it in quotes, with all its digits"))
        }
        Some(value @ (Value::String(_) | Value::Number(_))) => {
            Ok(text::trim(&layout::cell(value)).to_lowercase())
        }
        Some(_) => Err(Error::invalid(format!("`{key}` is neither a word nor a number"))),
        None => Err(Error::invalid(format!("it has no `{key}`, which {WHAT} needs")).hint(SOURCE)),
    };
    let at = |key: &'static str| move |error: Error| error.at(format_args!("`{key}`"));
    let seed = || arguments::seed(&word("seed")?).map_err(at("seed"));
    let outer = |family: OuterFamily, case| -> Result<Family> {
        let cofactor = |key| arguments::cofactor(&word(key)?).map_err(at(key));
        Ok(family.member(inner(&word("inner")?, seed()?)?, case, cofactor("ht")?, cofactor("hy")?))
    };
    let family = match &*word("family")? {
        "bn" => Family::Bn { seed: seed()? },
        "bls12" => Family::Bls12 { seed: seed()? },
        "bls24" => Family::Bls24 { seed: seed()? },
        "kss18" => Family::Kss18 { seed: seed()? },
        "bw6" => match &*word("trace_case")? {
            "0" => outer(OuterFamily::Bw6, TraceCase::Zero)?,
            "3" => outer(OuterFamily::Bw6, TraceCase::Three)?,
            _ => return Err(Error::invalid("`trace_case` is neither 0 nor 3")),
        },
        "cp8" => outer(OuterFamily::Cp8, TraceCase::Zero)?,
        "cp12" => outer(OuterFamily::Cp12, TraceCase::Zero)?,
        other => {
            return Err(Error::invalid(format!(
                "{} is not a family of pairing curves",
                quote(other)
            ))
            .hint("they are bn, bls12, bls24, kss18, bw6, cp8 and cp12"));
        }
    };
    let used = document::choice(family);
    match CHOICE.iter().find(|&&key| fields.contains_key(key) && used.get(key).is_none()) {
        Some(key) => Err(Error::invalid(format!("a {} curve has no `{key}`", family.name()))),
        None => Ok(family),
    }
}

/// The inner curve, which is given by its family or, if it is built in, by its name.
fn inner(name: &str, seed: i128) -> Result<Inner> {
    let is_meant = |inner: &Inner| {
        let is_spec = |shape| matches!(shape, CurveKind::Pairing(s) if s.family == inner.family());
        name == inner.family().name() || curve::spec(name).is_some_and(|spec| is_spec(spec.shape))
    };
    [Inner::Bls12(seed), Inner::Bls24(seed)].into_iter().find(is_meant).ok_or_else(|| {
        Error::invalid(format!(
            "`inner` is {}, not bls12, bls24 or the curve of this seed",
            quote(name)
        ))
    })
}

/// How the fields of a file differ from the derived ones. Fields may be left out.
#[derive(Default)]
struct Comparison {
    different: Option<String>,
    unknown: Vec<String>,
}

impl Comparison {
    fn compare(&mut self, place: &str, stated: &Value, derived: &Value) {
        let below =
            |key: &str| if place.is_empty() { key.into() } else { format!("{place}.{key}") };
        match (stated, derived) {
            (Value::Object(stated), Value::Object(derived)) => {
                for (key, value) in stated {
                    match derived.get(key) {
                        Some(right) => self.compare(&below(key), value, right),
                        None => self.unknown.push(below(key)),
                    }
                }
            }
            (Value::Array(stated), Value::Array(derived)) if stated.len() == derived.len() => {
                for (index, (value, right)) in stated.iter().zip(derived).enumerate() {
                    self.compare(&format!("{place}[{index}]"), value, right);
                }
            }
            _ if stated == derived
                || is_bare_hex_of(stated, derived)
                || integer(stated).is_some_and(|n| Some(n) == integer(derived)) => {}
            _ => drop(self.different.get_or_insert_with(|| place.into())),
        }
    }
}

/// Whether `stated` is the hex of `derived` without its `0x`, and cannot be decimal.
fn is_bare_hex_of(stated: &Value, derived: &Value) -> bool {
    stated.as_str().zip(derived.as_str().and_then(text::strip_0x)).is_some_and(|(word, digits)| {
        word.eq_ignore_ascii_case(digits) && word.contains(char::is_alphabetic)
    })
}

/// The sign and size of an integer, however it is spelt.
fn integer(value: &Value) -> Option<(bool, num_bigint::BigUint)> {
    let word = (value.is_string() || value.is_number()).then(|| layout::cell(value))?;
    let word = text::trim(&word);
    let digits = word.strip_prefix('-');
    Some((digits.is_some(), numbers::integer(digits.unwrap_or(word)).ok()?))
}
