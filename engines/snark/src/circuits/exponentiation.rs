//! Knowledge of an a with aʷ = b, for a public b and a power of two w.

use tove_field::Field;

use crate::plonk::{Circuit, Gate};
use crate::r1cs::{Builder, R1cs};

/// A chain of squarings, one to a constraint or gate, so that it can have any size.
#[derive(Clone, Copy)]
pub struct Exponentiation {
    /// log₂ w, at least 1.
    pub squarings: usize,
}

impl Exponentiation {
    /// 1, b, a, a², a⁴, …: the witness for [`Self::r1cs`] and, without the 1, for the gates.
    #[inline(never)]
    pub fn witness<F: Field>(self, a: F) -> Vec<F> {
        let mut witness = vec![F::ONE, a];
        for _ in 0..self.squarings {
            witness.push(witness[1]);
            witness[1] = witness[1].square();
        }
        witness
    }

    /// The circuit for Groth16.
    #[inline(never)]
    pub fn r1cs<F: Field>(self) -> R1cs<F> {
        let mut builder = Builder::new(1);
        let (b, mut power) = (builder.public(0, F::ONE), builder.private(F::ONE));
        for _ in 1..self.squarings {
            power = builder.product(&power, &power);
        }
        builder.require(&power, &power, &b);
        builder.finish().0
    }

    /// The circuit for PlonK.
    #[inline(never)]
    pub(crate) fn gates<F: Field>(self) -> Circuit<F> {
        let (selectors, variables) =
            ([F::ZERO, F::ZERO, -F::ONE, F::ONE, F::ZERO], self.squarings + 1);
        let gate = |index| Gate { wires: [index, index, (index + 1) % variables], selectors };
        Circuit { gates: (1..variables).map(gate).collect(), public: 1, variables }
    }
}
