//! Secret keys and their files.

use std::path::{Path, PathBuf};

use tove_registry::SecretBytes;
use zeroize::Zeroizing;

use super::passphrase::PassphraseOptions;
use super::sealed::Sealed;
use super::{PublicKey, Scheme, secret_hex, secret_text};
use crate::frame::kind::{self, Kind, SECRET_KEY_TAG};
use crate::frame::{Context, Error, Input, Result, protect, quote, random, table, text};

pub(super) const FORMAT: &str = "tove-secret-key-1";
const MAX_FILE_BYTES: u64 = 64 << 10;

/// A valid secret key. Its public key is always computed, never read.
pub(crate) struct SecretKey {
    pub(crate) bytes: SecretBytes,
    /// Without a proof of possession.
    pub(crate) public: PublicKey,
}

impl SecretKey {
    pub(super) fn generate(scheme: Scheme) -> Result<Self> {
        Self::new(scheme, scheme.signing.generate(&*random()?))
    }

    pub(super) fn new(scheme: Scheme, bytes: SecretBytes) -> Result<Self> {
        let public = scheme.signing.public_key(&bytes).map_err(|_| {
            let name = scheme.name;
            Error::invalid(format!("the secret is zero or not below the group order of {name}"))
        })?;
        Ok(Self { bytes, public: PublicKey { scheme, bytes: public, possession: None } })
    }

    /// Reads hex in the curve's own encoding, without branches or table look-ups on the digits.
    pub(super) fn from_hex(scheme: Scheme, digits: &str) -> Result<Self> {
        let digits = text::trim(digits);
        let digits = text::strip_0x(digits).unwrap_or(digits);
        let mut bytes = Zeroizing::new(vec![0; scheme.signing.sizes().secret_key]);
        let (name, expected, found) = (scheme.name, 2 * bytes.len(), digits.chars().count());
        if found != expected {
            return Err(Error::invalid(format!(
                "a {name} secret has {expected} hex digits, and this has {found} characters"
            )));
        }
        base16ct::mixed::decode(digits, &mut bytes)
            .map_err(|_| Error::invalid("the secret has a character that is not a hex digit"))?;
        Self::new(scheme, bytes)
    }

    pub(crate) fn scheme(&self) -> Scheme {
        self.public.scheme
    }

    /// The public key as it is handed out: on BLS curves, with its proof of possession.
    pub(super) fn published(&self) -> PublicKey {
        let possession = self.scheme().signing.aggregation().map(|aggregation| {
            aggregation.prove_possession(&self.bytes).expect("the secret has been checked")
        });
        PublicKey { possession, ..self.public.clone() }
    }

    /// The line of its file, encrypted if there is a passphrase.
    pub(crate) fn to_line(&self, passphrase: Option<&[u8]>) -> Result<Zeroizing<String>> {
        let body = match passphrase {
            Some(passphrase) => Zeroizing::new(Sealed::new(self, passphrase)?.to_string()),
            None => secret_hex(&self.bytes),
        };
        Ok(secret_text(&[FORMAT, ":", self.scheme().name, ":", &body]))
    }
}

/// A secret key as it is stored.
pub(crate) enum StoredKey {
    Plain(SecretKey),
    Sealed(Sealed),
}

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
        let text = text::decode(&bytes).ok_or_else(|| kind::mismatch(&name, &bytes, what))?;
        Ok(Self { name, text: Zeroizing::new(text), is_exposed: input.is_readable_by_others() })
    }

    /// From the file, or else from the environment variable.
    pub(super) fn find(path: Option<&Path>, variable: Option<&str>) -> Result<Self> {
        let Some(path) = path else {
            let variable = variable.unwrap_or_default();
            let name = format!("the variable {}", quote(variable));
            let text = std::env::var(variable).map_err(|_| {
                Error::invalid(format!("{name} is not set"))
                    .hint("--key-env takes the name of a variable, without a $")
            })?;
            return Ok(Self { name, text: Zeroizing::new(text), is_exposed: false });
        };
        let bytes = path.as_os_str().as_encoded_bytes();
        if kind::of(bytes) == Some(Kind::SecretKey) && !path.exists() {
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
        let mut lines = text::lines(&self.text);
        match (lines.next(), lines.next()) {
            (Some((_, line)), None) => Ok(table::unquote(line)),
            (None, _) => Err(Error::invalid(format!("{} is empty", self.name))),
            (_, Some((number, _))) => Err(Error::invalid(format!(
                "{}, line {number}: a secret key is one line, and more follows",
                self.name
            ))),
        }
    }

    pub(crate) fn parse(&self) -> Result<StoredKey> {
        if self.kind() != Some(Kind::SecretKey) {
            let error = kind::mismatch(&self.name, self.text.as_bytes(), "a secret key");
            return Err(if self.line().is_ok_and(text::is_hex) {
                error.hint("`tove keygen -c CURVE --import FILE -o NAME` makes one from bare hex")
            } else {
                error
            });
        }
        parse_line(self.line()?).map_err(|error| error.at(&self.name))
    }

    /// The key, asking for its passphrase if it has one.
    pub(super) fn unlock(
        &self,
        passphrase: &PassphraseOptions,
        context: &Context,
    ) -> Result<SecretKey> {
        self.open(self.parse()?, passphrase, context)
    }

    fn open(
        &self,
        key: StoredKey,
        passphrase: &PassphraseOptions,
        context: &Context,
    ) -> Result<SecretKey> {
        let sealed = match key {
            StoredKey::Plain(key) => {
                self.warn_if_exposed(context);
                return Ok(key);
            }
            StoredKey::Sealed(sealed) => sealed,
        };
        let (name, passphrase) = (&self.name, passphrase.source().existing(&self.name)?);
        let error = match sealed.open(&passphrase.bytes) {
            Err(error) if error.has_reason("passphrase") => error.at(name),
            outcome => return outcome.map_err(|error| error.at(name)),
        };
        if let Some(Ok(key)) = passphrase.lossy.as_ref().map(|lossy| sealed.open(lossy)) {
            context.warn(format_args!(
                "{name} opens only without some of the bytes that you typed, as tove 0.1.0 read \
                 them, so its passphrase is weaker than it looks; set it again with `tove key passwd`"
            ));
            return Ok(key);
        }
        Err(match passphrase.pitfall() {
            Some(pitfall) => error.hint(pitfall),
            None => error,
        })
    }

    /// For a secret that has no passphrase.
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

fn parse_line(line: &str) -> Result<StoredKey> {
    let fields: Vec<_> = line.split(':').map(text::trim).collect();
    match fields[..] {
        [format, ..] if !format.eq_ignore_ascii_case(FORMAT) => {
            let version = format.get(SECRET_KEY_TAG.len()..).unwrap_or_default();
            Err(Error::invalid(format!("the key has the unknown version {}", quote(version)))
                .hint("a newer tove may read it"))
        }
        [_, curve, digits] => {
            SecretKey::from_hex(Scheme::named(curve)?, digits).map(StoredKey::Plain)
        }
        [_, curve, ref rest @ ..] => {
            Sealed::parse(Scheme::named(curve)?, rest).map(StoredKey::Sealed)
        }
        _ => Err(Error::invalid("the key is cut short")),
    }
}

// The flags that give a command its secret key.
#[derive(clap::Args)]
pub(crate) struct KeyOption {
    /// The secret key's file
    #[arg(short, long, value_name = "FILE", required_unless_present = "key_env")]
    key: Option<PathBuf>,

    /// Take the secret key from this environment variable
    #[arg(long, value_name = "VAR", conflicts_with = "key")]
    key_env: Option<String>,

    #[command(flatten)]
    passphrase: PassphraseOptions,
}

impl KeyOption {
    /// Reads the key. `others` are the command's other files, one of which may be it by mistake.
    pub(crate) fn read(&self, others: &[impl AsRef<Path>]) -> Result<LockedKey<'_>> {
        // A key without a passphrase leaves that file unread.
        self.passphrase.source().file.into_iter().for_each(protect);
        let found = KeyText::find(self.key.as_deref(), self.key_env.as_deref());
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
        match &self.key {
            StoredKey::Plain(key) => key.scheme(),
            StoredKey::Sealed(sealed) => sealed.public.scheme,
        }
    }

    pub(crate) fn is_sealed(&self) -> bool {
        matches!(self.key, StoredKey::Sealed(_))
    }

    /// Whether the user will have to type.
    pub(crate) fn will_ask(&self) -> bool {
        self.is_sealed() && !self.passphrase.source().is_given()
    }

    pub(crate) fn unlock(self, context: &Context) -> Result<SecretKey> {
        self.text.open(self.key, self.passphrase, context)
    }
}
