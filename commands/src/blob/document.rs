//! Reading the JSON of Ethereum's tools, in its many shapes.

use std::io::Read;
use std::path::Path;

use serde_json::Value;
use tove_registry::BLOB_BYTES;

use crate::frame::{Error, Input, Result, byte_size, kind, numbers, text};

/// Room for the most blobs that a sidecar may hold, with their cell proofs.
const LIMIT: u64 = 320 << 20;
/// Room for one blob in spaced hex and UTF-16. Only JSON is read past this.
const BLOB_LIMIT: u64 = 2 << 20;
/// The most values in a document.
const MOST_PARTS: usize = 1 << 20;
/// The envelopes of JSON-RPC, the beacon API, the engine API and viem's transactions.
const ENVELOPES: [&str; 5] = ["result", "data", "blobsbundle", "sidecars", "sidecar"];

/// All of an input that is one blob or a JSON document. `neither` words the error for a long input
/// of another kind, from its name and its start.
pub(super) fn read(input: &mut Input, neither: impl Fn(&str, &[u8]) -> Error) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    input.take(BLOB_LIMIT + 1).read_to_end(&mut bytes).map_err(|cause| input.error(&cause))?;
    if bytes.len() as u64 > BLOB_LIMIT {
        let start = text::decode(&bytes[..4096]).unwrap_or_default();
        if text::is_hex(&text::joined_hex(&start)) {
            let (name, limit) = (input.name(), byte_size(BLOB_LIMIT));
            return Err(Error::invalid(format!(
                "{name} is larger than {limit}, the limit for a blob in hex"
            )));
        } else if !text::is_json(&start) {
            return Err(neither(input.name(), &bytes));
        }
        let too_long = input.length().is_some_and(|length| length > LIMIT);
        if !too_long {
            input.take(LIMIT).read_to_end(&mut bytes).map_err(|cause| input.error(&cause))?;
        }
        if too_long || bytes.len() as u64 > LIMIT {
            let (name, limit) = (input.name(), byte_size(LIMIT));
            return Err(Error::invalid(format!(
                "{name} is larger than {limit}, the limit for JSON"
            )));
        }
    }
    input.check_unchanged()?;
    Ok(bytes)
}

/// Lists of equal meaning, whether the file has an object of arrays or an array of objects.
pub(crate) struct Document {
    name: String,
    root: Value,
    /// The objects around `root`. A transaction has the blobs or their hashes there.
    envelopes: Vec<Value>,
}

/// The names that a list goes by, and those of its entries in an array of objects, in lower case.
pub(crate) struct Column {
    lists: &'static [&'static str],
    entries: &'static [&'static str],
}

pub(crate) const BLOBS: Column = Column { lists: &["blobs"], entries: &["blob"] };
pub(super) const CELLS: Column = Column { lists: &["cells"], entries: &["cell"] };
pub(crate) const CELL_INDICES: Column =
    Column { lists: &["cell_indices", "cellindices"], entries: &["cell_index"] };
pub(super) const COMMITMENTS: Column = Column {
    lists: &["commitments", "kzg_commitments"],
    entries: &["commitment", "kzg_commitment"],
};
pub(crate) const PROOFS: Column = Column {
    lists: &["proofs", "kzg_proofs", "cell_proofs", "cellproofs"],
    entries: &["proof", "kzg_proof", "proofs"],
};
pub(crate) const VERSIONED_HASHES: Column =
    Column { lists: &["versioned_hashes", "versionedhashes", "blobversionedhashes"], entries: &[] };

impl Document {
    /// Reads a file that should be `what`, such as "a sidecar".
    pub(crate) fn open(path: &Path, what: &str) -> Result<Self> {
        let mut input = Input::open(path)?;
        let bytes = read(&mut input, |name, start| kind::mismatch(name, start, what))?;
        let name = input.name();
        let is_like_blob = bytes.len() == BLOB_BYTES;
        match text::decode_owned(bytes) {
            Ok(text) if text::is_json(&text) => Self::parse(name, &text, what),
            _ if is_like_blob => {
                Err(Error::invalid(format!("{name} looks like a blob, and {what} is expected")))
            }
            Ok(text) => Err(text::not_json(name, &text, what)),
            Err(bytes) => Err(kind::mismatch(name, &bytes, what)),
        }
    }

    pub(super) fn parse(name: &str, text: &str, what: &str) -> Result<Self> {
        if kind::of(text.as_bytes()).is_some() {
            return Err(kind::mismatch(name, text.as_bytes(), what));
        }
        text::check_parts(name, text, MOST_PARTS, what)?;
        let mut root: Value = text::json(name, text, what)?;
        // Parsers differ in which copy they keep, so another program could use the unchecked one.
        if text::json_marks(text).filter(|&mark| mark == b':').count() != fold_keys(&mut root) {
            return Err(Error::invalid(format!("{name} has an object with the same key twice")));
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
            return Err(Error::invalid(format!("{name} has {what} in each of two places")));
        }
        if root["blob"].is_string() {
            envelopes.push(root.clone());
            root = Value::Array(vec![root]);
        }
        Ok(Self { name: name.into(), root, envelopes })
    }

    pub(super) fn name(&self) -> &str {
        &self.name
    }

    pub(super) fn has(&self, column: &Column) -> bool {
        let in_row = |row| fields(row, column.entries).next().is_some();
        self.lists(column).next().is_some()
            || self.root.as_array().is_some_and(|rows| rows.iter().any(in_row))
    }

    /// A list of hex strings of `N` bytes each.
    pub(super) fn bytes<const N: usize>(&self, column: &Column) -> Result<Vec<Box<[u8; N]>>> {
        self.list(column, |value| {
            let digits = value.as_str().ok_or_else(|| Error::invalid("expected a hex string"))?;
            let mut bytes = Box::new([0; N]);
            bytes.copy_from_slice(&text::hex_of_length(digits, N)?);
            Ok(bytes)
        })
    }

    /// [`Document::bytes`] for what is small: commitments, proofs and hashes.
    pub(crate) fn points<const N: usize>(&self, column: &Column) -> Result<Vec<[u8; N]>> {
        Ok(self.bytes(column)?.into_iter().map(|point| *point).collect())
    }

    /// A list of numbers, which the beacon API writes as strings.
    pub(crate) fn numbers(&self, column: &Column) -> Result<Vec<u64>> {
        self.list(column, |value| {
            let number = match value {
                Value::String(word) => numbers::integer(word)?.try_into().ok(),
                _ => value.as_u64(),
            };
            number.ok_or_else(|| Error::invalid("expected a number from 0 to 127"))
        })
    }

    /// Refuses a list that has `found` entries beside `expected` of another.
    pub(super) fn same_count(&self, expected: (usize, &str), found: (usize, &str)) -> Result {
        if expected.0 == found.0 {
            return Ok(());
        }
        Err(Error::invalid(format!(
            "{}: `{}` has {} entries and `{}` has {}",
            self.name, expected.1, expected.0, found.1, found.0
        )))
    }

    /// A list that the file has more than once must be the same each time, or another program could
    /// use a copy that was not checked.
    fn list<T: PartialEq>(
        &self,
        column: &Column,
        parse: impl Fn(&Value) -> Result<T>,
    ) -> Result<Vec<T>> {
        let (name, list) = (&self.name, column.lists[0]);
        let missing = || Error::invalid(format!("{name} has no array `{list}`"));
        let differs = || Error::invalid(format!("{name} has two different lists of {list}"));
        let mut copies: Vec<Vec<&Value>> = Vec::new();
        if let (Value::Array(rows), [entry, ..]) = (&self.root, column.entries) {
            let pick = |(index, row): (usize, _)| {
                let mut found = fields(row, column.entries);
                // A beacon node's `blobs` reply is an array of bare strings.
                let bare = Some(row).filter(|row| row.is_string() && list == "blobs");
                let first = found.next().or(bare).ok_or_else(|| {
                    Error::invalid(format!("{name}: entry {index} has no `{entry}`"))
                })?;
                if found.all(|other| other == first) { Ok(first) } else { Err(differs()) }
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
            let entry = |(i, value)| parse(value).map_err(|e| e.at(format!("{name}: {list}[{i}]")));
            flat.enumerate().map(entry).collect()
        });
        let first = copies.next().ok_or_else(missing)??;
        copies.try_for_each(|other| if other? == first { Ok(()) } else { Err(differs()) })?;
        Ok(first)
    }

    fn lists(&self, column: &Column) -> impl Iterator<Item = &Value> {
        let names = column.lists;
        self.envelopes.iter().chain([&self.root]).flat_map(move |object| fields(object, names))
    }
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
