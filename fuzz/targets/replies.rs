//! Nodes' replies and transactions, in JSON, SSZ and RLP. Only the zero blob passes for its versioned
//! hash. Blobs and cells are too long to mutate, so in an input one pair of bytes stands for each.
#![no_main]

use serde_json::json;
use tove_formats::blob::{BLOB_BYTES, Sidecar};
use tove_fuzz::*;

const HASH: &str = "010657f37554c781402a22917dee2f75def7ab966d7b770905398eba3c444014";
const CELL_BYTES: usize = 2048;
/// A zero blob and a zero cell in binary. In lower case they stand for their hex.
const BLOB: &[u8] = b"@B";
const CELL: &[u8] = b"@C";

libfuzzer_sys::fuzz_target!(init: start("replies", seeds), |input: &[u8]| {
    let bytes = expand(input);
    write("input", &bytes);
    let has_passed = tove(&format!("blob verify @input --versioned-hash {HASH}"));
    let Ok(sidecar) = Sidecar::from_bytes(&bytes) else {
        // Cells are recovered on the way.
        tove("blob hash @input");
        return;
    };
    let is_zero = matches!(sidecar.blobs(), [blob] if **blob == [0; BLOB_BYTES]);
    let hash = hex::decode(HASH).unwrap().try_into().unwrap();
    assert!(is_zero || !(has_passed || sidecar.verify(&[hash]).is_ok()));
});

fn expand(mut input: &[u8]) -> Vec<u8> {
    let mut bytes = Vec::new();
    while let Some(&first) = input.first() {
        let (byte, count, used) = match input {
            _ if bytes.len() > 1 << 20 => (first, 1, 1),
            [b'@', b'B', ..] => (0, BLOB_BYTES, 2),
            [b'@', b'C', ..] => (0, CELL_BYTES, 2),
            [b'@', b'b', ..] => (b'0', 2 * BLOB_BYTES, 2),
            [b'@', b'c', ..] => (b'0', 2 * CELL_BYTES, 2),
            _ => (first, 1, 1),
        };
        bytes.resize(bytes.len() + count, byte);
        input = &input[used..];
    }
    bytes
}

/// An item of RLP. `base` is 0x80 for a string and 0xc0 for a list.
fn rlp(base: u8, payload: &[u8]) -> Vec<u8> {
    let length = expand(payload).len() as u32;
    let digits = &length.to_be_bytes()[length.leading_zeros() as usize / 8..];
    match length {
        ..56 => [&[base + length as u8], payload].concat(),
        _ => [&[base + 55 + digits.len() as u8], digits, payload].concat(),
    }
}

/// The commitment to the zero blob is the identity, and so is each of its proofs.
fn seeds() -> Vec<Vec<u8>> {
    let identity = [&[0xc0][..], &[0; 47]].concat();
    let point = hex::encode(&identity);
    let list = |entry: &[u8], count| rlp(0xc0, &rlp(0x80, entry).repeat(count));
    let body = [vec![1; 10], list(&hex::decode(HASH).unwrap(), 1), vec![1; 3]].concat();
    let transaction = |version: &[u8], proofs| {
        let lists = [list(BLOB, 1), list(&identity, 1), list(&identity, proofs)].concat();
        [vec![3], rlp(0xc0, &[&rlp(0xc0, &body)[..], version, &lists[..]].concat())].concat()
    };
    let numbers = |numbers: &[u32]| Vec::from_iter(numbers.iter().flat_map(|n| n.to_le_bytes()));
    let fulu = [numbers(&[5, 0, 356, 2404, 2452]), vec![0; 336], CELL.into(), identity.repeat(2)];
    let gloas =
        |index| [numbers(&[index, 0, 56, 2104]), vec![0; 40], CELL.into(), identity.clone()];
    let offsets = numbers(&Vec::from_iter((0..64).map(|index| 256 + 2152 * index)));
    let column = json!({ "index": "5", "column": ["@c"], "kzg_commitments": [point], "kzg_proofs": [point] });
    let texts = [
        json!({ "data": ["0x@b"] }),
        json!({ "data": [{ "blob": "@b", "kzg_commitment": point, "kzg_proof": point }] }),
        json!({ "data": [column] }),
        json!({ "jsonrpc": "2.0", "result": [{ "blob": "@b", "proof": point }] }),
        json!({ "blobVersionedHashes": [HASH], "blobs": [{ "data": "@b", "commitment": point, "proof": point }] }),
        json!({ "result": hex::encode(transaction(&[], 1)).replacen(&hex::encode(BLOB), "@b", 1) }),
    ];
    let mut seeds = texts.map(|text| text.to_string().into_bytes()).to_vec();
    seeds.extend([
        BLOB.to_vec(),
        [vec![0; 8], BLOB.into(), identity.repeat(2), vec![0; 752]].concat(),
        transaction(&[], 1),
        transaction(&[1], 128),
        fulu.concat(),
        fulu.concat().repeat(2),
        [numbers(&[4]), fulu.concat()].concat(),
        [offsets, (0..64).flat_map(gloas).flatten().collect()].concat(),
    ]);
    for seed in &seeds {
        write("input", expand(seed));
        assert!(tove(&format!("blob verify @input --versioned-hash {HASH}")));
    }
    seeds
}
