//! The record of a command's inputs, which none of its outputs may replace.

use std::collections::BTreeMap;
use std::fs::{self, Metadata};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use super::paths::is_dash;

/// Protects an input that will be opened later.
pub fn protect(path: impl AsRef<Path>) {
    let path = path.as_ref();
    if !is_dash(path)
        && let Ok(metadata) = fs::metadata(path)
    {
        record(path, &metadata);
    }
}

static INPUTS: Mutex<BTreeMap<Identity, PathBuf>> = Mutex::new(BTreeMap::new());

/// Protects an input that has been opened.
pub(super) fn record(path: &Path, metadata: &Metadata) {
    let mut inputs = INPUTS.lock().unwrap_or_else(PoisonError::into_inner);
    inputs.entry(identity(path, metadata)).or_insert_with(|| path.into());
}

/// The name under which this file is an input, if it is one.
pub(super) fn as_input(path: &Path, metadata: &Metadata) -> Option<PathBuf> {
    INPUTS.lock().unwrap_or_else(PoisonError::into_inner).get(&identity(path, metadata)).cloned()
}

/// The names of all the inputs so far.
pub(super) fn input_paths() -> Vec<PathBuf> {
    INPUTS.lock().unwrap_or_else(PoisonError::into_inner).values().cloned().collect()
}

/// What two names of one file have in common.
#[cfg(unix)]
type Identity = (u64, u64);
#[cfg(windows)]
type Identity = PathBuf;

#[cfg(unix)]
fn identity(_: &Path, metadata: &Metadata) -> Identity {
    use std::os::unix::fs::MetadataExt;
    (metadata.dev(), metadata.ino())
}

#[cfg(windows)]
fn identity(path: &Path, _: &Metadata) -> Identity {
    path.canonicalize().unwrap_or_else(|_| path.into())
}
