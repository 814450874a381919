//! KZG that only verifies, under the built-in setup. A program with this in place of [`KzgOn`] links
//! neither the setup's points nor the code that commits, proves and makes setups.

use std::io::{self, Write};
use std::ops::Range;

use tove_algebra::pairing::PairingCurve;
use tove_algebra::weierstrass::Affine;

use super::setup::Setup;
use super::{KzgOn, SetupFile, Verifier};
use crate::engine::*;

/// The part of a [`Ceremony`](super::Ceremony) that names it and checks its proofs.
pub struct CeremonyHead<P: PairingCurve> {
    /// The number of powers in G1 that the whole ceremony has.
    pub size: usize,
    /// G1 and τ·G1.
    pub g1_powers: &'static [Affine<P::G1>; 2],
    /// τⁱ·G2.
    pub g2_powers: &'static [Affine<P::G2>],
    /// G1, and the lines of G2 and τ·G2.
    pub verifier: Verifier<P>,
}

/// Verifies under this ceremony, and refuses all else.
pub struct VerifyOnly<P: PairingCurve>(pub fn() -> CeremonyHead<P>);

struct VerifyingSetup<P: PairingCurve>(Setup<P>);

fn refuse<T, E: From<SetupError>>() -> Result<T, E> {
    let cause = "this build only verifies, and only under the built-in setup";
    Err(SetupError::Read(io::Error::new(io::ErrorKind::Unsupported, cause)).into())
}

impl<P: PairingCurve> VerifyOnly<P> {
    const WITHOUT_SETUP: KzgOn<P> = KzgOn::new(None);
}

impl<P: PairingCurve> Kzg for VerifyOnly<P> {
    fn sizes(&self) -> KzgSizes {
        Self::WITHOUT_SETUP.sizes()
    }

    fn modulus(&self) -> Vec<u8> {
        Self::WITHOUT_SETUP.modulus()
    }

    fn check_point_vartime(&self, point: &[u8]) -> Result<(), ElementFault> {
        Self::WITHOUT_SETUP.check_point_vartime(point)
    }

    fn built_in(&self) -> Option<Box<dyn KzgSetup>> {
        Some(Box::new(VerifyingSetup(Setup::of_head(self.0()))))
    }

    fn load_vartime(&self, _: SetupFile) -> Result<Box<dyn KzgSetup>, SetupError> {
        refuse()
    }

    fn generate(
        &self,
        _: usize,
        _: Secret,
        _: &mut dyn Write,
        _: Advance,
    ) -> Result<SetupInfo, SetupError> {
        refuse()
    }

    fn import_vartime(
        &self,
        _: ForeignSetup,
        _: &mut dyn Write,
        _: Advance,
    ) -> Result<SetupInfo, SetupError> {
        refuse()
    }
}

impl<P: PairingCurve> KzgSetup for VerifyingSetup<P> {
    fn info(&self) -> &SetupInfo {
        self.0.info()
    }

    fn verify_vartime(&self, openings: &[PointOpening]) -> Result<bool, KzgError> {
        self.0.verify_vartime(openings)
    }

    fn verify_claims_vartime(&self, openings: &[MultiOpening]) -> Result<bool, KzgError> {
        self.0.verify_claims_vartime(openings)
    }

    fn reduce_vartime(&self, integer: &[u8], count: u64) -> u64 {
        self.0.reduce_vartime(integer, count)
    }

    fn export_vartime(&self, _: Section, _: Range<usize>) -> Result<Vec<u8>, SetupError> {
        refuse()
    }

    fn receipts_vartime(&self) -> Result<Vec<Receipt>, SetupError> {
        refuse()
    }

    fn check_vartime(&self, _: Advance) -> Result<(), SetupError> {
        refuse()
    }

    fn contribute(
        &self,
        _: &Entropy,
        _: &mut dyn Write,
        _: Advance,
    ) -> Result<(SetupInfo, Receipt), SetupError> {
        refuse()
    }

    fn commit_vartime(&self, _: Form, _: &[u8]) -> Result<Vec<u8>, KzgError> {
        refuse()
    }

    fn open_vartime(
        &self,
        _: Form,
        _: &[&[u8]],
        _: &[&[u8]],
    ) -> Result<Vec<PointOpening>, KzgError> {
        refuse()
    }

    fn prepare_vartime(&self) -> Result<(), KzgError> {
        refuse()
    }

    fn commit_packed_vartime(&self, _: &Packed, _: bool) -> Result<Vec<u8>, KzgError> {
        refuse()
    }

    fn open_claims_vartime(
        &self,
        _: Vec<u8>,
        _: Vec<Claim>,
        _: Rows,
        _: Advance,
    ) -> Result<MultiOpening, KzgError> {
        refuse()
    }
}
