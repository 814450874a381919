//! What a signature file claims.

use serde_json::{Value, json};
use tove_formats::signing::internal::{Contents, Signature, Terms, encode_name};
use tove_formats::signing::{SignatureError, SignatureFile};
use tove_formats::text::time;

use super::{Found, rows};
use crate::frame::{Error, Result, count};

pub(super) fn describe(SignatureFile(contents): SignatureFile, name: &str) -> Result<Found> {
    let located = |error: SignatureError| Error::from(error).at(name);
    let (signatures, entries) = match contents {
        Contents::Bare(bytes) => (vec![json!({ "bytes": bytes.len() })], None),
        Contents::Foreign(one) => {
            let (keys, hash) = (vec![one.claimed_key()], Some(one.hash.name()));
            let mut claims = claims(one.format(), keys, hash, &one.terms());
            claims["embedded"] = one.embedded().map(<[u8]>::len).into();
            (vec![claims], None)
        }
        Contents::Document(document) => {
            let all = document.signatures().map(|one| one.map(own).map_err(located));
            (
                all.collect::<Result<_>>()?,
                document.manifest().map_err(located)?.map(|one| one.entry_count()),
            )
        }
    };
    Ok(found(signatures, entries))
}

/// `entries` is the size of the manifest, if the signatures are of a directory.
pub(super) fn found(signatures: Vec<Value>, entries: Option<usize>) -> Found {
    let subject = entries.map(|entries| format!(" of a directory of {}", count(entries, "entry")));
    Found {
        kind: "signature",
        noun: count(signatures.len(), "signature") + &subject.unwrap_or_default(),
        text: signatures.iter().map(rows).collect(),
        json: json!({ "signatures": signatures, "entries": entries }),
    }
}

fn own(Signature { scheme, keys, hash, terms, .. }: Signature) -> Value {
    let keys = keys.all().iter().map(|key| format!("{}:{}", scheme.name, hex::encode(key)));
    claims("tove", keys.collect(), hash.map(|hash| hash.name()), &terms)
}

fn claims(format: &str, keys: Vec<String>, hash: Option<&str>, terms: &Terms) -> Value {
    json!({
        "format": format, "keys": keys, "hash": hash, "context": terms.context,
        "comment": terms.comment, "name": terms.name.as_deref().map(encode_name),
        "time": terms.time.map(time::show), "expires": terms.expires.map(time::show),
    })
}
