use serde_json::{Value, json};

use crate::common::{Sandbox, as_people_save, pattern, testdata_table};
use crate::{BLOB_BYTES, blob, sha256};

/// A folder with the blobs `0`, `1` and `2`, and their sidecar.
fn with_sidecar(flags: &str) -> (Sandbox, Value) {
    let s = Sandbox::new();
    (0..3).for_each(|seed| s.write(seed.to_string(), blob(seed)));
    let sidecar = s.tove(&format!("blob sidecar 0 1 2 {flags}")).ok().json();
    (s, sidecar)
}

#[test]
fn the_zero_blob_has_its_well_known_hash() {
    let hash = Sandbox::new().pipe("blob hash -", vec![0; BLOB_BYTES]).ok().out();
    assert_eq!(hash, "0x010657f37554c781402a22917dee2f75def7ab966d7b770905398eba3c444014");
}

#[test]
fn a_codec_packs_on_the_way() {
    let s = Sandbox::new();
    s.write("data", blob(9));
    s.tove("blob pack data --codec op -d out").ok();
    let sidecar = s.tove("blob sidecar --codec op data").ok().json();
    assert!(sidecar == s.tove("blob sidecar out --json --threads 1").ok().json());
    let hashes = s.tove("blob hash --codec op data --json").ok().json();
    assert_eq!(hashes["versioned_hashes"], sidecar["versioned_hashes"]);
    assert!(s.pipe("blob unpack --codec op -", sidecar.to_string()).ok().stdout == blob(9));
    s.tove("blob hash --codec op data data").exits(2, "one file");
}

#[test]
fn hex_reads_like_binary() {
    let (s, digits) = (Sandbox::new(), hex::encode(blob(4)));
    let expected = s.pipe("blob hash -", blob(4)).ok().out();
    let wrapped: String =
        digits.as_bytes().chunks(60).map(|line| line.escape_ascii().to_string() + "\n").collect();
    let mut forms = as_people_save(&format!("# a blob\n0x{digits}\n"));
    forms.push(("upper case", digits.to_uppercase().into()));
    forms.push(("wrapped", wrapped.into()));
    forms.push(("quoted", format!("\"0x{digits}\"").into()));
    forms.push(("beacon", json!({ "data": [format!("0x{digits}")] }).to_string().into()));
    for (form, bytes) in forms {
        assert_eq!(s.pipe("blob hash -", bytes).ok().out(), expected, "{form}");
    }
    s.pipe("blob hash -", &digits[2..]).exits(2, "the hex of 131071 bytes");
}

#[test]
fn data_that_is_no_blob_is_pointed_to_pack() {
    let (s, mut raw) = (Sandbox::new(), blob(5));
    s.write("good", &raw);
    s.write("short", &raw[1..]);
    raw[320] = 0x74;
    s.write("raw", &raw);
    for command in ["blob sidecar", "blob hash", "blob cells"] {
        let run = s.tove(&format!("{command} raw")).exits(2, "element 10 at byte offset 320");
        assert!(run.stderr.contains("tove blob pack") && run.stdout.is_empty());
    }
    s.tove("blob sidecar good short -o out").exits(2, "has 131071 bytes");
    assert!(!s.exists("out"));
    assert_eq!(s.tove("blob hash raw good").exits(2, "raw").out().lines().count(), 1);
    s.tove("blob hash /dev/zero").exits(2, "is larger than");
    s.tove("blob verify good").exits(2, "neither proofs nor versioned hashes");
    s.pipe("blob verify -", "<html>").exits(2, "HTML");
}

#[test]
fn sidecars_are_read_as_other_tools_write_them() {
    let (s, ours) = with_sidecar("");
    let rows = |commitment: &str, proof: &str| -> Vec<Value> {
        let row = |i: usize| json!({ "blob": ours["blobs"][i], commitment: ours["commitments"][i], proof: ours["proofs"][i] });
        (0..3).map(row).collect()
    };
    let (viem, beacon) = (rows("commitment", "proof"), rows("kzg_commitment", "kzg_proof"));
    let forms = [
        (3, ours.clone()),
        (3, json!({ "finalized": true, "data": beacon })),
        (3, json!(viem)),
        (1, viem[1].clone()),
        (
            3,
            json!({ "data": "0x", "sidecars": viem, "blobVersionedHashes": ours["versioned_hashes"] }),
        ),
        (3, json!({ "jsonrpc": "2.0", "result": { "blobsBundle": ours } })),
    ];
    for (count, form) in forms {
        assert_eq!(s.pipe("blob verify - --json", form.to_string()).ok().json()["count"], count);
    }
    for (form, bytes) in as_people_save(&format!("{:#}\n", viem[0])) {
        assert!(s.pipe("blob verify -", bytes).ok().out().contains("verified 1 blob"), "{form}");
    }
    let swapped = json!([ours["blobs"][1], ours["blobs"][0], ours["blobs"][2]]);
    let transaction = |blobs: &Value| json!({ "blobs": blobs, "sidecars": viem }).to_string();
    s.pipe("blob verify -", transaction(&ours["blobs"])).ok();
    s.pipe("blob verify -", transaction(&swapped)).exits(2, "two different lists of blobs");
    let twice = ours.to_string().replacen('{', &format!(r#"{{"blobs":{swapped},"#), 1);
    s.pipe("blob verify -", twice).exits(2, "the same key twice");
    let beside = json!({ "data": viem, "sidecars": [] });
    s.pipe("blob verify -", beside.to_string()).exits(2, "two places");
    let mut single = viem[0].clone();
    single["blobs"] = swapped;
    s.pipe("blob verify -", single.to_string()).exits(2, "two different lists of blobs");
    s.pipe("blob verify -", format!("[{}0]", "0,".repeat(1 << 20))).exits(2, "more parts");
    s.pipe("blob verify -", r#"{"code":404}"#).exits(2, "no array `blobs`");
}

#[test]
fn versioned_hashes_pin_the_blobs_and_their_order() {
    let (s, sidecar) = with_sidecar("");
    s.write("sidecar", sidecar.to_string());
    let pin = |order: &[usize]| {
        let hashes = order.iter().map(|&i| sidecar["versioned_hashes"][i].as_str().unwrap());
        let flags: String = hashes.map(|hash| format!(" --versioned-hash {hash}")).collect();
        s.tove(&format!("blob verify sidecar{flags}"))
    };
    pin(&[0, 1, 2]).ok();
    pin(&[0, 2, 1]).exits(1, "blob 1: it is 0x01");
    pin(&[0, 1]).exits(1, "--versioned-hash names 2");
    s.tove("blob verify sidecar --versioned-hash 0x01").exits(2, "--versioned-hash");

    let mut stated = sidecar.clone();
    stated["versioned_hashes"][2] = sidecar["versioned_hashes"][0].clone();
    s.pipe("blob verify -", stated.to_string()).exits(1, "blob 2: the versioned hash");
    let mut transaction =
        json!({ "blobVersionedHashes": stated["versioned_hashes"], "sidecar": sidecar });
    transaction["sidecar"]["versioned_hashes"].take();
    s.pipe("blob verify -", transaction.to_string()).exits(1, "blob 2: the versioned hash");
}

#[test]
fn a_failed_batch_names_its_blobs() {
    let (s, mut sidecar) = with_sidecar("");
    sidecar["blobs"][0] = sidecar["blobs"][1].clone();
    sidecar["proofs"][2] = sidecar["proofs"][1].clone();
    let run =
        s.pipe("blob verify - --json", sidecar.to_string()).exits(1, "blob 0: it does not match");
    assert!(run.stderr.contains("blob 2: it matches its commitment, but its proof is wrong"));
    assert_eq!((&run.json()["ok"], &run.json()["bad_blobs"]), (&json!(false), &json!([0, 2])));
}

#[test]
fn a_failed_batch_of_cell_proofs_names_its_blobs_and_cells() {
    let (s, mut sidecar) = with_sidecar("--cell-proofs");
    assert_eq!(
        s.pipe("blob verify - --json", sidecar.to_string()).ok().json()["proof_kind"],
        "cell"
    );
    sidecar["proofs"].as_array_mut().unwrap().swap(128 + 3, 128 + 100);
    let run =
        s.pipe("blob verify - --json", sidecar.to_string()).exits(1, "wrong for cells 3, 100");
    assert_eq!(run.json()["bad_blobs"], json!([1]));
    sidecar["proofs"][260] = "00".repeat(48).into();
    s.pipe("blob verify -", sidecar.to_string()).exits(2, "blob 2, cell 4: the proof is not");
    sidecar["proofs"].as_array_mut().unwrap().pop();
    s.pipe("blob verify -", sidecar.to_string()).exits(2, "3 blobs and 383 proofs");
}

#[test]
fn each_format_has_its_own_fields_and_reads_back() {
    let s = Sandbox::new();
    s.write("blob", blob(1));
    let hash = s.tove("blob hash blob").ok().out();
    for (flags, fields, note) in [
        ("tove", "blobs commitments proofs versioned_hashes", "add --cell-proofs"),
        ("engine --cell-proofs", "blobs commitments proofs", ""),
        ("alloy", "blobs commitments proofs", "add --cell-proofs"),
        ("alloy --cell-proofs", "blobs commitments cellProofs", ""),
        ("ethers", "data commitment proof", "add --cell-proofs"),
        ("ethers --cell-proofs", "data commitment proof", "blobWrapperVersion"),
        ("viem", "blob commitment proof", "mainnet needs cell proofs"),
    ] {
        let run = s.tove(&format!("blob sidecar blob --format {flags}")).exits(0, note);
        assert_eq!(run.stderr.is_empty(), note.is_empty(), "{flags}");
        let written = run.json();
        let keys = written.get(0).unwrap_or(&written).as_object().unwrap().keys();
        assert_eq!(keys.cloned().collect::<Vec<_>>().join(" "), fields);
        let report = s.pipe(&format!("blob verify - --json --versioned-hash {hash}"), &run.stdout);
        let kind = if flags.contains("cell") { "cell" } else { "blob" };
        assert_eq!(report.ok().json()["proof_kind"], kind);
    }
    s.tove("blob sidecar blob --format viem --cell-proofs").exits(2, "cannot carry cell proofs");
}

#[test]
fn alloy_writes_the_same_json_as_it_was_given() {
    let rows = testdata_table("blobs/alloy.txt");
    assert_eq!(rows.len(), 2);
    for row in rows {
        let [length, variant, digest, hashes] = &row[..] else { panic!("{row:?}") };
        let data = pattern(length.parse().unwrap());
        let (s, flag) = (Sandbox::new(), if variant == "eip7594" { "--cell-proofs" } else { "" });
        let run =
            s.pipe(&format!("blob sidecar - --codec alloy --format alloy --json {flag}"), data);
        let json = run.ok().out();
        assert_eq!(&sha256(json.as_bytes()), digest, "{variant}");
        s.pipe(&format!("blob verify - --versioned-hash {hashes}"), json).ok();
    }
}
