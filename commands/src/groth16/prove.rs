//! `tove groth16 prove`.

use std::fs;
use std::path::{Path, PathBuf};

use serde_json::json;
use tove_formats::groth16::{Error as Fault, MAX_JSON_BYTES, ProvingKey, PublicInputs, Witness};
use tove_formats::kind::snarkjs;

use super::files::{ORDER, explain, header};
use crate::frame::kind::{self, Kind};
use crate::frame::{
    Context, Error, Input, Output, Policy, Product, Reader, Result, check_memory, put_path, show,
    text,
};

/// Prove that a witness satisfies a circuit
///
/// The proof is zero-knowledge, and is verified before it is written. The key is trusted as given,
/// and the time taken depends on the witness.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  tove groth16 prove circuit.zkey witness.wtns proof.json public.json")]
pub(super) struct Args {
    /// The proving key, on bn254 or bls12-381
    #[arg(value_name = "CIRCUIT.zkey", default_value = "circuit_final.zkey")]
    key: PathBuf,

    /// The values of all the circuit's signals
    #[arg(value_name = "WITNESS.wtns", default_value = "witness.wtns")]
    witness: PathBuf,

    /// Where to write the proof [default: proof.json]
    #[arg(value_name = "PROOF.json")]
    proof: Option<PathBuf>,

    /// Where to write the public inputs [default: public.json]
    #[arg(value_name = "PUBLIC.json")]
    public: Option<PathBuf>,
}

pub(super) fn run(args: Args, context: &Context) -> Result {
    let mut key_file = Reader::new(Input::open(&args.key)?);
    let mut witness_file = Reader::new(Input::open(&args.witness)?);
    let key = header(&mut key_file, snarkjs::PROVING_KEY, ProvingKey::read)?;
    let witness = header(&mut witness_file, snarkjs::WITNESS, Witness::read)?;

    let proof_path = args.proof.as_deref().unwrap_or("proof.json".as_ref());
    let public_path = args.public.as_deref().unwrap_or("public.json".as_ref());
    context.keep_json_apart(proof_path, "the proof")?;
    context.keep_json_apart(public_path, "the list of public inputs")?;
    let mut proof_file = create(proof_path, args.proof.is_some(), is_proof)?;
    let mut public_file = create(public_path, args.public.is_some(), is_list_of_inputs)?;
    if proof_file.collides_with(&public_file) {
        let name = proof_file.name();
        return Err(Error::invalid(format!("{name} is named for both the proof and its inputs")));
    }

    check_memory(key.least_memory(), "proving").map_err(|error| error.at(key_file.input.name()))?;
    let progress = context.progress_bytes("proving", Some(key.bytes_to_read()));
    let files = [&mut key_file as _, &mut witness_file as _];
    let outcome = key.prove_vartime(&witness, files, &|bytes| progress.advance(bytes));
    drop(progress);
    key_file.input.check_unchanged()?;
    witness_file.input.check_unchanged()?;
    let (proof, public) = outcome
        .map_err(|fault| refusal(fault, key_file.input.name(), witness_file.input.name()))?;

    proof_file.put(proof.to_json().as_bytes())?;
    public_file.put(public.to_json().as_bytes())?;
    // A full disk should show before either file is replaced.
    proof_file.write_out()?;
    public_file.write_out()?;
    proof_file.finish()?;
    public_file.finish()?;
    if !context.json {
        return Ok(());
    }
    let mut report = json!({ "ok": true, "curve": key.curve(), "inputs": public.count() });
    put_path(&mut report, "proof", proof_path);
    put_path(&mut report, "public", public_path);
    context.print_json(&report)
}

/// An output that replaces no key, and under its default name only a file of its own kind.
fn create(path: &Path, is_named: bool, is_own_kind: fn(&Path) -> bool) -> Result<Output> {
    if let Some(Kind::Foreign(noun)) = kind::of_file(path)
        && snarkjs::is_key(noun)
    {
        let words = format!("{} is {noun} and would be overwritten", show(path));
        return Err(Error::invalid(words).hint(ORDER));
    }
    let policy = if is_named { Policy::named } else { Policy::implied };
    Output::create(path, policy(Product::Data).recognising(is_own_kind))
}

fn is_proof(path: &Path) -> bool {
    kind::of_file(path) == Some(Kind::Foreign(snarkjs::PROOF))
}

fn is_list_of_inputs(path: &Path) -> bool {
    let is_small = path.metadata().is_ok_and(|file| file.len() <= MAX_JSON_BYTES);
    let bytes = is_small.then(|| fs::read(path).ok()).flatten();
    bytes.and_then(|bytes| text::decode(&bytes)).is_some_and(|text| PublicInputs::is_list(&text))
}

fn refusal(fault: Fault, key: &str, witness: &str) -> Error {
    let failed = Error::failed(fault.to_string()).at(witness);
    let same_build = format!("make the witness from the same build of the circuit as {key}");
    match fault {
        Fault::OtherCurve { .. } | Fault::OtherCircuit { .. } => {
            failed.reason("other-circuit").hint(same_build)
        }
        Fault::Unsatisfied => failed
            .reason("unsatisfied")
            .hint(same_build + "; `snarkjs wtns check` finds a constraint that it breaks"),
        Fault::WitnessValue => explain(fault, witness),
        _ => explain(fault, key),
    }
}
