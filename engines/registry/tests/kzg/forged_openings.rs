//! Openings and indexes that no honest prover writes, each wrong in just one way.

use tove_registry::kzg::file::{IndexError, MergeError, Part, ProofFault, Share};

use super::*;

const OUTSIDE: ElementFault = ElementFault::NotInGroup;

#[test]
fn an_opening_has_reduced_scalars_and_points_of_the_group() {
    let (kzg, setup) = (bls12_381(), built_in());
    let opened = setup.open_vartime(Form::Coefficients, &[&scalar(kzg, 5u8)], &[&scalar(kzg, 9u8)]);
    let good = opened.unwrap().remove(0);
    let error = |forged| setup.verify_vartime(&[good.clone(), forged]).unwrap_err();
    let unreduced = |number: u8| (modulus(kzg) + number).to_bytes_be();
    for forged in [
        PointOpening { z: unreduced(9), ..good.clone() },
        PointOpening { values: vec![unreduced(5)], ..good.clone() },
        PointOpening { values: [5u8, 6].map(|y| scalar(kzg, y)).into(), ..good.clone() },
    ] {
        assert!(matches!(error(forged), KzgError::Scalar));
    }
    let forged = PointOpening { commitments: vec![of_order_three()], ..good.clone() };
    assert!(matches!(error(forged), KzgError::Commitment(OUTSIDE)));
    let forged = PointOpening { proof: of_order_three(), ..good.clone() };
    assert!(matches!(error(forged), KzgError::Proof(OUTSIDE)));
    let uncompressed_identity = [vec![0x40], vec![0; 95]].concat();
    assert_eq!(
        kzg.check_point_vartime(&uncompressed_identity),
        Err(ElementFault::Length { expected: 48 })
    );
}

#[test]
fn each_claim_of_a_batch_is_well_formed_and_true() {
    let (setup, bytes) = (known_setup(bls12_381(), 16), noise(1, 100));
    let index = commit(&*setup, &bytes);
    let proof = open(&*setup, &index, &bytes, Selection::Ranges(vec![0..1, 40..41]));
    let good = proof.opening_vartime(&*setup, index.root()).unwrap();
    let verify = |change: &dyn Fn(&mut MultiOpening)| {
        let mut forged = good.clone();
        change(&mut forged);
        let verdict = setup.verify_claims_vartime(&[forged.clone(), good.clone()]);
        let mirrored = setup.verify_claims_vartime(&[good.clone(), forged]);
        assert_eq!(verdict.as_ref().ok(), mirrored.as_ref().ok());
        verdict
    };
    assert!(verify(&|_| ()).unwrap());
    assert!(!verify(&|forged| forged.claims[0].values.bytes[0] ^= 1).unwrap());
    let changes: [fn(&mut Claim); 5] = [
        |claim| claim.positions = vec![1, 1],
        |claim| claim.positions = vec![0, 16],
        |claim| claim.values.step = 0,
        |claim| claim.values.bytes.push(0),
        |claim| claim.values.bytes.truncate(31),
    ];
    for change in changes {
        assert!(matches!(verify(&|forged| change(&mut forged.claims[0])), Err(KzgError::Scalar)));
    }
    for at in 0..2 {
        let verdict = verify(&|forged| forged.proof[at] = of_order_three());
        assert!(matches!(verdict, Err(KzgError::Proof(OUTSIDE))));
        let verdict = verify(&|forged| forged.claims[at].commitment = of_order_three());
        assert!(matches!(verdict, Err(KzgError::Commitment(OUTSIDE))));
    }
}

#[test]
fn a_selection_lies_within_the_file_and_has_just_its_bytes() {
    let (setup, bytes) = (known_setup(bls12_381(), 16), noise(1, 100));
    let index = commit(&*setup, &bytes);
    let good = open(&*setup, &index, &bytes, Selection::Ranges(vec![0..1, 99..100]));
    let fault = |forged: FileProof| forged.opening_vartime(&*setup, index.root()).err();
    let sample = |count| Selection::Sample { count, challenge: b"now".into() };
    let ranges = |start, end| Selection::Ranges(vec![0..1, 99..100, start..end]);
    for (length, selection) in
        [(100, ranges(9, 8)), (100, ranges(99, 101)), (100, sample(0)), (0, sample(1))]
    {
        assert_eq!(
            fault(FileProof { length, selection, ..good.clone() }),
            Some(ProofFault::Selection)
        );
    }
    let data = [&good.data[..], &[0]].concat();
    assert_eq!(fault(FileProof { data, ..good.clone() }), Some(ProofFault::Data));
}

#[test]
fn blobs_and_cells_take_only_points_of_the_group() {
    let blobs = engines().find_map(|engine| engine.blobs).unwrap();
    let [good, bad]: [BlobPoint; 2] =
        [identity(48), of_order_three()].map(|point| point.try_into().unwrap());
    let (blob, cell) = (&[0; BLOB_BYTES], &[0; CELL_BYTES]);
    for (commitment, proof, fault) in [
        (&good, &good, None),
        (&bad, &good, Some(BlobFault::Commitment(OUTSIDE))),
        (&good, &bad, Some(BlobFault::Proof(OUTSIDE))),
    ] {
        let expected = fault.map_or(Ok(true), |fault| Err(BadEntry { index: 0, fault }));
        assert_eq!(blobs.verify_vartime(&[BlobClaim { blob, commitment, proof }]), expected);
        let claim = CellClaim { commitment, index: 127, cell, proof };
        assert_eq!(blobs.verify_cells_vartime(&[claim]), expected);
    }
    let repeated = BadEntry { index: 1, fault: BlobFault::RepeatedCell };
    assert_eq!(blobs.recover_vartime(&[(3, cell); 64]).err(), Some(RecoveryError::Entry(repeated)));
}

fn share(setup: &dyn KzgSetup, length: usize, number: u32) -> Share {
    let (file, part) = (vec![0; length].into(), Part { number, of: 2 });
    file::commit_part_vartime(setup, &file, part, &|_| ()).unwrap()
}

#[test]
fn an_index_with_a_right_checksum_must_still_make_sense() {
    // Where the header's numbers end.
    const POINT_SIZE: usize = 52;
    const WIDTH: usize = 60;
    const PART: usize = 64;
    let setup = known_setup(bls12_381(), 16);
    let (index, share) = (commit(&*setup, b"").to_bytes(), share(&*setup, 0, 1).to_bytes());
    let forge = |stored: &[u8], change: fn(&mut Vec<u8>)| {
        let mut body = stored[..stored.len() - 32].to_vec();
        change(&mut body);
        [&body[..], blake3::hash(&body).as_bytes()].concat()
    };
    let changes: [fn(&mut Vec<u8>); 4] = [
        |body| body.push(0),
        |body| body[POINT_SIZE] = 0,
        |body| body[WIDTH] = 15,
        |body| body[PART] = 3,
    ];
    for change in changes {
        assert_eq!(Share::from_bytes(&forge(&share, change)), Err(IndexError::Damaged));
    }
    assert_eq!(Index::from_bytes(&forge(&index, |body| body.push(0))), Err(IndexError::Damaged));
    assert_eq!(Index::from_bytes(&forge(&index, |body| body[PART] = 1)), Err(IndexError::Damaged));
    let wider = Index::from_bytes(&forge(&index, |body| body[WIDTH] = 32)).unwrap();
    assert!(!wider.is_for(setup.info()));
}

#[test]
fn shares_of_files_that_differ_only_in_length_do_not_merge() {
    let setup = known_setup(bls12_381(), 16);
    let shares = [share(&*setup, 2 * 16 * 31, 1), share(&*setup, 3 * 16 * 31, 2)];
    assert!(matches!(file::merge_vartime(&*setup, &shares), Err(MergeError::OtherFile(1))));
}
