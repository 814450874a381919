//! `tove groth16 verify`.

use std::path::{Path, PathBuf};

use serde_json::json;
use tove_formats::groth16::VerificationKey;
use tove_formats::kind::snarkjs;

use super::files::{self, INPUTS, explain};
use crate::frame::{Context, Error, Result, put_path, show};

/// The most proofs in one batch, and the most public inputs that they may have together.
const MOST_PROOFS: usize = 1024;
const MOST_INPUTS: usize = 1 << 20;

/// Verify proofs under one key
#[derive(clap::Args)]
#[command(after_help = "Examples:
  tove groth16 verify verification_key.json public.json proof.json
  tove groth16 verify verification_key.json a/public.json a/proof.json b/public.json b/proof.json")]
pub(super) struct Args {
    /// The verification key
    #[arg(value_name = "KEY.json", default_value = "verification_key.json")]
    key: PathBuf,

    /// The public inputs
    #[arg(value_name = "PUBLIC.json", default_value = "public.json")]
    public: PathBuf,

    /// The proof
    #[arg(value_name = "PROOF.json", default_value = "proof.json")]
    proof: PathBuf,

    /// Further pairs of public inputs and a proof, which are verified as a batch
    #[arg(value_name = "MORE")]
    more: Vec<PathBuf>,
}

/// The files of the public inputs and of the proof. A report names the pair by the proof's file.
struct Pair<'a>(&'a Path, &'a Path);

impl AsRef<Path> for Pair<'_> {
    fn as_ref(&self) -> &Path {
        self.1
    }
}

pub(super) fn run(args: Args, context: &Context) -> Result {
    let (more, odd) = args.more.as_chunks();
    if let [odd] = odd {
        return Err(Error::invalid(format!("{} is not one of a pair", show(odd)))
            .hint("give each proof after its public inputs"));
    }
    let mut pairs = vec![Pair(&args.public, &args.proof)];
    pairs.extend(more.iter().map(|[public, proof]| Pair(public, proof)));
    let key = files::json(&args.key, snarkjs::VERIFICATION_KEY, VerificationKey::parse)?;
    if key.is_forgeable {
        context.warn(format_args!(
            "anyone can forge proofs under {}, because its circuit's key has had no contribution",
            show(&args.key)
        ));
    }

    let batches = pairs.chunks((MOST_INPUTS / (key.public + 1)).clamp(1, MOST_PROOFS));
    let mut outcomes = batches.flat_map(|batch| check(&key, batch));
    context.each(&pairs, |&Pair(public, proof)| {
        outcomes.next().expect("each pair has an outcome")?;
        let mut report = json!({ "ok": true, "curve": key.curve() });
        put_path(&mut report, "path", proof);
        put_path(&mut report, "public", public);
        context.verdict(format_args!("{}: valid for {}", show(proof), show(public)), &report)
    })
}

/// The outcome for each pair, in order.
fn check(key: &VerificationKey, pairs: &[Pair]) -> Vec<Result> {
    let mut claims = Vec::new();
    let read = |Pair(public, proof): &Pair| {
        let inputs = files::json(public, INPUTS, |text| key.parse_inputs(text))?;
        claims.push((inputs, files::json(proof, snarkjs::PROOF, |text| key.parse_proof(text))?));
        Ok(())
    };
    let mut outcomes: Vec<Result> = pairs.iter().map(read).collect();
    let well_formed = outcomes.iter_mut().zip(pairs).filter(|(outcome, _)| outcome.is_ok());
    for ((outcome, Pair(public, proof)), verdict) in well_formed.zip(key.verify_vartime(claims)) {
        *outcome = match verdict {
            Ok(true) => Ok(()),
            Ok(false) => {
                let words = format!("the proof is false for {} under this key", show(public));
                Err(Error::failed(words).at(show(proof)).reason("invalid"))
            }
            Err(fault) => Err(explain(fault, &show(proof))),
        };
    }
    outcomes
}
