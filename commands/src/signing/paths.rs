//! The list of paths to sign or verify: which to leave out, and which to work on side by side.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use crate::frame::{Context, Error, Result, is_descriptor, show, with_suffix};

/// A run is a list of small files whose signatures are checked as one batch. These limits keep its
/// memory low, even under `--hash none`, and make it too short to need a progress bar.
const RUN_PATHS: usize = 1024;
const RUN_BYTES: u64 = 32 << 20;

/// Refuses a flag that `is_given` with several paths, although it `does` something for only one.
pub(super) fn one_path_only(paths: &[PathBuf], is_given: bool, does: &str, verb: &str) -> Result {
    match paths.len() {
        files @ 2.. if is_given => {
            Err(Error::invalid(format!("{does}, but {files} files were given to {verb}")))
        }
        _ => Ok(()),
    }
}

/// A wildcard such as `dist/*` lists signatures beside their files. This returns the paths to work
/// on, and then those that are another path's `.sig` or `.minisig` and for which `is_skipped` holds.
pub(super) fn split_off_signatures(
    paths: &[PathBuf],
    is_skipped: impl Fn(&Path) -> bool,
) -> (Vec<PathBuf>, Vec<PathBuf>) {
    let signatures_of = |path: &PathBuf| {
        [".sig", ".minisig"].map(|suffix| with_suffix(path.components().as_path(), suffix))
    };
    let signatures: HashSet<_> = paths.iter().flat_map(signatures_of).collect();
    paths.iter().cloned().partition(|path| !(signatures.contains(path) && is_skipped(path)))
}

/// The paths without the signatures of the others, which a second `tove sign dist/*` also lists.
pub(super) fn paths_to_sign(
    paths: &[PathBuf],
    is_signature: impl Fn(&Path) -> bool,
    context: &Context,
) -> Vec<PathBuf> {
    let (paths, skipped) = split_off_signatures(paths, is_signature);
    for path in skipped {
        context.note(format_args!("not signing {}, the signature of another PATH", show(path)));
    }
    paths
}

/// Where `verify` looks for the signature of a file, given its `PATH.sig`.
pub(super) fn sig_or_minisig(sig: PathBuf) -> PathBuf {
    let minisig = sig.with_extension("minisig");
    if sig.symlink_metadata().is_err() && minisig.symlink_metadata().is_ok() {
        minisig
    } else {
        sig
    }
}

/// Cuts the list into runs whose paths may be read at the same time. `bytes` says how much there is
/// to read for a path. One for which it cannot, such as a pipe, is a run by itself.
pub(super) fn runs(
    mut paths: &[PathBuf],
    bytes: impl Fn(&Path) -> Option<u64>,
) -> impl Iterator<Item = &[PathBuf]> {
    std::iter::from_fn(move || {
        let mut room = RUN_BYTES;
        let fits = |path: &&PathBuf| {
            bytes(path).and_then(|more| room.checked_sub(more)).map(|left| room = left).is_some()
        };
        let length =
            if paths.len() > 1 { paths.iter().take(RUN_PATHS).take_while(fits).count() } else { 1 };
        paths.split_off(..length.max(1))
    })
}

/// The length of a regular file. A missing one takes no time either, and counts as empty.
pub(super) fn regular_length(path: &Path) -> Option<u64> {
    match path.metadata() {
        _ if is_descriptor(path) => None,
        Ok(found) => found.is_file().then_some(found.len()),
        Err(_) => Some(0),
    }
}
