//! Work under a cap on memory. Linux counts the heap and the stacks against `ulimit -d`.

use super::*;
use crate::common::{noise, testdata};

#[test]
fn armour_is_written_as_a_stream() {
    let script = "ulimit -d 32768
        head -c 48M /dev/zero | tove --threads 2 encrypt --armor -p a.pub |
            tove --threads 2 decrypt -k a.key | cmp - <(head -c 48M /dev/zero)";
    prepared("").shell(script).ok();
}

#[test]
fn an_embedded_message_takes_twice_its_length_or_is_refused() {
    let s = prepared("tove keygen -c ed25519 -o e");
    s.write("long", noise(1, 32 << 20));
    s.tove("sign -k e.key --format signify --embed long").ok();
    let verify = "tove --threads 1 verify -p e.pub -s long.sig --embedded -o out";
    s.shell(&format!("ulimit -d {}; {verify}", 52 << 10)).exits(2, "not enough memory");
    s.shell(&format!("ulimit -d {}; {verify}; cmp long out", 84 << 10)).ok();
}

#[test]
fn a_circuit_that_cannot_fit_is_refused_before_proving() {
    const ROWS: u32 = 1 << 22;
    let (s, folder) = (Sandbox::new(), testdata("groth16/bn254/private"));
    s.write("witness.wtns", std::fs::read(folder.join("witness.wtns")).unwrap());
    let mut key = std::fs::read(folder.join("circuit.zkey")).unwrap();
    key[120..124].copy_from_slice(&ROWS.to_le_bytes());
    // Section 9 has a point for each row. It gets an unused number, and a longer one is added.
    let mut at = 12;
    while key[at] != 9 {
        at += 12 + u64::from_le_bytes(key[at + 4..at + 12].try_into().unwrap()) as usize;
    }
    key[at] = 11;
    key[8] += 1;
    key.extend([9, 64 * ROWS, 0].into_iter().flat_map(u32::to_le_bytes));
    s.write("circuit.zkey", &key);
    s.set_length("circuit.zkey", key.len() as u64 + u64::from(64 * ROWS));
    s.shell("ulimit -d 131072; tove --threads 2 groth16 prove circuit.zkey")
        .exits(2, "proving needs at least 257 MiB");
}
