//! Finding the setup that a command is to use.

use std::ops::Deref;
use std::path::{Path, PathBuf};

use tove_formats::kzg::internal::{kzg_of, promised_length};
use tove_formats::kzg::{self, Setup};
use tove_registry::kzg::SetupFile;
use tove_registry::{Engine, SetupError};

use super::explain;
use crate::frame::{Context, Error, Input, Result, curve, kind};
use crate::kzg::source;

/// The flags that choose a setup.
#[derive(clap::Args)]
pub(crate) struct Choice {
    /// Use this setup [default: Ethereum's ceremony, on bls12-381]
    #[arg(long, value_name = "FILE")]
    pub(super) setup: Option<PathBuf>,

    /// The curve, which must be the setup's
    #[arg(short, long, value_parser = curve::ENGINE, hide_possible_values = true)]
    pub(super) curve: Option<&'static Engine>,
}

impl Choice {
    /// The setup chosen. `implied` is the curve that a commitment or a share names.
    pub(crate) fn load(
        &self,
        implied: Option<&'static Engine>,
        context: &Context,
    ) -> Result<Loaded> {
        if let Some((given, implied)) = self.curve.zip(implied).filter(|(a, b)| a.name != b.name) {
            let (given, implied) = (given.name, implied.name);
            return Err(Error::invalid(format!("-c says {given}, and the input is on {implied}")));
        }
        load(self.setup.as_deref(), self.curve.or(implied), context)
    }
}

/// The flag that chooses how a new token names its setup.
#[derive(clap::Args)]
pub(crate) struct Naming {
    /// Name the setup by 32 bytes, not 16, so that not even its makers can find a second setup with
    /// the same name
    ///
    /// Tokens of the built-in setup carry no fingerprint, and do not need this.
    #[arg(long)]
    long_fingerprint: bool,
}

impl Naming {
    /// The same setup, set to write the fingerprint that the flag asks for.
    pub(crate) fn apply(&self, loaded: Loaded) -> Loaded {
        if !self.long_fingerprint {
            return loaded;
        }
        Loaded { setup: loaded.setup.with_long_fingerprint(), ..loaded }
    }
}

/// A setup, and its name for messages.
pub(crate) struct Loaded {
    setup: Setup,
    pub(crate) name: String,
}

impl Deref for Loaded {
    type Target = Setup;

    fn deref(&self) -> &Setup {
        &self.setup
    }
}

/// The setup in a file, which must be on `curve` if that is given, or else the curve's built-in one.
pub(crate) fn load(
    path: Option<&Path>,
    curve: Option<&'static Engine>,
    context: &Context,
) -> Result<Loaded> {
    curve.map(kzg_of).transpose()?;
    let Some(path) = path else {
        let setup = curve.map_or_else(Setup::ethereum, Setup::built_in)?;
        return Ok(Loaded { setup, name: "the built-in setup".into() });
    };
    let (source, input) = source::of(Input::open(path)?, promised_length, context)?;
    let name = input.name().to_owned();
    let start = source.read(0, source::START).map_err(|cause| Error::io("read", &name, &cause))?;
    let file = SetupFile::open(source).map_err(|error| match error {
        SetupError::NotASetup => kind::mismatch(&name, &start, "a setup")
            .hint("`tove kzg setup import` converts the setups of other programs"),
        SetupError::Length { expected, found } if found > expected && input.length().is_none() => {
            Error::invalid(format!("{name} is damaged: it goes on after its {expected} bytes"))
                .hint("copy or download it again")
        }
        error => explain(error, &name),
    })?;
    let engine = curve::find(file.curve()).map_err(|error| error.at(&name))?;
    if let Some(wanted) = curve.filter(|wanted| wanted.name != engine.name) {
        let (found, wanted) = (engine.name, wanted.name);
        return Err(Error::invalid(format!(
            "{name} is a setup for {found}, and one for {wanted} is needed"
        )));
    }
    let setup = Setup::load(file).map_err(|error| match error {
        kzg::Error::BadSetup(error) => explain(error, &name),
        error => error.into(),
    })?;
    if setup.is_insecure() {
        context
            .warn(format!("{name} is insecure: its secret is known, so its proofs can be forged"));
    }
    Ok(Loaded { setup, name })
}
