//! Reading any part of a file or a pipe.

use std::io;

use tove_formats::kzg::foreign::RandomAccess;

use super::{Input, Result, Spool};

/// An input that can be read in any order. A pipe is copied to a temporary file as far as needed.
pub struct Reader {
    /// The file or the pipe.
    pub input: Input,
    copy: Option<Spool>,
}

impl Reader {
    /// For an input of which nothing has been read.
    pub fn new(input: Input) -> Self {
        Self { copy: input.length().is_none().then(Spool::new), input }
    }

    /// For an input whose `start` has been read already.
    pub fn after(input: Input, start: &[u8]) -> Result<Self> {
        let mut reader = Self::new(input);
        reader.copy.iter_mut().try_for_each(|copy| copy.put(start))?;
        Ok(reader)
    }
}

/// Our errors travel through the library inside `io::Error`, and `Error::io` takes them out again.
impl RandomAccess for Reader {
    fn length_up_to(&mut self, most: u64) -> io::Result<u64> {
        let Some(copy) = &mut self.copy else {
            return Ok(self.input.length().unwrap_or(0).min(most));
        };
        copy.grow_to(most, &mut self.input, &|_| ()).map_err(io::Error::other)?;
        Ok(copy.length().min(most))
    }

    fn read_exact_at(&mut self, offset: u64, buffer: &mut [u8]) -> io::Result<()> {
        match &mut self.copy {
            None => self.input.read_at(offset, buffer),
            Some(copy) => copy.read_at(offset, buffer),
        }
        .map_err(io::Error::other)
    }
}
