//! Whole processes, and the files that they work on.

use std::fs::{self, File};
use std::io::{Read, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use serde_json::{Value, json};
use tempfile::TempDir;
use wait4::Wait4;

use crate::figures::MIB;
use crate::libraries;
use crate::rows::{Process, SEGMENT};

/// A temporary folder in which every command runs.
pub struct Workspace {
    tove: PathBuf,
    folder: TempDir,
}

pub struct Usage {
    pub seconds: f64,
    /// On all cores, with the system's share.
    pub processor_seconds: f64,
    pub peak_bytes: u64,
}

impl Workspace {
    pub fn new(tove: &Path) -> Result<Self> {
        let tove = tove.canonicalize().with_context(|| format!("no {}", tove.display()))?;
        Ok(Self { tove, folder: TempDir::new()? })
    }

    pub fn tove(&self, arguments: &str) -> Command {
        self.command(&self.tove, arguments)
    }

    fn minisign(&self, arguments: &str) -> Command {
        self.command(Path::new("minisign"), arguments)
    }

    fn age(&self, arguments: &str) -> Command {
        self.command(Path::new("age"), arguments)
    }

    pub fn command(&self, program: &Path, arguments: &str) -> Command {
        let mut command = Command::new(program);
        command.args(arguments.split_whitespace()).current_dir(&self.folder).stdin(Stdio::null());
        command
    }

    /// Makes what the process needs, and returns its command.
    pub fn prepare(&self, process: Process) -> Result<Command> {
        Ok(match process {
            Process::Commit { bytes, threads } => {
                let threads = threads.map(|count| format!("--threads {count}")).unwrap_or_default();
                self.tove(&format!("kzg commit {} {threads}", self.random_file(bytes)?))
            }
            Process::VerifyRange => {
                let file = self.random_file(MIB)?;
                let commitment = output(&mut self.tove(&format!("kzg commit {file}")))?;
                let open = format!("kzg open {file} --range 1000..1100 -o proof.json");
                self.make("proof.json", self.tove(&open))?;
                self.tove(&format!("kzg verify {commitment} proof.json"))
            }
            Process::Sidecar => {
                fs::write(self.path("one.blob"), libraries::blob_bytes())?;
                self.tove("blob sidecar --cell-proofs one.blob")
            }
            Process::VerifyBlock(blobs) => {
                let file = self.random_file(blobs * SEGMENT)?;
                let sidecar = output(&mut self.tove(&format!("blob sidecar --codec raw {file}")))?;
                let sidecar: Value = serde_json::from_str(&sidecar)?;
                fs::write(
                    self.path("block.json"),
                    json!({ "data": sidecar["blobs"] }).to_string(),
                )?;
                let hashes: Vec<String> =
                    serde_json::from_value(sidecar["versioned_hashes"].clone())?;
                let hashes = hashes.join(",");
                self.tove(&format!("blob verify block.json --threads 1 --versioned-hash {hashes}"))
            }
            Process::Sign(bytes) => {
                self.make("tove.key", self.tove("keygen -o tove"))?;
                self.tove(&format!("sign -k tove.key {}", self.random_file(bytes)?))
            }
            Process::Verify(bytes) => {
                let file = self.random_file(bytes)?;
                self.make(&format!("{file}.sig"), self.prepare(Process::Sign(bytes))?)?;
                self.tove(&format!("verify -p tove.pub {file}"))
            }
            Process::MinisignSign(bytes) => {
                self.make("mini.key", self.minisign("-G -W -p mini.pub -s mini.key"))?;
                self.minisign(&format!("-S -s mini.key -m {}", self.random_file(bytes)?))
            }
            Process::MinisignVerify(bytes) => {
                let file = self.random_file(bytes)?;
                self.make(&format!("{file}.minisig"), self.prepare(Process::MinisignSign(bytes))?)?;
                self.minisign(&format!("-V -p mini.pub -m {file}"))
            }
            Process::SignAsMinisign(bytes) => {
                self.prepare(Process::MinisignSign(bytes))?;
                let file = self.random_file(bytes)?;
                self.tove(&format!("sign -k mini.key --format minisign {file} -o ours.minisig"))
            }
            Process::VerifyAsMinisign(bytes) => {
                self.prepare(Process::MinisignVerify(bytes))?;
                let file = self.random_file(bytes)?;
                self.tove(&format!("verify -p mini.pub {file} -s {file}.minisig"))
            }
            // Each side writes to standard output, so that no disk is timed.
            Process::Encrypt(bytes) => {
                self.tove(&format!("encrypt -p {}", self.to_encrypt(bytes)?))
            }
            Process::AgeEncrypt(bytes) => self.age(&format!("-r {}", self.to_encrypt(bytes)?)),
            Process::Decrypt(bytes) => {
                self.tove(&format!("decrypt -k {}", self.to_decrypt(bytes)?))
            }
            Process::AgeDecrypt(bytes) => self.age(&format!("-d -i {}", self.to_decrypt(bytes)?)),
        })
    }

    /// A recipient and a file.
    fn to_encrypt(&self, bytes: usize) -> Result<String> {
        let keygen = |arguments| self.command(Path::new("age-keygen"), arguments);
        self.make("age.key", keygen("-o age.key"))?;
        Ok(format!("{} {}", output(&mut keygen("-y age.key"))?, self.random_file(bytes)?))
    }

    /// An identity, and a file that age has encrypted to it.
    fn to_decrypt(&self, bytes: usize) -> Result<String> {
        let name = format!("{bytes}.age");
        self.make(&name, self.age(&format!("-o {name} -r {}", self.to_encrypt(bytes)?)))?;
        File::open(self.path(&name))?.sync_all()?;
        Ok(format!("age.key {name}"))
    }

    /// Runs the command that makes a file, unless that is there already.
    fn make(&self, name: &str, mut command: Command) -> Result<()> {
        if !self.path(name).exists() {
            output(&mut command)?;
        }
        Ok(())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn random_file(&self, bytes: usize) -> Result<String> {
        let name = format!("{bytes}.bin");
        let path = self.path(&name);
        if !path.exists() {
            let (mut file, mut block) = (File::create(path)?, vec![0; MIB]);
            for start in (0..bytes).step_by(MIB) {
                fastrand::fill(&mut block);
                file.write_all(&block[..MIB.min(bytes - start)])?;
            }
            // Writing back in the background would disturb whichever side ran first.
            file.sync_all()?;
        }
        Ok(name)
    }
}

/// One of the programs that `benches/run` builds next to this one.
pub fn sibling(name: &str) -> Result<PathBuf> {
    Ok(std::env::current_exe()?.with_file_name(name))
}

/// What a command prints, if it succeeds.
pub fn output(command: &mut Command) -> Result<String> {
    let output = command.output().with_context(|| cannot_run(command))?;
    ensure!(output.status.success(), first_line(&output.stderr));
    Ok(String::from_utf8(output.stdout)?)
}

/// Times a command from start to exit.
pub fn time(command: &mut Command) -> Result<Usage> {
    command.stdout(Stdio::null()).stderr(Stdio::piped());
    let start = Instant::now();
    let mut child = command.spawn().with_context(|| cannot_run(command))?;
    let mut errors = Vec::new();
    child.stderr.take().expect("piped").read_to_end(&mut errors)?;
    let exit = child.wait4()?;
    let seconds = start.elapsed().as_secs_f64();
    ensure!(exit.status.success(), first_line(&errors));
    let processor_seconds = (exit.rusage.utime + exit.rusage.stime).as_secs_f64();
    Ok(Usage { seconds, processor_seconds, peak_bytes: exit.rusage.maxrss })
}

fn cannot_run(command: &Command) -> String {
    format!("cannot run {}", command.get_program().display())
}

fn first_line(errors: &[u8]) -> String {
    String::from_utf8_lossy(errors).lines().next().unwrap_or("it failed silently").to_owned()
}
