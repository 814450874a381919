//! Groth16 and PlonK: to show what a curve costs inside a proof system, and to prove and verify with
//! snarkjs's Groth16 keys.
//!
//! This is not a circuit toolkit. The proofs are complete and zero-knowledge, but a prover's time
//! depends on the witness. The setups serve benchmarks only: their time depends on their secrets.
//! Verifiers take points that are known to be in their groups.

pub mod circuits;
pub mod groth16;

mod plonk;
mod polynomial;
mod r1cs;
#[cfg(test)]
mod tests;
mod workloads;

pub use r1cs::R1cs;
pub use workloads::{CurveCircuits, Provers};

/// A witness that does not satisfy its circuit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Unsatisfied {
    /// It does not have one value for each variable, or its constant is not 1.
    Shape,
    /// It breaks the constraint or gate with this index.
    Row(usize),
}

/// A circuit with more rows than the scalar field's roots of unity allow.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TooLarge {
    /// The most rows there may be.
    pub limit: usize,
}
