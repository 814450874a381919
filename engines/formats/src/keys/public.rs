//! Public keys: `CURVE:HEX`, or `CURVE:HEX:PROOF` with a proof of possession.

use std::fmt;
use std::str::FromStr;

use super::error::{KeyError, KeyFlaw};
use super::scheme::Scheme;
use crate::text;

/// A valid public key. It is parsed from, and displayed as, the line of a `.pub` file.
///
/// A BLS key usually carries a *proof of possession*, which shows that whoever published the key
/// knows its secret. Two keys are equal if they are the same point, whatever their proofs.
#[derive(Clone)]
pub struct PublicKey {
    pub(crate) scheme: Scheme,
    pub(crate) bytes: Vec<u8>,
    /// Not yet verified.
    pub(crate) possession: Option<Vec<u8>>,
    /// The ID that minisign or signify gave it.
    pub(crate) id: Option<[u8; 8]>,
    /// Whether it was written as SSH writes keys. Its owner then signs logins and commits with it.
    pub(crate) is_from_ssh: bool,
}

impl PublicKey {
    /// The key of bytes that are known to be one.
    pub(crate) fn new(scheme: Scheme, bytes: Vec<u8>) -> Self {
        Self { scheme, bytes, possession: None, id: None, is_from_ssh: false }
    }

    pub(super) fn checked(scheme: Scheme, bytes: Vec<u8>) -> Result<Self, KeyFlaw> {
        let is_valid = scheme.signing.is_public_key_vartime(&bytes);
        is_valid.then(|| Self::new(scheme, bytes)).ok_or(KeyFlaw::NotInGroup(scheme.name))
    }

    /// The name of its curve, such as `jq255e`. An age recipient has `x25519`, and an SSH key of
    /// another type than Ed25519 has `ssh`.
    pub fn curve(&self) -> &'static str {
        self.scheme.name
    }

    /// The key in its curve's own encoding.
    pub fn as_bytes(&self) -> &[u8] {
        &self.bytes
    }

    #[doc(hidden)]
    pub fn scheme(&self) -> Scheme {
        self.scheme
    }

    /// `CURVE:HEX`, without any proof, or the short name that the key's own tool gives it.
    #[doc(hidden)]
    pub fn short(&self) -> String {
        let foreign = self.scheme.signing.outside().and_then(|other| other.short(&self.bytes));
        foreign.unwrap_or_else(|| format!("{}:{}", self.scheme.name, hex::encode(&self.bytes)))
    }

    /// What revoking it revokes, which is the same for every form of the key.
    pub(crate) fn material(&self) -> (Option<&'static str>, Vec<u8>) {
        #[cfg(feature = "foreign")]
        if let Some(shared) = super::foreign::material(self) {
            return (None, shared);
        }
        (Some(self.scheme.name), self.bytes.clone())
    }

    /// Whether its proof of possession holds, if it has one.
    #[doc(hidden)]
    pub fn is_possessed(&self) -> Option<bool> {
        let (bls, proof) = self.scheme.signing.aggregation().zip(self.possession.as_ref())?;
        Some(bls.verify_possession_vartime(&self.bytes, proof) == Ok(true))
    }

    /// Parses a key, or bare hex on the curve `bare`.
    pub(super) fn parse(word: &str, bare: Option<Scheme>) -> Result<Self, KeyError> {
        let (scheme, digits, proof) = match word.split(':').collect::<Vec<_>>()[..] {
            [word] if bare.is_none() && !text::is_hex(word) => Err(KeyFlaw::NotAPublicKey)?,
            [digits] => (bare.ok_or(KeyFlaw::NoCurve)?, digits, None),
            [curve, digits] => (Scheme::named(curve)?, digits, None),
            [curve, digits, proof] => (Scheme::named(curve)?, digits, Some(proof)),
            _ => Err(KeyFlaw::TooManyParts)?,
        };
        // An uncompressed point of G1 is as long as a key in G2, but lacks the flag of compression.
        let is_in_g2 = |other: &Scheme| {
            let bytes = text::hex_of_length(digits, other.signing.sizes().public_key);
            bytes.is_ok_and(|bytes| bytes[0] >= 0x80)
        };
        let scheme = scheme.with_keys_in_g2().filter(is_in_g2).unwrap_or(scheme);
        let (curve, sizes) = (scheme.name, scheme.signing.sizes());
        let bytes = text::hex_of_length(digits, sizes.public_key)
            .map_err(|cause| KeyFlaw::PublicHex { curve, cause })?;
        let key = Self::checked(scheme, bytes)?;
        if proof.is_some() && !scheme.is_bls() {
            return Err(KeyFlaw::UnexpectedProof(curve).into());
        }
        let possession = proof.map(|proof| text::hex_of_length(proof, sizes.signature));
        Ok(Self { possession: possession.transpose().map_err(KeyFlaw::ProofHex)?, ..key })
    }
}

/// For a file with labels or comments, use [`TrustedKey::parse_list`](super::TrustedKey::parse_list).
impl FromStr for PublicKey {
    type Err = KeyError;

    fn from_str(text: &str) -> Result<Self, KeyError> {
        if crate::kind::of(text.as_bytes()) == Some(crate::kind::Kind::SecretKey) {
            return Err(KeyError::OtherKind);
        }
        #[cfg(feature = "foreign")]
        if super::foreign::is_foreign_key(text) {
            let [one] =
                super::foreign::parse_list(text, None)?.try_into().map_err(|_| KeyFlaw::TwoKeys)?;
            let super::TrustedKey { key, conditions, .. } = one;
            // A bare key has no room for conditions, and they must not be lost.
            return if conditions.are_none() {
                Ok(key)
            } else {
                Err(KeyFlaw::NotAPublicKey.into())
            };
        }
        Self::parse(text::trim(text), None)
    }
}

impl fmt::Display for PublicKey {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let foreign = self.scheme.signing.outside().and_then(|other| other.line(&self.bytes));
        f.write_str(&foreign.unwrap_or_else(|| self.short()))?;
        self.possession.iter().try_for_each(|proof| write!(f, ":{}", hex::encode(proof)))
    }
}

impl fmt::Debug for PublicKey {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.short())
    }
}

impl PartialEq for PublicKey {
    fn eq(&self, other: &Self) -> bool {
        self.scheme == other.scheme && self.bytes == other.bytes
    }
}

impl Eq for PublicKey {}

impl std::hash::Hash for PublicKey {
    fn hash<H: std::hash::Hasher>(&self, state: &mut H) {
        (self.scheme.name, &self.bytes).hash(state);
    }
}
