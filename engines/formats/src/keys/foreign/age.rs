//! age's X25519 keys: recipients (`age1…`) and identities (`AGE-SECRET-KEY-1…`).

use bech32::{Bech32, Hrp};
use curve25519_dalek::MontgomeryPoint;
use ed25519_dalek::SigningKey;
use tove_registry::SecretBytes;
use zeroize::Zeroizing;

use super::ed25519::{ED25519, montgomery};
use crate::keys::algorithm::{Algorithm, Outside, Sizes};
use crate::keys::error::{KeyError, KeyFlaw};
use crate::keys::scheme::Scheme;
use crate::keys::{PublicKey, SecretKey};
use crate::text;

pub(crate) const X25519: Scheme =
    Scheme { name: "x25519", signing: Algorithm::Outside(&X25519Key) };

const RECIPIENT: Hrp = Hrp::parse_unchecked("age");
const IDENTITY: Hrp = Hrp::parse_unchecked("age-secret-key-");
const OTHER_TYPE: KeyFlaw =
    KeyFlaw::Unusable { what: "an age key of another type than X25519", tool: "age" };

struct X25519Key;

impl Outside for X25519Key {
    fn sizes(&self) -> Sizes {
        Sizes { secret_key: 32, public_key: 32, signature: 0 }
    }

    /// A clamped scalar clears the cofactor, so only a point of small order gives zero.
    fn is_public_key_vartime(&self, public: &[u8]) -> bool {
        public.try_into().is_ok_and(|u| MontgomeryPoint(u).mul_clamped([0; 32]).0 != [0; 32])
    }

    fn line(&self, public: &[u8]) -> Option<String> {
        bech32::encode_lower::<Bech32>(RECIPIENT, public).ok()
    }

    fn public_key(&self, secret: &[u8]) -> Option<Vec<u8>> {
        Some(MontgomeryPoint::mul_base_clamped(secret.try_into().ok()?).0.into())
    }
}

pub(super) fn recipient(word: &str) -> Result<PublicKey, KeyFlaw> {
    if word.rfind('1') > Some("age".len()) {
        return Err(OTHER_TYPE);
    }
    let bytes = decode(word, RECIPIENT).ok_or(KeyFlaw::Broken("age recipient"))?;
    PublicKey::checked(X25519, bytes.to_vec())
}

/// The identities of a file, one on each line.
pub(super) fn identities(file: &str) -> Result<Vec<SecretKey>, KeyError> {
    let parse = |line: &str| {
        if line.starts_with("AGE-PLUGIN-") || line.starts_with("AGE-SECRET-KEY-PQ-") {
            return Err(OTHER_TYPE.into());
        }
        SecretKey::new(X25519, decode(line, IDENTITY).ok_or(KeyFlaw::Broken("age identity"))?)
    };
    let lines = text::lines(file);
    lines.map(|(number, line)| parse(text::unquote(line)).map_err(|e| e.on_line(number))).collect()
}

fn decode(word: &str, expected: Hrp) -> Option<SecretBytes> {
    let (found, bytes) = bech32::decode(word).ok()?;
    Some(Zeroizing::new(bytes)).filter(|bytes| found == expected && bytes.len() == 32)
}

/// The recipient of an X25519 or Ed25519 key.
pub(crate) fn recipient_of(key: &PublicKey) -> Option<String> {
    match key.scheme {
        scheme if scheme == X25519 => X25519Key.line(&key.bytes),
        scheme if scheme == ED25519 => X25519Key.line(&montgomery(&key.bytes)?.0),
        _ => None,
    }
}

/// The identity of an X25519 or Ed25519 key.
pub(crate) fn identity_of(key: &SecretKey) -> Option<Zeroizing<String>> {
    let scalar = Zeroizing::new(match key.public.scheme {
        scheme if scheme == X25519 => key.bytes[..].try_into().ok()?,
        scheme if scheme == ED25519 => SigningKey::try_from(&key.bytes[..]).ok()?.to_scalar_bytes(),
        _ => return None,
    });
    let mut line = Zeroizing::new(String::with_capacity(80));
    bech32::encode_upper_to_fmt::<Bech32, _>(&mut *line, IDENTITY, &scalar[..]).ok()?;
    Some(line)
}
