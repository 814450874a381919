//! The work of earlier runs, and the journal in which this run keeps its own.
//!
//! The journal is `INDEX.journal`. It appears once a commitment has run for some seconds, grows by
//! each new segment's hash and commitment, and is removed when the index is in place.

use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

use tove_formats::kzg::internal::{FolderIndex, Known, is_journal, journal_header, journal_record};
use tove_registry::kzg::file::internal::{Memory, SegmentHash};

use super::index::MOST_BYTES;
use super::setup::Loaded;
use crate::frame::{Context, Error, Input, Output, Policy, Product, Result, show, with_suffix};

/// How much work an interruption can lose.
const SAVE_EVERY: Duration = Duration::from_secs(5);

/// What a commitment need not compute. By default that is nothing, and no journal is kept.
#[derive(Default)]
pub(super) struct Earlier {
    known: Known,
    /// The number of segments that had to be computed.
    computed: AtomicU64,
    journal: Mutex<Option<Journal>>,
}

struct Journal {
    path: PathBuf,
    /// `None` until the first save.
    file: Option<File>,
    unsaved: Vec<u8>,
    saved_at: Instant,
    context: Context,
}

impl Earlier {
    /// Reads the index at this path. If it is missing or of no use, nothing is known.
    pub(super) fn of_index(index: &Path, loaded: &Loaded, context: &Context) -> Self {
        let mut known = Known::default();
        if index.is_file() && read(index).is_none_or(|all| known.add_index(&all, loaded).is_err()) {
            let name = show(index);
            context.note(format!("{name} is damaged or of another setup, so it is not used"));
        }
        Self { known, ..Self::default() }
    }

    /// For a commitment whose index or share will be saved at this path. It keeps a journal and, to
    /// `update`, reads the old index and the old journal.
    pub(super) fn with_journal(
        index: &Path,
        update: bool,
        loaded: &Loaded,
        context: &Context,
    ) -> Self {
        let mut earlier =
            if update { Self::of_index(index, loaded, context) } else { Self::default() };
        // A setup that has no header cannot commit to files, as the commitment itself will say.
        let Ok(mut unsaved) = journal_header(loaded) else { return earlier };
        let path = journal_of(index);
        if update && let Some(bytes) = is_left(&path).then(|| read(&path)).flatten() {
            unsaved.extend(earlier.known.add_journal(&bytes, loaded).unwrap_or_default());
        } else if is_left(&path) {
            let name = show(&path);
            context.note(format!("starting afresh; --update would resume from {name}"));
        }
        let (saved_at, context) = (Instant::now(), *context);
        earlier.journal = Some(Journal { path, file: None, unsaved, saved_at, context }).into();
        earlier
    }

    pub(super) fn folder(&self) -> Option<&FolderIndex> {
        self.known.folder()
    }

    /// The number of segments that were not known.
    pub(super) fn computed(&self) -> u64 {
        self.computed.load(Ordering::Relaxed)
    }
}

impl Memory for Earlier {
    fn recall(&self, hash: &SegmentHash) -> Option<&[u8]> {
        self.known.leaf(hash)
    }

    fn learn(&self, hash: &SegmentHash, leaf: &[u8]) {
        self.computed.fetch_add(1, Ordering::Relaxed);
        let mut kept = self.journal.lock().unwrap_or_else(PoisonError::into_inner);
        let Some(journal) = &mut *kept else { return };
        journal.unsaved.extend(journal_record(hash, leaf));
        if journal.saved_at.elapsed() >= SAVE_EVERY
            && let Err(error) = journal.save()
        {
            journal.context.warn(format!("this run cannot be resumed: {error}"));
            *kept = None;
        }
    }
}

impl Journal {
    /// The first save replaces any old journal, whose last record may be cut short.
    fn save(&mut self) -> Result {
        let unsaved = std::mem::take(&mut self.unsaved);
        match &mut self.file {
            Some(file) => {
                let written = file.write_all(&unsaved);
                written.map_err(|cause| Error::io("write", show(&self.path), &cause))?;
            }
            None => {
                let policy = Policy::implied(Product::Index);
                self.file = Some(Output::save_to_extend(&self.path, policy, &unsaved)?);
            }
        }
        self.saved_at = Instant::now();
        Ok(())
    }
}

/// Removes the journal of an index that is now in place.
pub(super) fn remove_journal(index: &Path) {
    let path = journal_of(index);
    if is_left(&path) {
        // A journal that cannot be removed does no harm.
        let _ = fs::remove_file(path);
    }
}

fn journal_of(index: &Path) -> PathBuf {
    with_suffix(index, ".journal")
}

/// Whether this user has left a journal at this path. In a shared folder, another user could make one
/// in order to choose the token.
fn is_left(path: &Path) -> bool {
    let mut start = [0; 32];
    path.symlink_metadata().is_ok_and(|found| found.is_file() && is_own(&found))
        && Input::open_to_update(path).and_then(|mut input| input.fill(&mut start)).is_ok()
        && is_journal(&start)
}

#[cfg(unix)]
fn is_own(file: &fs::Metadata) -> bool {
    std::os::unix::fs::MetadataExt::uid(file) == rustix::process::geteuid().as_raw()
}

#[cfg(not(unix))]
fn is_own(_: &fs::Metadata) -> bool {
    true
}

fn read(path: &Path) -> Option<Vec<u8>> {
    Input::open_to_update(path).ok()?.read_all(MOST_BYTES, "an index").ok()
}
