//! Commitments to data that changes: updates, checks, folders, and the size and memory of proofs.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::os::unix::fs::FileExt;

use anyhow::Result;

use crate::figures::{MIB, duration, mebibytes, size_text, verdict};
use crate::processes::{self, Usage, Workspace};
use crate::rows::Process;

const SAMPLES: usize = 300;
const SMALL_FILE: usize = 1000;

struct Table<'a> {
    workspace: &'a Workspace,
    text: String,
}

/// The table, with the large inputs divided by `shrink`.
pub fn table(workspace: &Workspace, shrink: usize) -> Result<String> {
    let heading = "| What | Measured | Beside | Target |  |\n|---|--:|--:|--:|---|\n";
    let mut table = Table { workspace, text: heading.into() };
    table.large_file(1024 * MIB / shrink)?;
    table.long_range(1024 * MIB / shrink, 100_000_000 / shrink)?;
    table.small_files(100_000 / shrink)?;
    Ok(table.text)
}

impl Table<'_> {
    fn large_file(&mut self, bytes: usize) -> Result<()> {
        let (file, size) = (self.workspace.random_file(bytes)?, size_text(bytes));
        let full = self.run(&format!("kzg commit {file}"))?.processor_seconds;
        let mut sign = self.workspace.prepare(Process::Sign(bytes))?;
        let (mut signing, mut checking, mut hashing) = (f64::MAX, f64::MAX, f64::MAX);
        for _ in 0..5 {
            let usage = processes::time(&mut sign)?;
            (signing, hashing) = (signing.min(usage.seconds), hashing.min(usage.processor_seconds));
            checking = checking.min(self.run(&format!("kzg check {file}"))?.seconds);
        }
        let changed = File::options().read(true).write(true).open(self.workspace.path(&file))?;
        let (middle, mut byte) = (bytes as u64 / 2, [0]);
        changed.read_exact_at(&mut byte, middle)?;
        changed.write_all_at(&[!byte[0]], middle)?;
        let update = self.run(&format!("kzg commit {file} --update"))?.processor_seconds;

        let beside = format!("{:.0}× `tove sign` with BLAKE3", full / hashing);
        self.row(format!("Commit to {size}, processor time"), duration(full), beside, None);
        let beside = format!("{:.2}% of that", 100.0 * update / full);
        let target = Some(("under 2%", update < 0.02 * full));
        self.row("`--update` after one byte changed".into(), duration(update), beside, target);
        let beside = format!("{:.2}× `tove sign`", checking / signing);
        let target = Some(("under 2×", checking < 2.0 * signing));
        self.row(format!("`check` of {size}"), duration(checking), beside, target);

        let added = self.proof_size(&format!("{file} --range 1000+100"))? - 100;
        let (what, target) = ("What a binary proof adds to 100 bytes", ("under 450", added < 450));
        self.row(what.into(), format!("{added} bytes"), String::new(), Some(target));
        let audit = self.proof_size(&format!("{file} --sample {SAMPLES} --challenge x"))?;
        let beside = format!("a hash tree's: {} bytes", merkle_audit(bytes));
        self.row(
            format!("A binary audit of {SAMPLES} samples"),
            format!("{audit} bytes"),
            beside,
            None,
        );
        Ok(())
    }

    fn long_range(&mut self, of: usize, bytes: usize) -> Result<()> {
        let file = self.workspace.random_file(of)?;
        let token =
            processes::output(&mut self.workspace.tove(&format!("kzg commit {file} --update")))?;
        for format in ["json", "binary"] {
            self.run(&format!("kzg open {file} --range 0+{bytes} --format {format} -o long"))?;
            let peak = self.run(&format!("kzg verify {token} long"))?.peak_bytes;
            let (what, times) =
                (format!("Verify {bytes} bytes, {format}"), peak as f64 / bytes as f64);
            let target = Some(("under 2.5×", times < 2.5));
            self.row(what, mebibytes(peak), format!("{times:.2}× the range"), target);
        }
        Ok(())
    }

    fn small_files(&mut self, count: usize) -> Result<()> {
        let (few, many) =
            (self.commit_folder("few", count / 10)?, self.commit_folder("many", count)?);
        let what = format!("Commit to {count} files of {SMALL_FILE} bytes");
        let times = many.seconds / few.seconds;
        let cores = many.processor_seconds / many.seconds;
        let beside = format!("{times:.1}× a tenth of them; {cores:.1} cores busy");
        self.row(what, duration(many.seconds), beside, Some(("10×, within a tenth", times < 11.0)));
        let target = Some(("under 256 MiB", many.peak_bytes < 256 * MIB as u64));
        self.row("Its memory".into(), mebibytes(many.peak_bytes), String::new(), target);
        let size = self.proof_size("many --path 0/7 --range 100+100")?;
        let (what, target) = ("A binary proof of 100 bytes of one", ("under 1024", size < 1024));
        self.row(what.into(), format!("{size} bytes"), String::new(), Some(target));
        Ok(())
    }

    fn commit_folder(&self, name: &str, count: usize) -> Result<Usage> {
        let mut bytes = [0; SMALL_FILE];
        for number in 0..count {
            let folder = self.workspace.path(&format!("{name}/{}", number / 1000));
            fs::create_dir_all(&folder)?;
            fastrand::fill(&mut bytes);
            fs::write(folder.join(number.to_string()), bytes)?;
        }
        self.run(&format!("kzg commit {name}"))
    }

    fn proof_size(&self, of: &str) -> Result<u64> {
        self.run(&format!("kzg open {of} --format binary -o proof"))?;
        Ok(self.workspace.path("proof").metadata()?.len())
    }

    fn run(&self, arguments: &str) -> Result<Usage> {
        processes::time(&mut self.workspace.tove(arguments))
    }

    fn row(
        &mut self,
        what: String,
        measured: String,
        beside: String,
        target: Option<(&str, bool)>,
    ) {
        let (target, verdict) =
            target.map_or(("", ""), |(target, is_met)| (target, verdict(is_met)));
        self.text += &format!("| {what} | {measured} | {beside} | {target} | {verdict} |\n");
    }
}

/// The size of an audit of a binary hash tree at its smallest: leaves and hashes of 32 bytes, and no
/// hash sent that the verifier can compute.
fn merkle_audit(bytes: usize) -> usize {
    let (leaves, mut random) = (bytes / 32, fastrand::Rng::with_seed(1));
    let mut known: BTreeSet<usize> = (0..SAMPLES).map(|_| random.usize(..leaves)).collect();
    let mut sent = known.len();
    for _ in 0..leaves.ilog2() {
        sent += known.iter().filter(|&node| !known.contains(&(node ^ 1))).count();
        known = known.iter().map(|node| node / 2).collect();
    }
    32 * sent
}
