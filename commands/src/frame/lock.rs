//! Taking turns at a file. The lock is on its folder, because each update makes a new file.

use std::fs::{File, TryLockError};
use std::path::Path;
use std::time::{Duration, Instant};

use super::{Context, folder_of, follow_links, show};

/// How long a wait may be before the user is told of it.
const PATIENCE: Duration = Duration::from_secs(2);

/// Waits until no other tove is updating files beside the one that `path` leads to, and keeps them
/// waiting until the result is dropped. Where the folder cannot be locked, it only warns.
pub fn lock_folder_of(path: &Path, context: &Context) -> Option<File> {
    let target = follow_links(path).ok()?;
    let (folder, name) = (folder_of(&target), show(&target));
    let (started, mut pause) = (Instant::now(), Duration::from_millis(2));
    let mut has_warned = false;
    loop {
        match try_lock(folder) {
            Ok(lock) => return Some(lock),
            Err(TryLockError::WouldBlock) => std::thread::sleep(pause),
            // Writing the file will report a folder that is not there.
            Err(TryLockError::Error(_)) if !folder.is_dir() => return None,
            Err(TryLockError::Error(cause)) => {
                context.warn(format_args!(
                    "cannot lock the folder of {name} ({}), so make sure that no other tove writes it now",
                    cause.kind()
                ));
                return None;
            }
        }
        if !has_warned && started.elapsed() > PATIENCE {
            (has_warned, pause) = (true, Duration::from_millis(50));
            context.warn(format_args!(
                "waiting for another process to unlock the folder of {name}; tove locks that folder \
                 itself, so do not run it under `flock` on the same one"
            ));
        }
    }
}

#[cfg(unix)]
fn try_lock(folder: &Path) -> Result<File, TryLockError> {
    let folder = File::open(folder).map_err(TryLockError::Error)?;
    folder.try_lock().map(|()| folder)
}

/// Windows cannot lock a folder. So the lock is a file in it that only one process can have open, and
/// that the system removes however that process ends.
#[cfg(windows)]
fn try_lock(folder: &Path) -> Result<File, TryLockError> {
    use std::os::windows::fs::OpenOptionsExt;
    const FILE_FLAG_DELETE_ON_CLOSE: u32 = 0x0400_0000;
    const ERROR_SHARING_VIOLATION: i32 = 32;

    let mut options = File::options();
    options.write(true).create(true).share_mode(0).custom_flags(FILE_FLAG_DELETE_ON_CLOSE);
    options.open(folder.join(".tove-lock")).map_err(|cause| {
        // A file that is being removed also gives "access denied", but then others can be made.
        let is_going = cause.kind() == std::io::ErrorKind::PermissionDenied
            && tempfile::tempfile_in(folder).is_ok();
        if is_going || cause.raw_os_error() == Some(ERROR_SHARING_VIOLATION) {
            TryLockError::WouldBlock
        } else {
            TryLockError::Error(cause)
        }
    })
}
