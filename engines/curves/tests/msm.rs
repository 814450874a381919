//! Sums of multiples and Fourier transforms, against one multiplication at a time.

#[path = "../../field/tests/common/backends.rs"]
mod backends;

use backends::on_every_backend;
use rand::rngs::StdRng;
use rand::{Rng, SeedableRng};
use tove_algebra::fft::{Domain, bit_reverse, scale_by_powers};
use tove_algebra::msm::{
    Buckets, FixedBases, Term, Threads, msm_vartime, multiples_of_generator_vartime,
    sum_buckets_vartime,
};
use tove_algebra::weierstrass::DecodeError::{Length, NotInGroup, NotOnCurve};
use tove_algebra::weierstrass::{Affine, Curve, Jacobian};
use tove_curves::bls12_381::{Fr, G1, G2};
use tove_field::{Field, PrimeField};

fn random(count: usize, seed: u64) -> Vec<Fr> {
    let mut rng = StdRng::seed_from_u64(seed);
    let mut next = || {
        let mut bytes = [0; 48];
        rng.fill_bytes(&mut bytes);
        Fr::reduce_le_bytes(&bytes)
    };
    (0..count).map(|_| next()).collect()
}

fn times_generator<C: Curve<Scalar = Fr>>(logarithm: Fr) -> Jacobian<C> {
    Jacobian::GENERATOR.mul(&logarithm)
}

/// Points with known logarithms: all different, or drawn from a few with their opposites and the
/// identity.
fn points<C: Curve<Scalar = Fr>>(count: usize, are_distinct: bool) -> (Vec<Affine<C>>, Vec<Fr>) {
    let step = random(1, 7)[0];
    let (step_point, mut logarithm, mut point) =
        (times_generator::<C>(step), Fr::ONE, Jacobian::GENERATOR);
    let (mut points, mut logarithms) = (Vec::new(), Vec::new());
    for index in 0..count {
        (point, logarithm) = match index % 7 {
            2 | 5 if !are_distinct => (-point, -logarithm),
            3 if !are_distinct => (point, logarithm),
            6 if !are_distinct => (Jacobian::IDENTITY, Fr::ZERO),
            _ => (point.double().add_vartime(&step_point), logarithm.double() + step),
        };
        points.push(point);
        logarithms.push(logarithm);
    }
    (Jacobian::batch_to_affine_vartime(&points), logarithms)
}

fn scalar_lists(count: usize) -> [Vec<Fr>; 5] {
    let edges = [Fr::ZERO, Fr::ONE, -Fr::ONE, Fr::reduce_le_bytes(&[0xff; 31]), Fr::ONE.halve()];
    [
        random(count, 1),
        vec![random(1, 2)[0]; count],
        (0..count).map(|index| edges[index % edges.len()]).collect(),
        (0..count as u64).map(Fr::from_u64).collect(),
        vec![Fr::ZERO; count],
    ]
}

fn check_sums<C: Curve<Scalar = Fr>>(counts: &[usize]) {
    for (&count, are_distinct) in counts.iter().flat_map(|count| [(count, true), (count, false)]) {
        let (points, logarithms) = points::<C>(count, are_distinct);
        let table = FixedBases::new_vartime(&points);
        for scalars in scalar_lists(count) {
            let products = logarithms.iter().zip(&scalars).map(|(a, b)| *a * *b);
            let expected = times_generator::<C>(products.fold(Fr::ZERO, |sum, term| sum + term));
            on_every_backend(|| {
                assert!(msm_vartime(&points, &scalars) == expected, "{count} points");
                assert!(table.msm_vartime(&scalars) == expected, "{count} bases");
                assert!(table.msm_parallel_vartime(&scalars) == expected, "{count} bases");
            });
        }
    }
}

#[test]
fn sums_in_g1() {
    check_sums::<G1>(&[0, 1, 2, 12, 13, 17, 100, 700]);
}

#[test]
fn sums_in_g2() {
    check_sums::<G2>(&[2, 40]);
}

#[test]
fn buckets_take_equal_and_opposite_points_and_the_identity() {
    let (points, logarithms) = points::<G1>(21, false);
    let pairs: Vec<_> = points.iter().map(|&point| point.into()).collect();
    let (mut rng, mut placed, mut expected) =
        (StdRng::seed_from_u64(3), Vec::new(), [Fr::ZERO; 150]);
    for _ in 0..3000 {
        let mut below = |limit: usize| rng.next_u32() as usize % limit;
        let (bucket, point, is_negated) = (below(150) * below(150) / 150, below(21), below(2) == 1);
        placed.push((bucket as u32, Term::new(point, is_negated)));
        expected[bucket] += if is_negated { -logarithms[point] } else { logarithms[point] };
    }
    let expected = expected.map(|sum| times_generator::<G1>(sum).to_affine());
    on_every_backend(|| {
        let sums =
            sum_buckets_vartime::<G1>(&pairs, &Buckets::sort_vartime(150, &placed), Threads::All);
        assert!(sums.into_iter().map(Affine::from).eq(expected));
    });
}

#[test]
fn transforms_evaluate_and_interpolate() {
    let check = |size: usize| {
        let (domain, root, shift) =
            (Domain::new(size), Domain::<Fr>::root_of_unity(size), Fr::from_u64(7));
        assert_eq!(root.pow_vartime(&[size as u64 / 2]), if size > 1 { -Fr::ONE } else { Fr::ONE });
        let coefficients = random(size, 4);
        let mut values = coefficients.clone();
        scale_by_powers(&mut values, &shift);
        domain.forward(&mut values);
        for index in (0..size).step_by(size / 64 * 3 + 1) {
            let x = shift * root.pow_vartime(&[index as u64]);
            assert_eq!(values[index], coefficients.iter().rfold(Fr::ZERO, |sum, c| sum * x + *c));
        }
        domain.inverse(&mut values);
        scale_by_powers(&mut values, &shift.invert());
        assert_eq!(values, coefficients);
    };
    on_every_backend(|| [1, 2, 4, 64, 512, 1024, 1 << 15].into_iter().for_each(check));
}

#[test]
fn many_points_decode_as_each_does_alone() {
    let mut encodings: Vec<_> =
        points::<G1>(75, false).0.iter().map(Affine::to_compressed).collect();
    // About half of these leave the curve, and the rest leave the group.
    encodings.iter_mut().step_by(4).for_each(|bytes| bytes[47] ^= 1);
    encodings[9].truncate(47);
    encodings[10] = vec![0; 96];
    G1::GENERATOR.write_uncompressed(&mut encodings[10]);
    let encodings: Vec<&[u8]> = encodings.iter().map(Vec::as_slice).collect();
    let expected: Vec<_> =
        encodings.iter().map(|bytes| Affine::<G1>::decode_vartime(bytes)).collect();
    assert!([NotOnCurve, NotInGroup, Length].iter().all(|error| expected.contains(&Err(*error))));
    on_every_backend(|| assert_eq!(Affine::decode_each_vartime(&encodings), expected));
}

#[test]
fn points_transform_as_their_logarithms_do() {
    for (size, are_distinct) in [(32, false), (64, true)] {
        let (domain, (points, mut logarithms)) =
            (Domain::<Fr>::new(size), points::<G1>(size, are_distinct));
        domain.forward(&mut logarithms);
        let expected: Vec<_> = logarithms.into_iter().map(times_generator::<G1>).collect();
        on_every_backend(|| {
            let mut values: Vec<Jacobian<G1>> = points.iter().map(|&point| point.into()).collect();
            domain.forward_to_bit_reversed_vartime(&mut values);
            bit_reverse(&mut values);
            assert!(values == expected);
            domain.inverse_vartime(&mut values);
            assert!(Jacobian::batch_to_affine_vartime(&values) == points);
        });
    }
}

/// No twiddle takes a point of the group to an exception of the lanes' formulas, but a point of order
/// three meets them at once.
#[test]
fn lanes_that_meet_an_exception_are_computed_again() {
    let of_order_three = Affine::<G1> { x: Field::ZERO, y: PrimeField::from_u64(2) };
    let expected = Jacobian::from(of_order_three).mul_vartime(&Fr::from_u64(32).invert());
    assert!(expected != Jacobian::IDENTITY);
    on_every_backend(|| {
        let mut values = vec![Jacobian::IDENTITY; 32];
        values[0] = of_order_three.into();
        Domain::<Fr>::new(32).inverse_vartime(&mut values);
        assert!(values.iter().all(|value| *value == expected));
    });
}

#[test]
fn many_multiples_of_the_generator_are_those_found_one_by_one() {
    let edges = [Fr::ZERO, Fr::ONE, -Fr::ONE, Fr::ONE.halve(), Fr::from_u64(u64::MAX)];
    for count in [0, 1, 5, 300, (1 << 14) + 1] {
        let mut scalars = random(count, 11);
        scalars.iter_mut().zip(edges).for_each(|(scalar, edge)| *scalar = edge);
        let products = multiples_of_generator_vartime::<G1>(&scalars);
        assert_eq!(products.len(), count);
        for index in (0..count).filter(|index| *index < 40 || index % 128 == 0) {
            assert_eq!(products[index], times_generator::<G1>(scalars[index]).to_affine());
        }
    }
}
