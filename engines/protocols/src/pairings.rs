//! The pairing and its target group behind the engine's traits.

use core::iter::successors;
use core::marker::PhantomData;
use std::time::Instant;

use tove_algebra::pairing::{Gt, GtError, MillerValue, Pair, PairingCurve, Prepared, Program};
use tove_algebra::weierstrass::{Affine, Curve, Jacobian};
use tove_field::{Field, PrimeField};
use zeroize::Zeroizing;

use crate::elements::decode_operand_vartime;
use crate::engine::{
    BadElement, Calculator, Coordinate, ElementFault, Group, Offer, PairingCalculator,
    Precomputation, SizeError, Workload, Workloads,
};
use crate::pairing_groups::SUBGROUP_MODELS;

/// The model that runs the default Miller loop with its lines computed in advance.
const PREPARED: &str = "prepared";
/// The model that leaves out the last step of the final exponentiation, as verifiers do.
const UNCORRECTED: &str = "uncorrected";
const SAMPLES: usize = 4;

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

    /// Multiples of the two generators.
    fn sample_pairs() -> Vec<Pair<P>> {
        fn doublings<C: Curve>() -> impl Iterator<Item = Affine<C>> {
            let points = successors(Some(Jacobian::GENERATOR), |point| Some(point.double()));
            points.skip(1).map(|point| point.to_affine_vartime())
        }
        doublings().zip(doublings()).take(SAMPLES).collect()
    }

    fn correction(model: Option<&str>) -> Option<Program> {
        P::CORRECTION.filter(|_| model != Some(UNCORRECTED))
    }

    /// Times a Miller loop, and its final exponentiation if `whole`.
    fn time_loop(model: Option<&str>, whole: bool) -> Workload {
        let correction = Self::correction(model);
        let finish = move |value: MillerValue<P>| match whole {
            true => Ok(value.exponentiate(correction)),
            false => Err(value),
        };
        let pairs = Self::sample_pairs();
        if model != Some(PREPARED) {
            let chosen = P::LOOPS.iter().find(|l| Some(l.name) == model).unwrap_or(&P::LOOPS[0]);
            return Workload::cycle(pairs, move |pair| finish(chosen.run(&[*pair])));
        }
        let start = Instant::now();
        let inputs: Vec<_> = pairs.iter().map(|(p, q)| (*p, Prepared::<P>::new(q))).collect();
        let (time, bytes) = (start.elapsed() / SAMPLES as u32, size_of_val(inputs[0].1.lines()));
        let run = move |(p, q): &(_, _)| finish(MillerValue::new(&[], &[(*p, q)]));
        let precomputation = Some(Precomputation { time, bytes });
        Workload::cycle(inputs, run).with_precomputation(precomputation)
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

impl<P: PairingCurve> Workloads for Pairings<P> {
    fn offers(&self) -> Vec<Offer> {
        let offer = |op, model| Offer { op, model, default_size: None };
        let loops = |op| self.models().into_iter().map(move |model| offer(op, Some(model)));
        let plain = |op| [offer(op, None)].into_iter();
        let parts = plain("gt-exp").chain(loops("miller-loop")).chain(plain("final-exp"));
        let mut offers: Vec<_> = parts.chain(loops("pairing")).collect();
        if P::ORDER.is_some() {
            offers.extend(SUBGROUP_MODELS.map(|model| offer("gt-member", Some(model))));
        }
        if P::CORRECTION.is_some() {
            offers.extend(["final-exp", "pairing"].map(|op| offer(op, Some(UNCORRECTED))));
        }
        offers
    }

    fn prepare(&self, offer: Offer, _: usize) -> Result<Workload, SizeError> {
        let values = || Self::sample_pairs().into_iter().map(|p| MillerValue::<P>::new(&[p], &[]));
        let elements = || values().map(|value| value.final_exponentiation());
        Ok(match offer.op {
            "gt-exp" => {
                let exponents = (0..).map(|i| P::Scalar::from_u64(1_000_003 + i).invert_vartime());
                Workload::cycle(elements().zip(exponents).collect(), |(base, k)| base.pow(k))
            }
            "gt-member" => {
                let plain = P::ORDER.filter(|_| offer.model == Some(SUBGROUP_MODELS[1]));
                let test = plain.unwrap_or(P::MEMBERSHIP);
                Workload::cycle(elements().collect(), move |z| assert!(z.passes_vartime(&test)))
            }
            "final-exp" => {
                let correction = Self::correction(offer.model);
                Workload::cycle(values().collect(), move |value| value.exponentiate(correction))
            }
            op => Self::time_loop(offer.model, op == "pairing"),
        })
    }
}
