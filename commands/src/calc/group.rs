//! One group in one model: choosing it, reading its scalars and elements, and printing them.

use std::fmt;

use serde_json::{Value, json};
use tove_formats::points::{Codec, Curve, ReadError};
use tove_registry::{BadElement, Calculator, Coordinate, Group};

use super::encoding::{self, EncodingName};
use crate::frame::{Context, Error, Input, Result, numbers, quote, text};

#[derive(Clone, Copy, clap::ValueEnum)]
pub(super) enum GroupName {
    G1,
    G2,
    Gt,
}

impl From<GroupName> for Group {
    fn from(name: GroupName) -> Self {
        match name {
            GroupName::G1 => Self::G1,
            GroupName::G2 => Self::G2,
            GroupName::Gt => Self::Gt,
        }
    }
}

pub(super) struct Arithmetic<'a> {
    pub(super) curve: &'a Curve,
    pub(super) calculator: &'a dyn Calculator,
    pub(super) codec: Codec<'a>,
    pub(super) encoding: EncodingName,
}

impl<'a> Arithmetic<'a> {
    pub(super) fn find(
        curve: &'a Curve,
        group: Group,
        model: Option<&str>,
        encoding: EncodingName,
    ) -> Result<Self> {
        let known = curve.calculators(group);
        if known.is_empty() {
            return Err(Error::invalid(format!(
                "{} has no group {}",
                curve.name(),
                name_of(group)
            )));
        }
        let models: Vec<_> = known.iter().map(|known| known.model()).collect();
        let calculator = known[choose_model(&models, model, title(curve, group))?];
        let codec = Codec::new(curve, calculator, encoding.into()).ok_or_else(|| {
            encoding.missing(&format!("{} in the {} model", curve.name(), calculator.model()))
        })?;
        Ok(Self { curve, calculator, codec, encoding })
    }

    /// The little-endian bytes of a scalar. Hex of a scalar's full length may be written without `0x`,
    /// and `bare_hex` says that others of its list are.
    pub(super) fn scalar(&self, word: &str, bare_hex: bool) -> Result<Vec<u8>> {
        let (is_negative, digits) = split_sign(word);
        let size = numbers::wide_integer(digits, self.curve.scalar_bytes(), bare_hex)?;
        if !is_negative {
            return Ok(size.to_bytes_le());
        }
        let r = self.curve.parameters().r().magnitude();
        Ok((r - size % r).to_bytes_le())
    }

    /// The bytes of the argument at `index`, not yet checked to be an element.
    pub(super) fn element(&self, argument: &str, index: usize) -> Result<Vec<u8>> {
        self.parse(&self.text_of(argument, index)?).map_err(|error| self.unread(error, index))
    }

    /// The argument at `index`, or for `-` standard input without its comments.
    pub(super) fn text_of(&self, argument: &str, index: usize) -> Result<String> {
        if argument != "-" {
            return Ok(argument.into());
        }
        let read = Input::open("-").and_then(|mut input| input.read_text(64 << 10, "an element"));
        let whole = read.map_err(|error| at_point(error, index))?;
        let joined = text::lines(&whole).map(|(_, line)| line).collect::<Vec<_>>().join(" ");
        Ok(if self.codec.takes_as_list(&joined) { joined } else { text::joined_hex(&whole) })
    }

    pub(super) fn parse(&self, word: &str) -> std::result::Result<Vec<u8>, ReadError> {
        if word.eq_ignore_ascii_case("g") {
            Ok(self.calculator.generator())
        } else {
            self.codec.read_vartime(word)
        }
    }

    pub(super) fn is_element(&self, word: &str) -> bool {
        self.parse(word).is_ok_and(|bytes| self.calculator.check_vartime(&bytes).is_ok())
    }

    /// The error for the text at `index`, which [`Self::parse`] refused.
    pub(super) fn unread(&self, error: ReadError, index: usize) -> Error {
        match encoding::cause(error) {
            Ok(cause) => self.outside(index, &cause),
            Err(error) => at_point(error, index),
        }
    }

    pub(super) fn refuse(&self, BadElement { index, fault }: BadElement) -> Error {
        self.outside(index, &encoding::describe(fault))
    }

    fn outside(&self, index: usize, cause: &str) -> Error {
        Error::invalid(format!("point {} is not an element of {self}: {cause}", index + 1))
    }

    pub(super) fn print(&self, element: &[u8], context: &Context) -> Result {
        if context.json {
            context.print_json(&self.report(element))
        } else {
            context.print(self.codec.write_vartime(element))
        }
    }

    /// An element of the group as JSON. A point at infinity has no coordinates.
    pub(super) fn report(&self, element: &[u8]) -> Value {
        let mut report = json!({
            "curve": self.curve.name(),
            "group": name_of(self.calculator.group()).to_lowercase(),
            "model": self.calculator.model(),
            "point": self.codec.write_vartime(element),
        });
        if self.encoding != EncodingName::Tove {
            report["encoding"] = self.encoding.name().into();
            report["tove"] = hex::encode(element).into();
        }
        let coordinates = self.calculator.coordinates_vartime(element);
        for Coordinate { name, coefficients } in coordinates.expect("it is in the group") {
            let mut numbers: Vec<_> =
                coefficients.iter().map(|bytes| format!("0x{}", hex::encode(bytes))).collect();
            report[name] =
                if numbers.len() == 1 { numbers.remove(0).into() } else { numbers.into() };
        }
        marked(report, self.curve)
    }
}

impl fmt::Display for Arithmetic<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&title(self.curve, self.calculator.group()))
    }
}

/// The report, with a mark if the slow reference computed it.
pub(super) fn marked(mut report: Value, curve: &Curve) -> Value {
    if curve.engine().is_none() {
        report["constant_time"] = false.into();
    }
    report
}

/// Whether a scalar has a minus sign, of the keyboard or of print, and what follows it.
pub(super) fn split_sign(word: &str) -> (bool, &str) {
    text::trim(word).strip_prefix(['-', '−']).map_or((false, word), |digits| (true, digits))
}

pub(super) fn at_point(error: Error, index: usize) -> Error {
    error.at(format_args!("point {}", index + 1))
}

/// "jq255e", or "G2 of bls12-381".
fn title(curve: &Curve, group: Group) -> String {
    match curve.pairing() {
        Some(_) => format!("{} of {}", name_of(group), curve.name()),
        None => curve.name().into(),
    }
}

/// The index of the wanted model among those of `owner`. The first is the default.
pub(super) fn choose_model(
    models: &[&str],
    wanted: Option<&str>,
    owner: impl fmt::Display,
) -> Result<usize> {
    let Some(wanted) = wanted else { return Ok(0) };
    let position =
        models.iter().position(|model| model.eq_ignore_ascii_case(&wanted.replace('_', "-")));
    position.ok_or_else(|| {
        Error::invalid(format!("{owner} has no model {}", quote(wanted)))
            .hint(format!("it has {}", models.join(", ")))
    })
}

fn name_of(group: Group) -> &'static str {
    match group {
        Group::G1 => "G1",
        Group::G2 => "G2",
        Group::Gt => "GT",
    }
}
