//! The counters are process-wide, so this program has one test.

mod common;

use std::hint::black_box;

use common::primes::Spare6;
use tove_field::{Backend, Field, Fp, PrimeField, Tally, Wide, build_in_place};

#[test]
fn every_kind_of_product_is_counted_and_nothing_else() {
    type F = Fp<Spare6, 6>;
    fn tally<T>(work: impl Fn() -> T) -> [usize; 2] {
        let tally = Tally::of(&mut || drop(black_box(work())));
        [tally.products, tally.inversions]
    }
    let (a, b, backend) = (F::from_u64(3), F::from_u64(5), Backend::active());
    assert_eq!(tally(|| (a + b - a.halve()).times(7).to_limbs()), [0, 0]);
    assert_eq!(tally(|| a * b.square()), [2, 0]);
    assert_eq!(tally(|| F::sum_of_products(&a, &b, &b, &a)), [2, 0]);
    assert_eq!(tally(|| a.invert() * b.invert_vartime()), [1, 2]);
    assert_eq!(tally(|| build_in_place(|out| Wide::product(&a, &b, out))), [1, 0]);
    assert_eq!(
        tally(|| build_in_place(|out| Wide::complex_product(&[a, b], &[b, a], out))),
        [3, 0]
    );
    assert_eq!(tally(|| build_in_place(|out| Wide::complex_square(&a, &b, out))), [2, 0]);
    assert_eq!(Backend::active(), backend);
}
