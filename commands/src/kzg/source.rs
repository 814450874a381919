//! Inputs that are read out of order. A pipe is first copied.

use std::io;
use std::path::Path;
use std::sync::{Arc, Mutex, PoisonError};

use tove_registry::kzg::Source;

use crate::frame::{Context, Error, Input, Result, Spool};

/// Opens a file or a pipe. The `Input` remains for its name and for `check_unchanged`.
pub(super) fn open(path: &Path, context: &Context) -> Result<(Source, Arc<Input>)> {
    let mut input = Input::open(path)?;
    let Some(length) = input.length() else {
        return Ok((spool(&mut input, context)?, Arc::new(input)));
    };
    let input = Arc::new(input);
    let shared = input.clone();
    let read_at =
        move |offset, buffer: &mut [u8]| shared.read_at(offset, buffer).map_err(io::Error::other);
    Ok((Source::new(length, Box::new(read_at)), input))
}

fn spool(input: &mut Input, context: &Context) -> Result<Source> {
    let progress = context.progress_bytes(input.name(), None);
    let mut copy = Spool::new();
    copy.grow_to(u64::MAX, input, &|bytes| progress.advance(bytes))?;
    let (length, copy) = (copy.length(), Mutex::new(copy));
    let read_at = move |offset, buffer: &mut [u8]| {
        let mut copy = copy.lock().unwrap_or_else(PoisonError::into_inner);
        copy.read_at(offset, buffer).map_err(io::Error::other)
    };
    Ok(Source::new(length, Box::new(read_at)))
}

/// The error for a failed read of `name`, which may be one of ours that came back through an engine.
pub(super) fn read_error(name: &str, cause: &io::Error) -> Error {
    let ours = cause.get_ref().and_then(|inner| inner.downcast_ref::<Error>());
    ours.cloned().unwrap_or_else(|| Error::io("read", name, cause))
}
