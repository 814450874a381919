//! Writing a sidecar or a document of cells.

use serde::Serialize;
use serde_json::Value;

use crate::frame::{Context, Output, Result};

/// Writes a document: on one line under `--json`, and otherwise an entry to a line.
/// If that goes to a file, `--json` prints the summary.
pub(super) fn write(
    document: &impl Serialize,
    summary: &Value,
    mut output: Output,
    context: &Context,
) -> Result {
    let written = if context.json {
        serde_json::to_writer(&mut output, document)
    } else {
        serde_json::to_writer_pretty(&mut output, document)
    };
    written.map_err(|cause| output.error(&cause.into()))?;
    output.put(b"\n")?;
    let summarise = context.json && output.is_staged();
    output.finish()?;
    if summarise { context.print_json(summary) } else { Ok(()) }
}
