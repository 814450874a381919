//! Who may use a new file: whoever could use the one that it replaces, and nobody else.

use std::fs::File;
use std::io;
use std::path::Path;

use super::Policy;

/// Gives a file the owner, group and permissions of the one at `target`, as far as this process may.
/// A secret is for its owner alone.
#[cfg(unix)]
pub(super) fn inherit(file: &File, target: &Path, policy: &Policy) -> io::Result<()> {
    use std::fs::{self, Permissions};
    use std::os::unix::fs::{MetadataExt, PermissionsExt, fchown};

    if policy.is_private() {
        file.set_permissions(Permissions::from_mode(0o600))?;
    }
    let Some(old) = fs::symlink_metadata(target).ok().filter(fs::Metadata::is_file) else {
        return Ok(());
    };
    let has_group =
        file.metadata()?.gid() == old.gid() || fchown(file, None, Some(old.gid())).is_ok();
    if !policy.is_private() {
        // If the group cannot be kept, the new group gets only the rights that everyone had.
        let mask = if has_group { 0o777 } else { 0o707 | (old.mode() & 0o007) << 3 };
        file.set_permissions(Permissions::from_mode(old.mode() & mask))?;
        #[cfg(target_os = "linux")]
        if has_group {
            copy_access_list(file, target);
        }
    }
    // In a folder such as /tmp, anyone could plant a file in order to be handed a new secret.
    let is_shared = |folder: fs::Metadata| folder.mode() & 0o002 != 0;
    let is_new_secret = policy.is_private() && !policy.is_update();
    if !(is_new_secret && fs::metadata(super::folder_of(target)).is_ok_and(is_shared)) {
        // Only root may give a file away.
        let _ = fchown(file, Some(old.uid()), None);
    }
    Ok(())
}

#[cfg(not(unix))]
pub(super) fn inherit(_: &File, _: &Path, _: &Policy) -> io::Result<()> {
    Ok(())
}

/// Whether a secret written to this path is for its owner alone. On Windows a file gets the rights of
/// its folder, and only those in the user's own folder are private by default.
pub fn is_kept_private(path: &Path) -> bool {
    let is_at_home = || {
        let home = std::env::home_dir()?.canonicalize().ok()?;
        Some(path.canonicalize().ok()?.starts_with(home))
    };
    cfg!(unix) || is_at_home() == Some(true)
}

/// Most files have no such list, and some file systems cannot hold one.
#[cfg(target_os = "linux")]
fn copy_access_list(file: &File, target: &Path) {
    use rustix::fs::{XattrFlags, fremovexattr, fsetxattr, lgetxattr};
    const NAME: &str = "system.posix_acl_access";
    let mut list = vec![0; 64 << 10];
    let _ = match lgetxattr(target, NAME, &mut list[..]) {
        Ok(length) => fsetxattr(file, NAME, &list[..length], XattrFlags::empty()),
        // The new file may have got one from its folder.
        Err(_) => fremovexattr(file, NAME),
    };
}
