//! From the keys that were pressed at the prompt to a passphrase.
//!
//! Like a terminal's own line editing, this branches on the keys. It runs once, after Enter.

use tove_registry::SecretBytes;
use zeroize::Zeroizing;

pub(super) const MAX_KEYSTROKES: usize = 64 << 10;

#[cfg(unix)]
pub(super) const CTRL_C: u8 = 0x03;
pub(super) const CTRL_D: u8 = 0x04;
const BACKSPACE: u8 = 0x08;
const CTRL_U: u8 = 0x15;
const CTRL_W: u8 = 0x17;
const ESCAPE: u8 = 0x1b;
const DELETE: u8 = 0x7f;

/// The passphrase: every byte that was typed and not erased, in whatever encoding.
pub(super) fn edited(keystrokes: &[u8]) -> SecretBytes {
    let mut line = Zeroizing::new(Vec::with_capacity(keystrokes.len()));
    for &key in keystrokes {
        if !apply_editing_key(&mut line, key) {
            line.push(key);
        }
    }
    line
}

/// The passphrase that the prompt of tove 0.1.0 made of the same keys. Keys sealed there still need it.
///
/// That prompt read UTF-8: it took as many bytes as a character's first byte announces, and gave
/// U+FFFD if they were not a character. It dropped control characters and escape sequences.
pub(super) fn edited_lossily(keystrokes: &[u8]) -> SecretBytes {
    let mut line = Zeroizing::new(Vec::with_capacity(3 * keystrokes.len()));
    let mut rest = keystrokes;
    let mut characters = std::iter::from_fn(|| {
        let length = match rest.first()? {
            0xc2..=0xdf => 2,
            0xe0..=0xef => 3,
            0xf0..=0xf4 => 4,
            _ => 1,
        };
        let bytes = rest.split_off(..length.min(rest.len()))?;
        str::from_utf8(bytes).map_or(Some(char::REPLACEMENT_CHARACTER), |text| text.chars().next())
    });
    while let Some(character) = characters.next() {
        if character == char::from(ESCAPE) {
            if matches!(characters.next(), Some('[' | 'O')) {
                characters.find(|last| ('@'..='~').contains(last));
            }
        } else if character.is_control() {
            apply_editing_key(&mut line, character as u8);
        } else {
            line.extend(character.encode_utf8(&mut [0; 4]).bytes());
        }
    }
    line
}

/// Applies a key that edits the line, and returns whether it was one.
fn apply_editing_key(line: &mut Vec<u8>, key: u8) -> bool {
    let text = str::from_utf8(line);
    let kept = match key {
        // In any other encoding than UTF-8, a character is taken to be one byte.
        BACKSPACE | DELETE => text.map_or(line.len().saturating_sub(1), |text| {
            text.char_indices().next_back().map_or(0, |(start, _)| start)
        }),
        CTRL_W => {
            let words = text.map_or(line.trim_ascii_end(), |text| text.trim_end().as_bytes());
            words.iter().rposition(|&byte| byte == b' ').map_or(0, |space| space + 1)
        }
        CTRL_U => 0,
        CTRL_D => line.len(),
        _ => return false,
    };
    line.truncate(kept);
    true
}

#[cfg(test)]
mod tests {
    use rand::{RngExt, SeedableRng};

    use super::*;

    #[test]
    fn every_byte_counts_unless_it_is_erased() {
        for (keys, expected) in [
            (&b"a\tb \x1b[A"[..], &b"a\tb \x1b[A"[..]),
            (b"\xef\xe0\xf0\xee\xeb\xfc", b"\xef\xe0\xf0\xee\xeb\xfc"),
            (b"\xef\xe0\xfc\x7f", b"\xef\xe0"),
            ("aü\x7f\x08\x7fb".as_bytes(), b"b"),
            (b"one two \x17three\x04", b"one three"),
            (b"wrong\x15right", b"right"),
        ] {
            assert_eq!(*edited(keys), expected);
        }
    }

    /// That crate was the prompt of tove 0.1.0.
    #[test]
    fn the_lossy_reading_is_that_of_rpassword() {
        let alphabet = b"aO[1 \t\x08\x15\x17\x1b\x7f\x80\x85\xa0\xbc\xc2\xc3\xe2\xef\xf0\xfc";
        let mut random = rand::rngs::StdRng::seed_from_u64(1);
        for _ in 0..20_000 {
            let length = random.random_range(0..12);
            let keys: Vec<_> =
                (0..length).map(|_| alphabet[random.random_range(0..alphabet.len())]).collect();
            let typed = std::io::Cursor::new(keys.clone());
            let config = rpassword::ConfigBuilder::new().input_reader(typed).output_discard();
            let expected = rpassword::read_password_with_config(config.build()).unwrap();
            assert_eq!(*edited_lossily(&keys), expected.as_bytes(), "{keys:x?}");
        }
    }
}
