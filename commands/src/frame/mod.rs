//! The rules that every command follows: exit status, streams, files, text and numbers.

pub mod curve;
pub mod kind;
pub mod numbers;
pub mod table;
pub mod text;
pub mod threads;
pub mod unicode;

mod access;
mod context;
mod descriptor;
mod error;
mod hardware;
mod input;
mod links;
mod lock;
mod output;
mod overwrite;
mod progress;
mod publish;
mod random;
mod spool;
mod wording;

pub use context::{Context, write_stdout};
pub use error::{Error, Result, Status};
pub use hardware::Hardware;
pub use input::{Input, is_dash, is_descriptor, protect, with_suffix};
pub use links::{folder_of, follow_links, other_hard_links};
pub use lock::lock_folder_of;
pub use output::{Held, Output, is_stdout};
pub use overwrite::{Policy, Product};
pub use progress::Progress;
pub use random::random;
pub use spool::Spool;
pub use wording::{byte_size, count, escape, put_path, quote, redact, show, show_bytes};
