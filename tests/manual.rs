//! The manual is true: its commands run, and the man pages and completions match the program.
//!
//! `TOVE_REGENERATE=1 cargo test --test manual` rewrites `man/` and `completions/`.

mod common;

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use clap::Command;
use clap_mangen::Man;
use clap_mangen::roff::{Roff, roman};
use common::Sandbox;

fn repository() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

/// The program and every subcommand, at any depth.
fn commands() -> Vec<Command> {
    fn visit(command: &Command) -> Vec<Command> {
        let below = command.get_subcommands().filter(|sub| !sub.is_hide_set()).flat_map(visit);
        [command.clone()].into_iter().chain(below).collect()
    }
    fn without_help(command: Command) -> Command {
        let is_help = command.get_name() == "help";
        let is_hidden = is_help || command.is_hide_set();
        command.hide(is_hidden).mut_subcommands(without_help)
    }
    visit(&without_help(tove_commands::command()))
}

fn man_page(command: &Command) -> (String, Vec<u8>) {
    let source = concat!("tove ", env!("CARGO_PKG_VERSION"));
    let man = Man::new(command.clone().after_help(None)).source(source);
    let mut page = Vec::new();
    man.render(&mut page).unwrap();

    // What follows the options in `--help` becomes sections, with its lines kept as they are.
    let mut roff = Roff::new();
    for line in command.get_after_help().unwrap().to_string().lines() {
        match line.strip_suffix(':').filter(|_| !line.starts_with(' ')) {
            Some(heading) => roff.control("SH", [&*heading.to_uppercase()]).control("nf", []),
            None if line.is_empty() => &mut roff,
            None => roff.text([roman(line.strip_prefix("  ").unwrap_or(line))]),
        };
    }
    page.extend(roff.to_roff().bytes());
    (man.get_filename(), page)
}

fn assert_current(folder: &str, expected: BTreeMap<String, Vec<u8>>) {
    let folder = repository().join(folder);
    if std::env::var_os("TOVE_REGENERATE").is_some() {
        let _ = fs::remove_dir_all(&folder);
        fs::create_dir(&folder).unwrap();
        expected.iter().for_each(|(name, bytes)| fs::write(folder.join(name), bytes).unwrap());
    }
    let advice = "is stale; run TOVE_REGENERATE=1 cargo test --test manual";
    for (name, bytes) in &expected {
        assert!(fs::read(folder.join(name)).ok().as_ref() == Some(bytes), "{name} {advice}");
    }
    assert_eq!(fs::read_dir(&folder).unwrap().count(), expected.len(), "{folder:?} {advice}");
}

#[test]
fn man_pages_are_current() {
    assert_current("man", commands().iter().map(man_page).collect());
}

#[test]
fn completions_are_current() {
    let sandbox = Sandbox::new();
    let files = [
        ("bash", "tove.bash"),
        ("zsh", "_tove"),
        ("fish", "tove.fish"),
        ("powershell", "_tove.ps1"),
    ];
    let script = |shell| sandbox.tove_args(&["completions", shell]).ok().stdout.clone();
    assert_current("completions", files.map(|(shell, file)| (file.into(), script(shell))).into());
}

/// Panics unless the program accepts the arguments of each `tove` in a shell line. Returns how many.
fn check_arguments(line: &str, place: &str) -> usize {
    let spaced = line.replace("$(tove", " tove").replace("<(tove", "- ; tove").replace(')', " )");
    let words = shlex::split(&spaced).unwrap_or_else(|| panic!("{place}: cannot split {line}"));
    let is_operator =
        |word: &String| word.starts_with(['|', '>', '<', '&', ';', ')']) || word == "2>";
    let mut checked = 0;
    for command in words.split(is_operator) {
        let mut command = command.iter().skip_while(|word| word.contains('=')).peekable();
        if command.peek().is_some_and(|word| *word == "tove") {
            let error = tove_commands::command().try_get_matches_from(command).err();
            assert!(
                error.as_ref().is_none_or(|error| !error.use_stderr()),
                "{place}: {line}\n{}",
                error.unwrap()
            );
            checked += 1;
        }
    }
    checked
}

#[test]
fn every_help_has_examples_that_parse_and_the_exit_codes() {
    for command in commands() {
        let name = command.get_bin_name().unwrap();
        let words = name.strip_prefix("tove").unwrap();
        let help = Sandbox::new().tove(&format!("{words} --help")).ok().out().replace("\\\n", " ");
        let (_, examples) =
            help.split_once("Examples:\n").unwrap_or_else(|| panic!("{name} has none"));
        let (examples, statuses) = examples.split_once("Exit status:").unwrap();
        assert!(examples.contains(name), "no example of {name} is of that command");
        assert!((0..3).all(|status| statuses.contains(&format!("\n  {status}  "))), "{name}");
        let lines = examples.lines().filter(|line| line.starts_with("  "));
        assert!(lines.map(|line| check_arguments(line, name)).sum::<usize>() > 0, "{name}");
    }
}

/// The README and every page under `docs/`.
fn pages() -> Vec<PathBuf> {
    let docs = fs::read_dir(repository().join("docs")).unwrap().map(|entry| entry.unwrap().path());
    let pages = docs.chain([repository().join("README.md")]);
    pages.filter(|path| path.is_file() && path.extension().is_some_and(|end| end == "md")).collect()
}

#[test]
fn links_lead_to_files_and_headings() {
    let anchor = |heading: &str| {
        let words = heading.trim_start_matches('#').trim().to_lowercase().replace(' ', "-");
        words.replace(|letter: char| !letter.is_alphanumeric() && !"-_".contains(letter), "")
    };
    let mut checked = 0;
    for page in pages() {
        let text = fs::read_to_string(&page).unwrap();
        let prose = text.split('`').step_by(2).flat_map(|prose| prose.split("](").skip(1));
        let links = prose.filter_map(|rest| Some(rest.split_once(')')?.0));
        for link in links.filter(|link| !link.contains("://")) {
            let (file, heading) = link.split_once('#').unwrap_or((link, ""));
            let target = if file.is_empty() { page.clone() } else { page.with_file_name(file) };
            assert!(target.exists(), "{page:?}: {link}");
            if !heading.is_empty() {
                let text = fs::read_to_string(target).unwrap();
                let mut headings = text.lines().filter(|line| line.starts_with('#'));
                assert!(headings.any(|line| anchor(line) == heading), "{page:?}: {link}");
            }
            checked += 1;
        }
    }
    assert!(checked > 100);
}

/// The lines of the blocks that start with one of the `openers`.
fn blocks(page: &Path, openers: &[&str]) -> String {
    let (mut lines, mut is_inside) = (String::new(), false);
    for line in fs::read_to_string(page).unwrap().lines() {
        if is_inside && !matches!(line.trim(), "```" | "-->") {
            lines += &format!("{line}\n");
        } else {
            is_inside = openers.contains(&line.trim());
        }
    }
    lines
}

/// A page's `sh` blocks and `<!-- setup` comments run in order, as one script in an empty folder.
/// It may copy files from `$TESTDATA`.
#[test]
fn pages_run() {
    run_pages(Needs::Nothing);
}

#[test]
#[ignore = "needs GNU parallel"]
fn pages_with_gnu_parallel_run() {
    run_pages(Needs::GnuParallel);
}

#[test]
#[ignore = "needs minisign, signify-openbsd, ssh-keygen, ssh-agent, age, jq and xxd"]
fn pages_with_real_tools_run() {
    run_pages(Needs::RealTools);
}

/// The other programs that a page runs.
#[derive(Clone, Copy, PartialEq)]
enum Needs {
    Nothing,
    GnuParallel,
    RealTools,
}

fn needs_of(script: &str) -> Needs {
    let runs = |program: &str| script.contains(&format!("\n{program} "));
    let tools = ["minisign", "signify-openbsd", "ssh-keygen", "age"];
    match tools.into_iter().any(runs) || script.contains("| xxd ") {
        true => Needs::RealTools,
        false if runs("parallel") => Needs::GnuParallel,
        false => Needs::Nothing,
    }
}

fn run_pages(needs: Needs) {
    let mut failures = String::new();
    let mut scripts = 0;
    for page in pages() {
        let script = blocks(&page, &["```sh", "<!-- setup"]);
        if needs_of(&script) != needs {
            continue;
        }
        let traced = format!("trap 'echo \"failed: $BASH_COMMAND\" >&2' ERR\n{script}");
        let testdata = repository().join("testdata");
        let run = Sandbox::new().shell(&format!("TESTDATA='{}'\n{traced}", testdata.display()));
        if run.status != Some(0) {
            failures += &format!("\n{}:\n{}", page.display(), run.stderr);
        }
        scripts += usize::from(!script.is_empty());
    }
    assert!(scripts > 0 && failures.is_empty(), "{failures}");
}

/// The commands of a page's `console` blocks: benchmarks, and those that `.ci/manual` runs in a clone.
fn shown_commands(page: &Path) -> Vec<String> {
    let shown = blocks(page, &["```console"]).replace("\\\n", " ");
    shown.lines().filter_map(|line| line.strip_prefix("$ ")).map(Into::into).collect()
}

#[test]
fn benchmarks_that_are_shown_run_with_the_fewest_samples() {
    let mut count = 0;
    for page in pages() {
        let sandbox = Sandbox::new();
        for line in shown_commands(&page) {
            let Some(rest) = line.strip_prefix("tove bench") else { continue };
            let haste = [("--time", "0.001"), ("--samples", "1")].map(|(flag, value)| {
                if rest.contains(flag) { String::new() } else { format!(" {flag} {value}") }
            });
            let run = sandbox.shell(&format!("tove bench{}{rest}", haste.concat()));
            let is_noise = run.status == Some(1) && rest.contains("--fail-slower");
            assert!(run.status == Some(0) || is_noise, "{line}\n{}", run.stderr);
            count += 1;
        }
    }
    assert!(count > 0);
}
