//! Giving a name to a file that has none, which each system does in its own way.

use std::fs::{self, File};
use std::io::{self, Seek};
use std::path::Path;

use super::{Policy, access, folder_of};

/// Names a complete file, atomically. If the policy forbids replacing and two processes race for the
/// name, one of them fails.
pub(super) fn publish(mut file: &File, target: &Path, policy: &Policy) -> io::Result<()> {
    access::inherit(file, target, policy)?;
    if policy.is_precious() {
        file.sync_all()?;
    }
    let (folder, mut temporary) = (folder_of(target), tempfile::Builder::new());
    temporary.prefix(".tove-");
    let named = match link(file, target) {
        Ok(()) => return Ok(()),
        Err(cause) if cause.kind() == io::ErrorKind::AlreadyExists => {
            temporary.make_in(folder, |name| link(file, name)).map(|made| made.into_temp_path())
        }
        Err(cause) => Err(cause),
    };
    // Where an open file cannot be given a name, it is copied to a named one.
    let named = named.or_else(|_| {
        #[cfg(unix)]
        if !policy.is_private() && !target.exists() {
            temporary.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o666));
        }
        let mut copy = temporary.tempfile_in(folder)?;
        file.rewind()?;
        io::copy(&mut file, copy.as_file_mut())?;
        access::inherit(copy.as_file(), target, policy)?;
        copy.as_file().sync_all().map(|()| copy.into_temp_path())
    })?;
    if !policy.may_replace() {
        return named.persist_noclobber(target).map_err(|failure| failure.error);
    }
    // On Windows, this rename replaces a file that is still open, and `persist` does not.
    let named = named.keep()?;
    fs::rename(&named, target).inspect_err(|_| drop(fs::remove_file(&named)))
}

#[cfg(target_os = "linux")]
fn link(file: &File, name: &Path) -> io::Result<()> {
    use rustix::fs::{AtFlags, CWD, linkat};
    let descriptor = format!("/proc/self/fd/{}", std::os::fd::AsRawFd::as_raw_fd(file));
    Ok(linkat(CWD, descriptor, CWD, name, AtFlags::SYMLINK_FOLLOW)?)
}

#[cfg(not(target_os = "linux"))]
fn link(_: &File, _: &Path) -> io::Result<()> {
    Err(io::ErrorKind::Unsupported.into())
}
