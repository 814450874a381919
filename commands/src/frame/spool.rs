//! Bytes held back: in memory while they are few, and then in a file without a name.

use std::io::{self, Read, Seek, SeekFrom, Write};

use tempfile::SpooledTempFile;

use super::{Error, Input, Result};

const IN_MEMORY: usize = 16 << 20;

/// A copy of a stream, to be read later or out of order.
pub struct Spool {
    file: SpooledTempFile,
    length: u64,
}

impl Spool {
    /// An empty spool.
    pub fn new() -> Self {
        Self { file: SpooledTempFile::new(IN_MEMORY), length: 0 }
    }

    /// The number of bytes held.
    pub fn length(&self) -> u64 {
        self.length
    }

    /// Adds bytes at the end.
    pub fn put(&mut self, bytes: &[u8]) -> Result {
        let file = &mut self.file;
        file.seek(SeekFrom::End(0)).and_then(|_| file.write_all(bytes)).map_err(|cause| {
            Error::io("write", "a temporary file", &cause).hint("set TMPDIR to a folder with room")
        })?;
        self.length += bytes.len() as u64;
        Ok(())
    }

    /// Copies from the input until `length` bytes are held or it ends.
    pub fn grow_to(&mut self, length: u64, input: &mut Input, advance: &dyn Fn(u64)) -> Result {
        let mut buffer = Vec::new();
        while self.length < length {
            buffer.resize((length - self.length).min(1 << 20) as usize, 0);
            let filled = input.fill(&mut buffer)?;
            self.put(&buffer[..filled])?;
            advance(filled as u64);
            if filled < buffer.len() {
                break;
            }
        }
        Ok(())
    }

    /// Fills the buffer from `offset`.
    pub fn read_at(&mut self, offset: u64, buffer: &mut [u8]) -> Result {
        self.file.seek(SeekFrom::Start(offset)).map_err(unreadable)?;
        self.file.read_exact(buffer).map_err(unreadable)
    }

    /// All the bytes, from the first.
    pub fn replay(mut self) -> Result<impl Read> {
        self.file.rewind().map_err(unreadable)?;
        Ok(self.file)
    }
}

fn unreadable(cause: io::Error) -> Error {
    Error::io("read", "a temporary file", &cause)
}
