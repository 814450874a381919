//! Arguments in, exit status out.

use std::process::ExitCode;

fn main() -> ExitCode {
    tove_commands::run(std::env::args_os()).into()
}
