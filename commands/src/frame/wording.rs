//! Users' text made safe to show, and small pieces of sentences.

use std::fmt::Write;
use std::path::Path;

use tove_formats::kind::{SECRET_DIGITS, SECRET_KEY_TAG};

use super::is_dash;

/// Escapes what could move the cursor or reorder the text around it.
pub fn escape(text: &str) -> String {
    let mut shown = String::with_capacity(text.len());
    for c in text.chars() {
        let reorders = matches!(c, '\u{61c}' | '\u{200e}' | '\u{200f}')
            || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        if c.is_control() || reorders { shown.extend(c.escape_default()) } else { shown.push(c) }
    }
    shown
}

/// [`escape`] for a name that need not be UTF-8.
pub fn show_bytes(name: &[u8]) -> String {
    let mut shown = String::new();
    for chunk in name.utf8_chunks() {
        shown += &escape(chunk.valid());
        shown.extend(chunk.invalid().escape_ascii().map(char::from));
    }
    shown
}

/// Replaces whatever might be a secret key by its length.
pub fn redact(text: &str) -> String {
    let mut shown = String::new();
    let mut rest = text;
    while let Some(start) = rest.find(|c: char| c.is_ascii_hexdigit()) {
        let digits = rest[start..].bytes().take_while(u8::is_ascii_hexdigit).count();
        shown += &rest[..start];
        if digits < SECRET_DIGITS {
            shown += &rest[start..start + digits];
        } else {
            let _ = write!(shown, "<{digits} digits>");
        }
        rest = &rest[start + digits..];
    }
    shown + rest
}

/// A user's value for a message: in quotes, escaped, cut short, and without any secret.
pub fn quote(text: &str) -> String {
    const LONGEST: usize = 80;
    let text = redact(text);
    match text.char_indices().nth(LONGEST) {
        Some((end, _)) => format!("\"{}…\"", escape(&text[..end])),
        None => format!("\"{}\"", escape(&text)),
    }
}

/// A parser's complaint for a message. It may quote a long value or a secret from the file.
pub fn excerpt(words: &str) -> String {
    escape(&redact(words).chars().take(200).collect::<String>())
}

/// A file's name for a message. If no such file exists, the name may be a secret given by mistake, so
/// long runs of hex are hidden.
pub fn show(path: impl AsRef<Path>) -> String {
    let path = path.as_ref();
    if is_dash(path) {
        return "standard input".into();
    }
    let shown = show_bytes(path.as_os_str().as_encoded_bytes());
    let redacted = redact(&shown);
    let is_name = || !shown.contains(SECRET_KEY_TAG) && path.symlink_metadata().is_ok();
    if redacted == shown || is_name() { shown } else { redacted }
}

/// Gives a JSON object a file's name as `field`. If it is not UTF-8, which JSON cannot hold, its exact
/// bytes follow as `FIELD_hex`.
pub fn put_path(object: &mut serde_json::Value, field: &str, path: &Path) {
    object[field] = path.to_string_lossy().into();
    if path.to_str().is_none() {
        object[format!("{field}_hex")] = hex::encode(path.as_os_str().as_encoded_bytes()).into();
    }
}

/// "1 key", "2 keys".
pub fn count(number: impl TryInto<u64>, noun: &str) -> String {
    let number = number.try_into().unwrap_or(u64::MAX);
    match noun.strip_suffix("ry") {
        _ if number == 1 => format!("1 {noun}"),
        Some(stem) => format!("{number} {stem}ries"),
        None => format!("{number} {noun}s"),
    }
}

/// "5 bytes", "64 KiB", "1.5 GiB".
pub fn byte_size(bytes: u64) -> String {
    let power = bytes.max(1).ilog2() / 10;
    if power == 0 {
        return count(bytes, "byte");
    }
    let unit = ["KiB", "MiB", "GiB", "TiB", "PiB", "EiB"][power as usize - 1];
    let number = format!("{:.1}", bytes as f64 / (1u64 << (10 * power)) as f64);
    format!("{} {unit}", number.trim_end_matches(".0"))
}
