//! The passphrase prompt, on the pseudo-terminal that util-linux's `script` makes.

use std::io::{Read, Write};
use std::process::Stdio;

use super::*;

/// Runs a command line, and types each answer once its prompt is shown and the terminal has stopped
/// echoing. Returns the status and the screen, having checked that the echo is back.
fn converse(s: &Sandbox, line: &str, dialogue: &[(&str, &str)]) -> (i32, String) {
    let script = format!("tty > tty; trap : INT; {line}; status=$?; stty -a > modes; exit $status");
    let mut command = s.command("timeout");
    command.args(["600", "script", "--quiet", "--return", "--echo", "always", "-c", &script]);
    command.arg("/dev/null").env("SHELL", "/bin/sh").stdin(Stdio::piped()).stdout(Stdio::piped());
    let mut child = command.spawn().expect("util-linux is installed");
    let (mut keyboard, mut display) = (child.stdin.take().unwrap(), child.stdout.take().unwrap());
    let mut screen = Vec::new();
    for (prompt, answer) in dialogue {
        while !screen.ends_with(prompt.as_bytes()) {
            let mut byte = [0];
            let read = display.read_exact(&mut byte);
            assert!(read.is_ok(), "no {prompt:?} in {}", String::from_utf8_lossy(&screen));
            screen.extend(byte);
        }
        wait_until(|| s.shell("stty -a -F $(cat tty)").ok().out().contains(" -echo "));
        keyboard.write_all(answer.as_bytes()).unwrap();
    }
    display.read_to_end(&mut screen).unwrap();
    let status = child.wait().unwrap().code().unwrap();
    assert!(s.text("modes").contains(" echo "), "the terminal is left without its echo");
    (status, String::from_utf8(screen).unwrap())
}

#[test]
fn a_typed_passphrase_is_asked_twice_and_never_shown() {
    let (s, typed) = (prepared(""), "pässword 1\r");
    let twice = [("New passphrase: ", typed), ("The same again: ", typed)];
    let (status, screen) = converse(&s, "tove keygen -o b --encrypt", &twice);
    assert!(status == 0 && screen.contains(s.text("b.pub").trim()), "{screen}");
    assert!(!screen.contains("ssword"), "{screen}");
    s.pipe("key export b.key --passphrase-file -", "pässword 1\n").ok();

    // The data comes by standard input, and the passphrase still from the terminal.
    let (sign, prompt) = ("cat data | tove sign -k b.key - > b.sig", "Passphrase for b.key: ");
    assert_eq!(converse(&s, sign, &[(prompt, "pässwore\x7fd 1\r")]).0, 0);
    s.tove("verify -p b.pub -s b.sig data").ok();
    let (status, screen) = converse(&s, sign, &[(prompt, "other\r")]);
    assert!(status == 1 && screen.contains("wrong passphrase"), "{screen}");
}

#[test]
fn a_slip_or_a_change_of_mind_changes_nothing() {
    let s = prepared("");
    let (key, passwd) = (s.read("a.key"), "tove key passwd a.key");
    let slip = [("New passphrase: ", "one\r"), ("The same again: ", "two\r")];
    for (dialogue, words) in [
        (&slip[..], "the two passphrases differ"),
        (&[("New passphrase: ", "\r")], "is empty"),
        (&[("New passphrase: ", "\x04")], "none was typed"),
    ] {
        let (status, screen) = converse(&s, passwd, dialogue);
        assert!(status == 2 && screen.contains(words), "{screen}");
    }
    assert_ne!(converse(&s, passwd, &[("New passphrase: ", "half\x03")]).0, 0);
    assert_eq!(s.read("a.key"), key);
}
