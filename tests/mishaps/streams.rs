//! Standard output under any of its names holds one thing.

use super::*;

#[test]
fn json_is_never_mixed_with_another_output() {
    let s = prepared(
        "tove blob pack data --codec op -d .; tove blob cells 000000.blob -o cells
        tove kzg commit data > c; tove kzg open data --range 0.. -o p
        tove encrypt -p a.pub data -o data.age",
    );
    for name in ["-", "/dev/stdout", "/dev/fd/1"] {
        for arguments in [
            "sign -k a.key data --format raw -o",
            "verify -p a.pub data -o",
            "ecdh -k a.key -p a.pub --format raw -o",
            "encrypt -p a.pub data -o",
            "decrypt -k a.key data.age -o",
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

#[test]
fn a_descriptor_is_written_where_the_shell_left_it() {
    let s = prepared("ln -s /dev/stdout link");
    let expected = format!("BEFORE\n{}AFTER\n", s.text("data.sig"));
    for (name, number) in [("/dev/stdout", 1), ("link", 1), ("/dev/stderr", 2), ("/dev/fd/5", 5)] {
        s.shell(&format!(
            "{{ echo BEFORE >&{number}; tove -q sign -k a.key data -o {name}; echo AFTER >&{number}
            }} {number}> log"
        ))
        .ok();
        assert_eq!(s.text("log"), expected, "{name}");
    }
}

#[test]
fn standard_streams_may_be_sockets() {
    use std::io::{Read, Write};
    use std::os::fd::OwnedFd;
    use std::os::unix::net::UnixStream;

    let s = prepared("");
    for names in ["/dev/stdin -o /dev/stdout", "/dev/fd/3 -o /dev/fd/4 3<&0 4>&1"] {
        let (mut ours, theirs) = UnixStream::pair().unwrap();
        let child = (s.command("bash").args(["-c", &format!("tove sign -k a.key {names}")]))
            .stdin(OwnedFd::from(theirs.try_clone().unwrap()))
            .stdout(OwnedFd::from(theirs))
            .stderr(std::process::Stdio::piped())
            .spawn();
        ours.write_all(&s.read("data")).unwrap();
        ours.shutdown(std::net::Shutdown::Write).unwrap();
        Run::after(child.unwrap()).ok();
        let mut signature = String::new();
        ours.read_to_string(&mut signature).unwrap();
        assert_eq!(signature, s.text("data.sig"));
    }
}
