//! Standard output under any of its names holds one thing.

use super::*;

#[test]
fn json_is_never_mixed_with_another_output() {
    let s = prepared(
        "tove blob pack data --codec op -d .; tove blob cells 000000.blob -o cells
        tove kzg commit data > c; tove kzg open data --range 0.. -o p",
    );
    for name in ["-", "/dev/stdout", "/dev/fd/1"] {
        for arguments in [
            "sign -k a.key data --format raw -o",
            "verify -p a.pub data -o",
            "ecdh -k a.key -p a.pub --format raw -o",
            "kzg verify c p --range 0.. -o",
            "kzg commit data --part 1/1 --index",
            "kzg setup new -c bls12-381 --size 2 -o",
            "blob unpack --codec op 000000.blob -o",
            "blob recover cells -o out --blob",
        ] {
            let run = s.tove(&format!("--json {arguments} {name}"));
            let printed = run.exits(2, "both want standard output").json_lines();
            assert!(printed.iter().all(|line| line["ok"] == false), "{arguments}");
        }
        for arguments in [
            "sign -k a.key data -o",
            "sign -k a.key data --format hex -o",
            "ecdh -k a.key -p a.pub -o",
            "kzg open data --range 0.. -o",
            "kzg open --input blob 000000.blob --at 1 --format precompile -o",
            "blob sidecar 000000.blob -o",
        ] {
            assert!(s.tove(&format!("--json {arguments} {name}")).ok().json().is_object());
        }
        s.tove(&format!("blob recover cells --blob {name}")).exits(2, "same place");
    }
}
