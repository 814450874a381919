//! Keys and witnesses that are cut, padded or lie.

use super::*;

/// Where a key on bn254 has its numbers of variables, public inputs and rows, in section 2.
const VARIABLES: usize = 72;
const PUBLIC: usize = 76;
const ROWS: usize = 80;

/// Asserts that the file is refused after this change.
#[track_caller]
fn refused(s: &Sandbox, name: &str, words: &str, change: impl FnOnce(&mut Sections)) {
    let sound = s.read(name);
    let mut sections = Sections::of(&sound);
    change(&mut sections);
    s.write(name, sections.bytes());
    proves_nothing(s, 2, words);
    s.write(name, sound);
}

#[test]
fn cut_and_padded_files() {
    for name in ["circuit.zkey", "witness.wtns"] {
        let s = prepared("bn254", "private");
        let sound = s.read(name);
        for length in (4..30).chain((30..sound.len()).step_by(97)).chain([sound.len() - 1]) {
            s.write(name, &sound[..length]);
            proves_nothing(&s, 2, &format!("{name}: it is cut short"));
        }
        s.write(name, [&sound[..], b"\n"].concat());
        proves_nothing(&s, 2, &format!("{name}: it has more bytes after its last section"));
        let piped = PROVE.replace(name, "-");
        s.pipe(&piped, s.read(name)).exits(2, "more bytes");
        s.pipe(&piped, &sound[..sound.len() - 1]).exits(2, "cut short");
    }
}

#[test]
fn containers_that_lie() {
    for (name, sections) in [("circuit.zkey", 1..=9), ("witness.wtns", 1..=2)] {
        let s = prepared("bn254", "private");
        for number in sections {
            refused(&s, name, &format!("section {number} is missing"), |file| {
                file.bodies.retain(|body| body.0 != number);
            });
            refused(&s, name, &format!("section {number} comes twice"), |file| {
                file.bodies.push((number, file[number].clone()));
            });
            refused(&s, name, "it is damaged", |file| _ = file[number].pop());
            refused(&s, name, "it is damaged", |file| file[number].push(0));
        }
        let sound = s.read(name);
        for (range, words) in
            [(4..8, "version 4294967295"), (8..12, "4294967295 sections"), (16..24, "cut short")]
        {
            let mut bytes = sound.clone();
            bytes[range].fill(0xff);
            s.write(name, bytes);
            proves_nothing(&s, 2, words);
        }
    }
}

#[test]
fn headers_that_lie() {
    let s = prepared("bn254", "private");
    for (section, offset, number, words) in [
        (1, 0, 3, "an unknown protocol"),
        (2, 0, u32::MAX, "neither bn254 nor bls12-381"),
        (2, 4, 1, "neither bn254 nor bls12-381"),
        (2, 40, 1, "neither bn254 nor bls12-381"),
        (2, VARIABLES, 0, "no circuit has"),
        (
            2,
            VARIABLES,
            u32::MAX,
            "320 bytes hold its points for A, and its header calls for 274877906880",
        ),
        (2, PUBLIC, 1, "points for the public inputs"),
        (2, PUBLIC, u32::MAX, "no circuit has"),
        (2, ROWS, 0, "no circuit has"),
        (2, ROWS, 7, "no circuit has"),
        (2, ROWS, 16, "points for H"),
        (2, ROWS, 1 << 31, "the limit is"),
        (4, 0, u32::MAX, "its coefficients"),
        // The first coefficient's matrix, row and variable.
        (4, 4, 2, "one of its coefficients is invalid"),
        (4, 8, 8, "one of its coefficients is invalid"),
        (4, 12, 5, "one of its coefficients is invalid"),
    ] {
        refused(&s, "circuit.zkey", words, |key| key.set(section, offset, number));
    }
    refused(&s, "witness.wtns", "neither bn254", |witness| witness.set(1, 4, 3));
    refused(&s, "witness.wtns", "its values", |witness| witness.set(1, 36, u32::MAX));
}

#[test]
fn numbers_that_are_not_below_their_modulus() {
    for (curve, width) in CURVES.into_iter().zip([32, 48]) {
        let s = prepared(curve, "private");
        // The same residue, so that only the check of its range can refuse it.
        let raise = |bytes: &mut [u8], name| {
            let number = BigUint::from_bytes_le(bytes) + modulus(curve, name);
            bytes.copy_from_slice(&stored(&number, bytes.len()));
        };
        refused(
            &s,
            "witness.wtns",
            "witness.wtns: it is damaged: a value is not below",
            |witness| {
                raise(&mut witness[2][32..64], "r");
            },
        );
        refused(&s, "circuit.zkey", "coefficients is invalid", |key| {
            raise(&mut key[4][16..48], "r")
        });
        for section in [2, 3, 5, 7, 8, 9] {
            refused(&s, "circuit.zkey", "circuit.zkey: it is damaged: one of its", |key| {
                raise(key[section].rchunks_mut(width).next().unwrap(), "p");
            });
        }
    }
}

#[test]
fn a_point_off_its_curve_is_blamed_on_the_key() {
    for (curve, width) in CURVES.into_iter().zip([32, 48]) {
        let s = prepared(curve, "poseidon");
        for (section, words) in [
            (2, "fixed points"),
            (3, "points for the public inputs"),
            (5, "points for A"),
            (7, "points for B in G2"),
            (8, "points for C"),
            (9, "points for H"),
        ] {
            refused(&s, "circuit.zkey", &format!("one of its {words} is invalid"), |key| {
                let mut numbers = key[section].rchunks_mut(width);
                numbers.find(|number| number.iter().any(|&byte| byte != 0)).unwrap()[0] ^= 1;
            });
        }
        // With δ as the identity, a proof would have no blinding.
        refused(&s, "circuit.zkey", "fixed points", |key| {
            key[2].rchunks_mut(6 * width).next().unwrap().fill(0);
        });
    }
}

/// Without its variables, the key is one for a circuit with no constraints.
fn without_variables() -> (Sandbox, Sections) {
    let s = prepared("bn254", "private");
    let [mut key, mut witness] =
        ["circuit.zkey", "witness.wtns"].map(|name| Sections::of(&s.read(name)));
    for (section, length) in [(4, 4), (5, 64), (6, 64), (7, 128), (8, 0)] {
        key[section].truncate(length);
    }
    key.set(2, VARIABLES, 1);
    key.set(4, 0, 0);
    witness[2].truncate(32);
    witness.set(1, 36, 1);
    s.write("witness.wtns", witness.bytes());
    (s, key)
}

#[test]
fn the_smallest_keys() {
    let (s, mut key) = without_variables();
    for rows in [2, 1] {
        key.set(2, ROWS, rows);
        key[9].truncate(64 * rows as usize);
        s.write("circuit.zkey", key.bytes());
        s.tove(PROVE).ok();
        s.tove(VERIFY_OURS).ok();
    }
}

/// The key's only points cancel α, β or both. With γ = β and −α for the constant, the proof is true.
#[test]
fn a_sum_that_is_the_identity_is_blinded() {
    const ALPHA: usize = ROWS + 4;
    const BETA: usize = ALPHA + 2 * 64;
    let (s, mut key) = without_variables();
    let p = modulus("bn254", "p");
    let negated = |point: &[u8]| {
        let (x, y) = point.split_at(point.len() / 2);
        let y = y.chunks(32).flat_map(|number| stored(&(&p - BigUint::from_bytes_le(number)), 32));
        Vec::from_iter(x.iter().copied().chain(y))
    };
    let (minus_alpha, minus_beta) =
        (negated(&key[2][ALPHA..][..64]), negated(&key[2][BETA..][..128]));
    key[2].copy_within(BETA..BETA + 128, BETA + 128);
    key[3] = minus_alpha.clone();

    let mut verifying = s.json("key.json");
    verifying["vk_gamma_2"] = verifying["vk_beta_2"].clone();
    let y: BigUint = verifying["vk_alpha_1"][1].as_str().unwrap().parse().unwrap();
    verifying["IC"][0] = json!([verifying["vk_alpha_1"][0], (&p - y).to_string(), "1"]);
    s.write("key.json", verifying.to_string());

    for (a, b) in [
        (minus_alpha.clone(), vec![0; 128]),
        (vec![0; 64], minus_beta.clone()),
        (minus_alpha, minus_beta),
    ] {
        key[5] = a;
        key[7] = b;
        s.write("circuit.zkey", key.bytes());
        let [first, second] = [(); 2].map(|()| {
            s.tove(PROVE).ok();
            s.tove(VERIFY_OURS).ok();
            s.json("ours.json")
        });
        assert!(["pi_a", "pi_b", "pi_c"].iter().all(|point| first[point] != second[point]));
    }
}
