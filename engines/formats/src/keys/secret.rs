//! Secret keys.

use std::fmt;

use tove_registry::SecretBytes;
use zeroize::Zeroizing;

use super::error::{KeyError, KeyFlaw};
use super::public::PublicKey;
use super::random::random;
use super::scheme::Scheme;
use crate::text;

/// The tag that starts a secret key's line.
pub(super) const FORMAT: &str = "tove-secret-key-1";

/// A valid secret key. It is wiped when dropped, and `Debug` shows only its public key.
pub struct SecretKey {
    pub(crate) bytes: SecretBytes,
    /// Always computed from the secret, never read. It has no proof of possession.
    pub(crate) public: PublicKey,
}

impl SecretKey {
    /// A new key on the curve of this name. `jq255e` is tove's default.
    pub fn generate(curve: &str) -> Result<Self, KeyError> {
        let scheme = Scheme::named(curve)?;
        Self::new(scheme, scheme.signing.generate(&*random()?))
    }

    /// Reads a secret in bare hex, in its curve's own encoding, as `tove keygen --import` does.
    pub fn from_hex(curve: &str, digits: &str) -> Result<Self, KeyError> {
        let (scheme, digits) = (Scheme::named(curve)?, text::trim(digits));
        let digits = text::strip_0x(digits).unwrap_or(digits);
        let mut bytes = Zeroizing::new(vec![0; scheme.signing.sizes().secret_key]);
        let (curve, expected, found) = (scheme.name, 2 * bytes.len(), digits.chars().count());
        if found != expected {
            return Err(KeyFlaw::SecretLength { curve, expected, found }.into());
        }
        // base16ct has no branch or table look-up that depends on the digits.
        base16ct::mixed::decode(digits, &mut bytes).map_err(|_| KeyFlaw::SecretHex)?;
        Self::new(scheme, bytes)
    }

    /// The secret in bare hex, as `tove key export` prints it.
    pub fn to_hex(&self) -> Zeroizing<String> {
        Zeroizing::new(base16ct::lower::encode_string(&self.bytes))
    }

    /// The public key to hand out. On a BLS curve it carries its proof of possession, which takes
    /// as long to make as a signature.
    pub fn public_key(&self) -> PublicKey {
        let bls = self.public.scheme.signing.aggregation();
        let proof = bls.map(|bls| bls.prove_possession(&self.bytes).expect("the secret is valid"));
        PublicKey { possession: proof, ..self.public.clone() }
    }

    /// The public key without a proof, which costs nothing.
    #[doc(hidden)]
    pub fn unproved_public_key(&self) -> &PublicKey {
        &self.public
    }

    /// The same secret with its public key in G2, on a curve whose own keys are in G1.
    #[doc(hidden)]
    pub fn in_g2(&self) -> Option<Self> {
        Self::new(self.public.scheme.with_keys_in_g2()?, self.bytes.clone()).ok()
    }

    pub(super) fn new(scheme: Scheme, bytes: SecretBytes) -> Result<Self, KeyError> {
        let public =
            scheme.signing.public_key(&bytes).map_err(|_| KeyFlaw::OutOfRange(scheme.name))?;
        Ok(Self { bytes, public: PublicKey::new(scheme, public) })
    }

    /// A copy. The type is not `Clone`, so that none is made by accident.
    pub(super) fn duplicate(&self) -> Self {
        Self { bytes: self.bytes.clone(), public: self.public.clone() }
    }
}

impl fmt::Debug for SecretKey {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("SecretKey").field("public", &self.public).finish_non_exhaustive()
    }
}
