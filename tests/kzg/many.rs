//! Many small inputs, which the threads work on ahead of the output.

use super::*;

/// Runs a script on one thread and on three, each in a new folder, and compares all that results.
/// `tove` in it has the number of threads set. Returns the lines of standard output.
#[track_caller]
fn same_on_any_threads(prepare: impl Fn(&Sandbox), script: &str, status: i32) -> Vec<String> {
    let [one, three] = [1, 3].map(|threads| {
        let s = Sandbox::new();
        prepare(&s);
        let tove = format!("tove() {{ command tove --threads {threads} \"$@\" 2>&1; }}");
        (s.shell(&format!("{tove}; {script}")).exits(status, "").out(), s.contents())
    });
    assert_eq!(one.0, three.0);
    assert!(one.1 == three.1, "the folders differ");
    one.0.lines().map(String::from).collect()
}

#[test]
fn files_give_their_tokens_indexes_warnings_and_errors_in_order() {
    let prepare = |s: &Sandbox| {
        (0..230).for_each(|index| s.write(format!("f{index:03}"), noise(index, index as usize)));
        s.write("f050", noise(1, (1 << 20) + 1));
        s.write("f060.kzg", "not an index");
        s.write("f070d/in-a-folder", "");
    };
    let script = "echo piped | tove kzg commit f0* absent - f1* f2* f001";
    let lines = same_on_any_threads(prepare, script, 2);
    let tokens = lines.iter().filter(|line| line.starts_with("bls12-381:file:"));
    assert_eq!(tokens.count(), 233);
    assert_eq!(lines.iter().filter(|line| line.starts_with("bls12-381:dir:")).count(), 1);
    let errors: Vec<_> = lines.iter().filter(|line| line.starts_with("error:")).collect();
    assert!(matches!(errors[..], [_, last] if last.ends_with("inputs failed")), "{errors:?}");
    same_on_any_threads(prepare, "tove kzg commit --json --no-index f2*", 0);
}

#[test]
fn polynomials_give_their_tokens_warnings_and_errors_in_order() {
    let prepare = |s: &Sandbox| {
        (0..40).for_each(|index| s.write(format!("p{index:02}"), "7\n".repeat(index % 13 + 1)));
        s.write("p10", "values\n1\n2\n");
        s.write("p20", "1\n-2\n");
        small_setup(s, "s", 5);
    };
    let lines = same_on_any_threads(prepare, "tove kzg commit --input coeffs --setup s p*", 2);
    assert_eq!(lines.iter().filter(|line| line.contains("skipped the heading")).count(), 1);
    assert_eq!(lines.iter().filter(|line| line.starts_with("bls12-381:poly:")).count(), 39);
    same_on_any_threads(prepare, "tove kzg open --input evals --setup s p3* --at 9", 0);
}

#[test]
fn blobs_and_their_proofs_are_reported_in_order() {
    let prepare = |s: &Sandbox| {
        s.write("data", noise(1, 3 * SEGMENT));
        s.tove("blob pack data --codec viem -d .").ok();
    };
    let script = "hashed=0; tove blob hash *.blob data *.blob || hashed=$?; test $hashed = 2
        for b in *.blob; do tove blob sidecar $b -o $b.json; done
        sed 's/\"0x00/\"0x0f/' 000001.blob.json > 000001.changed.json
        tove blob verify *.json";
    let lines = same_on_any_threads(prepare, script, 1);
    assert_eq!(lines.iter().filter(|line| line.starts_with("0x01")).count(), 8);
    assert_eq!(lines.iter().filter(|line| line.contains("verified 1 blob")).count(), 4);
}
