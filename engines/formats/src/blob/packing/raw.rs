//! The bare packing: 31 bytes to an element, and nothing to say where the data ends.

use tove_registry::Blob;

use super::{Misfit, Unpacker, gather};

pub(super) struct Decoder;

impl Unpacker for Decoder {
    fn push(&mut self, blob: &Blob) -> Result<Vec<u8>, Misfit> {
        gather(blob)
    }

    fn finish(&mut self) -> Result<Vec<u8>, Misfit> {
        Ok(Vec::new())
    }
}
