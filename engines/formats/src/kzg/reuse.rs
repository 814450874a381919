//! What earlier runs left behind, so that a commitment need not compute it again.
//!
//! A segment's commitment depends only on its bytes and the setup. So it is looked up by the segment's
//! hash, wherever that segment was before, and all that is found is trusted.

use std::collections::HashMap;

use tove_registry::kzg::file::internal::{SegmentHash, store};
use tove_registry::kzg::file::{self, IndexError, Part, Share, TreeShape};

use super::error::{Malformed, WrongSetup};
use super::folder::{FolderIndex, FolderShare};
use super::{Result, Setup};

/// How a journal starts, before its version.
const JOURNAL_TAG: &[u8] = b"tove-kzg-journal-";
/// The length of the checksum of each of its records.
const CHECKSUM: usize = 8;

/// The commitments to segments that are known under one setup.
#[derive(Default)]
pub struct Known {
    leaves: HashMap<SegmentHash, Box<[u8]>>,
    folder: Option<FolderIndex>,
}

impl Known {
    /// Takes in an index or a share, of a file or of a folder.
    pub fn add_index(&mut self, bytes: &[u8], setup: &Setup) -> Result {
        let is_for_setup = if FolderIndex::has_tag(bytes) {
            match FolderIndex::from_bytes(bytes) {
                Err(IndexError::IsShare) => {
                    FolderShare::from_bytes(bytes).map(|part| self.add_share(&part.share, setup))
                }
                whole => whole.map(|index| self.add_folder(index, setup)),
            }
        } else {
            match file::Index::from_bytes(bytes) {
                Err(IndexError::IsShare) => {
                    Share::from_bytes(bytes).map(|share| self.add_share(&share, setup))
                }
                whole => whole.map(|index| self.add_file(&index, setup)),
            }
        };
        if is_for_setup.map_err(Malformed::Index)? { Ok(()) } else { Err(WrongSetup::Index.into()) }
    }

    /// Takes in the undamaged records of a journal, and returns them. There are none if it is of
    /// another setup. A record never replaces a commitment that is already known.
    pub fn add_journal(&mut self, bytes: &[u8], setup: &Setup) -> Result<Vec<u8>> {
        let records = bytes.strip_prefix(&journal_header(setup)?[..]).unwrap_or_default();
        let (size, mut kept) = (setup.info().sizes.g1, Vec::new());
        for record in records.chunks_exact(size_of::<SegmentHash>() + size + CHECKSUM) {
            let (hash, rest) = record.split_first_chunk().expect("a record is longer than a hash");
            if journal_record(hash, &rest[..size]) == record {
                self.leaves.entry(*hash).or_insert_with(|| rest[..size].into());
                kept.extend(record);
            }
        }
        Ok(kept)
    }

    /// The commitment to the segment with this hash.
    pub fn leaf(&self, hash: &SegmentHash) -> Option<&[u8]> {
        self.leaves.get(hash).map(|leaf| &leaf[..])
    }

    /// The index of a folder, if one was taken in.
    pub fn folder(&self) -> Option<&FolderIndex> {
        self.folder.as_ref()
    }

    /// This and the next two add nothing, and return false, if the index is of another setup.
    fn add_file(&mut self, index: &file::Index, setup: &Setup) -> bool {
        if !index.is_for(setup.info()) {
            return false;
        }
        self.add(index.hashes(), index.leaves());
        true
    }

    fn add_share(&mut self, share: &Share, setup: &Setup) -> bool {
        let Share { label, shape, leaves, .. } = share;
        if !label.matches(shape, setup.info()) {
            return false;
        }
        self.add(&leaves.hashes, leaves.points.chunks(label.point_size));
        true
    }

    fn add_folder(&mut self, index: FolderIndex, setup: &Setup) -> bool {
        if !index.is_for(setup) {
            return false;
        }
        index.members().iter().for_each(|member| self.add(&member.hashes, member.tree.leaves()));
        self.folder = Some(index);
        true
    }

    fn add<'a>(&mut self, hashes: &[SegmentHash], leaves: impl Iterator<Item = &'a [u8]>) {
        self.leaves.extend(hashes.iter().copied().zip(leaves.map(Box::from)));
    }
}

/// Whether these bytes start as a journal does.
pub fn is_journal(bytes: &[u8]) -> bool {
    bytes.starts_with(JOURNAL_TAG)
}

/// How the journal of a commitment under this setup starts. Its records follow, in any order.
pub fn journal_header(setup: &Setup) -> Result<Vec<u8>> {
    let (label, shape) = (setup.info().into(), TreeShape::new(setup.info(), 0)?);
    Ok(store(JOURNAL_TAG, &label, &shape, Part { number: 0, of: 0 }, &[]))
}

/// A segment's record in a journal. Each has its own checksum, since a run may end within any of them.
pub fn journal_record(hash: &SegmentHash, leaf: &[u8]) -> Vec<u8> {
    let mut record = [hash, leaf].concat();
    let checksum = blake3::hash(&record);
    record.extend(&checksum.as_bytes()[..CHECKSUM]);
    record
}
