//! What the release did, this program does: its files open, and its commands print the same.
//!
//! `testdata/release/record` made the files and the transcript. JSON may gain fields, and the
//! wording of errors may change.
#![cfg(unix)]

mod common;

use std::fs;

use common::{Run, Sandbox, report_not_run, testdata};
use serde_json::{Value, json};

const RELEASE: &str = "release/0.1.0";
/// The fields of JSON that hold sentences for people.
const WORDING: [&str; 2] = ["error", "hint"];

/// Commands that run one after another in a copy of the release's files.
struct Case<'a> {
    name: &'a str,
    curves: Vec<&'a str>,
    steps: Vec<Step<'a>>,
}

struct Step<'a> {
    command: &'a str,
    stdout: String,
    status: i32,
}

fn recorded(name: &str) -> String {
    fs::read_to_string(testdata(RELEASE).join(name)).unwrap()
}

fn cases(transcript: &str) -> Vec<Case<'_>> {
    let mut cases: Vec<Case> = Vec::new();
    for line in transcript.lines() {
        let (mark, rest) = line.split_once(' ').expect(line);
        if mark == "==" {
            let (name, curves) = rest.split_once(": ").expect(line);
            cases.push(Case { name, curves: curves.split(' ').collect(), steps: Vec::new() });
            continue;
        }
        let steps = &mut cases.last_mut().expect(line).steps;
        match (mark, steps.last_mut()) {
            ("$", _) => steps.push(Step { command: rest, stdout: String::new(), status: 0 }),
            (">", Some(step)) => step.stdout += &format!("{rest}\n"),
            ("?", Some(step)) => step.status = rest.parse().unwrap(),
            _ => panic!("not a line of a transcript: {line}"),
        }
    }
    cases
}

/// Whether `new` says all that `old` does.
fn keeps(old: &Value, new: &Value) -> bool {
    match (old, new) {
        (Value::Object(old), Value::Object(new)) => old.iter().all(|(field, old)| {
            let is_reworded = |new: &Value| WORDING.contains(&&**field) && new.is_string();
            new.get(field).is_some_and(|new| is_reworded(new) || keeps(old, new))
        }),
        (Value::Array(old), Value::Array(new)) => {
            old.len() == new.len() && old.iter().zip(new).all(|(old, new)| keeps(old, new))
        }
        _ => old == new,
    }
}

/// Whether the lines are the same, but for what a line of JSON may change.
fn prints_the_same(old: &str, new: &str) -> bool {
    let is_kept = |(old, new)| match (serde_json::from_str(old), serde_json::from_str(new)) {
        (Ok(old @ Value::Object(_)), Ok(new)) => keeps(&old, &new),
        _ => old == new,
    };
    let [old, new] = [old, new].map(|text| text.split('\n'));
    old.clone().count() == new.clone().count() && old.zip(new).all(is_kept)
}

/// A description of each step that went otherwise.
fn replay(case: &Case) -> Vec<String> {
    let s = Sandbox::with_testdata(&format!("{RELEASE}/files"));
    let difference = |Step { command, stdout, status }: &Step| {
        let mut bash = s.command("bash");
        bash.args(["-o", "pipefail", "-c", command]).env("LC_ALL", "C");
        let run = Run::of(bash.output().unwrap());
        let printed = String::from_utf8_lossy(&run.stdout);
        (run.status != Some(*status) || !prints_the_same(stdout, &printed)).then(|| {
            format!(
                "{}: {command}\nthe release exited {status} with:\n{stdout}this exits {:?} with:\n{printed}{}",
                case.name, run.status, run.stderr
            )
        })
    };
    case.steps.iter().filter_map(difference).collect()
}

#[test]
fn the_commands_of_the_release_give_the_same_results() {
    let transcript = recorded("transcript");
    let (mut differences, mut not_run) = (Vec::new(), Vec::new());
    let cases = cases(&transcript);
    for case in &cases {
        for curve in &case.curves {
            assert!(tove_registry::SPECS.iter().any(|spec| spec.name == *curve), "{curve} is gone");
        }
        if case.curves.iter().all(|curve| tove_registry::NAMES.contains(curve)) {
            differences.extend(replay(case));
        } else {
            not_run.push(case.name);
        }
    }
    if !not_run.is_empty() {
        report_not_run(&format!(
            "{}, because TOVE_CURVES leaves out their curves",
            not_run.join(", ")
        ));
    }
    assert!(not_run.len() < cases.len(), "no case was run");
    assert!(differences.is_empty(), "{}", differences.join("\n\n"));
}

#[test]
fn every_flag_of_the_release_is_known() {
    let (root, listed) = (tove_commands::command(), recorded("flags"));
    assert!(listed.lines().count() > 40);
    for (words, flags) in listed.lines().map(|line| line.split_once(':').expect(line)) {
        let find = |command: &clap::Command, word| command.find_subcommand(word).cloned();
        let command = words.split_whitespace().try_fold(root.clone(), |at, word| find(&at, word));
        let mut known = Vec::new();
        for argument in command.unwrap_or_else(|| panic!("{words} is gone")).get_arguments() {
            let long = argument.get_all_aliases().into_iter().flatten().chain(argument.get_long());
            let short = argument.get_all_short_aliases().into_iter().flatten();
            known.extend(long.map(|name| format!("--{name}")));
            known.extend(short.chain(argument.get_short()).map(|letter| format!("-{letter}")));
        }
        for flag in flags.split_whitespace() {
            assert!(known.iter().any(|known| known == flag), "{words} has lost {flag}");
        }
    }
}

#[test]
fn only_new_fields_and_new_wording_pass_for_the_same_output() {
    let old = json!({ "ok": false, "error": "one", "list": [{ "a": 1 }] }).to_string();
    for (new, is_same) in [
        (json!({ "ok": false, "error": "two", "list": [{ "a": 1, "b": 2 }], "more": 3 }), true),
        (json!({ "ok": true, "error": "one", "list": [{ "a": 1 }] }), false),
        (json!({ "ok": false, "list": [{ "a": 1 }] }), false),
        (json!({ "ok": false, "error": "one", "list": [{ "a": "1" }] }), false),
        (json!({ "ok": false, "error": "one", "list": [{ "a": 1 }, { "a": 1 }] }), false),
    ] {
        assert_eq!(prints_the_same(&old, &new.to_string()), is_same, "{new}");
    }
    for new in ["a", "a\nb\n", "a \n", "b\n"] {
        assert!(!prints_the_same("a\n", new), "{new:?}");
    }
}
