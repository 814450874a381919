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
