//! `tove completions`.

mod fish;

use clap::builder::PossibleValuesParser;
use clap::{Arg, Command};
use clap_complete::Shell;
use tove_registry::{Backend, SPECS};

use crate::frame::{Context, Result, write_stdout};

/// Print the completion script for a shell
#[derive(clap::Args)]
#[command(after_help = "Examples:
  tove completions bash > ~/.local/share/bash-completion/completions/tove
  tove completions fish > ~/.config/fish/completions/tove.fish
  tove completions zsh > ~/.zfunc/_tove")]
pub(crate) struct Args {
    /// The shell
    shell: Shell,
}

pub(crate) fn run(args: Args, context: &Context) -> Result {
    let (mut command, mut script) = (with_names(crate::command()), Vec::new());
    match args.shell {
        Shell::Fish => script = fish::script(&command).into_bytes(),
        shell => clap_complete::generate(shell, &mut command, "tove", &mut script),
    }
    if context.json {
        let (shell, script) = (args.shell.to_string(), String::from_utf8_lossy(&script));
        return context.print_json(&serde_json::json!({ "shell": shell, "script": script }));
    }
    write_stdout(&script)
}

/// Offers names for the flags that take lists of them, whose parsers list none.
fn with_names(command: Command) -> Command {
    let offer = |argument: Arg| {
        let names: Vec<_> = match argument.get_long() {
            Some("curve") => SPECS.iter().map(|spec| spec.name).collect(),
            Some("backend") => Backend::ALL.iter().map(|backend| backend.name()).collect(),
            _ => return argument,
        };
        argument.value_parser(PossibleValuesParser::new(names))
    };
    command.mut_args(offer).mut_subcommands(with_names)
}
