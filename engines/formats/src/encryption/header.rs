//! Finding the header of an encrypted file, within limits that the age crate does not set.

use std::io::{BufRead, Read};

use super::{EncryptionError, Result};

pub(super) const START: &[u8] = b"age-encryption.org/";
const ARMOR: &[u8] = b"-----BEGIN AGE ENCRYPTED FILE-----";
const MAX_BYTES: u64 = 256 << 10;
/// The age crate parses the header again for each line.
const MAX_LINES: usize = 4096;

/// The start of a file without what an editor has put before its armour, and whether it has armour.
pub(super) fn recognise(start: Vec<u8>) -> Result<(Vec<u8>, bool)> {
    let text = start.trim_ascii_start();
    match start.starts_with(START) {
        true => Ok((start, false)),
        false if text.starts_with(ARMOR) => Ok((text.into(), true)),
        false => Err(EncryptionError::OtherKind(start)),
    }
}

/// The lines up to the one with the header's MAC.
pub(super) fn read(input: &mut impl BufRead) -> Result<Vec<u8>> {
    let (mut input, mut header) = (input.take(MAX_BYTES), Vec::new());
    for _ in 0..MAX_LINES {
        let start = header.len();
        input.read_until(b'\n', &mut header).map_err(EncryptionError::of_read)?;
        match &header[start..] {
            [b'-', b'-', b'-', .., b'\n'] => return Ok(header),
            [.., b'\n'] => {}
            _ if input.limit() == 0 => break,
            _ => return Err(EncryptionError::Damaged),
        }
    }
    Err(EncryptionError::LongHeader)
}

/// The words of each stanza's first line, of which there is at least one.
pub(super) fn stanzas(header: &[u8]) -> Vec<Vec<String>> {
    let text = String::from_utf8_lossy(header);
    let lines = text.lines().filter_map(|line| line.strip_prefix("-> "));
    lines.map(|line| line.split(' ').map(Into::into).collect()).collect()
}
