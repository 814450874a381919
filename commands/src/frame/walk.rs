//! Visiting all that a folder holds.

use std::fs::{self, Metadata};
use std::path::{Path, PathBuf, is_separator};

use super::{Error, Result, show};

/// Calls `visit` for everything below `root`, in no fixed order. Links are never followed.
///
/// It gets the path from `root` with `/` between the names, the path to open, and the metadata.
pub fn walk(root: &Path, mut visit: impl FnMut(Vec<u8>, PathBuf, Metadata) -> Result) -> Result {
    let mut pending = vec![(Vec::new(), root.to_owned())];
    while let Some((prefix, folder)) = pending.pop() {
        let unreadable = |path: &Path, cause| Error::io("read", show(path), &cause);
        for child in fs::read_dir(&folder).map_err(|cause| unreadable(&folder, cause))? {
            let child = child.map_err(|cause| unreadable(&folder, cause))?;
            let location = child.path();
            let metadata = child.metadata().map_err(|cause| unreadable(&location, cause))?;
            let path = [&prefix, child.file_name().as_encoded_bytes()].concat();
            if metadata.is_dir() {
                pending.push(([&path[..], b"/"].concat(), location.clone()));
            }
            visit(path, location, metadata)?;
        }
    }
    Ok(())
}

/// The target of a link, as bytes, with `/` between the names.
pub fn link_target(link: &Path) -> Result<Vec<u8>> {
    let target = fs::read_link(link).map_err(|cause| Error::io("read", show(link), &cause))?;
    let bytes = target.into_os_string().into_encoded_bytes().into_iter();
    Ok(bytes.map(|byte| if is_separator(byte.into()) { b'/' } else { byte }).collect())
}

/// Whether a file's owner may execute it.
#[cfg(unix)]
pub fn is_executable(metadata: &Metadata) -> bool {
    std::os::unix::fs::MetadataExt::mode(metadata) & 0o100 != 0
}

/// Whether a file's owner may execute it, which this system does not record.
#[cfg(not(unix))]
pub fn is_executable(_: &Metadata) -> bool {
    false
}
