//! What `verify` says of the signatures that are good.

use std::fmt::Write;
use std::path::Path;

use serde_json::json;
use tove_formats::signing::internal::encode_name;
use tove_formats::signing::{GoodSignature, Hash};
use tove_formats::text::time;

use super::subject::report_on;
use crate::frame::{escape, show, show_bytes};
use crate::keys::as_signer;

/// `name` stands for content that has no path.
pub(super) fn success(
    path: Option<&Path>,
    name: &str,
    good: &[GoodSignature],
) -> (String, serde_json::Value) {
    let shown = path.map_or(name.into(), show);
    let (mut lines, mut signers) = (Vec::new(), Vec::new());
    for GoodSignature {
        signer, hash, context, comment, name, time, expires, format, entry, ..
    } in good
    {
        let mut line = format!("{shown}: good signature by {}", as_signer(signer));
        let mut json = json!({
            "public_key": signer.key.short(), "label": signer.label, "hash": hash.name(),
            "context": context, "comment": comment, "name": name.as_deref().map(encode_name),
        });
        if let Some(comment) = comment {
            let _ = write!(line, "\n  comment: {}", escape(comment));
        }
        for (field, time) in [("time", time), ("expires", expires)] {
            if let Some(time) = time.map(time::show) {
                let _ = write!(line, "\n  {field}: {time}");
                json[field] = time.into();
            }
        }
        if let Some(entry) = entry {
            let _ = write!(line, "\n  entry: {}", show_bytes(entry));
            json["entry"] = encode_name(entry).into();
        }
        if *format == "minisign" && *hash == Hash::NONE {
            line += "\n  form: legacy, which --hash blake2b refuses";
        }
        if *format != "tove" {
            json["format"] = (*format).into();
        }
        lines.push(line);
        signers.push(json);
    }
    let mut report = report_on(path);
    report["signers"] = signers.into();
    (lines.join("\n"), report)
}
