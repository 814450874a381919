//! Giving a name to a file that has none, which each system does in its own way.

use std::fs::File;
use std::io::{self, Seek};
use std::path::Path;

use super::{Policy, folder_of};

/// Names a complete file, atomically. Of two that race for a name they may not replace, one fails.
pub(super) fn publish(mut file: &File, target: &Path, policy: Policy) -> io::Result<()> {
    let mut temporary = tempfile::Builder::new();
    temporary.prefix(".tove-");
    #[cfg(unix)]
    {
        use std::fs;
        use std::os::unix::fs::PermissionsExt;
        let mode = fs::Permissions::from_mode(if policy.is_private() { 0o600 } else { 0o666 });
        if policy.is_private() {
            file.set_permissions(mode.clone())?;
        } else if let Ok(old) = fs::metadata(target) {
            file.set_permissions(fs::Permissions::from_mode(old.permissions().mode() & 0o777))?;
        }
        temporary.permissions(mode);
    }
    if policy.is_precious() {
        file.sync_all()?;
    }
    let folder = folder_of(target);
    let named = match link(file, target) {
        Ok(()) => return Ok(()),
        Err(cause) if cause.kind() == io::ErrorKind::AlreadyExists => {
            temporary.make_in(folder, |name| link(file, name))?.into_temp_path()
        }
        // This system cannot name an open file, so it takes a copy.
        Err(_) => {
            let mut copy = temporary.tempfile_in(folder)?;
            file.rewind()?;
            io::copy(&mut file, copy.as_file_mut())?;
            copy.as_file().sync_all()?;
            copy.into_temp_path()
        }
    };
    if policy.may_replace() { named.persist(target) } else { named.persist_noclobber(target) }
        .map_err(|failure| failure.error)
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
