//! Signatures of files, digests and directories.

pub(crate) mod aggregate;
pub(crate) mod sign;
pub(crate) mod verify;

mod batch;
mod destination;
mod differences;
mod digest;
pub(crate) mod document;
mod envelope;
mod hash;
mod manifest;
mod names;
mod paths;
mod policy;
mod subject;
mod tally;
