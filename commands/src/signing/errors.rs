//! The library's errors about making and reading signatures, in the commands' words.

use tove_formats::keys::KeyError;
use tove_formats::signing::SignatureError;
use tove_formats::signing::internal::{Flaw, MAX_UNHASHED_BYTES};

use crate::frame::{Error, byte_size, count, quote, show_bytes};
use crate::keys::unknown_curve;

impl From<SignatureError> for Error {
    fn from(error: SignatureError) -> Self {
        let plain = Self::invalid(error.to_string());
        let unhashed =
            |problem: String| Self::invalid(problem).hint("any other hash takes files of any size");
        match error {
            SignatureError::UnknownCurve(name) => unknown_curve(&name),
            SignatureError::UnknownHash(name) => {
                Self::invalid(format!("there is no hash {}", quote(&name)))
            }
            SignatureError::UnsupportedHash { default, .. } => {
                plain.hint(format!("use --hash {default}"))
            }
            SignatureError::NoRoom { .. } => {
                plain.hint("leave out --format, to sign in tove's own")
            }
            SignatureError::Refused("x25519") => {
                Self::invalid("an age identity only decrypts").hint("make a key with `tove keygen`")
            }
            SignatureError::NoNonce(_) => {
                Self::invalid(format!("{error}, so --nonce-seed has no use"))
            }
            SignatureError::SpecialFile(path) => Self::invalid(format!(
                "{} is a pipe, socket or device, which cannot be signed",
                show_bytes(&path)
            )),
            SignatureError::ContentTooLong => {
                unhashed(format!("--hash none is limited to {}", byte_size(MAX_UNHASHED_BYTES)))
            }
            SignatureError::OutOfMemory => {
                unhashed("--hash none must hold all of it, and there is not enough memory".into())
            }
            SignatureError::Malformed(flaw) => match flaw {
                Flaw::InSignature { number, cause } => {
                    Self::from(*cause).at(format_args!("signature {number}"))
                }
                Flaw::InManifest(cause) => Self::from(*cause).at("the manifest is damaged"),
                Flaw::ForeignKey(cause) => Self::from(KeyError::from(cause)).at("its key"),
                Flaw::Hex(cause) => cause.into(),
                Flaw::KeyHex(cause) => Self::from(cause).at("its key"),
                Flaw::Escape(name) => Self::invalid(format!(
                    "the name {} has a % without two hex digits",
                    quote(&name)
                )),
                Flaw::BareLength { found: found @ (48 | 96), curve: "bls12-381", expected } => {
                    Self::invalid(format!(
                        "this is not a signature for that key: it has {found} bytes, and one on \
                         bls12-381 has {expected} for a key of {found}"
                    ))
                    .hint("it needs the signer's key in the other group, which `tove key public --key-group` prints")
                    .reason("not-a-signature")
                }
                Flaw::BareLength { found, curve, expected } => Self::invalid(format!(
                    "this is not a signature: it has {}, and one on {curve} has {expected}",
                    count(found, "byte")
                ))
                .reason("not-a-signature"),
                _ => plain,
            },
            _ => plain,
        }
    }
}

pub(super) fn cannot_aggregate(curve: &str) -> Error {
    Error::invalid(format!("signatures on {curve} cannot be aggregated"))
        .hint("that takes a pairing curve, such as bls12-381; or use `sign --append`")
}
