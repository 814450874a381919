//! The signature files of signify, and those of minisign, which add a trusted comment.

use tove_registry::{PreHash, SecretBytes};

use super::{ForeignSignature, Named};
use crate::keys::PublicKey;
use crate::keys::foreign::armor;
use crate::keys::foreign::minisign::{is_key_length, key_id};
use crate::signing::error::Flaw;
use crate::signing::hash::Hash;
use crate::signing::wrapping::{Embedded, Wrapping};

pub(super) const BLAKE2B: Hash = Hash(Some(PreHash::Blake2b));
const TRUSTED: &str = "trusted comment: ";
const TIME: &str = "timestamp:";

/// `None` if the file is a key.
pub(super) fn parse(file: &[u8]) -> Option<Result<ForeignSignature, Flaw>> {
    let mut rest = file;
    next_line(&mut rest);
    let first = decoded(next_line(&mut rest));
    let is_key = is_key_length(first.len());
    (!is_key).then(|| read(file, &first, rest).ok_or(Flaw::Foreign("minisign or signify")))
}

/// `first` is an algorithm, a key's ID and a signature, and `after` is what follows their line.
fn read(file: &[u8], first: &[u8], after: &[u8]) -> Option<ForeignSignature> {
    let (algorithm, first) = first.split_first_chunk::<2>()?;
    let (id, bytes) = first.split_first_chunk().filter(|(_, bytes)| bytes.len() == 64)?;
    let mut rest = after;
    let third = next_line(&mut rest);
    let wrapping = match third.strip_prefix(TRUSTED.as_bytes()) {
        Some(comment) => {
            let signature =
                Some(decoded(next_line(&mut rest))).filter(|bytes| bytes.len() == 64)?;
            rest.trim_ascii().is_empty().then_some(())?;
            Wrapping::Minisign { comment: comment.into(), signature: signature.to_vec() }
        }
        None => Wrapping::Signify { embedded: (!third.is_empty()).then(|| Embedded::new(after)) },
    };
    let hash = match (algorithm, &wrapping) {
        (b"Ed", _) => Hash::NONE,
        (b"ED", Wrapping::Minisign { .. }) => BLAKE2B,
        _ => return None,
    };
    let head = if wrapping.embedded().is_some() { &file[..file.len() - after.len()] } else { file };
    Some(ForeignSignature {
        named: Named::Id(*id),
        hash,
        bytes: bytes.into(),
        wrapping,
        head: head.into(),
        index: Default::default(),
    })
}

/// Takes the next line that is not blank, and exactly one line end.
fn next_line<'a>(rest: &mut &'a [u8]) -> &'a [u8] {
    let text = rest.trim_ascii_start();
    let (line, end) = text.split_at(text.iter().take_while(|byte| !b"\r\n".contains(byte)).count());
    *rest = end.strip_prefix(b"\r\n").or(end.get(1..)).unwrap_or_default();
    line
}

/// The bytes are wiped, because the file may turn out to be a secret key.
fn decoded(line: &[u8]) -> SecretBytes {
    str::from_utf8(line.trim_ascii()).ok().and_then(armor::decode).unwrap_or_default()
}

/// The time at the start of a trusted comment, where minisign puts it.
pub(super) fn time_in(comment: &str) -> Option<i64> {
    comment.strip_prefix(TIME)?.split(char::is_whitespace).next()?.parse().ok()
}

/// The trusted comment that minisign writes if it is given none.
pub(super) fn default_comment(time: i64, name: Option<&[u8]>, hash: Hash) -> String {
    let name = name.map(|name| String::from_utf8_lossy(name).replace(char::is_control, "?"));
    let name = name.map(|name| format!("\tfile:{name}")).unwrap_or_default();
    format!("{TIME}{time}{name}{}", if hash == BLAKE2B { "\thashed" } else { "" })
}

/// The two lines with which both tools' files start.
pub(super) fn first_lines(key: &PublicKey, hash: Hash, signature: &[u8]) -> String {
    let algorithm = if hash == BLAKE2B { b"ED" } else { b"Ed" };
    armor::commented("signature from tove", &[algorithm, &key_id(key), signature]).to_string()
}

pub(super) fn last_lines(comment: &str, signature: &[u8]) -> String {
    format!("{TRUSTED}{comment}\n{}\n", *armor::encode(&[signature]))
}
