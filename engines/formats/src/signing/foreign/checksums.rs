//! The lists of checksums that signify embeds in a signature.

use std::borrow::Cow;

use crate::signing::hash::Hash;
use crate::text;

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

/// Finds the entries of one list by name. Each method takes the message that it was made from.
#[derive(Debug)]
pub(super) struct Index {
    /// The list as plain UTF-8, if the message has a byte-order mark.
    decoded: Option<Vec<u8>>,
    /// For each entry, a hash of its name and where its line starts, sorted.
    starts: Vec<([u8; 32], usize)>,
}

impl Index {
    /// `None` unless the message starts as such a list.
    pub(super) fn of(message: &[u8]) -> Option<Self> {
        let list = text::without_byte_order_mark(message);
        entry(lines(&list).next()?.1)?;
        let mut starts = Vec::from_iter(
            lines(&list)
                .filter_map(|(start, line)| Some((hash_of(&parts(&entry(line)?.0)), start))),
        );
        starts.sort_unstable();
        let decoded = matches!(list, Cow::Owned(_)).then(|| list.into_owned());
        Some(Self { decoded, starts })
    }

    /// The first entry that has this name.
    pub(super) fn find(&self, message: &[u8], name: &[u8]) -> Option<Entry> {
        self.find_parts(message, &parts(name))
    }

    /// The entry whose name is the longest ending of this path, in whole parts.
    pub(super) fn find_by_ending(&self, message: &[u8], path: &[u8]) -> Option<Entry> {
        let path = parts(path);
        (0..path.len()).find_map(|skipped| self.find_parts(message, &path[skipped..]))
    }

    fn find_parts(&self, message: &[u8], name: &[&[u8]]) -> Option<Entry> {
        let (list, wanted) = (self.decoded.as_deref().unwrap_or(message), hash_of(name));
        let &(_, start) =
            self.starts.get(self.starts.partition_point(|&(hash, _)| hash < wanted))?;
        entry(lines(&list[start..]).next()?.1).filter(|(listed, ..)| parts(listed) == name)
    }
}

/// The lines that are not blank or comments, and where each starts. Spaces at the end stay, since a
/// name may have them.
fn lines(list: &[u8]) -> impl Iterator<Item = (usize, &[u8])> {
    let lines = list.split(|&byte| byte == b'\n').scan(0, |next, line| {
        let start = std::mem::replace(next, *next + line.len() + 1);
        Some((start, line.strip_suffix(b"\r").unwrap_or(line).trim_ascii_start()))
    });
    lines.filter(|(_, line)| !matches!(line, [] | [b'#', ..]))
}

fn hash_of(parts: &[&[u8]]) -> [u8; 32] {
    let name: Vec<u8> = parts.join(&b'/');
    *blake3::hash(&name).as_bytes()
}

fn parts(path: &[u8]) -> Vec<&[u8]> {
    let parts = path.split(|&byte| std::path::is_separator(byte.into()));
    parts.filter(|part| !matches!(part, [] | [b'.'])).collect()
}
