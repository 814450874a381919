//! Inputs that are read out of order. A pipe is first copied to a temporary file.

use std::io;
use std::sync::{Arc, Mutex, PoisonError};

use tove_registry::kzg::Source;

use crate::frame::{Context, Input, Result, Spool};

/// How much of a pipe is looked at before the rest is copied.
pub(super) const START: usize = 4096;

/// A file or a pipe as a source. The `Input` is returned too, for its name and for `check_unchanged`.
///
/// A pipe may never end, so whatever can be refused without it should be refused first. `longest`
/// gets the first bytes of the pipe, and returns the greatest length that it may have. One byte more
/// than that is copied, so that the caller can tell if the pipe is too long.
pub(super) fn of(
    mut input: Input,
    longest: impl FnOnce(&[u8]) -> u64,
    context: &Context,
) -> Result<(Source, Arc<Input>)> {
    let Some(length) = input.length() else {
        return Ok((spool(&mut input, longest, context)?, Arc::new(input)));
    };
    let input = Arc::new(input);
    let shared = input.clone();
    let read_at =
        move |offset, buffer: &mut [u8]| shared.read_at(offset, buffer).map_err(io::Error::other);
    Ok((Source::new(length, Box::new(read_at)), input))
}

fn spool(
    input: &mut Input,
    longest: impl FnOnce(&[u8]) -> u64,
    context: &Context,
) -> Result<Source> {
    let progress = context.progress_bytes(input.name(), None);
    let (mut copy, mut start) = (Spool::new(), [0; START]);
    let filled = input.fill(&mut start)?;
    copy.put(&start[..filled])?;
    if filled == START {
        copy.grow_to(longest(&start).saturating_add(1), input, &|bytes| progress.advance(bytes))?;
    }
    let (length, copy) = (copy.length(), Mutex::new(copy));
    let read_at = move |offset, buffer: &mut [u8]| {
        let mut copy = copy.lock().unwrap_or_else(PoisonError::into_inner);
        copy.read_at(offset, buffer).map_err(io::Error::other)
    };
    Ok(Source::new(length, Box::new(read_at)))
}
