//! Signatures of files, digests and directories.

pub(crate) mod aggregate;
pub(crate) mod sign;
pub(crate) mod verify;

mod destination;
mod digest;
pub(crate) mod document;
mod envelope;
mod hash;
mod manifest;
mod names;
mod policy;
mod subject;
mod tally;
