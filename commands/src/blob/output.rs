//! Writing a sidecar or a document of cells.

use serde::Serialize;
use serde_json::Value;

use crate::frame::{Context, Output, Result};

/// Writes a document: on one line under `--json`, and otherwise an entry to a line.
/// A full disk shows here, before [`finish`].
pub(super) fn put(document: &impl Serialize, output: &mut Output, context: &Context) -> Result {
    let written = if context.json {
        serde_json::to_writer(&mut *output, document)
    } else {
        serde_json::to_writer_pretty(&mut *output, document)
    };
    written.map_err(|cause| output.error(&cause.into()))?;
    output.put(b"\n")?;
    output.write_out()
}

/// If the document went to a file, `--json` prints the summary.
pub(super) fn finish(output: Output, summary: &Value, context: &Context) -> Result {
    let summarise = context.json && output.is_staged();
    output.finish()?;
    if summarise { context.print_json(summary) } else { Ok(()) }
}
