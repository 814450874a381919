//! Paths such as `/dev/stdout` and `/dev/fd/3`, which stand for a descriptor that is already open.
//!
//! Opening such a path on Linux opens the underlying file again. That fails for a socket. For a
//! regular file it gives a separate offset, so the next write through the original descriptor would
//! overwrite our bytes. Duplicating the descriptor avoids both problems.

use std::fs::{self, File};
use std::io;
use std::path::Path;

use super::links::{MAX_LINKS, folder_of};

/// The descriptor that a path stands for, itself or through links.
pub(super) fn number_of(path: &Path) -> Option<i32> {
    let mut path = path.to_owned();
    for _ in 0..MAX_LINKS {
        let standard = ["/dev/stdin", "/dev/stdout", "/dev/stderr"].map(Path::new);
        if let Some(number) = standard.iter().position(|&name| name == path) {
            return Some(number as i32);
        }
        let folder = folder_of(&path);
        let number = path.file_name().and_then(|name| name.to_str()?.parse().ok());
        if number.is_some() && lists_descriptors(folder) {
            return number;
        }
        path = folder.join(fs::read_link(&path).ok()?);
    }
    None
}

fn lists_descriptors(folder: &Path) -> bool {
    let real = folder.canonicalize().ok();
    (["/dev/fd", "/proc/self/fd"].map(Path::new).into_iter())
        .any(|known| folder == known || (real.is_some() && known.canonicalize().ok() == real))
}

/// Another handle on an open descriptor, with the same position.
#[cfg(unix)]
pub(super) fn duplicate(number: i32) -> io::Result<File> {
    use std::os::fd::AsFd;
    let copy = match number {
        0 => io::stdin().as_fd().try_clone_to_owned(),
        1 => io::stdout().as_fd().try_clone_to_owned(),
        2 => io::stderr().as_fd().try_clone_to_owned(),
        // This is the only way to take a descriptor by its number without `unsafe`.
        #[cfg(target_os = "linux")]
        _ => {
            use rustix::process::{PidfdFlags, PidfdGetfdFlags, getpid, pidfd_getfd, pidfd_open};
            let process = pidfd_open(getpid(), PidfdFlags::empty())?;
            Ok(pidfd_getfd(process, number, PidfdGetfdFlags::empty())?)
        }
        // Other systems duplicate a descriptor when its path is opened.
        #[cfg(not(target_os = "linux"))]
        _ => Err(io::ErrorKind::Unsupported.into()),
    };
    copy.map(File::from)
}

#[cfg(not(unix))]
pub(super) fn duplicate(_: i32) -> io::Result<File> {
    Err(io::ErrorKind::Unsupported.into())
}

/// Opens a path for reading. If it stands for a descriptor that cannot be opened, duplicates that.
pub(super) fn open_to_read(path: &Path) -> io::Result<File> {
    File::open(path)
        .or_else(|cause| number_of(path).and_then(|number| duplicate(number).ok()).ok_or(cause))
}

/// Opens a pipe, a device or a descriptor, to write after whatever it has been given so far.
pub(super) fn open_to_write(path: &Path) -> io::Result<File> {
    let open = || File::options().append(true).open(path);
    match number_of(path) {
        Some(number) if path.is_file() => duplicate(number).or_else(|_| open()),
        Some(number) => open().or_else(|cause| duplicate(number).map_err(|_| cause)),
        None => open(),
    }
}
