//! Other programs' secret keys and signatures, recognised so that no output destroys them.

use zeroize::Zeroizing;

use crate::text;

/// A text holds a secret key if it has all the marks of one row.
const SECRET_MARKS: &[&[&str]] = &[
    // Ours, in a script or as `--json` prints them.
    &[super::SECRET_KEY_TAG],
    &["\"curve\":", "\"secret\":"],
    // PEM, OpenSSH, SSH.com, OpenPGP and PuTTY.
    &["PRIVATE KEY-----"],
    &["PRIVATE KEY ----"],
    &["PRIVATE KEY BLOCK-----"],
    &["PuTTY-User-Key-File-"],
    &["minisign encrypted secret key"],
    &["AGE-SECRET-KEY-"],
    &["AGE-PLUGIN-"],
    // gpg-agent.
    &["Key: (", "private-key"],
    // The keystores of EIP-2335 and of Ethereum's wallets.
    &["\"kdf\"", "\"cipher\""],
    // JSON Web Keys.
    &["\"kty\"", "\"d\""],
    &["\"kty\"", "\"k\""],
];

/// Whether the start of a file shows a secret key, in whatever form.
pub fn holds_secret_key(start: &[u8]) -> bool {
    let text = Zeroizing::new(text::decode(start).unwrap_or_default());
    SECRET_MARKS.iter().any(|marks| marks.iter().all(|mark| text.contains(mark)))
        || is_signify_secret(&text)
        || starts_with_key(start, SECRET_KEY_PACKET)
        || is_der_secret(start)
}

/// signify and minisign start every file with a comment, which may say anything. But only in a secret
/// key is the next line longer than the 100 characters of a signature, unless it is a public key's 56
/// and a label.
fn is_signify_secret(text: &str) -> bool {
    let mut lines = text::trim(text).lines();
    lines.next().is_some_and(|line| line.starts_with("untrusted comment:"))
        && lines.next().is_some_and(|line| {
            line.starts_with("RW")
                && line.trim().len() > 100
                && line.find(char::is_whitespace) != Some(56)
        })
}

/// PKCS #1, #8 and #12 and SEC 1 each define a sequence that starts with a small version number.
fn is_der_secret(bytes: &[u8]) -> bool {
    let (length, body) = match bytes {
        [0x30, length @ 0..=0x7f, body @ ..] | [0x30, 0x81, length, body @ ..] => {
            (usize::from(*length), body)
        }
        [0x30, 0x82, high, low, body @ ..] => (u16::from_be_bytes([*high, *low]).into(), body),
        _ => return false,
    };
    body.len() == length && matches!(body, [0x02, 1, 0 | 1 | 3, ..])
}

const SIGNATURE_PACKET: u8 = 2;
const SECRET_KEY_PACKET: u8 = 5;
const PUBLIC_KEY_PACKET: u8 = 6;
const TRUST_PACKET: u8 = 12;
const USER_ID_PACKET: u8 = 13;

/// Whether the bytes are a detached OpenPGP signature without armour.
pub(super) fn is_openpgp_signature(bytes: &[u8]) -> bool {
    // The body starts with its version, and then says that it signs a binary or a text file.
    matches!(
        openpgp_packet(bytes),
        Some((SIGNATURE_PACKET, [3, 5, 0 | 1, ..] | [4..=6, 0 | 1, ..], rest))
            if ends_or_goes_on_with(rest, &[SIGNATURE_PACKET])
    )
}

/// Whether the bytes start with an OpenPGP key without armour, secret or public.
pub(super) fn is_openpgp_key(bytes: &[u8]) -> bool {
    starts_with_key(bytes, SECRET_KEY_PACKET) || starts_with_key(bytes, PUBLIC_KEY_PACKET)
}

fn starts_with_key(bytes: &[u8], packet: u8) -> bool {
    // The body starts with its version, a time and the number of an algorithm.
    matches!(
        openpgp_packet(bytes),
        Some((tag, [4..=6, _, _, _, _, 1..=36, ..], rest))
            if tag == packet && ends_or_goes_on_with(rest, &[SIGNATURE_PACKET, TRUST_PACKET, USER_ID_PACKET])
    )
}

fn ends_or_goes_on_with(rest: &[u8], tags: &[u8]) -> bool {
    rest.is_empty() || openpgp_packet(rest).is_some_and(|(tag, ..)| tags.contains(&tag))
}

/// The tag and the body of the first packet, and what follows it (RFC 9580, section 4.2).
fn openpgp_packet(bytes: &[u8]) -> Option<(u8, &[u8], &[u8])> {
    let number = |bytes: &[u8]| bytes.iter().fold(0, |sum, &byte| sum << 8 | usize::from(byte));
    let (tag, length, rest) = match *bytes {
        [first @ 0xc0..=0xff, length @ 0..192, ref rest @ ..] => {
            (first & 0x3f, length.into(), rest)
        }
        [first @ 0xc0..=0xff, high @ 192..224, low, ref rest @ ..] => {
            (first & 0x3f, number(&[high - 192, low]) + 192, rest)
        }
        [first @ 0xc0..=0xff, 255, a, b, c, d, ref rest @ ..] => {
            (first & 0x3f, number(&[a, b, c, d]), rest)
        }
        // In the legacy format, the two lowest bits say how many bytes the length takes.
        [first @ 0x80..0xc0, ref rest @ ..] if first & 3 != 3 => {
            let (length, rest) = rest.split_at_checked(1 << (first & 3))?;
            (first >> 2 & 0xf, number(length), rest)
        }
        _ => return None,
    };
    rest.split_at_checked(length).map(|(body, rest)| (tag, body, rest))
}
