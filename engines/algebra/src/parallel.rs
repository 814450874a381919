//! Work spread over the threads. The closures' types are erased, so that rayon is compiled once and
//! not once per curve. With a single task, no thread is started.

use std::sync::{Mutex, MutexGuard, PoisonError};

use rayon::prelude::*;
use tove_field::erased::Callback;

/// The number of threads that tasks are spread over.
pub fn threads() -> usize {
    rayon::current_num_threads()
}

fn spread(count: usize, task: Callback<usize, ()>) {
    if count <= 1 || threads() == 1 {
        (0..count).for_each(|index| task.call(index));
    } else {
        (0..count).into_par_iter().with_max_len(1).for_each(|index| task.call(index));
    }
}

fn fork(task: Callback<usize, ()>) {
    if threads() > 1 {
        rayon::join(|| task.call(0), || task.call(1));
    } else {
        task.call(0);
        task.call(1);
    }
}

/// Runs `task` for each index below `count`.
pub fn for_each(count: usize, task: impl Fn(usize) + Sync) {
    spread(count, Callback::new(&task));
}

/// The results of `task` for each index below `count`, in order.
pub fn map<T: Send>(count: usize, task: impl Fn(usize) -> T + Sync) -> Vec<T> {
    let mut results: Vec<Option<T>> = std::iter::repeat_with(Option::default).take(count).collect();
    for_each_chunk(&mut results, 1, |index, result| result[0] = Some(task(index)));
    results.into_iter().flatten().collect()
}

/// Runs `task` on each run of `length` items, with the position of the run's first item.
pub fn for_each_chunk<T: Send>(
    items: &mut [T],
    length: usize,
    task: impl Fn(usize, &mut [T]) + Sync,
) {
    let chunks: Vec<Mutex<&mut [T]>> = items.chunks_mut(length).map(Mutex::new).collect();
    for_each(chunks.len(), |index| task(index * length, &mut lock(&chunks[index])));
}

/// Runs `task` on both halves of a job, at once if a thread is free.
pub(crate) fn for_both<T: Send>(halves: [T; 2], task: impl Fn(&mut T) + Sync) {
    let halves = halves.map(Mutex::new);
    fork(Callback::new(&|index: usize| task(&mut lock(&halves[index]))));
}

/// Each part of a job is locked once, so none is ever found poisoned.
fn lock<T>(part: &Mutex<T>) -> MutexGuard<'_, T> {
    part.lock().unwrap_or_else(PoisonError::into_inner)
}
