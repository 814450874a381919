//! The rules that every command follows: exit status, streams, files, text and numbers.
//!
//! Imports run one way. At the bottom are `error`, `paths`, `protected` and `wording`. `context` prints
//! with those, `kind` and `text` say what a file is, and `input` and `output` use all of them.

pub mod columns;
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
mod memory;
mod output;
mod overwrite;
mod paths;
mod progress;
mod protected;
mod publish;
mod reader;
mod spool;
mod walk;
mod wording;

pub use access::is_kept_private;
pub use context::{Context, write_stdout};
pub use error::{Error, Result, Status};
pub use hardware::Hardware;
pub use input::Input;
pub use links::{folder_of, follow_links, other_hard_links};
pub use lock::lock_folder_of;
pub use memory::check_memory;
pub use output::{Held, Output};
pub use overwrite::{Policy, Product};
pub use paths::{has_extension, is_dash, is_descriptor, is_folder, is_stdout, with_suffix};
pub use progress::Progress;
pub use protected::protect;
pub use reader::Reader;
pub use spool::Spool;
pub use walk::{is_executable, link_target, walk};
pub use wording::{byte_size, count, escape, excerpt, put_path, quote, redact, show, show_bytes};
