//! alloy's packing: an element with the length, then the data, running on across blobs.

use std::io::{Cursor, Read};

use tove_registry::Blob;

use super::{CAPACITY, Misfit, PIECE, Unpacker, expect_zeros};

pub(super) fn frame(data: impl Read, length: u64) -> impl Read {
    let mut header = [0; PIECE];
    header[..8].copy_from_slice(&length.to_be_bytes());
    Cursor::new(header).chain(data)
}

/// Several runs of data may follow one another, each under its own length; they are joined.
#[derive(Default)]
pub(super) struct Decoder {
    /// The bytes left of the current run.
    left: u64,
    /// Whether a zero length has been seen, after which all is padding.
    ended: bool,
}

impl Unpacker for Decoder {
    fn push(&mut self, blob: &Blob) -> Result<Vec<u8>, Misfit> {
        let mut data = Vec::with_capacity(CAPACITY);
        for (index, element) in blob.chunks_exact(32).enumerate() {
            let used = if self.left > 0 {
                let used = self.left.min(PIECE as u64);
                data.extend_from_slice(&element[1..=used as usize]);
                self.left -= used;
                used as usize
            } else if self.ended {
                0
            } else {
                self.left = u64::from_be_bytes(std::array::from_fn(|i| element[1 + i]));
                self.ended = self.left == 0;
                8
            };
            expect_zeros(&element[..1], 32 * index)?;
            expect_zeros(&element[1 + used..], 32 * index + 1 + used)?;
        }
        Ok(data)
    }

    fn finish(&mut self) -> Result<Vec<u8>, Misfit> {
        if self.left == 0 { Ok(Vec::new()) } else { Err(Misfit::Missing(self.left)) }
    }
}
