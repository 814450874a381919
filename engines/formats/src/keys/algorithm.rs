//! The arithmetic behind a key: one of the registry's curves, or an algorithm from another crate.

use tove_registry::{
    Aggregation, Message, PreHash, SecretBytes, SignedMessage, Signing, SigningError, parallel,
};
use zeroize::Zeroizing;

type Result<T> = std::result::Result<T, SigningError>;

/// The lengths of the encodings, in bytes. One that does not exist, or varies, is zero.
#[derive(Clone, Copy, Debug)]
#[doc(hidden)]
pub struct Sizes {
    pub secret_key: usize,
    pub public_key: usize,
    pub signature: usize,
}

/// An algorithm outside the registry. It refuses whatever it does not define.
#[doc(hidden)]
pub trait Outside: Sync {
    fn sizes(&self) -> Sizes;

    fn is_public_key_vartime(&self, public: &[u8]) -> bool;

    /// The key as its own tools write it, unless that is `CURVE:HEX`.
    fn line(&self, _public: &[u8]) -> Option<String> {
        None
    }

    /// The key as an error or a report names it.
    fn short(&self, public: &[u8]) -> Option<String> {
        self.line(public)
    }

    fn public_key(&self, _secret: &[u8]) -> Option<Vec<u8>> {
        None
    }

    fn sign(&self, _secret: &[u8], _message: Message, _seed: &[u8]) -> Option<Vec<u8>> {
        None
    }

    fn verify_vartime(&self, _public: &[u8], _message: Message, _signature: &[u8]) -> bool {
        false
    }

    fn exchange(&self, _secret: &[u8], _peer: &[u8]) -> Option<SecretBytes> {
        None
    }
}

/// Either kind of algorithm, behind the methods of [`Signing`].
#[derive(Clone, Copy)]
#[doc(hidden)]
pub enum Algorithm {
    Curve(&'static dyn Signing),
    Outside(&'static dyn Outside),
}

#[doc(hidden)]
impl Algorithm {
    pub fn sizes(self) -> Sizes {
        match self {
            Self::Curve(curve) => {
                let sizes = curve.sizes();
                let (secret_key, public_key) = (sizes.secret_key, sizes.public_key);
                Sizes { secret_key, public_key, signature: sizes.signature }
            }
            Self::Outside(other) => other.sizes(),
        }
    }

    pub fn default_hash(self) -> PreHash {
        self.curve().map_or(PreHash::Blake3, |curve| curve.default_hash())
    }

    pub fn aggregation(self) -> Option<Box<dyn Aggregation>> {
        self.curve()?.aggregation()
    }

    pub(crate) fn supports(self, hash: PreHash) -> bool {
        self.curve().is_none_or(|curve| curve.supports(hash))
    }

    pub(crate) fn generate(self, random: &[u8; 96]) -> SecretBytes {
        match self {
            Self::Curve(curve) => curve.generate(random),
            Self::Outside(other) => Zeroizing::new(random[..other.sizes().secret_key].to_vec()),
        }
    }

    pub(crate) fn public_key(self, secret: &[u8]) -> Result<Vec<u8>> {
        match self {
            Self::Curve(curve) => curve.public_key(secret),
            Self::Outside(other) => other.public_key(secret).ok_or(SigningError::SecretKey),
        }
    }

    pub(crate) fn is_public_key_vartime(self, public: &[u8]) -> bool {
        match self {
            Self::Curve(curve) => curve.check_public_key_vartime(public).is_ok(),
            Self::Outside(other) => other.is_public_key_vartime(public),
        }
    }

    pub(crate) fn sign(self, secret: &[u8], message: Message, seed: &[u8]) -> Result<Vec<u8>> {
        match self {
            Self::Curve(curve) => curve.sign(secret, message, seed),
            Self::Outside(other) => {
                other.sign(secret, message, seed).ok_or(SigningError::SecretKey)
            }
        }
    }

    pub(crate) fn verify_vartime(self, public: &[u8], message: Message, signature: &[u8]) -> bool {
        match self {
            Self::Curve(curve) => curve.verify_vartime(public, message, signature) == Ok(true),
            Self::Outside(other) => other.verify_vartime(public, message, signature),
        }
    }

    pub(crate) fn verify_each_vartime(self, signed: &[SignedMessage]) -> Vec<bool> {
        match self {
            Self::Curve(curve) => {
                curve.verify_each_vartime(signed).into_iter().map(|one| one == Ok(true)).collect()
            }
            Self::Outside(other) => parallel::map(signed.len(), |index| {
                let SignedMessage { public, message, signature } = signed[index];
                other.verify_vartime(public, message, signature)
            }),
        }
    }

    pub(crate) fn exchange(self, secret: &[u8], peer: &[u8]) -> Option<SecretBytes> {
        match self {
            Self::Curve(curve) => curve.exchange(secret, peer).ok(),
            Self::Outside(other) => other.exchange(secret, peer),
        }
    }

    pub(crate) fn outside(self) -> Option<&'static dyn Outside> {
        if let Self::Outside(other) = self { Some(other) } else { None }
    }

    fn curve(self) -> Option<&'static dyn Signing> {
        if let Self::Curve(curve) = self { Some(curve) } else { None }
    }
}
