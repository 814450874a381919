//! Reading any part of a file or a pipe, without holding the rest in memory.

use std::io::{self, Read};

use super::truncated;
use crate::frame::{Error, Input, Result, Spool, byte_size};

/// An input that can be read in any order. A pipe is copied as far as needed.
pub(crate) struct Reader {
    input: Input,
    copy: Option<Spool>,
}

impl Reader {
    pub(crate) fn new(input: Input) -> Self {
        Self { copy: input.length().is_none().then(Spool::new), input }
    }

    pub(crate) fn name(&self) -> &str {
        self.input.name()
    }

    pub(crate) fn check_unchanged(&self) -> Result {
        self.input.check_unchanged()
    }

    /// The length, unless this is a pipe.
    pub(super) fn length(&self) -> Option<u64> {
        self.input.length()
    }

    /// The length, or `most` if it is longer.
    pub(super) fn length_up_to(&mut self, most: u64) -> Result<u64> {
        let Some(copy) = &mut self.copy else {
            return Ok(self.input.length().unwrap_or(0).min(most));
        };
        copy.grow_to(most, &mut self.input, &|_| ())?;
        Ok(copy.length().min(most))
    }

    /// Up to `count` bytes from `offset`; fewer only where the input ends.
    pub(super) fn read(&mut self, offset: u64, count: usize) -> Result<Vec<u8>> {
        let end = self.length_up_to(offset.saturating_add(count as u64))?;
        let mut bytes = vec![0; end.saturating_sub(offset) as usize];
        match &mut self.copy {
            _ if bytes.is_empty() => {}
            None => self.input.read_at(offset, &mut bytes)?,
            Some(copy) => copy.read_at(offset, &mut bytes)?,
        }
        Ok(bytes)
    }

    pub(super) fn read_exact(&mut self, offset: u64, count: usize) -> Result<Vec<u8>> {
        let bytes = self.read(offset, count)?;
        if bytes.len() == count { Ok(bytes) } else { Err(truncated(self.name())) }
    }

    pub(super) fn read_all(&mut self, limit: u64) -> Result<Vec<u8>> {
        if self.length_up_to(limit + 1)? > limit {
            let (name, limit) = (self.name(), byte_size(limit));
            return Err(Error::invalid(format!(
                "{name} is larger than {limit}, the limit for a setup in text"
            )));
        }
        self.read(0, limit as usize)
    }

    /// The bytes from `offset` on.
    pub(super) fn tail(&mut self, offset: u64) -> impl Read {
        io::BufReader::with_capacity(1 << 16, Tail { reader: self, offset })
    }
}

struct Tail<'a> {
    reader: &'a mut Reader,
    offset: u64,
}

impl Read for Tail<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let bytes = self.reader.read(self.offset, buffer.len()).map_err(io::Error::other)?;
        buffer[..bytes.len()].copy_from_slice(&bytes);
        self.offset += bytes.len() as u64;
        Ok(bytes.len())
    }
}
