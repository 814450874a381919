//! snarkjs's files.

use super::*;

fn prepared() -> Sandbox {
    Sandbox::with_testdata("groth16/bn254/private")
}

const PROVE: &str = "groth16 prove circuit.zkey witness.wtns";
const VERIFY: &str = "groth16 verify key.json public.json proof.json";

#[test]
fn json_files() {
    for name in ["key.json", "public.json", "proof.json"] {
        padded(&prepared(), "A Groth16 file in JSON", name, 256, &VERIFY.replace(name, "FILE"));
    }
    let s = prepared();
    let key = s.text("key.json");
    both_sides("JSON values in a Groth16 file", ACCEPTED, "JSON values", |values| {
        s.write("key.json", with_values(&key, values));
        capped(&s, 64, VERIFY)
    });
}

#[test]
fn rows_that_the_key_only_claims_take_no_memory() {
    let s = prepared();
    let mut key = s.read("circuit.zkey");
    both_sides("Rows of a `.zkey`", (2, "points for H"), "the limit is", |rows| {
        key_with(&s, &key, 120, rows);
        capped(&s, 32, PROVE)
    });
    // The number of variables.
    key[112..116].fill(0xff);
    s.write("circuit.zkey", key);
    capped(&s, 32, PROVE).exits(2, "points for A");
}

#[test]
fn sections() {
    let s = prepared();
    let key = s.read("circuit.zkey");
    both_sides("Sections of a `.zkey` or a `.wtns`", ACCEPTED, "sections", |count| {
        let empty =
            (11..=count as u32).flat_map(|number| [number, 0, 0]).flat_map(u32::to_le_bytes);
        key_with(&s, &Vec::from_iter(key.iter().copied().chain(empty)), 8, count);
        capped(&s, 64, PROVE)
    });
}

/// Writes the key with another number at this offset.
fn key_with(s: &Sandbox, key: &[u8], offset: usize, number: usize) {
    let number = (number as u32).to_le_bytes();
    s.write("circuit.zkey", [&key[..offset], &number, &key[offset + 4..]].concat());
}
