//! Where a path really leads, and what other names its file has.

use std::path::{Path, PathBuf};
use std::{fs, io};

/// As many as Linux follows.
pub(super) const MAX_LINKS: usize = 40;

/// The file that writing to `path` would reach, whether or not it exists yet.
pub fn follow_links(path: &Path) -> io::Result<PathBuf> {
    let mut path = path.to_owned();
    for _ in 0..MAX_LINKS {
        match fs::read_link(&path) {
            Ok(next) => path = folder_of(&path).join(next),
            Err(_) => return Ok(path),
        }
    }
    Err(io::Error::other("too many levels of symbolic links"))
}

/// The folder that holds `path`.
pub fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|parent| !parent.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// How many other hard links a file has. They keep the old content when it is replaced.
#[cfg(unix)]
pub fn other_hard_links(path: &Path) -> u64 {
    use std::os::unix::fs::MetadataExt;
    fs::metadata(path).map_or(0, |found| found.nlink().saturating_sub(1))
}

/// Only Unix says how many hard links a file has.
#[cfg(not(unix))]
pub fn other_hard_links(_: &Path) -> u64 {
    0
}
