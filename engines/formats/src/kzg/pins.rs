//! Finding, in true proofs, the bytes or values that the verifier asked for.
//!
//! A true proof may be of other bytes than were wanted. Saying which are wanted is called pinning.

use std::ops::Range;

use tove_registry::BLOB_BYTES;
use tove_registry::kzg::file::Selection;

use super::error::{Flaw, Malformed, Unmet};
use super::folder::{FolderProof, Opened};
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
        Content::File(..) | Content::Folder(..) | Content::Blob(..) => None,
    })
}

/// The entry of a folder that the proofs show under this path.
///
/// Whoever made the commitment may have listed the path twice. Bytes of two entries must not be joined.
pub fn entry_at<'a>(path: &[u8], proven: &[&'a Proven]) -> Result<&'a Opened> {
    let mut found = proven.iter().filter_map(|Proven(content)| match content {
        Content::Folder(proof) if is_of(path, proof) => proof.entries.first(),
        _ => None,
    });
    let first = found.next().ok_or(Unmet::OtherPath)?;
    if found.all(|other| other == first) { Ok(first) } else { Err(Flaw::TwoEntries.into()) }
}

fn is_of(path: &[u8], proof: &FolderProof) -> bool {
    matches!(proof.bytes.selection, Selection::Ranges(_)) && proof.entries[0].entry.path == path
}

/// The bytes of the ranges, in order and in pieces, from whichever of the proofs have them. The proofs
/// must be for one commitment. If that is to a folder, the bytes are those of the entry at `path`.
pub fn bytes_at<'a>(
    path: Option<&[u8]>,
    ranges: &[ByteRange],
    proven: &[&'a Proven],
    setup: &Setup,
) -> Result<Vec<&'a [u8]>> {
    path.map(|path| entry_at(path, proven)).transpose()?;
    let (mut whole, mut held) = (None, Vec::new());
    for Proven(content) in proven {
        match content {
            Content::File(proof) => {
                whole = Some((proof.length, "the file"));
                held.extend(proof.ranges(setup.info().sizes.element));
            }
            Content::Folder(proof) if path.is_some_and(|path| is_of(path, proof)) => {
                whole = Some((proof.bytes.length, "the file"));
                held.extend(proof.bytes.ranges(setup.info().sizes.element));
            }
            Content::Folder(_) if path.is_none() && !ranges.is_empty() => {
                return Err(Unmet::OtherPath.into());
            }
            Content::Blob(proof) => {
                whole = Some((BLOB_BYTES as u64, "the blob"));
                held.extend(proof.ranges());
            }
            Content::Folder(_) | Content::Polynomials(..) => {}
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
