//! The ways of packing bytes into blobs. Both directions stream, a blob at a time.
//!
//! Unpacking accepts only what packing can produce. The original decoders ignore the padding. We
//! check it, because stray bytes there are the only sign that the wrong packing was chosen.

mod alloy;
mod arbitrum;
mod op;
mod raw;
mod viem;

use std::io::{self, Read};

use tove_registry::{BLOB_BYTES, Blob};

use super::Error;
use super::error::Misfit;

/// The bytes of a field element that most packings fill; the first stays zero.
const PIECE: usize = 31;
/// The bytes of a blob that they fill.
const CAPACITY: usize = BLOB_BYTES / 32 * PIECE;

/// A way of packing bytes into blobs. A blob does not record which was used.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Packing {
    /// viem's `toBlobs`.
    Viem,
    /// alloy's `SimpleCoder`, as in Foundry's `cast send --blob`.
    Alloy,
    /// The OP Stack's encoding, version 0.
    Op,
    /// Arbitrum Nitro's `EncodeBlobs`.
    Arbitrum,
    /// 31 bytes to an element, with no framing. Unpacking gives the zeros that pad the data too.
    Raw,
}

impl Packing {
    /// Packs data into as many blobs as it needs, and at least one.
    pub fn pack(self, data: &[u8]) -> Vec<Box<Blob>> {
        self.packer(data, data.len() as u64)
            .map(|blob| blob.expect("a slice can be read"))
            .collect()
    }

    /// The data in these blobs, which must be all of them and in order.
    pub fn unpack(self, blobs: &[Box<Blob>]) -> Result<Vec<u8>, Error> {
        let (mut unpacker, mut data) = (self.unpacker(), Vec::new());
        for blob in blobs {
            data.extend(unpacker.push(blob)?);
        }
        data.extend(unpacker.finish()?);
        Ok(data)
    }
}

#[doc(hidden)]
impl Packing {
    pub fn name(self) -> &'static str {
        match self {
            Self::Viem => "viem",
            Self::Alloy => "alloy",
            Self::Op => "op",
            Self::Arbitrum => "arbitrum",
            Self::Raw => "raw",
        }
    }

    /// The bytes of the stream that go into one blob.
    pub fn capacity(self) -> usize {
        match self {
            Self::Op => op::CAPACITY,
            Self::Arbitrum => arbitrum::CAPACITY,
            Self::Viem | Self::Alloy | Self::Raw => CAPACITY,
        }
    }

    /// Whether the first blob states the length of all the data.
    pub fn needs_length(self) -> bool {
        matches!(self, Self::Alloy | Self::Arbitrum)
    }

    /// The blobs of `data`. `length` must be its length if the packing [needs it](Self::needs_length).
    pub fn packer<'a>(self, data: impl Read + 'a, length: u64) -> Packer<'a> {
        let stream: Box<dyn Read> = match self {
            Self::Viem => Box::new(viem::frame(data)),
            Self::Alloy => Box::new(alloy::frame(data, length)),
            Self::Arbitrum => Box::new(arbitrum::frame(data, length)),
            Self::Op | Self::Raw => Box::new(data),
        };
        Packer { packing: self, stream, started: false, ended: false }
    }

    pub fn unpacker(self) -> Box<dyn Unpacker> {
        match self {
            Self::Viem => Box::<viem::Decoder>::default(),
            Self::Alloy => Box::<alloy::Decoder>::default(),
            Self::Op => Box::new(op::Decoder),
            Self::Arbitrum => Box::<arbitrum::Decoder>::default(),
            Self::Raw => Box::new(raw::Decoder),
        }
    }
}

/// Yields the blobs of a stream: always at least one.
pub struct Packer<'a> {
    packing: Packing,
    stream: Box<dyn Read + 'a>,
    started: bool,
    ended: bool,
}

impl Iterator for Packer<'_> {
    type Item = io::Result<Box<Blob>>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.ended {
            return None;
        }
        let capacity = self.packing.capacity();
        let encode = match self.packing {
            Packing::Op => op::encode,
            Packing::Arbitrum => arbitrum::encode,
            Packing::Viem | Packing::Alloy | Packing::Raw => spread,
        };
        let mut share = Vec::with_capacity(capacity);
        let read = (&mut self.stream).take(capacity as u64).read_to_end(&mut share);
        self.ended = read.is_err() || share.len() < capacity;
        if read.is_ok() && share.is_empty() && self.started {
            return None;
        }
        if self.packing == Packing::Arbitrum && !self.started {
            arbitrum::shorten(&mut share);
        }
        self.started = true;
        Some(read.map(|_| {
            let mut blob = Box::new([0; BLOB_BYTES]);
            encode(&share, &mut blob);
            blob
        }))
    }
}

/// Turns blobs back into data.
pub trait Unpacker {
    /// Takes the next blob, and returns the data that is now certain.
    fn push(&mut self, blob: &Blob) -> Result<Vec<u8>, Misfit>;

    /// Returns the rest of the data, once there are no more blobs.
    fn finish(&mut self) -> Result<Vec<u8>, Misfit>;
}

/// Writes 31 bytes to each element of a zeroed blob.
fn spread(share: &[u8], blob: &mut Blob) {
    for (element, piece) in blob.chunks_exact_mut(32).zip(share.chunks(PIECE)) {
        element[1..=piece.len()].copy_from_slice(piece);
    }
}

/// The 31 bytes of each element, whose first byte must be zero.
fn gather(blob: &Blob) -> Result<Vec<u8>, Misfit> {
    let mut share = Vec::with_capacity(CAPACITY);
    for (index, element) in blob.chunks_exact(32).enumerate() {
        expect_zeros(&element[..1], 32 * index)?;
        share.extend_from_slice(&element[1..]);
    }
    Ok(share)
}

/// Refuses a blob that is not what `encode` makes of `share`.
fn expect_encoding(encode: fn(&[u8], &mut Blob), share: &[u8], blob: &Blob) -> Result<(), Misfit> {
    let mut canonical = Box::new([0; BLOB_BYTES]);
    encode(share, &mut canonical);
    let stray = blob.iter().zip(canonical.iter()).position(|(found, expected)| found != expected);
    stray.map_or(Ok(()), |offset| Err(Misfit::Stray(offset)))
}

/// Refuses a non-zero byte in `bytes`, which start at `offset` in their blob.
fn expect_zeros(bytes: &[u8], offset: usize) -> Result<(), Misfit> {
    bytes.iter().position(|&byte| byte != 0).map_or(Ok(()), |at| Err(Misfit::Stray(offset + at)))
}
