//! Evaluating a polynomial from its n values on the roots of unity, in 2n products and no inversion.
//!
//! With f = e(X²) + X·o(X²), the polynomial 2(e + z·o) is 2f(z) at z², and its value at w² is
//! f(w) + f(−w) + (f(w) − f(−w))·z/w. So each pair of neighbours folds into one value, and repeating
//! this leaves n·f(z).

use core::array::from_fn;

use tove_field::{LaneJob, Lanes, MAX_LANES, Single, TwoAdic};

use super::polynomial::EvaluationDomain;

/// The job of finding f(z).
pub(super) struct Folding<'a, F> {
    pub(super) domain: &'a EvaluationDomain<F>,
    pub(super) values: &'a [F],
    pub(super) z: F,
}

impl<F: TwoAdic> LaneJob<F> for Folding<'_, F> {
    type Output = F;
    const IS_LINEAR: bool = true;

    fn run<L: Lanes<F>>(mut self) -> F {
        let scale = (0..self.values.len().ilog2()).fold(F::ONE, |scale, _| scale.halve());
        let (folded, mut values) = (&mut [F::ZERO; MAX_LANES], self.values);
        if values.len() >= L::WIDTH {
            self.fold::<L>(values).store(folded);
            values = &folded[..L::WIDTH];
        }
        let mut last = [F::ZERO; MAX_LANES];
        self.fold::<Single<F>>(values).store(&mut last);
        last[0] * scale
    }
}

impl<F: TwoAdic> Folding<'_, F> {
    /// Gives each lane an equal run of the values, and folds that into one. Squares z at each level.
    fn fold<L: Lanes<F>>(&mut self, values: &[F]) -> L {
        let lane = |index: usize| index % L::WIDTH;
        let mut blocks = vec![L::ZERO; values.len() / L::WIDTH];
        let mut length = blocks.len();
        for (position, block) in blocks.iter_mut().enumerate() {
            block.load(&from_fn(|i| &values[lane(i) * length + position]), 0);
        }
        let [z, inverse, factor, term] = &mut [L::ZERO; 4];
        while length > 1 {
            z.load(&[&self.z; MAX_LANES], 0);
            for pair in 0..length / 2 {
                inverse.load(&from_fn(|i| self.domain.inverse(lane(i) * length + 2 * pair)), 0);
                factor.set_product(z, inverse);
                let [sum, difference] = &mut blocks.as_chunks_mut().0[pair];
                L::butterfly(sum, difference);
                term.set_product(factor, difference);
                L::butterfly(sum, term);
                blocks[pair] = *sum;
            }
            (length, self.z) = (length / 2, self.z.square());
        }
        blocks[0]
    }
}
