//! Multiplication by public scalars, for verifying signatures and checking points.
//!
//! Public scalars may skip their zero digits, so these use the non-adjacent forms and shared
//! doublings of `scalar/interleave.rs`.

use tove_field::{Mask, PrimeField};

use super::{Element, GENERATOR_NAF};
use crate::scalar::{naf_vartime, walk_forms_vartime};

const NAF: usize = 5;

/// A signed integer in non-adjacent form.
struct Naf {
    digits: [i16; 256],
    length: usize,
}

impl Naf {
    /// For a value below 2^`bits` in magnitude.
    fn new(value: &[u64], bits: usize, width: usize) -> Self {
        let mut digits = [0; 256];
        let length = naf_vartime(value, width, &mut digits[..=bits]);
        Self { digits, length }
    }
}

/// s·G + c·point. Cutting s in two lets a c of 128 bits, or the halves of a longer one, get by with
/// half the doublings.
#[inline(never)]
pub fn mul_add_generator_vartime<P: Element>(s: &P::Scalar, c: &P::Scalar, point: &P) -> P {
    let [s0, s1, s2, s3] = s.to_limbs();
    let fixed = [[s0, s1, 0], [s2, s3, 0]].map(|half| Naf::new(&half, 128, GENERATOR_NAF));
    let limbs = c.to_limbs();
    let is_short = limbs[2] | limbs[3] == 0;
    match P::GLV {
        Some(lattice) if !is_short => {
            let halves = lattice.split(c);
            let term = |half: usize, point| Term::new(&halves[half].0, lattice.bits, point);
            sum_terms_vartime::<P, 4>(&fixed, &[term(0, point), term(1, &point.endomorphism())])
        }
        _ => sum_terms_vartime::<P, 3>(&fixed, &[Term::new(&limbs, 255, point)]),
    }
}

/// value·point, for an integer below 2²⁵⁵ that need not be below the order.
#[inline(never)]
pub(crate) fn mul_limbs_vartime<P: Element>(point: &P, value: &[u64; 4]) -> P {
    sum_terms_vartime::<P, 1>(&[], &[Term::new(value, 255, point)])
}

/// A multiplier with P, 3P, 5P, … for its point.
struct Term<P: Element> {
    naf: Naf,
    odd: [[P::Base; 4]; 1 << (NAF - 2)],
}

impl<P: Element> Term<P> {
    #[inline(never)]
    fn new(value: &[u64; 4], bits: usize, point: &P) -> Self {
        let mut odd = [point.row(); 1 << (NAF - 2)];
        let (step, mut multiple) = (point.double().row(), *point);
        for row in &mut odd[1..] {
            multiple = P::finish(&multiple.add_row(&step));
            *row = multiple.row();
        }
        Self { naf: Naf::new(value, bits, NAF), odd }
    }
}

/// The sum of the terms, and of the multiples of G and 2¹²⁸·G that `fixed` gives.
///
/// `ROWS` is the number of both together. As a constant, it lets the loop over them be unrolled.
#[inline(never)]
fn sum_terms_vartime<P: Element, const ROWS: usize>(fixed: &[Naf], terms: &[Term<P>]) -> P {
    debug_assert_eq!(ROWS, fixed.len() + terms.len());
    let nafs: [&Naf; ROWS] = core::array::from_fn(|row| match row.checked_sub(fixed.len()) {
        None => &fixed[row],
        Some(term) => &terms[term].naf,
    });
    // No form is longer than 256 digits, and saying so removes the checks of bounds.
    let length = nafs.iter().map(|naf| naf.length).max().unwrap_or(0).min(256);
    let forms = nafs.iter().map(|naf| &naf.digits[..]);
    let doubled = |sum: &Option<P::Sum>, doublings: usize| match (sum, doublings) {
        (None, _) => P::NEUTRAL,
        (Some(sum), 0) => P::finish(sum),
        (Some(sum), count) => P::double_times(sum, count),
    };
    let mut sum = None;
    let last_doublings = walk_forms_vartime(
        forms,
        length,
        #[inline(always)]
        |doublings, row, digit| {
            let total = doubled(&sum, doublings);
            sum = Some(match row.checked_sub(fixed.len()) {
                None => add_odd_vartime(&total, &P::tables().odd[row], digit),
                Some(term) => add_odd_vartime(&total, &terms[term].odd, digit),
            });
        },
    );
    doubled(&sum, last_doublings)
}

#[inline(always)]
fn add_odd_vartime<P: Element, const N: usize>(
    total: &P,
    odd: &[[P::Base; N]],
    digit: i16,
) -> P::Sum {
    let mut row = odd[usize::from(digit.unsigned_abs() / 2)];
    P::negate_row_if(&mut row, Mask::from_low_bit((digit < 0).into()));
    total.add_row(&row)
}
