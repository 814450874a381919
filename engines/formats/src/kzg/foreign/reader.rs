//! Reading any part of a file, without holding the rest in memory.

use std::io::{self, Read};

use super::{Error, Result};

/// An input that can be read in any order. Its length may be unknown, as a pipe's is.
pub trait RandomAccess {
    /// The length, or `most` if it is longer.
    fn length_up_to(&mut self, most: u64) -> io::Result<u64>;

    /// Fills the buffer with bytes that [`length_up_to`](Self::length_up_to) has shown to exist.
    fn read_exact_at(&mut self, offset: u64, buffer: &mut [u8]) -> io::Result<()>;

    /// Up to `count` bytes from `offset`; fewer only where the input ends.
    fn read_up_to(&mut self, offset: u64, count: usize) -> io::Result<Vec<u8>> {
        let end = self.length_up_to(offset.saturating_add(count as u64))?;
        let mut bytes = vec![0; end.saturating_sub(offset) as usize];
        if !bytes.is_empty() {
            self.read_exact_at(offset, &mut bytes)?;
        }
        Ok(bytes)
    }
}

/// The same input, with this module's errors.
pub(super) struct Reader<'a>(pub(super) &'a mut dyn RandomAccess);

impl Reader<'_> {
    pub(super) fn length_up_to(&mut self, most: u64) -> Result<u64> {
        self.0.length_up_to(most).map_err(Error::Read)
    }

    pub(super) fn read(&mut self, offset: u64, count: usize) -> Result<Vec<u8>> {
        self.0.read_up_to(offset, count).map_err(Error::Read)
    }

    pub(super) fn read_exact(&mut self, offset: u64, count: usize) -> Result<Vec<u8>> {
        let bytes = self.read(offset, count)?;
        if bytes.len() == count { Ok(bytes) } else { Err(Error::CutShort) }
    }

    /// The bytes from `offset` on.
    pub(super) fn tail(self, offset: u64) -> impl Read {
        io::BufReader::with_capacity(1 << 16, Tail { file: self.0, offset })
    }
}

struct Tail<'a> {
    file: &'a mut dyn RandomAccess,
    offset: u64,
}

impl Read for Tail<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let bytes = self.file.read_up_to(self.offset, buffer.len())?;
        buffer[..bytes.len()].copy_from_slice(&bytes);
        self.offset += bytes.len() as u64;
        Ok(bytes.len())
    }
}
