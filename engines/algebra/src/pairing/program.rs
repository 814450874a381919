//! Fixed powers in the cyclotomic subgroup, as chains found when the curve was built.

use self::Instruction::*;
use super::Arithmetic;

/// A chain that takes its input in register 0. The last register written holds its result.
#[derive(Clone, Copy, Debug)]
pub struct Program {
    /// How many registers it uses.
    pub registers: usize,
    /// What it does, and the register that each result goes to.
    pub instructions: &'static [(Instruction, u8)],
    /// The runs of all its [`Instruction::Powers`].
    pub runs: &'static [u16],
}

/// An operation on registers.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum Instruction {
    /// a·b.
    Multiply(u8, u8),
    /// a/b.
    Divide(u8, u8),
    /// 1/a.
    Invert(u8),
    /// a^(2ⁿ).
    Square(u8, u16),
    /// a^(pⁿ).
    Frobenius(u8, u8),
    /// a after each of the runs of compressed squarings in `runs[m..n]`, in consecutive registers.
    Powers(u8, u8, u8),
}

impl Program {
    /// The power of an element of the cyclotomic subgroup, where an inverse is a conjugate.
    #[inline(never)]
    pub(super) fn run<A: Arithmetic>(&self, field: &mut A, input: A::Element) -> A::Element {
        let (mut registers, mut x) = (vec![input.clone(); self.registers], input);
        let mut to = 0;
        for &(instruction, register) in self.instructions {
            to = usize::from(register);
            let at = |register: u8| &registers[usize::from(register)];
            let (Multiply(_, first)
            | Divide(_, first)
            | Invert(first)
            | Square(first, _)
            | Frobenius(first, _)
            | Powers(first, ..)) = instruction;
            x.clone_from(at(first));
            match instruction {
                Multiply(a, _) => field.multiply(&mut x, at(a)),
                Divide(a, _) => {
                    field.conjugate(&mut x);
                    field.multiply(&mut x, at(a));
                }
                Invert(_) => field.conjugate(&mut x),
                Square(_, n) => field.cyclotomic_squares(&mut x, n.into()),
                Frobenius(_, n) => field.frobenius(&mut x, n.into()),
                Powers(_, m, n) => {
                    let runs = &self.runs[m.into()..n.into()];
                    field.cyclotomic_powers(&x, runs, &mut registers[to..]);
                    continue;
                }
            }
            registers[to].clone_from(&x);
        }
        registers.swap_remove(to)
    }
}
