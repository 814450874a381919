//! `--dst`: the tag of another BLS ciphersuite.

use tove_formats::keys::internal::Scheme;
use tove_formats::signing::Hash;

use crate::frame::{Error, Result};
use crate::keys::KeyGroup;

/// Parses `--dst`. A space or a line end that was pasted along would only make every signature fail.
pub(super) fn tag(text: &str) -> std::result::Result<String, &'static str> {
    match text {
        "" => Err("it is empty"),
        // With this tag, a signature of chosen bytes would also verify as the signature of a file.
        _ if text.contains("_TOVE_PREHASH_") => {
            Err("that tag is kept for tove's own signatures of digests; use --hash or --digest")
        }
        _ if text.trim_start().starts_with("BLS_")
            && !text.bytes().all(|byte| byte.is_ascii_graphic()) =>
        {
            Err("a ciphersuite's name is ASCII without spaces")
        }
        _ => Ok(text.into()),
    }
}

/// The group of the keys, if the tag names one of bls12-381 for the signatures.
pub(super) fn key_group(tag: &str) -> Option<KeyGroup> {
    match tag.split_once("BLS12381G")?.1.chars().next()? {
        '1' => Some(KeyGroup::G2),
        '2' => Some(KeyGroup::G1),
        _ => None,
    }
}

/// The curve of bare keys and signatures, if the tag names it.
pub(super) fn curve(tag: Option<&str>) -> Option<Scheme> {
    tag.and_then(key_group).and_then(|_| Scheme::named("bls12-381").ok())
}

/// The hash that is asked for. `--dst` and `--message-hex` both mean that there is none.
pub(super) fn hash(named: Option<Hash>, has_tag: bool, is_hex: bool) -> Result<Option<Hash>> {
    let flag = if has_tag { "--dst" } else { "--message-hex" };
    match named {
        _ if !has_tag && !is_hex => Ok(named),
        Some(hash) if hash != Hash::NONE => Err(Error::invalid(format!(
            "{flag} takes the message as it is, and --hash says {hash}"
        ))
        .hint("leave out --hash; if a digest is what was signed, give that to --message-hex")),
        _ => Ok(Some(Hash::NONE)),
    }
}

/// The error for a signature file where it could not say all that a verifier needs.
pub(super) fn must_be_bare() -> Error {
    Error::invalid("a signature file has no room for another ciphersuite")
        .hint("leave out --format, or give --format hex or raw")
}
