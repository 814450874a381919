//! Telling another tool's secret key by its content.

use super::armor::{self, UNTRUSTED};
use super::minisign::{PUBLIC_BYTES, SIGNATURE_BYTES};
use super::{age, keystore, minisign, pem, signify, ssh};
use crate::keys::error::{KeyError, KeyFlaw};
use crate::keys::scheme::Scheme;
use crate::keys::{PublicKey, SecretKey};
use crate::{kind, text};

type Keys = Result<Vec<SecretKey>, KeyError>;
type Opener = Box<dyn Fn(&[u8]) -> Keys + Send + Sync>;

/// Another tool's file of a secret key. Only age's may hold several. The costs of its passphrase are
/// within the limits.
#[doc(hidden)]
pub struct ForeignKey {
    pub tool: &'static str,
    pub scheme: Scheme,
    /// Those that can be read without the passphrase.
    pub public: Vec<PublicKey>,
    state: State,
}

enum State {
    Plain(Vec<SecretKey>),
    Locked(Opener),
}

#[doc(hidden)]
impl ForeignKey {
    pub(super) fn plain(tool: &'static str, keys: Vec<SecretKey>) -> Self {
        let public: Vec<_> = keys.iter().map(SecretKey::public_key).collect();
        Self { tool, scheme: public[0].scheme, public, state: State::Plain(keys) }
    }

    pub(super) fn locked(
        tool: &'static str,
        scheme: Scheme,
        public: Option<PublicKey>,
        open: impl Fn(&[u8]) -> Keys + Send + Sync + 'static,
    ) -> Self {
        Self { tool, scheme, public: Vec::from_iter(public), state: State::Locked(Box::new(open)) }
    }

    /// Fails with [`KeyError::OtherKind`] if the text is not meant to be such a file.
    pub(crate) fn parse(file: &str) -> Result<Self, KeyError> {
        let mut lines = text::lines(file).map(|(_, line)| text::unquote(line));
        let first = lines.next().unwrap_or_default();
        match armor::label(file) {
            Some("OPENSSH PRIVATE KEY") => ssh::secret(file),
            Some("EC PARAMETERS") => {
                pem::secret(file.split_once("-----END EC PARAMETERS-----").unwrap_or_default().1)
            }
            _ if armor::has_buried_key(file) => Err(KeyFlaw::NotOneBlock.into()),
            Some(label) if label.ends_with("PRIVATE KEY") => pem::secret(file),
            #[cfg(feature = "encryption")]
            Some("AGE ENCRYPTED FILE") => Ok(encrypted_identities(armor::tidy(file).to_string())),
            _ if first.starts_with("AGE-") => Ok(Self::plain("age", age::identities(file)?)),
            _ if first.starts_with('{') && file.contains("\"kdf\"") => keystore::secret(file),
            _ if first.starts_with(UNTRUSTED) => {
                match lines.next().and_then(armor::decode).unwrap_or_default() {
                    bytes if bytes.len() == minisign::SECRET_BYTES => minisign::secret(&bytes),
                    bytes if bytes.len() == signify::SECRET_BYTES && bytes[2] == b'B' => {
                        signify::secret(&bytes)
                    }
                    // A signature's comment may speak of the secret key that made it.
                    bytes if matches!(bytes.len(), PUBLIC_BYTES | SIGNATURE_BYTES) => {
                        Err(KeyError::OtherKind)
                    }
                    _ if first.contains("secret") || kind::holds_secret_key(file.as_bytes()) => {
                        Err(KeyFlaw::Broken("minisign or signify secret key").into())
                    }
                    _ => Err(KeyError::OtherKind),
                }
            }
            _ => Err(KeyError::OtherKind),
        }
    }

    pub fn is_locked(&self) -> bool {
        matches!(self.state, State::Locked(_))
    }

    /// Its keys, of which there is at least one.
    pub fn open(&self, passphrase: Option<&[u8]>) -> Keys {
        match &self.state {
            State::Locked(open) => open(passphrase.ok_or(KeyError::NeedsPassphrase)?),
            State::Plain(keys) => Ok(keys.iter().map(SecretKey::duplicate).collect()),
        }
    }
}

/// A file of identities that age has encrypted with a passphrase.
#[cfg(feature = "encryption")]
fn encrypted_identities(file: String) -> ForeignKey {
    use std::io::Read;

    use crate::encryption::{Encrypted, EncryptionError};

    ForeignKey::locked("age", age::X25519, None, move |passphrase| {
        let broken = || KeyError::from(KeyFlaw::Broken("file of age identities"));
        let opened = Encrypted::read(file.as_bytes()).and_then(|file| file.unlock(passphrase));
        let mut plain = zeroize::Zeroizing::new(String::with_capacity(file.len()));
        let mut opened = opened.map_err(|error| match error {
            EncryptionError::WrongPassphrase => KeyError::WrongPassphrase,
            EncryptionError::Key(error) => error,
            _ => broken(),
        })?;
        opened.read_to_string(&mut plain).map_err(|_| broken())?;
        Some(age::identities(&plain)?).filter(|keys| !keys.is_empty()).ok_or_else(broken)
    })
}
