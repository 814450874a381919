//! The lists of checksums that signify embeds in a signature.

use std::cmp::Reverse;

use crate::signing::hash::Hash;

/// A name, a hash and a digest.
type Entry = (Vec<u8>, Hash, Vec<u8>);

/// The entry of a line: `SHA256 (NAME) = HEX` as on BSD, or `HEX  NAME` as `sha256sum` writes it.
fn entry(line: &[u8]) -> Option<Entry> {
    let escaped = line.strip_prefix(b"\\");
    let line = escaped.unwrap_or(line);
    let tagged = |tag: &[u8], hash: Hash| {
        let rest = line.trim_ascii_end().strip_prefix(tag)?;
        let (name, digits) = rest.split_at(rest.len().checked_sub(2 * hash.length())?);
        Some((name.strip_suffix(b") = ")?, hash, hex::decode(digits).ok()?))
    };
    let plain = |hash: Hash| {
        let (digits, rest) = line.split_at_checked(2 * hash.length())?;
        Some((
            rest.strip_prefix(b"  ").or(rest.strip_prefix(b" *"))?,
            hash,
            hex::decode(digits).ok()?,
        ))
    };
    let (name, hash, digest) = tagged(b"SHA256 (", Hash::SHA256)
        .or_else(|| tagged(b"SHA512 (", Hash::SHA512))
        .or_else(|| plain(Hash::SHA256))
        .or_else(|| plain(Hash::SHA512))?;
    Some((if escaped.is_some() { unescaped(name)? } else { name.to_vec() }, hash, digest))
}

/// `sha256sum` escapes backslashes and line ends in a name, and then starts the line with a backslash.
fn unescaped(name: &[u8]) -> Option<Vec<u8>> {
    let (mut rest, mut plain) = (name, Vec::new());
    loop {
        let (byte, more) = match rest {
            [] => return Some(plain),
            [b'\\', b'\\', more @ ..] => (b'\\', more),
            [b'\\', b'n', more @ ..] => (b'\n', more),
            [b'\\', b'r', more @ ..] => (b'\r', more),
            [b'\\', ..] => return None,
            [byte, more @ ..] => (*byte, more),
        };
        plain.push(byte);
        rest = more;
    }
}

/// Whether a message starts as such a list.
pub(super) fn is_list(message: &[u8]) -> bool {
    lines(message).next().and_then(entry).is_some()
}

/// The entry that has this name.
pub(super) fn find(message: &[u8], name: &[u8]) -> Option<Entry> {
    let wanted = parts(name);
    lines(message).filter_map(entry).find(|(listed, ..)| parts(listed) == wanted)
}

/// The entry whose name is the longest ending of this path, in whole parts.
pub(super) fn find_by_ending(message: &[u8], path: &[u8]) -> Option<Entry> {
    let path = parts(path);
    let fitting = lines(message).filter_map(entry).filter_map(|entry| {
        let name = parts(&entry.0);
        let (length, fits) = (name.len(), path.ends_with(&name));
        (length > 0 && fits).then_some((length, entry))
    });
    fitting.min_by_key(|&(length, _)| Reverse(length)).map(|(_, entry)| entry)
}

/// The lines that are not blank or comments. Spaces at the end stay, since a name may have them.
fn lines(message: &[u8]) -> impl Iterator<Item = &[u8]> {
    let lines = message.split(|&byte| byte == b'\n');
    lines
        .map(|line| line.strip_suffix(b"\r").unwrap_or(line).trim_ascii_start())
        .filter(|line| !matches!(line, [] | [b'#', ..]))
}

fn parts(path: &[u8]) -> Vec<&[u8]> {
    let parts = path.split(|&byte| std::path::is_separator(byte.into()));
    parts.filter(|part| !matches!(part, [] | [b'.'])).collect()
}
