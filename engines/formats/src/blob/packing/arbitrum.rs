//! Arbitrum Nitro's packing: the data as one string of RLP, running on across blobs.
//!
//! A blob takes 31 bytes in each element, and then 3072 more in the low six bits of the elements' first
//! bytes, three to four elements, least significant bit first.

use std::io::{Cursor, Read};

use tove_registry::{BLOB_BYTES, Blob};

use super::super::rlp;
use super::{Misfit, PIECE, Unpacker, spread};

pub(super) const CAPACITY: usize = super::CAPACITY + BLOB_BYTES / 128 * 3;

pub(super) fn frame(data: impl Read, length: u64) -> impl Read {
    Cursor::new(rlp::string_header(length)).chain(data)
}

/// Drops the header from a first share that is one byte below 0x80, which RLP writes bare.
pub(super) fn shorten(first_share: &mut Vec<u8>) {
    if let [0x81, 0..0x80] = first_share[..] {
        first_share.remove(0);
    }
}

pub(super) fn encode(share: &[u8], blob: &mut Blob) {
    let (whole, spare) = share.split_at(share.len().min(super::CAPACITY));
    spread(whole, blob);
    for (elements, group) in blob.chunks_exact_mut(128).zip(spare.chunks(3)) {
        let bits = group.iter().rfold(0, |bits, &byte| bits << 8 | u32::from(byte));
        (0..4).for_each(|element| elements[32 * element] = (bits >> (6 * element)) as u8 & 0x3f);
    }
}

#[derive(Default)]
pub(super) struct Decoder {
    /// The bytes left of the data, once its header is read.
    left: Option<u64>,
}

impl Unpacker for Decoder {
    fn push(&mut self, blob: &Blob) -> Result<Vec<u8>, Misfit> {
        let mut share = Vec::with_capacity(CAPACITY);
        blob.chunks_exact(32).for_each(|element| share.extend_from_slice(&element[1..=PIECE]));
        for elements in blob.chunks_exact(128) {
            let firsts = elements.iter().step_by(32);
            let bits = firsts.rfold(0, |bits, &byte| bits << 6 | u32::from(byte & 0x3f));
            share.extend_from_slice(&bits.to_le_bytes()[..3]);
        }
        let (start, left) = match self.left {
            Some(0) => return Err(Misfit::PastTheEnd),
            Some(left) => (0, left),
            None => {
                let header = rlp::header(&share).filter(|header| !header.is_list);
                header.map(|header| (header.size, header.length)).ok_or(Misfit::NoHeader)?
            }
        };
        let used = left.min((CAPACITY - start) as u64);
        self.left = Some(left - used);
        share.truncate(start + used as usize);
        super::expect_encoding(encode, &share, blob)?;
        Ok(share.split_off(start))
    }

    fn finish(&mut self) -> Result<Vec<u8>, Misfit> {
        match self.left {
            Some(0) => Ok(Vec::new()),
            Some(left) => Err(Misfit::Missing(left)),
            None => Err(Misfit::NoHeader),
        }
    }
}
