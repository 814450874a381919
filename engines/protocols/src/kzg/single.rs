//! Whole polynomials, given as lists of scalars and opened at any point.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::sync::Arc;

use tove_algebra::fft::Domain;
use tove_algebra::pairing::PairingCurve;
use tove_algebra::parallel;
use tove_algebra::weierstrass::Affine;
use tove_field::{Field, PrimeField, TwoAdic};

use super::basis::Basis;
use super::polynomial::{
    EvaluationDomain, add_multiple, divide_coefficients, geometric, inner_product,
};
use super::scalars::{read_scalar, reduce, scalar_bytes};
use super::setup::{Setup, points};
use super::transcript::batch_challenge;
use super::verifier::Combined;
use crate::elements::decode_compressed_vartime;
use crate::engine::{Form, KzgError, PointOpening};

/// Polynomials in one form, and the points that commit to that form.
pub(super) struct Polynomials<'a, P: PairingCurve> {
    lists: Vec<Vec<P::Scalar>>,
    basis: Arc<Basis<P::G1>>,
    /// The domain, if the lists are values on it.
    domain: Option<&'a EvaluationDomain<P::Scalar>>,
}

impl<'a, P: PairingCurve> Polynomials<'a, P> {
    /// Values that outnumber the Lagrange points are turned into coefficients.
    #[inline(never)]
    pub(super) fn read_vartime(
        setup: &'a Setup<P>,
        form: Form,
        lists: &[&[u8]],
    ) -> Result<Self, KzgError> {
        let (width, powers) = (setup.info.width, setup.info.g1_powers);
        let most = match form {
            Form::Coefficients => powers,
            Form::Evaluations if width == 0 => return Err(KzgError::NoDomain),
            Form::Evaluations => 1 << powers.ilog2().min(P::Scalar::TWO_ADICITY),
        };
        let longest = lists.iter().map(|list| list.len() / P::Scalar::BYTES).max().unwrap_or(0);
        if longest > most {
            return Err(KzgError::TooLong { found: longest, most });
        }
        let read = |list: &&[u8]| list.chunks(P::Scalar::BYTES).map(read_scalar).collect();
        let mut lists: Vec<Vec<P::Scalar>> = lists.iter().map(read).collect::<Result<_, _>>()?;
        let terms = match form {
            Form::Coefficients => longest,
            Form::Evaluations if longest <= width => {
                return Ok(Self {
                    lists,
                    basis: setup.lagrange_vartime()?,
                    domain: Some(setup.domain()),
                });
            }
            Form::Evaluations => {
                for list in &mut lists {
                    list.resize(list.len().next_power_of_two().max(width), P::Scalar::ZERO);
                    Domain::<P::Scalar>::new(list.len()).inverse_from_bit_reversed(list);
                }
                longest.next_power_of_two()
            }
        };
        Ok(Self { lists, basis: setup.powers_vartime(terms)?, domain: None })
    }

    /// One polynomial, with at least as many powers as it has coefficients.
    pub(super) fn of_coefficients(list: Vec<P::Scalar>, powers: Arc<Basis<P::G1>>) -> Self {
        Self { lists: vec![list], basis: powers, domain: None }
    }

    pub(super) fn commit_vartime(&self) -> Vec<Affine<P::G1>> {
        parallel::map(self.lists.len(), |index| self.basis.commit_vartime(&self.lists[index], true))
    }

    /// Opens Σ γⁱ·fᵢ, whose quotient is that sum of the quotients.
    #[inline(never)]
    pub(super) fn open_vartime(
        &self,
        commitments: &[Affine<P::G1>],
        z: &P::Scalar,
    ) -> PointOpening {
        let divide = |list: &Vec<P::Scalar>| match self.domain {
            None => divide_coefficients(list, z),
            Some(domain) => {
                let mut values = list.clone();
                values.resize(domain.points().len(), P::Scalar::ZERO);
                domain.divide_vartime(&values, z)
            }
        };
        let (quotients, values): (Vec<_>, Vec<_>) = self.lists.iter().map(divide).unzip();
        let (z, values) = (scalar_bytes(z), values.iter().map(scalar_bytes).collect::<Vec<_>>());
        let mut sum = vec![P::Scalar::ZERO; quotients.iter().map(Vec::len).max().unwrap_or(0)];
        for (quotient, weight) in quotients.iter().zip(weights::<P>(commitments, &z, &values)) {
            add_multiple(&mut sum, weight, quotient);
        }
        let proof = self.basis.commit_vartime(&sum, true).to_compressed();
        let commitments = commitments.iter().map(Affine::to_compressed).collect();
        PointOpening { commitments, z, values, proof }
    }
}

/// The one opening that stands for all the polynomials. `decoded` keeps the commitments, which the
/// openings of a batch mostly share.
#[inline(never)]
pub(super) fn combine_vartime<'a, P: PairingCurve>(
    opening: &'a PointOpening,
    decoded: &mut HashMap<&'a [u8], Affine<P::G1>>,
) -> Result<Combined<P>, KzgError> {
    if opening.values.len() != opening.commitments.len() {
        return Err(KzgError::Scalar);
    }
    let commitments = opening.commitments.iter().map(|bytes| match decoded.entry(bytes) {
        Entry::Occupied(known) => Ok(*known.get()),
        Entry::Vacant(new) => decode_compressed_vartime(bytes).map(|point| *new.insert(point)),
    });
    let commitments: Vec<_> =
        commitments.collect::<Result<_, _>>().map_err(KzgError::Commitment)?;
    let proof = decode_compressed_vartime(&opening.proof).map_err(KzgError::Proof)?;
    let values =
        opening.values.iter().map(|value| read_scalar(value)).collect::<Result<Vec<_>, _>>()?;
    let weights = weights::<P>(&commitments, &opening.z, &opening.values);
    let (z, y) = (read_scalar(&opening.z)?, inner_product(&weights, &values));
    Ok(Combined { terms: weights.into_iter().zip(commitments).collect(), z, y, proof })
}

/// 1, γ, γ², …: one for each polynomial.
fn weights<P: PairingCurve>(
    commitments: &[Affine<P::G1>],
    z: &[u8],
    values: &[Vec<u8>],
) -> Vec<P::Scalar> {
    let gamma = reduce(&batch_challenge(z, &points::uncompressed(commitments), values));
    geometric(P::Scalar::ONE, gamma).take(commitments.len()).collect()
}
