//! `tove kzg setup check` and `show`.

use std::fmt::Write;
use std::path::PathBuf;

use serde_json::{Value, json};
use tove_registry::{Origin, Receipt, SetupInfo};

use super::{Choice, Loaded, explain, load};
use crate::frame::{Context, Result, count};

/// The setup that a command is about.
#[derive(clap::Args)]
pub(super) struct Subject {
    /// The setup [default: the built-in one]
    #[arg(value_name = "FILE", conflicts_with = "setup")]
    file: Option<PathBuf>,

    #[command(flatten)]
    choice: Choice,
}

impl Subject {
    pub(super) fn load(&self, context: &Context) -> Result<Loaded> {
        let path = self.file.as_deref().or(self.choice.setup.as_deref());
        load::load(path, self.choice.curve, context)
    }
}

/// Verify every power and contribution of a setup
///
/// This shows that the setup is well made. It cannot show that the secret was destroyed: for that, find
/// among its contributions the receipt of someone you trust.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  tove kzg setup check shared.setup
  tove kzg setup check")]
pub(crate) struct Check {
    #[command(flatten)]
    subject: Subject,
}

/// Describe a setup and list its contributions, without reading its powers
#[derive(clap::Args)]
#[command(after_help = "Examples:
  tove kzg setup show shared.setup
  tove kzg setup show --json")]
pub(crate) struct Show {
    #[command(flatten)]
    subject: Subject,
}

pub(super) fn check(args: Check, context: &Context) -> Result {
    let loaded = args.subject.load(context)?;
    check_all(&loaded, context)?;
    let (info, receipts) = (loaded.info(), receipts(&loaded)?);
    let [powers, contributions] =
        [count(info.g1_powers, "power"), count(receipts.len(), "contribution")];
    let mut json = describe(info);
    json["receipts"] = receipts.iter().map(hex::encode).collect();
    json["ok"] = true.into();
    let (name, curve, list) = (&loaded.name, info.curve, list(&receipts));
    context.verdict(
        format_args!("{name} is consistent: {powers} on {curve}, {contributions} on record{list}"),
        &json,
    )
}

pub(super) fn check_all(loaded: &Loaded, context: &Context) -> Result {
    let progress = context.progress("checking", "powers", loaded.info().g1_powers as u64);
    loaded
        .points()
        .check_vartime(&|done| progress.advance(done))
        .map_err(|error| explain(error, &loaded.name))
}

pub(super) fn show(args: Show, context: &Context) -> Result {
    let loaded = args.subject.load(context)?;
    let (info, receipts) = (loaded.info(), receipts(&loaded)?);
    let origin = match info.origin {
        Origin::Imported if loaded.is_ethereum() => "Ethereum's KZG ceremony",
        Origin::Imported => "imported from another program's ceremony",
        Origin::Generated => "made by its first contributor",
        Origin::Known if info.is_insecure() => "a known secret: INSECURE, for tests only",
        Origin::Known => "a known secret, so only its contributions protect it",
    };
    let text = format!(
        "curve          {}\nfingerprint    {}\nin 32 bytes    {}\npowers         {} in G1, {} in G2\nwidth          {}\n\
         origin         {origin}\ncontributions  {} on record{}",
        info.curve,
        hex::encode(info.fingerprint),
        hex::encode(info.long_fingerprint),
        info.g1_powers,
        info.g2_powers,
        info.width,
        receipts.len(),
        list(&receipts),
    );
    let mut json = describe(info);
    json["receipts"] = receipts.iter().map(hex::encode).collect();
    context.result(text, &json)
}

fn receipts(loaded: &Loaded) -> Result<Vec<Receipt>> {
    loaded.points().receipts_vartime().map_err(|error| explain(error, &loaded.name))
}

/// A new line for each receipt.
fn list(receipts: &[Receipt]) -> String {
    let mut lines = String::new();
    for (index, receipt) in receipts.iter().enumerate() {
        let _ = write!(lines, "\n{:>5}  {}", index + 1, hex::encode(receipt));
    }
    lines
}

/// What `--json` says of a setup.
pub(super) fn describe(info: &SetupInfo) -> Value {
    let origin = match info.origin {
        Origin::Generated => "generated",
        Origin::Imported => "imported",
        Origin::Known => "known",
    };
    json!({
        "curve": info.curve,
        "fingerprint": hex::encode(info.fingerprint),
        "long_fingerprint": hex::encode(info.long_fingerprint),
        "size": info.g1_powers,
        "g2_size": info.g2_powers,
        "width": info.width,
        "origin": origin,
        "insecure": info.is_insecure(),
        "contributions": info.contributions,
    })
}
