//! Groth, "On the Size of Pairing-based Non-interactive Arguments".
//!
//! The constraints' sides are interpolated on the n-th roots of unity as a, b and c, and the prover
//! needs h(τ)·t(τ)/δ, where t = Xⁿ − 1 and h = (ab − c)/t. On the coset t is a constant, so h(τ) is
//! a sum over the values of ab there, less a multiple of c(τ). The term c(τ) is linear in the
//! witness, so the setup folds it into the key's point for each variable. A proof thus takes four
//! FFTs instead of seven.

use tove_algebra::msm::{msm_vartime, multiples_of_generator_vartime};
use tove_algebra::pairing::{Gt, PairingCurve, Prepared, pairing, product};
use tove_algebra::weierstrass::Affine;
use tove_field::{Field, TwoAdic};

use crate::polynomial::{Roots, add_multiple, lagrange, most_rows, power, random, scaled, shift};
use crate::r1cs::R1cs;
use crate::{TooLarge, Unsatisfied};

/// What the prover needs: the points of the sums that make A, B and C.
pub struct ProvingKey<P: PairingCurve> {
    roots: Roots<P::Scalar>,
    /// A point for each variable, with α in that of the constant, and then δ.
    a: Vec<Affine<P::G1>>,
    /// The same, with β.
    b: Vec<Affine<P::G2>>,
    /// A point for each variable, then `b` in G1 without δ, then one for each point of the coset.
    c: Vec<Affine<P::G1>>,
}

/// What the verifier needs, under the paper's names.
#[allow(missing_docs)]
pub struct VerifyingKey<P: PairingCurve> {
    pub alpha: Affine<P::G1>,
    pub beta: Affine<P::G2>,
    pub gamma: Affine<P::G2>,
    pub delta: Affine<P::G2>,
    /// A point for the constant 1, and one for each public input.
    pub inputs: Vec<Affine<P::G1>>,
    alpha_beta: Gt<P>,
    gamma_lines: Prepared<P>,
    delta_lines: Prepared<P>,
}

/// A proof.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub struct Proof<P: PairingCurve> {
    pub a: Affine<P::G1>,
    pub b: Affine<P::G2>,
    pub c: Affine<P::G1>,
}

/// The most rows that a circuit may have: its constraints, its public inputs and one more.
pub(crate) const fn limit<F: TwoAdic>() -> usize {
    most_rows::<F>(2)
}

/// Makes the keys from fresh secrets.
///
/// The constant and each public input get a row x·0 = 0, which makes their polynomials independent.
#[inline(never)]
pub fn setup_vartime<P: PairingCurve>(
    circuit: &R1cs<P::Scalar>,
) -> Result<(ProvingKey<P>, VerifyingKey<P>), TooLarge> {
    let (inputs, limit) = (1 + circuit.public, limit::<P::Scalar>());
    let size = (circuit.constraints() + inputs).next_power_of_two();
    if size > limit {
        return Err(TooLarge { limit });
    }
    let [alpha, beta, gamma, delta, tau] = [(); 5].map(|()| random::<P::Scalar>());
    let at_tau = lagrange(size, tau, size);
    let mut columns = [(); 3].map(|()| vec![P::Scalar::ZERO; circuit.variables]);
    for (row, &weight) in circuit.constraints.iter().zip(&at_tau) {
        for (side, column) in row.iter().zip(&mut columns) {
            side.0.iter().for_each(|&(variable, factor)| column[variable] += factor * weight);
        }
    }
    let [mut a, mut b, c] = columns;
    add_multiple(&mut a, P::Scalar::ONE, &at_tau[circuit.constraints()..][..inputs]);

    // βa + αb + c goes over γ for the inputs, and over δ for the other variables.
    let mut bound = c.clone();
    add_multiple(&mut bound, beta, &a);
    add_multiple(&mut bound, alpha, &b);
    let (g, one, over_delta) = (shift::<P::Scalar>(), P::Scalar::ONE, delta.invert());
    let t_ratio = (power(tau, size) - one) * (power(g, size) - one).invert() * over_delta;
    let mut variables = scaled(&c, -t_ratio);
    add_multiple(&mut variables[inputs..], over_delta, &bound[inputs..]);
    let coset = scaled(&lagrange(size, tau * g.invert(), size), t_ratio);
    a[0] += alpha;
    b[0] += beta;

    let inputs = scaled(&bound[..inputs], gamma.invert());
    let in_g1 = [&[alpha], &inputs[..], &a, &[delta], &variables, &b, &coset].concat();
    let mut g1 = multiples_of_generator_vartime::<P::G1>(&in_g1).into_iter();
    let mut g2 =
        multiples_of_generator_vartime::<P::G2>(&[&[beta, gamma], &b[..], &[delta]].concat());
    let (alpha, b) = (g1.next().expect("α is first"), g2.split_off(2));
    let (beta, gamma, delta) = (g2[0], g2[1], b[circuit.variables]);
    let verifying = VerifyingKey {
        alpha,
        beta,
        gamma,
        delta,
        inputs: g1.by_ref().take(inputs.len()).collect(),
        alpha_beta: pairing::<P>(&alpha, &beta),
        gamma_lines: Prepared::new(&gamma),
        delta_lines: Prepared::new(&delta),
    };
    let a = g1.by_ref().take(circuit.variables + 1).collect();
    Ok((ProvingKey { roots: Roots::new(size), a, b, c: g1.collect() }, verifying))
}

impl<P: PairingCurve> ProvingKey<P> {
    /// Proves the circuit that the key was made for.
    ///
    /// The paper's C ends in s·A + r·B − rs·δ, and the last two together are r·B without its δ.
    #[inline(never)]
    pub fn prove_vartime(
        &self,
        circuit: &R1cs<P::Scalar>,
        witness: &[P::Scalar],
    ) -> Result<Proof<P>, Unsatisfied> {
        let [mut a, b] = circuit.factors(witness)?;
        a.extend(&witness[..=circuit.public]);
        let [mut ab, b] =
            [a, b].map(|side| self.roots.evaluate_on_coset(&self.roots.interpolate(side)));
        ab.iter_mut().zip(b).for_each(|(a, b)| *a *= b);

        let (r, s) = (random(), random());
        let a = msm_vartime(&self.a, &[witness, &[r]].concat());
        let b = msm_vartime(&self.b, &[witness, &[s]].concat());
        let c = msm_vartime(&self.c, &[witness, &scaled(witness, r), &ab].concat());
        let c = c.add_vartime(&a.mul_vartime(&s));
        Ok(Proof { a: a.to_affine_vartime(), b: b.to_affine_vartime(), c: c.to_affine_vartime() })
    }
}

impl<P: PairingCurve> VerifyingKey<P> {
    /// Whether e(A, B) = e(α, β)·e(the inputs' sum, γ)·e(C, δ).
    #[inline(never)]
    pub(crate) fn verify_vartime(&self, public: &[P::Scalar], proof: &Proof<P>) -> bool {
        if 1 + public.len() != self.inputs.len() {
            return false;
        }
        let sum = msm_vartime(&self.inputs[1..], public).add_affine_vartime(&self.inputs[0]);
        let fixed = [(-sum.to_affine_vartime(), &self.gamma_lines), (-proof.c, &self.delta_lines)];
        product::<P>(&[(proof.a, proof.b)], &fixed) == self.alpha_beta
    }
}
