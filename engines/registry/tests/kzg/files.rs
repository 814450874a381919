//! File trees. A width of 16 puts several levels within a small file.

use std::ops::Range;

use tove_registry::kzg::file::{IndexError, Part, Share};

use super::*;

const SEGMENT: usize = 16 * 31;

fn prove(setup: &dyn KzgSetup, index: &Index, bytes: &[u8], ranges: &[Range<usize>]) -> FileProof {
    let wide = ranges.iter().map(|range| range.start as u64..range.end as u64).collect();
    let proof = open(setup, index, bytes, Selection::Ranges(wide));
    assert!(verifies(setup, index.root(), &proof), "{ranges:?} of {}", bytes.len());
    let shown: Vec<_> =
        proof.ranges(setup.info().sizes.element).iter().map(|piece| piece.1).collect();
    let wanted = ranges.iter().filter(|range| !range.is_empty()).map(|range| &bytes[range.clone()]);
    assert_eq!(shown, wanted.collect::<Vec<_>>());
    proof
}

#[test]
fn every_curve_with_a_domain_proves_ranges_and_samples() {
    for (name, kzg) in curves().filter(|&(_, kzg)| has_domain(kzg)) {
        let (setup, segment) = (known_setup(kzg, 16), 16 * kzg.sizes().element);
        let bytes = noise(1, 16 * segment + 5);
        let index = commit(&*setup, &bytes);
        let mut proof =
            prove(&*setup, &index, &bytes, &[3..segment + 1, 16 * segment..bytes.len()]);
        proof.data[7] ^= 1;
        assert!(!verifies(&*setup, index.root(), &proof), "{name}");
        let sample = Selection::Sample { count: 3, challenge: b"now".into() };
        assert!(verifies(&*setup, index.root(), &open(&*setup, &index, &bytes, sample)), "{name}");
    }
}

#[test]
fn sizes_around_an_element_a_segment_and_each_level_work() {
    let setup = known_setup(bls12_381(), 16);
    let mut roots = std::collections::HashSet::new();
    // The lengths past which there is another element, segment, level, node, and level again.
    for edge in [1, 31, SEGMENT, 15 * SEGMENT, 16 * SEGMENT, 240 * SEGMENT, 256 * SEGMENT] {
        for length in [edge - 1, edge, edge + 1] {
            let bytes: Vec<_> = noise(2, 3 * SEGMENT).into_iter().cycle().take(length).collect();
            let index = commit(&*setup, &bytes);
            assert_eq!(Index::from_bytes(&index.to_bytes()).unwrap(), index);
            assert!(roots.insert(index.root().to_vec()));
            let last = length.saturating_sub(1)..length;
            let points =
                prove(&*setup, &index, &bytes, std::slice::from_ref(&last)).commitments.len();
            let levels =
                [0, 15 * SEGMENT, 240 * SEGMENT].iter().filter(|&&edge| length > edge).count();
            assert_eq!(points, levels);
            prove(
                &*setup,
                &index,
                &bytes,
                &[length / 2..length.min(length / 2 + 700), last, 0..length.min(40)],
            );
        }
    }
}

#[test]
fn files_of_one_repeated_byte_work() {
    for setup in [known_setup(bls12_381(), 16), built_in()] {
        for byte in [0, 1, 0xff] {
            let bytes = vec![byte; 130_000];
            prove(&*setup, &commit(&*setup, &bytes), &bytes, &[126_000..130_000, 5..6]);
        }
    }
}

#[test]
fn no_change_to_a_proof_verifies() {
    let setup = known_setup(bls12_381(), 16);
    let bytes = [noise(3, 17 * SEGMENT), vec![0; 9]].concat();
    let index = commit(&*setup, &bytes);
    let proof = prove(
        &*setup,
        &index,
        &bytes,
        &[SEGMENT - 2..SEGMENT + 2, bytes.len() - 3..bytes.len() - 1],
    );
    let refuse = |change: &dyn Fn(&mut FileProof)| {
        let mut changed = proof.clone();
        change(&mut changed);
        assert!(!verifies(&*setup, index.root(), &changed), "{changed:?}");
    };
    for at in 0..proof.data.len() {
        refuse(&|proof| proof.data[at] ^= 1);
    }
    for step in [-31, -1, 1, 31, SEGMENT as i64, 1 << 62] {
        let shift = |number: &mut u64| *number = number.wrapping_add_signed(step);
        refuse(&|proof| shift(&mut proof.length));
        for (range, start, end) in
            (0..2).flat_map(|r| [(r, true, false), (r, false, true), (r, true, true)])
        {
            refuse(&|proof| {
                let Selection::Ranges(ranges) = &mut proof.selection else { unreachable!() };
                start.then(|| shift(&mut ranges[range].start));
                end.then(|| shift(&mut ranges[range].end));
            });
        }
    }
    // The padding is zero too, so only the header tells these from the real file.
    refuse(&|proof| (proof.length, _) = (proof.length + 1, proof.data.push(0)));
    refuse(&|proof| (proof.length, _) = (proof.length - 1, proof.data.pop()));
    refuse(&|proof| proof.width = 32);
    refuse(&|proof| proof.selection = Selection::Ranges(vec![0..0, 0..u64::MAX]));

    let identity = identity(48);
    for other in [index.root(), index.leaves().nth(5).unwrap(), &identity] {
        for at in (0..proof.commitments.len()).filter(|&at| proof.commitments[at] != other) {
            refuse(&|proof| proof.commitments[at] = other.into());
        }
        (0..2).for_each(|at| refuse(&|proof| proof.proof[at] = other.into()));
        refuse(&|proof| proof.commitments.push(other.into()));
        assert_eq!(verifies(&*setup, other, &proof), other == index.root());
    }
    refuse(&|proof| proof.proof.swap(0, 1));
    refuse(&|proof| proof.commitments.swap(0, 1));
    refuse(&|proof| drop(proof.commitments.pop()));
}

#[test]
fn a_prover_who_knows_the_polynomials_cannot_claim_other_values() {
    let setup = known_setup(bls12_381(), 16);
    let row = Packed { step: 31, bytes: noise(4, SEGMENT) };
    let commitment = setup.commit_packed_vartime(&row, false).unwrap();
    for (count, lie) in [(2, 0), (2, 1), (12, 0), (12, 1)] {
        let mut values = Packed { step: 31, bytes: row.bytes[..31 * count].into() };
        values.bytes[40] ^= lie;
        let claim =
            Claim { commitment: commitment.clone(), positions: (0..count).collect(), values };
        let opening = setup.open_claims_vartime(vec![], vec![claim], &|_| Ok(row.clone()), &|_| ());
        assert_eq!(setup.verify_claims_vartime(&[opening.unwrap()]).unwrap(), lie == 0);
    }
}

#[test]
fn shares_merge_into_the_index_of_the_whole() {
    let setup = known_setup(bls12_381(), 16);
    for (length, of) in [(0, 2), (10, 3), (17 * SEGMENT + 1, 1), (17 * SEGMENT + 1, 5)] {
        let bytes = noise(5, length);
        let share = |number| {
            let (source, part) = (bytes.clone().into(), Part { number, of });
            let share = file::commit_part_vartime(&*setup, &source, part, &|_| ()).unwrap();
            Share::from_bytes(&share.to_bytes()).unwrap()
        };
        let shares: Vec<_> = (1..=of).rev().map(share).collect();
        assert_eq!(file::merge_vartime(&*setup, &shares).unwrap(), commit(&*setup, &bytes));
    }
}

#[test]
fn any_damage_to_an_index_is_noticed() {
    let stored = commit(&*known_setup(bls12_381(), 16), &noise(6, 2 * SEGMENT)).to_bytes();
    for at in 0..stored.len() {
        let mut damaged = stored.clone();
        damaged[at] ^= 0x10;
        assert!(Index::from_bytes(&damaged).is_err() && Index::from_bytes(&stored[..at]).is_err());
    }
    assert_eq!(Share::from_bytes(&stored), Err(IndexError::IsWhole));
}

#[test]
fn the_table_made_midway_changes_no_leaf() {
    let kzg = bls12_381();
    let bytes = noise(7, 40 * 64 * 31);
    let index = commit(&*known_setup(kzg, 64), &bytes);
    let fresh = known_setup(kzg, 64);
    for (segment, leaf) in bytes.chunks(64 * 31).zip(index.leaves()).skip(36) {
        assert_eq!(commit(&*fresh, segment).leaves().next(), Some(leaf));
    }
}
