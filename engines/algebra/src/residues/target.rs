//! The field of GT in residues.

use tove_field::residues::{Formula, Machine, System, Words, lookup};
use zeroize::Zeroize;

use crate::pairing::Arithmetic;
use crate::scalar::Digit;

/// What one curve's pairing is made of. The state of each formula is an element of the target field.
#[derive(Debug)]
pub struct PairingFormulas {
    /// The system that they compute in.
    pub system: &'static System,
    /// 1.
    pub one: &'static [Words],
    /// Multiplies by the operand.
    pub multiply: Formula,
    /// Squares.
    pub square: Formula,
    /// Squares an element of the cyclotomic subgroup.
    pub cyclotomic_square: Formula,
    /// Conjugates.
    pub conjugate: Formula,
    /// Raises to the power p.
    pub frobenius: Formula,
    /// Multiplies by a prepared line. The operand is the line's a and b, and then −x/y and 1/y.
    pub multiply_by_prepared: Formula,
    /// The walk on G2.
    pub ate: WalkFormulas,
    /// The walk on G1, if the curve has such a loop.
    pub tate: Option<WalkFormulas>,
}

/// The steps of a Miller loop. The state of the first two is the running point, followed by the
/// terms of the line that the step draws.
#[derive(Debug)]
pub struct WalkFormulas {
    /// Doubles. The operand is the −x and y at which the line is evaluated.
    pub double: Formula,
    /// Adds. The operand is the same, and then the point to add.
    pub add: Formula,
    /// Multiplies an element of the target field by those terms.
    pub multiply_by_line: Formula,
}

/// The target field, and room to compute in it.
pub(crate) struct Residues {
    pub(crate) formulas: &'static PairingFormulas,
    pub(crate) machine: Machine,
    /// An entry that was looked up, and its conjugate.
    candidates: [Vec<Words>; 2],
}

impl Residues {
    pub(crate) fn new(formulas: &'static PairingFormulas) -> Self {
        Self { formulas, machine: Machine::default(), candidates: Default::default() }
    }
}

impl Arithmetic for Residues {
    type Element = Vec<Words>;

    fn one(&self) -> Vec<Words> {
        self.formulas.one.to_vec()
    }

    fn multiply(&mut self, x: &mut Vec<Words>, y: &Vec<Words>) {
        self.machine.apply(&self.formulas.multiply, x, y);
    }

    fn square(&mut self, x: &mut Vec<Words>) {
        self.machine.apply(&self.formulas.square, x, &[]);
    }

    fn conjugate(&mut self, x: &mut Vec<Words>) {
        self.machine.apply(&self.formulas.conjugate, x, &[]);
    }

    fn frobenius(&mut self, x: &mut Vec<Words>, power: usize) {
        self.machine.repeat(&self.formulas.frobenius, x, &[], power);
    }

    fn cyclotomic_squares(&mut self, x: &mut Vec<Words>, times: usize) {
        self.machine.repeat(&self.formulas.cyclotomic_square, x, &[], times);
    }

    /// Compressed squares would need an inversion, which costs more here than they save.
    fn cyclotomic_powers(&mut self, x: &Vec<Words>, runs: &[u16], powers: &mut [Vec<Words>]) {
        let mut x = x.clone();
        for (run, power) in runs.iter().zip(powers) {
            self.cyclotomic_squares(&mut x, usize::from(*run));
            power.clone_from(&x);
        }
    }

    fn lookup(&mut self, table: &[Vec<Words>], digit: Digit, out: &mut Vec<Words>) {
        lookup(table, digit.index, out);
        self.candidates.iter_mut().for_each(|candidate| candidate.clone_from(out));
        self.machine.apply(&self.formulas.conjugate, &mut self.candidates[1], &[]);
        lookup(&self.candidates, digit.negative.word() as usize & 1, out);
    }

    fn wipe(&mut self) {
        self.machine.zeroize();
        self.candidates.zeroize();
    }
}
