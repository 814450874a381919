//! The lists of checksums that signify embeds in a signature.

use crate::signing::hash::Hash;

/// The entry of a line: `SHA256 (NAME) = HEX` as on BSD, or `HEX  NAME` as `sha256sum` writes it.
fn entry(line: &[u8]) -> Option<(&[u8], Hash, Vec<u8>)> {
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

/// The hash and the digest that the list gives for this name.
pub(super) fn find(message: &[u8], name: &[u8]) -> Option<(Hash, Vec<u8>)> {
    fn plain(name: &[u8]) -> &[u8] {
        name.strip_prefix(b"./").unwrap_or(name)
    }
    let mut entries = message.split(|&byte| byte == b'\n').filter_map(entry);
    entries
        .find(|(listed, ..)| plain(listed) == plain(name))
        .map(|(_, hash, digest)| (hash, digest))
}
