//! Proofs, indexes, polynomials and setups.

use super::*;

/// A folder with the file `f`, its commitment `c` and the proof `p`.
fn proven() -> Sandbox {
    let s = Sandbox::new();
    s.shell("echo bytes > f; tove kzg commit f > c; tove kzg open f --range 0..2 -o p").ok();
    s
}

/// This gets past the check, to a stale index.
#[test]
fn bytes_in_a_proof() {
    let s = proven();
    s.set_length("f", 1 << 30);
    both_sides("Bytes of a file in one proof", (1, "has changed"), "limit for a proof", |length| {
        capped(&s, 32, &format!("kzg open f --range 0+1 --range 5+{}", length - 1))
    });
}

#[test]
fn positions_in_a_proof() {
    let (s, what) = (proven(), "Ranges, samples or polynomials' values in one proof");
    both_sides(what, ACCEPTED, "from 1 to 100000 ranges", |count| {
        capped(&s, 256, &format!("kzg open f -o p $(yes -- --range=0+1 | head -{count})"))
    });
    capped(&s, 256, "kzg verify c p").ok();
    s.write("p", s.text("p").replacen('[', r#"[{"start": 0, "end": 1},"#, 1));
    capped(&s, 256, "kzg verify c p").exits(2, "from 1 to 100000 ranges");

    both_sides(what, ACCEPTED, "from 1 to 100000", |count| {
        capped(&s, 256, &format!("kzg open f -o p --sample {count} --challenge x"))
    });
    capped(&s, 256, "kzg verify c p --sample 100000 --challenge x").ok();

    // 100,001 is 11 times 9091.
    s.write("0", "0");
    both_sides(what, ACCEPTED, "from 1 to 100000 values", |count| {
        let points = if count % 10 == 0 { 10 } else { 11 };
        let files = format!("$(yes 0 | head -{})", count / points);
        capped(&s, 256, &format!("kzg open --input coeffs {files} $(seq -f --at=%g {points})"))
    });
}

#[test]
fn proof_files() {
    let s = proven();
    // No real proof has so many: this one gets past the check, to be refused for its field.
    both_sides("JSON values in a proof", (2, "`filler`"), "more parts", |values| {
        s.write("other", with_values(&s.text("p"), values));
        capped(&s, 256, "kzg verify c other")
    });
    padded(&s, "A proof file", "p", 1536, "kzg verify c FILE");
}

/// This gets past the check, and finds no memory.
#[test]
fn indexes() {
    let s = proven();
    both_sides("An index or a share", (2, "out of memory"), "larger than 4 GiB", |length| {
        s.set_length("f.kzg", length as u64);
        capped(&s, 32, "kzg open f --range 0..1")
    });
}

#[test]
fn files_of_commitments() {
    let s = proven();
    let zero = s.pipe("kzg commit --input coeffs -", "0").ok().out() + "\n";
    s.write("opening", &s.pipe("kzg open --input coeffs - --at 1", "0").ok().stdout);
    both_sides("Commitments in that file", ACCEPTED, "100000 commitments", |count| {
        s.write("many", zero.repeat(count));
        capped(&s, 256, "kzg verify many opening")
    });
    padded(&s, "A file of commitments", "c", 256, "kzg verify FILE p");
}

#[test]
fn polynomials() {
    let s = Sandbox::new();
    for form in ["coeffs", "evals"] {
        both_sides("Terms of a polynomial", ACCEPTED, "allows 4096", |terms| {
            capped(&s, 64, &format!("kzg commit --input {form} <(yes 7 | head -{terms})"))
        });
    }
    capped(&s, 64, "kzg commit --input coeffs <(yes 7 | head -2000000)").exits(2, "is longer than");
    s.write("list", "1\n");
    padded(&s, "A polynomial as text", "list", 128, "kzg commit --input coeffs FILE");
}

/// The setup `small` with another count at `offset` of its header, and zeros for its sections.
fn resize_setup(s: &Sandbox, offset: usize, count: usize, record_bytes: usize) {
    const HEADER: usize = 17 + 16 + 8 * 4 + 2 * 48 + 2 * 96;
    let small = s.read("small");
    let mut header = small[..HEADER].to_vec();
    let old = u32::from_be_bytes(header[offset..][..4].try_into().unwrap()) as usize;
    header[offset..][..4].copy_from_slice(&(count as u32).to_be_bytes());
    s.write("large", [&header[..], blake3::hash(&header).as_bytes()].concat());
    let section = |count: usize| count * record_bytes + count.div_ceil(1024) * 32;
    s.set_length("large", (small.len() - section(old) + section(count)) as u64);
}

/// `new` gets past the check, to an existing file. `verify` reads nothing but a header, and so works
/// with one that claims the most.
#[test]
fn setups() {
    let s = Sandbox::new();
    s.shell(
        "tove kzg setup new -c bls12-381 --size 4096 -o small; echo 1 2 > f
        tove kzg commit --input coeffs f --setup small > c
        tove kzg open --input coeffs f --setup small --at 1 -o p",
    )
    .ok();
    both_sides("Powers in a setup", (2, "already exists"), "from 2 to", |size| {
        capped(&s, 32, &format!("kzg setup new -c bls12-381 --size {size} -o small"))
    });
    for (what, offset, record_bytes) in
        [("Powers in a setup", 57, 96), ("Contributions to a setup", 49, 128)]
    {
        both_sides(what, ACCEPTED, "in its header", |count| {
            resize_setup(&s, offset, count, record_bytes);
            capped(&s, 32, "kzg verify c p --setup large")
        });
    }
}

#[test]
fn other_programs_setups() {
    let (s, import) = (Sandbox::new(), "kzg setup import FILE --size 2 -o -");
    let json = s.tove("kzg setup export --format consensus -o -").ok().out();
    both_sides("JSON values in that setup", ACCEPTED, "more parts", |values| {
        s.write("FILE", with_values(&json, values));
        capped(&s, 64, import)
    });
    // These sections are all empty, so the file gets no further than the check.
    both_sides("Sections of a `.ptau` file", (2, "are missing"), "too many sections", |count| {
        s.write("FILE", [*b"ptau", 1u32.to_le_bytes(), (count as u32).to_le_bytes()].concat());
        s.set_length("FILE", 12 + 12 * count as u64);
        capped(&s, 32, import)
    });
    s.write("text", json);
    padded(&s, "Another program's setup in text", "text", 256, import);
}

#[test]
#[ignore = "needs TOVE_VECTORS"]
fn sections_beside_a_real_ptau() {
    let s = Sandbox::new();
    let real = common::read_vectors("ptau/powersOfTau28_hez_final_08.ptau");
    both_sides("Sections of a `.ptau` file", ACCEPTED, "too many sections", |count| {
        let added = count - usize::from(real[8]);
        let mut file = [&real[..], &vec![0; 12 * added]].concat();
        file[8] = count as u8;
        s.write("FILE", file);
        capped(&s, 64, "kzg setup import FILE --size 2 -o -")
    });
}

/// Here a proof only claims so many entries. `in_full` commits to them.
#[test]
fn entries_of_a_folder() {
    let (s, most) = (Sandbox::new(), limit("Entries of a folder that is committed to"));
    s.shell("mkdir d; echo a > d/a; tove kzg commit d > c; tove kzg open d --path a -o p").ok();
    let claiming = |count: usize| {
        s.edit_json("p", "changed", |proof| proof["count"] = count.into());
        capped(&s, 32, "kzg verify c changed")
    };
    let refusal = "cannot be those of one folder";
    assert!(!claiming(most).exits(1, "not a valid proof").stderr.contains(refusal));
    claiming(most + 1).exits(1, refusal);
}
