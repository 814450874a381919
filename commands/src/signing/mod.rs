//! The commands that sign and verify files, digests and directories.

pub(crate) mod aggregate;
pub(crate) mod sign;
pub(crate) mod verify;

mod agent;
mod append;
mod check;
mod destination;
mod differences;
mod digest;
mod errors;
mod failure;
mod flags;
mod folder;
mod foreign;
mod messages;
mod own;
mod paths;
pub(crate) mod source;
mod subject;
mod success;
mod suite;
mod times;
mod trust;
