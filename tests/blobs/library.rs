//! The crate `tove-formats` beside the command: each accepts what the other makes.

use tove_formats::blob::{Error, Packing, Sidecar};

use super::common::*;

#[test]
fn the_library_writes_the_sidecar_that_the_command_does() {
    let (sandbox, data) = (Sandbox::new(), noise(3, 130_000));
    sandbox.write("f", &data);
    let blobs = Packing::Alloy.pack(&data);
    let made = [Sidecar::with_blob_proofs(blobs.clone()), Sidecar::with_cell_proofs(blobs)];
    for (sidecar, flag) in made.into_iter().zip(["", " --cell-proofs"]) {
        sandbox.tove(&format!("blob sidecar --codec alloy f -o s{flag}")).ok();
        let (sidecar, mut written) = (sidecar.unwrap(), Vec::new());
        sidecar.write_json(&mut written).unwrap();
        assert!(written == sandbox.read("s"));

        let read = Sidecar::from_bytes(&written).unwrap();
        read.verify(&sidecar.versioned_hashes()).unwrap();
        assert!(Packing::Alloy.unpack(read.blobs()).unwrap() == data);
        assert!(matches!(Packing::Op.unpack(read.blobs()), Err(Error::OtherPacking(_))));
    }
}

#[test]
fn the_library_refuses_other_blobs_and_false_proofs() {
    let sidecar = Sidecar::with_blob_proofs(Packing::Viem.pack(&noise(4, 130_000))).unwrap();
    let hashes = sidecar.versioned_hashes();
    for wrong in [&[][..], &hashes[..1], &[hashes[1], hashes[0]]] {
        assert!(matches!(sidecar.verify(wrong), Err(Error::OtherBlobs)));
    }
    let mut written = Vec::new();
    sidecar.write_json(&mut written).unwrap();
    for list in ["blobs", "proofs", "versioned_hashes"] {
        let mut json: serde_json::Value = serde_json::from_slice(&written).unwrap();
        json[list][1] = json[list][0].clone();
        let changed = Sidecar::from_bytes(json.to_string().as_bytes()).unwrap();
        assert!(matches!(changed.verify(&hashes), Err(Error::Invalid { index: 1, .. })), "{list}");
    }
    assert!(matches!(Sidecar::from_bytes(&written[..999]), Err(Error::Malformed(_))));
    let above_modulus = vec![Box::new([0xff; super::BLOB_BYTES])];
    assert!(matches!(Sidecar::with_blob_proofs(above_modulus), Err(Error::Malformed(_))));
}
