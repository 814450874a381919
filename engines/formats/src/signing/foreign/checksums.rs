//! The lists of checksums that signify embeds in a signature.

use std::cmp::Reverse;

use crate::signing::hash::Hash;

/// A name, a hash and a digest.
type Entry<'a> = (&'a [u8], Hash, Vec<u8>);

/// The entry of a line: `SHA256 (NAME) = HEX` as on BSD, or `HEX  NAME` as `sha256sum` writes it.
fn entry(line: &[u8]) -> Option<Entry<'_>> {
    let line = line.strip_suffix(b"\r").unwrap_or(line);
    let tagged = |tag: &[u8], hash: Hash| {
        let rest = line.strip_prefix(tag)?;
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
    (tagged(b"SHA256 (", Hash::SHA256).or_else(|| tagged(b"SHA512 (", Hash::SHA512)))
        .or_else(|| plain(Hash::SHA256))
        .or_else(|| plain(Hash::SHA512))
}

/// Whether a message starts as such a list.
pub(super) fn is_list(message: &[u8]) -> bool {
    message.split(|&byte| byte == b'\n').next().and_then(entry).is_some()
}

/// The entry that has this name.
pub(super) fn find<'a>(message: &'a [u8], name: &[u8]) -> Option<Entry<'a>> {
    let wanted = parts(name);
    entries(message).find(|(listed, ..)| parts(listed) == wanted)
}

/// The entry whose name is the longest ending of this path, in whole parts.
pub(super) fn find_by_ending<'a>(message: &'a [u8], path: &[u8]) -> Option<Entry<'a>> {
    let path = parts(path);
    let fitting = entries(message).filter_map(|entry| {
        let name = parts(entry.0);
        (!name.is_empty() && path.ends_with(&name)).then_some((name.len(), entry))
    });
    fitting.min_by_key(|&(length, _)| Reverse(length)).map(|(_, entry)| entry)
}

fn entries(message: &[u8]) -> impl Iterator<Item = Entry<'_>> {
    message.split(|&byte| byte == b'\n').filter_map(entry)
}

fn parts(path: &[u8]) -> Vec<&[u8]> {
    let parts = path.split(|&byte| std::path::is_separator(byte.into()));
    parts.filter(|part| !matches!(part, [] | [b'.'])).collect()
}
