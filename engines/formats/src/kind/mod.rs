//! Recognising a file, so that the wrong one can be named for what it is.
//!
//! Our own formats carry a tag such as `tove-signature-1`: at the start of the file, or in JSON as
//! the value of `format`. This module is no part of the promised interface.

mod claims;
mod foreign;
pub mod snarkjs;

use std::fmt;

use zeroize::Zeroizing;

pub use claims::claims;
pub use foreign::holds_secret_key;

use crate::text;

/// How every secret key starts, before its version.
pub const SECRET_KEY_TAG: &str = "tove-secret-key-";

/// A run of this many hex digits might be a secret key, or most of one. A Git commit has fewer.
pub const SECRET_DIGITS: usize = 48;

/// How much of a file is looked at. The file of a secret key, with its comments, is never longer.
pub const START_BYTES: usize = 64 << 10;

/// What a file turned out to be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Kind {
    Empty,
    SecretKey,
    PublicKey,
    Signature,
    Commitment,
    Proof,
    Index,
    Setup,
    /// Something that another program wrote.
    Foreign(&'static str),
}

const TAGS: &[(&str, Kind)] = &[
    (SECRET_KEY_TAG, Kind::SecretKey),
    ("tove-signature-", Kind::Signature),
    ("tove-kzg-proof-", Kind::Proof),
    ("tove-kzg-opening-", Kind::Proof),
    ("tove-kzg-binary-", Kind::Proof),
    ("tove-kzg-folder-", Kind::Index),
    ("tove-kzg-journal-", Kind::Index),
    ("tove-kzg-index-", Kind::Index),
    ("tove-kzg-share-", Kind::Index),
    ("tove-kzg-setup-", Kind::Setup),
];

/// How other programs' files start.
const SIGNS: &[(&[u8], &str)] = &[
    (b"\x1f\x8b", "a gzip archive"),
    (b"PK\x03\x04", "a zip archive or an office document"),
    (b"\xfd7zXZ", "an xz archive"),
    (b"\x28\xb5\x2f\xfd", "a zstd archive"),
    (b"\x7fELF", "a program"),
    (b"%PDF", "a PDF document"),
    (b"{\\rtf", "a rich text document"),
    (b"ptau", "a snarkjs .ptau file"),
    (b"zkey\x01\0\0\0", snarkjs::PROVING_KEY),
    (b"wtns\x02\0\0\0", snarkjs::WITNESS),
    (b"r1cs\x01\0\0\0", "a circom .r1cs file"),
    (b"\0asm", "a WebAssembly program"),
    (b"<!doctype html", "an HTML page"),
    (b"<html", "an HTML page"),
    (b"<head", "an HTML page"),
    (b"<?xml", "an XML document"),
    (b"404: not found", "a web server's error page"),
    (b"version https://git-lfs", "a Git LFS pointer"),
    (b"untrusted comment:", "a minisign or signify file"),
    (b"age-encryption.org/", "an encrypted file"),
    (b"-----BEGIN AGE", "an encrypted file"),
    (b"SSHKRL", "an OpenSSH revocation list"),
    (b"-----BEGIN PGP", "an OpenPGP file"),
    (b"-----BEGIN SSH", "an OpenSSH file"),
    (b"-----BEGIN OPENSSH", "an OpenSSH file"),
    (b"ssh-", "an OpenSSH key"),
    (b"-----BEGIN", "a PEM file"),
];

/// What kind of file starts with these bytes, if that can be told.
pub fn of(bytes: &[u8]) -> Option<Kind> {
    let bytes = &bytes[..bytes.len().min(START_BYTES)];
    let decoded = text::decode(bytes).map(Zeroizing::new);
    let start = decoded.as_ref().map_or(bytes, |text| text::trim(text).as_bytes());
    if start.is_empty() {
        return Some(Kind::Empty);
    }
    let tagged = |start: &[u8]| {
        TAGS.iter().find(|(tag, _)| starts_with(start, tag.as_bytes())).map(|&(_, kind)| kind)
    };
    if let Some(&(_, what)) = SIGNS.iter().find(|(sign, _)| starts_with(start, sign)) {
        return Some(Kind::Foreign(what));
    }
    if foreign::is_openpgp_signature(bytes) || foreign::is_openpgp_key(bytes) {
        return Some(Kind::Foreign("an OpenPGP file"));
    }
    let Some(text) = &decoded else { return tagged(start) };
    if start.starts_with(b"{") {
        let Some((_, rest)) = text.split_once("\"format\"") else {
            return snarkjs::of_json(text).map(Kind::Foreign);
        };
        return tagged(rest.trim_start().strip_prefix(':')?.trim_start().get(1..)?.as_bytes());
    }
    let mut lines = text::lines(text).map(|(_, line)| line.trim_start_matches(['"', '\'']));
    let first = lines.next()?;
    if lines.any(|line| tagged(line.as_bytes()) == Some(Kind::SecretKey)) {
        return Some(Kind::SecretKey);
    }
    tagged(first.as_bytes()).or_else(|| {
        let mut parts = first.split([':', ' ']);
        parts.next().filter(|name| is_curve(name))?;
        match parts.next()? {
            "file" | "dir" | "poly" => Some(Kind::Commitment),
            digits => (digits.len() >= 64 && text::is_hex(digits)).then_some(Kind::PublicKey),
        }
    })
}

/// Whether this names a curve of this build, as people type it.
pub(crate) fn is_curve(name: &str) -> bool {
    let name = text::curve_name(name);
    tove_registry::NAMES.contains(&&*name) || (cfg!(feature = "foreign") && name == "ed25519")
}

impl Kind {
    /// "a secret key", "a proof".
    pub fn noun(self) -> &'static str {
        match self {
            Self::Empty => "empty",
            Self::SecretKey => "a secret key",
            Self::PublicKey => "a public key",
            Self::Signature => "a signature",
            Self::Commitment => "a commitment",
            Self::Proof => "a proof",
            Self::Index => "an index",
            Self::Setup => "a setup",
            Self::Foreign(what) => what,
        }
    }
}

/// The rest of a sentence about a file: "is a secret key", "looks like an HTML page".
impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let verb = if matches!(self, Self::Foreign(_)) { "looks like" } else { "is" };
        write!(f, "{verb} {}", self.noun())
    }
}

fn starts_with(bytes: &[u8], prefix: &[u8]) -> bool {
    bytes.get(..prefix.len()).is_some_and(|start| start.eq_ignore_ascii_case(prefix))
}
