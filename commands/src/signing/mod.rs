//! The commands that sign and verify files, digests and directories.

pub(crate) mod aggregate;
pub(crate) mod sign;
pub(crate) mod verify;

mod append;
mod destination;
mod differences;
mod digest;
mod errors;
mod failure;
mod flags;
mod folder;
mod paths;
pub(crate) mod source;
mod subject;
