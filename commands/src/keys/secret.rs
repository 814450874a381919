//! Finding a secret key in a file or a variable, and opening it with its passphrase.

use std::path::{Path, PathBuf};

use tove_formats::encryption::armored;
use tove_formats::keys::internal::{KEYSTORE, Scheme, StoredKey, is_foreign_list, only_line};
use tove_formats::keys::{KeyError, PublicKey, SecretKey};
use tove_formats::kind::holds_secret_key;
use zeroize::Zeroizing;

use super::errors::{in_file, not_a_key};
use super::ethereum::if_mnemonic;
use super::passphrase::{Passphrase, PassphraseOptions, Source};
use super::public::{parse_keys, read_public_keys};
use crate::frame::kind::{self, Kind};
use crate::frame::{Context, Error, Input, Result, count, protect, quote, text};

const MAX_FILE_BYTES: u64 = 64 << 10;
/// The variable that names the file of the key to use when no other is given.
const DEFAULT_VARIABLE: &str = "TOVE_KEY";
const KEY_FLAG: &str = "-k FILE";

/// The text of a key file or variable.
pub(crate) struct KeyText {
    pub(super) name: String,
    pub(super) text: Zeroizing<String>,
    /// Whether it is in a file that other users may read.
    is_exposed: bool,
}

impl KeyText {
    pub(crate) fn read(mut input: Input) -> Result<Self> {
        let (name, what) = (input.name().to_owned(), "a secret key");
        let bytes = Zeroizing::new(input.read_all(MAX_FILE_BYTES, what)?);
        let text = armored(&bytes)
            .or_else(|| text::decode(&bytes))
            .ok_or_else(|| not_a_key(&name, &bytes, what))?;
        Ok(Self { name, text: Zeroizing::new(text), is_exposed: input.is_readable_by_others() })
    }

    /// From the file, or else from the environment variable, or else the default key. `usage` says how
    /// the command takes the file, for the error if there is none of them.
    pub(super) fn find(path: Option<&Path>, variable: Option<&str>, usage: &str) -> Result<Self> {
        match (path, variable) {
            (Some(path), _) => Self::of_file(path),
            (None, Some(variable)) => Self::of_variable(variable),
            (None, None) => {
                Self::of_file(&default_path(usage)?).map_err(|error| error.at(DEFAULT_VARIABLE))
            }
        }
    }

    fn of_variable(variable: &str) -> Result<Self> {
        let name = format!("the variable {}", quote(variable));
        let text = std::env::var(variable).map_err(|_| {
            Error::invalid(format!("{name} is not set"))
                .hint("--key-env takes the name of a variable, without a $")
        })?;
        Ok(Self { name, text: Zeroizing::new(text), is_exposed: false })
    }

    fn of_file(path: &Path) -> Result<Self> {
        let bytes = path.as_os_str().as_encoded_bytes();
        if (kind::of(bytes) == Some(Kind::SecretKey) || holds_secret_key(bytes)) && !path.exists() {
            return Err(Error::invalid("a secret key was given in place of its file's name")
                .hint("other users can see arguments; use a file or --key-env VAR"));
        }
        Self::read(Input::open(path)?)
    }

    pub(super) fn kind(&self) -> Option<Kind> {
        kind::of(self.text.as_bytes())
    }

    /// The one line that is not a comment.
    pub(super) fn line(&self) -> Result<&str> {
        only_line(&self.text).map_err(|error| match error {
            KeyError::OtherKind => Error::invalid(format!("{} is empty", self.name)),
            error => in_file(error, &self.name),
        })
    }

    pub(crate) fn parse(&self) -> Result<StoredKey> {
        StoredKey::parse(&self.text).map_err(|error| {
            if error != KeyError::OtherKind {
                return in_file(error, &self.name);
            }
            let error = not_a_key(&self.name, self.text.as_bytes(), "a secret key");
            if self.line().is_ok_and(text::is_hex) {
                error.hint("`tove keygen -c CURVE --import FILE -o NAME` makes one from bare hex")
            } else if is_foreign_list(&self.text) {
                error.hint("give the secret key's file; with an SSH agent, `sign --agent` takes the public one")
            } else {
                if_mnemonic(error, &self.text)
            }
        })
    }

    /// Whether it is meant to be a secret key, of tove or of another tool.
    pub(super) fn is_secret(&self) -> bool {
        !matches!(StoredKey::parse(&self.text), Err(KeyError::OtherKind))
    }

    /// The key, asking for its passphrase if it has one.
    pub(super) fn unlock(
        &self,
        passphrase: &PassphraseOptions,
        context: &Context,
    ) -> Result<SecretKey> {
        self.only(self.open(&self.parse()?, passphrase, context)?)
    }

    pub(super) fn only(&self, keys: Vec<SecretKey>) -> Result<SecretKey> {
        let found = count(keys.len(), "key");
        let [key] = keys.try_into().map_err(|_| {
            Error::invalid(format!("{} has {found}, and one is expected", self.name))
        })?;
        Ok(key)
    }

    pub(super) fn open(
        &self,
        key: &StoredKey,
        passphrase: &PassphraseOptions,
        context: &Context,
    ) -> Result<Vec<SecretKey>> {
        if !key.is_locked() {
            self.warn_if_exposed(context);
            return Ok(key.open(None)?);
        }
        self.open_with(key, &passphrase.source().existing(&self.name)?, context)
    }

    pub(super) fn open_with(
        &self,
        key: &StoredKey,
        passphrase: &Passphrase,
        context: &Context,
    ) -> Result<Vec<SecretKey>> {
        let name = &self.name;
        let error = match key.open(Some(&passphrase.bytes)) {
            Err(error @ KeyError::WrongPassphrase) => in_file(error, name),
            outcome => return outcome.map_err(|error| in_file(error, name)),
        };
        if let StoredKey::Sealed(sealed) = key
            && let Some(Ok(key)) = passphrase.lossy.as_ref().map(|lossy| sealed.open(lossy))
        {
            context.warn(format_args!(
                "{name} opens only without some of the bytes that you typed, as tove 0.1.0 read \
                 them, so its passphrase is weaker than it looks; set it again with `tove key passwd`"
            ));
            return Ok(vec![key]);
        }
        let is_keystore = matches!(key, StoredKey::Foreign(file) if file.tool == KEYSTORE);
        Err(match if is_keystore { passphrase.stray_space() } else { passphrase.pitfall() } {
            Some(pitfall) => error.hint(pitfall),
            None => error,
        })
    }

    /// Call this only for a secret that has no passphrase.
    pub(super) fn warn_if_exposed(&self, context: &Context) {
        if self.is_exposed {
            context.warn(format_args!(
                "{} holds a secret without a passphrase, and other users may read it; `chmod 600` \
                 stops them",
                self.name
            ));
        }
    }
}

// The flags that give a command its secret key.
#[derive(clap::Args)]
pub(crate) struct KeyOption {
    /// The secret key's file, tove's or another tool's [default: $TOVE_KEY]
    #[arg(short, long, value_name = "FILE")]
    key: Option<PathBuf>,

    /// Take the secret key from this environment variable
    #[arg(long, value_name = "VAR", conflicts_with = "key")]
    key_env: Option<String>,

    #[command(flatten)]
    passphrase: PassphraseOptions,
}

/// The file of the default key.
pub(super) fn default_path(usage: &str) -> Result<PathBuf> {
    let path = std::env::var_os(DEFAULT_VARIABLE).filter(|path| !path.is_empty());
    path.map(PathBuf::from).ok_or_else(|| {
        Error::invalid("a secret key is required")
            .hint(format!("give {usage} or --key-env VAR, or name the file in {DEFAULT_VARIABLE}"))
    })
}

impl KeyOption {
    /// Whether the command line names a key.
    pub(crate) fn is_given(&self) -> bool {
        self.key.is_some() || self.key_env.is_some()
    }

    pub(crate) fn passphrase(&self) -> Source<'_> {
        self.passphrase.source()
    }

    /// Reads the one public key whose secret an agent holds.
    pub(crate) fn read_public(&self) -> Result<PublicKey> {
        let keys = match (&self.key, &self.key_env) {
            (Some(path), _) => read_public_keys(path, None),
            (None, None) => read_public_keys(&default_path(KEY_FLAG)?, None),
            (None, Some(variable)) => {
                let found = KeyText::of_variable(variable)?;
                parse_keys(&found.text, Some(&found.name), None)
            }
        };
        match &keys?[..] {
            [one] => Ok(one.key.clone()),
            all => Err(Error::invalid(format!("--agent signs with one key, not {}", all.len()))),
        }
    }

    /// Reads the key. `others` are the command's other files: if one is a key, the error says so.
    pub(crate) fn read(&self, others: &[impl AsRef<Path>]) -> Result<LockedKey<'_>> {
        // No output may replace the passphrase's file, even if a plain key leaves it unread.
        self.passphrase.source().file.into_iter().for_each(protect);
        let found = KeyText::find(self.key.as_deref(), self.key_env.as_deref(), KEY_FLAG);
        let is_key = found.as_ref().is_ok_and(|text| text.kind() == Some(Kind::SecretKey));
        let lock = |text: KeyText| {
            Ok(LockedKey { key: text.parse()?, text, passphrase: &self.passphrase })
        };
        found.and_then(lock).map_err(|error| {
            if is_key { error } else { kind::if_swapped(error, Kind::SecretKey, others) }
        })
    }
}

/// A key whose passphrase has not been asked for, so that other mistakes can be found first.
pub(crate) struct LockedKey<'a> {
    key: StoredKey,
    text: KeyText,
    passphrase: &'a PassphraseOptions,
}

impl LockedKey<'_> {
    pub(crate) fn scheme(&self) -> Scheme {
        self.key.scheme()
    }

    pub(crate) fn is_sealed(&self) -> bool {
        self.key.is_locked()
    }

    /// Whether the user will have to type.
    pub(crate) fn will_ask(&self) -> bool {
        self.is_sealed() && !self.passphrase.source().is_given()
    }

    pub(crate) fn unlock(self, context: &Context) -> Result<SecretKey> {
        self.text.only(self.text.open(&self.key, self.passphrase, context)?)
    }

    /// The same for a file that may hold several keys.
    pub(crate) fn unlock_all(self, context: &Context) -> Result<Vec<SecretKey>> {
        self.text.open(&self.key, self.passphrase, context)
    }
}
