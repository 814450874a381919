//! Powers with a public exponent, by sliding windows.
//!
//! The exponent is cut into short odd numbers with zeros between them. Each bit costs a squaring,
//! but only each odd number costs a product, by an entry from a small table of odd powers.

use crate::limbs::bit_length_vartime;
use crate::{Field, LaneJob, Lanes, MAX_LANES};

const WIDTH: usize = 5;
const ODD_POWERS: usize = 1 << (WIDTH - 1);

/// The steps from 1 to a power: square so many times, then multiply by the odd power at an index.
struct Steps<'a> {
    exponent: &'a [u64],
    width: usize,
    bits: usize,
    /// The bits that no step has taken yet.
    left: usize,
}

impl<'a> Steps<'a> {
    fn new(exponent: &'a [u64]) -> Self {
        let is_zero = exponent.iter().all(|&limb| limb == 0);
        let bits = if is_zero { 0 } else { bit_length_vartime(exponent) };
        Self { exponent, width: if bits <= 64 { 1 } else { WIDTH }, bits, left: bits }
    }

    fn odd_powers(&self) -> usize {
        1 << (self.width - 1)
    }
}

impl Iterator for Steps<'_> {
    type Item = (usize, Option<usize>);

    fn next(&mut self) -> Option<Self::Item> {
        let bit = |index: usize| (self.exponent[index / 64] >> (index % 64) & 1) as usize;
        let before = Some(self.left).filter(|&left| left > 0)?;
        let Some(top) = (0..before).rfind(|&index| bit(index) == 1) else {
            self.left = 0;
            return Some((before, None));
        };
        let start = (top.saturating_sub(self.width - 1)..).find(|&index| bit(index) == 1)?;
        let digit = (start..=top).rfold(0, |digit, index| 2 * digit + bit(index));
        self.left = start;
        Some((if before == self.bits { 0 } else { before - start }, Some(digit / 2)))
    }
}

/// The time depends on the exponent alone.
pub(crate) fn power_vartime<F: Field>(base: &F, exponent: &[u64]) -> F {
    let (steps, square) = (Steps::new(exponent), base.square());
    let (mut power, mut odd_powers) = (F::ONE, [*base; ODD_POWERS]);
    for i in 1..steps.odd_powers() {
        odd_powers[i] = odd_powers[i - 1] * square;
    }
    for (squarings, index) in steps {
        (0..squarings).for_each(|_| power = power.square());
        if let Some(index) = index {
            power *= odd_powers[index];
        }
    }
    power
}

/// Raises the first `count` elements to one public power.
pub(crate) struct Powers<'a, F> {
    pub(crate) elements: &'a mut [F; MAX_LANES],
    pub(crate) count: usize,
    pub(crate) exponent: &'a [u64],
}

impl<F: Field> LaneJob<F> for Powers<'_, F> {
    type Output = ();

    fn run<L: Lanes<F>>(self) {
        // One power in all the lanes at once takes as long as about this many powers without lanes.
        let few = if crate::backend::uses_wide_vectors() { 2 } else { 6 };
        if const { L::WIDTH == 1 } || self.count <= few {
            let elements = self.elements[..self.count].iter_mut();
            return elements.for_each(|x| *x = x.pow_vartime(self.exponent));
        }
        let (steps, mut odd_powers) = (Steps::new(self.exponent), [L::ZERO; ODD_POWERS]);
        let [power, spare] = &mut [L::ZERO; 2];
        let (mut power, mut spare) = (power, spare);
        odd_powers[0].load(&self.elements.each_ref(), 0);
        spare.set_square(&odd_powers[0]);
        for i in 1..steps.odd_powers() {
            let (lower, higher) = odd_powers.split_at_mut(i);
            higher[0].set_product(&lower[i - 1], spare);
        }
        power.load(&[&F::ONE; MAX_LANES], 0);
        for (squarings, index) in steps {
            for factor in core::iter::repeat_n(None, squarings).chain(index.map(Some)) {
                match factor {
                    Some(index) => spare.set_product(power, &odd_powers[index]),
                    None => spare.set_square(power),
                }
                core::mem::swap(&mut power, &mut spare);
            }
        }
        power.store(self.elements);
    }
}
