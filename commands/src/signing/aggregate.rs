//! `tove aggregate`.

use std::collections::{HashMap, HashSet};
use std::path::PathBuf;

use serde_json::json;
use tove_formats::keys::internal::Scheme;
use tove_formats::signing::internal::{Contents, Document, NamedKeys, Signature, Terms};
use tove_formats::signing::{Hash, Manifest, SignatureError, SignatureFile};
use tove_registry::{Aggregation, Engine};

use super::destination::{Destination, Format};
use super::errors::cannot_aggregate;
use super::{flags, source, suite};
use crate::frame::unicode::if_only_form_differs;
use crate::frame::{Context, Error, Policy, Product, Result, count, curve, put_path};

/// Join BLS signatures into one
#[derive(clap::Args)]
#[command(after_help = "Examples:
  tove aggregate alice.sig bob.sig -o both.sig
  tove verify --aggregate -p alice.pub -p bob.pub -s both.sig block.bin")]
pub(crate) struct Args {
    /// Signature files, or bare hex with -c
    #[arg(value_name = "SIG", required = true)]
    signatures: Vec<PathBuf>,

    /// The curve of bare signatures
    #[arg(short, long, value_parser = curve::ENGINE, hide_possible_values = true)]
    curve: Option<&'static Engine>,

    /// The pre-hash of bare signatures, to be recorded in the file
    #[arg(long, value_name = "NAME", ignore_case = true, value_parser = flags::hash())]
    hash: Option<Hash>,

    /// A signature file in JSON, or only the signature, as hex or bytes [default: json; hex for
    /// another ciphersuite]
    #[arg(long)]
    format: Option<Format>,

    /// The tag of another BLS ciphersuite; the signatures are then bare, and so is their sum
    #[arg(long, value_name = "TEXT", value_parser = suite::tag)]
    dst: Option<String>,

    /// Write the signature here [default: standard output]
    #[arg(short, long, value_name = "FILE", default_value = "-", hide_default_value = true)]
    output: PathBuf,
}

pub(crate) fn run(args: Args, context: &Context) -> Result {
    let (parts, manifest) = read_parts(&args)?;
    let (first_name, first) = &parts[0];
    let scheme = args.curve.map_or(Ok(first.scheme), |engine| Scheme::named(engine.name))?;
    let own = Scheme::named(scheme.name)?;
    let scheme = own.for_signature(first.bytes.len());
    let format = match (args.format, args.dst.is_some() || scheme != own) {
        (Some(Format::Json), true) => return Err(suite::must_be_bare()),
        (None, true) => Format::Hex,
        (format, _) => format.unwrap_or(Format::Json),
    };
    let hash = suite::hash(args.hash, args.dst.is_some(), false)?
        .or(parts.iter().find_map(|(_, part)| part.hash));
    let aggregation = scheme.signing.aggregation().ok_or_else(|| cannot_aggregate(scheme.name))?;
    let (mut keys, mut seen, mut signers) = (Vec::new(), HashSet::new(), HashMap::new());
    for (name, part) in &parts {
        let aspect = match &part.terms {
            _ if part.scheme.name != scheme.name => Some("curve"),
            _ if part.scheme != scheme => Some("group"),
            _ if part.hash.is_some() && part.hash != hash => Some("hash"),
            terms if terms.context != first.terms.context => Some("context"),
            terms if *terms != first.terms => Some("comment or name"),
            _ => None,
        };
        if let Some(aspect) = aspect {
            let other = if name == first_name { "the rest" } else { first_name };
            let error = Error::invalid(format!("{name} and {other} differ in their {aspect}"))
                .hint("only signatures on one curve, with the same hash and terms, can be joined");
            let texts = part.terms.texts().into_iter().zip(first.terms.texts());
            return Err(
                texts.fold(error, |error, (own, other)| if_only_form_differs(error, own, other))
            );
        }
        // A key has only one signature of a message, so two that differ are of two messages. But
        // nothing shows what an aggregate already holds.
        let is_single = matches!(part.keys, NamedKeys::One(_));
        let is_new = |key| signers.insert(key, is_single).is_none_or(|was| was && is_single);
        let distinct: HashSet<_> = part.keys.all().iter().collect();
        if !seen.insert(&part.bytes) || !distinct.into_iter().all(is_new) {
            return Err(Error::invalid(format!("{name} repeats a signer")));
        }
        keys.extend_from_slice(part.keys.all());
    }
    if parts.iter().any(|(_, part)| part.keys.all().is_empty()) {
        keys.clear();
    }
    if format != Format::Json && !first.terms.is_plain() {
        return Err(Error::invalid(
            "a bare signature has no room for the context, comment, name or manifest of these",
        )
        .hint("leave out --format"));
    }

    let points: Vec<_> = parts.iter().map(|(_, part)| &part.bytes[..]).collect();
    let bytes = aggregation.add_signatures_vartime(&points).map_err(|_| {
        let bad =
            points.iter().position(|&point| aggregation.add_signatures_vartime(&[point]).is_err());
        let (name, _) = &parts[bad.unwrap_or(0)];
        Error::invalid(format!("{name} is not a {} signature: it is not in the group", scheme.name))
    })?;
    warn_if_unverifiable(&parts, &*aggregation, context);
    let terms = first.terms.clone();
    let signature = Signature { scheme, keys: NamedKeys::Many(keys), hash, terms, bytes };
    let mut document = Document::new(manifest.as_ref())?;
    document.add(&signature)?;
    let mut report = json!({ "ok": true, "curve": scheme.name, "parts": parts.len() });
    put_path(&mut report, "output", &args.output);
    Destination::new(&args.output, Policy::named(Product::Signature), format, scheme, context)?
        .write(&document, &signature, report, context)
}

/// A signature with the name of its source.
type Part = (String, Signature);

/// `verify --aggregate` needs one message, or else one for each key. The parts do not say what they
/// sign, but a pairing shows whether it is the same.
fn warn_if_unverifiable(parts: &[Part], aggregation: &dyn Aggregation, context: &Context) {
    let sum = |keys: &[&[u8]]| aggregation.add_public_keys_vartime(keys).ok();
    let refuse =
        |why: &str| context.warn(format_args!("{why}, so `tove verify` will refuse the aggregate"));
    let (mut all_keys, mut names, mut keyed) = (Vec::new(), Vec::new(), Vec::new());
    for (name, part) in parts.iter().filter(|(_, part)| !part.keys.all().is_empty()) {
        let keys: Vec<_> = part.keys.all().iter().map(Vec::as_slice).collect();
        let Some(key) = sum(&keys) else { return refuse(&format!("{name} has no valid key")) };
        all_keys.extend(keys);
        names.push(name);
        keyed.push((key, &part.bytes[..]));
    }
    let keyed: Vec<_> = keyed.iter().map(|(key, signature)| (&key[..], *signature)).collect();
    let differ = |count: usize| aggregation.share_a_message_vartime(&keyed[..count]) == Some(false);
    if keyed.len() > 1 && differ(keyed.len()) {
        let odd = Vec::from_iter(1..=keyed.len()).partition_point(|&count| !differ(count));
        context.note(format_args!(
            "{} and {} do not sign the same content, so `tove verify` needs a PATH for each key",
            names[0], names[odd]
        ));
    } else if keyed.len() < parts.len() && parts.len() > 1 {
        context.note(
            "a bare signature names no key, so nothing shows that these sign the same content; \
             if they do not, `tove verify` needs a PATH for each key",
        );
    } else if keyed.len() > 1 && sum(&all_keys).is_none() {
        refuse("the keys sum to the identity");
    }
}

/// Every signature of every argument, and the manifest that they share.
fn read_parts(args: &Args) -> Result<(Vec<Part>, Option<Manifest>)> {
    // This is lazy, so the other curves' engines are made only for a file that is not ASCII.
    let lengths = Scheme::all().map(|scheme| scheme.signing.sizes().signature);
    let (mut parts, mut shared) = (Vec::new(), None);
    for (argument, number) in args.signatures.iter().zip(1..) {
        let (name, SignatureFile(contents)) = source::from_argument(argument, lengths.clone())?;
        let name = if argument.exists() { name } else { format!("argument {number}") };
        let located = |error: SignatureError| Error::from(error).at(&name);
        let (signatures, manifest) = match contents {
            Contents::Bare(bytes) => {
                (vec![bare(bytes, args).map_err(|error| error.at(&name))?], None)
            }
            Contents::Foreign(other) => {
                return Err(Error::invalid(format!(
                    "{name} is in the {} format, which has no aggregates",
                    other.format()
                )));
            }
            Contents::Document(_) if args.dst.is_some() => {
                return Err(Error::invalid(format!(
                    "{name} is a signature file, which is made under the curve's own tag"
                ))
                .hint("leave out --dst, or sign again with it"));
            }
            Contents::Document(document) => (
                document.signatures().collect::<std::result::Result<_, _>>().map_err(located)?,
                document.manifest().map_err(located)?,
            ),
        };
        if parts.is_empty() {
            shared = manifest;
        } else if shared != manifest {
            return Err(Error::invalid(format!(
                "{name} has another manifest than those before it"
            )));
        }
        parts.extend(signatures.into_iter().map(|signature| (name.clone(), signature)));
    }
    Ok((parts, shared))
}

fn bare(bytes: Vec<u8>, args: &Args) -> Result<Signature> {
    let unknown = Error::invalid("a bare signature does not say its curve").hint("give -c CURVE");
    let named = args.curve.map(|engine| Scheme::named(engine.name)).transpose()?;
    let scheme = named.or(suite::curve(args.dst.as_deref())).ok_or(unknown)?;
    let scheme = scheme.for_signature(bytes.len());
    let (found, expected) = (count(bytes.len(), "byte"), scheme.signing.sizes().signature);
    if bytes.len() != expected {
        let curve = scheme.name;
        return Err(Error::invalid(format!(
            "it has {found}, and a {curve} signature has {expected}"
        )));
    }
    Ok(Signature {
        scheme,
        keys: NamedKeys::Many(vec![]),
        hash: None,
        terms: Terms::default(),
        bytes,
    })
}
