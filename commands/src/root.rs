//! The command line: the global flags and the list of subcommands.

use std::ffi::OsString;
use std::io::{self, Write};

use clap::error::{ContextKind, ContextValue, ErrorKind};
use clap::{CommandFactory, FromArgMatches};

use crate::frame::{self, Context, Error, Hardware, Result, Status};

// Defining only the subcommand that runs shortens the start of every run.
#[derive(clap::Subcommand)]
#[command(defer = true)]
enum Command {
    Keygen(crate::keys::keygen::Args),
    Key(crate::keys::key::Args),
    Sign(crate::signing::sign::Args),
    Verify(crate::signing::verify::Args),
    Aggregate(crate::signing::aggregate::Args),
    Ecdh(crate::keys::ecdh::Args),
    Encrypt(crate::encryption::encrypt::Args),
    Decrypt(crate::encryption::decrypt::Args),
    Inspect(crate::inspect::Args),
    Kzg(crate::kzg::Args),
    Blob(crate::blob::Args),
    Groth16(crate::groth16::Args),
    Calc(crate::calc::Args),
    Bench(crate::bench::Args),
    Params(crate::params::Args),
    Completions(crate::completions::Args),
}

impl Command {
    fn run(self, hardware: &Hardware, context: &Context) -> Result {
        match self {
            Self::Keygen(args) => crate::keys::keygen::run(args, context),
            Self::Key(args) => crate::keys::key::run(args, context),
            Self::Sign(args) => crate::signing::sign::run(args, context),
            Self::Verify(args) => crate::signing::verify::run(args, context),
            Self::Aggregate(args) => crate::signing::aggregate::run(args, context),
            Self::Ecdh(args) => crate::keys::ecdh::run(args, context),
            Self::Encrypt(args) => crate::encryption::encrypt::run(args, context),
            Self::Decrypt(args) => crate::encryption::decrypt::run(args, context),
            Self::Inspect(args) => crate::inspect::run(args, context),
            Self::Calc(args) => crate::calc::run(args, context),
            Self::Kzg(args) => crate::kzg::run(args, context),
            Self::Blob(args) => crate::blob::run(args, context),
            Self::Groth16(args) => crate::groth16::run(args, context),
            Self::Bench(args) => crate::bench::run(args, hardware, context),
            Self::Params(args) => crate::params::run(args, context),
            Self::Completions(args) => crate::completions::run(args, context),
        }
    }
}

/// Sign, encrypt and prove parts of files, with tools for Ethereum and elliptic curves
#[derive(clap::Parser)]
#[command(name = "tove", bin_name = "tove", version, max_term_width = 100)]
#[command(after_help = "Examples:
  tove keygen -o alice
  tove sign -k alice.key release.tar.gz
  tove verify -p alice.pub release.tar.gz
  tove kzg commit video.mp4")]
struct Root {
    #[command(subcommand)]
    command: Command,

    /// Print results as JSON, one line for each input
    #[arg(long, global = true, help_heading = GLOBAL)]
    json: bool,

    /// Print only results, warnings and errors
    #[arg(short, long, global = true, help_heading = GLOBAL)]
    quiet: bool,

    #[command(flatten)]
    hardware: Hardware,
}

const GLOBAL: &str = "Global options";

const EXIT_STATUS: &str = "Exit status:
  0  everything asked was done and every check passed
  1  well-formed input failed a check
  2  wrong usage, malformed input, or an error in reading or writing";

/// The whole command line, from which the help, the man pages and the completions are made.
pub fn command() -> clap::Command {
    fn with_exit_status(command: clap::Command) -> clap::Command {
        let examples = command.get_after_help().map(|text| format!("{text}\n\n"));
        command
            .after_help(examples.unwrap_or_default() + EXIT_STATUS)
            .mut_subcommands(with_exit_status)
    }
    let mut root = Root::command();
    root.build();
    with_exit_status(root)
}

/// Runs the command line, the program's name included, and returns the exit status.
pub fn run(arguments: impl IntoIterator<Item = OsString>) -> u8 {
    let arguments = crate::calc::with_minus_signs(arguments.into_iter().collect());
    let parsed = Root::command()
        .try_get_matches_from(&arguments)
        .or_else(|error| match error.kind() {
            ErrorKind::DisplayVersion => Err(error),
            _ => command().try_get_matches_from(&arguments),
        })
        .and_then(|mut matches| Root::from_arg_matches_mut(&mut matches));
    let status = match parsed {
        Ok(root) => {
            let context = Context { json: root.json, quiet: root.quiet };
            context.conclude(start(root, &arguments, &context))
        }
        Err(error) => Context::default().conclude(explain(&error)),
    };
    status as u8
}

fn start(root: Root, arguments: &[OsString], context: &Context) -> Result {
    refuse_repeats(arguments, &[&["--threads"], &["--backend"]])?;
    if matches!(root.command, Command::Calc(_)) {
        refuse_repeats(arguments, crate::calc::GLOBAL_FLAGS)?;
    }
    if !matches!(root.command, Command::Bench(_)) {
        root.hardware.apply()?;
    }
    root.command.run(&root.hardware, context)
}

/// clap lets a global flag after the subcommand silently override the same flag before it.
fn refuse_repeats(arguments: &[OsString], flags: &[&[&str]]) -> Result {
    for spellings in flags {
        let words =
            arguments.iter().take_while(|&word| word != "--").filter_map(|word| word.to_str());
        let uses = words.filter(|word| spellings.iter().any(|flag| word.starts_with(flag)));
        if uses.count() > 1 {
            return Err(Error::invalid(format!("{} is given more than once", spellings[0])));
        }
    }
    Ok(())
}

/// Prints the help or the usage error. clap repeats arguments, and one may be a secret.
fn explain(error: &clap::Error) -> Result {
    if !error.use_stderr() {
        return error
            .print()
            .and_then(|()| io::stdout().flush())
            .map_err(|cause| Error::io("write to", "standard output", &cause));
    }
    if let Some(ContextValue::String(word)) = error.get(ContextKind::InvalidSubcommand)
        && let Some(advice) = crate::groth16::in_place_of(word)
    {
        return Err(
            Error::invalid(format!("{word} is a command of snarkjs, not of tove")).hint(advice)
        );
    }
    let text = error.render().to_string();
    let safe: Vec<_> = text.split('\n').map(|line| frame::escape(&frame::redact(line))).collect();
    let safe = safe.join("\n");
    let _ = if safe == text { error.print() } else { io::stderr().write_all(safe.as_bytes()) };
    Err(Error::silent(Status::Invalid))
}
