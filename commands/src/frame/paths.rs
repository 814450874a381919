//! What a path stands for: a file, a standard stream or an open descriptor.

use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};

use super::descriptor;

/// Whether the path stands for standard input or output.
pub fn is_dash(path: impl AsRef<Path>) -> bool {
    path.as_ref().as_os_str() == "-"
}

/// Whether the path stands for an open descriptor, and so says nothing of where its file lies.
pub fn is_descriptor(path: &Path) -> bool {
    let roots = ["/dev/stdin", "/dev/stdout", "/dev/stderr", "/dev/fd", "/proc"];
    is_dash(path) || roots.iter().any(|root| path.starts_with(root))
}

/// Whether an argument names a folder, or a link to one. `-` never does.
pub fn is_folder(path: &Path) -> bool {
    !is_dash(path) && path.is_dir()
}

/// Whether the name ends in this extension, such as "sig", in capitals or not.
pub fn has_extension(path: &Path, extension: &str) -> bool {
    path.extension().is_some_and(|found| found.eq_ignore_ascii_case(extension))
}

/// `path` with `suffix`, such as ".sig", added to its whole name.
pub fn with_suffix(path: impl AsRef<Path>, suffix: &str) -> PathBuf {
    let mut name = path.as_ref().as_os_str().to_owned();
    name.push(suffix);
    name.into()
}

/// Whether an output with this path goes to standard output, where nothing else may then be printed.
pub fn is_stdout(path: impl AsRef<Path>) -> bool {
    is_dash(&path) || descriptor::number_of(path.as_ref()) == Some(1)
}

/// Opens what should be a regular file. If it is a named pipe, this does not wait for a writer.
pub(super) fn open_without_waiting(path: &Path) -> io::Result<File> {
    let mut options = File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::custom_flags(
        &mut options,
        rustix::fs::OFlags::NONBLOCK.bits().cast_signed(),
    );
    options.read(true).open(path)
}
