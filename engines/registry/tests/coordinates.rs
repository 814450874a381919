//! The (x, w) and (x, u) formulas of the double-odd curves, against the slow reference and against
//! the costs in Pornin's "Double-Odd Elliptic Curves".

#![cfg(any(curve = "jq255e", curve = "jq255s"))]

use rand::rngs::StdRng;
use rand::{Rng, SeedableRng};
use tove_algebra::complete_addition::{Element, mul_generator, to_bytes};
use tove_algebra::double_odd::coordinates::{self, Coordinates, Xu, Xw};
use tove_algebra::double_odd::{DoubleOddGroup, Equation, Point};
use tove_derive::{BigInt, DerivedCurve};
use tove_field::{Field, Mask, PrimeField, Tally};

fn integer<F: PrimeField<Limbs = [u64; 4]>>(element: &F) -> BigInt {
    BigInt::from_bytes_le(num_bigint::Sign::Plus, &to_bytes(element))
}

/// `affine` gives x and u, so that the form of an element is checked too.
fn agrees<C: DoubleOddGroup, M: Coordinates<Group = C>>(
    name: &str,
    affine: fn(&M::Element) -> [C::Base; 2],
) {
    let spec = tove_curves::SPECS.iter().find(|spec| spec.name == name).unwrap();
    let DerivedCurve::DoubleOdd(curve) = spec.derive() else { panic!("{name} is not double-odd") };
    let expect = |found: M::Element, k: C::Scalar, what: &str| {
        let [x, y] = curve.mul(&curve.generator, &integer(&k));
        let u = y.inverse().map_or(y.clone(), |inverse| &x * inverse);
        let expected = [x, u].map(|coordinate| coordinate.value().clone());
        assert_eq!(affine(&found).each_ref().map(integer), expected, "{name}: {what} {k:?}");
        // Only a well-formed neutral leaves the generator as it is.
        let moved = M::to_point(&found).plus(&Point::GENERATOR);
        assert_eq!(moved.encode_u(), mul_generator::<Point<C>>(&(k + Field::ONE)).encode_u());
    };

    let (mut noise, one) = (StdRng::seed_from_u64(18651), C::Scalar::ONE);
    let mut random = || C::Scalar::reduce_limbs(&[(); 4].map(|()| noise.next_u64()));
    let some = random();
    let scalars = [C::Scalar::ZERO, one, -one, one.halve(), some, -some, random()];
    // Going through a doubling gives denominators other than 1.
    let element = |k: C::Scalar| M::double_times(&M::from_point(&mul_generator(&k.halve())), 1);
    for k in scalars {
        let p = element(k);
        expect(M::from_point(&mul_generator(&k)), k, "conversion");
        expect(M::negate_if(&p, Mask::TRUE), -k, "opposite");
        for count in [1, 2, 3, 5] {
            expect(M::double_times(&p, count), k.times(1 << count), "doublings");
        }
        for other in scalars {
            expect(M::add(&p, &element(other)), k + other, "sum");
        }
        expect(coordinates::mul::<M>(&element(some), &k), some * k, "product");
        expect(coordinates::mul::<M>(&M::NEUTRAL, &k), Field::ZERO, "product");
    }
}

/// The numbers of products M and of squares S.
fn cost<T>(work: impl Fn() -> T) -> [usize; 2] {
    let tally = Tally::of(&mut || drop(std::hint::black_box(work())));
    [tally.products - tally.squares, tally.squares]
}

fn costs_what_the_paper_says<C: DoubleOddGroup>() {
    let point = Point::<C>::GENERATOR;
    let (xw, xu) = (Xw::from_point(&point), Xu::from_point(&point));
    assert_eq!(cost(|| Xw::<C>::add(&xw, &xw)), [8, 6]);
    assert_eq!(cost(|| Xu::<C>::add(&xu, &xu)), [10, 0]);
    assert_eq!(cost(|| Xu::<C>::double_times(&xu, 1)), [3, 6]);
    // In (e, u), tove has a product where the paper has a square and more additions.
    assert_eq!(cost(|| point.plus(&point)), [9, 2]);
    assert_eq!(cost(|| point.double()), [2, 6]);
    let sum = point.add_row(&point.row());
    for n in 1..=6 {
        assert_eq!(cost(|| Point::<C>::double_times(&sum, n)), [2 * n + 1, 4 * n + 2]);
        let (in_xw, in_xu) = match C::SHAPE {
            Equation::E { .. } => ([n, 5 * n + 1], [n + 3, 5 * n]),
            Equation::S => ([2 * n, 4 * n], [2 * n + 2, 4 * n + 2]),
        };
        assert_eq!(cost(|| Xw::<C>::double_times(&xw, n)), in_xw);
        assert!(n == 1 || cost(|| Xu::<C>::double_times(&xu, n)) == in_xu);
    }
}

fn check<C: DoubleOddGroup>(name: &str, _: Point<C>) {
    agrees::<C, Xw<C>>(name, |&[x, w, z]| [x * z.square().invert(), z * w.invert()]);
    agrees::<C, Xu<C>>(name, |&[x, z, u, t]| [x * z.invert(), u * t.invert()]);
    costs_what_the_paper_says::<C>();
}

/// A tally counts the work of every thread, so this file has one test.
#[test]
fn the_formulas_are_right_and_cost_what_the_paper_says() {
    #[cfg(curve = "jq255e")]
    check("jq255e", tove_curves::jq255e::Point::GENERATOR);
    #[cfg(curve = "jq255s")]
    check("jq255s", tove_curves::jq255s::Point::GENERATOR);
}
