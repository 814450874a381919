//! Offsets past 2³² in little memory, and long lists. Linux counts the heap and the stacks against
//! `ulimit -d`.

use std::os::unix::fs::FileExt;

use super::*;

/// A folder whose file `big` has 4 GiB of zeros, and then "end".
fn with_big_file() -> Sandbox {
    let s = prepared("");
    std::fs::File::create(s.path("big")).unwrap().write_all_at(b"end", 4 << 30).unwrap();
    s
}

#[test]
fn a_file_over_4_gib_is_signed_and_verified() {
    let s = with_big_file();
    s.shell("ulimit -d 32768; tove sign --threads 2 -k a.key big").ok();
    let (mut hasher, zeros) = (blake3::Hasher::new(), vec![0; 1 << 20]);
    (0..4096).for_each(|_| _ = hasher.update(&zeros));
    let digest = hasher.update(b"end").finalize();
    s.tove(&format!("verify -p a.pub -s big.sig --hash blake3 --digest {digest}")).ok();
    s.shell("ulimit -d 32768; tove verify --threads 2 -p a.pub big").ok();
    s.shell("ulimit -d 32768; head -c 200M big | tove sign --threads 2 -k a.key -").ok();
}

#[test]
fn bytes_past_4_gib_are_proven() {
    let s = with_big_file();
    let script = "ulimit -d 65536
        tove kzg commit big --threads 2 > c
        tove kzg open big --threads 2 --range 4294967294.. --range 0+3 -o p
        tove kzg verify c p --range 4294967295+4 --range 0+3 -o -";
    let run = s.shell(script).exits(0, "4294967294..4294967299");
    assert_eq!(run.stdout, b"\0end\0\0\0");
}

/// The cap on processor time catches a pass over the whole list for each file.
#[test]
fn a_long_list_of_checksums_is_read_once_for_all_its_files() {
    let s = prepared(
        "tove keygen -c ed25519 -o e; digest=$(sha256sum < data | cut -c -64)
        { seq 50000 | sed \"s/^/$digest  /\"; printf '%064d  1\\n' 0; } > SUMS
        tove sign -k e.key --format signify --embed SUMS; sed '$d' SUMS.sig > cut.sig",
    );
    (1..=2000).for_each(|name| s.write(format!("d/{name}"), "data\n"));
    let verify = |list: &str| s.shell(&format!("ulimit -t 20; tove verify -p e.pub -s {list} d/*"));
    verify("SUMS.sig").ok();
    verify("cut.sig").exits(1, "2000 of 2000");
    s.write("d/1500", "changed");
    s.write("d/unlisted", "data\n");
    verify("SUMS.sig").exits(1, "2 of 2001");
}
