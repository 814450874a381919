//! Two blobs with all their proofs, in each shape that nodes and libraries give them.
//!
//! The layouts follow the beacon and engine APIs, the consensus specifications, EIP-4844 and EIP-7594.

use std::sync::LazyLock;

use serde_json::{Value, json};

use crate::blob;
use crate::common::{Sandbox, noise};

type List = Vec<Vec<u8>>;

#[derive(Clone)]
pub(crate) struct Block {
    pub(crate) blobs: List,
    pub(crate) commitments: List,
    pub(crate) proofs: List,
    pub(crate) hashes: List,
    pub(crate) cells: Vec<List>,
    pub(crate) cell_proofs: Vec<List>,
}

/// A file, and what it has besides the blobs.
pub(crate) struct Shape {
    pub(crate) name: &'static str,
    pub(crate) bytes: Vec<u8>,
    /// `blob`, `cell` or `none`.
    pub(crate) proofs: &'static str,
    pub(crate) has_commitments: bool,
    pub(crate) has_hashes: bool,
}

pub(crate) static BLOCK: LazyLock<Block> = LazyLock::new(|| {
    let (s, blobs) = (Sandbox::new(), vec![blob(1), blob(2)]);
    let list = |array: &Value| -> List {
        let bytes = |entry: &Value| hex::decode(&entry.as_str().unwrap()[2..]).unwrap();
        array.as_array().unwrap().iter().map(bytes).collect()
    };
    let sidecar = s.pipe("blob sidecar -", blobs.concat()).ok().json();
    let cells: Vec<_> = blobs.iter().map(|blob| s.pipe("blob cells -", blob).ok().json()).collect();
    Block {
        blobs,
        commitments: list(&sidecar["commitments"]),
        proofs: list(&sidecar["proofs"]),
        hashes: list(&sidecar["versioned_hashes"]),
        cells: cells.iter().map(|all| list(&all["cells"])).collect(),
        cell_proofs: cells.iter().map(|all| list(&all["proofs"])).collect(),
    }
});

fn hex(bytes: &[u8]) -> String {
    format!("0x{}", hex::encode(bytes))
}

fn hexes(list: &[Vec<u8>]) -> Vec<String> {
    list.iter().map(|bytes| hex(bytes)).collect()
}

/// An item of RLP. `base` is 0x80 for a string and 0xc0 for a list.
fn rlp(base: u8, payload: &[u8]) -> Vec<u8> {
    let digits: Vec<_> = payload.len().to_be_bytes().into_iter().skip_while(|&b| b == 0).collect();
    match payload.len() {
        length @ ..56 => [&[base + length as u8], payload].concat(),
        _ => [&[base + 55 + digits.len() as u8], &digits[..], payload].concat(),
    }
}

fn rlp_strings(list: &[Vec<u8>]) -> Vec<u8> {
    rlp(0xc0, &Vec::from_iter(list.iter().flat_map(|entry| rlp(0x80, entry))))
}

/// SSZ's fixed fields `before` and `after` the offsets of the parts, and then the parts.
fn ssz(before: &[u8], parts: &[Vec<u8>], after: &[u8]) -> Vec<u8> {
    let (mut bytes, mut offset) = (before.to_vec(), before.len() + 4 * parts.len() + after.len());
    for part in parts {
        bytes.extend((offset as u32).to_le_bytes());
        offset += part.len();
    }
    [&bytes, after, &parts.concat()].concat()
}

fn column(rows: &[List], index: usize) -> List {
    rows.iter().map(|row| row[index].clone()).collect()
}

impl Block {
    /// The flag that names its blobs.
    pub(crate) fn pin(&self) -> String {
        format!("--versioned-hash {}", self.hash_list().join(","))
    }

    pub(crate) fn hash_list(&self) -> Vec<String> {
        hexes(&self.hashes)
    }

    pub(crate) fn columns(&self, indices: impl Iterator<Item = usize>) -> Value {
        let sidecar = |index: usize| {
            json!({
                "index": index.to_string(),
                "column": hexes(&column(&self.cells, index)),
                "kzg_commitments": hexes(&self.commitments),
                "kzg_proofs": hexes(&column(&self.cell_proofs, index)),
                "signed_block_header": { "message": { "slot": "1" } },
            })
        };
        json!({ "version": "fulu", "data": Vec::from_iter(indices.map(sidecar)) })
    }

    /// Gloas has no commitments, and a slot and a root in place of the header and its proof.
    pub(crate) fn ssz_column(&self, index: usize, is_gloas: bool) -> Vec<u8> {
        let mut lists =
            vec![column(&self.cells, index).concat(), column(&self.cell_proofs, index).concat()];
        if !is_gloas {
            lists.insert(1, self.commitments.concat());
        }
        ssz(&(index as u64).to_le_bytes(), &lists, &noise(7, if is_gloas { 40 } else { 336 }))
    }

    pub(crate) fn transaction_body(&self) -> Vec<u8> {
        let fields = [vec![1; 5], rlp(0x80, &[7; 20]), vec![0x80, 0x80, 0xc0, 1]].concat();
        rlp(0xc0, &[fields, rlp_strings(&self.hashes), vec![1; 3]].concat())
    }

    pub(crate) fn transaction(&self, version: &[u8], proofs: &[Vec<u8>]) -> Vec<u8> {
        let lists = [&self.blobs[..], &self.commitments, proofs].map(rlp_strings).concat();
        [vec![3], rlp(0xc0, &[&self.transaction_body(), version, &lists].concat())].concat()
    }

    pub(crate) fn shapes(&self) -> Vec<Shape> {
        let (blobs, commitments) = (hexes(&self.blobs), hexes(&self.commitments));
        let (proofs, hashes) = (hexes(&self.proofs), self.hash_list());
        let cell_proofs = hexes(&self.cell_proofs.concat());
        let rows = |row: &dyn Fn(usize) -> Value| Value::from_iter((0..2).map(row));
        let beacon = rows(
            &|i| json!({ "index": i.to_string(), "blob": blobs[i], "kzg_commitment": commitments[i], "kzg_proof": proofs[i] }),
        );
        let viem = rows(
            &|i| json!({ "blob": blobs[i], "commitment": commitments[i], "proof": proofs[i] }),
        );
        let ethers = rows(
            &|i| json!({ "data": blobs[i], "commitment": commitments[i], "proof": hex(&self.cell_proofs[i].concat()) }),
        );
        let blobs_v1 = rows(&|i| json!({ "blob": blobs[i], "proof": proofs[i] }));
        let blobs_v2 =
            rows(&|i| json!({ "blob": blobs[i], "proofs": hexes(&self.cell_proofs[i]) }));
        let bundle = json!({ "commitments": commitments, "proofs": cell_proofs, "blobs": blobs });
        let block = json!({ "body": { "blob_kzg_commitments": commitments } });
        let sidecar = |i: usize| {
            let index = (i as u64).to_le_bytes();
            [&index[..], &self.blobs[i], &self.commitments[i], &self.proofs[i], &noise(8, 752)]
                .concat()
        };
        let odd = || (1..128).step_by(2);
        let ssz_columns =
            |is_gloas| ssz(&[], &Vec::from_iter(odd().map(|i| self.ssz_column(i, is_gloas))), &[]);
        let mut gloas = self.columns(odd());
        for column in gloas["data"].as_array_mut().unwrap() {
            column.as_object_mut().unwrap().remove("kzg_commitments");
        }
        let mut listed = self.columns(odd());
        listed["blobVersionedHashes"] = json!(hashes);
        let old = self.transaction(&[], &self.proofs);
        let new = self.transaction(&[1], &self.cell_proofs.concat());

        let text = |json: Value| json.to_string().into_bytes();
        let rpc = |result: Value| text(json!({ "jsonrpc": "2.0", "id": 1, "result": result }));
        let with_neither = [
            ("blobs", "none", text(json!({ "finalized": true, "data": blobs }))),
            ("blobs in SSZ", "none", self.blobs.concat()),
            ("blobs in hex", "none", hex(&self.blobs.concat()).into()),
            ("getBlobsV1", "blob", rpc(blobs_v1)),
            ("getBlobsV2", "cell", rpc(blobs_v2)),
            ("columns of Gloas", "cell", text(gloas)),
            ("columns of Gloas in SSZ", "cell", ssz_columns(true)),
        ];
        let with_commitments = [
            ("blob_sidecars", "blob", text(json!({ "data": beacon }))),
            ("blob_sidecars in SSZ", "blob", [sidecar(0), sidecar(1)].concat()),
            ("columns", "cell", text(self.columns(odd()))),
            ("columns in SSZ", "cell", ssz_columns(false)),
            ("columns end to end", "cell", odd().flat_map(|i| self.ssz_column(i, false)).collect()),
            (
                "block contents",
                "cell",
                text(
                    json!({ "data": { "block": block, "kzg_proofs": cell_proofs, "blobs": blobs } }),
                ),
            ),
            ("getPayload", "cell", rpc(json!({ "executionPayload": {}, "blobsBundle": bundle }))),
            (
                "geth's sidecar",
                "blob",
                text(
                    json!({ "Version": 0, "Blobs": blobs, "Commitments": commitments, "Proofs": proofs }),
                ),
            ),
            (
                "alloy's sidecar",
                "cell",
                text(
                    json!({ "blobs": blobs, "commitments": commitments, "cellProofs": cell_proofs }),
                ),
            ),
            ("ethers' blobs", "cell", text(ethers.clone())),
            ("viem's sidecars", "blob", text(viem.clone())),
        ];
        let geth = json!({ "input": "0x", "blobVersionedHashes": hashes, "blobs": blobs, "commitments": commitments, "proofs": proofs });
        let with_both = [
            ("transaction", "blob", old.clone()),
            ("columns with their hashes", "cell", text(listed)),
            ("transaction in hex", "blob", format!("{}\n", hex(&old)).into()),
            ("transaction of Fusaka", "cell", new.clone()),
            ("getRawTransactionByHash", "cell", rpc(hex(&new).into())),
            ("sendRawTransaction", "blob", text(json!({ "params": [hex(&old)] }))),
            ("signTransaction", "blob", rpc(json!({ "raw": hex(&old), "tx": geth }))),
            ("geth's transaction", "blob", text(geth)),
            (
                "ethers' transaction",
                "cell",
                text(json!({ "data": "0x", "blobVersionedHashes": hashes, "blobs": ethers })),
            ),
            (
                "viem's transaction",
                "blob",
                text(json!({ "blobVersionedHashes": hashes, "sidecars": viem })),
            ),
        ];
        let unproven = [(
            "unproven transaction",
            "none",
            text(json!({ "blobVersionedHashes": hashes, "blobs": blobs })),
        )];
        let shape = |has_commitments, has_hashes| {
            move |(name, proofs, bytes)| Shape { name, bytes, proofs, has_commitments, has_hashes }
        };
        (with_neither.into_iter().map(shape(false, false)))
            .chain(with_commitments.map(shape(true, false)))
            .chain(with_both.map(shape(true, true)))
            .chain(unproven.map(shape(false, true)))
            .collect()
    }
}
