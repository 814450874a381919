//! The one reader of files that hold blobs or cells: JSON, SSZ or a transaction, in binary or hex.

use tove_registry::{BLOB_BYTES, CELL_BYTES};

use super::error::Malformed;
use super::json::{Json, boxes};
use super::list::{
    BLOBS, CELL_INDICES, CELLS, COLUMN, COMMITMENTS, List, PROOFS, TRANSACTION_HASHES,
};
use super::sidecar::check_count;
use super::{Result, ssz, transaction};
use crate::text;

/// The length of a commitment or a proof.
pub(super) const POINT_BYTES: usize = 48;

/// A file seen as named lists. Those of JSON are decoded when they are asked for.
#[derive(Default)]
pub struct Document {
    json: Json,
    /// The lists that came in binary, each with its entries end to end.
    binary: Vec<(&'static List, Vec<u8>)>,
    /// The index of each data column. The lists have their cells, one column after another.
    columns: Vec<u64>,
    origin: Origin,
}

/// Where a document comes from, as far as that changes how it is checked.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Origin {
    /// Blobs end to end, with nothing else.
    Bare,
    /// A beacon node's `blob_sidecars` reply, which has placeholders for proofs since Fusaka.
    BlobSidecars,
    /// A transaction, which vouches for its versioned hashes.
    Transaction,
    /// Anything else.
    #[default]
    Other,
}

impl Document {
    /// Reads a file in any shape.
    pub fn read(bytes: Vec<u8>) -> Result<Self> {
        let length = bytes.len();
        if is_binary(&bytes) {
            return Self::from_binary(bytes, false);
        }
        let text = match text::decode_owned(bytes) {
            Ok(text) if text::is_json(&text) => return Self::from_json(Json::parse(&text)?),
            Ok(text) => text,
            Err(bytes) => return Self::from_binary(bytes, false),
        };
        let digits = text::joined_hex(&text);
        drop(text);
        if text::strip_0x(&digits).is_none() && !text::is_hex(&digits) {
            return Err(Malformed::Unknown { length, is_hex: false }.into());
        }
        Self::from_binary(text::hex(&digits).map_err(Malformed::Hex)?, true)
    }

    fn from_binary(bytes: Vec<u8>, is_hex: bool) -> Result<Self> {
        let (mut document, length) = (Self::default(), bytes.len());
        let are_blobs = length > 0 && length.is_multiple_of(BLOB_BYTES);
        if transaction::starts(&bytes) {
            match transaction::read(&bytes, &mut document) {
                // It is both a transaction and blobs, so another program might read it the other way.
                Ok(()) if are_blobs && document.has(&BLOBS) => {
                    return Err(Malformed::TransactionOrBlobs.into());
                }
                _ if are_blobs => document = Self::default(),
                read => return read.map(|()| document),
            }
        }
        if are_blobs {
            (document.binary, document.origin) = (vec![(&BLOBS, bytes)], Origin::Bare);
        } else if !ssz::read(&bytes, &mut document)? {
            return Err(Malformed::Unknown { length, is_hex }.into());
        }
        Ok(document)
    }

    fn from_json(mut json: Json) -> Result<Self> {
        let mut document = Self::default();
        let columns = json.take_columns()?;
        let of_block = if columns.is_empty() { None } else { commitments_in(&json)? };
        for (index, column) in columns {
            let pushed = document.push_json_column(index, &column, of_block.as_deref());
            pushed.map_err(|error| match error {
                super::Error::Malformed(inner) => Malformed::InColumn(index, inner.into()).into(),
                error => error,
            })?;
        }
        for digits in json.raw_transactions() {
            let Some(bytes) = text::hex(digits).ok().filter(|bytes| transaction::starts(bytes))
            else {
                continue;
            };
            if document.origin == Origin::Transaction {
                return Err(Malformed::TwoPlaces.into());
            }
            transaction::read(&bytes, &mut document)?;
        }
        if json.has(&TRANSACTION_HASHES) {
            document.origin = Origin::Transaction;
        } else if json.is_blob_sidecars() {
            document.origin = Origin::BlobSidecars;
        }
        Ok(Self { json, ..document })
    }

    /// `of_block` are the commitments that the file gives once, beside its columns.
    fn push_json_column(&mut self, index: u64, column: &Json, of_block: Option<&[u8]>) -> Result {
        let own = commitments_in(column)?;
        if own.as_deref().zip(of_block).is_some_and(|(own, of_block)| own != of_block) {
            return Err(Malformed::ListsDiffer(COMMITMENTS.name()).into());
        }
        let cells = joined::<CELL_BYTES>(column, &COLUMN)?;
        let proofs = joined::<POINT_BYTES>(column, &PROOFS)?;
        self.push_column(index, &cells, own.as_deref().or(of_block), &proofs)
    }

    /// Adds a data column, which has a cell of each of a block's blobs.
    pub(super) fn push_column(
        &mut self,
        index: u64,
        cells: &[u8],
        commitments: Option<&[u8]>,
        proofs: &[u8],
    ) -> Result {
        let height = cells.len() / CELL_BYTES;
        check_count(height)?;
        let is_like_the_first = self
            .height()
            .is_none_or(|first| first == height && self.has_commitments() == commitments.is_some());
        if !is_like_the_first {
            return Err(Malformed::OtherBlock.into());
        }
        let points = commitments.map(|bytes| (&COMMITMENTS, bytes));
        for (list, bytes) in points.into_iter().chain([(&PROOFS, proofs)]) {
            same_count((height, "column"), (bytes.len() / POINT_BYTES, list.name()))?;
            self.push(list, bytes);
        }
        if height == 0 {
            return Err(Malformed::EmptyColumn.into());
        }
        self.push(&CELLS, cells);
        self.columns.push(index);
        Ok(())
    }

    /// Adds whole entries to a list.
    pub(super) fn push(&mut self, list: &'static List, entries: &[u8]) {
        match self.binary.iter_mut().find(|(known, _)| *known == list) {
            Some((_, bytes)) => bytes.extend_from_slice(entries),
            None => self.binary.push((list, entries.to_vec())),
        }
    }

    pub(super) fn set_origin(&mut self, origin: Origin) {
        self.origin = origin;
    }

    /// Where it comes from.
    pub fn origin(&self) -> Origin {
        self.origin
    }

    /// The number of cells in each data column, if it holds columns.
    pub fn height(&self) -> Option<usize> {
        (self.in_binary(&CELLS)?.len() / CELL_BYTES).checked_div(self.columns.len())
    }

    /// Whether it has cells, and no whole blobs.
    pub fn has_only_cells(&self) -> bool {
        self.has(&CELLS) && !self.has(&BLOBS)
    }

    /// Whether it has whole blobs, and no cells.
    pub fn has_only_blobs(&self) -> bool {
        self.has(&BLOBS) && !self.has(&CELLS)
    }

    /// Whether it states commitments.
    pub fn has_commitments(&self) -> bool {
        self.has(&COMMITMENTS)
    }

    pub(super) fn has(&self, list: &List) -> bool {
        self.in_binary(list).is_some() || self.json.has(list)
    }

    /// A list whose entries have `N` bytes each.
    pub(super) fn bytes<const N: usize>(&self, list: &List) -> Result<Vec<Box<[u8; N]>>> {
        let Some(bytes) = self.in_binary(list) else {
            if *list == BLOBS && self.origin == Origin::Transaction && !self.json.has(list) {
                return Err(Malformed::NoBlobsInTransaction.into());
            }
            return self.json.bytes(list);
        };
        let entries: Vec<_> = boxes(bytes).collect();
        // A list that is in both forms must agree. Beside columns the two are not compared, because
        // the JSON has an entry for each blob and the columns have one for each cell.
        if self.columns.is_empty() && self.json.has(list) && self.json.bytes(list)? != entries {
            return Err(Malformed::ListsDiffer(list.name()).into());
        }
        Ok(entries)
    }

    /// A list of what is smaller than a blob: cells, commitments, proofs or hashes.
    pub fn points<const N: usize>(&self, list: &List) -> Result<Vec<[u8; N]>> {
        Ok(self.bytes(list)?.into_iter().map(|point| *point).collect())
    }

    /// [`Document::points`] for a list that may be missing.
    pub(super) fn optional<const N: usize>(&self, list: &List) -> Result<Option<Vec<[u8; N]>>> {
        self.has(list).then(|| self.points(list)).transpose()
    }

    /// The index of each cell.
    pub fn cell_indices(&self) -> Result<Vec<u64>> {
        let Some(height) = self.height() else {
            return self.json.numbers(&CELL_INDICES);
        };
        Ok(self.columns.iter().flat_map(|&index| std::iter::repeat_n(index, height)).collect())
    }

    fn in_binary(&self, list: &List) -> Option<&[u8]> {
        self.binary.iter().find(|(known, _)| *known == list).map(|(_, bytes)| &bytes[..])
    }
}

/// The entries of a list, end to end.
fn joined<const N: usize>(json: &Json, list: &List) -> Result<Vec<u8>> {
    let entries = json.bytes::<N>(list)?;
    Ok(entries.iter().map(|entry| &entry[..]).collect::<Vec<_>>().concat())
}

fn commitments_in(json: &Json) -> Result<Option<Vec<u8>>> {
    json.has(&COMMITMENTS).then(|| joined::<POINT_BYTES>(json, &COMMITMENTS)).transpose()
}

/// Whether the bytes are surely no text. Most show it at their start, and so are not decoded in full.
fn is_binary(bytes: &[u8]) -> bool {
    // Blobs may happen to decode as text, but hex and JSON are ASCII, and no blob starts with `{`.
    let is_no_blob =
        |text: String| text.is_ascii() && (bytes.len() > BLOB_BYTES || text.starts_with('{'));
    text::decode(&bytes[..bytes.len().min(4096)]).is_none()
        || (bytes.len().is_multiple_of(BLOB_BYTES) && !text::decode(bytes).is_some_and(is_no_blob))
}

/// Refuses two lists of different lengths. Each is given as its length and its name.
pub(super) fn same_count(first: (usize, &'static str), second: (usize, &'static str)) -> Result {
    if first.0 == second.0 { Ok(()) } else { Err(Malformed::Counts(first, second).into()) }
}
