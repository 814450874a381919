//! Setups, and how a token names one.

use std::fmt;
use std::sync::Arc;

use tove_registry::kzg::SetupFile;
use tove_registry::{Engine, Kzg, KzgSetup, SetupError, SetupInfo};

use super::error::WrongSetup;
use super::{Error, Result};
use crate::text;

/// The curve whose setup is built in.
pub const DEFAULT_CURVE: &str = "bls12-381";

/// The public parameters that commitments and proofs are made and checked with.
///
/// A setup holds powers of a secret, in a form that does not give the secret away. Whoever knows the
/// secret can forge proofs. Clones are cheap, and threads may share them.
#[derive(Clone)]
pub struct Setup {
    engine: &'static Engine,
    kzg: &'static dyn Kzg,
    points: Arc<dyn KzgSetup>,
    /// The fingerprint that its tokens end in. The built-in setup's tokens have none.
    pub(super) suffix: Option<Vec<u8>>,
}

impl Setup {
    /// Ethereum's ceremony, on bls12-381, which is built in. It fails only in a build without that
    /// curve.
    pub fn ethereum() -> Result<Self> {
        Self::built_in(engine_named(DEFAULT_CURVE)?)
    }

    /// Reads a file that `tove kzg setup` wrote. Its points are checked when they are first used.
    pub fn from_bytes(bytes: Vec<u8>) -> Result<Self> {
        Self::load(SetupFile::open(bytes.into())?)
    }

    /// The name of its curve, such as `bls12-381`.
    pub fn curve(&self) -> &'static str {
        self.engine.name
    }

    /// Whether it was made for tests from a known secret, so that anyone can forge its proofs.
    pub fn is_insecure(&self) -> bool {
        self.info().is_insecure()
    }

    /// The same setup, whose new tokens name it by 32 bytes instead of 16.
    ///
    /// Then not even the setup's makers can find a second setup with the same name.
    pub fn with_long_fingerprint(self) -> Self {
        let long = self.info().long_fingerprint;
        Self { suffix: self.suffix.map(|_| long.into()), ..self }
    }
}

#[doc(hidden)]
impl Setup {
    pub fn built_in(engine: &'static Engine) -> Result<Self> {
        let kzg = kzg_of(engine)?;
        let points = kzg.built_in().ok_or(WrongSetup::NoneBuiltIn(engine.name))?.into();
        Ok(Self { engine, kzg, points, suffix: None })
    }

    pub fn load(file: SetupFile) -> Result<Self> {
        let engine = engine_named(file.curve())?;
        let kzg = kzg_of(engine)?;
        let points: Arc<dyn KzgSetup> = kzg.load_vartime(file)?.into();
        let identity = |info: &SetupInfo| (info.long_fingerprint, info.width);
        let is_built_in =
            kzg.built_in().is_some_and(|ours| identity(ours.info()) == identity(points.info()));
        let suffix = (!is_built_in).then(|| points.info().fingerprint.into());
        Ok(Self { engine, kzg, points, suffix })
    }

    pub fn engine(&self) -> &'static Engine {
        self.engine
    }

    pub fn kzg(&self) -> &'static dyn Kzg {
        self.kzg
    }

    pub fn points(&self) -> &dyn KzgSetup {
        &*self.points
    }

    pub fn info(&self) -> &SetupInfo {
        self.points.info()
    }

    /// Whether this is the built-in setup, or a file with the same secret and width.
    pub fn is_ethereum(&self) -> bool {
        self.suffix.is_none()
    }

    /// Refuses any other setup, because `what` has a meaning only under Ethereum's.
    pub fn require_ethereum(&self, what: &'static str) -> Result {
        if self.is_ethereum() { Ok(()) } else { Err(WrongSetup::NotEthereum(what).into()) }
    }
}

impl fmt::Debug for Setup {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "Setup({}, {})", self.curve(), hex::encode(self.info().fingerprint))
    }
}

pub(super) fn engine_named(name: &str) -> Result<&'static Engine> {
    tove_registry::engine(&text::curve_name(name)).ok_or_else(|| Error::UnknownCurve(name.into()))
}

/// The curve's KZG operations, if it has a pairing.
pub fn kzg_of(engine: &Engine) -> Result<&'static dyn Kzg> {
    Ok(engine.kzg.ok_or(WrongSetup::NoPairing(engine.name))?)
}

/// The length that a setup's header promises, given the start of the file. It is 0 for a bad header.
pub fn promised_length(start: &[u8]) -> u64 {
    match SetupFile::open(start.to_vec().into()) {
        Ok(_) => start.len() as u64,
        Err(SetupError::Length { expected, .. }) => expected,
        Err(_) => 0,
    }
}
