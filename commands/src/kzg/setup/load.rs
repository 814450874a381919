//! Finding the setup that a command is to use.

use std::path::{Path, PathBuf};

use tove_registry::kzg::SetupFile;
use tove_registry::{Engine, Kzg, KzgError, KzgSetup, SetupError, SetupInfo};

use super::{explain, fault_words};
use crate::frame::{Context, Error, Input, Result, curve, kind};
use crate::kzg::source;

/// The curve whose setup is built in.
pub(crate) const DEFAULT_CURVE: &str = "bls12-381";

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
    /// Name the setup by 32 bytes, not 16, so that not even its makers can swap it for another
    ///
    /// A token of the built-in setup names none, and is as safe without this.
    #[arg(long)]
    long_fingerprint: bool,
}

impl Naming {
    /// The setup, with its tokens in this form.
    pub(crate) fn apply(&self, mut loaded: Loaded) -> Loaded {
        if let Some(suffix) = loaded.suffix.as_mut().filter(|_| self.long_fingerprint) {
            *suffix = loaded.setup.info().long_fingerprint.into();
        }
        loaded
    }
}

/// A setup, ready for use.
pub(crate) struct Loaded {
    pub(crate) engine: &'static Engine,
    pub(crate) kzg: &'static dyn Kzg,
    pub(crate) setup: Box<dyn KzgSetup>,
    /// Its name for messages.
    pub(crate) name: String,
    /// What its tokens end in; nothing if they are those of the built-in setup.
    pub(crate) suffix: Option<Vec<u8>>,
}

pub(crate) fn kzg_of(engine: &Engine) -> Result<&'static dyn Kzg> {
    engine.kzg.ok_or_else(|| {
        Error::invalid(format!("{} has no pairing, and so no KZG commitments", engine.name))
            .hint("`tove params` lists what each curve can do")
    })
}

/// The setup in a file, which must be on `curve` if that is given, or else the curve's built-in one.
pub(crate) fn load(
    path: Option<&Path>,
    curve: Option<&'static Engine>,
    context: &Context,
) -> Result<Loaded> {
    curve.map(kzg_of).transpose()?;
    let Some(path) = path else {
        return built_in(curve.map_or_else(|| curve::find(DEFAULT_CURVE), Ok)?);
    };
    let (source, input) = source::of(Input::open(path)?, promised_length, context)?;
    let name = input.name().to_owned();
    let start = source.read(0, source::START).map_err(|cause| source::read_error(&name, &cause))?;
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
    let kzg = kzg_of(engine)?;
    let setup = kzg.load_vartime(file).map_err(|error| explain(error, &name))?;
    let SetupInfo { fingerprint, long_fingerprint, width, .. } = *setup.info();
    if setup.info().is_insecure() {
        context
            .warn(format!("{name} is insecure: its secret is known, so its proofs can be forged"));
    }
    let same =
        |other: &SetupInfo| (other.long_fingerprint, other.width) == (long_fingerprint, width);
    let is_built_in = kzg.built_in().is_some_and(|built_in| same(built_in.info()));
    Ok(Loaded { engine, kzg, setup, name, suffix: (!is_built_in).then(|| fingerprint.into()) })
}

/// The length of a setup that starts so, by its header. It is 0 if there is no sound header.
fn promised_length(start: &[u8]) -> u64 {
    match SetupFile::open(start.to_vec().into()) {
        Ok(_) => start.len() as u64,
        Err(SetupError::Length { expected, .. }) => expected,
        Err(_) => 0,
    }
}

fn built_in(engine: &'static Engine) -> Result<Loaded> {
    let (kzg, curve) = (kzg_of(engine)?, engine.name);
    let setup = kzg.built_in().ok_or_else(|| {
        Error::invalid(format!("{curve} has no built-in setup")).hint(format!(
            "give one with --setup FILE; `tove kzg setup new -c {curve} --size 4096 -o FILE` makes one"
        ))
    })?;
    Ok(Loaded { engine, kzg, setup, name: "the built-in setup".into(), suffix: None })
}

impl Loaded {
    /// The error for work on the input `name` under this setup.
    pub(crate) fn explain(&self, error: KzgError, name: &str) -> Error {
        let (info, setup) = (self.setup.info(), &self.name);
        let new = |size: usize| {
            format!(
                "`tove kzg setup new -c {} --size {size} -o FILE` makes a larger one",
                info.curve
            )
        };
        match error {
            KzgError::Setup(error) => explain(error, setup),
            KzgError::Read(cause) => source::read_error(name, &cause),
            KzgError::TooLong { found, most } => {
                Error::invalid(format!("{name} has {found} numbers, and {setup} allows {most}"))
                    .hint(new(found.next_power_of_two()))
            }
            KzgError::NoDomain if info.width == 0 => Error::invalid(format!(
                "{} has no evaluation domain, so it commits to coefficients only",
                info.curve
            ))
            .hint("give --input coeffs, or use another curve"),
            KzgError::NoDomain => Error::invalid(format!(
                "{setup} has {} powers, and a file needs at least 16",
                info.g1_powers
            ))
            .hint(new(4096)),
            KzgError::Scalar => {
                Error::invalid(format!("{name} has a number that is not below the modulus"))
            }
            KzgError::Commitment(fault) => {
                Error::invalid(format!("{name}: a commitment {}", fault_words(fault)))
            }
            KzgError::Proof(fault) => {
                Error::invalid(format!("{name}: a point {}", fault_words(fault)))
            }
            KzgError::Changed(segment) => {
                let start = segment * (info.width * info.sizes.element) as u64;
                Error::failed(format!("{name} has changed since its index was made, in segment {segment} (from byte {start})"))
                    .reason("changed")
                    .hint("restore the file, or commit to it again")
            }
        }
    }
}
