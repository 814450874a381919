//! Groth16 on circom's circuits, as whole processes beside snarkjs and arkworks.

use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::Result;

use crate::figures::{MIB, duration, mebibytes, verdict};
use crate::processes::{Workspace, output, sibling, time};

const MODULES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../.ci/node/node_modules");

/// Each signal is a full-sized number, and has a point in every list of the key.
const SQUARES: &str = "
    template Squares(n) {
        signal input seed;
        signal output last;
        signal x[n];
        x[0] <== seed;
        for (var i = 1; i < n; i++) { x[i] <== x[i - 1] * x[i - 1] + i; }
        last <== x[n - 1] * x[n - 1];
    }";

const PROVE: &str = "groth16 prove circuit.zkey witness.wtns";
const VERIFY: &str = "groth16 verify key.json public.json";

struct Table<'a> {
    workspace: &'a Workspace,
    turns: u32,
    text: String,
}

/// The table, with the circuits divided by `shrink`. SHA-256 shrinks only to one block.
pub fn table(workspace: &Workspace, shrink: usize, turns: u32) -> Result<String> {
    let heading =
        "| What | tove | Peer | Peer's time | Ratio | Target |  |\n|---|--:|---|--:|--:|--:|---|\n";
    let mut table = Table { workspace, turns, text: heading.into() };
    output(workspace.command(Path::new("cp"), "-r").arg(format!("{MODULES}/circomlib")).arg("."))?;

    let name = table.squares((1 << 16) / shrink)?;
    table.proving(&name)?;
    table.verifying()?;

    let bits = if shrink == 1 { 512 } else { 256 };
    let message = Vec::from_iter((0..bits).map(|_| fastrand::u8(..2)));
    let source = format!(
        r#"include "circomlib/circuits/sha256/sha256.circom"; component main = Sha256({bits});"#
    );
    table.prepare(&source, &format!(r#"{{"in": {message:?}}}"#))?;
    table.proving(&format!("SHA-256 of {} bytes", bits / 8))?;

    table.text += "\n| Circuit | Key | tove's memory | Target |  |\n|---|--:|--:|--:|---|\n";
    for rows in [1 << 14, 1 << 17] {
        let name = table.squares(rows / shrink)?;
        table.memory(&name)?;
    }
    Ok(table.text)
}

impl Table<'_> {
    /// Prepares a circuit that fills this many rows, two of which are for its public signals.
    fn squares(&self, rows: usize) -> Result<String> {
        let source = format!("{SQUARES} component main = Squares({});", rows - 2);
        self.prepare(&source, r#"{"seed": "3"}"#)?;
        Ok(format!("2^{} squarings", rows.ilog2()))
    }

    /// Makes a circuit's witness and keys.
    fn prepare(&self, source: &str, input: &str) -> Result<()> {
        fs::write(self.workspace.path("circuit.circom"), format!("pragma circom 2.0.0; {source}"))?;
        fs::write(self.workspace.path("input.json"), input)?;
        for mut command in [
            self.npm("circom2", "circuit.circom --r1cs --wasm -l ."),
            self.npm("snarkjs", "wtns calculate circuit_js/circuit.wasm input.json witness.wtns"),
            self.arkworks("setup circuit.r1cs circuit.zkey circuit.ark")?,
            self.npm("snarkjs", "zkey export verificationkey circuit.zkey key.json"),
        ] {
            output(&mut command)?;
        }
        Ok(())
    }

    fn proving(&mut self, circuit: &str) -> Result<()> {
        let [ours, snarkjs, arkworks] = self.best([
            self.tove(&format!("{PROVE} tove.json ours.json")),
            self.npm("snarkjs", &format!("{PROVE} snarkjs.json public.json")),
            self.arkworks("prove circuit.r1cs circuit.ark witness.wtns arkworks.json")?,
        ])?;
        // This also shows that the keys are right.
        for proof in ["tove.json", "snarkjs.json", "arkworks.json"] {
            output(&mut self.npm("snarkjs", &format!("{VERIFY} {proof}")))?;
            output(&mut self.tove(&format!("{VERIFY} {proof}")))?;
        }
        self.row(&format!("Prove {circuit}"), ours, ("snarkjs", snarkjs), 15.0);
        self.row(&format!("Prove {circuit}"), ours, ("arkworks", arkworks), 2.5);
        Ok(())
    }

    fn verifying(&mut self) -> Result<()> {
        let verify = format!("{VERIFY} snarkjs.json");
        let [ours, snarkjs] = self.best([self.tove(&verify), self.npm("snarkjs", &verify)])?;
        self.row("Verify that proof", ours, ("snarkjs", snarkjs), 50.0);
        Ok(())
    }

    fn memory(&mut self, circuit: &str) -> Result<()> {
        let mut peak = 0;
        for _ in 0..self.turns {
            peak = peak
                .max(time(&mut self.tove(&format!("{PROVE} tove.json public.json")))?.peak_bytes);
        }
        output(&mut self.npm("snarkjs", &format!("{VERIFY} tove.json")))?;
        let key = self.workspace.path("circuit.zkey").metadata()?.len();
        let most = key * 3 / 2 + 64 * MIB as u64;
        let cells = [key, peak, most].map(mebibytes).join(" | ");
        self.text += &format!("| {circuit} | {cells} | {} |\n", verdict(peak <= most));
        Ok(())
    }

    /// The least time of each, as they take turns.
    fn best<const N: usize>(&self, mut commands: [Command; N]) -> Result<[f64; N]> {
        let mut times = [f64::MAX; N];
        for _ in 0..self.turns {
            for (command, best) in commands.iter_mut().zip(&mut times) {
                *best = best.min(time(command)?.seconds);
            }
        }
        Ok(times)
    }

    fn row(&mut self, what: &str, ours: f64, (peer, theirs): (&str, f64), target: f64) {
        let (ratio, ours, theirs) = (theirs / ours, duration(ours), duration(theirs));
        let verdict = verdict(ratio >= target);
        self.text += &format!(
            "| {what} | {ours} | {peer} | {theirs} | {ratio:.1}× | {target}× | {verdict} |\n"
        );
    }

    fn tove(&self, arguments: &str) -> Command {
        self.workspace.tove(&format!("--threads 2 {arguments}"))
    }

    fn npm(&self, program: &str, arguments: &str) -> Command {
        self.workspace.command(&Path::new(MODULES).join(".bin").join(program), arguments)
    }

    fn arkworks(&self, arguments: &str) -> Result<Command> {
        let mut command = self.workspace.command(&sibling("groth16-arkworks")?, arguments);
        command.env("RAYON_NUM_THREADS", "2");
        Ok(command)
    }
}
