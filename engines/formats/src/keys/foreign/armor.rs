//! Base64, and the lines that other tools put around it.

use base64ct::{Base64, Encoding};
use tove_registry::SecretBytes;
use zeroize::Zeroizing;

use crate::text;

/// How every file of minisign and signify starts.
pub(crate) const UNTRUSTED: &str = "untrusted comment:";

/// This takes constant time, as [`encode`] does.
pub(crate) fn decode(digits: &str) -> Option<SecretBytes> {
    Base64::decode_vec(digits).ok().map(Zeroizing::new)
}

pub(crate) fn encode(parts: &[&[u8]]) -> Zeroizing<String> {
    Zeroizing::new(Base64::encode_string(&Zeroizing::new(parts.concat())))
}

/// The two lines of a minisign or signify file.
pub(crate) fn commented(comment: &str, parts: &[&[u8]]) -> Zeroizing<String> {
    Zeroizing::new([UNTRUSTED, " ", comment, "\n", &encode(parts), "\n"].concat())
}

/// The label of the first PEM block, such as `PRIVATE KEY`.
pub(crate) fn label(text: &str) -> Option<&str> {
    text::lines(text).next()?.1.strip_prefix("-----BEGIN ")?.strip_suffix("-----")
}

/// Whether a text has the block of a secret key, but among other text or all on one line.
pub(super) fn has_buried_key(text: &str) -> bool {
    let lines: Vec<_> = text::lines(text).map(|(_, line)| line).collect();
    let is_start =
        |line: &str| line.starts_with("-----BEGIN ") && line.contains("PRIVATE KEY-----");
    lines.iter().copied().position(is_start).is_some_and(|start| {
        start > 0
            || lines[0].contains("-----END ")
            || lines.iter().rev().skip(1).any(|line| line.starts_with("-----END "))
    })
}

/// The text without the spaces, blank lines and comments that strict readers of PEM refuse.
pub(crate) fn tidy(text: &str) -> Zeroizing<String> {
    let mut tidy = Zeroizing::new(String::with_capacity(text.len() + 1));
    text::lines(text).for_each(|(_, line)| tidy.extend([line, "\n"]));
    tidy
}

/// The bytes of a text that is one PEM block, with nothing after it.
pub(super) fn body(text: &str) -> Option<SecretBytes> {
    let lines: Vec<_> = text::lines(text).map(|(_, line)| line).collect();
    let [_, digits @ .., end] = &lines[..] else { return None };
    let is_closed = end.strip_prefix("-----END ")?.strip_suffix("-----")? == label(text)?;
    is_closed.then(|| decode(&Zeroizing::new(digits.concat())))?
}
