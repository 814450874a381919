//! Checks one curve's known answers on a Cortex-M4, and prints what each operation takes.
//! `.ci/cortex-m4` builds and runs it.

#![no_std]
#![no_main]

mod board;

use core::fmt::Write;
use core::hint::black_box;

use board::{Console, Cost, measure};
#[cfg(feature = "jq255e")]
use tove_curves::jq255e::Point;
#[cfg(feature = "jq255s")]
use tove_curves::jq255s::Point;
use tove_schnorr::{Message, Scheme};

const CURVE: &str = if cfg!(feature = "jq255e") { "jq255e" } else { "jq255s" };
const SCHEME: Scheme<Point> = Scheme::jq255();
const ANSWERS: &str = include_str!("../../../testdata/small-curves/jq255.txt");

/// Each operation, and whether it sees a secret.
const OPERATIONS: [(&str, bool); 5] =
    [("keygen", true), ("sign", true), ("decode", false), ("verify", false), ("exchange", true)];

fn run() {
    let mut cases = ANSWERS.lines().filter_map(|line| line.strip_prefix(CURVE)).map(check);
    let first = cases.next().expect("the curve has known answers");
    let (mut totals, mut count) = (first, 1);
    for costs in cases {
        count += 1;
        for (index, (name, sees_secret)) in OPERATIONS.into_iter().enumerate() {
            let (total, Cost { instructions, stack_bytes }) = (&mut totals[index], costs[index]);
            let is_same = instructions == first[index].instructions;
            assert!(is_same || !sees_secret, "the length of {name} depends on its input");
            total.instructions += instructions;
            total.stack_bytes = total.stack_bytes.max(stack_bytes);
        }
    }
    for ((name, _), Cost { instructions, stack_bytes }) in OPERATIONS.into_iter().zip(totals) {
        let mean = instructions / count;
        assert!(mean > 0, "the timer stands still");
        let _ = writeln!(Console, "{name:8} {mean:8} instructions {stack_bytes:6} bytes of stack");
    }
    let _ = writeln!(Console, "{count} sets of known answers are right");
}

/// Checks a line of answers, and gives the costs of the [`OPERATIONS`].
fn check(line: &str) -> [Cost; 5] {
    let words = &mut line.split_ascii_whitespace();
    let (random, secret, public) = (hex::<96>(words), hex::<32>(words), hex::<32>(words));
    let (message, signature) = (hex::<32>(words), hex::<48>(words));
    let (seed, seeded) = (hex::<8>(words), hex::<48>(words));
    let (peer, shared) = (hex::<32>(words), hex::<32>(words));
    let (raw, hashed) = (Message::Raw(&message), Message::Hashed("sha256", &message));

    let mut written = [0; 32];
    let (key, keygen) = measured(|| {
        SCHEME.generate(&random, &mut written);
        SCHEME.key_pair(&written).expect("the key is valid")
    });
    assert!(written == secret && key.public() == public);

    let (signed, sign) = measured(|| SCHEME.sign(&key, raw, &[]));
    assert!(*signed == signature && *SCHEME.sign(&key, hashed, &seed) == seeded);

    let (own, decode) = measured(|| SCHEME.public_key_vartime(&public).expect("the key is valid"));
    let (is_valid, verify) = measured(|| SCHEME.verify_vartime(&own, raw, &signature));
    assert!(is_valid && SCHEME.verify_vartime(&own, hashed, &seeded));

    let peer = SCHEME.public_key_vartime(&peer).expect("the key is valid");
    let ((), exchange) = measured(|| SCHEME.exchange(&key, &peer, &mut written));
    assert!(written == shared);

    assert!(!SCHEME.verify_vartime(&peer, raw, &signature));
    for wrong in [&seeded[..], &signature[..47], &[0xff; 48]] {
        assert!(!SCHEME.verify_vartime(&own, raw, wrong));
    }
    for wrong in black_box([[0; 32], [0xff; 32]]) {
        assert!(SCHEME.key_pair(&wrong).is_none() && SCHEME.public_key_vartime(&wrong).is_none());
    }
    [keygen, sign, decode, verify, exchange]
}

fn measured<T>(mut work: impl FnMut() -> T) -> (T, Cost) {
    let mut result = None;
    let cost = measure(&mut || result = Some(work()));
    (result.expect("the work was done"), cost)
}

fn hex<'a, const N: usize>(words: &mut impl Iterator<Item = &'a str>) -> [u8; N] {
    let word = words.next().filter(|word| word.len() == 2 * N).expect("a column of this length");
    core::array::from_fn(|i| u8::from_str_radix(&word[2 * i..][..2], 16).expect("hexadecimal"))
}
