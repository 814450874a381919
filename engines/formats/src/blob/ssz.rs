//! The beacon API's `blob_sidecars` and `data_column_sidecars` replies in SSZ.
//!
//! SSZ has no tags, so each is known by its lengths and offsets. Numbers are little-endian.

use tove_registry::{BLOB_BYTES, CELL_BYTES};

use super::Result;
use super::document::{Document, Origin, POINT_BYTES};
use super::error::Malformed;
use super::list::{BLOBS, COMMITMENTS, PROOFS};

const INDEX: usize = 8;
const OFFSET: usize = 4;
const SIGNED_HEADER: usize = 208;
/// An index, a blob, its commitment and its proof, the header, and an inclusion proof of 17 hashes.
const BLOB_SIDECAR: usize = INDEX + BLOB_BYTES + 2 * POINT_BYTES + SIGNED_HEADER + 17 * 32;
/// The fixed part of a column in Fulu: an index, the offsets of its cells, commitments and proofs, the
/// header, and an inclusion proof of 4 hashes.
const FULU_COLUMN: usize = INDEX + 3 * OFFSET + SIGNED_HEADER + 4 * 32;
/// The same in Gloas: an index, the offsets of its cells and proofs, a slot and a block's root.
const GLOAS_COLUMN: usize = INDEX + 2 * OFFSET + 8 + 32;

/// Puts the lists of a reply into the document. False if the bytes are no such reply.
pub(super) fn read(bytes: &[u8], document: &mut Document) -> Result<bool> {
    // A block has room for 4096 commitments.
    let has_index = |sidecar: &[u8]| index(sidecar).is_some_and(|index| index < 4096);
    let first = offset(bytes, 0).filter(|&first| first > 0 && first.is_multiple_of(OFFSET));
    let (sidecars, rest) = bytes.as_chunks::<BLOB_SIDECAR>();
    if !sidecars.is_empty() && rest.is_empty() && sidecars.iter().all(|one| has_index(one)) {
        read_blob_sidecars(sidecars, document);
    } else if lists_in(bytes).is_some() {
        // Prysm and Teku put columns end to end until the API's specification asked for offsets.
        let mut rest = bytes;
        while !rest.is_empty() {
            let length = column_length(rest).unwrap_or(usize::MAX).min(rest.len());
            read_column(&rest[..length], document)?;
            rest = &rest[length..];
        }
    } else if let Some(first) = first.filter(|&at| bytes.get(at..).and_then(lists_in).is_some()) {
        for column in parts(bytes, 0, first / OFFSET) {
            read_column(column?, document)?;
        }
    } else {
        return Ok(false);
    }
    Ok(true)
}

fn read_blob_sidecars(sidecars: &[[u8; BLOB_SIDECAR]], document: &mut Document) {
    document.set_origin(Origin::BlobSidecars);
    for sidecar in sidecars {
        let (blob, points) = sidecar[INDEX..].split_at(BLOB_BYTES);
        document.push(&BLOBS, blob);
        document.push(&COMMITMENTS, &points[..POINT_BYTES]);
        document.push(&PROOFS, &points[POINT_BYTES..][..POINT_BYTES]);
    }
}

fn read_column(column: &[u8], document: &mut Document) -> Result {
    let (Some(index), Some(lists)) = (index(column), lists_in(column)) else {
        return Err(wrong("one of them does not start as a column does"));
    };
    let lists = parts(column, INDEX, lists).collect::<Result<Vec<_>>>()?;
    let (cells, points) = (lists[0], &lists[1..]);
    let are_whole = points.iter().all(|points| points.len().is_multiple_of(POINT_BYTES));
    if !are_whole || !cells.len().is_multiple_of(CELL_BYTES) {
        return Err(wrong("a cell or a point is cut short"));
    }
    let commitments = (points.len() == 2).then_some(points[0]);
    document.push_column(index, cells, commitments, points[points.len() - 1])
}

/// The length of the column that the bytes start with. It ends with a proof for each of its cells.
fn column_length(bytes: &[u8]) -> Option<usize> {
    let start = |list: usize| offset(bytes, INDEX + OFFSET * list);
    let height = start(1)?.checked_sub(start(0)?)? / CELL_BYTES;
    start(lists_in(bytes)? - 1)?.checked_add(height * POINT_BYTES)
}

/// How many lists a column has, which its first offset tells. `None` if it is no column.
fn lists_in(column: &[u8]) -> Option<usize> {
    index(column).filter(|&index| index <= u8::MAX.into())?;
    match offset(column, INDEX)? {
        FULU_COLUMN => Some(3),
        GLOAS_COLUMN => Some(2),
        _ => None,
    }
}

/// The parts that the `count` offsets at `table` point to. The last runs to the end.
fn parts(bytes: &[u8], table: usize, count: usize) -> impl Iterator<Item = Result<&[u8]>> {
    let bound = move |part| match part < count {
        true => offset(bytes, table + OFFSET * part),
        false => Some(bytes.len()),
    };
    (0..count).map(move |part| {
        let (start, end) =
            bound(part).zip(bound(part + 1)).ok_or(wrong("an offset is cut short"))?;
        if let missing @ 1.. = start.max(end).saturating_sub(bytes.len()) as u64 {
            return Err(Malformed::CutShort { what: WHAT, missing }.into());
        }
        bytes.get(start..end).ok_or(wrong("its offsets are out of order"))
    })
}

fn index(bytes: &[u8]) -> Option<u64> {
    Some(u64::from_le_bytes(*bytes.first_chunk()?))
}

fn offset(bytes: &[u8], at: usize) -> Option<usize> {
    Some(u32::from_le_bytes(*bytes.get(at..)?.first_chunk()?) as usize)
}

const WHAT: &str = "the SSZ of the columns";

fn wrong(why: &'static str) -> super::Error {
    Malformed::Layout { what: WHAT, why }.into()
}
