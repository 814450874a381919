//! What all commands share, and `calc`, `bench` and `params`.

use super::*;

#[test]
fn threads_digits_and_headings() {
    let s = Sandbox::new();
    both_sides("`--threads`", ACCEPTED, "1..=1024", |threads| {
        capped(&s, 3072, &format!("--threads {threads} calc mul 2"))
    });
    for prefix in ["", "0x"] {
        both_sides("Digits of a number", ACCEPTED, "more than 4096 digits", |digits| {
            capped(&s, 32, &format!("calc mul {prefix}{}", "7".repeat(digits)))
        });
    }
    both_sides("Lines of headings above a list", ACCEPTED, "is not a non-negative", |lines| {
        s.write("list", "title\n".repeat(lines) + "1\n");
        capped(&s, 64, "kzg commit --input coeffs list")
    });
}

#[test]
fn calculator_files() {
    let s = Sandbox::new();
    s.write("element", "G\n");
    padded(&s, "An element on standard input", "element", 32, "calc check - < FILE");
    s.write("terms", "1 G\n");
    padded(&s, "The file of `calc msm`", "terms", 1280, "calc msm FILE");
}

#[test]
fn terms_of_a_sum() {
    let s = Sandbox::new();
    both_sides("Terms of `calc msm`", ACCEPTED, "from 1 to 1048576 terms", |terms| {
        capped(&s, 1024, &format!("calc msm <(yes 3 G | head -{terms})"))
    });
}

#[test]
fn messages_to_hash() {
    let (s, what) = (Sandbox::new(), "The message of `calc hash`");
    both_sides(what, ACCEPTED, "larger than 1 GiB", |length| {
        s.set_length("big", length as u64);
        capped(&s, if length > limit(what) { 32 } else { 1100 }, "calc hash -c bls12-381 big")
    });
}

/// At their limits these flags ask for up to hours, so they only get past the check, to a missing file.
#[test]
fn benchmarks() {
    let (s, bench) = (Sandbox::new(), "bench -c bls12-381 --op msm");
    for (what, flag, refusal) in [
        ("`bench --size`", "--size", "from 1 to 2^24"),
        ("`bench --samples`", "--samples", "1..=10000"),
        ("`bench --time`", "--time", "to 3600"),
    ] {
        both_sides(what, (2, "cannot read missing"), refusal, |value| {
            capped(&s, 64, &format!("{bench} {flag} {value} --compare missing"))
        });
    }
    let quick = "bench -c jq255e --op sign --time 0.001 --threads 1";
    s.write("old", &s.tove(&format!("{quick} --json")).ok().stdout);
    padded(&s, "The file of `bench --compare`", "old", 128, &format!("{quick} --compare FILE"));
}

/// These take too long at their limits, which the refusal of one more must therefore state.
#[test]
fn sizes_of_single_operations() {
    for (what, operation) in [
        ("That of `msm` on the small curves", "-c jq255e --op msm"),
        ("That of `kzg-batch-verify`", "-c bls12-381 --op kzg-batch-verify"),
        ("That of `blob-verify`", "-c bls12-381 --op blob-verify"),
    ] {
        let (size, words) = (limit(what) + 1, format!("the limit is 2^{}", limit(what).ilog2()));
        capped(&Sandbox::new(), 64, &format!("bench {operation} --size {size}")).exits(2, &words);
    }
}

#[test]
fn searches() {
    let s = Sandbox::new();
    // Few seeds give a curve: this one is taken, and found to give none.
    both_sides("Bits of a seed in `params`", (1, "is not"), "limit of 2^126", |bits| {
        capped(&s, 64, &format!("params derive bls12 --seed 2^{bits}-1"))
    });
    both_sides("Bits of its `--ht` and `--hy`", (1, "is not"), "limit of 2^60", |bits| {
        let outer = "params derive bw6 --inner bls12 --seed 0x8508c00000000001";
        capped(&s, 64, &format!("{outer} --ht 2^{bits}-1 --hy 2"))
    });
    both_sides("`params search --limit`", ACCEPTED, "1..=100000", |most| {
        capped(
            &s,
            64,
            &format!("params search seeds bls12 --r-bits 255 --limit {most} --max-candidates 100"),
        )
    });
    // Such searches take hours, so they only get past the check, to a field that is refused.
    let what = "`params search embedded --max-discriminant`";
    both_sides(what, (2, "not 32 to 1024"), "3..=10000000", |most| {
        capped(&s, 64, &format!("params search embedded --max-discriminant {most} --field 7"))
    });
    both_sides("Bits of its `--field`", (2, "not prime"), "not 32 to 1024", |bits| {
        let power_of_two = format!("{}{}", 1 << ((bits - 1) % 4), "0".repeat((bits - 1) / 4));
        capped(&s, 64, &format!("params search embedded --field 0x{power_of_two}"))
    });
}
