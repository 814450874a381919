//! `tove inspect`.

mod signatures;
mod untagged;

use std::io::{Cursor, Read};
use std::path::{Path, PathBuf};

use serde_json::{Value, json};
use tove_formats::encryption::Encrypted;
use tove_formats::keys::KeyError;
use tove_formats::keys::internal::{StoredKey, is_foreign_list};
use tove_formats::kind::{START_BYTES, claims, snarkjs};
use tove_formats::kzg::foreign::is_foreign_setup;
use tove_formats::signing::internal::{MAX_FILE_BYTES, is_signature};
use zeroize::Zeroizing;

use crate::frame::kind::{self, Kind};
use crate::frame::{Context, Error, Input, Result, byte_size, escape, put_path, text};
use crate::keys::{Description, MAX_LIST_BYTES, in_file, not_a_key, parse_keys};
use crate::{encryption, groth16, signing};

const DESCRIBED: &str = "a file that `tove inspect` describes";

/// Say what files are and what they claim, without checking any of it
#[derive(clap::Args)]
#[command(after_help = "Examples:
  tove inspect release.tar.gz.sig
  tove inspect --json alice.pub secrets.age video.mp4.kzg")]
pub(crate) struct Args {
    /// Keys, signatures, encrypted files, commitments, proofs, indexes, setups, blobs or snarkjs's files
    #[arg(value_name = "FILE", required = true)]
    files: Vec<PathBuf>,
}

/// What a file is, and its claims in words and in JSON.
struct Found {
    /// The word for scripts.
    kind: &'static str,
    noun: String,
    text: String,
    json: Value,
}

pub(crate) fn run(args: Args, context: &Context) -> Result {
    context.each(&args.files, |path| report(path, context))
}

fn report(path: &Path, context: &Context) -> Result {
    let input = Input::open(path)?;
    let name = input.name().to_owned();
    let Found { kind, noun, text, json } = look_at(input, path, &name)?;
    let mut report = json!({ "ok": true, "kind": kind, "checked": false, "claims": json });
    put_path(&mut report, "path", path);
    let claims: String = text.lines().map(|line| format!("\n  {line}")).collect();
    context.result(format_args!("{name}: {noun}, not checked{claims}"), &report)
}

fn look_at(mut input: Input, path: &Path, name: &str) -> Result<Found> {
    let mut start = Zeroizing::new(vec![0; START_BYTES]);
    let filled = input.fill(&mut start)?;
    start.truncate(filled);
    let kind = kind::of(&start);
    let (word, kind) = match kind {
        Some(Kind::Foreign("an encrypted file")) => {
            let file = Encrypted::read(Cursor::new(&*start).chain(input));
            let types = file.map_err(|error| encryption::explain(error, name))?.recipients();
            return Ok(of_fields("encrypted", "an encrypted file", json!({ "recipients": types })));
        }
        Some(Kind::Foreign(noun)) if snarkjs::is_named(noun) => {
            let (word, fields) = groth16::describe(input, &start, noun)?;
            return Ok(of_fields(word, noun, fields));
        }
        Some(kind @ Kind::Commitment) => ("commitment", kind),
        Some(kind @ Kind::Proof) => ("proof", kind),
        Some(kind @ Kind::Index) => ("index", kind),
        Some(kind @ Kind::Setup) => ("setup", kind),
        _ if is_foreign_setup(&start, input.length().unwrap_or(filled as u64)) => {
            return Err(Error::invalid(format!("{name} is another program's setup"))
                .hint("`tove kzg setup import` checks it, and converts it to tove's format"));
        }
        _ => return key_or_signature(input, path, &start, name),
    };
    let fields = claims(kind, &start)
        .ok_or_else(|| Error::invalid(format!("{name} {kind}, but is cut short or damaged")))?;
    Ok(of_fields(word, kind.noun(), fields))
}

fn key_or_signature(mut input: Input, path: &Path, start: &[u8], name: &str) -> Result<Found> {
    let decoded = Zeroizing::new(text::decode(start).unwrap_or_default());
    match StoredKey::parse(&decoded) {
        Ok(stored) => {
            return Ok(of_keys(
                "secret-key",
                "a secret key",
                Description::of_secret(&stored, None),
            ));
        }
        Err(KeyError::OtherKind) => {}
        Err(error) => return Err(in_file(error, name)),
    }
    let kind = kind::of(start);
    let is_signature = matches!(kind, Some(Kind::Signature))
        || text::trim(&decoded).starts_with("-----BEGIN SSH SIGNATURE")
        || is_signature(start);
    if !is_signature && kind != Some(Kind::PublicKey) && !is_foreign_list(&decoded) {
        return match kind {
            None => untagged::describe(input, path, start, &decoded),
            Some(_) => Err(not_a_key(name, start, DESCRIBED)),
        };
    }
    let mut bytes = start.to_vec();
    let read = (&mut input).take(MAX_FILE_BYTES).read_to_end(&mut bytes);
    read.map_err(|cause| input.error(&cause))?;
    if is_signature {
        return signatures::describe(signing::source::parse(name, &bytes, [])?, name);
    } else if bytes.len() as u64 > MAX_LIST_BYTES {
        let limit = byte_size(MAX_LIST_BYTES);
        return Err(Error::invalid(format!(
            "{name} is larger than {limit}, the limit for public keys"
        )));
    }
    let keys = parse_keys(&text::decode(&bytes).unwrap_or_default(), Some(name), None)?;
    let noun = if keys.len() == 1 { "a public key" } else { "a list of public keys" };
    Ok(of_keys("public-key", noun, keys.into_iter().map(Description::of_public).collect()))
}

fn of_keys(kind: &'static str, noun: &str, keys: Vec<Description>) -> Found {
    let (texts, keys): (Vec<_>, Vec<_>) = keys.iter().map(|key| key.render(None)).unzip();
    Found { kind, noun: noun.into(), text: texts.join("\n"), json: json!({ "keys": keys }) }
}

fn of_fields(kind: &'static str, noun: &str, json: Value) -> Found {
    Found { kind, noun: noun.into(), text: rows(&json), json }
}

/// A line for each field of an object that has a value.
fn rows(object: &Value) -> String {
    fn words(value: &Value) -> String {
        match value {
            Value::String(text) => escape(text),
            Value::Array(items) => Vec::from_iter(items.iter().map(words)).join(", "),
            other => escape(&other.to_string()),
        }
    }
    let fields = object.as_object().into_iter().flatten().filter(|(_, value)| !value.is_null());
    fields.map(|(name, value)| format!("{:<14} {}\n", escape(name), words(value))).collect()
}
