//! A second verifier, written from docs/kzg-formats.md on big integers, for the pinned proofs. c-kzg
//! does its pairing check.

use std::collections::{BTreeMap, BTreeSet};

use blake2::{Blake2b512, Digest};
use c_kzg::{Bytes32, Bytes48};
use serde_json::Value;

use super::polynomials::domain;
use super::*;

const N: u64 = 4096;
const B: u64 = 31;

fn hash(parts: &[&[u8]]) -> Vec<u8> {
    Blake2b512::digest(parts.concat()).to_vec()
}

fn number(bytes: &[u8]) -> BigUint {
    BigUint::from_bytes_be(bytes) % modulus(bls12_381())
}

/// A commitment, the size of its values, and their bytes by position.
type Opened = (Vec<u8>, u64, BTreeMap<u64, Vec<u8>>);

/// The context and the elements that a proof opens.
fn selection(proof: &Value, root: &[u8], length: u64) -> (Vec<u8>, BTreeSet<u64>) {
    let mut context = [b"file", root, &length.to_be_bytes()].concat();
    let Some(ranges) = proof["ranges"].as_array() else {
        let (count, challenge) =
            (proof["sample"].as_u64().unwrap(), proof["challenge"].as_str().unwrap());
        context.extend([&[1][..], &count.to_be_bytes(), challenge.as_bytes()].concat());
        let draw = |index: u64| {
            let parts = [
                b"tove-kzg-1 sample",
                root,
                &length.to_be_bytes(),
                &index.to_be_bytes(),
                challenge.as_bytes(),
            ];
            u64::try_from(number(&hash(&parts)) % length.div_ceil(B)).unwrap()
        };
        return (context, (0..count).map(draw).collect());
    };
    context.push(0);
    let mut elements = BTreeSet::new();
    for [start, end] in
        ranges.iter().map(|range| ["start", "end"].map(|key| range[key].as_u64().unwrap()))
    {
        context.extend([start.to_be_bytes(), end.to_be_bytes()].concat());
        elements.extend((start..end).map(|byte| byte / B));
    }
    (context, elements)
}

/// The claims of a tree with this root and header, over `length` bytes in values of `size`. They take
/// what they need from the front of `data` and of `commitments`.
fn claims(
    (root, header): (&[u8], Vec<u8>),
    (length, mut size): (u64, u64),
    elements: BTreeSet<u64>,
    data: &mut &[u8],
    commitments: &mut dyn Iterator<Item = Vec<u8>>,
) -> Vec<Opened> {
    let mut take =
        |at: u64| data.split_off(..size.min(length - at * size) as usize).unwrap().to_vec();
    let mut values: Vec<_> = elements.into_iter().map(|at| (at, take(at))).collect();
    let (mut claims, mut points) = (Vec::new(), length.div_ceil(N * size));
    loop {
        let mut above = Vec::new();
        for siblings in values.chunk_by(|a, b| a.0 / N == b.0 / N) {
            let commitment = commitments.next().unwrap();
            above.push((siblings[0].0 / N, hash(&[b"tove-kzg-1 node", &commitment])));
            claims.push((
                commitment,
                size,
                siblings.iter().map(|(at, value)| (at % N, value.clone())).collect(),
            ));
        }
        (values, size) = (above, 64);
        if points < N {
            break;
        }
        points = points.div_ceil(N);
    }
    let links = values.into_iter().map(|(at, link)| (at + 1, link));
    claims.push((root.into(), 64, links.chain([(0, header)]).collect()));
    claims
}

fn file_header(length: u64) -> Vec<u8> {
    hash(&[b"tove-kzg-1 root", &length.to_be_bytes(), &N.to_be_bytes()])
}

/// The context and the claims of a proof about a folder.
fn folder(
    proof: &Value,
    root: &[u8],
    data: &mut &[u8],
    commitments: &mut dyn Iterator<Item = Vec<u8>>,
) -> (Vec<u8>, Vec<Opened>) {
    let [count, total] = ["count", "total"].map(|key| proof[key].as_u64().unwrap());
    let sizes = [count, total].map(u64::to_be_bytes).concat();
    let (as_for_file, ranged) = selection(proof, root, total);
    let context = [b"folder", root, &sizes, &as_for_file[4 + root.len() + 8..]].concat();
    let draw = |index: u64| {
        let (challenge, numbers) =
            (proof["challenge"].as_str().unwrap(), [total, index].map(u64::to_be_bytes));
        let digest =
            hash(&[b"tove-kzg-1 draw", root, numbers.as_flattened(), challenge.as_bytes()]);
        u64::try_from(number(&digest) % total).unwrap()
    };
    let draws: Vec<_> = (0..proof["sample"].as_u64().unwrap_or(0)).map(draw).collect();

    let (mut all, mut positions, mut digests) = (Vec::new(), BTreeSet::new(), Vec::new());
    for entry in proof["entries"].as_array().unwrap() {
        let [position, length, offset] =
            ["position", "length", "offset"].map(|key| entry[key].as_u64().unwrap());
        let drawn = draws.iter().filter(|x| (offset..offset + length).contains(x));
        let elements = if draws.is_empty() {
            ranged.clone()
        } else {
            drawn.map(|x| (x - offset) / B).collect()
        };
        let own = unhex(&entry["root"]);
        all.extend(claims((&own, file_header(length)), (length, B), elements, data, commitments));

        let kind = ["file", "executable", "link", "directory"]
            .iter()
            .position(|&kind| entry["kind"] == kind);
        let mut pieces = entry["path"].as_str().unwrap().split('%');
        let mut path = pieces.next().unwrap().as_bytes().to_vec();
        pieces.for_each(|piece| {
            path.extend(hex::decode(&piece[..2]).unwrap().into_iter().chain(piece[2..].bytes()))
        });
        let numbers = [length, offset].map(u64::to_be_bytes).concat();
        digests.extend(hash(&[b"tove-kzg-1 entry", &[kind.unwrap() as u8], &numbers, &own, &path]));
        positions.insert(position);
    }
    let header = hash(&[b"tove-kzg-1 folder", &sizes, &N.to_be_bytes()]);
    all.extend(claims((root, header), (64 * count, 64), positions, &mut &digests[..], commitments));
    (context, all)
}

fn verify(proof: &Value) -> bool {
    let (kzg, setup) = (bls12_381(), built_in());
    let root =
        hex::decode(proof["commitment"].as_str().unwrap().split(':').nth(2).unwrap()).unwrap();
    let mut data = &unhex(&proof["data"])[..];
    let commitments = &mut proof["commitments"].as_array().unwrap().iter().map(unhex);
    let (context, claims) = match proof["length"].as_u64() {
        Some(length) => {
            let (context, elements) = selection(proof, &root, length);
            (
                context,
                claims((&root, file_header(length)), (length, B), elements, &mut data, commitments),
            )
        }
        None => folder(proof, &root, &mut data, commitments),
    };
    assert!(data.is_empty() && commitments.next().is_none());

    let name = b"bls12-381\0\0\0\0\0\0\0";
    let [g1, g2] = [(Section::G1Powers, 0..1), (Section::G2Powers, 0..2)]
        .map(|(section, range)| setup.export_vartime(section, range).unwrap());
    let fingerprint = &hash(&[b"tove-kzg-1 setup", name, &g1, &g2])[..32];
    assert_eq!(built_in().info().long_fingerprint, fingerprint);
    let fingerprint = &fingerprint[..16];
    let sizes = [N, context.len() as u64].map(u64::to_be_bytes).concat();
    let mut transcript = [b"tove-kzg-1 claims", &name[..], fingerprint, &sizes, &context].concat();
    for (commitment, size, values) in &claims {
        let bytes: Vec<u8> = values.values().flatten().copied().collect();
        transcript.extend(commitment);
        transcript.extend(
            [values.len() as u64, *size, bytes.len() as u64].map(u64::to_be_bytes).concat(),
        );
        transcript.extend(values.keys().flat_map(|&at| (at as u32).to_be_bytes()).chain(bytes));
    }
    let [first, second] = [0, 1].map(|index| unhex(&proof["proof"][index]));
    let seed = hash(&[&transcript]);
    let (gamma, t) = (number(&seed), number(&hash(&[b"tove-kzg-1 point", &seed, &first])));

    let (r, domain) = (modulus(kzg), domain("bls12-381", kzg, N as usize));
    let (mut weight, mut y) = (BigUint::from(1u8), BigUint::ZERO);
    let mut terms = vec![((&r - 1u8).to_bytes_le(), &first)];
    for (commitment, size, values) in &claims {
        let mut sum = BigUint::ZERO;
        for (&at, value) in values {
            let factor = &weight * (&t + &r - &domain[at as usize]).modinv(&r).unwrap();
            y += &factor * (number(value) << (8 * (*size as usize - value.len())));
            (sum, weight) = (sum + factor, weight * &gamma % &r);
        }
        terms.push(((sum % &r).to_bytes_le(), commitment));
    }
    let terms: Vec<_> = terms.iter().map(|(factor, point)| (&factor[..], &point[..])).collect();
    let g1 = tove_registry::engine("bls12-381").unwrap().calculators[0];
    let [sum, second] =
        [g1.msm_vartime(&terms).unwrap(), second].map(|p| Bytes48::from_bytes(&p).unwrap());
    let [t, y] = [t, y].map(|number| Bytes32::from_bytes(&scalar(kzg, number)).unwrap());
    c_kzg::ethereum_kzg_settings(0).verify_kzg_proof(&sum, &t, &y, &second).unwrap()
}

#[test]
fn the_pinned_proofs_pass_a_verifier_that_follows_the_manual() {
    for name in ["ranges", "sample", "two-levels", "folder-ranges", "folder-sample"] {
        let mut proof = testdata_json(&format!("kzg/{name}.json"));
        assert!(verify(&proof), "{name}");
        let mut data = unhex(&proof["data"]);
        data[0] ^= 1;
        proof["data"] = hex::encode(data).into();
        assert!(!verify(&proof), "{name}");
    }
}

#[test]
fn the_pinned_proof_of_an_empty_folder_binds_its_kind() {
    let mut proof = testdata_json("kzg/folder-empty.json");
    assert!(verify(&proof));
    proof["entries"][0]["kind"] = "file".into();
    assert!(!verify(&proof));
}
