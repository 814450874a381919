//! `--input`: a file as one polynomial.

use std::path::Path;

use tove_registry::Form;

use super::setup::Loaded;
use crate::frame::{Error, Input, Result, kind, numbers, show, table};

/// The most bytes of text for each power of the setup, beside a fixed allowance for comments.
const BYTES_PER_NUMBER: u64 = 512;
const ALLOWANCE: u64 = 16 << 20;
const WHAT: &str = "a list of numbers";

/// How an input is read.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub(super) enum Reading {
    /// Any bytes, of any length
    #[default]
    File,
    /// A list of a polynomial's coefficients, lowest degree first
    Coeffs,
    /// A list of a polynomial's values on the bit-reversed domain, padded with zeros
    Evals,
    /// An EIP-4844 blob, in binary or hex
    Blob,
}

impl Reading {
    /// The form of the polynomial, unless the input is a file of bytes.
    pub(super) fn form(self) -> Option<Form> {
        match self {
            Self::File => None,
            Self::Coeffs => Some(Form::Coefficients),
            Self::Evals | Self::Blob => Some(Form::Evaluations),
        }
    }

    /// The scalars of a polynomial, back to back.
    pub(super) fn scalars(self, path: &Path, loaded: &Loaded) -> Result<Vec<u8>> {
        if self == Self::Blob {
            return read_blob(path, loaded);
        }
        parse_list(&show(path), &read_list(path, loaded)?, loaded)
    }

    /// Like [`scalars`](Self::scalars), but gives `None` where that would fail or warn.
    pub(super) fn scalars_in_silence(self, path: &Path, loaded: &Loaded) -> Option<Vec<u8>> {
        if self == Self::Blob {
            return read_blob(path, loaded).ok();
        }
        let list = read_list(path, loaded).ok().filter(|list| !table::has_headings(list))?;
        parse_list(&show(path), &list, loaded).ok()
    }
}

/// The values of the blob in a file.
fn read_blob(path: &Path, loaded: &Loaded) -> Result<Vec<u8>> {
    loaded.require_blobs().map_err(|error| loaded.word(error))?;
    Ok(crate::blob::read_blob(path)?.to_vec())
}

fn read_list(path: &Path, loaded: &Loaded) -> Result<String> {
    let powers = loaded.info().g1_powers as u64;
    Input::open(path)?.read_text(ALLOWANCE + BYTES_PER_NUMBER * powers, WHAT)
}

fn parse_list(name: &str, list: &str, loaded: &Loaded) -> Result<Vec<u8>> {
    if kind::of(list.as_bytes()).is_some() {
        return Err(kind::mismatch(name, list.as_bytes(), WHAT));
    }
    // A list that is somewhat too long is read, so that the error can say how long.
    let most = loaded.info().g1_powers + (1 << 20);
    match numbers::elements(list, &loaded.kzg().modulus(), most).map_err(|error| error.at(name))? {
        none if none.is_empty() => Err(Error::invalid(format!("{name} has no numbers"))),
        scalars => Ok(scalars),
    }
}
