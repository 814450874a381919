//! `tove groth16`: proofs from snarkjs's files.

mod calldata;
mod describe;
mod files;
mod prove;
mod verify;

use crate::frame::{Context, Result};

pub(crate) use describe::describe;

/// Make and verify Groth16 proofs, with the files of circom and snarkjs
#[derive(clap::Args)]
#[command(after_help = "Examples:
  tove groth16 prove circuit.zkey witness.wtns proof.json public.json
  tove groth16 verify verification_key.json public.json proof.json

In place of `snarkjs groth16 fullprove`, run `snarkjs wtns calculate` and then `tove groth16 prove`.")]
pub(crate) struct Args {
    #[command(subcommand)]
    command: Command,

    /// Changes nothing. Scripts pass it to snarkjs
    #[arg(short, long, global = true, hide = true)]
    verbose: bool,
}

#[derive(clap::Subcommand)]
enum Command {
    Prove(prove::Args),
    Verify(verify::Args),
    Calldata(calldata::Args),
}

pub(crate) fn run(args: Args, context: &Context) -> Result {
    match args.command {
        Command::Prove(args) => prove::run(args, context),
        Command::Verify(args) => verify::run(args, context),
        Command::Calldata(args) => calldata::run(args, context),
    }
}

/// What to run in place of one of snarkjs's commands, which tove does not have under that name.
pub(crate) fn in_place_of(command: &str) -> Option<&'static str> {
    match command {
        "g16p" => Some("`tove groth16 prove` takes the same arguments"),
        "g16v" => Some("`tove groth16 verify` takes the same arguments"),
        "g16f" | "fullprove" => Some("run `snarkjs wtns calculate`, and then `tove groth16 prove`"),
        "zkesc" => Some("`tove groth16 calldata` takes the same arguments"),
        _ => None,
    }
}
