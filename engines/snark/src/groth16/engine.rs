//! Groth16 on bytes, for a curve that is chosen at run time.
//!
//! Points are uncompressed, in the curve's usual encoding, and the identity is no bytes at all.
//! Integers are big-endian. Only a [`Source`] gives snarkjs's own bytes.

use std::marker::PhantomData;

use tove_algebra::pairing::{Base, PairingCurve};
use tove_algebra::parallel;
use tove_algebra::weierstrass::{Affine, Curve, DecodeError};
use tove_field::PrimeField;

use super::{Proof, VerifyingKey, stored};

/// The proofs that share a final exponentiation. If one is false, each is checked again alone.
const BATCH: usize = 32;

/// A list in a proving key, or the witness.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Part {
    /// α and β in G1, β and γ in G2, δ in G1 and in G2.
    Header,
    /// The verifier's points for the constant and the public inputs.
    Inputs,
    /// The entries of the matrices for a and b.
    Coefficients,
    A,
    /// B in G1, which a key has and the prover does not read.
    B1,
    B2,
    C,
    H,
    Witness,
}

/// The sizes of a proving key.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shape {
    /// The values in a witness, with the constant 1.
    pub variables: usize,
    /// The number of public inputs, which is below `variables`.
    pub public: usize,
    /// The number of rows: a power of two, whose double divides r − 1.
    pub rows: usize,
    /// The entries of [`Part::Coefficients`].
    pub coefficients: usize,
}

/// Why there is no proof.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    /// The [`Source`] failed, and knows why.
    Unreadable,
    /// An entry of this part is out of its range or off its curve.
    Damaged(Part),
    /// The proof came out false.
    Unsatisfied,
}

/// Fills the buffer from an offset in a part, as snarkjs stores it.
pub type Source<'a> = &'a (dyn Fn(Part, u64, &mut [u8]) -> Result<(), Fault> + Sync);

/// A proof, and the public inputs that it is for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Claim {
    /// A, B and C.
    pub points: [Vec<u8>; 3],
    /// The inputs, back to back.
    pub public: Vec<u8>,
}

/// A point that is not in its group.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BadPoint {
    /// Its place in its list.
    pub index: usize,
    /// Whether it is at least on the curve.
    pub is_on_curve: bool,
}

/// Groth16 on one curve.
pub trait Groth16: Sync {
    /// The curve's name.
    fn curve(&self) -> &'static str;

    /// The base field's modulus p, and the group order r.
    fn moduli(&self) -> [Vec<u8>; 2];

    /// A proof that has been verified under the key's own verification key.
    fn prove_vartime(&self, shape: Shape, source: Source) -> Result<Claim, Fault>;

    /// Checks that A, B and C are in their groups.
    fn check_points_vartime(&self, points: &[Vec<u8>; 3]) -> Result<(), BadPoint>;

    /// The verifier for α, β, γ, δ and at least one point for the inputs.
    fn verifier_vartime(&self, points: &[Vec<u8>]) -> Result<Box<dyn Verifier>, BadPoint>;
}

/// A verification key.
pub trait Verifier: Sync {
    /// Whether each claim is true. It is false if it has the wrong number of inputs, or if an input is
    /// not below r.
    fn verify_vartime(&self, claims: &[Claim]) -> Vec<Result<bool, BadPoint>>;
}

/// [`Groth16`] on the curve `P`.
pub struct Groth16On<P>(PhantomData<P>);

impl<P> Groth16On<P> {
    /// The only value of this type.
    pub const NEW: Self = Self(PhantomData);
}

impl<P: PairingCurve> Groth16 for Groth16On<P> {
    fn curve(&self) -> &'static str {
        P::NAME
    }

    fn moduli(&self) -> [Vec<u8>; 2] {
        [Base::<P>::MODULUS.as_ref(), P::Scalar::MODULUS.as_ref()]
            .map(|limbs| limbs.iter().rev().flat_map(|limb| limb.to_be_bytes()).collect())
    }

    fn prove_vartime(&self, shape: Shape, source: Source) -> Result<Claim, Fault> {
        let (inputs, Proof { a, b, c }) = stored::prove_vartime::<P>(shape, source)?;
        let mut public = vec![0; inputs.len() * P::Scalar::BYTES];
        for (input, bytes) in inputs.iter().zip(public.chunks_mut(P::Scalar::BYTES)) {
            input.write_be_bytes(bytes);
        }
        Ok(Claim { points: [encode(&a), encode(&b), encode(&c)], public })
    }

    fn check_points_vartime(&self, points: &[Vec<u8>; 3]) -> Result<(), BadPoint> {
        decode_proof_vartime::<P>(points).map(drop)
    }

    fn verifier_vartime(&self, points: &[Vec<u8>]) -> Result<Box<dyn Verifier>, BadPoint> {
        let alpha = decode_vartime(points, 0)?;
        let in_g2 =
            [decode_vartime(points, 1)?, decode_vartime(points, 2)?, decode_vartime(points, 3)?];
        let inputs = (4..points.len()).map(|index| decode_vartime(points, index));
        Ok(Box::new(VerifyingKey::<P>::new(alpha, in_g2, inputs.collect::<Result<_, _>>()?)))
    }
}

impl<P: PairingCurve> Verifier for VerifyingKey<P> {
    fn verify_vartime(&self, claims: &[Claim]) -> Vec<Result<bool, BadPoint>> {
        let mut verdicts = vec![Ok(false); claims.len()];
        parallel::for_each_chunk(&mut verdicts, BATCH, |start, verdicts| {
            let claims = &claims[start..][..verdicts.len()];
            let decoded: Vec<_> = claims.iter().map(decode_claim_vartime::<P>).collect();
            let sound: Vec<_> = decoded.iter().flatten().flatten().collect();
            let are_all_true = sound.len() > 1 && self.verify_all_vartime(&sound);
            for (verdict, decoded) in verdicts.iter_mut().zip(decoded) {
                *verdict = decoded.map(|claim| {
                    claim.is_some_and(|(public, proof)| {
                        are_all_true || self.verify_vartime(&public, &proof)
                    })
                });
            }
        });
        verdicts
    }
}

type Decoded<P> = (Vec<<P as PairingCurve>::Scalar>, Proof<P>);

/// `None` if an input is not below r.
fn decode_claim_vartime<P: PairingCurve>(claim: &Claim) -> Result<Option<Decoded<P>>, BadPoint> {
    let proof = decode_proof_vartime(&claim.points)?;
    let inputs = claim.public.chunks(P::Scalar::BYTES).map(P::Scalar::from_be_bytes);
    let public: Option<_> =
        inputs.map(|(input, is_below)| is_below.reveal().then_some(input)).collect();
    Ok(public.map(|public| (public, proof)))
}

fn decode_proof_vartime<P: PairingCurve>(points: &[Vec<u8>; 3]) -> Result<Proof<P>, BadPoint> {
    Ok(Proof {
        a: decode_vartime(points, 0)?,
        b: decode_vartime(points, 1)?,
        c: decode_vartime(points, 2)?,
    })
}

fn decode_vartime<C: Curve>(points: &[Vec<u8>], index: usize) -> Result<Affine<C>, BadPoint> {
    if points[index].is_empty() {
        return Ok(Affine::IDENTITY);
    }
    Affine::decode_vartime(&points[index])
        .map_err(|error| BadPoint { index, is_on_curve: error == DecodeError::NotInGroup })
}

fn encode<C: Curve>(point: &Affine<C>) -> Vec<u8> {
    if point.is_identity().reveal() {
        return Vec::new();
    }
    let mut bytes = vec![0; Affine::<C>::UNCOMPRESSED_BYTES];
    point.write_uncompressed(&mut bytes);
    bytes
}
