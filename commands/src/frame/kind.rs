//! Naming a file for what it is, when it is not what a command expects.

use std::io::{self, Read};
use std::path::Path;

use tove_formats::kind::START_BYTES;
pub use tove_formats::kind::{Kind, of};
use zeroize::Zeroizing;

use super::paths::open_without_waiting;
use super::{Error, show};

/// What the regular file at `path` is, if that can be told. Pipes are left unread.
pub fn of_file(path: &Path) -> Option<Kind> {
    of(&path.is_file().then(|| read_start(path))?.ok()?)
}

/// As much of a regular file as [`of`] looks at. It may be a secret key.
pub(super) fn read_start(path: &Path) -> io::Result<Zeroizing<Vec<u8>>> {
    let file = open_without_waiting(path)?;
    let length = file.metadata()?.len().min(START_BYTES as u64);
    let mut start = Zeroizing::new(Vec::with_capacity(length as usize));
    file.take(length).read_to_end(&mut start)?;
    Ok(start)
}

/// Adds a hint to the error about an argument that is not `wanted`, if one of the `others` is.
pub fn if_swapped(error: Error, wanted: Kind, others: &[impl AsRef<Path>]) -> Error {
    match others.iter().find(|other| of_file(other.as_ref()) == Some(wanted)) {
        Some(other) => error.hint(format!("the arguments look swapped: {} {wanted}", show(other))),
        None => error,
    }
}

/// The error for a file `name` that should have been `expected`, such as "a public key".
pub fn mismatch(name: &str, bytes: &[u8], expected: &str) -> Error {
    if mixes_encodings(bytes) {
        return Error::invalid(format!("{name} starts in UTF-8, and goes on in UTF-16"))
            .hint("Windows PowerShell's >> appends UTF-16; write the whole file in one encoding");
    }
    let Some(found) = of(bytes).filter(|found| found.noun() != expected) else {
        return Error::invalid(format!("{name} is not {expected}"));
    };
    let error = Error::invalid(format!("{name} {found}, and {expected} is expected"));
    match found {
        Kind::Foreign("an HTML page" | "a web server's error page") => {
            error.hint("the download may have failed; fetch the raw file again")
        }
        Kind::Foreign("an OpenPGP file") => error.hint("tove does not read OpenPGP; gpg and sq do"),
        Kind::Foreign("an OpenSSH revocation list") => {
            error.hint("tove reads plain lists of keys; `ssh-keygen -Q` reads this")
        }
        _ => error,
    }
}

/// Whether lines in UTF-16 follow text in UTF-8.
fn mixes_encodings(bytes: &[u8]) -> bool {
    let is_text = |byte: &u8| *byte == 0 || byte.is_ascii_whitespace() || !byte.is_ascii_control();
    bytes.first_chunk::<4>().is_some_and(|start| !start.contains(&0))
        && bytes.iter().all(is_text)
        && bytes.windows(4).any(|units| units == b"\r\0\n\0")
}
