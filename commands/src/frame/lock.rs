//! Taking turns at a file. The lock is on its folder, because each update makes a new file.

use std::fs::{File, TryLockError};
use std::path::Path;
use std::time::{Duration, Instant};

use super::{Context, folder_of, follow_links, show};

/// How long a wait may be before the user is told of it.
const PATIENCE: Duration = Duration::from_secs(2);

/// Waits until no other tove is updating files beside the one that `path` leads to, and keeps them
/// waiting until the result is dropped. Where folders cannot be locked it does nothing.
pub fn lock_folder_of(path: &Path, context: &Context) -> Option<File> {
    let target = follow_links(path).ok()?;
    let folder = File::open(folder_of(&target)).ok()?;
    let started = Instant::now();
    while started.elapsed() < PATIENCE {
        match folder.try_lock() {
            Ok(()) => return Some(folder),
            Err(TryLockError::WouldBlock) => std::thread::sleep(Duration::from_millis(2)),
            Err(TryLockError::Error(_)) => return None,
        }
    }
    context.warn(format_args!(
        "waiting for another process to unlock the folder of {}; tove locks that folder itself, so \
         do not run it under `flock` on the same one",
        show(&target)
    ));
    folder.lock().is_ok().then_some(folder)
}
