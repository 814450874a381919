//! `tove kzg setup import`.

use std::path::PathBuf;

use tove_formats::kzg::foreign::{self, Foreign, Format, RandomAccess};
use tove_registry::Engine;
use tove_registry::kzg::MOST_G1_POWERS;

use super::make::{Destination, failure, parse_size, report};
use super::reader::Reader;
use crate::frame::{Context, Error, Input, Result, byte_size, count, curve, kind, text};
use crate::kzg::source::read_error;

/// Check another program's setup, and convert it
///
/// Reads c-kzg's trusted_setup.txt, the consensus specifications' JSON, snarkjs .ptau files and
/// gnark-crypto's kzg.SRS, and tells them apart by their content. Every imported power is checked,
/// but the ceremony's record of its contributors is not.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  tove kzg setup import trusted_setup.txt -o ethereum.setup
  tove kzg setup import powersOfTau28_hez_final.ptau --size 2^16 -o bn254.setup")]
pub(crate) struct Args {
    /// The other program's setup, or - for standard input
    file: PathBuf,

    /// Fail unless it is on this curve
    #[arg(short, long, value_parser = curve::ENGINE, hide_possible_values = true)]
    curve: Option<&'static Engine>,

    /// Take only the first N powers, and do not read the rest [default: all]
    #[arg(long, value_name = "N", value_parser = parse_size)]
    size: Option<usize>,

    #[command(flatten)]
    destination: Destination,
}

pub(super) fn run(args: Args, context: &Context) -> Result {
    let mut reader = Reader::new(Input::open(&args.file)?);
    let name = reader.input.name().to_owned();
    let mut output = args.destination.create(context)?;
    let found = recognise(&mut reader, args.size.is_some(), &name)?;
    if found.has_wrong_lines {
        context.warn(format_args!(
            "the pairing lines in {name} are not those of its points; they are not imported, but \
             gnark-crypto would give wrong verdicts with them"
        ));
    }
    let (format, engine, available) = (found.format, found.engine, found.available);
    if let Some(wanted) = args.curve.filter(|wanted| wanted.name != engine.name) {
        let (found, wanted) = (engine.name, wanted.name);
        return Err(Error::invalid(format!("{name} is a setup for {found}, and -c says {wanted}")));
    }
    let powers = count(available, "power");
    let size = args.size.map_or(available, |size| size as u64);
    if size > available {
        return Err(Error::invalid(format!("{name} has {powers}, and --size asks for {size}")));
    } else if size > MOST_G1_POWERS as u64 {
        return Err(Error::invalid(format!("{name} has {powers}, and a setup has at most 2^24"))
            .hint("take the first ones with --size N; files need no more than 4096"));
    }

    let progress = context.progress("importing", "powers", size);
    let info =
        found.import(&mut reader, size as usize, &mut output, &|done| progress.advance(done));
    drop(progress);
    let info = info.map_err(|error| failure(error, &output, &name))?;
    reader.input.check_unchanged()?;
    output.finish()?;
    curve::warn_if_weak(engine, context);
    context.note(format_args!("{name}: read as {format}, and checked"));
    report(&args.destination.output, &info, None, context)
}

/// Finds the points of the file `name`. With `partial`, only its first powers are wanted.
fn recognise(reader: &mut Reader, partial: bool, name: &str) -> Result<Foreign> {
    let start =
        reader.read_up_to(0, foreign::START_BYTES).map_err(|cause| read_error(name, &cause))?;
    let format = Format::of(&start, reader.input.length());
    if matches!(format, Format::Other) && kind::of(&start).is_some() {
        return Err(kind::mismatch(name, &start, "another program's setup"));
    }
    format.read(reader, partial).map_err(|error| explain(error, reader, name))
}

fn explain(error: foreign::Error, reader: &mut Reader, name: &str) -> Error {
    use foreign::Error as Cause;
    let invalid = |rest: &str| Error::invalid(format!("{name} {rest}"));
    match error {
        Cause::Read(cause) => read_error(name, &cause),
        Cause::UnknownFormat => invalid("is not a setup in any known format")
            .hint("import reads c-kzg text, consensus JSON, snarkjs .ptau and gnark-crypto files"),
        Cause::UnknownCurve(curve) => curve::unknown(curve),
        Cause::CutShort => invalid("is cut short").hint("the download may have failed"),
        Cause::TextTooLong(limit) => {
            invalid(&format!("is larger than {}, the limit for a setup in text", byte_size(limit)))
        }
        Cause::TooManyValues(most) => text::too_many_values(name, most, "any setup in JSON"),
        Cause::Json(error) => {
            // The message depends on what else the text could be, which its start shows.
            let start = reader.read_up_to(0, 1 << 20).ok().and_then(|start| text::decode(&start));
            text::json_error(error, name, &start.unwrap_or_default(), "a setup in consensus JSON")
        }
        Cause::Hex(place, error) => Error::from(error).at(place).at(name),
        Cause::ExtraLine { line, promised } => Error::invalid(format!(
            "{name}: line {line} is past the {} promised",
            count(promised, "point")
        )),
        Cause::NoG1Powers => invalid("has no powers in G1, as was usual before EIP-7594")
            .hint("get a copy of this setup that has its monomial points"),
        Cause::LagrangeCount { powers, lagrange } => {
            let (powers, lagrange) = (count(powers, "power"), count(lagrange, "Lagrange point"));
            invalid(&format!("has {powers} in G1, but {lagrange}"))
                .hint("the file may be damaged; fetch it again")
        }
        Cause::PtauVersion(version) => {
            invalid(&format!("has .ptau version {version}; only 1 is known"))
        }
        Cause::PtauCurve => invalid("is on neither bn254 nor bls12-381"),
        Cause::PtauDamaged(how) => invalid(&format!("is a damaged .ptau file: {how}")),
        Cause::ProvingKeyOnly => invalid("is only a proving key, without the points of G2")
            .hint("join it with its verifying key: `cat pk vk > srs`"),
        Cause::GnarkLength { found, expected, powers, curve } => {
            let how = if found > expected { "too long" } else { "cut short" };
            invalid(&format!(
                "is {how}: a gnark-crypto setup of {powers} powers on {curve} has {expected} bytes"
            ))
        }
        Cause::GnarkGenerators => Error::failed(format!(
            "{name}: its proving and verifying keys have different generators"
        ))
        .reason("inconsistent"),
    }
}
