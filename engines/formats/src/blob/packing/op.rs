//! The OP Stack's packing. Each blob stands alone and uses 254 bits of every element.
//!
//! A version byte, a 24-bit length and the data are cut into groups of 127 bytes. A group's bytes
//! 31, 63 and 95 (x, y, z) are shared out, six bits each, among the first bytes of four elements,
//! and the runs of 31 around them follow those.

use tove_registry::{BLOB_BYTES, Blob};

use super::{Misfit, Unpacker, expect_encoding};

const GROUP: usize = 127;
const HEADER: usize = 4;
pub(super) const CAPACITY: usize = BLOB_BYTES / 128 * GROUP - HEADER;

pub(super) fn encode(share: &[u8], blob: &mut Blob) {
    // The length is below 2²⁴, so its top byte is the version, 0.
    let mut stream = [&(share.len() as u32).to_be_bytes(), share].concat();
    stream.resize(HEADER + CAPACITY, 0);
    for (elements, group) in blob.chunks_exact_mut(128).zip(stream.chunks_exact(GROUP)) {
        let (x, y, z) = (group[31], group[63], group[95]);
        elements[1..].copy_from_slice(group);
        elements[0] = x & 0x3f;
        elements[32] = (x >> 6) << 4 | y & 0x0f;
        elements[64] = z & 0x3f;
        elements[96] = (z >> 6) << 4 | y >> 4;
    }
}

pub(super) struct Decoder;

impl Unpacker for Decoder {
    fn push(&mut self, blob: &Blob) -> Result<Vec<u8>, Misfit> {
        let mut stream = Vec::with_capacity(HEADER + CAPACITY);
        for elements in blob.chunks_exact(128) {
            let [a, b, c, d] = [0, 32, 64, 96].map(|offset| elements[offset]);
            let mut group = [0; GROUP];
            group.copy_from_slice(&elements[1..]);
            group[31] = a & 0x3f | (b >> 4) << 6;
            group[63] = b & 0x0f | d << 4;
            group[95] = c & 0x3f | (d >> 4) << 6;
            stream.extend_from_slice(&group);
        }
        if stream[0] != 0 {
            return Err(Misfit::Version(stream[0]));
        }
        let length = u32::from_be_bytes(std::array::from_fn(|i| stream[i])) as usize;
        if length > CAPACITY {
            return Err(Misfit::Missing((length - CAPACITY) as u64));
        }
        let data = &stream[HEADER..HEADER + length];
        expect_encoding(encode, data, blob).map(|()| data.to_vec())
    }

    fn finish(&mut self) -> Result<Vec<u8>, Misfit> {
        Ok(Vec::new())
    }
}
