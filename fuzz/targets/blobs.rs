//! Blob files, Ethereum's JSON and the packings. Data comes back out of its blobs, and only what
//! packing writes can be unpacked. Blobs are too long to mutate, so inputs describe them.
#![no_main]

use tove_commands::fuzzing::{blob, sidecar};
use tove_formats::blob::{BLOB_BYTES, Packing};
use tove_fuzz::*;

libfuzzer_sys::fuzz_target!(init: start("blobs", seeds), |bytes: &[u8]| match bytes {
    [b'v', rest @ ..] => packing(Packing::Viem, rest),
    [b'a', rest @ ..] => packing(Packing::Alloy, rest),
    [b'o', rest @ ..] => packing(Packing::Op, rest),
    [b'n', rest @ ..] => packing(Packing::Arbitrum, rest),
    [b'r', rest @ ..] => packing(Packing::Raw, rest),
    // The first @ stands for all but the last four digits of a blob.
    [b'b', rest @ ..] => {
        let pieces: Vec<_> = rest.splitn(2, |&byte| byte == b'@').collect();
        let _ = round_trip(blob, &pieces.join(&[b'0'; 2 * BLOB_BYTES - 4][..]));
    }
    _ => drop(round_trip(sidecar, bytes)),
});

/// Three bytes give a length, and the rest is the end of the data. Read as offsets of three bytes,
/// each with a mask, it then damages the blobs.
fn packing(packing: Packing, bytes: &[u8]) {
    let number = |[a, b, c]: [u8; 3]| u32::from_be_bytes([0, a, b, c]) as usize;
    let Some((&length, rest)) = bytes.split_first_chunk() else { return };
    let mut data = [&vec![0; number(length) % (2 * BLOB_BYTES)], rest].concat();
    let mut blobs = packing.pack(&data);
    if packing == Packing::Raw {
        data.resize(blobs.len() * 4096 * 31, 0);
    }
    assert!(packing.unpack(&blobs).unwrap() == data);

    for &[offset @ .., mask] in rest.as_chunks::<4>().0 {
        let at = number(offset) % (blobs.len() * BLOB_BYTES);
        blobs[at / BLOB_BYTES][at % BLOB_BYTES] ^= mask;
    }
    let Ok(data) = packing.unpack(&blobs) else { return };
    // alloy may hold several runs of data, and the OP Stack several short blobs.
    if packing != Packing::Alloy && (packing != Packing::Op || blobs.len() == 1) {
        assert!(packing.pack(&data) == blobs);
    }
}

fn seeds() -> Vec<Vec<u8>> {
    let texts = [
        r#"{"blobs":["0x0102"],"proofs":[["0x0304","0x0506"]],"versioned_hashes":["0x0708"]}"#,
        r#"{"data":[{"index":"0","blob":"0x0102","kzg_proof":"0x0304"}]}"#,
        r#"{"result":{"blobsBundle":{"blobs":["0102"],"cellProofs":[]}},"blobs":["0x0102"]}"#,
        r#"{"blobVersionedHashes":["0x0102"],"sidecars":[{"blob":"0x0102","proof":"0304"}]}"#,
        r#"{"cell_indices":[0,"127"],"cells":["0x0102"]}"#,
        "b# a blob\n0x@01 02\n",
        r#"b{"data":["0x@0102"]}"#,
    ];
    let mut seeds = texts.map(Vec::from).to_vec();
    // Empty, and around what one blob holds in each packing.
    for length in [0u32, 4096 * 31 - 35, 4096 * 31 - 5, 1024 * 127 - 8] {
        let input = |name| [&[name], &length.to_be_bytes()[1..], &[0, 0, 9, 1]].concat();
        seeds.extend(b"vaonr".map(input));
    }
    seeds
}
