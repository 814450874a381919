//! The provers packaged for timing.

use std::marker::PhantomData;
use std::sync::Arc;

use tove_algebra::pairing::PairingCurve;
use tove_algebra::weierstrass::Curve;
use tove_field::Field;
use tove_protocols::engine::{Offer, SizeError, Workload, Workloads};

use crate::circuits::{Edwards, Exponentiation, Instance, Method, SCALAR_BITS};
use crate::polynomial::{random, reduce};
use crate::r1cs::R1cs;
use crate::{groth16, plonk};

const OPS: [&str; 6] = [
    "groth16-setup",
    "groth16-prove",
    "groth16-verify",
    "plonk-setup",
    "plonk-prove",
    "plonk-verify",
];
const DEFAULT_SIZE: usize = 1 << 10;
/// The rows of a circuit that are not squarings: in Groth16, those of the constant and the input.
const OTHER_ROWS: usize = 2;
const FITS: &str = "the size was checked";
const SATISFIED: &str = "the witness was computed for this circuit";

/// Both systems on the exponentiation circuit. The size is its number of rows.
pub struct Provers<P>(PhantomData<P>);

impl<P: PairingCurve> Provers<P> {
    /// The only value of this type.
    pub const NEW: Self = Self(PhantomData);
    /// As a constant, this keeps the provers from being compiled for a curve that cannot run them.
    const HAS_ROOTS: bool = plonk::limit::<P::Scalar>() >= DEFAULT_SIZE;
}

impl<P: PairingCurve> Workloads for Provers<P> {
    fn offers(&self) -> Vec<Offer> {
        let offers = OPS.map(|op| Offer { op, model: None, default_size: Some(DEFAULT_SIZE) });
        if Self::HAS_ROOTS { offers.into() } else { Vec::new() }
    }

    fn prepare(&self, offer: Offer, size: usize) -> Result<Workload, SizeError> {
        assert!(Self::HAS_ROOTS, "nothing is on offer");
        let (system, step) = offer.op.split_once('-').expect("it is one of the offers");
        let is_plonk = system == "plonk";
        let limit =
            if is_plonk { plonk::limit::<P::Scalar>() } else { groth16::limit::<P::Scalar>() };
        let chain = match size {
            ..=OTHER_ROWS => return Err(SizeError::Below(OTHER_ROWS + 1)),
            _ if size > limit => return Err(SizeError::Above(limit)),
            _ => Exponentiation { squarings: size - OTHER_ROWS },
        };
        if is_plonk {
            return Ok(with_plonk::<P>(step, chain));
        }
        Ok(with_groth16::<P>(step, chain.r1cs(), Box::new(move || chain.witness(random()))))
    }
}

/// [`Provers`], and Groth16 on a multiplication in each of some Edwards curves over the scalar field of `P`.
pub struct CurveCircuits<P> {
    names: &'static [&'static str],
    parameters: fn(&str) -> [Vec<u8>; 4],
    pairing: PhantomData<P>,
}

impl<P: PairingCurve> CurveCircuits<P> {
    /// `parameters` gives a named curve's a, d and generator, big-endian. A curve's name with `-paper`
    /// after it stands for double-and-add on that curve.
    pub const fn new(names: &'static [&'static str], parameters: fn(&str) -> [Vec<u8>; 4]) -> Self {
        Self { names, parameters, pairing: PhantomData }
    }

    /// The circuit, with the witness for a random scalar.
    fn instance(&self, name: &str) -> Instance<P::Scalar> {
        let (curve, method) = match name.strip_suffix("-paper") {
            Some(curve) => (curve, Method::DoubleAndAdd),
            None => (name, Method::Windows),
        };
        let [a, d, x, y] = (self.parameters)(curve).map(|bytes| reduce(&bytes));
        let mut scalar: [u8; 32] = rand::random();
        scalar[31] >>= 256 - SCALAR_BITS;
        Edwards { a, d }.instance_vartime(method, [x, y], &scalar)
    }
}

impl<P: PairingCurve> Workloads for CurveCircuits<P> {
    fn offers(&self) -> Vec<Offer> {
        let offer =
            |&name| Offer { op: "groth16-curve-mul", model: Some(name), default_size: None };
        Provers::<P>::NEW.offers().into_iter().chain(self.names.iter().map(offer)).collect()
    }

    fn prepare(&self, offer: Offer, size: usize) -> Result<Workload, SizeError> {
        let Some(name) = offer.model else { return Provers::<P>::NEW.prepare(offer, size) };
        let (first, second) = (self.instance(name), self.instance(name));
        let mut witnesses = [first.witness, second.witness].into_iter().cycle();
        Ok(with_groth16::<P>(
            "prove",
            first.system,
            Box::new(move || witnesses.next().expect("a cycle")),
        ))
    }

    fn constraints(&self, model: &str) -> Option<usize> {
        self.names.contains(&model).then(|| self.instance(model).system.constraints())
    }

    fn core_constraints(&self, model: &str) -> Option<usize> {
        self.names.contains(&model).then(|| self.instance(model).core)
    }
}

/// Makes a new value at each call.
type Maker<T> = Box<dyn FnMut() -> T + Send + Sync>;

/// Verifies a proof that has been made: as it is, or with one element changed. Element 0 is the
/// first public input, and those of the proof follow.
type Verdict = Box<dyn Fn(Option<usize>) -> bool + Send + Sync>;

#[inline(never)]
fn with_groth16<P: PairingCurve>(
    step: &str,
    circuit: R1cs<P::Scalar>,
    mut witness: Maker<Vec<P::Scalar>>,
) -> Workload {
    if step == "setup" {
        return Workload::cycle(vec![circuit], |circuit| {
            groth16::setup_vartime::<P>(circuit).expect(FITS)
        });
    }
    let (proving, verifying) = groth16::setup_vartime::<P>(&circuit).expect(FITS);
    let verifying = Arc::new(verifying);
    let prove = move || -> Verdict {
        let (witness, verifying) = (witness(), verifying.clone());
        let proof = proving.prove_vartime(&circuit, &witness).expect(SATISFIED);
        let public = witness[1..=circuit.public].to_vec();
        Box::new(move |changed| {
            let (mut public, mut proof) = (public.clone(), proof);
            match changed {
                None => {}
                Some(0) => public[0] = P::Scalar::ONE,
                Some(1) => proof.a = P::G1::GENERATOR,
                Some(2) => proof.b = P::G2::GENERATOR,
                Some(_) => proof.c = P::G1::GENERATOR,
            }
            verifying.verify_vartime(&public, &proof)
        })
    };
    with_proofs(step, 1 + 3, Box::new(prove))
}

#[inline(never)]
fn with_plonk<P: PairingCurve>(step: &str, chain: Exponentiation) -> Workload {
    let circuit = chain.gates();
    if step == "setup" {
        return Workload::cycle(vec![circuit], |circuit| {
            plonk::setup_vartime::<P>(circuit).expect(FITS)
        });
    }
    let (proving, verifying) = plonk::setup_vartime::<P>(&circuit).expect(FITS);
    let verifying = Arc::new(verifying);
    let prove = move || -> Verdict {
        let (witness, verifying) = (chain.witness(random()), verifying.clone());
        let proof = proving.prove_vartime(&circuit, &witness[1..]).expect(SATISFIED);
        let public = witness[1];
        Box::new(move |changed| {
            let (mut public, mut proof) = (public, proof);
            match changed {
                None => {}
                Some(0) => public = P::Scalar::ONE,
                Some(index @ 1..8) => proof.commitments[index - 1] = P::G1::GENERATOR,
                Some(index @ 8..14) => proof.values[index - 8] = P::Scalar::ONE,
                Some(index) => proof.openings[index - 14] = P::G1::GENERATOR,
            }
            verifying.verify_vartime(&[public], &proof)
        })
    };
    with_proofs(step, 1 + 7 + 6 + 2, Box::new(prove))
}

/// Times making proofs, or else verifying them. A verifier is timed only once it has refused a change
/// to each of the elements.
fn with_proofs(step: &str, elements: usize, mut prove: Maker<Verdict>) -> Workload {
    if step == "verify" {
        let verdicts = [prove(), prove()];
        for element in 0..elements {
            assert!(!verdicts[0](Some(element)), "the verifier ignores element {element}");
        }
        return Workload::cycle(vec![0, 1], move |&index: &usize| {
            assert!(verdicts[index](None), "a proof is false");
        });
    }
    let mut made = Unverified(Vec::new());
    Workload::cycle(vec![()], move |()| made.keep(prove()))
}

/// Proofs that were made during timing. They are verified afterwards, when the workload is dropped.
struct Unverified(Vec<Verdict>);

impl Unverified {
    fn keep(&mut self, verdict: Verdict) {
        self.0.push(verdict);
    }
}

impl Drop for Unverified {
    fn drop(&mut self) {
        assert!(
            std::thread::panicking() || self.0.iter().all(|verdict| verdict(None)),
            "a proof is false"
        );
    }
}
