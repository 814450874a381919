//! The plain operations against the processor's.

use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};

use super::*;
use crate::Backend;

kernel! {
    /// Every operation on the first three rows, and then all eight transposed.
    fn operate<V>(rows: &[Words; 8], small: u8, out: &mut [Words; 24]) {
        let rows = rows.each_ref().map(V::load);
        let ([a, b, c, ..], bits, length) = (rows, u32::from(small % 64), usize::from(small % 10));
        let mut words = [7; 9];
        b.store_start(&mut words[..length]);
        let results = [
            a.add(b), a.sub(b), a.mul(b), a.and(b), a.or(b), a.shl(bits), a.shr(bits), a.sar(bits),
            a.add_low(b, c), a.add_high(b, c), a.replace_vartime(small, b), a.total(),
            V::splat(words[0]), V::load_start(&words), V::load_start(&words[..length]),
            V::load_start(&words[8..]),
        ];
        results.into_iter().chain(V::transpose(rows)).zip(out).for_each(|(x, out)| x.store(out));
    }
}

#[test]
#[ignore = "needs a processor with avx512"]
fn plain_vectors_do_what_the_processor_does() {
    assert!(Backend::Avx512.is_supported(), "this processor lacks avx512");
    let mut rng = StdRng::seed_from_u64(52);
    for small in (0..=u8::MAX).cycle().take(2048) {
        let edges = [0, 1, DIGIT_MASK, DIGIT_MASK + 1, 1 << 63, u64::MAX];
        let mut word = |_| edges.get(rng.random_range(0..12)).copied().unwrap_or(rng.random());
        let rows = [(); 8].map(|()| Words(core::array::from_fn(&mut word)));
        let [plain, hardware] = [Backend::Portable, Backend::Avx512].map(|backend| {
            let mut out = [Words::ZERO; 24];
            assert!(backend.activate());
            operate(&rows, small, &mut out);
            out
        });
        assert_eq!(plain, hardware);
    }
}
