//! Comparing data with the hashes in its index. This needs no setup.

use std::ops::Range;

use tove_registry::kzg::Source;
use tove_registry::kzg::file::TreeShape;
use tove_registry::kzg::file::internal::SegmentHash;
use tove_registry::{Advance, parallel};

/// What is wrong with some bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Harm {
    /// The hashes of their segments differ from those in the index.
    Changed,
    /// Reading their segments fails.
    Unreadable,
    /// The file ends before them.
    Missing,
    /// They lie past the end that the index has.
    Added,
}

/// The bytes in which a file differs from the one with this shape and these hashes, in order. It
/// works on all threads, and advances by one for each byte.
pub fn damage(
    file: &Source,
    shape: TreeShape,
    hashes: &[SegmentHash],
    advance: Advance,
) -> Vec<(Harm, Range<u64>)> {
    let (size, common) = (shape.segment_bytes() as u64, shape.length.min(file.length()));
    let bytes = |number: usize| {
        let start = number as u64 * size;
        start..start.saturating_add(size).min(common)
    };
    let harms = parallel::map(common.div_ceil(size) as usize, |number| {
        let Range { start, end } = bytes(number);
        let read = file.read(start, (end - start) as usize);
        advance(end - start);
        match read {
            Ok(segment) => (blake3::hash(&segment) != hashes[number]).then_some(Harm::Changed),
            Err(_) => Some(Harm::Unreadable),
        }
    });
    let harms = harms.into_iter().enumerate();
    let mut found: Vec<_> = harms.filter_map(|(at, harm)| Some((harm?, bytes(at)))).collect();
    found.dedup_by(|(harm, next), (kept_harm, kept)| {
        let joins = harm == kept_harm && next.start == kept.end;
        if joins {
            kept.end = next.end;
        }
        joins
    });
    let ends = [(Harm::Missing, common..shape.length), (Harm::Added, common..file.length())];
    found.extend(ends.into_iter().filter(|(_, range)| !range.is_empty()));
    found
}
