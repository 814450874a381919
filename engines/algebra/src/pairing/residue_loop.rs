//! Miller loops in residues.

use tove_field::Field;
use tove_field::residues::Words;

use super::miller::accumulate;
use super::prepared::Evaluation;
use super::walk::Addends;
use super::{Move, PairingCurve, Target, Twist};
use crate::residues::{PairingFormulas, Residues, WalkFormulas};
use crate::weierstrass::Curve;

/// A walk on the curve C, laid out as [`WalkFormulas`] takes it.
struct Walk<C: Curve> {
    addends: Addends<C>,
    /// The running point, and then the line.
    state: Vec<Words>,
    /// The point to evaluate at.
    at: Vec<Words>,
}

/// The product of a loop's values. Each walk comes with the −x and y at which it is evaluated.
#[inline(never)]
pub(super) fn run<P: PairingCurve, C: Curve, F: Field>(
    formulas: &'static PairingFormulas,
    steps: &WalkFormulas,
    moves: &[Move],
    walks: impl Iterator<Item = (Addends<C>, [F; 2])>,
    evaluations: Vec<Evaluation<P>>,
) -> Target<P> {
    let system = formulas.system;
    let (point_length, line_length) =
        (3 * C::Base::DEGREE * system.vectors(), 2 * Twist::<P>::DEGREE * system.vectors());
    let start =
        |(addends, at): (_, [F; 2])| Walk { addends, state: Vec::new(), at: system.load(&at) };
    let mut walks: Vec<Walk<C>> = walks.map(start).collect();
    // Lines are loaded with `load_divided`, so their factors are multiplied by its divisor.
    let prepare = |evaluation: &Evaluation<P>| {
        let factors = system.load(&evaluation.factors.map(|factor| factor * system.divisor()));
        [vec![Words::ZERO; line_length], factors].concat()
    };
    let mut evaluations: Vec<_> = evaluations.into_iter().map(|e| (prepare(&e), e)).collect();

    let value = accumulate(&mut Residues::new(formulas), moves, |field, step, f| {
        let machine = &mut field.machine;
        for Walk { addends, state, at } in &mut walks {
            match step {
                Move::Double => machine.apply(&steps.double, state, at),
                Move::Add(addend) => {
                    let operand = [&at[..], &system.load(&addends.get(addend))].concat();
                    machine.apply(&steps.add, state, &operand);
                }
                Move::Start(addend) => {
                    let [x, y] = addends.get(addend);
                    *state = system.load(&[x, y, C::Base::ONE]);
                    state.resize(steps.double.result_vectors(), Words::ZERO);
                }
                Move::Anchor => addends.set_anchor(&system.store(&state[..point_length])),
                Move::MultiplyByAnchor(_) => {}
            }
            if step.draws_line() {
                machine.apply(&steps.multiply_by_line, &mut f.value, &state[point_length..]);
            }
        }
        for (operand, evaluation) in evaluations.iter_mut().filter(|_| step.draws_line()) {
            system.load_divided(evaluation.next_line(), &mut operand[..line_length]);
            machine.apply(&formulas.multiply_by_prepared, &mut f.value, operand);
        }
        f.is_one &= !step.draws_line();
    });
    system.store::<_, 1>(&value)[0]
}
