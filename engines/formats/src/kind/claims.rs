//! What the start of a KZG file says about itself. `docs/kzg-formats.md` has the layouts.

use serde::de::{Deserializer, IgnoredAny, MapAccess, Visitor};
use serde_json::{Map, Value, json};

use super::Kind;
use crate::text;

const ORIGINS: [&str; 3] = ["generated", "imported", "known"];
const BINARY_PROOFS: [&str; 4] = ["file", "folder", "blob", "points"];

/// The claims of a commitment, proof, index or setup, none of which is checked. `None` if the start
/// of the file is damaged.
pub fn claims(kind: Kind, start: &[u8]) -> Option<Value> {
    match (kind, text::decode(start)) {
        (Kind::Commitment, Some(list)) => {
            let (_, first) = text::lines(&list).next()?;
            let mut parts = first.trim_start_matches(['"', '\'']).split(':');
            Some(json!({ "curve": parts.next(), "of": parts.next() }))
        }
        (_, Some(json)) if text::is_json(&json) => {
            let mut fields = Map::new();
            // Only the start is at hand, so the object may never end.
            let mut reader = serde_json::Deserializer::from_str(text::trim(&json));
            let _ = reader.deserialize_map(Statement(&mut fields));
            (fields.len() > 1).then(|| fields.into())
        }
        _ => header(start),
    }
}

/// A binary file starts with its tag and a zero byte.
fn header(start: &[u8]) -> Option<Value> {
    let (tag, rest) = start.split_at(start.iter().take(32).position(|&byte| byte == 0)?);
    let (format, rest) = (str::from_utf8(tag).ok()?, &rest[1..]);
    let curve = || Some(str::from_utf8(rest.get(..16)?).ok()?.trim_end_matches('\0'));
    let number = |at: usize| Some(u32::from_be_bytes(*rest.get(at..)?.first_chunk()?));
    Some(match format {
        "tove-kzg-index-1" | "tove-kzg-folder-1" | "tove-kzg-journal-1" => {
            let share = Some((number(44)?, number(48)?)).filter(|&(_, all)| all > 0);
            json!({
                "format": format, "curve": curve()?, "fingerprint": hex::encode(rest.get(16..32)?),
                "width": number(40)?, "share": share.map(|(part, all)| format!("{part}/{all}")),
                "length": u64::from_be_bytes(*rest.get(52..)?.first_chunk()?),
            })
        }
        "tove-kzg-setup-1" => json!({
            "format": format, "curve": curve()?,
            "origin": ORIGINS.get(number(16)? as usize)?,
            "contributions": number(32)?, "g2_size": number(36)?, "size": number(40)?,
        }),
        "tove-kzg-binary-1" => {
            let of = *BINARY_PROOFS.get(usize::from(*rest.first()?))?;
            // The first token starts with its curve. Only a list of them has its count first.
            let at = if of == "points" { 5 } else { 1 };
            let curve = str::from_utf8(rest.get(at + 4..)?.get(..number(at)? as usize)?).ok()?;
            json!({ "format": format, "of": of, "curve": curve })
        }
        _ => json!({ "format": format }),
    })
}

/// Keeps the fields of a proof that say what it is about, and skips its points and data.
struct Statement<'a>(&'a mut Map<String, Value>);

impl<'de> Visitor<'de> for Statement<'_> {
    type Value = ();

    fn expecting(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str("a proof")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut fields: A) -> Result<(), A::Error> {
        while let Some(name) = fields.next_key::<String>()? {
            if ["proof", "data", "commitments", "openings"].contains(&&*name) {
                fields.next_value::<IgnoredAny>()?;
            } else {
                self.0.insert(name, fields.next_value()?);
            }
        }
        Ok(())
    }
}
