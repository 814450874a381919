//! Groth, "On the Size of Pairing-based Non-interactive Arguments".
//!
//! There is one prover, which reads its key piece by piece. The key has snarkjs's form, whether it
//! is in a file or was made by [`setup_vartime`].

mod engine;
mod prover;
mod quotient;
mod setup;
mod stored;
mod sum;
mod verifier;

use tove_algebra::pairing::{Gt, PairingCurve, Prepared};
use tove_algebra::weierstrass::Affine;

#[doc(hidden)]
pub use engine::{BadPoint, Claim, Fault, Groth16, Groth16On, Part, Shape, Source, Verifier};
pub(crate) use setup::limit;
pub use setup::{ProvingKey, setup_vartime};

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
