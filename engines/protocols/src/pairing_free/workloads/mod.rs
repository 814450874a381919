//! The operations of a curve without a pairing, packaged for timing.
//!
//! `sign`, `verify` and `ecdh` start from keys that are already loaded, as other libraries' do.

mod alternatives;
mod coordinates;
mod edwards;

use rand::rngs::StdRng;
use rand::{Rng, SeedableRng};
use tove_algebra::complete_addition::{self, Element};
use tove_field::PrimeField;
use tove_schnorr::KeyPair;

pub use alternatives::Alternatives;
pub use edwards::EdwardsWorkloads;

use super::Suite;
use crate::engine::{Message, Offer, Signing, SizeError, Workload, Workloads};

const INPUTS: usize = 64;
const MAX_MSM_SIZE: usize = 1 << 22;

/// Repeatable random inputs.
struct Inputs(StdRng);

impl Inputs {
    fn make<T>(count: usize, mut one: impl FnMut(&mut Self) -> T) -> Vec<T> {
        let mut inputs = Self(StdRng::seed_from_u64(255));
        (0..count).map(|_| one(&mut inputs)).collect()
    }

    fn bytes<const N: usize>(&mut self) -> [u8; N] {
        let mut bytes = [0; N];
        self.0.fill_bytes(&mut bytes);
        bytes
    }

    fn element<F: PrimeField>(&mut self) -> F {
        F::reduce_le_bytes(&self.bytes::<64>())
    }

    fn point<P: Element>(&mut self) -> P {
        complete_addition::mul_generator(&self.element())
    }

    fn key<P: Element>(&mut self, suite: &Suite<P>) -> KeyPair<P> {
        suite.key_pair(&suite.generate(&self.bytes())).expect("a generated key is valid")
    }
}

fn cycle<I: Send + Sync + 'static, O>(
    input: impl FnMut(&mut Inputs) -> I,
    operation: impl FnMut(&I) -> O + Send + Sync + 'static,
) -> Workload {
    Workload::cycle(Inputs::make(INPUTS, input), operation)
}

fn multiplications<P: Element>(mul: fn(&P, &P::Scalar) -> P) -> Workload {
    cycle(|random| (random.point(), random.element()), move |(point, scalar)| mul(point, scalar))
}

fn offer(op: &'static str, model: Option<&'static str>) -> Offer {
    Offer { op, model, default_size: (op == "msm").then_some(4096) }
}

impl<P: Element> Workloads for Suite<P> {
    fn offers(&self) -> Vec<Offer> {
        let mul = Some(if P::GLV.is_some() { "glv" } else { "no-glv" });
        ["decode", "encode", "mul", "mulgen", "keygen", "sign", "verify", "ecdh", "msm"]
            .map(|op| offer(op, mul.filter(|_| op == "mul")))
            .into()
    }

    fn prepare(&self, offer: Offer, size: usize) -> Result<Workload, SizeError> {
        let (suite, hash) = (*self, self.default_hash());
        let sign = move |key: &_, digest: &[u8; 32]| {
            suite.sign_with(key, Message::Hashed(hash, digest), &[]).expect("the hash is supported")
        };
        Ok(match offer.op {
            "decode" => cycle(
                |random| (suite.scheme.encode)(&random.point()),
                move |bytes| (suite.scheme.decode_vartime)(bytes).expect("a point was encoded"),
            ),
            "encode" => cycle(Inputs::point, suite.scheme.encode),
            "mul" => multiplications::<P>(complete_addition::mul),
            "mulgen" => cycle(Inputs::element, complete_addition::mul_generator::<P>),
            "keygen" => cycle(Inputs::bytes, move |random| {
                suite.public_key(&suite.generate(random)).expect("the key is fresh")
            }),
            "sign" => cycle(
                |random| (random.key(&suite), random.bytes()),
                move |(key, digest)| sign(key, digest),
            ),
            "verify" => cycle(
                |random| {
                    let (key, digest) = (random.key(&suite), random.bytes());
                    let public =
                        suite.decode_public_vartime(&key.public()).expect("the key is valid");
                    (public, digest, sign(&key, &digest))
                },
                move |(key, digest, signature)| {
                    let message = Message::Hashed(hash, digest);
                    assert_eq!(suite.verify_with_vartime(key, message, signature), Ok(true));
                },
            ),
            "ecdh" => cycle(
                |random| (random.key(&suite), random.key(&suite).public()),
                move |(key, peer)| suite.exchange_with(key, peer).expect("the peer is valid"),
            ),
            "msm" => msm::<P>(size, None)?,
            other => unreachable!("{other} is not on offer"),
        })
    }
}

#[inline(never)]
fn msm<P: Element>(size: usize, glv: Option<bool>) -> Result<Workload, SizeError> {
    SizeError::check(size, 1, MAX_MSM_SIZE)?;
    let mut point = P::GENERATOR;
    let terms = Inputs::make(INPUTS.next_multiple_of(size), |random| {
        point = point.plus(&point);
        (random.element(), point)
    });
    let starts = (0..terms.len()).step_by(size).collect();
    Ok(Workload::cycle(starts, move |&start| {
        complete_addition::msm_vartime(&terms[start..][..size], glv)
    }))
}
