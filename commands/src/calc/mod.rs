//! `tove calc`.

mod encoding;
mod group;
mod operations;
mod pair;
mod terms;

use std::ffi::OsString;
use std::path::PathBuf;

use clap::ValueEnum;
use tove_formats::points::Curve;
use tove_registry::{Engine, Group};

use self::encoding::EncodingName;
use self::group::{Arithmetic, GroupName};
use crate::frame::{Context, Error, Result, curve};
use crate::params::CurveFile;

/// Group arithmetic on any curve
///
/// An element is the hex of its encoding, a list of its coordinates, `G` for the generator, or `-`
/// for standard input. A scalar is any integer: decimal, or big-endian hex after 0x.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  tove calc mul -c jq255e 2
  tove calc add -c bls12-381 --group g2 G G
  tove calc pair -c bls12-381 G G
  tove calc mul -c bn254 --encoding arkworks 5
  tove calc pair --curve-file curve.json G G")]
pub(crate) struct Args {
    #[command(subcommand)]
    command: Command,

    /// The curve [default: jq255e; bls12-381 for `pair`, with --group or with --encoding eip2537]
    #[arg(short, long, global = true, value_parser = curve::ENGINE, hide_possible_values = true)]
    curve: Option<&'static Engine>,

    /// The JSON of `params derive`, in place of a curve's name. Slow, and not constant-time
    #[arg(long, global = true, value_name = "FILE", conflicts_with = "curve")]
    curve_file: Option<PathBuf>,

    /// How elements are read and written [default: tove]
    #[arg(long, global = true, value_name = "NAME", ignore_case = true)]
    encoding: Option<EncodingName>,

    /// The group of a pairing curve [default: g1]
    #[arg(long, global = true, ignore_case = true)]
    group: Option<GroupName>,

    /// The curve model, such as montgomery or zcash; for `pair`, the loop, such as ate or tate
    #[arg(long, global = true, value_name = "NAME")]
    model: Option<String>,
}

/// The flags above. They are listed so that a repeat can be refused, since clap would keep the last.
/// `--curve` also matches `--curve-file`.
pub(crate) const GLOBAL_FLAGS: &[&[&str]] =
    &[&["--curve", "-c"], &["--group"], &["--model"], &["--encoding"]];

#[derive(clap::Subcommand)]
enum Command {
    /// Multiply an element by a scalar
    #[command(after_help = "Examples:
  tove calc mul -c bandersnatch 0xfedcba98
  tove calc mul -c bn254 -3
  tove calc mul -c bls12-381 --group gt --json 5")]
    Mul {
        /// Any integer
        #[arg(allow_negative_numbers = true)]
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

    /// Negate an element
    #[command(after_help = "Examples:
  tove calc neg -c bn254 G")]
    Neg {
        /// The element
        #[arg(default_value = "G")]
        point: String,
    },

    /// Subtract one element from another
    #[command(after_help = "Examples:
  tove calc sub -c jubjub G G")]
    Sub {
        /// The element to subtract from
        p: String,
        /// The element to subtract
        q: String,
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
        /// The bytes as hex, or a list of coordinates
        point: String,
    },

    /// Write an element in another model of the same curve, or in another encoding
    #[command(after_help = "Examples:
  tove calc convert -c bandersnatch --to weierstrass G
  tove calc convert -c jubjub --model zcash --to edwards G
  tove calc convert -c bn254 --to arkworks G")]
    Convert {
        /// The element
        point: String,
        /// The model or the encoding to write it in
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

/// clap takes `-0x10` for a flag, and would take `-cbn254` for the scalar if told to allow hyphens.
/// So the hyphen before a number of `calc mul` is turned into a minus sign.
pub(crate) fn with_minus_signs(mut arguments: Vec<OsString>) -> Vec<OsString> {
    let mut words = arguments.iter_mut();
    if words.any(|word| word == "calc") && words.any(|word| word == "mul") {
        for word in words {
            if let Some(digits) = word.to_str().and_then(|word| word.strip_prefix("-0")) {
                *word = format!("−0{digits}").into();
            }
        }
    }
    arguments
}

pub(crate) fn run(args: Args, context: &Context) -> Result {
    let curve = args.curve(context)?;
    let (model, encoding) = (args.model.as_deref(), args.encoding.unwrap_or_default());
    if let Command::Pair { points, check } = &args.command {
        if args.group.is_some() {
            return Err(Error::invalid("`calc pair` takes no --group: P is in G1, Q in G2"));
        }
        return pair::run(&curve, model, encoding, points, *check, context);
    }
    let group = args.group.map_or(Group::G1, Group::from);
    let arithmetic = Arithmetic::find(&curve, group, model, encoding)?;
    operations::run(&args.command, &arithmetic, context)
}

impl Args {
    fn converts_to(&self) -> Option<EncodingName> {
        let Command::Convert { to, .. } = &self.command else { return None };
        EncodingName::from_str(to, true).ok()
    }

    fn curve(&self, context: &Context) -> Result<Curve> {
        if let Some(path) = &self.curve_file {
            let (name, curve) = CurveFile::proved(path, context)?;
            context.note("the slow reference computes on this curve, and is not constant-time");
            return Ok(Curve::reference_vartime(name, curve));
        }
        let needs_pairing = self.group.is_some()
            || [self.encoding, self.converts_to()].contains(&Some(EncodingName::Eip2537))
            || matches!(self.command, Command::Pair { .. });
        let default = if needs_pairing { "bls12-381" } else { "jq255e" };
        Ok(Curve::of_engine(self.curve.map_or_else(|| curve::find(default), Ok)?))
    }
}
