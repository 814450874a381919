//! Work spread over the threads. Tasks reach rayon as `dyn Fn`, so that rayon is compiled once and
//! not once per curve. With a single task, no thread is started.

use std::sync::{Mutex, MutexGuard, Once, PoisonError, mpsc};
use std::{env, io, thread};

use rayon::prelude::*;
use rayon::{ThreadBuilder, ThreadPoolBuilder};

static STARTED: Once = Once::new();

/// The number of threads that tasks are spread over. The first call starts them, unless the program
/// has done so.
pub fn threads() -> usize {
    if rayon::current_thread_index().is_none() {
        STARTED.call_once(|| start_pool(default_threads()));
    }
    rayon::current_num_threads()
}

/// Starts this many threads, unless some have been started. Returns how many there are, which is
/// fewer if the system refuses some.
#[doc(hidden)]
pub fn start_threads(wanted: usize) -> usize {
    STARTED.call_once(|| start_pool(wanted));
    rayon::current_num_threads()
}

/// As many as rayon would choose.
fn default_threads() -> usize {
    let asked = env::var("RAYON_NUM_THREADS").ok().and_then(|number| number.parse().ok());
    asked.or_else(|| thread::available_parallelism().ok()).map_or(1, usize::from)
}

/// Makes rayon's global pool. rayon tries only once, and panics at each use if one thread was
/// refused. So the threads are started first, and the pool is made of those that there are.
///
/// A pool of one is the calling thread itself, so work must not wait for a `rayon::spawn`.
fn start_pool(wanted: usize) {
    let start = |_| {
        let (sender, receiver) = mpsc::channel();
        let wait = move || receiver.recv().map(ThreadBuilder::run);
        thread::Builder::new().spawn(wait).ok().map(|_| sender)
    };
    let mut idle: Vec<_> = if wanted > 1 { (0..wanted).map_while(start).collect() } else { vec![] };
    let pool = ThreadPoolBuilder::new().num_threads(idle.len().max(1));
    let pool = if idle.len() <= 1 { pool.use_current_thread() } else { pool };
    let employ = |worker| {
        let sent = idle.pop().and_then(|thread| thread.send(worker).ok());
        sent.ok_or(io::ErrorKind::NotFound.into())
    };
    // This fails if the program has made its own pool, which is then used. Idle threads end.
    let _ = pool.spawn_handler(employ).build_global();
}

fn spread(count: usize, task: &(dyn Fn(usize) + Sync)) {
    if count <= 1 || threads() == 1 {
        (0..count).for_each(task);
    } else {
        (0..count).into_par_iter().with_max_len(1).for_each(task);
    }
}

fn fork(task: &(dyn Fn(usize) + Sync)) {
    if threads() > 1 {
        rayon::join(|| task(0), || task(1));
    } else {
        task(0);
        task(1);
    }
}

/// Runs `task` for each index below `count`.
pub fn for_each(count: usize, task: impl Fn(usize) + Sync) {
    spread(count, &task);
}

/// The results of `task` for each index below `count`, in order.
pub fn map<T: Send>(count: usize, task: impl Fn(usize) -> T + Sync) -> Vec<T> {
    gather(count, &task)
}

fn gather<T: Send>(count: usize, task: &(dyn Fn(usize) -> T + Sync)) -> Vec<T> {
    let mut results: Vec<Option<T>> = std::iter::repeat_with(Option::default).take(count).collect();
    spread_chunks(&mut results, 1, &|index, result| result[0] = Some(task(index)));
    results.into_iter().flatten().collect()
}

/// Runs `task` on each run of `length` items, with the position of the run's first item.
pub fn for_each_chunk<T: Send>(
    items: &mut [T],
    length: usize,
    task: impl Fn(usize, &mut [T]) + Sync,
) {
    spread_chunks(items, length, &task);
}

fn spread_chunks<T: Send>(items: &mut [T], length: usize, task: &(dyn Fn(usize, &mut [T]) + Sync)) {
    let chunks: Vec<Mutex<&mut [T]>> = items.chunks_mut(length).map(Mutex::new).collect();
    for_each(chunks.len(), |index| task(index * length, &mut lock(&chunks[index])));
}

/// Runs `task` on both halves of a job, at once if a thread is free.
pub(crate) fn for_both<T: Send>(halves: [T; 2], task: impl Fn(&mut T) + Sync) {
    let halves = halves.map(Mutex::new);
    fork(&|index| task(&mut lock(&halves[index])));
}

/// Each part of a job is locked only once, so no earlier panic can have poisoned its lock.
fn lock<T>(part: &Mutex<T>) -> MutexGuard<'_, T> {
    part.lock().unwrap_or_else(PoisonError::into_inner)
}
