//! Miller loops, and the final exponentiation.
//!
//! The final exponentiation sends every proper subfield to 1, and w too. So vertical lines are left
//! out, a line may be scaled freely, and a conjugate serves as an inverse.

use tove_field::{Field, Mask};

use super::arithmetic::{Limbs, in_fastest_form};
use super::formulas::LineShape;
use super::half::{mul_by_line, mul_by_monic_line};
use super::prepared::Evaluation;
use super::walk::{Addends, Walk};
use super::{
    Addend, Arithmetic, Base, Gt, Half, Move, Pair, PairingCurve, PreparedPair, Program, Target,
    Twist, TwistType, frobenius_row, parts_mut, residue_loop,
};
use crate::residues::{PairingFormulas, in_use};
use crate::tower::{Linear, Step, TowerField, local};
use crate::weierstrass::{Affine, Curve};

/// One way to compute a Miller function.
#[derive(Clone, Copy)]
pub struct Loop<P: PairingCurve> {
    /// Its name, such as `ate`.
    pub name: &'static str,
    /// Its steps.
    pub moves: &'static [Move],
    /// [`MillerValue::ate`] or [`MillerValue::tate`].
    pub function: fn(&[Move], &[Pair<P>]) -> MillerValue<P>,
}

impl<P: PairingCurve> Loop<P> {
    /// The product of this loop's values on the pairs.
    pub fn run(&self, pairs: &[Pair<P>]) -> MillerValue<P> {
        (self.function)(self.moves, pairs)
    }
}

/// What a Miller loop gives: a pairing before its final exponentiation.
#[derive(Clone, Copy, Debug)]
pub struct MillerValue<P: PairingCurve>(Target<P>);

impl<P: PairingCurve> MillerValue<P> {
    /// The default loop on all the pairs at once, which share its squarings.
    pub fn new(pairs: &[Pair<P>], prepared: &[PreparedPair<P>]) -> Self {
        Self::ate_with_prepared(P::LOOPS[0].moves, pairs, prepared)
    }

    /// Walks on G2, with ψ as the endomorphism, and evaluates the lines on G1.
    pub fn ate(moves: &[Move], pairs: &[Pair<P>]) -> Self {
        Self::ate_with_prepared(moves, pairs, &[])
    }

    #[inline(never)]
    fn ate_with_prepared(moves: &[Move], pairs: &[Pair<P>], prepared: &[PreparedPair<P>]) -> Self {
        let start = |(p, q): &Pair<P>| {
            let (q, p) = without_identity(q, p);
            (Addends::new(&q, moves, Affine::psi), [-p.x, p.y])
        };
        let (starts, mut evaluations) = (pairs.iter().map(start), Evaluation::all(prepared));
        if let Some(formulas) = in_use(P::RESIDUES) {
            return Self(residue_loop::run(formulas, &formulas.ate, moves, starts, evaluations));
        }
        let mut walks: Vec<_> = starts.map(|(addends, at)| (Walk::new(addends), at)).collect();
        let (mut line, shape) = ([Twist::<P>::ZERO; 3], LineShape::of(P::TWIST, true));
        Self(accumulate(&mut Limbs::<P>::new(), moves, |_, step, f| {
            for (walk, [minus_x, y]) in &mut walks {
                if walk.advance(step, times_twist_coefficient::<P>, &mut line) {
                    let [a, b, c] = &line;
                    local!(y_term = a.scale(y), x_term = b.scale(minus_x));
                    multiply_by_line::<P>(f, [y_term, x_term, c], shape);
                }
            }
            for evaluation in evaluations.iter_mut().filter(|_| step.draws_line()) {
                local!(terms = evaluation.next());
                multiply_by_monic_line::<P>(f, terms.each_ref(), shape);
            }
        }))
    }

    /// Walks on G1, with the automorphism whose eigenvalue is pᵉ, and evaluates the lines on G2.
    #[inline(never)]
    pub fn tate(moves: &[Move], pairs: &[Pair<P>]) -> Self {
        // The pᵉ-th power multiplies w² and w³ by roots of unity in the prime field.
        let row = frobenius_row::<P>(Twist::<P>::DEGREE);
        let roots = [row[0], row[<P::Top as Step>::Base::LENGTH]].map(|x| x.coefficients()[0]);
        let [cx, cy] = match P::TWIST {
            TwistType::M => roots,
            // A D twist needs their inverses. Their orders are 2 and 4 on a quartic twist, and 3 and 2
            // on a sextic one.
            TwistType::D if P::G1::HAS_A => [roots[0], -roots[1]],
            TwistType::D => [roots[0].square(), roots[1]],
        };
        let automorphism = |p: &Affine<P::G1>| Affine { x: p.x * cx, y: p.y * cy };
        let start = |(p, q): &Pair<P>| {
            let (p, q) = without_identity(p, q);
            (Addends::new(&p, moves, automorphism), [-q.x, q.y])
        };
        let starts = pairs.iter().map(start);
        if let Some(formulas @ PairingFormulas { tate: Some(walk), .. }) = in_use(P::RESIDUES) {
            return Self(residue_loop::run::<P, _, _>(formulas, walk, moves, starts, Vec::new()));
        }
        let mut walks: Vec<_> = starts.map(|(addends, at)| (Walk::new(addends), at)).collect();
        let shape = LineShape::of(P::TWIST, false);
        let times_coefficient = |x: &Base<P>, k, out: &mut _| x.scaled(k * P::COEFFICIENT, out);
        let (mut line, mut constant) = ([Base::<P>::ZERO; 3], Twist::<P>::ZERO);
        Self(accumulate(&mut Limbs::<P>::new(), moves, |_, step, f| {
            for (walk, [minus_x, y]) in &mut walks {
                if walk.advance(step, times_coefficient, &mut line) {
                    local!(y_term = y.scale(&line[0]), x_term = minus_x.scale(&line[1]));
                    constant.coefficients_mut()[0] = line[2];
                    multiply_by_line::<P>(f, [y_term, x_term, &constant], shape);
                }
            }
        }))
    }

    /// Raises to a fixed multiple of (pᵏ − 1)/r.
    pub fn final_exponentiation(&self) -> Gt<P> {
        self.exponentiate(P::CORRECTION)
    }

    /// The easy part, (pᵏ − 1)/Φₖ(p), then the hard part, then `correction`.
    #[doc(hidden)]
    #[inline(never)]
    pub fn exponentiate(&self, correction: Option<Program>) -> Gt<P> {
        let quotient = self.0.conjugate() * self.0.invert();
        Gt(in_fastest_form!(P, &quotient, |field, f| {
            // Only the limbs are `Copy`.
            #[allow(clippy::clone_on_copy)]
            let mut image = f.clone();
            if <P::Top as Step>::Base::LENGTH == 3 {
                field.frobenius(&mut image, Twist::<P>::DEGREE);
                field.multiply(&mut image, &f);
            }
            let power = P::HARD_PART.run(field, image);
            correction.iter().fold(power, |power, program| program.run(field, power))
        }))
    }
}

/// The point to walk on, and the one to evaluate at. If either is the identity they become the
/// generator and (0, 0), where each line is its constant term and so counts for 1.
fn without_identity<A: Curve, B: Curve>(a: &Affine<A>, b: &Affine<B>) -> (Affine<A>, Affine<B>) {
    fn select<C: Curve>(mask: Mask, if_true: Affine<C>, if_false: Affine<C>) -> Affine<C> {
        mask.select::<[C::Base; 2]>(&if_true.into(), &if_false.into()).into()
    }
    let trivial = a.is_identity() | b.is_identity();
    (select(trivial, A::GENERATOR, *a), select(trivial, Affine::IDENTITY, *b))
}

/// The product with the twist's a or b, and with a small integer.
#[inline(always)]
pub(super) fn times_twist_coefficient<P: PairingCurve>(x: &Twist<P>, k: i64, out: &mut Twist<P>) {
    if P::TWIST == TwistType::M {
        local!(scaled = x.scaled(k * P::COEFFICIENT));
        scaled.times_n::<P::Middle>(out);
    } else {
        let coefficient = if P::G2::HAS_A { P::G2::A } else { P::G2::B };
        local!(product = x.product(&coefficient));
        product.scaled(k, out);
    }
}

/// The running value of a loop.
pub(super) struct Accumulator<E> {
    pub(super) value: E,
    /// Whether no line has come yet.
    pub(super) is_one: bool,
}

/// Does to the running value what the moves ask, and leaves their lines to `lines`.
#[inline(always)]
pub(super) fn accumulate<A: Arithmetic>(
    field: &mut A,
    moves: &[Move],
    mut lines: impl FnMut(&mut A, Move, &mut Accumulator<A::Element>),
) -> A::Element {
    let (mut f, mut anchor) = (Accumulator { value: field.one(), is_one: true }, field.one());
    for &step in moves {
        match step {
            Move::Double if !f.is_one => field.square(&mut f.value),
            Move::Anchor => anchor.clone_from(&f.value),
            Move::Add(Addend { image: Addend::ANCHOR, negative }) => {
                let mut factor = anchor.clone();
                if negative {
                    field.conjugate(&mut factor);
                }
                field.multiply(&mut f.value, &factor);
            }
            Move::MultiplyByAnchor(power) => {
                let mut factor = anchor.clone();
                field.frobenius(&mut factor, power.into());
                field.multiply(&mut f.value, &factor);
            }
            _ => {}
        }
        lines(field, step, &mut f);
    }
    f.value
}

/// Multiplies by a line, given its terms in y and x and its constant term.
#[inline(always)]
fn multiply_by_line<P: PairingCurve>(
    f: &mut Accumulator<Target<P>>,
    terms: [&Twist<P>; 3],
    shape: LineShape,
) {
    if f.is_one {
        start_with::<P>(f, terms, shape)
    } else {
        mul_by_line(&mut f.value.0, terms, shape)
    }
}

/// The same, when the term in y is 1.
#[inline(always)]
fn multiply_by_monic_line<P: PairingCurve>(
    f: &mut Accumulator<Target<P>>,
    [x, c]: [&Twist<P>; 2],
    shape: LineShape,
) {
    if f.is_one {
        start_with::<P>(f, [&Field::ONE, x, c], shape);
    } else {
        mul_by_monic_line(&mut f.value.0, [x, c], shape);
    }
}

#[cold]
fn start_with<P: PairingCurve>(
    f: &mut Accumulator<Target<P>>,
    terms: [&Twist<P>; 3],
    shape: LineShape,
) {
    let parts = parts_mut::<P>(&mut f.value);
    shape.places(parts.len()).into_iter().zip(terms).for_each(|(at, term)| parts[at] = *term);
    f.is_one = false;
}
