//! The reference's own foundations, against brute force and definitions.

use crate::integer::{cyclotomic, evaluate, is_prime, jacobi, naf, naf_weight, two_adicity};
use crate::lattice::{invert, relations};
use crate::search::{Bounds, Ending, OuterSearch, SeedSearch};
use crate::{BigInt, Factors, Family, Field, Inner, Point, TraceCase, Weierstrass};

const UNBOUNDED: Bounds = Bounds { results: usize::MAX, candidates: u64::MAX };

#[test]
fn primality_agrees_with_trial_division() {
    for n in (0u32..1000).chain(40_000..100_000) {
        let expected = n > 1 && (2..=n.isqrt()).all(|d| !n.is_multiple_of(d));
        assert_eq!(is_prime(&n.into()), expected, "{n}");
    }
    // Strong pseudoprimes to base 2 without small factors, which only the Lucas test stops.
    for n in [1093 * 1093, 829 * 1657, 2251 * 11251, 149_491 * 747_451 * 34_233_211u64] {
        assert!(!is_prime(&n.into()), "{n}");
    }
    assert!(is_prime(&((BigInt::from(1) << 521) - 1)));
    assert!(!is_prime(&((BigInt::from(1) << 523) - 1)));
}

#[test]
fn symbols_and_digits_meet_their_definitions() {
    let p = BigInt::from(1009);
    for n in -1100i128..1100 {
        let big = BigInt::from(n);
        assert_eq!(big.modpow(&504.into(), &p), (&p + jacobi(&big, &p)) % &p);
        let digits = naf(&big);
        assert_eq!(evaluate(&digits, &2.into()), big);
        assert!(digits.windows(2).all(|pair| pair[0] * pair[1] == 0));
        assert_eq!(digits.iter().filter(|&&digit| digit != 0).count() as u32, naf_weight(n));
    }
    assert_eq!(cyclotomic(18, &10.into()), 999_001.into());
}

#[test]
fn factoring_is_complete_or_says_what_is_left() {
    let hard = ((BigInt::from(1) << 89) - 1) * ((BigInt::from(1) << 107) - 1);
    let easy = BigInt::from(12) * BigInt::from(906_349).pow(3) * 19_829_809;
    let primes = [(2, 2), (3, 1), (906_349, 3), (19_829_809, 1)].map(|(p, e)| (p.into(), e));
    assert_eq!(Factors::of(&easy, 1 << 16).largest_prime(), Some(&19_829_809.into()));
    let factors = Factors::of(&(easy * &hard), 1 << 16);
    assert_eq!((factors.largest_prime(), &factors.primes), (None, &primes.into()));
    assert_eq!(factors.unfactored, Some(hard));
}

#[test]
fn every_element_of_a_small_tower_behaves() {
    let fp = Field::prime(&7.into());
    let fp2 = fp.extend(2, &fp.int(-1));
    for field in [fp.extend(3, &fp.int(2)), fp2.extend(2, &fp2.non_square()), fp2, fp] {
        let (order, mut squares) = (7u32.pow(field.degree() as u32), 0);
        for n in 1..order {
            let digits: Vec<_> = (0..field.degree() as u32).map(|i| n / 7u32.pow(i) % 7).collect();
            let x = field.element(&digits);
            assert_eq!(x.pow(&(order - 2).into()), x.inverse().unwrap());
            assert_eq!(&x / &x, field.one());
            assert_eq!(x.frobenius(1), x.pow(&7.into()));
            if let Some(root) = x.sqrt() {
                assert!(root.square() == x && !root.is_larger());
                squares += 1;
            }
        }
        assert_eq!(squares, order / 2);
    }
}

#[test]
fn multiples_are_repeated_sums_at_every_point_of_a_small_curve() {
    let fp = Field::prime(&43.into());
    let curve = Weierstrass { a2: fp.int(5), a: fp.int(4), b: fp.zero() };
    let pairs = (0..43 * 43).map(|n| Some([fp.int(n / 43), fp.int(n % 43)]));
    let points: Vec<Point> = pairs.filter(|point| curve.contains(point)).chain([None]).collect();
    for point in &points {
        let mut sum = None;
        for k in 0..points.len() {
            assert_eq!(curve.mul(point, &k.into()), sum);
            sum = curve.add(&sum, point);
        }
        assert_eq!(sum, None);
    }
}

#[test]
fn reduced_bases_are_short_and_span_the_lattice() {
    let r: BigInt = (BigInt::from(1) << 127) - 1;
    let eigenvalue = BigInt::from(3).modpow(&1000.into(), &r);
    for dimension in [2, 4, 6, 8] {
        let rows = relations(&r, &eigenvalue, dimension);
        let (inverse, determinant) = invert(&rows);
        assert_eq!(determinant.magnitude(), r.magnitude());
        assert!(rows.iter().all(|row| evaluate(row, &eigenvalue) % &r == BigInt::ZERO));
        assert!(rows.iter().flatten().all(|entry| entry.bits() <= 127 / dimension as u64 + 3));
        for (i, weights) in inverse.iter().enumerate() {
            for column in 0..dimension {
                let sum: BigInt = rows.iter().zip(weights).map(|(row, w)| &row[column] * w).sum();
                assert_eq!(sum, if column == i { determinant.clone() } else { BigInt::ZERO });
            }
        }
    }
}

#[test]
fn the_seed_search_misses_nothing() {
    for family in [Inner::Bls12, Inner::Bls24] {
        let all: Vec<_> = (-20_000..20_000)
            .filter_map(|seed| Some((seed, family(seed).family().orders().ok()?)))
            .collect();
        let bits = family(0).family().embedding_degree() as u64 / 3;
        let r_bits = 9 * bits..=14 * bits;
        let cases = [(1, 1, 99), (1, 1, 5), (4, 1, 99), (6, 1, 5), (1, 2, 6), (3, 2, 99)];
        for (r_two_adicity, p_two_adicity, max_weight) in cases {
            let (p_bits, r_bits) = (0..=u64::MAX, r_bits.clone());
            let matching = all.iter().filter(|(seed, orders)| {
                r_bits.contains(&orders.r.bits())
                    && two_adicity(&orders.r) >= r_two_adicity
                    && two_adicity(&orders.p) >= p_two_adicity
                    && naf_weight(*seed) <= max_weight
            });
            let expected: Vec<_> = matching.map(|&(seed, _)| seed).collect();
            let search =
                SeedSearch { family, p_bits, r_bits, r_two_adicity, p_two_adicity, max_weight };
            let outcome = search.run(UNBOUNDED, &mut |_| {});
            let mut found: Vec<_> = outcome.curves.iter().map(|(curve, _)| curve.seed()).collect();
            found.sort_unstable();
            assert!(!expected.is_empty(), "{search:?}");
            assert_eq!((found, outcome.ending), (expected, Ending::Exhausted), "{search:?}");
        }
    }
}

#[test]
fn the_outer_search_misses_nothing() {
    let inner = (1000..).map(Inner::Bls12).find(|inner| inner.family().orders().is_ok()).unwrap();
    let bits = 2 * inner.family().orders().unwrap().p.bits();
    let p_bits = bits + 4..=bits + 7;
    let pairs = (-50..=50).flat_map(|ht| (-30..=30).map(move |hy| (ht, hy)));
    let expected: Vec<_> = pairs
        .flat_map(|(ht, hy)| {
            [TraceCase::Zero, TraceCase::Three].map(|case| Family::Bw6 { inner, case, ht, hy })
        })
        .filter(|family| family.orders().is_ok_and(|orders| p_bits.contains(&orders.p.bits())))
        .collect();
    let search = OuterSearch { family: expected[0], p_bits, hy: None, max_weight: u32::MAX };
    let found = search.run(UNBOUNDED, &mut |_| {}).unwrap().curves;
    assert_eq!(found.len(), expected.len());
    assert!(expected.iter().all(|family| found.iter().any(|(other, _)| other == family)));
    assert!(found.is_sorted_by_key(|(family, _)| family.lift_norm()));
}
