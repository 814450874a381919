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
