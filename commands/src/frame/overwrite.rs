//! The one rule for what an output may replace.
//!
//! No output replaces an input of its command or another program's secret key. A path that the user
//! did not name replaces only a regular file of the kind being written. For one that the user did
//! name, see [`Product`].

use std::fs::{self, Metadata};
use std::path::Path;

use tove_formats::kind::holds_secret_key;
use tove_formats::kzg::foreign::is_foreign_setup;

use super::kind::{self, Kind};
use super::protected::{as_input, input_paths};
use super::{Error, Result, has_extension, show};

/// What a command writes. Each kind says which existing files it may overwrite, when the user named
/// the path.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Product {
    /// Bytes of any other kind. They replace any file but a key or a setup.
    Data,
    /// Like `Data`. But if an input is a proof, the arguments are probably swapped, so it then
    /// replaces only another proof.
    Proof,
    /// An index or a share. It replaces only another index or share.
    Index,
    /// It replaces another signature, or a file of no known kind whose name ends in `.sig`.
    Signature,
    /// It replaces the same key, and with `--force` what [`Data`](Self::Data) does.
    SharedKey,
    /// With `--force`, it replaces any file but a secret key.
    PublicKey,
    /// With `--force`, it replaces any file but a secret key.
    Setup,
    /// With `--force`, it replaces any file but another program's secret key.
    SecretKey,
}

/// Decides what an output may replace, from its kind and from how its path was chosen.
pub struct Policy {
    product: Product,
    is_named: bool,
    force: bool,
    is_update: bool,
    is_private: bool,
    is_own_kind: Option<Recogniser>,
}

type Recogniser = Box<dyn Fn(&Path) -> bool + Send + Sync>;

impl Policy {
    /// For a path that the user gave. It may be a link, a pipe or a device.
    pub fn named(product: Product) -> Self {
        Self {
            product,
            is_named: true,
            force: false,
            is_update: false,
            is_private: false,
            is_own_kind: None,
        }
    }

    /// For a path that tove made up, such as `FILE.sig`. Anyone may have put anything there.
    pub fn implied(product: Product) -> Self {
        Self { is_named: false, ..Self::named(product) }
    }

    /// Says whether `--force` was given.
    pub fn forced(self, force: bool) -> Self {
        Self { force, ..self }
    }

    /// Marks the output as a new version of the old file, whose content could not be made again.
    pub fn updating(self) -> Self {
        Self { force: true, is_update: true, ..self }
    }

    /// Makes the file readable by its owner alone, as a key's always is.
    pub fn private(self) -> Self {
        Self { is_private: true, ..self }
    }

    /// Adds a test for files of the output's own kind that have no tag, such as bare signatures.
    pub fn recognising(self, is_own_kind: impl Fn(&Path) -> bool + Send + Sync + 'static) -> Self {
        Self { is_own_kind: Some(Box::new(is_own_kind)), ..self }
    }

    pub(super) fn is_named(&self) -> bool {
        self.is_named
    }

    #[cfg(unix)]
    pub(super) fn is_update(&self) -> bool {
        self.is_update
    }

    /// Whether only the owner may read the file.
    pub(super) fn is_private(&self) -> bool {
        self.is_private || matches!(self.product, Product::SharedKey | Product::SecretKey)
    }

    /// Whether the file cannot be made again, and so must reach the disk before it gets its name.
    pub(super) fn is_precious(&self) -> bool {
        self.is_update || self.product.needs_force()
    }

    pub(super) fn may_replace(&self) -> bool {
        self.force || !self.product.needs_force()
    }

    /// Fails if the file at `target` must not be replaced. `name` is its name for messages.
    pub(super) fn check(&self, target: &Path, name: &str) -> Result {
        let found = if self.is_named { fs::metadata(target) } else { fs::symlink_metadata(target) };
        let Ok(metadata) = found else { return Ok(()) };
        if !metadata.is_file() {
            return if self.is_named { Ok(()) } else { Err(not_regular(name, &metadata)) };
        }
        if let Some(input) = as_input(target, &metadata).map(show) {
            let alias = if input == name { String::new() } else { format!(" (as {input})") };
            return Err(overwritten(name, &format!("is an input{alias}"))
                .hint("choose another name for the output"));
        }
        let content = self.check_content(target, name, metadata.len());
        match content {
            _ if self.may_replace() => content,
            Ok(()) => Err(already_exists(name)),
            Err(_) => Err(already_exists(name).hint(REMOVE_IT)),
        }
    }

    fn check_content(&self, target: &Path, name: &str, length: u64) -> Result {
        let start = kind::read_start(target).map_err(|cause| {
            Error::io("check what is in", name, &cause).hint("remove it, or use another name")
        })?;
        let refuse = |what: &str| Err(overwritten(name, what).hint(REMOVE_IT));
        let found = match kind::of(&start) {
            None | Some(Kind::Foreign(_)) if holds_secret_key(&start) => {
                return refuse("is a secret key");
            }
            None | Some(Kind::Foreign(_)) if is_foreign_setup(&start, length) => Some(Kind::Setup),
            // Only the start has been read, so a long file of spaces may go on with anything.
            Some(Kind::Empty) if length > start.len() as u64 => None,
            found => found,
        };
        let own = self.product.kind();
        match found {
            Some(found) if Some(found) == own || found == Kind::Empty => return Ok(()),
            Some(Kind::SecretKey) => return refuse("is a secret key"),
            Some(found @ (Kind::PublicKey | Kind::Setup)) if !self.product.needs_force() => {
                return refuse(&found.to_string());
            }
            _ if self.is_own_kind.as_ref().is_some_and(|is_own| is_own(target)) => return Ok(()),
            _ => {}
        }
        let other = match (found, own) {
            // It may be another tool's signature.
            (Some(found @ Kind::Foreign(_)), Some(Kind::Signature)) => {
                format!("{found}, not a signature of this format, ")
            }
            (Some(found), Some(own)) => format!("{found}, not {}, ", own.noun()),
            (None, Some(own)) => format!("is not {} ", own.noun()),
            (_, None) => "exists ".into(),
        };
        let refusal = overwritten(name, other.trim_end()).hint(REMOVE_IT);
        let is_sig = has_extension(target, "sig");
        match self.product {
            _ if !self.is_named => Err(refusal),
            Product::Index => Err(refusal),
            Product::Signature if found.is_some() || !is_sig => Err(refusal),
            Product::Proof => match input_paths().iter().find(|path| is_proof(path)) {
                Some(proof) => Err(kind::if_swapped(refusal, Kind::Proof, &[proof])),
                None => Ok(()),
            },
            Product::SharedKey if !self.force => {
                Err(Error::invalid(format!("{name} exists and has other content")).hint(FORCE_IT))
            }
            _ => Ok(()),
        }
    }
}

impl Product {
    fn kind(self) -> Option<Kind> {
        match self {
            Self::Data | Self::SharedKey => None,
            Self::Proof => Some(Kind::Proof),
            Self::Index => Some(Kind::Index),
            Self::Signature => Some(Kind::Signature),
            Self::PublicKey => Some(Kind::PublicKey),
            Self::Setup => Some(Kind::Setup),
            Self::SecretKey => Some(Kind::SecretKey),
        }
    }

    fn needs_force(self) -> bool {
        matches!(self, Self::PublicKey | Self::Setup | Self::SecretKey)
    }
}

const REMOVE_IT: &str = "choose another name, or remove it first";
const FORCE_IT: &str = "choose another name, or give --force to replace it";

fn is_proof(path: &Path) -> bool {
    kind::of_file(path) == Some(Kind::Proof)
}

fn overwritten(name: &str, what: &str) -> Error {
    Error::invalid(format!("{name} {what} and would be overwritten"))
}

pub(super) fn already_exists(name: &str) -> Error {
    Error::invalid(format!("{name} already exists")).hint(FORCE_IT)
}

fn not_regular(name: &str, metadata: &Metadata) -> Error {
    let what = match metadata.file_type() {
        found if found.is_dir() => "a directory",
        found if found.is_symlink() => "a link, which is followed only if you name it",
        _ => "a pipe, socket or device, which is used only if you name it",
    };
    Error::invalid(format!("cannot write {name}: it is {what}")).hint(REMOVE_IT)
}
