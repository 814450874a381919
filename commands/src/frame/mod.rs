//! The rules that every command follows: exit status, streams, files, text and numbers.

pub mod curve;
pub mod kind;
pub mod numbers;
pub mod objects;
pub mod table;
pub mod text;

mod context;
mod error;
mod hardware;
mod input;
mod output;
mod progress;
mod publish;
mod random;
mod spool;
mod wording;

pub use context::{Context, use_threads, write_stdout};
pub use error::{Error, Result, Status};
pub use hardware::Hardware;
pub use input::{Input, is_dash, is_descriptor, protect, with_suffix};
pub use output::{Held, Output, Policy, folder_of, follow_links, is_stdout, lock_folder_of};
pub use progress::Progress;
pub use random::random;
pub use spool::Spool;
pub use wording::{byte_size, count, escape, quote, redact, show, show_bytes};
