//! Where a new signature goes, and in what form.

use std::path::{Path, PathBuf};

use super::document::{Contents, Document, Signature, SignatureFile};
use crate::frame::kind::{self, Kind};
use crate::frame::{Context, Error, Input, Output, Policy, Result, is_stdout, show};
use crate::keys::Scheme;

/// How a signature is written.
#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub(super) enum Format {
    Json,
    Hex,
    Raw,
}

/// A signature's place, claimed before the work that leads to it.
pub(super) struct Destination {
    output: Output,
    format: Format,
    path: PathBuf,
}

impl Destination {
    pub(super) fn new(
        path: &Path,
        format: Format,
        scheme: Scheme,
        context: &Context,
    ) -> Result<Self> {
        if format == Format::Raw {
            context.keep_json_apart(path, "--format raw")?;
        }
        let output = Output::create(path, Policy::Replace)?;
        if output.is_staged() && !is_replaceable(path, format, scheme) {
            let name = output.name();
            return Err(Error::invalid(format!("{name} is no signature and would be overwritten"))
                .hint("choose another name, or remove it first"));
        }
        Ok(Self { output, format, path: path.into() })
    }

    /// Writes the document, or just its `newest` signature if that is to be bare, and says so.
    pub(super) fn write(
        mut self,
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
        self.output.put(&bytes)?;
        self.output.finish()?;
        if context.json {
            context.print_json(&report)?;
        } else if !is_stdout {
            context.note(format_args!("wrote {}", show(&self.path)));
        }
        Ok(())
    }
}

/// Whether nothing but a signature is lost with the file at `path`. Its name may say so, because a
/// damaged signature must be replaceable too. A bare one is known only by its shape, so it gives
/// way only to another.
fn is_replaceable(path: &Path, format: Format, scheme: Scheme) -> bool {
    let length = scheme.signing.sizes().signature;
    // On some BLS curves an exported secret is as long as a signature.
    let is_in_group = |bytes: &[u8]| {
        scheme.signing.aggregation().is_none_or(|bls| bls.add_signatures_vartime(&[bytes]).is_ok())
    };
    let is_bare = || {
        let file = Input::open_to_update(path).and_then(|file| SignatureFile::read(file, [length]));
        let Ok(Contents::Bare(bytes)) = file.map(|file| file.contents) else { return false };
        bytes.len() == length && is_in_group(&bytes)
    };
    let Ok(target) = path.canonicalize() else { return !path.exists() };
    target.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("sig"))
        || match kind::of_file(path) {
            Some(found) => matches!(found, Kind::Signature | Kind::Empty),
            None => format != Format::Json && is_bare(),
        }
}
