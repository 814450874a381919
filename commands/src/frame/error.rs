//! What went wrong, what to do next, and the exit status that follows.

use std::fmt::Display;
use std::io;

/// The exit status. The worse of two is the greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    /// Everything asked was done and every check passed.
    Success = 0,
    /// Well-formed input failed a check.
    Failed = 1,
    /// Usage, malformed input or I/O.
    Invalid = 2,
}

/// An error in the user's terms: a lower-case sentence without a full stop, and perhaps a next step.
#[derive(Clone, Debug)]
pub struct Error {
    pub(super) status: Status,
    /// `None` if nothing is to be printed, because the error has been reported or the pipe is closed.
    pub(super) message: Option<String>,
    pub(super) hint: Option<String>,
    /// Further fields of its JSON form.
    pub(super) details: Vec<(&'static str, serde_json::Value)>,
}

/// The result of a command or of one of its steps.
pub type Result<T = ()> = std::result::Result<T, Error>;

impl Error {
    /// Wrong usage or malformed input: status 2.
    pub fn invalid(message: impl Into<String>) -> Self {
        Self { message: Some(message.into()), ..Self::silent(Status::Invalid) }
    }

    /// Well-formed input that failed a check: status 1.
    pub fn failed(message: impl Into<String>) -> Self {
        Self { message: Some(message.into()), ..Self::silent(Status::Failed) }
    }

    /// An error that sets the exit status and prints nothing.
    pub fn silent(status: Status) -> Self {
        Self { status, message: None, hint: None, details: Vec::new() }
    }

    /// "cannot `verb` `name`: cause", or silence if the cause is a closed pipe: status 2.
    ///
    /// One of our own errors that has passed through a library inside `cause` comes out unchanged.
    pub fn io(verb: &str, name: impl Display, cause: &io::Error) -> Self {
        if let Some(ours) = cause.get_ref().and_then(|inner| inner.downcast_ref::<Self>()) {
            return ours.clone();
        }
        if cause.kind() == io::ErrorKind::BrokenPipe {
            return Self::silent(Status::Invalid);
        }
        let cause = cause.to_string();
        let mut cause = cause.split(" (os error").next().unwrap_or_default().to_owned();
        if let Some(first) = cause.get_mut(..1) {
            first.make_ascii_lowercase();
        }
        Self::invalid(format!("cannot {verb} {name}: {cause}"))
    }

    /// Adds the next step.
    pub fn hint(self, hint: impl Into<String>) -> Self {
        Self { hint: Some(hint.into()), ..self }
    }

    /// Adds a fixed word for scripts, which `--json` gives as `reason`.
    pub fn reason(self, reason: &'static str) -> Self {
        self.detail("reason", reason)
    }

    /// Adds a field to what `--json` gives.
    pub fn detail(mut self, field: &'static str, value: impl Into<serde_json::Value>) -> Self {
        self.details.push((field, value.into()));
        self
    }

    /// Says where it happened: "`place`: message".
    pub fn at(self, place: impl Display) -> Self {
        Self { message: self.message.map(|message| format!("{place}: {message}")), ..self }
    }

    /// The same error with status 2, where the failed check was not the one that the user asked for.
    pub(crate) fn into_invalid(self) -> Self {
        Self { status: Status::Invalid, ..self }
    }

    /// The exit status for this error.
    pub fn status(&self) -> Status {
        self.status
    }
}

/// The message alone, so that a parser returning this error can serve as a clap `value_parser`.
impl Display for Error {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str(self.message.as_deref().unwrap_or_default())?;
        self.hint.iter().try_for_each(|hint| write!(f, "; {hint}"))
    }
}

impl std::error::Error for Error {}
