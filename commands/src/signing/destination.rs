//! Where a new signature goes, and in what form.

use std::path::{Path, PathBuf};

use tove_formats::keys::internal::{Algorithm, Scheme};
use tove_formats::signing::internal::{Document, Signature};
use zeroize::Zeroizing;

use crate::frame::{Context, Input, Output, Policy, Result, has_extension, is_stdout, text};

/// Room for the longest signature as hex in UTF-16, with comments.
const MAX_BARE_BYTES: u64 = 64 << 10;

/// How a signature is written.
#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub(super) enum Format {
    Json,
    Hex,
    Raw,
}

/// The output for a signature. It is opened first, so that a refusal comes before any hashing.
pub(super) struct Destination {
    output: Output,
    format: Format,
    path: PathBuf,
}

impl Destination {
    /// `policy` says how the path was chosen.
    pub(super) fn new(
        path: &Path,
        policy: Policy,
        format: Format,
        scheme: Scheme,
        context: &Context,
    ) -> Result<Self> {
        if format == Format::Raw {
            context.keep_json_apart(path, "--format raw")?;
        }
        let policy = policy.recognising(move |old| is_bare_signature(old, format, scheme));
        Ok(Self { output: Output::create(path, policy)?, format, path: path.into() })
    }

    /// Writes the document, or just its `newest` signature if that is to be bare, and says so.
    pub(super) fn write(
        self,
        document: &Document,
        newest: &Signature,
        mut report: serde_json::Value,
        context: &Context,
    ) -> Result {
        let (digits, is_stdout) = (hex::encode(&newest.bytes), is_stdout(&self.path));
        report["signature"] = digits.as_str().into();
        let bytes = match self.format {
            Format::Json if is_stdout && context.json => return context.print_json(document),
            _ if is_stdout && context.json => return context.print_json(&report),
            Format::Json => document.to_bytes()?,
            Format::Hex => (digits + "\n").into_bytes(),
            Format::Raw => newest.bytes.clone(),
        };
        self.output.finish_with(&bytes)?;
        context.wrote(&self.path, &report)
    }
}

/// Whether the file at `path` is a bare signature that one in this format and scheme may replace.
///
/// A bare signature has no header to identify it, so more evidence is needed: either its name ends
/// in `.sig`, or it is about to be replaced by another bare signature on the same curve.
fn is_bare_signature(path: &Path, format: Format, scheme: Scheme) -> bool {
    let is_sig = has_extension(path, "sig");
    if !is_sig && format == Format::Json {
        return false;
    }
    let read = Input::open_to_update(path).and_then(|mut old| old.read_all(MAX_BARE_BYTES, ""));
    let Ok(content) = read.map(Zeroizing::new) else { return false };
    let text = Zeroizing::new(text::decode(&content).unwrap_or_default());
    let (bytes, is_hex) = match text::hex(&Zeroizing::new(text::joined_hex(&text))) {
        Ok(bytes) if !bytes.is_empty() => (Zeroizing::new(bytes), true),
        _ if str::from_utf8(&content).is_ok() => return false,
        _ => (content, false),
    };
    // On some BLS curves an exported secret is as long as a signature.
    let fits = |signing: Algorithm| {
        signing.sizes().signature == bytes.len()
            && signing.aggregation().is_none_or(|bls| bls.add_signatures_vartime(&[&bytes]).is_ok())
    };
    // Any bytes of the right length could be a Schnorr signature, such as another program's Ed25519.
    let fits_another = |signing| fits(signing) && (is_hex || signing.aggregation().is_some());
    let mut others = Scheme::all().map(|other| other.signing);
    fits(scheme.signing) || (is_sig && others.any(fits_another))
}
