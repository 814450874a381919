//! Making, extending and checking setups, and refusing false ones.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use tove_registry::kzg::Source;

use super::*;

fn entropy(seed: u64) -> Entropy {
    noise(seed, size_of::<Entropy>()).try_into().unwrap()
}

fn contribute(setup: &dyn KzgSetup, seed: u64) -> (Vec<u8>, Receipt) {
    let mut bytes = Vec::new();
    let (_, receipt) = setup.contribute(&entropy(seed), &mut bytes, &|_| ()).unwrap();
    (bytes, receipt)
}

/// The powers in G1 and in G2, and the Lagrange points.
pub(super) fn export(setup: &dyn KzgSetup) -> [Vec<u8>; 3] {
    let SetupInfo { g1_powers, g2_powers, width, .. } = *setup.info();
    [(Section::G1Powers, g1_powers), (Section::G2Powers, g2_powers), (Section::Lagrange, width)]
        .map(|(section, count)| setup.export_vartime(section, 0..count).unwrap())
}

pub(super) fn import(
    kzg: &dyn Kzg,
    [g1, g2_powers, lagrange]: &[Vec<u8>; 3],
) -> Result<Vec<u8>, SetupError> {
    let (encoding, size, mut bytes) =
        (PointEncoding::Compressed, g1.len() / kzg.sizes().g1, Vec::new());
    let foreign = ForeignSetup { encoding, size, g1_powers: &mut &g1[..], g2_powers, lagrange };
    kzg.import_vartime(foreign, &mut bytes, &|_| ()).map(|_| bytes)
}

#[test]
fn a_contribution_multiplies_the_secret_on_every_curve() {
    for (name, kzg) in curves() {
        let first = load(kzg, &setup_bytes(kzg, 5, Secret::Fresh(&entropy(1)))).unwrap();
        let (bytes, receipt) = contribute(&*first, 2);
        let second = load(kzg, &bytes).unwrap();
        second.check_vartime(&|_| ()).unwrap();
        assert_eq!(
            second.receipts_vartime().unwrap(),
            [first.receipts_vartime().unwrap()[0], receipt]
        );

        let [a, b] = [1, 2].map(|seed| BigUint::from_bytes_be(&entropy(seed)[..96]));
        let direct = load(kzg, &setup_bytes(kzg, 5, Secret::Known(&scalar(kzg, a * b)))).unwrap();
        assert_eq!(export(&*second), export(&*direct), "{name}");
        assert!(direct.info().is_insecure() && !second.info().is_insecure());
    }
}

#[test]
fn trivial_secrets_are_refused() {
    for (_, kzg) in curves() {
        let make = |tau: &[u8]| kzg.generate(16, Secret::Known(tau), &mut Vec::new(), &|_| ());
        for tau in [0u8.into(), 1u8.into(), modulus(kzg) - 1u8] {
            assert!(matches!(make(&scalar(kzg, tau)), Err(SetupError::TrivialSecret)));
        }
        assert!(matches!(make(&kzg.modulus()), Err(SetupError::SecretOutOfRange)));
    }
    let kzg = bls12_381();
    let [g1, g2, _] = export(&*known_setup(kzg, 2));
    let of_one = [g1[..48].repeat(4), g2[..96].repeat(2), Vec::new()];
    assert!(matches!(import(kzg, &of_one), Err(SetupError::TrivialSecret)));
}

#[test]
fn any_one_wrong_point_is_found() {
    let kzg = bls12_381();
    let good = export(&*known_setup(kzg, 9));
    import(kzg, &good).unwrap();
    for (list, size, section) in
        [(0, 48, Section::G1Powers), (1, 96, Section::G2Powers), (2, 48, Section::Lagrange)]
    {
        for at in 0..good[list].len() / size {
            let mut bad = good.clone();
            bad[list][at * size] ^= 0x20;
            let Err(SetupError::Inconsistent(found)) = import(kzg, &bad) else {
                panic!("{section:?} {at}")
            };
            assert!(found == section || at < 2);
        }
    }
}

#[test]
fn a_point_outside_the_group_is_found_among_many() {
    let kzg = bls12_381();
    let good = export(&*known_setup(kzg, 300));
    // (0, 2) and (0, −2) have order 3 and cancel in a plain sum.
    for bad in [&[(299, 0x80)][..], &[(7, 0x80), (8, 0xa0)]] {
        let mut points = good.clone();
        for &(at, flags) in bad {
            points[0][at * 48..][..48].copy_from_slice(&[vec![flags], vec![0; 47]].concat());
        }
        let error = import(kzg, &points).unwrap_err();
        let SetupError::Point { index, fault: ElementFault::NotInGroup, .. } = error else {
            panic!("{error:?}")
        };
        assert_eq!(index, bad[0].0);
    }
}

#[test]
fn any_damage_to_a_setup_file_is_noticed() {
    let kzg = bls12_381();
    let stored = setup_bytes(kzg, 2, Secret::Fresh(&entropy(3)));
    for at in (0..stored.len()).filter(|at| *at < 80 || at % 23 == 0) {
        let mut damaged = stored.clone();
        damaged[at] ^= 4;
        assert!(
            load(kzg, &damaged).and_then(|setup| setup.check_vartime(&|_| ())).is_err(),
            "{at}"
        );
        assert!(load(kzg, &stored[..at]).is_err());
    }
}

#[test]
fn false_contributions_are_refused_even_with_right_checksums() {
    // On bls12-381, with two contributions.
    const HEADER: usize = 17 + 16 + 8 * 4 + 2 * 48 + 2 * 96 + 32;
    const RECORD: usize = 2 * 48 + 32;
    let kzg = bls12_381();
    let chain = |seeds: [u64; 2]| {
        let first = load(kzg, &setup_bytes(kzg, 2, Secret::Fresh(&entropy(seeds[0])))).unwrap();
        contribute(&*first, seeds[1]).0
    };
    let records = |bytes: &[u8]| bytes[HEADER..][..2 * RECORD].to_vec();
    let ours = chain([1, 2]);
    let check_with = |records: &[u8]| {
        let sealed = [&ours[HEADER - 32..HEADER], &(HEADER as u64).to_be_bytes(), records].concat();
        let rest = &ours[HEADER + 2 * RECORD + 32..];
        let bytes = [&ours[..HEADER], records, blake3::hash(&sealed).as_bytes(), rest].concat();
        load(kzg, &bytes).unwrap().check_vartime(&|_| ())
    };
    check_with(&records(&ours)).unwrap();
    let mut changed = records(&ours);
    changed[2 * RECORD - 1] ^= 1;
    assert!(matches!(check_with(&changed), Err(SetupError::Contribution(1))));
    // The same secrets in the other order reach the same τ, but each proof is tied to its own history.
    let spliced = [&records(&ours)[..RECORD], &records(&chain([2, 1]))[RECORD..]].concat();
    assert!(matches!(check_with(&spliced), Err(SetupError::Contribution(1))));
    let elsewhere = check_with(&records(&chain([1, 3])));
    assert!(matches!(elsewhere, Err(SetupError::Inconsistent(Section::Contributions))));
}

#[test]
fn only_the_part_that_is_needed_is_read() {
    let kzg = bls12_381();
    let stored = setup_bytes(kzg, 17_000, Secret::Known(&scalar(kzg, TAU)));
    load(kzg, &stored).unwrap().check_vartime(&|_| ()).unwrap();
    let read = Arc::new(AtomicUsize::new(0));
    let (counter, length) = (read.clone(), stored.len() as u64);
    let read_at = move |offset: u64, buffer: &mut [u8]| {
        counter.fetch_add(buffer.len(), Ordering::Relaxed);
        buffer.copy_from_slice(&stored[offset as usize..][..buffer.len()]);
        Ok(())
    };
    let setup =
        kzg.load_vartime(SetupFile::open(Source::new(length, Box::new(read_at))).unwrap()).unwrap();
    let (list, z) = (random_scalars(kzg, 1, 4), scalar(kzg, 3u8));
    let openings = known_setup(kzg, 4).open_vartime(Form::Coefficients, &[&list], &[&z]).unwrap();
    assert!(setup.verify_vartime(&openings).unwrap());
    assert!(read.load(Ordering::Relaxed) <= 4096);
    assert_eq!(setup.open_vartime(Form::Coefficients, &[&list], &[&z]).unwrap(), openings);
    assert!(read.load(Ordering::Relaxed) <= 4096 + 1024 * 96 + 32);
}
