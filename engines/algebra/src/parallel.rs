//! Work spread over the threads. The closures are `dyn`, so that rayon is compiled once and not once
//! per curve. With a single task, no thread is started.

use std::sync::Mutex;

use rayon::prelude::*;

/// The number of threads that tasks are spread over.
pub fn threads() -> usize {
    rayon::current_num_threads()
}

/// Runs `task` for each index below `count`.
pub fn for_each(count: usize, task: &(dyn Fn(usize) + Sync)) {
    if count <= 1 || threads() == 1 {
        (0..count).for_each(task);
    } else {
        (0..count).into_par_iter().with_max_len(1).for_each(task);
    }
}

/// The results of `task` for each index below `count`, in order.
pub fn map<T: Send>(count: usize, task: &(dyn Fn(usize) -> T + Sync)) -> Vec<T> {
    let mut results: Vec<Option<T>> = (0..count).map(|_| None).collect();
    for_each_chunk(&mut results, 1, &|index, result| result[0] = Some(task(index)));
    results.into_iter().flatten().collect()
}

/// Runs `task` on each run of `length` items, with the position of the run's first item.
pub fn for_each_chunk<T: Send>(
    items: &mut [T],
    length: usize,
    task: &(dyn Fn(usize, &mut [T]) + Sync),
) {
    let chunks: Vec<Mutex<&mut [T]>> = items.chunks_mut(length).map(Mutex::new).collect();
    for_each(chunks.len(), &|index| {
        task(index * length, &mut chunks[index].lock().expect("each chunk has one task"));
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
