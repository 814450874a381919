//! Reading a signature from a file or an argument.

use std::path::Path;

use tove_formats::signing::internal::{Contents, Flaw, MAX_FILE_BYTES};
use tove_formats::signing::{SignatureError, SignatureFile};

use crate::frame::{Error, Input, Result, check_memory, is_descriptor, kind, quote, text};

const WHAT: &str = "a signature";

/// Bare hex, or else the file of that name, with its name for messages.
pub(super) fn from_argument(
    argument: &Path,
    lengths: impl IntoIterator<Item = usize>,
) -> Result<(String, SignatureFile)> {
    let Some(digits) = argument.to_str().filter(|word| word.len() >= 40 && text::is_hex(word))
    else {
        return read(Input::open(argument)?, lengths);
    };
    let name = "the signature given as hex".to_owned();
    let bytes = text::hex(digits).map_err(|error| error.at(&name))?;
    Ok((name, SignatureFile(Contents::Bare(bytes))))
}

/// The file and its name for messages. A binary file is a signature only if it has one of `lengths`.
pub(crate) fn read(
    mut input: Input,
    lengths: impl IntoIterator<Item = usize>,
) -> Result<(String, SignatureFile)> {
    let (name, bytes) = (input.name().to_owned(), input.read_all(MAX_FILE_BYTES, WHAT)?);
    parse(&name, &bytes, lengths).map(|file| (name, file))
}

/// The signatures in a regular file that an output may be about to replace, and the file's name.
pub(super) fn stored_at(path: &Path) -> Option<(String, Contents)> {
    let input = (!is_descriptor(path) && path.is_file()).then(|| Input::open_to_update(path))?;
    let (name, SignatureFile(contents)) = read(input.ok()?, []).ok()?;
    Some((name, contents))
}

/// Like [`read`], for bytes that are in memory.
pub(crate) fn parse(
    name: &str,
    bytes: &[u8],
    lengths: impl IntoIterator<Item = usize>,
) -> Result<SignatureFile> {
    if bytes.starts_with(b"untrusted comment:") {
        check_memory(bytes.len(), "a copy of its message").map_err(|error| error.at(name))?;
    }
    SignatureFile::parse_expecting(bytes, lengths)
        .map_err(|error| explain(error, name, bytes).reason("not-a-signature"))
}

fn explain(error: SignatureError, name: &str, bytes: &[u8]) -> Error {
    match error {
        SignatureError::OtherKind => kind::mismatch(name, bytes, WHAT),
        SignatureError::UnknownVersion(version) => {
            Error::invalid(format!("{name} has the unknown version {}", quote(&version)))
                .hint("a newer tove may read it")
        }
        SignatureError::Malformed(Flaw::Json(error)) => {
            text::json_error(error, name, &text::decode(bytes).unwrap_or_default(), WHAT)
        }
        SignatureError::Malformed(Flaw::TooManyValues(most)) => {
            text::too_many_values(name, most, "any signature file")
        }
        error => Error::from(error).at(name),
    }
}
