//! What the tests give to the binary: recorded files, public vectors, and bytes made on the spot.

use std::fs;
use std::path::{Path, PathBuf};

use serde_json::Value;

/// The order of the groups of bls12-381, in hex.
pub const BLS12_381_ORDER: &str =
    "73eda753299d7d483339d80809a1d80553bda402fffe5bfeffffffff00000001";

/// The folder of public test vectors, for tests marked `#[ignore = "needs TOVE_VECTORS"]`.
pub fn vectors() -> PathBuf {
    std::env::var_os("TOVE_VECTORS").expect("TOVE_VECTORS names the folder of vectors").into()
}

/// A file of the public vectors.
pub fn read_vectors(name: &str) -> Vec<u8> {
    read(&vectors().join(name))
}

/// The case on each line of a file of the public vectors. There must be at least one.
pub fn vector_cases(name: &str) -> Vec<Value> {
    let text = String::from_utf8(read_vectors(name)).unwrap();
    let cases: Vec<_> = text.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert!(!cases.is_empty(), "{name} has no cases");
    cases
}

/// A file that another project made, from the folder `cases` beside the public vectors.
pub fn read_case(name: &str) -> Vec<u8> {
    read_vectors(&format!("../cases/{name}"))
}

/// A path under the repository's `testdata/`.
pub fn testdata(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("testdata").join(name)
}

/// A file under the repository's `testdata/`.
pub fn read_testdata(name: &str) -> Vec<u8> {
    read(&testdata(name))
}

/// The words of each line of a table under `testdata/`, without its comments.
pub fn testdata_table(name: &str) -> Vec<Vec<String>> {
    let table = String::from_utf8(read_testdata(name)).unwrap();
    let rows = table.lines().filter(|line| !line.starts_with('#'));
    rows.map(|row| row.split(' ').map(str::to_owned).collect()).collect()
}

/// The published parameters and known answers of each curve, by its name.
pub fn published_curves() -> Value {
    serde_json::from_slice::<Value>(&read_testdata("curves.json")).unwrap()["curves"].take()
}

fn read(path: &Path) -> Vec<u8> {
    fs::read(path).unwrap_or_else(|error| panic!("{}: {error}", path.display()))
}

/// The bytes 0, 1, …, 250, 0, 1, …, from which the recorded files were made.
pub fn pattern(length: usize) -> Vec<u8> {
    (0..length).map(|at| (at % 251) as u8).collect()
}

/// A copy with the lowest bit of one byte changed.
pub fn flipped(bytes: &[u8], at: usize) -> Vec<u8> {
    [&bytes[..at], &[bytes[at] ^ 1], &bytes[at + 1..]].concat()
}

/// Each field after its length in eight bytes, as envelopes and manifests are hashed.
pub fn envelope_fields(fields: &[&[u8]]) -> Vec<u8> {
    fields.iter().flat_map(|field| [&(field.len() as u64).to_be_bytes(), *field].concat()).collect()
}

/// Each field after its length in four bytes, as SSH writes strings.
pub fn ssh_strings(fields: &[&[u8]]) -> Vec<u8> {
    fields.iter().flat_map(|field| [&(field.len() as u32).to_be_bytes(), *field].concat()).collect()
}

/// Bytes that look random and depend only on the seed.
pub fn noise(seed: u64, length: usize) -> Vec<u8> {
    let mut bytes = vec![0; length];
    blake3::Hasher::new().update(&seed.to_le_bytes()).finalize_xof().fill(&mut bytes);
    bytes
}

/// The same text as editors and shells on various systems save it.
pub fn as_people_save(text: &str) -> Vec<(&'static str, Vec<u8>)> {
    let windows = text.replace('\n', "\r\n");
    let marked = format!("\u{feff}{windows}");
    vec![
        ("CRLF", windows.clone().into()),
        ("CR", text.replace('\n', "\r").into()),
        ("BOM", marked.clone().into()),
        ("UTF-16LE", marked.encode_utf16().flat_map(u16::to_le_bytes).collect()),
        ("UTF-16BE", marked.encode_utf16().flat_map(u16::to_be_bytes).collect()),
        ("UTF-16 unmarked", windows.encode_utf16().flat_map(u16::to_le_bytes).collect()),
        ("spaced", format!("\n\n  {}\n", text.replace('\n', " \t\n\n  ")).into()),
        ("no final newline", text.trim_end().into()),
    ]
}
