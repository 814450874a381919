//! A scratch folder in which to run the binary, and assertions on how it ended.

// Each test program uses its own share of this.
#![allow(dead_code, unreachable_pub)]

mod inputs;

use std::ffi::OsStr;
use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Output, Stdio};

use serde_json::Value;

#[allow(unused_imports)]
pub use inputs::*;

/// The program under test. `.ci/aarch64` names a script that runs it under qemu.
pub const TOVE: &str = match option_env!("TOVE_EMULATED") {
    Some(script) => script,
    None => env!("CARGO_BIN_EXE_tove"),
};

/// Says that a check was left out. The test runner would hide what `eprintln!` prints.
pub fn report_not_run(what: &str) {
    io::stderr().write_all(format!("NOT RUN: {what}\n").as_bytes()).unwrap();
}

/// An empty folder that is removed afterwards.
pub struct Sandbox(tempfile::TempDir);

impl Sandbox {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    /// A folder with copies of the files in a folder under `testdata/`.
    pub fn with_testdata(folder: &str) -> Self {
        let sandbox = Self::new();
        for entry in fs::read_dir(testdata(folder)).unwrap().map(Result::unwrap) {
            sandbox.write(entry.file_name(), fs::read(entry.path()).unwrap());
        }
        sandbox
    }

    pub fn path(&self, name: impl AsRef<Path>) -> PathBuf {
        self.0.path().join(name)
    }

    /// Writes a file, and the folders that lead to it.
    pub fn write(&self, name: impl AsRef<Path>, bytes: impl AsRef<[u8]>) {
        let path = self.path(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    }

    pub fn read(&self, name: impl AsRef<Path>) -> Vec<u8> {
        fs::read(self.path(name)).unwrap()
    }

    pub fn text(&self, name: impl AsRef<Path>) -> String {
        String::from_utf8(self.read(name)).unwrap()
    }

    pub fn json(&self, name: impl AsRef<Path>) -> Value {
        serde_json::from_slice(&self.read(name)).unwrap()
    }

    /// Writes the JSON file `from`, changed, as `to`.
    pub fn edit_json(&self, from: &str, to: &str, change: impl FnOnce(&mut Value)) {
        let mut json = self.json(from);
        change(&mut json);
        self.write(to, json.to_string());
    }

    pub fn exists(&self, name: impl AsRef<Path>) -> bool {
        self.path(name).exists()
    }

    /// The names in the folder, sorted.
    pub fn names(&self) -> Vec<String> {
        let entries = fs::read_dir(self.0.path()).unwrap();
        let mut names: Vec<_> =
            entries.map(|entry| entry.unwrap().file_name().to_string_lossy().into()).collect();
        names.sort();
        names
    }

    /// The name and the bytes of everything in the folder.
    pub fn contents(&self) -> Vec<(String, Vec<u8>)> {
        let with_bytes =
            |name: String| (name.clone(), fs::read(self.path(name)).unwrap_or_default());
        self.names().into_iter().map(with_bytes).collect()
    }

    /// Makes a file this long. What is added is zeros that take no room on the disk.
    pub fn set_length(&self, name: &str, length: u64) {
        let file = fs::File::options().create(true).append(true).open(self.path(name));
        file.unwrap().set_len(length).unwrap();
    }

    /// A program set to run in the folder, with tove first on its `PATH`.
    pub fn command(&self, program: &str) -> Command {
        let inherited = std::env::var_os("PATH").unwrap_or_default();
        let first = Path::new(TOVE).parent().unwrap().to_owned();
        let path =
            std::env::join_paths([first].into_iter().chain(std::env::split_paths(&inherited)));
        let mut command = Command::new(program);
        command.current_dir(self.0.path()).env("PATH", path.unwrap());
        // No test may use the key or the agent of whoever runs it.
        command.env_remove("TOVE_KEY").env_remove("SSH_AUTH_SOCK");
        command
    }

    /// Runs tove with these arguments, split at spaces.
    pub fn tove(&self, arguments: &str) -> Run {
        self.pipe(arguments, b"")
    }

    /// Runs tove with exactly these arguments.
    pub fn tove_args(&self, arguments: &[impl AsRef<OsStr>]) -> Run {
        Run::of(self.command(TOVE).args(arguments).output().unwrap())
    }

    /// Runs tove with these arguments, split at spaces, and `stdin` in a pipe.
    pub fn pipe(&self, arguments: &str, stdin: impl AsRef<[u8]>) -> Run {
        let mut command = assert_cmd::Command::from_std(self.command(TOVE));
        command.args(arguments.split_whitespace()).write_stdin(stdin.as_ref());
        Run::of(command.output().unwrap())
    }

    /// Starts tove with these arguments, split at spaces, and a pipe for each stream.
    pub fn start(&self, arguments: &str) -> Child {
        let mut command = self.command(TOVE);
        command.args(arguments.split(' ')).stdin(Stdio::piped()).stdout(Stdio::piped());
        command.stderr(Stdio::piped()).spawn().unwrap()
    }

    /// Runs a bash script that stops at the first failure, also within a pipeline.
    pub fn shell(&self, script: &str) -> Run {
        Run::of(self.command("bash").args(["-euo", "pipefail", "-c", script]).output().unwrap())
    }
}

/// How a process ended.
#[must_use = "assert its status"]
#[derive(Debug)]
pub struct Run {
    /// `None` if a signal ended it.
    pub status: Option<i32>,
    pub stdout: Vec<u8>,
    pub stderr: String,
}

/// A run whose status has been asserted.
pub struct Checked(Run);

impl Run {
    pub fn of(output: Output) -> Self {
        let stderr = String::from_utf8_lossy(&output.stderr).into_owned();
        assert!(!stderr.contains("panicked at"), "{stderr}");
        Self { status: output.status.code(), stdout: output.stdout, stderr }
    }

    /// Waits for a process that [`Sandbox::start`] began.
    pub fn after(child: Child) -> Self {
        Self::of(child.wait_with_output().unwrap())
    }

    /// Asserts status 0.
    #[track_caller]
    pub fn ok(self) -> Checked {
        self.exits(0, "")
    }

    /// Asserts the status, and that stderr has these words.
    #[track_caller]
    pub fn exits(self, status: i32, words: &str) -> Checked {
        assert_eq!(self.status, Some(status), "stderr: {}", self.stderr);
        assert!(self.stderr.contains(words), "no {words:?} in stderr: {}", self.stderr);
        Checked(self)
    }
}

impl Checked {
    /// Stdout without its last newline.
    pub fn out(&self) -> String {
        String::from_utf8_lossy(&self.stdout).trim_end_matches('\n').to_owned()
    }

    /// Stdout as one JSON document.
    pub fn json(&self) -> Value {
        serde_json::from_slice(&self.stdout).unwrap()
    }

    /// Stdout as a JSON document on each line.
    pub fn json_lines(&self) -> Vec<Value> {
        self.out().lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }
}

impl std::ops::Deref for Checked {
    type Target = Run;

    fn deref(&self) -> &Run {
        &self.0
    }
}
