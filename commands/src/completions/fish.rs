//! The script for fish. clap's own stops two subcommands deep, and offers no positional values.

use clap::builder::StyledStr;
use clap::{Arg, Command};

/// Succeeds if the subcommands typed so far are exactly its arguments.
const FUNCTION: &str = "function __tove_at
    set -l path tove
    for word in (commandline -opc)[2..-1]
        contains -- \"$path $word\" $__tove_commands; and set path \"$path $word\"
    end
    test \"$path\" = \"$argv\"
end";

pub(super) fn script(root: &Command) -> String {
    let mut commands = Vec::new();
    collect(root, root.get_name().into(), &mut commands);
    let paths: Vec<_> = commands.iter().map(|(path, _)| quote(path)).collect();
    let mut script = format!("set -g __tove_commands {}\n\n{FUNCTION}\n\n", paths.join(" "));
    for (path, command) in commands {
        let names = subcommands(command)
            .map(|sub| format!(" -f -a {}{}", sub.get_name(), description(sub.get_about())));
        let shown = command.get_arguments().filter(|argument| !argument.is_hide_set());
        for offer in names.chain(shown.filter_map(offer)) {
            script += &format!("complete -c tove -n '__tove_at {path}'{offer}\n");
        }
    }
    script
}

fn subcommands(command: &Command) -> impl Iterator<Item = &Command> {
    command.get_subcommands().filter(|sub| !sub.is_hide_set())
}

/// Adds the command and all below it, each with the words that lead to it.
fn collect<'a>(command: &'a Command, path: String, all: &mut Vec<(String, &'a Command)>) {
    all.push((path.clone(), command));
    for sub in subcommands(command) {
        collect(sub, format!("{path} {}", sub.get_name()), all);
    }
}

/// The options of `complete` for an argument. Where no values are listed, fish offers files.
fn offer(argument: &Arg) -> Option<String> {
    let values = argument.get_possible_values();
    let values: Vec<_> =
        values.iter().filter(|value| !value.is_hide_set()).map(|value| value.get_name()).collect();
    let mut options = String::new();
    options.extend(argument.get_short().map(|short| format!(" -s {short}")));
    options.extend(argument.get_long().map(|long| format!(" -l {long}")));
    if !argument.is_positional() && argument.get_action().takes_values() {
        options += " -r";
    }
    if !values.is_empty() {
        options += &format!(" -f -a {}", quote(&values.join(" ")));
    }
    (!options.is_empty()).then(|| options + &description(argument.get_help()))
}

fn description(help: Option<&StyledStr>) -> String {
    help.map_or(String::new(), |help| format!(" -d {}", quote(&help.to_string())))
}

fn quote(text: &str) -> String {
    format!("'{}'", text.replace('\\', "\\\\").replace('\'', "\\'"))
}
