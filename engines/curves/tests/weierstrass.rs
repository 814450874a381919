//! The operations on points that no engine exposes by themselves, against plain double-and-add.

use rand::rngs::StdRng;
use rand::{Rng, SeedableRng};
use tove_algebra::weierstrass::{Affine, Curve, GeneratorTable, Jacobian};
use tove_curves::bls12_381::{Fr, G1, G2};
use tove_field::{Field, PrimeField};

fn double_and_add<C: Curve>(point: &Jacobian<C>, scalar: &C::Scalar) -> Jacobian<C> {
    let limbs = scalar.to_limbs();
    (0..C::Scalar::BITS).rev().fold(Jacobian::IDENTITY, |sum, bit| {
        let is_set = limbs.as_ref()[bit / 64] >> (bit % 64) & 1 == 1;
        if is_set { sum.double().add_vartime(point) } else { sum.double() }
    })
}

/// Small scalars, random ones, and those for which the generator table's last addition doubles.
fn scalars() -> Vec<Fr> {
    let mut generator = StdRng::seed_from_u64(3);
    let random = (0..20).map(|_| {
        let mut bytes = [0; 48];
        generator.fill_bytes(&mut bytes);
        Fr::reduce_le_bytes(&bytes)
    });
    let top = Fr::from_u64(2).pow_vartime(&[253]);
    let edges = (0..8).flat_map(|n| [Fr::from_u64(n), top * Fr::from_u64(n)]);
    random.chain(edges.flat_map(|k| [k, -k])).collect()
}

fn every_multiplication_agrees<C: Curve<Scalar = Fr>>() {
    let (table, generator) = (GeneratorTable::<C>::new(), Jacobian::<C>::GENERATOR);
    let point = generator.double().add_affine_vartime(&C::GENERATOR);
    for k in scalars() {
        let expected = double_and_add(&point, &k);
        assert_eq!(point.mul(&k), expected, "{k:?}");
        assert_eq!(point.mul_vartime(&k), expected, "{k:?}");
        assert_eq!(table.mul(&k), double_and_add(&generator, &k), "{k:?}");
        assert_ne!(expected.add_vartime(&generator), expected);
        assert_eq!(Jacobian::<C>::IDENTITY.mul_vartime(&k), Jacobian::IDENTITY);
    }
}

fn affine_forms_round_trip<C: Curve<Scalar = Fr>>() {
    let points: Vec<_> = scalars().iter().map(|k| Jacobian::<C>::GENERATOR.mul(k)).collect();
    let affine: Vec<_> = points.iter().map(Jacobian::to_affine).collect();
    assert_eq!(Jacobian::batch_to_affine(&points), affine);
    assert_eq!(Jacobian::batch_to_affine_vartime(&points), affine);
    for (point, affine) in points.iter().zip(affine) {
        assert_eq!(Jacobian::from(affine), *point);
        assert_eq!(point.add_affine_vartime(&affine), point.double());
        assert_eq!(point.add_affine_vartime(&-affine), Jacobian::IDENTITY);
        assert!(affine.is_in_group_vartime());
        assert!(!Affine::<C> { y: affine.y + C::Base::ONE, ..affine }.is_in_group_vartime());

        let mut uncompressed = vec![0; Affine::<C>::UNCOMPRESSED_BYTES];
        affine.write_uncompressed(&mut uncompressed);
        for bytes in [uncompressed, affine.to_compressed()] {
            assert_eq!(Affine::decode_vartime(&bytes), Ok(affine));
        }
    }
}

#[test]
fn multiplications() {
    every_multiplication_agrees::<G1>();
    every_multiplication_agrees::<G2>();
}

#[test]
fn conversions() {
    affine_forms_round_trip::<G1>();
    affine_forms_round_trip::<G2>();
}

/// Returns the generator times the cofactor.
fn plain_multiples_agree<C: Curve<Scalar = Fr>>() -> Jacobian<C> {
    let xs = std::iter::successors(Some(C::Base::ONE), |x| Some(*x + C::Base::ONE));
    let mut points =
        xs.filter_map(|x| Some(Affine::<C> { x, y: C::y_squared(&x).sqrt_vartime()? }));
    let outside = Jacobian::from(points.next().unwrap());
    let [order, cofactor] = [C::ORDER, C::COFACTOR].map(Option::unwrap);
    let times_r = double_and_add(&outside, &-Fr::ONE).add_vartime(&outside);
    assert_ne!(times_r, Jacobian::IDENTITY);
    assert_eq!(outside.apply_vartime(&order), times_r);
    assert_eq!(times_r.apply_vartime(&cofactor), Jacobian::IDENTITY);
    Jacobian::GENERATOR.apply_vartime(&cofactor)
}

#[test]
fn the_baselines_multiply_by_r_and_by_the_cofactor() {
    // The cofactors are (x − 1)²/3 and (x⁸ − 4x⁷ + 5x⁶ − 4x⁴ + 6x³ − 4x² − 4x + 13)/9.
    let x = -Fr::from_u64(0xd201_0000_0001_0000);
    let at_seed = |coefficients: &[i64], divisor| {
        let signed = |c: i64| Fr::from_u64((c + 4) as u64) - Fr::from_u64(4);
        let value = coefficients.iter().fold(Fr::ZERO, |sum, &c| sum * x + signed(c));
        value * Fr::from_u64(divisor).invert()
    };
    let (first, second) = (at_seed(&[1, -2, 1], 3), at_seed(&[1, -4, 5, 0, -4, 6, -4, -4, 13], 9));
    assert_eq!(plain_multiples_agree::<G1>(), double_and_add(&Jacobian::GENERATOR, &first));
    assert_eq!(plain_multiples_agree::<G2>(), double_and_add(&Jacobian::GENERATOR, &second));
}
