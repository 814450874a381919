//! What all commands share, and `calc`, `bench` and `params`.

use super::*;

#[test]
fn threads_digits_and_headings() {
    let s = Sandbox::new();
    both_sides("`--threads`", ACCEPTED, "from 1 to 1024", |threads| {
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
    s.write("curve", r#"{"family": "bn", "seed": 308}"#);
    padded(&s, "A curve file", "curve", 64, "calc neg --curve-file FILE");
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

#[test]
fn benchmarks() {
    let s = Sandbox::new();
    both_sides("`bench --size`", (2, "cannot read missing"), "from 1 to 2^24", |size| {
        capped(&s, 64, &format!("bench -c bls12-381 --op msm --size {size} --compare missing"))
    });
    let quick = "bench -c jq255e --op sign --time 0.001 --threads 1";
    both_sides("`bench --samples`", ACCEPTED, "from 1 to 10000", |samples| {
        capped(&s, 64, &format!("{quick} --samples {samples}"))
    });
    s.write("old", &s.tove(&format!("{quick} --json")).ok().stdout);
    padded(&s, "The file of `bench --compare`", "old", 128, &format!("{quick} --compare FILE"));
}

#[test]
#[ignore = "needs faketime"]
fn an_hour_of_benchmark_with_faketime() {
    let s = Sandbox::new();
    both_sides("`bench --time`", ACCEPTED, "to 3600", |seconds| {
        let bench = format!("tove bench -c jq255e --op sign --time {seconds}");
        s.shell(&format!("ulimit -d 65536 -t {CPU_SECONDS}; faketime -f '+0 x4000' {bench}"))
    });
}

pub(super) const SINGLE_OPERATIONS: [(&str, &str); 3] = [
    ("That of `msm` on the small curves", "-c jq255e --op msm"),
    ("That of `kzg-batch-verify`", "-c bls12-381 --op kzg-batch-verify"),
    ("That of `blob-verify`", "-c bls12-381 --op blob-verify"),
];

#[test]
fn sizes_of_single_operations() {
    for (what, operation) in SINGLE_OPERATIONS {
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
    both_sides("`params search --limit`", ACCEPTED, "from 1 to 100000", |most| {
        capped(
            &s,
            64,
            &format!("params search seeds bls12 --r-bits 255 --limit {most} --max-candidates 100"),
        )
    });
    let what = "`params search embedded --max-discriminant`";
    both_sides(what, (2, "not 32 to 1024"), "from 3 to 10000000", |most| {
        capped(&s, 64, &format!("params search embedded --max-discriminant {most} --field 7"))
    });
    // 2¹⁰²⁴ − 105 is prime.
    both_sides("Bits of its `--field`", ACCEPTED, "not 32 to 1024", |bits| {
        let field = format!("0x{:x}{}97", (1 << (bits % 4)) - 1, "f".repeat(bits / 4 - 2));
        let search = "params search embedded --max-discriminant 20 --effort 16";
        capped(&s, 64, &format!("{search} --field {field}"))
    });
}
