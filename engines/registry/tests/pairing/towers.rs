//! Extension fields, on curves that between them have every kind of floor and non-residue.

// A build with few curves may have none of these.
#![allow(dead_code, unused_imports)]

use rand::SeedableRng;
use rand::rngs::StdRng;
use tove_algebra::pairing::Half;
use tove_algebra::tower::{Quadratic, Step, TowerField};
use tove_derive::{BigInt, Element, Field, PairingCurve};
use tove_field::PrimeField;

use crate::{CASES, on_every_backend, random_element};

fn convert<F: TowerField>(element: &Element) -> F {
    let mut converted = F::ZERO;
    for (to, from) in converted.coefficients_mut().iter_mut().zip(element.coefficients()) {
        *to = F::Prime::reduce_le_bytes(&from.to_bytes_le().1);
    }
    converted
}

/// Zero, one, subfield elements, random ones, and those whose Montgomery forms are all or by turns
/// p − 1, which make the unreduced sums largest.
fn samples(field: &Field) -> Vec<Element> {
    let (mut rng, degree) = (StdRng::seed_from_u64(5), field.degree());
    let largest =
        field.int(-1) / field.int(BigInt::from(1) << field.p().bits().next_multiple_of(64));
    let pattern = |keep: fn(usize) -> bool| {
        field.element(&(0..degree).map(|i| u8::from(keep(i))).collect::<Vec<_>>()) * &largest
    };
    let mut all = vec![field.zero(), field.one(), field.int(-1), field.generator()];
    all.extend([pattern(|_| true), pattern(|i| i % 2 == 0), pattern(|i| i % 2 == 1)]);
    all.extend(field.below().map(|below| field.embed(&below.non_square())));
    all.extend((0..4).map(|_| random_element(&mut rng, field)));
    all
}

fn check_arithmetic<F: TowerField>(field: &Field) {
    let (samples, of) = (samples(field), convert::<F>);
    for a in &samples {
        let (x, inverse) = (of(a), of(&a.inverse().unwrap_or(field.zero())));
        let (square, image, half) = (of(&a.square()), of(&a.frobenius(1)), of(&(a / 2)));
        let answers: Vec<_> = samples.iter().map(|b| [of(b), of(&(a * b)), of(&(a - b))]).collect();
        on_every_backend(|| {
            assert_eq!([x.square(), x.frobenius(), x.halve()], [square, image, half], "{a:?}");
            assert_eq!([x.invert(), x.invert_vartime()], [inverse; 2], "{a:?}");
            for &[y, product, difference] in &answers {
                assert_eq!([x * y, x - y, x + -y], [product, difference, difference], "{a:?}");
                assert_eq!(F::sum_of_products(&x, &y, &x, &x), product + square, "{a:?}");
            }
        });
    }
}

fn check_roots<F: TowerField>(field: &Field) {
    for a in samples(field).iter().flat_map(|a| [a.clone(), a.square(), a * field.non_square()]) {
        let (x, expected) = (convert::<F>(&a), a.is_square());
        let (root, exists) = x.sqrt();
        let verdicts = [exists.reveal(), x.is_square().reveal(), x.is_square_vartime()];
        assert_eq!(verdicts, [expected; 3], "{a:?}");
        assert_eq!(root.square() == x, expected, "{a:?}");
    }
}

/// A cyclotomic element with no term in w, which Karabina's usual formula cannot decompress.
///
/// It is A + bw⁴ + Cw² with C = c(1 + tw³). The subgroup's equations give A = C²/b − 1,
/// 2b = c²(3 + t²ξ) and c = 2k/(3 + t²ξ), where k³ξ = 1 + 3t²ξ.
fn without_linear_term(curve: &PairingCurve) -> Element {
    let (xi, w) = (&curve.xi, curve.target.generator());
    let solve = |k: i64| Some((k, ((xi * k.pow(3) - 1) / (xi * 3)).sqrt()?));
    let (k, t) = (1..).find_map(solve).unwrap();
    let denominator = t.square() * xi + 3;
    let c = curve.twist_field.int(2 * k) / &denominator;
    let (b, big_c) = (c.square() * denominator / 2, (w.pow(&3.into()) * t + 1) * c);
    big_c.square() / &b - 1 + w.pow(&4.into()) * b + big_c * w.square()
}

fn check_cyclotomic_squares<T: Step<Base: Half>>(curve: &PairingCurve) {
    let random = random_element(&mut StdRng::seed_from_u64(6), &curve.target);
    let mut elements = vec![curve.target.one(), curve.easy_part(&random)];
    elements.extend((T::Base::LENGTH == 3).then(|| without_linear_term(curve)));
    for z in elements {
        let expected = [1, 2, 32].map(|n| convert::<Quadratic<T>>(&z.pow(&n.into())));
        on_every_backend(|| {
            let mut powers = [tove_field::Field::ZERO; 3];
            Half::cyclotomic_powers(&expected[0], &[0, 1, 4], &mut powers);
            assert_eq!(powers, expected);
            Half::cyclotomic_square(&mut powers[0]);
            assert_eq!(powers[0], expected[1]);
        });
    }
}

macro_rules! on_curves {
    ($($module:ident $name:literal),*) => {$(
        #[test]
        #[cfg(curve = $name)]
        fn $module() {
            use tove_curves::$module::{Pairing, Target, Twist};
            let curve = &CASES.iter().find(|case| case.name == $name).unwrap().curve;
            check_arithmetic::<Twist>(&curve.twist_field);
            check_arithmetic::<Target>(&curve.target);
            check_roots::<Twist>(&curve.twist_field);
            check_cyclotomic_squares::<<Pairing as tove_algebra::pairing::PairingCurve>::Top>(curve);
        }
    )*};
}

on_curves!(
    bn254 "bn254", bls12_381 "bls12-381", bls12_379 "bls12-379", bls24_315 "bls24-315",
    bls24_317 "bls24-317", kss18_508 "kss18-508", bw6_761 "bw6-761", cp8_632 "cp8-632"
);
include!(concat!(env!("OUT_DIR"), "/added.rs"));
