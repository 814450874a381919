//! Checking one proof, or many under one key.

use tove_algebra::msm::msm_vartime;
use tove_algebra::pairing::{Gt, PairingCurve, Prepared, pairing, product};
use tove_algebra::weierstrass::{Affine, Jacobian};
use tove_field::Field;

use super::{Proof, VerifyingKey};
use crate::polynomial::{add_multiple, random};

impl<P: PairingCurve> VerifyingKey<P> {
    #[inline(never)]
    pub(super) fn new(
        alpha: Affine<P::G1>,
        [beta, gamma, delta]: [Affine<P::G2>; 3],
        inputs: Vec<Affine<P::G1>>,
    ) -> Self {
        let alpha_beta = pairing::<P>(&alpha, &beta);
        let (gamma_lines, delta_lines) = (Prepared::new(&gamma), Prepared::new(&delta));
        Self { alpha, beta, gamma, delta, inputs, alpha_beta, gamma_lines, delta_lines }
    }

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

    /// Whether all are true. Each equation is raised to a random power and they are multiplied, which
    /// leaves one Miller loop for each proof and three for all.
    pub(super) fn verify_all_vartime(&self, claims: &[&(Vec<P::Scalar>, Proof<P>)]) -> bool {
        let weights: Vec<P::Scalar> = claims.iter().map(|_| random()).collect();
        let mut factors = vec![P::Scalar::ZERO; self.inputs.len()];
        let (mut left, mut b, mut c) = (Vec::new(), Vec::new(), Vec::new());
        for ((public, proof), weight) in claims.iter().zip(&weights) {
            if 1 + public.len() != factors.len() {
                return false;
            }
            factors[0] += *weight;
            add_multiple(&mut factors[1..], *weight, public);
            left.push(Jacobian::from(proof.a).mul_vartime(weight));
            b.push(proof.b);
            c.push(proof.c);
        }
        left.push(-Jacobian::from(self.alpha).mul_vartime(&factors[0]));
        b.push(self.beta);
        let pairs: Vec<_> = Jacobian::batch_to_affine_vartime(&left).into_iter().zip(b).collect();
        let fixed = [
            (-msm_vartime(&self.inputs, &factors).to_affine_vartime(), &self.gamma_lines),
            (-msm_vartime(&c, &weights).to_affine_vartime(), &self.delta_lines),
        ];
        product::<P>(&pairs, &fixed) == Gt::ONE
    }
}
