//! The operations within one group.

use clap::ValueEnum;

use super::encoding::{self, EncodingName};
use super::group::{Arithmetic, at_point, choose_model};
use super::{Command, terms};
use crate::frame::{Context, Error, Input, Result, quote, text};

/// The most that `calc hash` holds in memory.
const MAX_MESSAGE_BYTES: u64 = 1 << 30;

pub(super) fn run(command: &Command, arithmetic: &Arithmetic, context: &Context) -> Result {
    let calculator = arithmetic.calculator;
    let refuse = |bad| arithmetic.refuse(bad);
    let minus_one = || arithmetic.scalar("-1", false);
    let result = match command {
        Command::Mul { scalar, point } => {
            let scalar =
                arithmetic.scalar(scalar, false).map_err(|error| error.at("the scalar"))?;
            calculator.mul(&scalar, &arithmetic.element(point, 0)?).map_err(refuse)?
        }
        Command::Add { points } => {
            let read = |(index, point): (usize, &String)| arithmetic.element(point, index);
            let points = points.iter().enumerate().map(read).collect::<Result<Vec<_>>>()?;
            let points: Vec<_> = points.iter().map(Vec::as_slice).collect();
            calculator.add_vartime(&points).map_err(refuse)?
        }
        Command::Neg { point } => {
            calculator.mul(&minus_one()?, &arithmetic.element(point, 0)?).map_err(refuse)?
        }
        Command::Sub { p, q } => {
            let (p, q) = (arithmetic.element(p, 0)?, arithmetic.element(q, 1)?);
            calculator.msm_vartime(&[(&[1], &p), (&minus_one()?, &q)]).map_err(refuse)?
        }
        Command::Msm { file } => terms::sum(file, arithmetic)?,
        Command::Hash { file, dst } => {
            let message = Input::open(file)?.read_all(MAX_MESSAGE_BYTES, "a message to hash")?;
            calculator.hash_vartime(&message, dst.as_deref().map(str::as_bytes)).ok_or_else(
                || {
                    let what = if dst.is_some() { "hash that takes --dst" } else { "hash" };
                    Error::invalid(format!("{arithmetic} has no {what}"))
                },
            )?
        }
        Command::Check { point } => return check(arithmetic, point, context),
        Command::Convert { point, to } => return convert(arithmetic, point, to, context),
        Command::Endomorphism { point } => calculator
            .endomorphism_vartime(&arithmetic.element(point, 0)?)
            .ok_or_else(|| Error::invalid(format!("{arithmetic} has no GLV endomorphism")))?
            .map_err(refuse)?,
        Command::Pair { .. } => unreachable!("a pairing is not in one group"),
    };
    arithmetic.print(&result, context)
}

/// `to` names an encoding or a model.
fn convert(from: &Arithmetic, argument: &str, to: &str, context: &Context) -> Result {
    let (curve, group) = (from.curve, from.calculator.group());
    let point = from.calculator.to_default_model_vartime(&from.element(argument, 0)?);
    let point = point.map_err(|bad| from.refuse(bad))?;
    let other = match EncodingName::from_str(to, true) {
        Ok(encoding) => Arithmetic::find(curve, group, None, encoding)?,
        Err(_) => {
            check_model(from, to)?;
            Arithmetic::find(curve, group, Some(to), from.encoding)?
        }
    };
    let converted = other.calculator.from_default_model_vartime(&point);
    other.print(&converted.map_err(|bad| other.refuse(bad))?, context)
}

/// Refuses a `--to` that names no encoding, unless it names a model.
fn check_model(from: &Arithmetic, to: &str) -> Result {
    let calculators = from.curve.calculators(from.calculator.group());
    let models: Vec<_> = calculators.iter().map(|known| known.model()).collect();
    choose_model(&models, Some(to), from).map(drop).map_err(|_| {
        let encodings = EncodingName::value_variants().iter().map(|known| known.name());
        let (models, encodings) = (models.join(", "), Vec::from_iter(encodings).join(", "));
        Error::invalid(format!("{from} has no model or encoding {}", quote(to)))
            .hint(format!("its models are {models}; the encodings are {encodings}"))
    })
}

fn check(arithmetic: &Arithmetic, argument: &str, context: &Context) -> Result {
    let calculator = arithmetic.calculator;
    let text = arithmetic.text_of(argument, 0)?;
    let element = arithmetic.parse(&text).and_then(|bytes| {
        let compressed = calculator.add_vartime(&[&bytes]).map_err(|bad| bad.fault)?;
        // Hex in tove's own encoding is reported as it was given, compressed or not.
        let is_own = arithmetic.encoding == EncodingName::Tove
            && text::hex(&text).is_ok_and(|given| given == bytes);
        Ok(if is_own { bytes } else { compressed })
    });
    match element {
        Ok(point) => {
            let mut report = arithmetic.report(&point);
            report["ok"] = true.into();
            context.verdict(format_args!("an element of {arithmetic}"), &report)
        }
        Err(error) => {
            let cause = encoding::cause(error).map_err(|error| at_point(error, 0))?;
            Err(Error::failed(format!("not an element of {arithmetic}: {cause}"))
                .reason("not-an-element"))
        }
    }
}
