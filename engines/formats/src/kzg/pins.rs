//! Finding, in true proofs, the bytes or values that the verifier asked for.
//!
//! A true proof may be of other bytes than were wanted. Saying which are wanted is called pinning.

use std::ops::Range;

use tove_registry::BLOB_BYTES;

use super::error::{Malformed, Unmet};
use super::statement::{Content, Proven};
use super::{Result, Setup};

/// A range of bytes that may run to the end of a file whose length is not yet known.
#[derive(Clone, Copy, Debug)]
pub struct ByteRange {
    /// The first byte.
    pub start: u64,
    /// The byte after the last, or `None` for the end of the file.
    pub end: Option<u64>,
}

impl ByteRange {
    /// The bytes meant in a file of this length, whether or not it has them.
    pub fn resolve(self, length: u64) -> Range<u64> {
        self.start..self.end.unwrap_or(length.max(self.start))
    }
}

/// The value at `z` of the verifier's first polynomial.
pub fn value_at<'a>(z: &[u8], proven: &[&'a Proven]) -> Option<&'a [u8]> {
    proven.iter().find_map(|Proven(content)| match content {
        Content::Polynomials(openings, places) => openings
            .iter()
            .find(|opening| opening.z == z)
            .map(|opening| &opening.values[places[0]][..]),
        Content::File(..) | Content::Blob(..) => None,
    })
}

/// The bytes of the ranges, in order and in pieces, from whichever of the proofs have them.
pub fn bytes_at<'a>(
    ranges: &[ByteRange],
    proven: &[&'a Proven],
    setup: &Setup,
) -> Result<Vec<&'a [u8]>> {
    let (mut whole, mut held) = (None, Vec::new());
    for Proven(content) in proven {
        match content {
            Content::File(proof, _) => {
                whole = Some((proof.length, "the file"));
                held.extend(proof.ranges(setup.info().sizes.element));
            }
            Content::Blob(proof, _) => {
                whole = Some((BLOB_BYTES as u64, "the blob"));
                held.extend(proof.ranges());
            }
            Content::Polynomials(..) => {}
        }
    }
    // Once the ranges inside others are dropped, the ends are in order too, and can be searched.
    held.sort_by_key(|(range, _)| range.start);
    held.dedup_by(|(next, _), (kept, _)| next.end <= kept.end);

    let mut pieces = Vec::new();
    for wanted in ranges {
        let (length, whole) = whole.ok_or(Unmet::NoBytes)?;
        let wanted = wanted.resolve(length);
        let Range { mut start, end } = wanted;
        if end > length {
            return Err(Unmet::PastEnd { range: wanted, whole, length }.into());
        } else if start > end || start == end && length > 0 {
            return Err(Malformed::Range(wanted).into());
        }
        while start < end {
            let next = held.get(held.partition_point(|(range, _)| range.end <= start));
            let Some((range, bytes)) = next.filter(|(range, _)| range.start <= start) else {
                return Err(Unmet::Gap { range: wanted, byte: start }.into());
            };
            let stop = end.min(range.end);
            pieces.push(&bytes[(start - range.start) as usize..(stop - range.start) as usize]);
            start = stop;
        }
    }
    Ok(pieces)
}
