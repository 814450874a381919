//! Reading the repository's recorded answers and the public vectors.

// Each test program uses its own share of this.
#![allow(dead_code)]

use std::fs;
use std::path::{Path, PathBuf};

use serde_json::Value;

/// A file under the repository's `testdata/`.
pub(crate) fn read_testdata(name: &str) -> Vec<u8> {
    read(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../../testdata").join(name))
}

pub(crate) fn testdata_json(name: &str) -> Value {
    serde_json::from_slice(&read_testdata(name)).unwrap()
}

/// A file of the public vectors, for tests marked `#[ignore = "needs TOVE_VECTORS"]`.
pub(crate) fn read_vectors(name: &str) -> Vec<u8> {
    let folder =
        std::env::var_os("TOVE_VECTORS").expect("TOVE_VECTORS names the folder of vectors");
    read(&PathBuf::from(folder).join(name))
}

/// The cases in `NAME.jsonl` of the public vectors.
pub(crate) fn vector_cases(name: &str) -> Vec<Value> {
    json_lines(&read_vectors(&format!("{name}.jsonl")))
}

/// The document on each line. There must be at least one.
pub(crate) fn json_lines(bytes: &[u8]) -> Vec<Value> {
    let lines = str::from_utf8(bytes).unwrap().lines();
    let documents: Vec<_> = lines.map(|line| serde_json::from_str(line).unwrap()).collect();
    assert!(!documents.is_empty());
    documents
}

/// The bytes of a JSON string in hex, with or without `0x`.
pub(crate) fn unhex(value: &Value) -> Vec<u8> {
    hex::decode(value.as_str().unwrap().trim_start_matches("0x")).unwrap()
}

fn read(path: &Path) -> Vec<u8> {
    fs::read(path).unwrap_or_else(|error| panic!("{}: {error}", path.display()))
}
