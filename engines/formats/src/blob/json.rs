//! Finding the lists in the JSON of Ethereum's tools, in its many shapes.

use serde_json::Value;
use tove_registry::{BLOB_BYTES, CELLS};

use super::Result;
use super::error::{BadValue, Malformed};
use super::list::{BLOBS, List, PROOFS};
use crate::text;

/// The most values in a document.
const MOST_PARTS: usize = 1 << 20;
/// The envelopes of JSON-RPC, the beacon API, the engine API, builders and viem's transactions.
const ENVELOPES: [&str; 6] =
    ["result", "data", "blobsbundle", "blobs_bundle", "sidecars", "sidecar"];
/// Where a block that comes with its blobs has their commitments.
const BLOCK_BODIES: [&str; 2] = ["/block/body", "/signed_block/message/body"];

type Parsed<T> = std::result::Result<T, BadValue>;

/// JSON seen as named lists, whether it is an object of arrays or an array of objects.
#[derive(Default)]
pub(super) struct Json {
    root: Value,
    /// The objects around `root` or beside it. A transaction has the blobs or their hashes there.
    envelopes: Vec<Value>,
    /// Whether `root` was in the beacon API's envelope.
    was_data: bool,
}

impl Json {
    /// Reads a document, and finds the part of it that holds the lists.
    pub(super) fn parse(text: &str) -> Result<Self> {
        if text::has_more_values(text, MOST_PARTS) {
            return Err(Malformed::TooManyValues(MOST_PARTS).into());
        }
        let mut root: Value = text::json(text).map_err(Malformed::Json)?;
        // Parsers disagree on a repeated key, so another program could use the value not checked here.
        if text::json_marks(text).filter(|&mark| mark == b':').count() != fold_keys(&mut root) {
            return Err(Malformed::RepeatedKey.into());
        }
        refuse_failure(&root)?;
        let mut json = Self { root, ..Self::default() };
        for key in ENVELOPES {
            if is_container(&json.root[key]) {
                json.enter(key);
                json.was_data = key == "data";
            }
        }
        // In ethers' transactions, each of the `blobs` has its commitment and its proof with it.
        if json.root["blobs"][0].is_object() {
            json.enter("blobs");
        }
        let has_more =
            |outer: &Value| is_row(outer) || ENVELOPES.iter().any(|&key| is_container(&outer[key]));
        if json.envelopes.iter().any(has_more) {
            return Err(Malformed::TwoPlaces.into());
        }
        // geth gives a transaction both as `raw` and as `tx`.
        let twin = json.root["raw"].is_string().then_some("/tx");
        for place in BLOCK_BODIES.into_iter().chain(twin) {
            json.envelopes.extend(json.root.pointer_mut(place).map(Value::take));
        }
        if is_row(&json.root) {
            json.envelopes.push(json.root.clone());
            json.root = Value::Array(vec![json.root]);
        }
        Ok(json)
    }

    fn enter(&mut self, key: &str) {
        let inner = self.root[key].take();
        self.envelopes.push(std::mem::replace(&mut self.root, inner));
    }

    /// Whether it is a beacon node's `blob_sidecars` reply.
    pub(super) fn is_blob_sidecars(&self) -> bool {
        let is_sidecar =
            |row: &Value| row["kzg_commitment"].is_string() && row["kzg_proof"].is_string();
        self.was_data && self.root.as_array().is_some_and(|rows| rows.iter().all(is_sidecar))
    }

    /// The hex of the transactions that JSON-RPC carries in it.
    pub(super) fn raw_transactions(&self) -> impl Iterator<Item = &str> {
        let places = [&self.root["raw"], &self.root["result"], &self.root["params"][0]];
        places.into_iter().filter_map(Value::as_str)
    }

    /// Takes out the data columns, if that is what it holds, each with its index.
    pub(super) fn take_columns(&mut self) -> Result<Vec<(u64, Self)>> {
        if !self.rows().iter().any(|row| row["column"].is_array()) {
            return Ok(Vec::new());
        } else if self.has(&BLOBS) {
            return Err(Malformed::TwoPlaces.into());
        }
        let Value::Array(rows) = self.root.take() else { return Ok(Vec::new()) };
        let column = |(index, root): (usize, Value)| {
            let bad = |fault| Malformed::Value { list: "index of the columns", index, fault };
            Ok((number(&root["index"]).map_err(bad)?, Self { root, ..Self::default() }))
        };
        rows.into_iter().enumerate().map(column).collect()
    }

    /// Whether it has this list. An array of no rows has every list that rows can have.
    pub(super) fn has(&self, list: &List) -> bool {
        let in_rows = |rows: &Vec<Value>| {
            (rows.is_empty() && !list.fields.is_empty())
                || rows.iter().any(|row| entries(row, list).next().is_some())
        };
        self.arrays(list).next().is_some() || self.root.as_array().is_some_and(in_rows)
    }

    /// A list of hex strings of `N` bytes each.
    pub(super) fn bytes<const N: usize>(&self, list: &List) -> Result<Vec<Box<[u8; N]>>> {
        self.list(list, |value, found| {
            let digits = value.as_str().ok_or(BadValue::NotAString)?;
            let plain = text::strip_0x(digits).unwrap_or(digits);
            // ethers joins the cell proofs of a blob.
            let count = if *list == PROOFS && plain.len() == CELLS * 2 * N { CELLS } else { 1 };
            // The first decoder is much the quicker, and the second says what is wrong.
            let bytes = match base16ct::mixed::decode_vec(plain) {
                Ok(bytes) if bytes.len() == count * N => bytes,
                _ => text::hex_of_length(digits, count * N)?,
            };
            found.extend(boxes(&bytes));
            Ok(())
        })
    }

    /// A list of numbers.
    pub(super) fn numbers(&self, list: &List) -> Result<Vec<u64>> {
        self.list(list, |value, found| number(value).map(|number| found.push(number)))
    }

    /// A list that the file has more than once must be the same each time, or another program could
    /// use a copy that was not checked.
    fn list<T: PartialEq>(
        &self,
        wanted: &List,
        parse: impl Fn(&Value, &mut Vec<T>) -> Parsed<()>,
    ) -> Result<Vec<T>> {
        let list = wanted.name();
        let (missing, differs) = (|| Malformed::NoList(list), || Malformed::ListsDiffer(list));
        let mut copies: Vec<Vec<&Value>> = Vec::new();
        if let (Value::Array(rows), &[field, ..]) = (&self.root, wanted.fields) {
            let pick = |(index, row): (usize, _)| {
                let mut found = entries(row, wanted);
                let first = found.next().ok_or(match row {
                    &Value::Null => Malformed::NullEntry(index),
                    _ => Malformed::NoField { index, field },
                })?;
                if found.all(|other| other == first) { Ok(first) } else { Err(differs().into()) }
            };
            copies.push(rows.iter().enumerate().map(pick).collect::<Result<_>>()?);
        }
        for copy in self.arrays(wanted) {
            copies.push(copy.as_array().ok_or_else(missing)?.iter().collect());
        }
        let mut copies = copies.into_iter().map(|values| -> Result<Vec<T>> {
            // Cell proofs come in one list, or in one for each blob.
            let flat = values.into_iter().flat_map(|value| match value {
                Value::Array(inner) if *wanted == PROOFS => inner.as_slice(),
                _ => std::slice::from_ref(value),
            });
            let mut found = Vec::new();
            for (index, value) in flat.enumerate() {
                parse(value, &mut found).map_err(|fault| Malformed::Value {
                    list,
                    index,
                    fault,
                })?;
            }
            Ok(found)
        });
        let first = copies.next().ok_or_else(missing)??;
        for other in copies {
            if other? != first {
                return Err(differs().into());
            }
        }
        Ok(first)
    }

    fn rows(&self) -> &[Value] {
        self.root.as_array().map_or(&[], Vec::as_slice)
    }

    fn arrays(&self, list: &List) -> impl Iterator<Item = &Value> {
        let names = list.arrays;
        self.envelopes.iter().chain([&self.root]).flat_map(move |object| fields(object, names))
    }
}

/// Each `N` of the bytes, on the heap.
pub(super) fn boxes<const N: usize>(bytes: &[u8]) -> impl Iterator<Item = Box<[u8; N]>> {
    bytes.chunks_exact(N).map(|chunk| chunk.to_vec().try_into().expect("it has N bytes"))
}

/// Refuses what a node answers in place of blobs, in JSON-RPC or the beacon API.
fn refuse_failure(reply: &Value) -> Result {
    let failure = [reply, &reply["error"]].into_iter().find(|error| error["code"].is_number());
    if let Some(message) = failure.and_then(|error| error["message"].as_str()) {
        Err(Malformed::NodeError(message.into()).into())
    } else if reply.get("jsonrpc").is_some() && reply.get("result") == Some(&Value::Null) {
        Err(Malformed::NullResult.into())
    } else {
        Ok(())
    }
}

/// A number, which the beacon API writes as a string.
fn number(value: &Value) -> Parsed<u64> {
    let number = match value {
        Value::String(word) => text::integer(word)?.try_into().ok(),
        _ => value.as_u64(),
    };
    number.ok_or(BadValue::NotAnIndex)
}

/// What a row has for a list. The rows of a beacon node's `blobs` reply are bare strings.
fn entries<'a>(row: &'a Value, list: &List) -> impl Iterator<Item = &'a Value> + use<'a> {
    // `data` is ethers' name for a blob, but beside a `blob` it may be anything.
    let may_be_more = *list == BLOBS && !row["blob"].is_null();
    let is_long = row["data"].as_str().is_some_and(|data| data.len() >= 2 * BLOB_BYTES);
    let names = if may_be_more && !is_long { &["blob"] } else { list.fields };
    fields(row, names).chain((row.is_string() && *list == BLOBS).then_some(row))
}

fn fields<'a>(object: &'a Value, names: &'static [&str]) -> impl Iterator<Item = &'a Value> {
    names.iter().map(|&name| &object[name]).filter(|value| !value.is_null())
}

/// Whether the object is one blob or one column. A transaction has `data` too, but no commitment.
fn is_row(object: &Value) -> bool {
    object["blob"].is_string()
        || (object["data"].is_string() && object["commitment"].is_string())
        || object["column"].is_array()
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
