//! `tove kzg setup new` and `contribute`.

use std::path::{Path, PathBuf};

use tove_formats::keys::internal::random;
use tove_formats::kzg::internal::kzg_of;
use tove_registry::kzg::MOST_G1_POWERS;
use tove_registry::{Engine, Receipt, Secret, SetupError, SetupInfo};

use super::explain;
use super::inspect::{Subject, check_all, describe};
use crate::frame::{
    Context, Error, Output, Policy, Product, Result, count, curve, is_stdout, numbers, put_path,
    show,
};

/// Where a setup goes.
#[derive(clap::Args)]
pub(super) struct Destination {
    /// Write the setup here
    #[arg(short, long, value_name = "FILE")]
    pub(super) output: PathBuf,

    /// Replace the file if it exists
    #[arg(long)]
    pub(super) force: bool,
}

/// Make a setup from a fresh secret, which is then destroyed
///
/// Whoever runs this could keep the secret and forge proofs. Anyone who does not trust them can add a
/// secret of their own with `kzg setup contribute`.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  tove kzg setup new -c bls24-317 --size 4096 -o ours.setup
  tove kzg setup new -c bn254 --size 2^16 --insecure-tau 42 -o test.setup")]
pub(crate) struct New {
    /// The curve
    #[arg(short, long, value_parser = curve::ENGINE, hide_possible_values = true)]
    curve: &'static Engine,

    /// The number of powers, from 2 to 2^24. Files need at least 16, and use at most 4096
    #[arg(long, value_name = "N", value_parser = parse_size)]
    size: usize,

    /// For tests: use this number as the secret, so that anyone can forge proofs
    #[arg(long, value_name = "INT")]
    insecure_tau: Option<String>,

    #[command(flatten)]
    destination: Destination,
}

/// Check a setup, and add a secret of your own to it
///
/// The result is safe if any one contributor destroyed their secret. Keep the receipt that is printed:
/// `kzg setup check` lists it for every setup that builds on yours.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  tove kzg setup contribute theirs.setup -o shared.setup")]
pub(crate) struct Contribute {
    #[command(flatten)]
    subject: Subject,

    #[command(flatten)]
    destination: Destination,
}

pub(super) fn parse_size(word: &str) -> Result<usize> {
    let size = usize::try_from(numbers::size(word)?).ok();
    size.filter(|size| (2..=MOST_G1_POWERS).contains(size)).ok_or_else(|| {
        Error::invalid(format!("a setup has from 2 to {MOST_G1_POWERS} (2^24) powers"))
    })
}

pub(super) fn new(args: New, context: &Context) -> Result {
    let kzg = kzg_of(args.curve)?;
    let tau = args.insecure_tau.as_ref().map(|tau| numbers::element(tau, &kzg.modulus()));
    let tau = tau.transpose().map_err(|error| error.at("--insecure-tau"))?;
    let mut output = args.destination.create(context)?;
    let entropy = random()?;
    let secret = tau.as_deref().map_or(Secret::Fresh(&entropy), Secret::Known);
    let progress = context.progress("making", "powers", args.size as u64);
    let info = kzg.generate(args.size, secret, &mut output, &|done| progress.advance(done));
    drop((progress, entropy));
    let info = info.map_err(|error| failure(error, &output, "--insecure-tau"))?;
    output.finish()?;

    curve::warn_if_weak(args.curve, context);
    if info.is_insecure() {
        context.warn("this setup is insecure: its secret is known, so its proofs can be forged");
    } else {
        context.note(
            "the secret is destroyed; others must trust you on that, or add their own with `tove kzg setup contribute`",
        );
    }
    report(&args.destination.output, &info, None, context)
}

pub(super) fn contribute(args: Contribute, context: &Context) -> Result {
    let loaded = args.subject.load(context)?;
    let mut output = args.destination.create(context)?;
    check_all(&loaded, context)?;
    let progress = context.progress("contributing", "powers", loaded.info().g1_powers as u64);
    let made = loaded.points().contribute(&*random()?, &mut output, &|done| progress.advance(done));
    drop(progress);
    let (info, receipt) = made.map_err(|error| failure(error, &output, &loaded.name))?;
    output.finish()?;
    curve::warn_if_weak(loaded.engine(), context);
    report(&args.destination.output, &info, Some(receipt), context)
}

impl Destination {
    pub(super) fn create(&self, context: &Context) -> Result<Output> {
        context.keep_json_apart(&self.output, "-o")?;
        Output::create(&self.output, Policy::named(Product::Setup).forced(self.force))
    }
}

/// The error in writing a setup to `output` from `source`.
pub(super) fn failure(error: SetupError, output: &Output, source: &str) -> Error {
    match error {
        SetupError::Write(cause) => output.error(&cause),
        error => explain(error, source),
    }
}

/// Reports what was written. The report goes to stderr if the setup went to stdout.
pub(super) fn report(
    path: &Path,
    info: &SetupInfo,
    receipt: Option<Receipt>,
    context: &Context,
) -> Result {
    let (powers, fingerprint) = (count(info.g1_powers, "power"), hex::encode(info.fingerprint));
    let mut text = format!("{powers} on {}, fingerprint {fingerprint}", info.curve);
    let mut json = describe(info);
    put_path(&mut json, "path", path);
    if let Some(receipt) = receipt.map(hex::encode) {
        text += &format!("\ncontribution {}, receipt {receipt}", info.contributions);
        json["receipt"] = receipt.into();
    }
    if is_stdout(path) {
        context.note(text);
        return Ok(());
    }
    context.result(format_args!("{}: {text}", show(path)), &json)
}
