//! Fourier transforms of a power-of-two size, on field elements or on points.
//!
//! The forward transform reduces a polynomial modulo X^m − w² to its remainders modulo X^(m/2) ∓ w,
//! again and again. Each such block needs the one twiddle w, the blocks' twiddles are the roots of
//! unity in bit-reversed order, and the values come out in that order too.

mod lanes;
mod points;

use tove_field::{Field, TwoAdic};

use crate::parallel;
use crate::weierstrass::{Curve, Jacobian};

/// What is transformed over the field F: one element, or a block of them in the vector lanes.
trait Vector<F>: Copy + Send {
    /// The fewest butterflies that are worth another thread.
    const GRAIN: usize;
    /// An element of the field, ready to multiply by.
    type Factor: Sync;

    /// The element in the form that [`Vector::scale`] takes.
    fn factor(element: &F) -> Self::Factor;

    /// (a, b) ← (a + b, a − b).
    fn butterfly(a: &mut Self, b: &mut Self);

    /// self ← factor·self.
    fn scale(&mut self, factor: &Self::Factor);
}

impl<F: Field> Vector<F> for F {
    const GRAIN: usize = 4096;
    type Factor = F;

    #[inline(always)]
    fn factor(element: &F) -> F {
        *element
    }

    #[inline(always)]
    fn butterfly(a: &mut F, b: &mut F) {
        (*a, *b) = (*a + *b, *a - *b);
    }

    #[inline(always)]
    fn scale(&mut self, factor: &F) {
        *self *= *factor;
    }
}

/// The n-th roots of unity: the powers of ω = g^((p − 1)/n).
pub struct Domain<F> {
    size: usize,
    /// The first n/2 powers of ω, in bit-reversed order.
    twiddles: Vec<F>,
}

impl<F: TwoAdic> Domain<F> {
    /// The domain of this size, which must be a power of two that divides p − 1.
    pub fn new(size: usize) -> Self {
        assert!(size.is_power_of_two() && size.ilog2() <= F::TWO_ADICITY);
        let mut twiddles = Vec::with_capacity(size / 2);
        twiddles.push(F::ONE);
        while twiddles.len() < size / 2 {
            let root = Self::root_of_unity(4 * twiddles.len());
            (0..twiddles.len()).for_each(|index| twiddles.push(twiddles[index] * root));
        }
        Self { size, twiddles }
    }

    /// The ω of a domain of this size.
    pub fn root_of_unity(size: usize) -> F {
        assert!(size.is_power_of_two() && size.ilog2() <= F::TWO_ADICITY);
        (size.ilog2()..F::TWO_ADICITY).fold(F::ROOT_OF_UNITY, |root, _| root.square())
    }

    /// n.
    pub fn size(&self) -> usize {
        self.size
    }

    /// From coefficients, lowest first, to the values at ω⁰, ω¹, ….
    pub fn forward(&self, items: &mut [F]) {
        self.forward_to_bit_reversed(items);
        bit_reverse(items);
    }

    /// The inverse of [`Domain::forward`].
    pub fn inverse(&self, items: &mut [F]) {
        bit_reverse(items);
        self.inverse_from_bit_reversed(items);
    }

    /// From coefficients, lowest first, to the values in bit-reversed order.
    pub fn forward_to_bit_reversed(&self, items: &mut [F]) {
        F::with_lanes(lanes::Transform { twiddles: &self.twiddles(items, false), items });
    }

    /// The inverse of [`Domain::forward_to_bit_reversed`].
    pub fn inverse_from_bit_reversed(&self, items: &mut [F]) {
        F::with_lanes(lanes::Transform { twiddles: &self.twiddles(items, true), items });
        let factor = self.inverse_of_size();
        parallel::for_each_chunk(items, 4 * <F as Vector<F>>::GRAIN, |_, chunk| {
            chunk.iter_mut().for_each(|item| *item *= factor);
        });
    }

    /// [`Domain::forward_to_bit_reversed`] on public points.
    pub fn forward_to_bit_reversed_vartime<C: Curve<Scalar = F>>(
        &self,
        points: &mut [Jacobian<C>],
    ) {
        points::transform_vartime(&self.twiddles(points, false), points);
    }

    /// [`Domain::inverse`] on public points.
    pub fn inverse_vartime<C: Curve<Scalar = F>>(&self, points: &mut [Jacobian<C>]) {
        bit_reverse(points);
        self.inverse_from_bit_reversed_unscaled_vartime(points);
        let factor = self.inverse_of_size();
        points::multiply_vartime(points.iter_mut().map(|point| (point, factor)));
    }

    /// n times [`Domain::inverse_from_bit_reversed`] on public points, for callers that can divide
    /// more cheaply elsewhere.
    pub fn inverse_from_bit_reversed_unscaled_vartime<C: Curve<Scalar = F>>(
        &self,
        points: &mut [Jacobian<C>],
    ) {
        points::transform_vartime(&self.twiddles(points, true), points);
    }

    /// The twiddles in one direction. There must be as many items as the domain has roots.
    fn twiddles<T>(&self, items: &[T], is_inverse: bool) -> Twiddles<'_, F> {
        assert_eq!(items.len(), self.size);
        Twiddles { roots: &self.twiddles, is_inverse }
    }

    fn inverse_of_size(&self) -> F {
        (0..self.size.ilog2()).fold(F::ONE, |factor, _| factor.halve())
    }
}

/// The factors of a transform in one direction.
struct Twiddles<'a, F> {
    roots: &'a [F],
    is_inverse: bool,
}

impl<F: Field> Twiddles<'_, F> {
    /// The twiddle of a block, as numbered within its level.
    #[inline]
    fn of(&self, block: usize) -> F {
        match block.checked_ilog2() {
            // Mirroring a block gives the twiddle whose product with its own is −1.
            Some(level) if self.is_inverse => -self.roots[block ^ ((1 << level) - 1)],
            _ => self.roots[block],
        }
    }

    fn transform<V: Vector<F>>(&self, items: &mut [V], block: usize) {
        let (low, high) = items.split_at_mut(items.len() / 2);
        if low.is_empty() {
            return;
        }
        let twiddle = (block > 0).then(|| V::factor(&self.of(block)));
        if !self.is_inverse {
            self.butterflies(low, high, twiddle.as_ref());
        }
        if low.len() >= 2 * V::GRAIN {
            let halves = [(&mut *low, 2 * block), (&mut *high, 2 * block + 1)];
            parallel::for_both(halves, |(items, block)| self.transform(items, *block));
        } else if low.len() > 1 {
            self.transform(low, 2 * block);
            self.transform(high, 2 * block + 1);
        }
        if self.is_inverse {
            self.butterflies(low, high, twiddle.as_ref());
        }
    }

    /// One block's butterflies. No twiddle means 1.
    fn butterflies<V: Vector<F>>(
        &self,
        low: &mut [V],
        high: &mut [V],
        twiddle: Option<&V::Factor>,
    ) {
        if low.len() >= 2 * V::GRAIN {
            let (low, high) = (low.split_at_mut(low.len() / 2), high.split_at_mut(high.len() / 2));
            let halves = [(low.0, high.0), (low.1, high.1)];
            return parallel::for_both(halves, |(low, high)| self.butterflies(low, high, twiddle));
        }
        for (a, b) in low.iter_mut().zip(high) {
            if self.is_inverse {
                V::butterfly(a, b);
            }
            if let Some(twiddle) = twiddle {
                b.scale(twiddle);
            }
            if !self.is_inverse {
                V::butterfly(a, b);
            }
        }
    }
}

/// Multiplies item i by shift^i. Before a forward transform this moves its domain to the coset
/// shift·ωⁱ; after an inverse one, 1/shift moves it back.
pub fn scale_by_powers<F: Field>(items: &mut [F], shift: &F) {
    parallel::for_each_chunk(items, 4 * <F as Vector<F>>::GRAIN, |start, chunk| {
        let mut power = shift.pow_vartime(&[start as u64]);
        for item in chunk {
            *item *= power;
            power *= *shift;
        }
    });
}

/// Swaps each item with the one whose index has the same bits in reverse. The length must be a
/// power of two.
pub fn bit_reverse<T>(items: &mut [T]) {
    assert!(items.len().is_power_of_two());
    let unused_bits = usize::BITS - items.len().ilog2();
    for index in 1..items.len() {
        let reversed = index.reverse_bits() >> unused_bits;
        if index < reversed {
            items.swap(index, reversed);
        }
    }
}
