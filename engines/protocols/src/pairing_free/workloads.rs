//! The operations of a curve without a pairing, packaged for timing.
//!
//! `sign`, `verify` and `ecdh` start from keys that are already loaded, as other libraries' do.

use rand::rngs::StdRng;
use rand::{Rng, SeedableRng};
use tove_algebra::complete_addition::{self, Element, to_bytes};
use tove_algebra::double_odd::{self, ladder};
use tove_field::PrimeField;
use tove_schnorr::KeyPair;
use zeroize::Zeroizing;

use super::{Suite, coordinates};
use crate::engine::{Message, Offer, Signing, SizeError, Workload, Workloads};
use crate::exchange::secret_bytes;

const INPUTS: usize = 64;
const MAX_MSM_SIZE: usize = 1 << 22;

/// Repeatable random inputs.
pub(super) struct Inputs(StdRng);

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

    pub(super) fn element<F: PrimeField>(&mut self) -> F {
        F::reduce_le_bytes(&self.bytes::<64>())
    }

    pub(super) fn point<P: Element>(&mut self) -> P {
        complete_addition::mul_generator(&self.element())
    }

    fn key<P: Element>(&mut self, suite: &Suite<P>) -> KeyPair<P> {
        suite.key_pair(&suite.generate(&self.bytes())).expect("a generated key is valid")
    }
}

pub(super) fn cycle<I: Send + Sync + 'static, O>(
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
                    let public = suite.decode_public(&key.public()).expect("the key is valid");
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

/// Other ways to do an operation, timed for comparison with the one in use.
pub struct Alternatives<P: Element> {
    suite: Suite<P>,
    /// What only the double-odd curves have.
    double_odd: Option<fn(Suite<P>, Offer) -> Workload>,
}

impl<P: Element> Alternatives<P> {
    /// Where there is an endomorphism: multiplication without it, and an MSM with and without.
    pub const fn of(suite: Suite<P>) -> Self {
        Self { suite, double_odd: None }
    }
}

impl<C: double_odd::DoubleOddGroup> Alternatives<double_odd::Point<C>> {
    /// Also the ladder, for multiplication and for the key exchange of do255, and the formulas in
    /// other coordinates.
    pub const fn with_ladder(suite: Suite<double_odd::Point<C>>) -> Self {
        Self { suite, double_odd: Some(double_odd_workload) }
    }
}

fn double_odd_workload<C: double_odd::DoubleOddGroup>(
    suite: Suite<double_odd::Point<C>>,
    offer: Offer,
) -> Workload {
    if offer.model != Some("ladder") {
        return coordinates::workload::<C>(offer);
    }
    if offer.op == "mul" {
        return cycle(
            |random| (random.point::<double_odd::Point<C>>().w_squared(), random.element()),
            |(ww, scalar)| ladder::<C>(ww, scalar),
        );
    }
    cycle(
        |random| (random.key(&suite), random.key(&suite).public()),
        move |(key, peer)| {
            let ww = double_odd::Point::<C>::decode_w_squared_vartime(peer).expect("a valid peer");
            let shared = Zeroizing::new(to_bytes(&ladder::<C>(&ww, &key.secret)));
            secret_bytes(|out| suite.scheme.derive_key(&key.public(), peer, &*shared, out))
        },
    )
}

impl<P: Element> Workloads for Alternatives<P> {
    fn offers(&self) -> Vec<Offer> {
        let is_do255 = self.suite.scheme.is_do255();
        let offers = [
            P::GLV.map(|_| offer("mul", Some("no-glv"))),
            P::GLV.map(|_| offer("msm", Some("glv"))),
            P::GLV.map(|_| offer("msm", Some("no-glv"))),
            self.double_odd.map(|_| offer("mul", Some("ladder"))),
            self.double_odd.filter(|_| is_do255).map(|_| offer("ecdh", Some("ladder"))),
        ];
        let coordinates = self.double_odd.into_iter().flat_map(|_| coordinates::offers());
        offers.into_iter().flatten().chain(coordinates).collect()
    }

    fn prepare(&self, offer: Offer, size: usize) -> Result<Workload, SizeError> {
        Ok(match self.double_odd {
            _ if offer.op == "msm" => msm::<P>(size, Some(offer.model == Some("glv")))?,
            Some(workload) if offer.model != Some("no-glv") => workload(self.suite, offer),
            _ => multiplications::<P>(complete_addition::mul_without_glv),
        })
    }
}
