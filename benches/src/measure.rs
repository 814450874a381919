//! Taking turns. Each side's figure is its fastest sample, the one that the machine disturbed least.

use std::collections::HashMap;
use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::Instant;

use anyhow::{Context, Result};
use serde_json::Value;

use crate::calls::Call;
use crate::processes::{self, Workspace, sibling};
use crate::rows::{Job, Op, Process, Row};
use crate::{blst_calls, libraries};

/// How long a side runs in one turn, unless a single run takes longer.
const TURN_SECONDS: f64 = 0.08;
/// The samples in a turn.
const SAMPLES: f64 = 16.0;
/// A process that takes longer than this runs only once.
const ONCE_SECONDS: f64 = 4.0;
/// The variable that tells tove which backend to use.
const BACKEND: &str = "TOVE_BACKEND";

/// Seconds for one run of each side.
#[derive(Clone, Copy)]
pub struct Times {
    pub theirs: f64,
    pub ours: f64,
}

pub struct Contest {
    workspace: Workspace,
    /// The backends on which tove is timed, as tove names them. There is at least one.
    pub backends: Vec<String>,
    /// What `tove bench` says of this machine.
    pub machine: Value,
    c_kzg_table: u64,
    turns: u32,
    gnark: Option<Child>,
    /// tove's long operations. Those of one curve share their setup, so one process runs them all.
    long_ops: Vec<Op>,
    /// Results that are too slow to measure again, for each job and backend.
    kept: HashMap<(Job, String), f64>,
}

impl Contest {
    /// Without `backends`, tove chooses one.
    pub fn new(
        tove: &Path,
        backends: &[String],
        c_kzg_table: u64,
        turns: u32,
        rows: &[Row],
    ) -> Result<Self> {
        let mut long_ops = Vec::new();
        for job in rows.iter().flat_map(|row| [row.theirs, row.ours]) {
            match job {
                Job::Tove(op) if op.is_long() && !long_ops.contains(&op) => long_ops.push(op),
                _ => {}
            }
        }
        let workspace = Workspace::new(tove)?;
        let mut machines = Vec::new();
        for index in 0..backends.len().max(1) {
            let mut command =
                workspace.tove("bench --json -c bls12-381 --op field-mul --time 0.01");
            command.envs(backends.get(index).map(|backend| (BACKEND, backend)));
            machines.push(json(&mut command)?["machine"].take());
        }
        let name = |machine: &Value| machine["backend"].as_str().map(String::from);
        let backends = machines.iter().map(name).collect::<Option<_>>();
        let backends = backends.context("tove does not name its backend")?;
        let (machine, kept) = (machines.swap_remove(0), HashMap::new());
        Ok(Self { workspace, backends, machine, c_kzg_table, turns, gnark: None, long_ops, kept })
    }

    /// The times on each backend. One turn of another program serves them all.
    pub fn compare(&mut self, row: &Row) -> Result<Vec<Times>> {
        let backends = self.backends.clone();
        let mut best = vec![Times { theirs: f64::INFINITY, ours: f64::INFINITY }; backends.len()];
        for _ in 0..self.turns {
            let mut theirs = f64::INFINITY;
            for (index, (best, backend)) in best.iter_mut().zip(&backends).enumerate() {
                if index == 0 || row.theirs.is_ours() {
                    theirs = self.turn(row.theirs, backend)?;
                }
                best.theirs = best.theirs.min(theirs);
                best.ours = best.ours.min(self.turn(row.ours, backend)?);
            }
        }
        Ok(best)
    }

    fn turn(&mut self, job: Job, backend: &str) -> Result<f64> {
        let key = (job, backend.to_owned());
        if let Some(&seconds) = self.kept.get(&key) {
            return Ok(seconds);
        }
        match job {
            Job::Tove(op) if op.is_long() => {
                self.run_long_ops(op, backend)?;
                self.kept.get(&key).copied().context("tove has no such operation")
            }
            Job::Tove(op) => self.tove(op, backend),
            Job::ToveFromBytes(op) => {
                let decode = Op { name: "decode", ..op };
                Ok(self.tove(op, backend)? + 2.0 * self.tove(decode, backend)?)
            }
            Job::ToveRepeated(op, runs) => Ok(self.tove(op, backend)? * runs as f64),
            Job::Gnark(op) => fastest(|count| self.gnark(op, count)),
            Job::GnarkProver(Op { curve, name, size }) => {
                let mut command = Command::new(sibling("gnark-provers")?);
                command.args(["time", curve, name, &size.to_string(), &self.turns.to_string()]);
                let nanoseconds: f64 = processes::output(&mut command)?.trim().parse()?;
                Ok(*self.kept.entry(key).or_insert(nanoseconds / 1e9))
            }
            Job::Crrl(op) => fastest_call(libraries::crrl(op)),
            Job::Blst(op) => fastest_call(blst_calls::prepare(op.name)),
            Job::Mcl(op) => fastest_call(libraries::mcl(op)?),
            Job::CKzg(op, runs) => {
                let uses_table = matches!(op.name, "cell-proofs" | "cell-recover");
                let table = if uses_table { self.c_kzg_table } else { 0 };
                Ok(fastest_call(libraries::c_kzg(op, table)?)? * runs as f64)
            }
            Job::CKzgFromStart(None) => Ok(libraries::c_kzg_load_seconds()),
            Job::CKzgFromStart(Some(op)) => {
                Ok(libraries::c_kzg_load_seconds() + fastest_call(libraries::c_kzg(op, 0)?)?)
            }
            Job::Process(process) => {
                let mut command = self.process(process, backend)?;
                let mut once = |_| Ok(processes::time(&mut command)?.seconds);
                let seconds = fastest(|count| (0..count).map(&mut once).sum())?;
                if seconds > ONCE_SECONDS {
                    self.kept.insert(key, seconds);
                }
                Ok(seconds)
            }
        }
    }

    /// The command of a whole process, with all that it needs made.
    pub fn process(&self, process: Process, backend: &str) -> Result<Command> {
        let mut command = self.workspace.prepare(process)?;
        command.env(BACKEND, backend);
        Ok(command)
    }

    /// One turn of a short operation of tove's.
    pub fn tove(&self, op: Op, backend: &str) -> Result<f64> {
        seconds(&self.bench(op, op.name, 1, backend)?["results"][0])
    }

    fn run_long_ops(&mut self, like: Op, backend: &str) -> Result<()> {
        let alike = |op: &&Op| (op.curve, op.size) == (like.curve, like.size);
        let ops: Vec<Op> = self.long_ops.iter().filter(alike).copied().collect();
        let names: Vec<&str> = ops.iter().map(|op| op.name).collect();
        let report = self.bench(like, &names.join(","), self.turns, backend)?;
        for result in report["results"].as_array().context("tove gave no results")? {
            if let Some(&op) = ops.iter().find(|op| result["op"] == op.name) {
                self.kept.insert((Job::Tove(op), backend.to_owned()), seconds(result)?);
            }
        }
        Ok(())
    }

    fn bench(&self, like: Op, names: &str, samples: u32, backend: &str) -> Result<Value> {
        let Op { curve, size, .. } = like;
        let size = if size == 0 { String::new() } else { format!("--size {size}") };
        let effort = format!("--time {TURN_SECONDS} --samples {samples}");
        let line = format!("bench --json -c {curve} --op {names} {size} {effort}");
        json(self.workspace.tove(&line).env(BACKEND, backend))
    }

    fn gnark(&mut self, Op { curve, name, size }: Op, count: u64) -> Result<f64> {
        let mut server = match self.gnark.take() {
            Some(server) => server,
            None => Command::new(sibling("gnark")?)
                .arg("serve")
                .stdin(Stdio::piped())
                .stdout(Stdio::piped())
                .spawn()
                .context("cannot start the Go program; benches/run builds it")?,
        };
        writeln!(server.stdin.as_mut().expect("piped"), "{curve} {name} {size} {count}")?;
        let mut reply = String::new();
        BufReader::new(server.stdout.as_mut().expect("piped")).read_line(&mut reply)?;
        let nanoseconds: f64 = reply.trim().parse().context("the Go program stopped")?;
        self.gnark = Some(server);
        Ok(nanoseconds / 1e9)
    }
}

fn json(command: &mut Command) -> Result<Value> {
    Ok(serde_json::from_str(&processes::output(command)?)?)
}

fn seconds(result: &Value) -> Result<f64> {
    Ok(result["min_ns"].as_f64().context("tove gave no time")? / 1e9)
}

/// One turn. `run` repeats the work so many times and returns the seconds taken.
fn fastest(mut run: impl FnMut(u64) -> Result<f64>) -> Result<f64> {
    let (mut count, mut spent, mut best) = (1, 0.0, f64::INFINITY);
    while spent < TURN_SECONDS {
        let seconds = run(count)?;
        spent += seconds;
        if seconds < TURN_SECONDS / SAMPLES / 2.0 {
            count *= 2;
        } else {
            best = best.min(seconds / count as f64);
        }
    }
    Ok(best)
}

fn fastest_call(mut call: Call) -> Result<f64> {
    fastest(|count| {
        let start = Instant::now();
        (0..count).for_each(|_| call());
        Ok(start.elapsed().as_secs_f64())
    })
}
