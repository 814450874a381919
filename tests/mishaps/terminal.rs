//! The passphrase prompt, on the pseudo-terminal that util-linux's `script` makes.

use std::io::{Read, Write};
use std::process::Stdio;

use super::*;

/// Runs a command line, and types each answer as soon as its prompt is shown. Returns the status and
/// the screen, having checked that the echo was off at each prompt and is back at the end.
fn converse(s: &Sandbox, line: &str, dialogue: &[(&str, impl AsRef<[u8]>)]) -> (i32, String) {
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
        assert!(s.shell("stty -a -F $(cat tty)").ok().out().contains(" -echo "));
        keyboard.write_all(answer.as_ref()).unwrap();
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

/// "пароль" and "молоко" in the code page 1251.
const PAROL: &[u8] = b"\xef\xe0\xf0\xee\xeb\xfc";
const MOLOKO: &[u8] = b"\xec\xee\xeb\xee\xea\xee";

#[test]
fn a_typed_passphrase_is_its_bytes_even_with_every_stream_redirected() {
    for (right, wrong) in [(PAROL, MOLOKO), (b"a\tb", b"ab")] {
        let (s, typed) = (prepared(""), [right, b"\r"].concat());
        let twice = [("New passphrase: ", &typed), ("The same again: ", &typed)];
        assert_eq!(converse(&s, "tove key passwd a.key", &twice).0, 0);
        s.pipe("key export a.key --passphrase-file -", right).ok();
        let export = "tove key export a.key < /dev/null > out 2> err";
        assert_eq!(converse(&s, export, &[("a.key: ", &typed)]).0, 0);
        assert_eq!(s.text("err"), "");
        assert_eq!(converse(&s, export, &[("a.key: ", [wrong, b"\r"].concat())]).0, 1);
    }
}

#[test]
fn a_key_sealed_at_the_prompt_of_the_first_release_opens_with_a_warning() {
    for (typed, stored) in [(PAROL, "\u{fffd}\u{fffd}"), (b"a\tb", "ab")] {
        let s = prepared("");
        s.pipe("key passwd a.key --new-passphrase-file -", stored).ok();
        let answer = [("a.key: ", [typed, b"\r"].concat())];
        let (status, screen) = converse(&s, "tove sign -k a.key data", &answer);
        assert!(status == 0 && screen.contains("set it again"), "{screen}");
        s.pipe("key export a.key --passphrase-file -", typed).exits(1, "wrong passphrase");
    }
}

#[test]
fn a_typed_mnemonic_may_have_several_lines_and_is_never_shown() {
    let s = prepared("");
    let lines = ["legal winner thank year wave sausage", "worth useful legal winner thank yellow"];
    let (first, more) = ("Enter and Ctrl-D): ", "or Ctrl-D: ");
    let pasted = format!("{}\r\n{}\r", lines[0], lines[1]);
    let keygen = "tove keygen --mnemonic - -o typed";
    let (status, screen) = converse(&s, keygen, &[(first, "\x04")]);
    assert!(status == 2 && !s.exists("typed.key"), "{screen}");
    let (status, screen) = converse(&s, keygen, &[(first, &*pasted), (more, "\x04")]);
    assert!(status == 0 && !screen.contains("winner"), "{screen}");
    s.pipe("keygen --mnemonic - -o piped", lines.join(" ")).ok();
    assert_eq!(s.read("typed.key"), s.read("piped.key"));
}
