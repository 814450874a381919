//! Asking for memory ahead of work that would abort without it.

use super::{Error, Result};

/// Fails unless this many more bytes can be had. `what` needs at least as many, such as "proving".
pub fn check_memory(bytes: usize, what: &str) -> Result {
    let mut room = Vec::<u8>::new();
    let reserved = room.try_reserve_exact(bytes);
    std::hint::black_box(room);
    reserved.map_err(|_| {
        let mebibytes = bytes.div_ceil(1 << 20);
        Error::invalid(format!("not enough memory: {what} needs at least {mebibytes} MiB"))
            .hint("raise the limit on memory, or use a machine with more")
    })
}
