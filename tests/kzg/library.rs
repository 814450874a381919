//! The crate `tove-formats` beside the command: each accepts what the other makes.

use std::io::Cursor;

use tove_formats::kzg::{Error, Index, Setup, Subject, Token, Verifier};

use super::*;

fn pinned(name: &str) -> Vec<u8> {
    read_testdata(&format!("kzg/{name}"))
}

/// A verifier that trusts the commitment named in a proof of testdata/.
fn verifier_of(proof: &[u8]) -> Verifier {
    let proof: Value = serde_json::from_slice(proof).unwrap();
    let token = proof["commitment"].as_str().unwrap().parse().unwrap();
    Verifier::new(&Setup::ethereum().unwrap(), token).unwrap()
}

#[test]
fn the_library_makes_the_pinned_index_and_proofs() {
    let (setup, file) = (Setup::ethereum().unwrap(), || Cursor::new(pinned_file()));
    let index = setup.commit(file()).unwrap();
    assert_eq!(index.to_bytes(), pinned("pattern.kzg"));
    assert_eq!((index.token().subject(), index.file_length()), (Subject::File, 300_000));

    let index = Index::from_bytes(&setup, &pinned("pattern.kzg")).unwrap();
    let ranges = index.prove_ranges(file(), [126_900..127_200, 299_990..300_000, 5..6]).unwrap();
    assert_eq!(ranges.to_json().as_bytes(), pinned("ranges.json"));
    let mut sample = Vec::new();
    index.prove_sample(file(), 5, "a challenge").unwrap().write_json(&mut sample).unwrap();
    assert_eq!(sample, pinned("sample.json"));
}

#[test]
fn the_library_accepts_only_what_was_asked_for() {
    let (ranges, sample) = (pinned("ranges.json"), pinned("sample.json"));
    let verifier = verifier_of(&ranges);
    let range = |proof: &[u8], start, end| verifier.verify_range(proof, start..end);
    assert_eq!(range(&ranges, 126_950, 127_200).unwrap(), pinned_file()[126_950..127_200]);
    for (_, saved) in as_people_save(str::from_utf8(&ranges).unwrap()) {
        assert_eq!(range(&saved, 5, 6).unwrap(), [5]);
    }
    assert!(matches!(range(&ranges, 5, 7), Err(Error::NotCovered(_))));
    assert!(matches!(range(&ranges, 299_990, 300_001), Err(Error::NotCovered(_))));
    assert!(matches!(range(&ranges, 5, 5), Err(Error::Malformed(_))));
    assert!(matches!(range(&ranges, 6, 5), Err(Error::Malformed(_))));
    assert!(matches!(range(&ranges[..200], 5, 6), Err(Error::Malformed(_))));
    assert!(matches!(range(&sample, 5, 6), Err(Error::UnexpectedSample)));
    assert!(matches!(range(&pinned("two-levels.json"), 1000, 1010), Err(Error::OtherCommitment)));
    assert!(matches!(range(&pinned("point.json"), 5, 6), Err(Error::OtherSubject(_))));
    let forged =
        String::from_utf8(ranges.clone()).unwrap().replace("\"data\": \"00", "\"data\": \"01");
    assert!(matches!(range(forged.as_bytes(), 5, 6), Err(Error::Invalid(_))));

    verifier.verify_sample(&sample, 5, "a challenge").unwrap();
    for (proof, count, challenge) in
        [(&sample, 4, "a challenge"), (&sample, 5, "another"), (&ranges, 5, "a challenge")]
    {
        assert!(matches!(verifier.verify_sample(proof, count, challenge), Err(Error::OtherSample)));
    }
}

#[test]
fn a_true_proof_about_a_polynomial_passes_no_audit() {
    let (point, blob) = (pinned("point.json"), pinned("../blobs/range-proof.json"));
    assert_eq!(verifier_of(&blob).verify_range(&blob, 1..6).unwrap(), b"hello");
    assert!(matches!(verifier_of(&point).verify_range(&point, 1..6), Err(Error::NotCovered(_))));
    for proof in [point, blob] {
        assert!(matches!(
            verifier_of(&proof).verify_sample(&proof, 5, "new"),
            Err(Error::OtherSample)
        ));
    }
}

#[test]
fn the_library_refuses_requests_that_no_proof_can_meet() {
    let setup = Setup::ethereum().unwrap();
    let index = Index::from_bytes(&setup, &pinned("pattern.kzg")).unwrap();
    let prove = |file: Vec<u8>, start, end| index.prove_range(Cursor::new(file), start..end);
    for (start, end) in [(0, 300_001), (7, 7), (8, 7), (0, u64::MAX)] {
        assert!(matches!(prove(pinned_file(), start, end), Err(Error::Malformed(_))));
    }
    assert!(matches!(
        index.prove_sample(Cursor::new(pinned_file()), 0, "new"),
        Err(Error::Malformed(_))
    ));
    assert!(matches!(prove(vec![0; 10], 0, 1), Err(Error::Changed { segment: None, .. })));
    assert!(matches!(prove(vec![0; 300_000], 0, 1), Err(Error::Changed { segment: Some(0), .. })));
    assert!(matches!(
        Index::from_bytes(&setup, &pinned("pattern.share")),
        Err(Error::Malformed(_))
    ));
    assert!(matches!("nocurve:file:00".parse::<Token>(), Err(Error::UnknownCurve(_))));

    let empty = setup.commit(std::io::empty()).unwrap();
    assert!(matches!(empty.prove_sample(std::io::empty(), 1, "new"), Err(Error::Malformed(_))));
    let proof = empty.prove_range(std::io::empty(), 0..0).unwrap().to_json();
    let verifier = Verifier::new(&setup, empty.token()).unwrap();
    assert_eq!(verifier.verify_range(proof.as_bytes(), 0..0).unwrap(), b"");
}

#[test]
fn the_library_uses_a_setup_file_and_tells_it_from_others() {
    let sandbox = Sandbox::new();
    small_setup(&sandbox, "s", 42);
    sandbox.write("f", noise(1, 2000));
    let setup = Setup::from_bytes(sandbox.read("s")).unwrap().with_long_fingerprint();
    assert!(setup.is_insecure());
    let index = setup.commit(&sandbox.read("f")[..]).unwrap();
    let printed = sandbox.tove("kzg commit f --setup s --long-fingerprint").ok().stdout.clone();
    assert_eq!(printed, format!("{}\n", index.token()).as_bytes());

    let ethereum = Setup::ethereum().unwrap();
    assert!(matches!(Verifier::new(&ethereum, index.token()), Err(Error::WrongSetup(_))));
    assert!(matches!(Index::from_bytes(&ethereum, &index.to_bytes()), Err(Error::WrongSetup(_))));
    assert!(matches!(Setup::from_bytes(index.to_bytes()), Err(Error::BadSetup(_))));
}
