//! Implements the engine's traits `Kzg` and `KzgSetup` for any pairing curve.

use std::collections::HashMap;
use std::io::Write;
use std::ops::Range;

use tove_algebra::fft::bit_reverse;
use tove_algebra::pairing::PairingCurve;
use tove_algebra::parallel;
use tove_field::PrimeField;

use super::claims;
use super::scalars::{read_scalar, reduce, unpack};
use super::setup::{self, Ceremony, Setup, SetupFile, points};
use super::single::{self, Polynomials};
use crate::elements::decode_compressed_vartime;
use crate::engine::*;

/// KZG on the curve `P`.
pub struct KzgOn<P: PairingCurve> {
    built_in: Option<fn() -> Ceremony<P>>,
}

impl<P: PairingCurve> KzgOn<P> {
    /// With the curve's built-in setup, if it has one.
    pub const fn new(built_in: Option<fn() -> Ceremony<P>>) -> Self {
        Self { built_in }
    }
}

impl<P: PairingCurve> Kzg for KzgOn<P> {
    fn sizes(&self) -> KzgSizes {
        setup::sizes::<P>()
    }

    fn modulus(&self) -> Vec<u8> {
        P::Scalar::MODULUS.as_ref().iter().rev().flat_map(|limb| limb.to_be_bytes()).collect()
    }

    fn check_point_vartime(&self, point: &[u8]) -> Result<(), ElementFault> {
        decode_compressed_vartime::<P::G1>(point).map(drop)
    }

    fn built_in(&self) -> Option<Box<dyn KzgSetup>> {
        Some(Box::new(Setup::built_in(self.built_in?())))
    }

    fn load_vartime(&self, file: SetupFile) -> Result<Box<dyn KzgSetup>, SetupError> {
        let setup = Setup::<P>::load_vartime(file)?;
        if let Some(ceremony) = self.built_in {
            setup.borrow_from_vartime(ceremony());
        }
        Ok(Box::new(setup))
    }

    fn generate(
        &self,
        size: usize,
        secret: Secret,
        out: &mut dyn Write,
        advance: Advance,
    ) -> Result<SetupInfo, SetupError> {
        setup::generate::<P>(size, secret, out, advance)
    }

    fn import_vartime(
        &self,
        foreign: ForeignSetup,
        out: &mut dyn Write,
        advance: Advance,
    ) -> Result<SetupInfo, SetupError> {
        setup::import_vartime::<P>(foreign, out, advance)
    }
}

impl<P: PairingCurve> KzgSetup for Setup<P> {
    fn info(&self) -> &SetupInfo {
        &self.info
    }

    fn export_vartime(&self, section: Section, range: Range<usize>) -> Result<Vec<u8>, SetupError> {
        Ok(match section {
            Section::G1Powers => points::compressed(&self.g1_points_vartime(section, range)?),
            Section::G2Powers => points::compressed(&self.g2_powers_vartime()?[range]),
            Section::Lagrange if !range.is_empty() => {
                let mut lagrange =
                    self.g1_points_vartime(section, 0..self.info.width)?.into_owned();
                bit_reverse(&mut lagrange);
                points::compressed(&lagrange[range])
            }
            Section::Header | Section::Contributions | Section::Lagrange => Vec::new(),
        })
    }

    fn receipts_vartime(&self) -> Result<Vec<Receipt>, SetupError> {
        Ok(self.history_vartime()?.receipts)
    }

    fn check_vartime(&self, advance: Advance) -> Result<(), SetupError> {
        setup::check_vartime(self, advance)
    }

    fn contribute(
        &self,
        entropy: &Entropy,
        out: &mut dyn Write,
        advance: Advance,
    ) -> Result<(SetupInfo, Receipt), SetupError> {
        setup::contribute(self, entropy, out, advance)
    }

    fn commit_vartime(&self, form: Form, scalars: &[u8]) -> Result<Vec<u8>, KzgError> {
        Ok(points::compressed(&Polynomials::read_vartime(self, form, &[scalars])?.commit_vartime()))
    }

    fn open_vartime(
        &self,
        form: Form,
        polynomials: &[&[u8]],
        points: &[&[u8]],
    ) -> Result<Vec<PointOpening>, KzgError> {
        let polynomials = Polynomials::read_vartime(self, form, polynomials)?;
        let commitments = polynomials.commit_vartime();
        points
            .iter()
            .map(|z| Ok(polynomials.open_vartime(&commitments, &read_scalar(z)?)))
            .collect()
    }

    fn verify_vartime(&self, openings: &[PointOpening]) -> Result<bool, KzgError> {
        let mut decoded = HashMap::new();
        let combine = |opening| single::combine_vartime(opening, &mut decoded);
        let combined: Vec<_> = openings.iter().map(combine).collect::<Result<_, _>>()?;
        Ok(self.verifier.verify_combined_vartime(&combined))
    }

    fn prepare_vartime(&self) -> Result<(), KzgError> {
        self.lagrange_vartime().map(drop)
    }

    fn commit_packed_vartime(&self, values: &Packed, parallel: bool) -> Result<Vec<u8>, KzgError> {
        let (basis, values) = (self.lagrange_vartime()?, unpack(values));
        if values.len() > self.info.width {
            return Err(KzgError::TooLong { found: values.len(), most: self.info.width });
        }
        Ok(basis.commit_vartime(&values, parallel).to_compressed())
    }

    fn open_claims_vartime(
        &self,
        context: Vec<u8>,
        claims: Vec<Claim>,
        rows: Rows,
        advance: Advance,
    ) -> Result<MultiOpening, KzgError> {
        claims::check_form(&claims, self.info.width)?;
        claims::open_vartime(self, context, claims, rows, advance)
    }

    fn verify_claims_vartime(&self, openings: &[MultiOpening]) -> Result<bool, KzgError> {
        let combined = parallel::map(openings.len(), |index| {
            claims::check_form(&openings[index].claims, self.info.width)?;
            claims::combine_vartime(self, &openings[index])
        });
        let combined: Vec<_> = combined.into_iter().collect::<Result<_, _>>()?;
        Ok(self.verifier.verify_combined_vartime(&combined))
    }

    fn reduce_vartime(&self, integer: &[u8], count: u64) -> u64 {
        let step = |rest: u128, &limb: &u64| (rest << 64 | u128::from(limb)) % u128::from(count);
        reduce::<P::Scalar>(integer).to_limbs().as_ref().iter().rev().fold(0, step) as u64
    }
}
