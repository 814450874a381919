//! The operations that are traced, and what their traces must show.

use std::hint::black_box;
use std::process::ExitCode;

use tove_algebra::pairing::Gt;
use tove_algebra::weierstrass::{Curve, GeneratorTable, Jacobian};
use tove_curves::{bls12_381, bw6_633};
use tove_field::{Backend, PrimeField};

use crate::trace;

type Operation = Box<dyn Fn(&[u8; 32])>;
/// A name, whether the operation leaks, and what prepares all that is public about it.
type Case = (&'static str, bool, fn() -> Operation);

/// A step takes tens of microseconds, so these are few. The residues' code is shared by all curves,
/// and comes in two widths, of which these curves have one each.
const CASES: [Case; 8] = [
    ("a branch", true, || Box::new(|secret| (0..secret[1]).for_each(|i| _ = black_box(i)))),
    ("an address", true, || {
        Box::new(|secret| _ = black_box(black_box([0u8; 256])[usize::from(secret[1])]))
    }),
    ("a variable-time multiplication", true, || {
        on_scalar(|k| Jacobian::<bls12_381::G1>::GENERATOR.mul_vartime(k))
    }),
    ("bls12-381 G1", false, multiplication::<bls12_381::G1>),
    ("bls12-381 G2", false, multiplication::<bls12_381::G2>),
    ("bls12-381 GT", false, || {
        let generator = Gt::<bls12_381::Pairing>::generator();
        on_scalar(move |k| generator.pow(k))
    }),
    ("bls12-381 generator table", false, || {
        let table = GeneratorTable::<bls12_381::G1>::new();
        on_scalar(move |k| table.mul(k))
    }),
    ("bw6-633 G1", false, multiplication::<bw6_633::G1>),
];

fn on_scalar<F: PrimeField, T>(operation: impl Fn(&F) -> T + 'static) -> Operation {
    Box::new(move |secret| _ = black_box(operation(&F::reduce_le_bytes(secret))))
}

fn multiplication<C: Curve>() -> Operation {
    on_scalar(|k| black_box(Jacobian::<C>::GENERATOR).mul(k))
}

/// Secret 0 is the scalar 1, whose digits are nearly all zero. Secret 1 looks random.
fn secret(number: &str) -> [u8; 32] {
    let one = std::array::from_fn(|index| u8::from(index == 0));
    [one, blake3::hash(b"secret").into()][usize::from(number == "1")]
}

/// With the name of a case and the number of a secret as its arguments, this is the traced child.
pub(crate) fn main() -> ExitCode {
    if !Backend::Avx512.activate() {
        println!("NOT RUN: single steps on avx512, because this processor lacks it");
        return ExitCode::SUCCESS;
    }
    if let [name, number] = &Vec::from_iter(std::env::args().skip(1))[..] {
        let (_, _, prepare) = CASES.iter().find(|case| case.0 == name).expect("it is a case");
        let (operation, secret) = (prepare(), secret(number));
        trace::mark(|| operation(black_box(&secret)));
        return ExitCode::SUCCESS;
    }
    let mut has_failed = false;
    for (name, should_leak, _) in CASES {
        let traces = ["0", "1"].map(|number| trace::of_child(&[name, number]));
        assert!(should_leak || traces[0].uses_ifma, "{name} did not run on AVX-512");
        let does_leak = traces[0] != traces[1];
        has_failed |= does_leak != should_leak;
        println!(
            "{}: {name} has {} ({} instructions)",
            if does_leak == should_leak { "ok" } else { "FAILED" },
            if does_leak { "two traces" } else { "one trace" },
            traces[1].instructions,
        );
    }
    if has_failed { ExitCode::FAILURE } else { ExitCode::SUCCESS }
}
