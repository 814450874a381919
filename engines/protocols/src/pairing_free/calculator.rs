//! Group arithmetic on encoded elements.

use tove_algebra::complete_addition::{self, DecodeError, Element};
use tove_algebra::edwards::{self, Model, Sign};
use tove_algebra::{double_odd, parallel};
use tove_field::{Field, PrimeField};
use zeroize::Zeroizing;

use super::Suite;
use crate::elements::{coordinate, fault};
use crate::engine::{BadElement, Calculator, Coordinate, Group, Message};

/// A curve in one of its models.
pub struct PairingFreeCalculator<P: Element> {
    suite: Suite<P>,
    model: &'static str,
    encode: fn(&P) -> [u8; 32],
    decode_vartime: fn(&[u8]) -> Result<P, DecodeError>,
    coordinates: fn(&P) -> Vec<Coordinate>,
    endomorphism: fn(&P) -> Option<P>,
}

impl<C: double_odd::DoubleOddGroup> PairingFreeCalculator<double_odd::Point<C>> {
    /// jq255e or jq255s, on the Jacobi quartic.
    pub const fn jq255() -> Self {
        Self {
            suite: Suite::jq255(),
            model: "quartic",
            encode: double_odd::Point::encode_u,
            decode_vartime: |bytes| double_odd::Point::decode_u_vartime(sized(bytes)?),
            coordinates: |point| named(&["e", "u"], &point.to_quartic()),
            endomorphism: |point| double_odd::Point::<C>::GLV.map(|_| point.endomorphism()),
        }
    }

    /// do255e or do255s, on y² = x(x² + ax + b). The neutral is (0, 0) and has no w.
    pub const fn do255(name: &'static str) -> Self {
        Self {
            suite: Suite::do255(name),
            model: "weierstrass",
            encode: double_odd::Point::encode_w,
            decode_vartime: |bytes| double_odd::Point::decode_w_vartime(sized(bytes)?),
            coordinates: |point| match point.to_cubic() {
                [x, w] if w == C::Base::ZERO => named(&["x", "y"], &[x, w]),
                [x, w] => named(&["x", "y", "w"], &[x, x * w, w]),
            },
            ..Self::jq255()
        }
    }
}

/// The calculator of a twisted Edwards curve in a model. This is a macro because the calculator
/// holds function pointers, which cannot capture the model.
macro_rules! in_model {
    ($name:expr, $model:literal, $variant:expr) => {
        Self {
            suite: Suite::edwards($name),
            model: $model,
            encode: |point| point.encode(Sign::Large),
            decode_vartime: |bytes| decode_in_model_vartime(bytes, $variant),
            coordinates: |point| {
                point.to_model_vartime($variant).map_or(Vec::new(), |xy| named(&["x", "y"], &xy))
            },
            endomorphism: |point| point.endomorphism_in_vartime($variant),
        }
    };
}

impl<C: edwards::EdwardsGroup> PairingFreeCalculator<edwards::Point<C>> {
    /// The twisted Edwards model.
    pub const fn edwards(name: &'static str) -> Self {
        in_model!(name, "edwards", Model::Edwards)
    }

    /// The Montgomery model.
    pub const fn montgomery(name: &'static str) -> Self {
        in_model!(name, "montgomery", Model::Montgomery)
    }

    /// The short Weierstrass model.
    pub const fn weierstrass(name: &'static str) -> Self {
        in_model!(name, "weierstrass", Model::Weierstrass)
    }

    /// The twisted Edwards model with Zcash's sign rule.
    pub const fn zcash(name: &'static str) -> Self {
        Self {
            model: "zcash",
            encode: |point| point.encode(Sign::Odd),
            decode_vartime: |bytes| edwards::Point::decode_vartime(sized(bytes)?, Sign::Odd),
            ..Self::edwards(name)
        }
    }
}

/// The curve's encoding, or outside the Edwards model also x ‖ y, each big-endian.
fn decode_in_model_vartime<C: edwards::EdwardsGroup>(
    bytes: &[u8],
    model: Model,
) -> Result<edwards::Point<C>, DecodeError> {
    if bytes.len() != 64 || model == Model::Edwards {
        return edwards::Point::decode_vartime(sized(bytes)?, Sign::Large);
    }
    let [(x, x_fits), (y, y_fits)] = [&bytes[..32], &bytes[32..]].map(C::Base::from_be_bytes);
    if !(x_fits & y_fits).reveal() {
        return Err(DecodeError::NotCanonical);
    }
    edwards::Point::from_model_vartime(model, [x, y])
}

fn sized(bytes: &[u8]) -> Result<&[u8; 32], DecodeError> {
    bytes.try_into().map_err(|_| DecodeError::Length)
}

fn named<F: Field>(names: &[&'static str], values: &[F]) -> Vec<Coordinate> {
    names.iter().zip(values).map(|(name, value)| coordinate(name, value)).collect()
}

fn bad_element(index: usize, error: DecodeError) -> BadElement {
    BadElement { index, fault: fault(error, 32) }
}

impl<P: Element> PairingFreeCalculator<P> {
    fn read_vartime(&self, index: usize, element: &[u8]) -> Result<P, BadElement> {
        (self.decode_vartime)(element).map_err(|error| bad_element(index, error))
    }

    fn write(&self, point: &P) -> Vec<u8> {
        (self.encode)(point).to_vec()
    }
}

impl<P: Element> Calculator for PairingFreeCalculator<P> {
    fn group(&self) -> Group {
        Group::G1
    }

    fn model(&self) -> &'static str {
        self.model
    }

    fn generator(&self) -> Vec<u8> {
        self.write(&P::GENERATOR)
    }

    fn check_vartime(&self, element: &[u8]) -> Result<(), BadElement> {
        self.read_vartime(0, element).map(drop)
    }

    fn mul(&self, scalar: &[u8], element: &[u8]) -> Result<Vec<u8>, BadElement> {
        let scalar = Zeroizing::new(P::Scalar::reduce_le_bytes(scalar));
        Ok(self.write(&complete_addition::mul(&self.read_vartime(0, element)?, &scalar)))
    }

    fn add_vartime(&self, elements: &[&[u8]]) -> Result<Vec<u8>, BadElement> {
        let mut sum = P::NEUTRAL;
        for (index, element) in elements.iter().enumerate() {
            sum = sum.plus(&self.read_vartime(index, element)?);
        }
        Ok(self.write(&sum))
    }

    fn msm_vartime(&self, terms: &[(&[u8], &[u8])]) -> Result<Vec<u8>, BadElement> {
        let terms = parallel::map(terms.len(), |index| {
            let (scalar, element) = terms[index];
            Ok((P::Scalar::reduce_le_bytes(scalar), self.read_vartime(index, element)?))
        });
        let terms = terms.into_iter().collect::<Result<Vec<_>, _>>()?;
        Ok(self.write(&complete_addition::msm_vartime(&terms, None)))
    }

    fn hash_vartime(&self, message: &[u8], domain: Option<&[u8]>) -> Option<Vec<u8>> {
        Some(self.write(&self.suite.hash(Message::Raw(message), domain)?))
    }

    fn coordinates_vartime(&self, element: &[u8]) -> Result<Vec<Coordinate>, BadElement> {
        Ok((self.coordinates)(&self.read_vartime(0, element)?))
    }

    fn endomorphism_vartime(&self, element: &[u8]) -> Option<Result<Vec<u8>, BadElement>> {
        P::GLV?;
        let image =
            self.read_vartime(0, element).map(|point| (self.endomorphism)(&point)).transpose()?;
        Some(image.map(|image| self.write(&image)))
    }

    fn to_default_model_vartime(&self, element: &[u8]) -> Result<Vec<u8>, BadElement> {
        Ok((self.suite.scheme.encode)(&self.read_vartime(0, element)?).to_vec())
    }

    fn from_default_model_vartime(&self, element: &[u8]) -> Result<Vec<u8>, BadElement> {
        let point = sized(element).and_then(self.suite.scheme.decode_vartime);
        Ok(self.write(&point.map_err(|error| bad_element(0, error))?))
    }
}
