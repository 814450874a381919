//! File names in JSON. A name is any bytes, so `%` and bytes that are not UTF-8 are written `%XX`.

use std::fmt::Write;

use super::error::Flaw;

/// The name as JSON holds it.
pub fn encode(name: &[u8]) -> String {
    let mut text = String::with_capacity(name.len());
    for chunk in name.utf8_chunks() {
        text += &chunk.valid().replace('%', "%25");
        for byte in chunk.invalid() {
            let _ = write!(text, "%{byte:02x}");
        }
    }
    text
}

pub(crate) fn decode(text: &str) -> Result<Vec<u8>, Flaw> {
    let mut pieces = text.as_bytes().split(|&byte| byte == b'%');
    let mut name = pieces.next().unwrap_or_default().to_vec();
    for piece in pieces {
        let byte = piece.get(..2).and_then(|digits| hex::decode(digits).ok());
        let byte = byte.ok_or_else(|| Flaw::Escape(text.into()))?;
        name.extend(byte);
        name.extend(&piece[2..]);
    }
    Ok(name)
}
