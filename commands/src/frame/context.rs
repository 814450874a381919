//! The global flags, and the two streams that they govern.

use std::fmt::Display;
use std::io::{self, IsTerminal, Write};
use std::path::Path;

use anstream::{AutoStream, ColorChoice};
use anstyle::AnsiColor;
use serde::Serialize;
use serde_json::json;

use super::{Error, Progress, Result, Status, escape, is_stdout, protect, put_path, redact, show};

/// What the global flags ask of a command.
#[derive(Clone, Copy, Debug, Default)]
pub struct Context {
    /// `--json`.
    pub json: bool,
    /// `-q`: no notes and no progress bar. Results, warnings and errors remain.
    pub quiet: bool,
}

impl Context {
    /// The same without notes and progress bars, for work on several inputs at once.
    pub fn quietly(&self) -> Self {
        Self { quiet: true, ..*self }
    }

    /// Prints a result on stdout: one line of JSON under `--json`, or else the text and a newline.
    pub fn result(&self, text: impl Display, json: &impl Serialize) -> Result {
        if self.json { self.print_json(json) } else { self.print(text) }
    }

    /// Prints the outcome of a check. Unlike a result, its text is dropped by `-q`.
    pub fn verdict(&self, text: impl Display, json: &impl Serialize) -> Result {
        if self.quiet && !self.json { Ok(()) } else { self.result(text, json) }
    }

    /// Says that an output has been written: with this line under `--json`, or else in a note.
    pub fn wrote(&self, output: &Path, json: &impl Serialize) -> Result {
        if self.json {
            return self.print_json(json);
        } else if !is_stdout(output) {
            self.note(format_args!("wrote {}", show(output)));
        }
        Ok(())
    }

    /// Prints the text and a newline on stdout.
    pub fn print(&self, text: impl Display) -> Result {
        write_stdout(format!("{text}\n").as_bytes())
    }

    /// Prints one line of JSON on stdout.
    pub fn print_json(&self, json: &impl Serialize) -> Result {
        let mut line = serde_json::to_vec(json)
            .map_err(|cause| Error::invalid(format!("cannot write JSON: {cause}")))?;
        line.push(b'\n');
        write_stdout(&line)
    }

    /// Refuses to send an output to stdout when `--json` prints there too. `what` names the output,
    /// as in "-o".
    pub fn keep_json_apart(&self, output: &Path, what: &str) -> Result {
        if self.json && is_stdout(output) {
            return Err(Error::invalid(format!("--json and {what} both want standard output"))
                .hint("write to a file, or leave out --json"));
        }
        Ok(())
    }

    /// Tells the user something on stderr, unless `-q` was given.
    pub fn note(&self, text: impl Display) {
        if !self.quiet {
            write_stderr(None, &text.to_string());
        }
    }

    /// Warns on stderr.
    pub fn warn(&self, text: impl Display) {
        write_stderr(Some(("warning", AnsiColor::Yellow)), &text.to_string());
    }

    /// A progress bar that counts bytes.
    pub fn progress_bytes(&self, label: &str, total: Option<u64>) -> Progress {
        Progress::new(label, None, total, !self.quiet)
    }

    /// A progress bar that counts `unit`s, such as "points".
    pub fn progress(&self, label: &str, unit: &'static str, total: u64) -> Progress {
        Progress::new(label, Some(unit), Some(total), !self.quiet)
    }

    /// Runs `work` on each input and reports each failure, under `--json` with a line of its own.
    /// The worst status wins, and a count ends a list with failures. No output may replace any of
    /// the inputs.
    pub fn each<P: AsRef<Path>>(&self, inputs: &[P], mut work: impl FnMut(&P) -> Result) -> Result {
        inputs.iter().for_each(|input| protect(input.as_ref()));
        let (mut worst, mut failures) = (Status::Success, 0);
        for input in inputs {
            if let Err(error) = work(input) {
                self.report(&error);
                self.report_json(&error, Some(input.as_ref()))?;
                worst = worst.max(error.status);
                let is_closed_pipe = error.message.is_none() && error.status == Status::Invalid;
                failures += usize::from(!is_closed_pipe);
            }
        }
        if failures > 0 && inputs.len() > 1 {
            write_stderr(
                Some(("error", AnsiColor::Red)),
                &format!("{failures} of {} inputs failed", inputs.len()),
            );
        }
        if worst == Status::Success { Ok(()) } else { Err(Error::silent(worst)) }
    }

    /// Prints an error and its hint on stderr.
    pub fn report(&self, error: &Error) {
        let Some(message) = &error.message else { return };
        write_stderr(Some(("error", AnsiColor::Red)), message);
        if let Some(hint) = &error.hint {
            write_stderr(Some(("hint", AnsiColor::Cyan)), hint);
        }
    }

    /// Reports how a command ended. A failed check is a result, so under `--json` it is also printed
    /// on stdout.
    pub(crate) fn conclude(&self, outcome: Result) -> Status {
        let Err(error) = outcome else { return Status::Success };
        self.report(&error);
        if error.status == Status::Failed
            && let Err(unwritten) = self.report_json(&error, None)
        {
            self.report(&unwritten);
            return unwritten.status;
        }
        error.status
    }

    /// Under `--json`, prints an error as the line of this input, or as the whole document.
    pub fn report_json(&self, error: &Error, input: Option<&Path>) -> Result {
        let Some(message) = error.message.as_ref().filter(|_| self.json) else { return Ok(()) };
        let mut line = json!({ "ok": false, "status": error.status as u8, "error": message });
        if let Some(input) = input {
            let name = input.to_string_lossy();
            match redact(&name) {
                redacted if redacted != name && !input.exists() => line["path"] = redacted.into(),
                _ => put_path(&mut line, "path", input),
            }
        }
        for (field, value) in &error.details {
            line[field] = value.clone();
        }
        if let Some(hint) = &error.hint {
            line["hint"] = hint.as_str().into();
        }
        self.print_json(&line)
    }
}

/// Writes and flushes, so that a full disk or a closed pipe is noticed.
pub fn write_stdout(bytes: &[u8]) -> Result {
    let mut stdout = io::stdout().lock();
    stdout
        .write_all(bytes)
        .and_then(|()| stdout.flush())
        .map_err(|cause| Error::io("write to", "standard output", &cause))
}

fn write_stderr(label: Option<(&str, AnsiColor)>, text: &str) {
    // A script that reads stderr gets plain text, even if the environment forces colour.
    let is_colourful =
        || io::stderr().is_terminal() && AutoStream::choice(&io::stderr()) != ColorChoice::Never;
    let mut out = match label {
        Some((word, colour)) if is_colourful() => {
            let style = colour.on_default().bold();
            format!("{style}{word}:{style:#} ")
        }
        Some((word, _)) => format!("{word}: "),
        None => String::new(),
    };
    for line in text.split('\n') {
        out += &escape(line);
        out.push('\n');
    }
    // There is nowhere left to report a failure to.
    let _ = io::stderr().write_all(out.as_bytes());
}
