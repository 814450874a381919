//! The pairing, its two halves and the operations in GT, ready for timing.

use core::iter::successors;
use std::time::Instant;

use tove_algebra::pairing::{MillerValue, Pair, PairingCurve, Prepared, Program};
use tove_algebra::weierstrass::{Affine, Curve, Jacobian};
use tove_field::{Field, PrimeField};

use super::{PREPARED, Pairings};
use crate::engine::{Offer, PairingCalculator, Precomputation, SizeError, Workload, Workloads};
use crate::pairing_groups::SUBGROUP_MODELS;

/// The model that leaves out the last step of the final exponentiation, as verifiers do.
const UNCORRECTED: &str = "uncorrected";
const SAMPLES: usize = 4;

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

impl<P: PairingCurve> Pairings<P> {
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
