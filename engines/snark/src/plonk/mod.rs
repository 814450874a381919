//! Gabizon, Williamson and Ciobotaru, "PlonK: Permutations over Lagrange-bases for Oecumenical
//! Noninteractive arguments of Knowledge", with KZG commitments.
//!
//! A circuit is a table with three wires in each row. Selectors say which equation a row's wires
//! must satisfy, and a permutation says which wires must be equal. Each column becomes a
//! polynomial, and the proof shows that one identity among them holds at a random point ζ.
//!
//! There are fifteen polynomials, always in this order: five selectors, three permutations, the
//! wires a, b and c, the running product z, and three parts of the quotient t.

mod prover;
mod transcript;

use tove_algebra::msm::msm_vartime;
use tove_algebra::pairing::PairingCurve;
use tove_algebra::weierstrass::Affine;
use tove_field::{Field, TwoAdic};
use tove_protocols::kzg::{Opening, Verifier};

pub(crate) use prover::setup_vartime;

use crate::Unsatisfied;
use crate::polynomial::{geometric, lagrange, most_rows, power, root};
use transcript::Transcript;

/// Gates on variables, of which the first are public.
pub(crate) struct Circuit<F> {
    pub(crate) gates: Vec<Gate<F>>,
    pub(crate) public: usize,
    pub(crate) variables: usize,
}

/// q₀·a + q₁·b + q₂·c + q₃·ab + q₄ = 0.
#[derive(Clone, Copy)]
pub(crate) struct Gate<F> {
    /// The indices of the variables a, b and c.
    pub(crate) wires: [usize; 3],
    /// q₀ to q₄.
    pub(crate) selectors: [F; 5],
}

/// What the verifier needs.
pub(crate) struct VerifyingKey<P: PairingCurve> {
    shape: Dimensions,
    /// The commitments to the selectors and the permutations.
    fixed: [Affine<P::G1>; 8],
    kzg: Verifier<P>,
}

/// A proof.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Proof<P: PairingCurve> {
    /// The commitments to a, b, c, z and the parts of t.
    pub(crate) commitments: [Affine<P::G1>; 7],
    /// a, b, c and the first two permutations at ζ, and z at ζω.
    pub(crate) values: [P::Scalar; 6],
    /// The KZG proofs at ζ and at ζω.
    pub(crate) openings: [Affine<P::G1>; 2],
}

/// The number of rows, and of the public inputs that take the first of them.
#[derive(Clone, Copy)]
struct Dimensions {
    size: usize,
    public: usize,
}

/// The most rows that a circuit may have: its gates and its public inputs.
pub(crate) const fn limit<F: TwoAdic>() -> usize {
    most_rows::<F>(3)
}

impl<F: Field> Circuit<F> {
    /// Checks that the witness meets every gate.
    #[inline(never)]
    fn check_vartime(&self, witness: &[F]) -> Result<(), Unsatisfied> {
        if witness.len() != self.variables {
            return Err(Unsatisfied::Shape);
        }
        let is_broken = |gate: &Gate<F>| {
            gate_value(gate.selectors, gate.wires.map(|wire| witness[wire])) != F::ZERO
        };
        self.gates.iter().position(is_broken).map_or(Ok(()), |row| Err(Unsatisfied::Row(row)))
    }

    /// A row a = x for each public input x, and then the gates.
    fn rows(&self) -> impl Iterator<Item = Gate<F>> {
        let selectors = [F::ONE, F::ZERO, F::ZERO, F::ZERO, F::ZERO];
        let inputs = (0..self.public).map(move |input| Gate { wires: [input; 3], selectors });
        inputs.chain(self.gates.iter().copied())
    }
}

#[inline(never)]
fn gate_value<F: Field>(q: [F; 5], [a, b, c]: [F; 3]) -> F {
    (q[0] + q[3] * b) * a + q[1] * b + q[2] * c + q[4]
}

/// Π (wire + β·label + γ), with β already in the labels.
#[inline(never)]
fn tagged<F: Field>(wires: [F; 3], labels: [F; 3], gamma: F) -> F {
    let [a, b, c] = [0, 1, 2].map(|column| wires[column] + labels[column] + gamma);
    a * b * c
}

/// The labels of the three wires in the row at x. The columns are cosets of the roots of unity.
#[inline(never)]
fn labels<F: TwoAdic>(x: F) -> [F; 3] {
    let next = |label: F| label.times(F::GENERATOR as i64);
    [x, next(x), next(next(x))]
}

/// The one claim at ζ that stands for the identity and for the five values: a weight for each
/// polynomial, and what their sum is there.
#[inline(never)]
fn linearise<F: TwoAdic>(
    size: usize,
    public: &[F],
    [beta, gamma, alpha, zeta, v]: [F; 5],
    [a, b, c, s1, s2, z_next]: [F; 6],
) -> ([F; 15], F) {
    let basis = lagrange(size, zeta, public.len().max(1));
    let at_start = alpha.square() * basis[0];
    let permuted =
        alpha * z_next * tagged([a, b, F::ONE - gamma], [beta * s1, beta * s2, F::ZERO], gamma);
    let z = alpha * tagged([a, b, c], labels(beta * zeta), gamma) + at_start;
    let t = geometric(F::ONE - power(zeta, size), power(zeta, size + 2), 3);
    let v = geometric(v, v, 5);
    #[rustfmt::skip]
    let weights = [
        a, b, c, a * b, F::ONE,
        v[3], v[4], -(permuted * beta),
        v[0], v[1], v[2], z,
        t[0], t[1], t[2],
    ];
    let terms = public.iter().zip(&basis).chain([&a, &b, &c, &s1, &s2].into_iter().zip(&v));
    (weights, terms.fold(permuted * (c + gamma) + at_start, |sum, (&x, &weight)| sum + x * weight))
}

impl<P: PairingCurve> VerifyingKey<P> {
    /// Whether the proof is true for these public inputs.
    #[inline(never)]
    pub(crate) fn verify_vartime(&self, public: &[P::Scalar], proof: &Proof<P>) -> bool {
        let Proof { commitments, values, openings } = proof;
        if public.len() != self.shape.public {
            return false;
        }
        let mut transcript = Transcript::new::<P>(self.shape, &self.fixed, public);
        let beta = transcript.after_points(&commitments[..3]);
        let gamma = transcript.after_scalars(&[]);
        let alpha = transcript.after_points(&commitments[3..4]);
        let zeta = transcript.after_points(&commitments[4..]);
        let challenges = [beta, gamma, alpha, zeta, transcript.after_scalars(values)];

        let (weights, y) = linearise(self.shape.size, public, challenges, *values);
        let sum = msm_vartime(&[&self.fixed[..], commitments].concat(), &weights);
        let next = zeta * root(self.shape.size);
        self.kzg.verify_batch_vartime(&[
            Opening { commitment: sum.to_affine_vartime(), z: zeta, y, proof: openings[0] },
            Opening { commitment: commitments[3], z: next, y: values[5], proof: openings[1] },
        ])
    }
}
