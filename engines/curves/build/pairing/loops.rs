//! Miller loops as lists of moves.

use num_bigint::BigInt;
use num_integer::Integer;
use num_traits::{One, Zero};
use tove_derive::{Family, PairingCurve, TraceCase};

use super::sparse_digits;
use crate::emit::slice;

/// As in `tove_algebra::pairing`.
const ANCHOR: usize = 4;

/// A `tove_algebra::pairing::Move`. An addend is an image and a sign.
#[derive(Clone, Copy)]
enum Move {
    Start(usize, i8),
    Double,
    Add(usize, i8),
    Anchor,
    MultiplyByAnchor(usize),
}

/// The curve's `Loop`s, the cheapest ate loop first.
pub(super) fn source(curve: &PairingCurve) -> String {
    let vector = curve.ate_loop();
    let mut ate = match curve.spec.family {
        Family::Bw6 { case, .. } => {
            vec![("ate", nested(&vector, case)), ("ate-shared", shared(&vector))]
        }
        _ => vec![("ate", shared(&vector))],
    };
    ate.sort_by_key(|(_, moves)| moves.iter().map(cost).sum::<usize>());
    let ate = ate.iter().map(|(name, moves)| literal(name, "ate", moves, &curve.p, &curve.r));
    let tate = curve.tate_loop().map(|vector| {
        literal("tate", "tate", &shared(&vector), &curve.twist_field.order(), &curve.r)
    });
    ate.chain(tate).collect()
}

/// The function of Σ cᵢ·λⁱ, with one run of doublings for all the cᵢ (El Housni and Guillevic,
/// Algorithms 2 and 4). The last addition reaches the identity along a vertical line, and is left
/// out. Where all but c₀ are tiny, this is Vercauteren's optimal ate loop with its closing lines.
fn shared(vector: &[BigInt]) -> Vec<Move> {
    let mut moves = ladder(vector.iter().enumerate());
    moves.pop();
    moves
}

/// On a BW6 curve the vector is u and uv − 1 for a sparse v, so the function of u can be reused.
fn nested(vector: &[BigInt], case: TraceCase) -> Vec<Move> {
    let long = usize::from(case == TraceCase::Three);
    let u = &vector[1 - long];
    let v = (&vector[long] + 1) / u;
    let mut moves = ladder([(long, u)]);
    moves.push(Move::Anchor);
    moves.extend(&ladder([(ANCHOR, &v)])[1..]);
    // The short coefficient belongs to the other power of p.
    moves.extend([Move::Add(long, -1), Move::MultiplyByAnchor(if long == 1 { 5 } else { 1 })]);
    moves
}

/// Double-and-add towards Σ scalar·image.
fn ladder<'a>(terms: impl IntoIterator<Item = (usize, &'a BigInt)>) -> Vec<Move> {
    let terms: Vec<_> = terms.into_iter().map(|(image, n)| (image, sparse_digits(n))).collect();
    let mut moves = Vec::new();
    for place in (0..terms.iter().map(|(_, digits)| digits.len()).max().unwrap_or(0)).rev() {
        if !moves.is_empty() {
            moves.push(Move::Double);
        }
        for (image, digits) in &terms {
            if let Some(&sign) = digits.get(place).filter(|digit| **digit != 0) {
                moves.push(if moves.is_empty() { Move::Start } else { Move::Add }(*image, sign));
            }
        }
    }
    moves
}

/// Products and reductions in the prime field of a BW6 curve.
fn cost(step: &Move) -> usize {
    match step {
        Move::Start(..) => 0,
        Move::Double => 56,
        Move::Add(ANCHOR, _) => 71,
        Move::Add(..) => 47,
        Move::Anchor => 80,
        Move::MultiplyByAnchor(_) => 44,
    }
}

/// Follows the loop modulo r, to be sure that no point of the group is an exception to its formulas.
fn check(moves: &[Move], eigenvalue: &BigInt, r: &BigInt) {
    let mut images = vec![BigInt::one()];
    (0..ANCHOR).for_each(|i| images.push(&images[i] * eigenvalue % r));
    let mut t = BigInt::ZERO;
    for step in moves {
        match *step {
            Move::Start(image, sign) => t = &images[image] * sign,
            Move::Double => t = t * 2 % r,
            Move::Add(image, sign) => {
                let addend = &images[image] * sign;
                assert!(!(&t - &addend).is_multiple_of(r), "a loop adds a point to itself");
                t = (t + addend) % r;
            }
            Move::Anchor => images[ANCHOR] = t.clone(),
            Move::MultiplyByAnchor(_) => {}
        }
        assert!(!t.is_zero(), "a loop reaches the identity");
    }
}

fn literal(name: &str, function: &str, moves: &[Move], eigenvalue: &BigInt, r: &BigInt) -> String {
    check(moves, eigenvalue, r);
    let addend = |image, sign| format!("Addend {{ image: {image}, negative: {} }}", sign < 0);
    let moves = moves.iter().map(|step| match *step {
        Move::Start(image, sign) => format!("Start({})", addend(image, sign)),
        Move::Double => "Double".into(),
        Move::Add(image, sign) => format!("Add({})", addend(image, sign)),
        Move::Anchor => "Anchor".into(),
        Move::MultiplyByAnchor(power) => format!("MultiplyByAnchor({power})"),
    });
    let moves = slice(moves);
    format!("Loop {{ name: {name:?}, moves: {moves}, function: MillerValue::{function} }}, ")
}
