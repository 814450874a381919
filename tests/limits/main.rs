//! Every limit in the manual's table, from both sides.
//!
//! The figures are read from that table. Each run has a cap on its memory and on its processor time.
//! The caps catch blow-ups and measure no speed. Where the work at a limit takes minutes, a quick
//! test shows that the input gets past the check, and one in `in_full` does the work.
#![cfg(target_os = "linux")]

#[path = "../common/mod.rs"]
mod common;

mod blobs;
mod groth16;
mod in_full;
mod kzg;
mod signing;
mod system;
mod tools;

use std::io::{self, Read};

use common::{Run, Sandbox};

const CPU_SECONDS: u32 = if cfg!(debug_assertions) { 1200 } else { 120 };

/// What the table limits, and the words that follow.
fn table() -> impl Iterator<Item = (&'static str, &'static str)> {
    let (_, page) = include_str!("../../docs/command-line.md").split_once("| At most |").unwrap();
    page.lines().filter_map(|row| row.strip_prefix("| ")?.strip_suffix(" |")?.split_once(" | "))
}

/// The figure in a row of the table.
fn limit(what: &str) -> usize {
    let (_, words) = table().find(|row| row.0 == what).expect(what);
    let (figure, unit) = words.split_once([' ', ';']).unwrap_or((words, ""));
    let number = match figure {
        "2²⁰" => 1 << 20,
        "2²²" => 1 << 22,
        "2²⁴" => 1 << 24,
        "2²⁷" => 1 << 27,
        _ => figure.replace(',', "").parse().unwrap(),
    };
    let power = ["KiB", "MiB", "GiB"].iter().position(|known| unit.starts_with(known));
    number << power.map_or(0, |power| 10 * (power + 1))
}

/// Runs tove with this many MiB for its heap and stacks. The large stack makes room for long lists of
/// arguments.
fn capped(s: &Sandbox, mebibytes: usize, arguments: &str) -> Run {
    capped_at(s, mebibytes, CPU_SECONDS, arguments)
}

fn capped_at(s: &Sandbox, mebibytes: usize, cpu_seconds: u32, arguments: &str) -> Run {
    let threads = if arguments.contains("--threads") { "" } else { "--threads 2" };
    let kibibytes = mebibytes << 10;
    s.shell(&format!("ulimit -d {kibibytes} -t {cpu_seconds} -s 32768; tove {threads} {arguments}"))
}

/// The status and the words of a success.
const ACCEPTED: (i32, &str) = (0, "");

/// Asserts how a run ends at the limit, and that one more is refused with other words.
#[track_caller]
fn both_sides(what: &str, at: (i32, &str), refusal: &str, run: impl Fn(usize) -> Run) {
    let at_limit = run(limit(what)).exits(at.0, at.1);
    assert!(!at_limit.stderr.contains(refusal), "{what}: {}", at_limit.stderr);
    run(limit(what) + 1).exits(2, refusal);
}

/// Tests a limit on the length of the file `name`, which spaces fill up. It may take `mebibytes` at
/// the limit, and a longer one must be refused unread. An endless pipe must be refused too.
#[track_caller]
fn padded(s: &Sandbox, what: &str, name: &str, mebibytes: usize, arguments: &str) {
    let mut file = std::fs::File::options().append(true).open(s.path(name)).unwrap();
    let missing = limit(what) as u64 - file.metadata().unwrap().len();
    let spaces = &mut io::BufReader::with_capacity(1 << 20, io::repeat(b' ').take(missing));
    io::copy(spaces, &mut file).unwrap();
    capped(s, mebibytes, &arguments.replace("FILE", name)).ok();

    io::Write::write_all(&mut file, b" ").unwrap();
    capped(s, 32, &arguments.replace("FILE", name)).exits(2, "is larger than");
    let endless = format!("<(cat {name} /dev/zero)");
    capped(s, mebibytes, &arguments.replace("FILE", &endless)).exits(2, "is larger than");
}

/// The JSON object with one more field, which brings it to this many values.
fn with_values(json: &str, values: usize) -> String {
    let more = values - json.matches([',', '[', '{']).count() - 2;
    json.replacen('{', &format!("{{\"filler\":[{}0],", "0,".repeat(more)), 1)
}

#[test]
fn every_row_of_the_table_has_a_test() {
    let tests = [
        include_str!("blobs.rs"),
        include_str!("groth16.rs"),
        include_str!("kzg.rs"),
        include_str!("signing.rs"),
        include_str!("tools.rs"),
    ];
    assert!(table().count() > 40);
    for (what, _) in table() {
        assert!(tests.iter().any(|source| source.contains(&format!("\"{what}\""))), "{what}");
    }
}
