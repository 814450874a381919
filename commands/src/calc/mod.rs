//! `tove calc`.

mod group;
mod terms;

use std::path::PathBuf;

use serde_json::json;
use tove_registry::{Engine, Group};

use self::group::{Arithmetic, GroupName, choose_model, describe};
use crate::frame::{Context, Error, Input, Result, count, curve, numbers};

/// The most that `calc hash` holds in memory.
const MAX_MESSAGE_BYTES: u64 = 1 << 30;

/// Group arithmetic on any curve
///
/// An element is the hex of its encoding, `G` for the generator, or `-` for hex on standard input.
/// A scalar is any non-negative integer: decimal, or big-endian hex after 0x.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  tove calc mul -c jq255e 2
  tove calc add -c bls12-381 --group g2 G G
  tove calc pair -c bls12-381 G G")]
pub(crate) struct Args {
    #[command(subcommand)]
    command: Command,

    /// The curve [default: jq255e; bls12-381 for `pair` or with --group]
    #[arg(short, long, global = true, value_parser = curve::ENGINE, hide_possible_values = true)]
    curve: Option<&'static Engine>,

    /// The group of a pairing curve [default: g1]
    #[arg(long, global = true, ignore_case = true)]
    group: Option<GroupName>,

    /// The curve model, such as montgomery or zcash; for `pair`, the loop, such as ate or tate
    #[arg(long, global = true, value_name = "NAME")]
    model: Option<String>,
}

/// The flags above. They are listed so that a repeat can be refused, since clap would keep the last.
pub(crate) const GLOBAL_FLAGS: &[&[&str]] = &[&["--curve", "-c"], &["--group"], &["--model"]];

#[derive(clap::Subcommand)]
enum Command {
    /// Multiply an element by a scalar
    #[command(after_help = "Examples:
  tove calc mul -c bandersnatch 0xfedcba98
  tove calc mul -c bls12-381 --group gt --json 5")]
    Mul {
        /// Any non-negative integer
        scalar: String,
        /// The element
        #[arg(default_value = "G")]
        point: String,
    },

    /// Add elements
    #[command(after_help = "Examples:
  tove calc add -c jubjub G G G")]
    Add {
        /// The elements
        #[arg(value_name = "POINT", required = true)]
        points: Vec<String>,
    },

    /// Sum many multiples of elements
    #[command(after_help = "Examples:
  tove calc msm -c bls12-381 terms.txt")]
    Msm {
        /// A scalar and an element on each line
        file: PathBuf,
    },

    /// Hash a file's bytes to the group
    #[command(after_help = "Examples:
  tove calc hash -c jq255e message.txt
  tove calc hash -c bls12-381 --group g2 --dst MY-APP-V1 message.txt")]
    Hash {
        /// The message; `-` is standard input
        file: PathBuf,
        /// The domain separation tag of RFC 9380 [default: that of the curve's signatures]
        #[arg(long, value_name = "TEXT", alias = "domain")]
        #[arg(value_parser = clap::builder::NonEmptyStringValueParser::new())]
        dst: Option<String>,
    },

    /// Exit 1 unless the bytes are an element of the group
    #[command(after_help = "Examples:
  tove calc check -c jq255s 0300000000000000000000000000000000000000000000000000000000000000")]
    Check {
        /// The bytes, as hex
        point: String,
    },

    /// Map an element from --model to another model of the same curve
    #[command(after_help = "Examples:
  tove calc convert -c bandersnatch --to weierstrass G
  tove calc convert -c jubjub --model zcash --to edwards G")]
    Convert {
        /// The element
        point: String,
        /// The model to write it in
        #[arg(long, value_name = "NAME")]
        to: String,
    },

    /// Apply the curve's GLV endomorphism
    #[command(after_help = "Examples:
  tove calc endomorphism -c bandersnatch --model montgomery")]
    Endomorphism {
        /// The element
        #[arg(default_value = "G")]
        point: String,
    },

    /// Multiply the pairings of points of G1 and G2
    #[command(after_help = "Examples:
  tove calc pair -c bls24-317 G G")]
    Pair {
        /// A point of G1 and a point of G2, any number of times
        #[arg(value_name = "P Q", required = true)]
        points: Vec<String>,
        /// Exit 1 unless the product is 1
        #[arg(long)]
        check: bool,
    },
}

pub(crate) fn run(args: Args, context: &Context) -> Result {
    let needs_pairing = args.group.is_some() || matches!(args.command, Command::Pair { .. });
    let default = if needs_pairing { "bls12-381" } else { "jq255e" };
    let engine = args.curve.map_or_else(|| curve::find(default), Ok)?;
    let group = args.group.map_or(Group::G1, Group::from);
    let model = args.model.as_deref();
    let of_group = model.filter(|_| !matches!(args.command, Command::Pair { .. }));
    let mut arithmetic = Arithmetic::find(engine, group, of_group)?;
    let calculator = arithmetic.calculator;
    let refuse = |bad| arithmetic.refuse(bad);
    let result = match &args.command {
        Command::Mul { scalar, point } => {
            let scalar = numbers::wide_integer(scalar, arithmetic.scalar_bytes(), false)
                .map_err(|error| error.at("the scalar"))?;
            calculator.mul(&scalar.to_bytes_le(), &arithmetic.element(point, 0)?).map_err(refuse)?
        }
        Command::Add { points } => {
            let read = |(index, point): (usize, &String)| arithmetic.element(point, index);
            let points = points.iter().enumerate().map(read).collect::<Result<Vec<_>>>()?;
            let points: Vec<_> = points.iter().map(Vec::as_slice).collect();
            calculator.add_vartime(&points).map_err(refuse)?
        }
        Command::Msm { file } => terms::sum(file, &arithmetic)?,
        Command::Hash { file, dst } => {
            let message = Input::open(file)?.read_all(MAX_MESSAGE_BYTES, "a message to hash")?;
            calculator.hash_vartime(&message, dst.as_deref().map(str::as_bytes)).ok_or_else(
                || {
                    let what = if dst.is_some() { "hash that takes --dst" } else { "hash" };
                    Error::invalid(format!("{arithmetic} has no {what}"))
                },
            )?
        }
        Command::Check { point } => {
            let point = arithmetic.element(point, 0)?;
            calculator.check_vartime(&point).map_err(|bad| {
                Error::failed(format!("not an element of {arithmetic}: {}", describe(bad.fault)))
                    .reason("not-an-element")
            })?;
            let mut report = arithmetic.report(&point);
            report["ok"] = true.into();
            return context.verdict(format_args!("an element of {arithmetic}"), &report);
        }
        Command::Convert { point, to } => {
            let point = arithmetic.element(point, 0)?;
            let point = calculator.to_default_model_vartime(&point).map_err(refuse)?;
            arithmetic = Arithmetic::find(engine, group, Some(to))?;
            let converted = arithmetic.calculator.from_default_model_vartime(&point);
            converted.map_err(|bad| arithmetic.refuse(bad))?
        }
        Command::Endomorphism { point } => calculator
            .endomorphism_vartime(&arithmetic.element(point, 0)?)
            .ok_or_else(|| Error::invalid(format!("{arithmetic} has no GLV endomorphism")))?
            .map_err(refuse)?,
        Command::Pair { points, check } => {
            if args.group.is_some() {
                return Err(Error::invalid("`calc pair` takes no --group: P is in G1, Q in G2"));
            }
            return pair(engine, model, points, *check, context);
        }
    };
    arithmetic.print(&result, context)
}

fn pair(
    engine: &'static Engine,
    model: Option<&str>,
    words: &[String],
    check: bool,
    context: &Context,
) -> Result {
    let no_pairing = || Error::invalid(format!("{} has no pairing", engine.name));
    let pairing = engine.pairing.ok_or_else(no_pairing)?;
    let model =
        choose_model(&pairing.models(), model, format_args!("the pairing of {}", engine.name))?;
    if !words.len().is_multiple_of(2) {
        let points = count(words.len(), "point");
        return Err(Error::invalid(format!(
            "a pairing takes points in pairs, P and Q, but got {points}"
        )));
    }
    let group = |group| Arithmetic::find(engine, group, None);
    let sides = [group(Group::G1)?, group(Group::G2)?];
    let read = |(index, word): (usize, &String)| sides[index % 2].element(word, index);
    let points = words.iter().enumerate().map(read).collect::<Result<Vec<_>>>()?;
    let pairs: Vec<_> = points.chunks(2).map(|pair| (&pair[0][..], &pair[1][..])).collect();
    let (product, is_one) = pairing.pair_in_model_vartime(model, &pairs).map_err(|bad| {
        let (error, other) = (sides[bad.index % 2].refuse(bad), &sides[1 - bad.index % 2]);
        match other.calculator.check_vartime(&points[bad.index]) {
            Ok(()) => error.hint(format!("the arguments look swapped: it is in {other}")),
            Err(_) => error,
        }
    })?;
    match (check, is_one) {
        (false, _) => group(Group::Gt)?.print(&product, context),
        (true, true) => context.verdict("the product of the pairings is 1", &json!({ "ok": true })),
        (true, false) => {
            Err(Error::failed("the product of the pairings is not 1").reason("not-one"))
        }
    }
}
