//! `groth16 prove` on sound files.

use super::*;

#[test]
fn proofs_verify_and_are_fresh() {
    for (curve, circuit) in curves_and_circuits() {
        let s = prepared(curve, circuit);
        let [first, second] = ["--threads 1", "--threads 3 --backend portable"].map(|flags| {
            assert_eq!(s.tove(&format!("{PROVE} {flags}")).ok().out(), "");
            assert_eq!(s.json("inputs.json"), s.json("public.json"));
            s.tove(VERIFY_OURS).ok();
            s.json("ours.json")
        });
        assert!(["pi_a", "pi_b", "pi_c"].iter().all(|point| first[point] != second[point]));
        // All but the points' digits is as snarkjs writes it.
        let [ours, theirs] =
            ["ours.json", "proof.json"].map(|name| s.text(name).replace(char::is_numeric, ""));
        assert_eq!(ours.trim_end(), theirs);
        assert_eq!(first["curve"], s.json("proof.json")["curve"]);
    }
}

#[test]
fn snarkjs_s_verbose_flag_is_accepted() {
    let s = prepared("bn254", "private");
    for flag in ["-v", "--verbose"] {
        s.tove(&format!("{PROVE} {flag}")).ok();
        s.tove(&format!("{VERIFY_OURS} {flag}")).ok();
    }
}

#[test]
fn pipes_serve_as_files() {
    let s = prepared("bn254", "poseidon");
    for (arguments, name) in
        [("- witness.wtns", "circuit.zkey"), ("circuit.zkey -", "witness.wtns")]
    {
        let proof = s.pipe(&format!("groth16 prove {arguments} - inputs.json"), s.read(name)).ok();
        s.pipe("groth16 verify key.json inputs.json -", &proof.stdout).ok();
    }
    s.tove("--json groth16 prove circuit.zkey witness.wtns -")
        .exits(2, "both want standard output");
    assert_eq!(
        s.tove(&format!("--json {PROVE}")).ok().json(),
        json!({ "ok": true, "curve": "bn254", "inputs": 2, "proof": "ours.json", "public": "inputs.json" })
    );
}

#[test]
fn default_names_replace_only_their_own_kind() {
    let s = prepared("bn254", "poseidon");
    s.write("circuit_final.zkey", s.read("circuit.zkey"));
    s.write("verification_key.json", s.read("key.json"));
    let old = s.json("proof.json");
    s.tove("groth16 prove").ok();
    assert_ne!(s.json("proof.json"), old);
    s.tove("groth16 verify").ok();
    for name in ["public.json", "proof.json"] {
        s.write(name, r#"["my notes"]"#);
        let before = s.contents();
        s.tove("groth16 prove").exits(2, &format!("{name} exists and would be overwritten"));
        assert!(s.contents() == before);
    }
    s.tove("groth16 prove circuit.zkey witness.wtns proof.json public.json").ok();
    s.tove(VERIFY).ok();
}

#[test]
fn no_key_or_input_is_replaced() {
    let s = prepared("bn254", "private");
    s.write("other.zkey", s.read("circuit.zkey"));
    let before = s.contents();
    for (outputs, words) in [
        ("key.json b", "is a Groth16 verification key and would be overwritten"),
        ("a other.zkey", "is a snarkjs proving key and would be overwritten"),
        ("witness.wtns b", "is an input"),
        ("a ./a", "is named for both"),
        ("a missing/b", "cannot write missing/b"),
    ] {
        s.tove(&format!("groth16 prove circuit.zkey witness.wtns {outputs}")).exits(2, words);
        assert!(s.contents() == before, "{outputs}");
    }
}

#[test]
fn a_witness_with_any_value_changed_gives_no_proof() {
    for curve in CURVES {
        // Poseidon's third value is its tag, which no constraint uses.
        for (circuit, positions) in [("private", &[0, 1, 2, 3, 4][..]), ("poseidon", &[1, 3, 100])]
        {
            let s = prepared(curve, circuit);
            let sound = Sections::of(&s.read("witness.wtns"));
            for position in positions {
                let mut witness = sound.clone();
                witness[2][32 * position] ^= 2;
                s.write("witness.wtns", witness.bytes());
                proves_nothing(&s, 1, "witness.wtns: it does not satisfy");
            }
            assert_eq!(
                s.tove(&format!("--json {PROVE}")).exits(1, "").json()["reason"],
                "unsatisfied"
            );
        }
    }
}

#[test]
fn another_circuit_s_witness_gives_no_proof() {
    let s = prepared("bn254", "poseidon");
    for (folder, words) in [
        ("bn254/private", "it has 5 values, and the key's circuit has 216"),
        ("bls12-381/poseidon", "it is for bls12-381, and the key is for bn254"),
    ] {
        s.write("witness.wtns", recorded(&format!("{folder}/witness.wtns")));
        proves_nothing(&s, 1, words);
        assert_eq!(
            s.tove(&format!("--json {PROVE}")).exits(1, "").json()["reason"],
            "other-circuit"
        );
    }
}

/// The key gets more variables, in two halves with the same points and opposite values. So a proof is
/// true only if every term is added exactly once. There are enough to be read and summed in pieces.
#[test]
fn long_lists_in_any_order() {
    const HALF: usize = 20_000;
    let (s, r) = (prepared("bn254", "poseidon"), modulus("bn254", "r"));
    let [mut key, mut witness] =
        ["circuit.zkey", "witness.wtns"].map(|name| Sections::of(&s.read(name)));
    for (section, size) in [(5, 64), (6, 64), (7, 128), (8, 64)] {
        let points = key[section].chunks(size).filter(|point| point.iter().any(|&byte| byte != 0));
        let half = Vec::from_iter(points.cycle().take(HALF)).concat();
        key[section].extend(half.repeat(2));
    }
    let values = (0..HALF).map(|index| BigUint::from(if index % 8 == 0 { index } else { 1 }));
    let opposites = values.clone().map(|value| (&r - value) % &r);
    witness[2].extend(values.chain(opposites).flat_map(|value| stored(&value, 32)));
    let variables = (witness[2].len() / 32) as u32;
    key.set(2, 72, variables);
    witness.set(1, 36, variables);

    // The real coefficients follow 2,000 that are zero.
    key[4].splice(4..4, vec![0; 2000 * 44]);
    key.set(4, 0, (key[4].len() / 44) as u32);
    key.bodies.reverse();
    witness.bodies.reverse();
    s.write("circuit.zkey", key.bytes());
    s.write("witness.wtns", witness.bytes());
    for threads in [2, 10] {
        s.tove(&format!("{PROVE} --threads {threads}")).ok();
        s.tove(VERIFY_OURS).ok();
    }
}
