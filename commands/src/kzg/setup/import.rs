//! `tove kzg setup import`.

use std::path::PathBuf;

use tove_formats::kzg::foreign::{self, Foreign, Format, RandomAccess};
use tove_registry::Engine;
use tove_registry::kzg::MOST_G1_POWERS;

use super::make::{Destination, failure, parse_size, report};
use crate::frame::{
    Context, Error, Input, Reader, Result, byte_size, count, curve, excerpt, kind, text,
};

/// Check another program's setup, and convert it
///
/// Reads c-kzg's trusted_setup.txt, the consensus specifications' JSON, the transcript of Ethereum's
/// ceremony, snarkjs .ptau files, gnark-crypto's kzg.SRS and EigenDA's bare points, and tells them
/// apart by their content. Every imported power is checked, but the ceremony's record of its
/// contributors is not.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  tove kzg setup import trusted_setup.txt -o ethereum.setup
  tove kzg setup import powersOfTau28_hez_final.ptau --size 2^16 -o bn254.setup
  tove kzg setup import transcript.json --size 8192 -o larger.setup
  tove kzg setup import g1.point g2.point --size 4096 -o eigenda.setup")]
pub(crate) struct Args {
    /// The other program's setup, or - for standard input
    file: PathBuf,

    /// The powers in G2, if FILE has nothing but those in G1
    #[arg(value_name = "G2_FILE")]
    g2_file: Option<PathBuf>,

    /// Fail unless it is on this curve
    #[arg(short, long, value_parser = curve::ENGINE, hide_possible_values = true)]
    curve: Option<&'static Engine>,

    /// Take only the first N powers, and do not read the rest [default: all]
    ///
    /// A transcript has several setups. This picks the smallest that has N powers; without it, the
    /// smallest of all is taken.
    #[arg(long, value_name = "N", value_parser = parse_size)]
    size: Option<usize>,

    #[command(flatten)]
    destination: Destination,
}

pub(super) fn run(args: Args, context: &Context) -> Result {
    let mut reader = Reader::new(Input::open(&args.file)?);
    let name = reader.input.name().to_owned();
    let mut g2_reader = args.g2_file.as_ref().map(Input::open).transpose()?.map(Reader::new);
    let mut output = args.destination.create(context)?;
    let found = recognise(&mut reader, g2_reader.as_mut(), args.size, &name)?;
    if found.choices.len() > 1 {
        let sizes: Vec<_> = found.choices.iter().map(usize::to_string).collect();
        context.note(format_args!(
            "{name} has setups of {} powers, each with a secret of its own; this is the one of {}, \
             and --size picks another",
            sizes.join(", "),
            found.available
        ));
    }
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

/// Finds the points of the file `name`. With a `size`, only its first powers are wanted.
fn recognise(
    reader: &mut Reader,
    g2_reader: Option<&mut Reader>,
    size: Option<usize>,
    name: &str,
) -> Result<Foreign> {
    let start = reader
        .read_up_to(0, foreign::START_BYTES)
        .map_err(|cause| Error::io("read", name, &cause))?;
    let format = Format::of(&start, reader.input.length());
    if matches!(format, Format::Other) && kind::of(&start).is_some() {
        return Err(kind::mismatch(name, &start, "another program's setup"));
    }
    let g2_name = g2_reader.as_ref().map_or("", |second| second.input.name()).to_owned();
    let g2_file = g2_reader.map(|second| second as &mut dyn RandomAccess);
    format.read(reader, g2_file, size).map_err(|error| explain(error, reader, name, &g2_name))
}

fn explain(error: foreign::Error, reader: &mut Reader, name: &str, g2_name: &str) -> Error {
    use foreign::Error as Cause;
    let invalid = |rest: &str| Error::invalid(format!("{name} {rest}"));
    match error {
        Cause::Read(cause) => Error::io("read", name, &cause),
        Cause::UnknownFormat => invalid("is not a setup in any known format")
            .hint("import reads c-kzg text, consensus JSON, the ceremony's transcript, snarkjs .ptau, gnark-crypto files and bare points"),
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
        Cause::GnarkLagrange => invalid("is in gnark-crypto's Lagrange form, which has no powers")
            .hint("import the canonical form, from which it was computed"),
        Cause::VerifyingKeyOnly => invalid("has points of G2, but not the powers in G1")
            .hint("give bare powers as `import G1_FILE G2_FILE`, and join gnark-crypto's keys with `cat pk vk > srs`"),
        Cause::DumpMarker => invalid("starts as a gnark-crypto dump, but lacks its marker")
            .hint("it is damaged, or from a big-endian machine; write it with `WriteTo`"),
        Cause::DumpPoint => invalid("has a point in its verifying key that is not in its group"),
        Cause::PtauWithoutPoints => invalid("has a ceremony's record, but no points")
            .hint("`snarkjs powersoftau import response --nopoints` makes such a file; run it without that flag"),
        Cause::Transcript(words) => {
            invalid(&format!("is not a ceremony's transcript: {}", excerpt(&words)))
        }
        Cause::NeedsG2File => invalid("has only powers in G1")
            .hint("give the file of the powers in G2 after it, as in `import g1.point g2.point`"),
        Cause::NeedlessG2File => {
            invalid(&format!("is not a file of bare powers in G1, so {g2_name} has no use"))
                .hint("the output is named with -o")
        }
        Cause::NotG2Powers(curve) => Error::invalid(format!(
            "{g2_name} does not start with the generator of G2 on {curve}"
        ))
        .hint("it needs G2, τ·G2 and so on, compressed; EigenDA's g2.point.powerOf2 will not do"),
        Cause::G2CutShort => {
            Error::invalid(format!("{g2_name} is cut short")).hint("the download may have failed")
        }
        Cause::GnarkGenerators => Error::failed(format!(
            "{name}: its proving and verifying keys have different generators"
        ))
        .reason("inconsistent"),
    }
}
