//! Work spread over the threads. The closures become `dyn`, so that rayon is compiled once and not
//! once per curve. With a single task, no thread is started.

use std::sync::{Mutex, PoisonError};

use rayon::prelude::*;

/// The number of threads that tasks are spread over.
pub fn threads() -> usize {
    rayon::current_num_threads()
}

/// Every run's loader relocates each curve's vtables, and that of `dyn Fn` has three pointers.
trait Task: Sync {
    fn run(&self, index: usize);
}

impl<F: Fn(usize) + Sync> Task for F {
    fn run(&self, index: usize) {
        self(index);
    }
}

fn spread(count: usize, task: &dyn Task) {
    if count <= 1 || threads() == 1 {
        (0..count).for_each(|index| task.run(index));
    } else {
        (0..count).into_par_iter().with_max_len(1).for_each(|index| task.run(index));
    }
}

/// Runs `task` for each index below `count`.
pub fn for_each(count: usize, task: impl Fn(usize) + Sync) {
    spread(count, &task);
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
    for_each(chunks.len(), |index| {
        // Each chunk is locked once, so none is ever found poisoned.
        let mut chunk = chunks[index].lock().unwrap_or_else(PoisonError::into_inner);
        task(index * length, &mut chunk);
    });
}

/// Runs both tasks, at once if a thread is free.
pub(crate) fn join(a: &mut (dyn FnMut() + Send), b: &mut (dyn FnMut() + Send)) {
    if threads() > 1 {
        rayon::join(a, b);
    } else {
        a();
        b();
    }
}
