//! Operations on points, ready for timing.

use core::iter::successors;
use core::marker::PhantomData;
use std::time::Instant;

use tove_algebra::models::{AnyModel, Model, models};
use tove_algebra::msm::msm_vartime;
use tove_algebra::weierstrass::{Affine, Combination, Curve, GeneratorTable, Jacobian};
use tove_field::PrimeField;

use crate::engine::{Offer, Precomputation, SizeError, Workload, Workloads};

const SAMPLES: usize = 16;
const MAX_MSM_SIZE: usize = 1 << 24;
/// The ways to test membership or clear a cofactor: by endomorphisms, as the commands do, or by
/// plainly multiplying by r or the cofactor.
pub(crate) const SUBGROUP_MODELS: [&str; 2] = ["endomorphism", "plain"];

/// Multiplication, MSM, membership and clearing in both groups; decoding, encoding and `mulgen`
/// in G1.
pub struct PointWorkloads<G1, G2>(PhantomData<(G1, G2)>);

impl<G1, G2> PointWorkloads<G1, G2> {
    /// The only value of this type.
    pub const NEW: Self = Self(PhantomData);
}

impl<G1: Curve, G2: Curve> Workloads for PointWorkloads<G1, G2> {
    fn offers(&self) -> Vec<Offer> {
        let g1 = models::<G1>().map(|model| ("g1-mul", Some(model.name()), None));
        let g2 = models::<G2>().map(|model| ("g2-mul", Some(model.name()), None));
        let plain = ["decode", "encode", "mulgen"].map(|op| (op, None, None));
        let sized = ["msm", "g2-msm"].map(|op| (op, None, Some(1 << 12)));
        let subgroup = (subgroup_ops::<G1>(["g1-member", "g1-clear"]))
            .chain(subgroup_ops::<G2>(["g2-member", "g2-clear"]))
            .flat_map(|op| SUBGROUP_MODELS.map(|model| (op, Some(model), None)));
        let all = plain.into_iter().chain(g1).chain(g2).chain(subgroup).chain(sized);
        all.map(|(op, model, default_size)| Offer { op, model, default_size }).collect()
    }

    fn prepare(&self, offer: Offer, size: usize) -> Result<Workload, SizeError> {
        let is_plain = offer.model == Some(SUBGROUP_MODELS[1]);
        Ok(match offer.op {
            "decode" => {
                let encodings = points::<G1>(SAMPLES).iter().map(Affine::to_compressed).collect();
                Workload::cycle(encodings, |bytes| {
                    Affine::<G1>::decode_vartime(bytes).expect("a point was encoded")
                })
            }
            "encode" => Workload::cycle(walk::<G1>(SAMPLES), |p| p.to_affine().to_compressed()),
            "mulgen" => mul_generator::<G1>(),
            "g1-mul" => mul::<G1>(offer.model),
            "g2-mul" => mul::<G2>(offer.model),
            "g1-member" => apply::<G1>(if is_plain { G1::ORDER } else { G1::MEMBERSHIP }),
            "g2-member" => apply::<G2>(if is_plain { G2::ORDER } else { G2::MEMBERSHIP }),
            "g1-clear" => apply::<G1>(if is_plain { G1::COFACTOR } else { Some(G1::CLEARING) }),
            "g2-clear" => apply::<G2>(if is_plain { G2::COFACTOR } else { Some(G2::CLEARING) }),
            "msm" => msm::<G1>(size)?,
            _ => msm::<G2>(size)?,
        })
    }
}

fn mul<C: Curve>(name: Option<&str>) -> Workload {
    let model =
        models::<C>().find(|model| Some(model.name()) == name).unwrap_or(AnyModel::Weierstrass);
    let inputs = walk::<C>(SAMPLES).into_iter().zip(scalars(SAMPLES)).collect();
    Workload::cycle(inputs, move |(point, scalar)| model.mul(point, scalar))
}

/// The operations that test membership and clear the cofactor, unless the group is the whole curve.
fn subgroup_ops<C: Curve>(ops: [&'static str; 2]) -> impl Iterator<Item = &'static str> {
    ops.into_iter().filter(|_| C::MEMBERSHIP.and(C::ORDER).and(C::COFACTOR).is_some())
}

/// The points are in the group, but one outside it would take the same steps.
fn apply<C: Curve>(combination: Option<Combination>) -> Workload {
    let combination = combination.expect("the operation was offered");
    Workload::cycle(walk::<C>(SAMPLES), move |point| point.apply_vartime(&combination))
}

fn mul_generator<C: Curve>() -> Workload {
    let start = Instant::now();
    let table = GeneratorTable::<C>::new();
    let precomputation = Some(Precomputation { time: start.elapsed(), bytes: table.bytes() });
    Workload::cycle(scalars(SAMPLES), move |k| table.mul(k)).with_precomputation(precomputation)
}

fn msm<C: Curve>(size: usize) -> Result<Workload, SizeError> {
    SizeError::check(size, 1, MAX_MSM_SIZE)?;
    let (points, scalars) = (points::<C>(size), scalars(size + SAMPLES));
    let starts = (0..SAMPLES).collect();
    Ok(Workload::cycle(starts, move |&start| msm_vartime(&points, &scalars[start..][..size])))
}

/// Bytes that look random and are the same in every run.
pub(crate) fn sample_bytes(index: usize) -> [u8; 96] {
    let mut bytes = [0; 96];
    blake3::Hasher::new().update(&index.to_le_bytes()).finalize_xof().fill(&mut bytes);
    bytes
}

fn scalars<F: PrimeField>(count: usize) -> Vec<F> {
    let first = F::reduce_le_bytes(&sample_bytes(0));
    successors(Some(first), |power| Some(*power * first)).take(count).collect()
}

/// Distinct points, at two group operations each.
fn walk<C: Curve>(count: usize) -> Vec<Jacobian<C>> {
    let first = Jacobian::GENERATOR.mul(&scalars(1)[0]);
    let next = |point: &Jacobian<C>| Some(point.double().add_affine_vartime(&C::GENERATOR));
    successors(Some(first), next).take(count).collect()
}

fn points<C: Curve>(count: usize) -> Vec<Affine<C>> {
    Jacobian::batch_to_affine_vartime(&walk(count))
}
