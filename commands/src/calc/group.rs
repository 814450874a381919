//! One group in one model: choosing it, reading its elements and printing them.

use std::fmt;

use serde_json::{Value, json};
use tove_registry::{BadElement, Calculator, Coordinate, ElementFault, Engine, Group};

use crate::frame::{Context, Error, Input, Result, quote, text};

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

pub(super) struct Arithmetic {
    engine: &'static Engine,
    pub(super) calculator: &'static dyn Calculator,
}

impl Arithmetic {
    pub(super) fn find(engine: &'static Engine, group: Group, model: Option<&str>) -> Result<Self> {
        let known: Vec<_> =
            engine.calculators.iter().filter(|known| known.group() == group).collect();
        let Some(&&calculator) = known.first() else {
            return Err(Error::invalid(format!("{} has no group {}", engine.name, name_of(group))));
        };
        let models: Vec<_> = known.iter().map(|known| known.model()).collect();
        let at = choose_model(&models, model, Self { engine, calculator })?;
        Ok(Self { engine, calculator: *known[at] })
    }

    /// The length of a scalar. Hex of exactly this many bytes may be written without `0x`.
    pub(super) fn scalar_bytes(&self) -> usize {
        self.engine.signing.map_or(0, |signing| signing.sizes().secret_key)
    }

    /// The bytes of the argument at `index`, not yet checked to be an element.
    pub(super) fn element(&self, argument: &str, index: usize) -> Result<Vec<u8>> {
        let parsed = if argument == "-" {
            let text = Input::open("-")?.read_text(64 << 10, "an element")?;
            self.parse(&text::joined_hex(&text))
        } else {
            self.parse(argument)
        };
        parsed.map_err(|error| error.at(format_args!("point {}", index + 1)))
    }

    pub(super) fn parse(&self, word: &str) -> Result<Vec<u8>> {
        if word.eq_ignore_ascii_case("g") {
            Ok(self.calculator.generator())
        } else {
            text::hex(word)
        }
    }

    pub(super) fn refuse(&self, BadElement { index, fault }: BadElement) -> Error {
        let (number, fault) = (index + 1, describe(fault));
        Error::invalid(format!("point {number} is not an element of {self}: {fault}"))
    }

    pub(super) fn print(&self, element: &[u8], context: &Context) -> Result {
        if context.json {
            context.print_json(&self.report(element))
        } else {
            context.print(hex::encode(element))
        }
    }

    /// An element of the group as JSON. A point at infinity has no coordinates.
    pub(super) fn report(&self, element: &[u8]) -> Value {
        let mut report = json!({
            "curve": self.engine.name,
            "group": name_of(self.calculator.group()).to_lowercase(),
            "model": self.calculator.model(),
            "point": hex::encode(element),
        });
        let coordinates = self.calculator.coordinates_vartime(element);
        for Coordinate { name, coefficients } in coordinates.expect("it is in the group") {
            let mut numbers: Vec<_> =
                coefficients.iter().map(|bytes| format!("0x{}", hex::encode(bytes))).collect();
            report[name] =
                if numbers.len() == 1 { numbers.remove(0).into() } else { numbers.into() };
        }
        report
    }
}

/// "jq255e", or "G2 of bls12-381".
impl fmt::Display for Arithmetic {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if self.engine.pairing.is_some() {
            write!(f, "{} of ", name_of(self.calculator.group()))?;
        }
        f.write_str(self.engine.name)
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

pub(super) fn describe(fault: ElementFault) -> String {
    match fault {
        ElementFault::Length { expected } => format!("its length is not {expected} bytes"),
        ElementFault::NotCanonical => "its encoding is not canonical".into(),
        ElementFault::NotOnCurve => "no point of the curve has this encoding".into(),
        ElementFault::NotInGroup => "it lies outside the group of prime order".into(),
    }
}
