//! All parallel work goes through here. The threads start on first use, and if the system refuses
//! some, the work goes on with the others. rayon would panic instead, so `clippy.toml` bars reaching
//! it directly.
#![expect(clippy::disallowed_methods)]

use std::path::{Path, PathBuf};

use rayon::prelude::*;
use tove_registry::parallel;

use super::{Context, Result, is_descriptor};

/// A longer file gives all the threads enough to do by itself.
const MOST_SMALL_BYTES: u64 = 1 << 20;
/// What each thread may do ahead of the results: so many files, or about so many bytes.
const FILES_AHEAD: usize = 64;
const BYTES_AHEAD: u64 = 2 * MOST_SMALL_BYTES;

/// The number of threads.
pub fn count() -> usize {
    parallel::threads()
}

/// Starts this many threads. Call it before any parallel work.
pub fn start(wanted: usize) {
    let started = parallel::start_threads(wanted);
    if started < wanted {
        let started = super::count(started, "thread");
        Context::default().warn(format_args!("using {started}, because {wanted} cannot start"));
    }
}

/// The items as a parallel iterator.
pub fn over<I: IntoParallelIterator>(items: I) -> I::Iter {
    count();
    items.into_par_iter()
}

/// Does both, at once if a thread is free.
pub fn join<A: Send, B: Send>(
    a: impl FnOnce() -> A + Send,
    b: impl FnOnce() -> B + Send,
) -> (A, B) {
    count();
    rayon::join(a, b)
}

/// Like [`Context::each`], for inputs that may be many and small.
///
/// `ahead` works on several small files at once, and must print and write nothing. `finish` then
/// gets each input in order, with the result of `ahead`. If that is `None`, because the file was
/// large or `ahead` failed, `finish` does all the work itself. So errors too are reported in order.
pub fn each_ahead<T: Send>(
    context: &Context,
    paths: &[PathBuf],
    ahead: impl Fn(&Path) -> Option<T> + Sync,
    mut finish: impl FnMut(&Path, Option<T>) -> Result,
) -> Result {
    let (mut position, mut made) = (0, Vec::new().into_iter());
    context.each(paths, |path| {
        if made.len() == 0 {
            let batch = small_files(&paths[position..]);
            made = parallel::map(batch.len(), |index| ahead(&batch[index])).into_iter();
        }
        position += 1;
        finish(path, made.next().flatten())
    })
}

/// The leading paths that are small regular files, up to the limit on working ahead. Pipes are left
/// out, because reading one may block and cannot be repeated.
fn small_files(paths: &[PathBuf]) -> &[PathBuf] {
    if paths.len() < 2 || count() < 2 {
        return &[];
    }
    let mut bytes = 0;
    let fits = |path: &&PathBuf| {
        let file = path.metadata().ok().filter(|file| file.is_file() && !is_descriptor(path));
        file.is_some_and(|file| {
            bytes += file.len();
            file.len() <= MOST_SMALL_BYTES && bytes <= BYTES_AHEAD * count() as u64
        })
    };
    &paths[..paths.iter().take(FILES_AHEAD * count()).take_while(fits).count()]
}
