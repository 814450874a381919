//! The file of a secret key: one line, which is either plain or sealed under a passphrase.

use zeroize::Zeroizing;

use super::error::{KeyError, KeyFlaw};
use super::scheme::Scheme;
use super::sealed::Sealed;
use super::secret::{FORMAT, SecretKey};
use crate::kind::{self, Kind, SECRET_KEY_TAG};
use crate::text;

impl SecretKey {
    /// Reads the bytes of a `.key` file. The passphrase is used only if the key is sealed.
    ///
    /// With the feature `foreign`, the file may be another tool's, as for `tove sign -k`.
    pub fn parse(file: &[u8], passphrase: Option<&[u8]>) -> Result<Self, KeyError> {
        let text = Zeroizing::new(text::decode(file).ok_or(KeyError::OtherKind)?);
        let keys = StoredKey::parse(&text)?.open(passphrase)?;
        let [key] = keys.try_into().map_err(|_| KeyFlaw::SecondLine)?;
        Ok(key)
    }

    /// The line of a `.key` file that has no passphrase.
    pub fn to_text(&self) -> Zeroizing<String> {
        self.line_with(&self.to_hex())
    }

    /// The line of a `.key` file that opens only with this passphrase.
    pub fn to_sealed_text(&self, passphrase: &[u8]) -> Result<Zeroizing<String>, KeyError> {
        Ok(self.line_with(&Sealed::new(self, passphrase)?.to_string()))
    }

    /// `concat` allocates once, and so leaves no stray copy of the secret.
    fn line_with(&self, fields: &str) -> Zeroizing<String> {
        Zeroizing::new([FORMAT, ":", self.public.curve(), ":", fields].concat())
    }
}

/// A secret key as it is stored.
#[doc(hidden)]
pub enum StoredKey {
    Plain(SecretKey),
    Sealed(Sealed),
    #[cfg(feature = "foreign")]
    Foreign(super::foreign::ForeignKey),
}

#[doc(hidden)]
impl StoredKey {
    /// Reads the text of a key's file, without opening a sealed key.
    pub fn parse(text: &str) -> Result<Self, KeyError> {
        if kind::of(text.as_bytes()) != Some(Kind::SecretKey) {
            #[cfg(feature = "foreign")]
            return super::foreign::ForeignKey::parse(text).map(Self::Foreign);
            #[cfg(not(feature = "foreign"))]
            return Err(KeyError::OtherKind);
        }
        let fields: Vec<_> = only_line(text)?.split(':').map(text::trim).collect();
        match fields[..] {
            [format, ..] if !format.eq_ignore_ascii_case(FORMAT) => {
                let version = format.get(SECRET_KEY_TAG.len()..).unwrap_or_default();
                Err(KeyError::UnknownVersion(version.into()))
            }
            [_, curve, digits] => SecretKey::from_hex(curve, digits).map(Self::Plain),
            [_, curve, ref rest @ ..] => {
                Sealed::parse(Scheme::named(curve)?, rest).map(Self::Sealed)
            }
            _ => Err(KeyFlaw::CutShort.into()),
        }
    }

    /// Whether it has a passphrase.
    pub fn is_locked(&self) -> bool {
        match self {
            Self::Plain(_) => false,
            Self::Sealed(_) => true,
            #[cfg(feature = "foreign")]
            Self::Foreign(file) => file.is_locked(),
        }
    }

    /// Its keys. Only a file of age's identities may have more than one.
    pub fn open(&self, passphrase: Option<&[u8]>) -> Result<Vec<SecretKey>, KeyError> {
        match self {
            Self::Plain(key) => Ok(vec![key.duplicate()]),
            Self::Sealed(sealed) => {
                Ok(vec![sealed.open(passphrase.ok_or(KeyError::NeedsPassphrase)?)?])
            }
            #[cfg(feature = "foreign")]
            Self::Foreign(file) => file.open(passphrase),
        }
    }

    pub fn scheme(&self) -> Scheme {
        match self {
            Self::Plain(key) => key.public.scheme,
            Self::Sealed(sealed) => sealed.public.scheme,
            #[cfg(feature = "foreign")]
            Self::Foreign(file) => file.scheme,
        }
    }
}

/// The one line of a secret's file that is not a comment.
pub fn only_line(text: &str) -> Result<&str, KeyError> {
    let mut lines = text::lines(text);
    match (lines.next(), lines.next()) {
        (Some((_, line)), None) => Ok(text::unquote(line)),
        (None, _) => Err(KeyError::OtherKind),
        (_, Some((number, _))) => Err(KeyError::from(KeyFlaw::SecondLine).on_line(number)),
    }
}
