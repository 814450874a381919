//! Fixed powers in the cyclotomic subgroup, as chains found when the curve was built.

use tove_field::Field;

use super::{Half, PairingCurve, Target, apply_frobenius};
use crate::tower::{TowerField, local};

/// A chain that takes its input in register 0. The last register written holds its result.
#[derive(Clone, Copy, Debug)]
pub struct Program {
    /// How many registers it uses.
    pub registers: usize,
    /// What it does, and the register that each result goes to.
    pub instructions: &'static [(Instruction, u8)],
    /// The runs of all its [`Instruction::Powers`]. Kept apart, they leave the instructions free of
    /// pointers for the loader to relocate.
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
    pub(super) fn run<P: PairingCurve>(&self, input: &Target<P>) -> Target<P> {
        let mut registers = vec![Target::<P>::ZERO; self.registers];
        registers[0] = *input;
        let mut to = 0;
        for &(instruction, register) in self.instructions {
            to = usize::from(register);
            let at = |register: u8| &registers[usize::from(register)];
            match instruction {
                Instruction::Multiply(a, b) | Instruction::Divide(a, b) => {
                    let is_division = matches!(instruction, Instruction::Divide(..));
                    let (a, b) = (at(a), if is_division { &at(b).conjugate() } else { at(b) });
                    local!(wide = a.mul_wide(b));
                    Target::<P>::reduce(wide, &mut registers[to]);
                }
                Instruction::Invert(a) => registers[to] = at(a).conjugate(),
                Instruction::Square(a, n) => {
                    registers[to] = *at(a);
                    (0..n).for_each(|_| Half::cyclotomic_square(&mut registers[to]));
                }
                Instruction::Frobenius(a, n) => {
                    registers[to] = *at(a);
                    apply_frobenius::<P>(&mut registers[to], n.into());
                }
                Instruction::Powers(a, m, n) => {
                    let runs = &self.runs[m.into()..n.into()];
                    Half::cyclotomic_powers(&{ *at(a) }, runs, &mut registers[to..]);
                }
            }
        }
        registers[to]
    }
}
