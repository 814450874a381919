//! The completions work: lines are typed, with a tab, into real shells on a terminal.

#![cfg(target_os = "linux")]

mod common;

use common::Sandbox;

/// The arguments typed before the tab, and what they become.
const CASES: &[(&str, &str)] = &[
    ("ver", "verify"),
    ("kzg comm", "kzg commit"),
    ("--threads 2 kzg setup imp", "--threads 2 kzg setup import"),
    ("keygen --cu", "keygen --curve"),
    ("kzg setup import --forc", "kzg setup import --force"),
    ("keygen -c band", "keygen -c bandersnatch"),
    ("kzg setup new --curve bls24-6", "kzg setup new --curve bls24-629"),
    ("bench -c band", "bench -c bandersnatch"),
    ("params check band", "params check bandersnatch"),
    ("sign --backend po", "sign --backend portable"),
    ("sign -k ali", "sign -k alice.key"),
    ("kzg commit vid", "kzg commit video.mp4"),
];

/// `setup` loads the file `_tove`, and makes `tove` a function that logs its arguments.
fn assert_completes(shell: &str, options: &str, setup: &str) {
    let sandbox = Sandbox::new();
    sandbox.write("_tove", &sandbox.tove_args(&["completions", shell]).ok().stdout);
    sandbox.write("alice.key", "");
    sandbox.write("video.mp4", "");
    let lines: String = CASES.iter().map(|(typed, _)| format!("tove {typed}\t\n")).collect();
    sandbox.write("keys", format!("{setup}\n{lines}exit\n"));
    let terminal = "HOME=$PWD TERM=dumb timeout 120 script --quiet --return --command";
    let screen = sandbox.shell(&format!("{terminal} '{shell} {options} -i' /dev/null < keys")).ok();
    let expected: Vec<_> = CASES.iter().map(|&(_, completed)| completed).collect();
    assert_eq!(sandbox.text("log").lines().collect::<Vec<_>>(), expected, "{}", screen.out());
}

#[test]
#[ignore = "needs script(1)"]
fn real_shell_bash() {
    assert_completes("bash", "--norc", "source ./_tove; tove() { echo \"$*\" >> log; }");
}

#[test]
#[ignore = "needs zsh and script(1)"]
fn real_shell_zsh() {
    let setup = "fpath=($PWD $fpath); autoload compinit; compinit -u -D
        tove() { print -r -- \"$*\" >> log; }";
    assert_completes("zsh", "--no-rcs", setup);
}

#[test]
#[ignore = "needs fish and script(1)"]
fn real_shell_fish() {
    let setup = "source ./_tove; function tove; echo \"$argv\" >> log; end";
    assert_completes("fish", "--no-config", setup);
}
