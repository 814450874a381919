//! `--input` and `--at`.

use super::*;

fn element(number: u64) -> Value {
    format!("0x{number:064x}").into()
}

#[test]
fn a_polynomial_opens_and_verifies_in_json_and_bare() {
    let s = Sandbox::new();
    s.write("f", "1\n2\n3\n");
    let token = s.tove("kzg commit --input coeffs f").ok().out();
    for list in ["1,2,3", "[1, \"0x2\", 3, 0]", "# f\r\n1\r\n\r\n2\r\n3"] {
        assert_eq!(s.pipe("kzg commit --input coeffs -", list).ok().out(), token);
    }
    s.tove("kzg open --input coeffs f --at 5 -o p").ok();
    let proof = s.json("p");
    assert_eq!((&proof["z"], &proof["y"]), (&element(5), &element(86)));
    assert_eq!(s.tove(&format!("kzg verify {token} p")).ok().out(), "p proves f(5) = 86");
    s.tove(&format!("kzg verify {token} p --at 5 --value 87")).exits(1, "is 86, not 87");
    s.tove(&format!("kzg verify {token} p --at 6")).exits(1, "no proof");
    s.tove(&format!("kzg verify {} p", token.replace("poly", "file")))
        .exits(2, "is about a polynomial");
    change(&s, "p", "/y", element(87));
    s.tove(&format!("kzg verify {token} changed")).exits(1, "not a valid proof");

    let (bare, point) =
        (token.strip_prefix("bls12-381:poly:").unwrap(), proof["proof"].as_str().unwrap());
    s.tove(&format!("kzg verify 0x{bare} {point} --at 5 --value 86")).ok();
    s.tove(&format!("kzg verify {bare} 0x{point} --at 5 --value 87")).exits(1, "not a valid proof");
    s.tove(&format!("kzg verify {bare} {point} --at 5")).exits(2, "--value");
    s.tove(&format!("kzg verify {bare}00 {point} --at 5 --value 86")).exits(2, "48 bytes");
    s.tove(&format!("kzg verify {} {point} --at 5 --value 86", token.replace("poly", "file")))
        .exits(2, "to a file");
    assert!(!s.exists("f.kzg"));
}

#[test]
fn several_polynomials_share_one_proof_at_each_point() {
    let s = Sandbox::new();
    s.write("f", "1, 2, 3");
    s.write("g", "7, 1");
    s.write("c", &s.tove("kzg commit --input coeffs f g").ok().stdout);
    s.tove("kzg open --input coeffs f g --at 0 --at 5 -o p").ok();
    assert_eq!(s.json("p")["openings"][1]["y"], json!([element(86), element(12)]));
    assert!(
        s.tove("kzg verify c p --at 5").ok().out().ends_with("f1(5) = 86\np proves f2(5) = 12")
    );
    let g = s.tove("kzg commit --input coeffs g").ok().out();
    s.tove(&format!("kzg verify {g} p --at 5 --value 12")).ok();
    change(&s, "p", "/openings/1/y/0", element(85));
    s.tove("kzg verify c changed").exits(1, "not a valid proof");
    s.tove("kzg open --input coeffs f --at 5 -o only").ok();
    s.tove("kzg verify c only").exits(1, "another commitment");
}

#[test]
fn a_leaf_is_the_commitment_to_its_values() {
    let s = Sandbox::new();
    s.write("f", [[0; 30].as_slice(), &[9], &[0; 30], &[4]].concat());
    let leaf = s.tove("kzg commit f --json").ok().json()["segments"][0].clone();
    let token = s.pipe("kzg commit --input evals -", "9 4").ok().out();
    assert_eq!(token, format!("bls12-381:poly:{}", leaf.as_str().unwrap()));
    assert_eq!(s.pipe("kzg open --input evals - --at 1", "9 4").ok().json()["y"], element(9));
}

#[test]
fn bad_lists_are_refused_with_their_place() {
    let s = Sandbox::new();
    let modulus = format!("0x{BLS12_381_ORDER}");
    let commit = |list: &str| s.pipe("kzg commit --input coeffs -", list);
    commit(&format!("1\n{modulus}")).exits(2, "line 2");
    commit("# nothing\n").exits(2, "no numbers");
    commit(&"1\n".repeat(4097)).exits(2, "4097 numbers, and the built-in setup allows 4096");
    s.pipe(&format!("kzg open --input coeffs - --at {modulus}"), "1")
        .exits(2, "not below the modulus");
    s.pipe("kzg open --input coeffs - --range 0..1", "1").exits(2, "--at");
}
