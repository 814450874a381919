//! Reading the JSON of Ethereum's tools, in its many shapes.

use serde_json::Value;

use super::Result;
use super::error::{BadValue, Malformed};
use crate::text;

/// The most values in a document.
const MOST_PARTS: usize = 1 << 20;
/// The envelopes of JSON-RPC, the beacon API, the engine API and viem's transactions.
const ENVELOPES: [&str; 5] = ["result", "data", "blobsbundle", "sidecars", "sidecar"];

/// A JSON document seen as named lists, whether it is an object of arrays or an array of objects.
pub struct Document {
    root: Value,
    /// The objects around `root`. A transaction has the blobs or their hashes there.
    envelopes: Vec<Value>,
}

/// The names of one list, in lower case: as an array, and as a field in an array of objects.
pub struct Column {
    lists: &'static [&'static str],
    entries: &'static [&'static str],
}

/// The blobs.
pub const BLOBS: Column = Column { lists: &["blobs"], entries: &["blob"] };
/// The cells.
pub(super) const CELLS: Column = Column { lists: &["cells"], entries: &["cell"] };
/// The position of each cell in its blob.
pub const CELL_INDICES: Column =
    Column { lists: &["cell_indices", "cellindices"], entries: &["cell_index"] };
/// The commitments.
pub const COMMITMENTS: Column = Column {
    lists: &["commitments", "kzg_commitments"],
    entries: &["commitment", "kzg_commitment"],
};
/// The proofs of blobs or of cells.
pub const PROOFS: Column = Column {
    lists: &["proofs", "kzg_proofs", "cell_proofs", "cellproofs"],
    entries: &["proof", "kzg_proof", "proofs"],
};
/// The versioned hashes.
pub const VERSIONED_HASHES: Column =
    Column { lists: &["versioned_hashes", "versionedhashes", "blobversionedhashes"], entries: &[] };

impl Document {
    /// Reads a document, and finds the part of it that holds the lists.
    pub fn parse(text: &str) -> Result<Self> {
        if text::has_more_values(text, MOST_PARTS) {
            return Err(Malformed::TooManyValues(MOST_PARTS).into());
        }
        let mut root: Value = text::json(text).map_err(Malformed::Json)?;
        // Parsers disagree on a repeated key, so another program could use the value not checked here.
        if text::json_marks(text).filter(|&mark| mark == b':').count() != fold_keys(&mut root) {
            return Err(Malformed::RepeatedKey.into());
        }
        let mut envelopes: Vec<Value> = Vec::new();
        for key in ENVELOPES {
            if is_container(&root[key]) {
                let inner = root[key].take();
                envelopes.push(std::mem::replace(&mut root, inner));
            }
        }
        let has_more = |outer: &Value| {
            outer["blob"].is_string() || ENVELOPES.iter().any(|&key| is_container(&outer[key]))
        };
        if envelopes.iter().any(has_more) {
            return Err(Malformed::TwoPlaces.into());
        }
        if root["blob"].is_string() {
            envelopes.push(root.clone());
            root = Value::Array(vec![root]);
        }
        Ok(Self { root, envelopes })
    }

    /// Whether it has this list.
    pub fn has(&self, column: &Column) -> bool {
        let in_row = |row| fields(row, column.entries).next().is_some();
        self.lists(column).next().is_some()
            || self.root.as_array().is_some_and(|rows| rows.iter().any(in_row))
    }

    /// A list of hex strings of `N` bytes each.
    pub fn bytes<const N: usize>(&self, column: &Column) -> Result<Vec<Box<[u8; N]>>> {
        self.list(column, |value| {
            let digits = value.as_str().ok_or(BadValue::NotAString)?;
            let mut bytes = Box::new([0; N]);
            bytes.copy_from_slice(&text::hex_of_length(digits, N)?);
            Ok(bytes)
        })
    }

    /// [`Document::bytes`] for what is small: commitments, proofs and hashes.
    pub fn points<const N: usize>(&self, column: &Column) -> Result<Vec<[u8; N]>> {
        Ok(self.bytes(column)?.into_iter().map(|point| *point).collect())
    }

    /// A list of numbers, which the beacon API writes as strings.
    pub fn numbers(&self, column: &Column) -> Result<Vec<u64>> {
        self.list(column, |value| {
            let number = match value {
                Value::String(word) => text::integer(word)?.try_into().ok(),
                _ => value.as_u64(),
            };
            number.ok_or(BadValue::NotAnIndex)
        })
    }

    /// A list that the file has more than once must be the same each time, or another program could
    /// use a copy that was not checked.
    fn list<T: PartialEq>(
        &self,
        column: &Column,
        parse: impl Fn(&Value) -> std::result::Result<T, BadValue>,
    ) -> Result<Vec<T>> {
        let list = column.lists[0];
        let (missing, differs) = (|| Malformed::NoList(list), || Malformed::ListsDiffer(list));
        let mut copies: Vec<Vec<&Value>> = Vec::new();
        if let (Value::Array(rows), &[field, ..]) = (&self.root, column.entries) {
            let pick = |(index, row): (usize, _)| {
                let mut found = fields(row, column.entries);
                // A beacon node's `blobs` reply is an array of bare strings.
                let bare = Some(row).filter(|row| row.is_string() && list == "blobs");
                let first = found.next().or(bare).ok_or(Malformed::NoField { index, field })?;
                if found.all(|other| other == first) { Ok(first) } else { Err(differs().into()) }
            };
            copies.push(rows.iter().enumerate().map(pick).collect::<Result<_>>()?);
        }
        for copy in self.lists(column) {
            copies.push(copy.as_array().ok_or_else(missing)?.iter().collect());
        }
        let mut copies = copies.into_iter().map(|values| -> Result<Vec<T>> {
            // Cell proofs come in one list, or in one for each blob.
            let flat = values.into_iter().flat_map(|value| match value {
                Value::Array(inner) if list == "proofs" => inner.as_slice(),
                _ => std::slice::from_ref(value),
            });
            let entry = |(index, value)| {
                Ok(parse(value).map_err(|fault| Malformed::Value { list, index, fault })?)
            };
            flat.enumerate().map(entry).collect()
        });
        let first = copies.next().ok_or_else(missing)??;
        for other in copies {
            if other? != first {
                return Err(differs().into());
            }
        }
        Ok(first)
    }

    fn lists(&self, column: &Column) -> impl Iterator<Item = &Value> {
        let names = column.lists;
        self.envelopes.iter().chain([&self.root]).flat_map(move |object| fields(object, names))
    }
}

/// Refuses two lists of different lengths. Each is given as its length and its name.
pub(super) fn same_count(first: (usize, &'static str), second: (usize, &'static str)) -> Result {
    if first.0 == second.0 { Ok(()) } else { Err(Malformed::Counts(first, second).into()) }
}

fn fields<'a>(object: &'a Value, names: &'static [&str]) -> impl Iterator<Item = &'a Value> {
    names.iter().map(|&name| &object[name]).filter(|value| !value.is_null())
}

fn is_container(value: &Value) -> bool {
    value.is_array() || value.is_object()
}

/// Puts every key in lower case, and counts those that remain. Go's parser, and so geth, ignores
/// case, even that of "ſ" and the Kelvin sign.
fn fold_keys(value: &mut Value) -> usize {
    match value {
        Value::Array(values) => values.iter_mut().map(fold_keys).sum(),
        Value::Object(object) => {
            let fold = |(key, value): (String, _)| (key.to_uppercase().to_lowercase(), value);
            *object = std::mem::take(object).into_iter().map(fold).collect();
            object.len() + object.values_mut().map(fold_keys).sum::<usize>()
        }
        _ => 0,
    }
}
