//! Writing JSON as Ethereum's tools do.

use serde::{Serialize, Serializer};
use serde_json::Value;

use crate::frame::{Context, Output, Result};

/// Bytes as Ethereum writes them: `0x` and lower-case hex.
pub(super) struct Hex<T>(pub(super) T);

impl<T: AsRef<[u8]>> std::fmt::Display for Hex<T> {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        let mut digits = vec![0; 2 * self.0.as_ref().len()];
        hex::encode_to_slice(&self.0, &mut digits).map_err(|_| std::fmt::Error)?;
        write!(out, "0x{}", String::from_utf8_lossy(&digits))
    }
}

impl<T: AsRef<[u8]>> Serialize for Hex<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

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
