//! Arithmetic on encoded points.

use tove_algebra::hash::{Suite, hash_to_group_vartime};
use tove_algebra::models::{AnyModel, Model, models};
use tove_algebra::msm::msm_vartime;
use tove_algebra::weierstrass::{Affine, Curve, Jacobian};
use tove_field::PrimeField;
use zeroize::Zeroizing;

use crate::bls::message_domain;
use crate::elements::{coordinate, decode_operand_vartime, point_fault};
use crate::engine::{BadElement, Calculator, Coordinate, Group};

/// A calculator for each model of a group, the default first.
#[inline]
pub fn calculators<C: Suite>(group: Group) -> Vec<Box<dyn Calculator>> {
    models().map(|model| Box::new(Points::<C> { group, model }) as _).collect()
}

/// One group in one of its models. All models read and write the same encoding.
struct Points<C: Suite> {
    group: Group,
    model: AnyModel<C>,
}

fn decode_all_vartime<C: Curve>(elements: &[&[u8]]) -> Result<Vec<Affine<C>>, BadElement> {
    let bad = |index, error| BadElement { index, fault: point_fault::<C>(error) };
    let points = Affine::decode_each_vartime(elements).into_iter().enumerate();
    points.map(|(index, point)| point.map_err(|error| bad(index, error))).collect()
}

impl<C: Suite> Calculator for Points<C> {
    fn group(&self) -> Group {
        self.group
    }

    fn model(&self) -> &'static str {
        self.model.name()
    }

    fn generator(&self) -> Vec<u8> {
        C::GENERATOR.to_compressed()
    }

    fn check_vartime(&self, element: &[u8]) -> Result<(), BadElement> {
        decode_operand_vartime::<C>(0, element).map(drop)
    }

    fn mul(&self, scalar: &[u8], element: &[u8]) -> Result<Vec<u8>, BadElement> {
        let point = Jacobian::from(decode_operand_vartime::<C>(0, element)?);
        let scalar = Zeroizing::new(C::Scalar::reduce_le_bytes(scalar));
        Ok(self.model.mul(&point, &scalar).to_affine().to_compressed())
    }

    fn add_vartime(&self, elements: &[&[u8]]) -> Result<Vec<u8>, BadElement> {
        let sum = self.model.sum_vartime(&decode_all_vartime::<C>(elements)?);
        Ok(sum.to_affine_vartime().to_compressed())
    }

    /// The bucket method adds affine Weierstrass points, whichever the model.
    fn msm_vartime(&self, terms: &[(&[u8], &[u8])]) -> Result<Vec<u8>, BadElement> {
        let elements: Vec<&[u8]> = terms.iter().map(|term| term.1).collect();
        let scalars: Vec<_> = terms.iter().map(|term| C::Scalar::reduce_le_bytes(term.0)).collect();
        let sum = msm_vartime(&decode_all_vartime::<C>(&elements)?, &scalars);
        Ok(sum.to_affine_vartime().to_compressed())
    }

    fn hash_vartime(&self, message: &[u8], domain: Option<&[u8]>) -> Option<Vec<u8>> {
        let default = message_domain(C::ID);
        let point = hash_to_group_vartime::<C>(&[message], domain.unwrap_or(default.as_bytes()));
        Some(point.to_affine_vartime().to_compressed())
    }

    fn coordinates_vartime(&self, element: &[u8]) -> Result<Vec<Coordinate>, BadElement> {
        let pair = self.model.coordinates_vartime(&decode_operand_vartime::<C>(0, element)?);
        Ok(pair.map_or(Vec::new(), |[x, y]| vec![coordinate("x", &x), coordinate("y", &y)]))
    }

    fn endomorphism_vartime(&self, element: &[u8]) -> Option<Result<Vec<u8>, BadElement>> {
        Some(
            decode_operand_vartime::<C>(0, element)
                .map(|point| point.endomorphism().to_compressed()),
        )
    }
}
