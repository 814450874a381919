//! viem's packing: the data and one byte 0x80, running on across blobs.

use std::io::Read;

use tove_registry::Blob;

use super::{Misfit, Unpacker, gather};

const TERMINATOR: u8 = 0x80;

pub(super) fn frame(data: impl Read) -> impl Read {
    data.chain(&[TERMINATOR][..])
}

/// Holds one blob back, since only the last has a terminator.
#[derive(Default)]
pub(super) struct Decoder {
    held: Vec<u8>,
}

impl Unpacker for Decoder {
    fn push(&mut self, blob: &Blob) -> Result<Vec<u8>, Misfit> {
        Ok(std::mem::replace(&mut self.held, gather(blob)?))
    }

    fn finish(&mut self) -> Result<Vec<u8>, Misfit> {
        match self.held.iter().rposition(|&byte| byte != 0) {
            Some(end) if self.held[end] == TERMINATOR => Ok(self.held[..end].to_vec()),
            _ => Err(Misfit::NoTerminator),
        }
    }
}
