//! The pairing and its target group behind the engine's traits.

mod workloads;

use core::marker::PhantomData;

use tove_algebra::pairing::{Gt, GtError, MillerValue, Pair, PairingCurve, Prepared};
use tove_algebra::weierstrass::Curve;
use tove_field::PrimeField;
use zeroize::Zeroizing;

use crate::elements::decode_operand_vartime;
use crate::engine::{BadElement, Calculator, Coordinate, ElementFault, Group, PairingCalculator};

/// The model that runs the default Miller loop with its lines computed in advance.
const PREPARED: &str = "prepared";

/// The pairing of a curve, arithmetic in GT, and the timing of both.
pub struct Pairings<P>(PhantomData<P>);

impl<P: PairingCurve> Pairings<P> {
    /// The only value of this type.
    pub const NEW: Self = Self(PhantomData);

    fn decode_vartime(index: usize, bytes: &[u8]) -> Result<Gt<P>, BadElement> {
        let fault = |error| match error {
            GtError::Length => ElementFault::Length { expected: Gt::<P>::BYTES },
            GtError::NotCanonical => ElementFault::NotCanonical,
            GtError::NotInGroup => ElementFault::NotInGroup,
        };
        Gt::decode_vartime(bytes).map_err(|error| BadElement { index, fault: fault(error) })
    }

    fn encode(element: &Gt<P>) -> Vec<u8> {
        let mut bytes = vec![0; Gt::<P>::BYTES];
        element.write(&mut bytes);
        bytes
    }
}

impl<P: PairingCurve> PairingCalculator for Pairings<P> {
    fn models(&self) -> Vec<&'static str> {
        P::LOOPS.iter().map(|l| l.name).chain([PREPARED]).collect()
    }

    fn pair_in_model_vartime(
        &self,
        model: usize,
        pairs: &[(&[u8], &[u8])],
    ) -> Result<(Vec<u8>, bool), BadElement> {
        let decode = |(i, (p, q)): (usize, &(&[u8], &[u8]))| {
            Ok((decode_operand_vartime(2 * i, p)?, decode_operand_vartime(2 * i + 1, q)?))
        };
        let pairs: Vec<Pair<P>> = pairs.iter().enumerate().map(decode).collect::<Result<_, _>>()?;
        let value = match P::LOOPS.get(model) {
            Some(chosen) => chosen.run(&pairs),
            None => {
                let lines: Vec<_> = pairs.iter().map(|(_, q)| Prepared::new(q)).collect();
                let pairs: Vec<_> = pairs.iter().map(|(p, _)| *p).zip(&lines).collect();
                MillerValue::new(&[], &pairs)
            }
        };
        let product = value.final_exponentiation();
        Ok((Self::encode(&product), product == Gt::ONE))
    }
}

impl<P: PairingCurve> Calculator for Pairings<P> {
    fn group(&self) -> Group {
        Group::Gt
    }

    fn model(&self) -> &'static str {
        "cyclotomic"
    }

    fn generator(&self) -> Vec<u8> {
        Self::encode(&Gt::generator())
    }

    fn check_vartime(&self, element: &[u8]) -> Result<(), BadElement> {
        Self::decode_vartime(0, element).map(drop)
    }

    fn mul(&self, scalar: &[u8], element: &[u8]) -> Result<Vec<u8>, BadElement> {
        let scalar = Zeroizing::new(P::Scalar::reduce_le_bytes(scalar));
        Ok(Self::encode(&Self::decode_vartime(0, element)?.pow(&scalar)))
    }

    fn add_vartime(&self, elements: &[&[u8]]) -> Result<Vec<u8>, BadElement> {
        let mut product = Gt::ONE;
        for (index, bytes) in elements.iter().enumerate() {
            product = product * Self::decode_vartime(index, bytes)?;
        }
        Ok(Self::encode(&product))
    }

    fn msm_vartime(&self, terms: &[(&[u8], &[u8])]) -> Result<Vec<u8>, BadElement> {
        let mut product = Gt::ONE;
        for (index, (scalar, bytes)) in terms.iter().enumerate() {
            let scalar = P::Scalar::reduce_le_bytes(scalar);
            product = product * Self::decode_vartime(index, bytes)?.pow(&scalar);
        }
        Ok(Self::encode(&product))
    }

    fn hash_vartime(&self, _: &[u8], _: Option<&[u8]>) -> Option<Vec<u8>> {
        None
    }

    fn coordinates_vartime(&self, element: &[u8]) -> Result<Vec<Coordinate>, BadElement> {
        self.check_vartime(element)?;
        let coefficients = element.rchunks(<P::G1 as Curve>::Base::BYTES).map(Vec::from).collect();
        Ok(vec![Coordinate { name: "x", coefficients }])
    }
}
