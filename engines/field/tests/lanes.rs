//! The lanes against the field's own operations, at every size and on every backend.

mod common;

use std::array;

use common::primes::*;
use common::{on_every_backend, samples};
use num_bigint::BigUint;
use tove_field::{Field, Fp, LaneJob, Lanes, MAX_LANES, PrimeField};

/// Chains the steps of affine additions, so that any growth of the values would build up.
struct Additions<F>(Vec<F>);

impl<F: Field> LaneJob<F> for Additions<F> {
    type Output = ();

    fn run<L: Lanes<F>>(self) {
        let load = |start: usize, step: usize, negated: u32| {
            let chosen = array::from_fn(|lane| &self.0[(start + lane * step) % self.0.len()]);
            let mut block = L::ZERO;
            block.load(&chosen, negated);
            let signed =
                |lane: usize| if negated >> lane & 1 == 1 { -*chosen[lane] } else { *chosen[lane] };
            (block, array::from_fn::<F, MAX_LANES, _>(signed))
        };
        let check = |block: &L, expected: &[F; MAX_LANES]| {
            let mut stored = [F::ZERO; MAX_LANES];
            block.store(&mut stored);
            assert_eq!(stored[..L::WIDTH], expected[..L::WIDTH]);
        };
        let (mut x, mut xs) = load(0, 1, 0);
        let [mut loose, mut slope, mut next] = [L::ZERO; 3];
        for round in 0..3 * self.0.len() {
            let negated = [0, u32::MAX, 0x6d35][round % 3];
            let ((a, a_values), (b, b_values)) = (load(round, 0, 0), load(round / 3, 1, negated));
            check(&b, &b_values);
            let (opposite, _) = load(round / 3, 1, !negated);
            loose.set_difference(&b, &opposite);
            slope.set_product(&a, &loose);
            let slopes: [F; MAX_LANES] = array::from_fn(|i| a_values[i] * b_values[i].double());
            check(&slope, &slopes);

            let elements = b_values.map(|value| -value);
            next.load_minus(&elements.each_ref(), u32::MAX, &x);
            check(&next, &array::from_fn(|i| b_values[i] - xs[i]));
            loose.set_plus_double(&next, &x);
            next.set_square_minus(&slope, &loose);
            let nexts = array::from_fn(|i| slopes[i].square() - xs[i] - b_values[i]);
            check(&next, &nexts);
            loose.set_difference(&x, &next);
            x.set_product_minus(&slope, &loose, &next);
            xs = array::from_fn(|i| slopes[i] * (xs[i] - nexts[i]) - nexts[i]);
            check(&x, &xs);

            let [j, k] = [[1, 1], [-1, 1], [-22, -1], [22, 1], [0, -12], [13, 5]][round % 6];
            loose.set_difference(&x, &b);
            slope.set_sum([(j, &x), (k, &loose)]);
            let sums = array::from_fn(|i| xs[i].times(j) + (xs[i] - b_values[i]).times(k));
            check(&slope, &sums);
            next.set_square(&slope);
            check(&next, &sums.map(|sum: F| sum.square()));
        }
    }
}

/// Chains butterflies, in both directions and with transpositions between them.
struct Butterflies<F>(Vec<F>);

impl<F: Field> LaneJob<F> for Butterflies<F> {
    type Output = ();
    const IS_LINEAR: bool = true;

    fn run<L: Lanes<F>>(self) {
        let load = |start: usize, step: usize| {
            let values = array::from_fn(|lane| self.0[(start + lane * step) % self.0.len()]);
            let mut block = L::ZERO;
            block.load(&values.each_ref(), 0);
            (block, values)
        };
        for start in 0..self.0.len() {
            let (mut blocks, mut values): (Vec<L>, Vec<[F; MAX_LANES]>) =
                (0..MAX_LANES).map(|i| load(start + i / 2, i % 2)).unzip();
            for round in 0..MAX_LANES {
                let (pair, (factor, factors)) = ([round, (round + 1) % 16], load(start + round, 1));
                let [a, b] = blocks.get_disjoint_mut(pair).unwrap();
                let [xs, ys] = values.get_disjoint_mut(pair).unwrap();
                b.set_product(&factor, &{ *b });
                L::butterfly(a, b);
                a.set_product(&factor, &{ *a });
                for ((x, y), w) in xs.iter_mut().zip(ys).zip(factors) {
                    (*x, *y) = (w * (*x + w * *y), *x - w * *y);
                }
            }
            L::transpose(&mut blocks[..L::WIDTH]);
            for (i, block) in blocks[..L::WIDTH].iter().enumerate() {
                let mut stored = [F::ZERO; MAX_LANES];
                block.store(&mut stored);
                assert!((0..L::WIDTH).all(|j| stored[j] == values[j][i]));
            }
        }
    }
}

/// Montgomery forms in which every lane limb is at one end of its range, wherever the limbs lie.
fn extreme_limbs<F: PrimeField>() -> Vec<F> {
    let mut elements = Vec::new();
    for width in [47, 48, 52] {
        let tops = (1..).map_while(|limb| (8 * F::BYTES - 1).checked_sub(limb * width));
        let tops = tops.filter(|&bit| bit < F::BITS - 1).map(|bit| BigUint::from(1u8) << bit);
        let halves: BigUint = tops.sum();
        let lowest = BigUint::from(1u8) << (F::BITS - 1);
        for form in [&halves - 1u8, &lowest - 1u8 - &halves, &lowest - &halves, halves] {
            elements.push(bytemuck::pod_read_unaligned(bytemuck::bytes_of(
                &F::limbs_from_le_bytes(&form.to_bytes_le()),
            )));
        }
    }
    elements
}

fn check<F: PrimeField>() {
    let elements = samples::<F>(20).into_iter().map(|sample| sample.0).chain(extreme_limbs());
    let elements: Vec<F> = elements.collect();
    F::with_lanes(Additions(elements.clone()));
    F::with_lanes(Butterflies(elements.clone()));

    let present = |(i, x): (usize, &F)| (i % 7 != 6).then_some(*x);
    let squares: Vec<_> = elements.iter().enumerate().map(present).collect();
    let expected: Vec<_> = squares.iter().map(|x| x.and_then(|x| x.sqrt_vartime())).collect();
    // The lanes start at three elements on AVX-512, and at seven on AVX2.
    for count in [0, 2, 3, 7, 8, squares.len()] {
        let mut roots = squares[..count].to_vec();
        F::sqrt_each_vartime(&mut roots);
        assert_eq!(roots, expected[..count]);
    }
}

#[test]
fn lanes_agree_with_the_field() {
    macro_rules! fields {
        ($($modulus:ident $n:literal),+) => { on_every_backend(|| { $(check::<Fp<$modulus, $n>>();)+ }) };
    }
    fields!(Full4 4, Spare4 4, Spare5 5, Spare6 6, Bls12381 6, Spare7 7, Spare8 8, Spare9 9, Spare10 10, Bw6672 11, Spare12 12);
    fields!(Tight6 6, Tight11 11, Short6 6, Short9 9);
}
