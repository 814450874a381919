//! Miller loops, and the final exponentiation.
//!
//! The final exponentiation sends every proper subfield to 1, and w too. So vertical lines are left
//! out, a line may be scaled freely, and a conjugate serves as an inverse.

use tove_field::{Field, Mask};

use super::half::{Shape, mul_by_line, mul_by_monic_line};
use super::prepared::Evaluation;
use super::walk::Walk;
use super::{
    Addend, Base, Gt, Half, Move, Pair, PairingCurve, PreparedPair, Target, Twist, TwistType,
    frobenius, frobenius_row, multiply, parts_mut,
};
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
            (Walk::new(&q, moves, Affine::psi), -p.x, p.y)
        };
        let mut walks: Vec<_> = pairs.iter().map(start).collect();
        let mut evaluations = Evaluation::all(prepared);
        let mut line = [Twist::<P>::ZERO; 3];
        Accumulator::run(moves, ate_shape::<P>(), |step, f| {
            for (walk, minus_x, y) in &mut walks {
                if walk.advance(step, times_twist_coefficient::<P>, &mut line) {
                    let [a, b, c] = &line;
                    local!(y_term = a.scale(y), x_term = b.scale(minus_x));
                    f.multiply([y_term, x_term, c]);
                }
            }
            for evaluation in evaluations.iter_mut().filter(|_| step.draws_line()) {
                local!(terms = evaluation.next());
                f.multiply_monic(terms.each_ref());
            }
        })
    }

    /// Walks on G1, with the automorphism whose eigenvalue is pᵉ, and evaluates the lines on G2.
    #[inline(never)]
    pub fn tate(moves: &[Move], pairs: &[Pair<P>]) -> Self {
        // The pᵉ-th power multiplies w² and w³ by roots of unity in the prime field.
        let row = frobenius_row::<P>(Twist::<P>::DEGREE);
        let roots = [row[0], row[<P::Top as Step>::Base::LENGTH]].map(|x| x.coefficients()[0]);
        let [cx, cy] = match P::TWIST {
            TwistType::M => roots,
            // Their orders divide 4, or else 3.
            TwistType::D if P::G1::HAS_A => [roots[0], -roots[1]],
            TwistType::D => [roots[0].square(), roots[1]],
        };
        let automorphism = |p: &Affine<P::G1>| Affine { x: p.x * cx, y: p.y * cy };
        let start = |(p, q): &Pair<P>| {
            let (p, q) = without_identity(p, q);
            (Walk::new(&p, moves, automorphism), -q.x, q.y)
        };
        let mut walks: Vec<_> = pairs.iter().map(start).collect();
        let shape = if P::TWIST == TwistType::M { Shape::YFirst } else { Shape::YLast };
        let times_coefficient = |x: &Base<P>, k, out: &mut _| x.scaled(k * P::COEFFICIENT, out);
        let (mut line, mut constant) = ([Base::<P>::ZERO; 3], Twist::<P>::ZERO);
        Accumulator::run(moves, shape, |step, f| {
            for (walk, minus_x, y) in &mut walks {
                if walk.advance(step, times_coefficient, &mut line) {
                    local!(y_term = y.scale(&line[0]), x_term = minus_x.scale(&line[1]));
                    constant.coefficients_mut()[0] = line[2];
                    f.multiply([y_term, x_term, &constant]);
                }
            }
        })
    }

    /// Raises to a fixed multiple of (pᵏ − 1)/r. The easy part, (pᵏ − 1)/Φₖ(p), comes first.
    #[inline(never)]
    pub fn final_exponentiation(&self) -> Gt<P> {
        let mut f = self.0.conjugate() * self.0.invert();
        if <P::Top as Step>::Base::LENGTH == 3 {
            f *= frobenius::<P>(&f, Twist::<P>::DEGREE);
        }
        Gt(P::HARD_PART.run::<P>(&f))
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

/// The shape of a line through points of G2, at a point of G1.
const fn ate_shape<P: PairingCurve>() -> Shape {
    match P::TWIST {
        TwistType::M => Shape::YLast,
        TwistType::D => Shape::YFirst,
    }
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
struct Accumulator<P: PairingCurve> {
    value: Target<P>,
    /// Whether no line has come yet.
    is_one: bool,
    shape: Shape,
}

impl<P: PairingCurve> Accumulator<P> {
    /// Does to f what the moves ask, and leaves their lines to `lines`.
    #[inline(always)]
    fn run(moves: &[Move], shape: Shape, mut lines: impl FnMut(Move, &mut Self)) -> MillerValue<P> {
        let mut f = Self { value: Field::ONE, is_one: true, shape };
        let mut anchor = f.value;
        for &step in moves {
            match step {
                Move::Double if !f.is_one => {
                    let value = &mut f.value;
                    local!(wide = value.square_wide());
                    Target::<P>::reduce(wide, value);
                }
                Move::Anchor => anchor = f.value,
                Move::Add(Addend { image: Addend::ANCHOR, negative }) => {
                    multiply(&mut f.value, &if negative { anchor.conjugate() } else { anchor });
                }
                Move::MultiplyByAnchor(power) => f.value *= frobenius::<P>(&anchor, power.into()),
                _ => {}
            }
            lines(step, &mut f);
        }
        MillerValue(f.value)
    }

    /// Multiplies by a line, given its terms in y and x and its constant term.
    #[inline(always)]
    fn multiply(&mut self, terms: [&Twist<P>; 3]) {
        if self.is_one {
            self.start_with(terms);
        } else {
            mul_by_line(&mut self.value.0, terms, self.shape);
        }
    }

    /// The same, when the term in y is 1.
    #[inline(always)]
    fn multiply_monic(&mut self, [x, c]: [&Twist<P>; 2]) {
        if self.is_one {
            self.start_with([&Field::ONE, x, c]);
        } else {
            mul_by_monic_line(&mut self.value.0, [x, c], self.shape);
        }
    }

    #[cold]
    fn start_with(&mut self, terms: [&Twist<P>; 3]) {
        let parts = parts_mut::<P>(&mut self.value);
        let w = parts.len() / 2;
        let places = if self.shape == Shape::YFirst { [0, w, w + 1] } else { [w + 1, 1, 0] };
        places.into_iter().zip(terms).for_each(|(place, term)| parts[place] = *term);
        self.is_one = false;
    }
}
