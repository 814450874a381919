//! Group arithmetic against the slow reference on big integers.

use num_bigint::Sign;
use sha2::{Digest, Sha256};
use tove_derive::{BigInt, Coordinates, DerivedCurve, EdwardsCurve, Element};
use tove_registry::{Calculator, ElementFault, Engine, SPECS, SigningError};

use crate::{DOUBLE_ODD, EDWARDS, Noise, all_engines, engines, model, on_every_backend};

type Affine = [Element; 2];

/// A group in textbook arithmetic.
pub(crate) struct Reference(pub(crate) DerivedCurve);

impl Reference {
    pub(crate) fn of(engine: &Engine) -> Self {
        Self(SPECS.iter().find(|spec| spec.name == engine.name).unwrap().derive())
    }

    fn edwards(&self) -> &EdwardsCurve {
        let DerivedCurve::Edwards(curve) = &self.0 else { panic!("not an Edwards curve") };
        curve
    }

    /// The encoding of k·G.
    pub(crate) fn multiple(&self, k: &BigInt) -> Vec<u8> {
        let k = k % self.0.r();
        let DerivedCurve::DoubleOdd(curve) = &self.0 else {
            return encode_edwards(&self.edwards().mul(&self.edwards().generator, &k).unwrap());
        };
        let point = curve.mul(&curve.generator, &k);
        let [x, y] = &point;
        little_endian(
            match curve.spec.coordinates {
                Coordinates::Quartic => curve.to_quartic(&point)[1].clone(),
                Coordinates::Curve => x.inverse().map_or(x.clone(), |inverse| y * inverse),
            }
            .value(),
        )
    }

    fn eigenvalue(&self) -> Option<BigInt> {
        match &self.0 {
            DerivedCurve::DoubleOdd(curve) => curve.endomorphism().map(|(_, glv)| glv.lambda),
            _ => self.edwards().endomorphism().map(|psi| psi.glv.lambda),
        }
    }
}

pub(crate) fn integer(little_endian: &[u8]) -> BigInt {
    BigInt::from_bytes_le(Sign::Plus, little_endian)
}

pub(crate) fn little_endian(value: &BigInt) -> Vec<u8> {
    let mut bytes = value.to_bytes_le().1;
    bytes.resize(bytes.len().max(32), 0);
    bytes
}

fn encode_edwards([x, y]: &Affine) -> Vec<u8> {
    little_endian(&(y.value() + (BigInt::from(x.is_larger()) << 255)))
}

fn fault(calculator: &dyn Calculator, element: &[u8]) -> Option<ElementFault> {
    calculator.check_vartime(element).err().map(|error| error.fault)
}

#[test]
fn multiples_match_at_the_edges_and_at_random() {
    for engine in all_engines() {
        let (reference, mut noise) = (Reference::of(engine), Noise::new());
        let (r, one) = (reference.0.r(), BigInt::from(1));
        let mut scalars = Vec::from([0, 1, 2, 16, 17, 32, 33].map(BigInt::from));
        scalars.extend([r - 1, r.clone(), r + 1, r >> 1, (r >> 1) + 1]);
        scalars.extend([64, 127, 128, 252, 256, 520].map(|bits| (&one << bits) - 1));
        scalars.extend(reference.eigenvalue().into_iter().flat_map(|l| [r - &l, &l + 1, l]));
        scalars.extend((0..4).map(|_| integer(&noise.bytes::<32>())));
        let expected: Vec<_> = scalars.iter().map(|k| reference.multiple(k)).collect();

        let (calculator, neutral) = (engine.calculators[0], &expected[0]);
        let generator = calculator.generator();
        on_every_backend(|| {
            for (k, expected) in scalars.iter().zip(&expected) {
                let bytes = little_endian(k);
                assert_eq!(&calculator.mul(&bytes, &generator).unwrap(), expected, "{k}");
                assert_eq!(&calculator.msm_vartime(&[(&bytes, &generator)]).unwrap(), expected);
                assert_eq!(&calculator.mul(&bytes, neutral).unwrap(), neutral);
                let public = engine.signing.unwrap().public_key(&little_endian(&(k % r)));
                assert_eq!(public.ok().as_ref(), Some(expected).filter(|_| expected != neutral));
            }
        });
    }
}

#[test]
fn sums_match_with_equal_opposite_and_neutral_terms() {
    for engine in all_engines() {
        let (reference, mut noise) = (Reference::of(engine), Noise::new());
        let (calculator, r) = (engine.calculators[0], reference.0.r());
        let k = integer(&noise.bytes::<31>());
        let logarithms = [k.clone(), k.clone(), r - k, 0.into(), 1.into(), r >> 3];
        let points = logarithms.each_ref().map(|k| reference.multiple(k));
        for (a, b) in [(0, 1), (0, 2), (0, 3), (3, 3), (4, 5)] {
            let expected = reference.multiple(&(&logarithms[a] + &logarithms[b]));
            assert_eq!(calculator.add_vartime(&[&points[a], &points[b]]), Ok(expected));
        }
        for count in [0, 1, 2, 7, 40, 300] {
            let scalars: Vec<[u8; 32]> = (0..count).map(|_| noise.bytes()).collect();
            let terms: Vec<(&[u8], &[u8])> =
                scalars.iter().zip(points.iter().cycle()).map(|(k, p)| (&k[..], &p[..])).collect();
            let total = scalars.iter().zip(logarithms.iter().cycle()).map(|(k, l)| integer(k) * l);
            assert_eq!(calculator.msm_vartime(&terms), Ok(reference.multiple(&total.sum())));
        }
        let error = calculator.add_vartime(&[&points[0], &[0xff; 32], &[]]).unwrap_err();
        assert_eq!((error.index, error.fault), (1, ElementFault::NotCanonical));
    }
}

#[test]
fn endomorphisms_multiply_by_their_eigenvalue_in_every_model() {
    for engine in all_engines() {
        let (reference, mut noise) = (Reference::of(engine), Noise::new());
        let eigenvalue = reference.eigenvalue();
        for k in [0.into(), 1.into(), integer(&noise.bytes::<32>())] {
            let point = reference.multiple(&k);
            let expected = eigenvalue.as_ref().map(|lambda| Ok(reference.multiple(&(&k * lambda))));
            for calculator in engine.calculators {
                assert_eq!(calculator.endomorphism_vartime(&point), expected);
            }
        }
    }
}

#[test]
fn double_odd_encodings_past_the_modulus_are_refused() {
    for engine in engines(&DOUBLE_ODD) {
        let (p, calculator) = (Reference::of(engine).0.p().clone(), engine.calculators[0]);
        let generator = integer(&calculator.generator());
        for value in [p.clone(), &generator + &p, &generator + (BigInt::from(1) << 255)] {
            assert_eq!(fault(calculator, &little_endian(&value)), Some(ElementFault::NotCanonical));
        }
        assert_eq!(fault(calculator, &[0; 31]), Some(ElementFault::Length { expected: 32 }));
    }
}

/// Small y reach every coset of the group, and r times those points are the points of small order.
#[test]
fn edwards_points_of_small_or_mixed_order_are_refused() {
    for engine in engines(&EDWARDS) {
        let reference = Reference::of(engine);
        let (curve, calculator) = (reference.edwards(), engine.calculators[0]);
        let mut cosets = Vec::new();
        for y in (-1..70).map(|y| curve.fp.int(y)) {
            let Some(point) = curve.lift(&y) else {
                let encoding = little_endian(y.value());
                assert_eq!(fault(calculator, &encoding), Some(ElementFault::NotOnCurve));
                continue;
            };
            let weierstrass = &curve.models.weierstrass;
            let coset = weierstrass.mul(&curve.models.to_weierstrass(&point), &curve.r);
            let expected = coset.as_ref().map(|_| ElementFault::NotInGroup);
            for point in [Some(point), curve.models.to_edwards(&coset)].iter().flatten() {
                let encoding = encode_edwards(point);
                assert_eq!(fault(calculator, &encoding), expected, "y = {}", y.value());
                let is_key = engine.signing.unwrap().check_public_key_vartime(&encoding);
                let is_refused = coset.is_some() || *point == curve.neutral();
                assert_eq!(is_key.err(), is_refused.then_some(SigningError::PublicKey));
            }
            if !cosets.contains(&coset) {
                cosets.push(coset);
            }
        }
        assert!(cosets.len() > curve.spec.cofactor as usize * 3 / 4);

        let signed_zero = (BigInt::from(1) << 255) + 1;
        for value in [curve.fp.p() + 1, signed_zero] {
            assert_eq!(fault(calculator, &little_endian(&value)), Some(ElementFault::NotCanonical));
        }
        // On Bandersnatch, the two points at infinity have y² = a/d.
        if let Some(y) = (&curve.a / &curve.d).sqrt() {
            assert_eq!(
                fault(calculator, &little_endian(y.value())),
                Some(ElementFault::NotOnCurve)
            );
        }
    }
}

#[test]
fn bandersnatch_maps_to_its_other_models_and_back() {
    for engine in engines(&["bandersnatch"]) {
        let reference = Reference::of(engine);
        let curve = reference.edwards();
        let point = curve.mul(&curve.generator, &integer(&Noise::new().bytes::<31>())).unwrap();
        let order_two = [curve.fp.zero(), curve.fp.int(-1)];
        let mixed = curve.add(&point, &order_two).unwrap();
        for name in ["weierstrass", "montgomery"] {
            let convert = |point| match name {
                "weierstrass" => curve.models.to_weierstrass(point).unwrap(),
                _ => curve.models.to_montgomery(point).unwrap(),
            };
            let big_endian = |x: Element| little_endian(x.value()).into_iter().rev().collect();
            let [xy, order_two, mixed]: [[Vec<u8>; 2]; 3] =
                [&point, &order_two, &mixed].map(|point| convert(point).map(big_endian));
            let (calculator, encoding) = (model(engine, name), encode_edwards(&point));
            let found = calculator.coordinates_vartime(&encoding).unwrap();
            assert_eq!([&found[0].coefficients[0], &found[1].coefficients[0]], xy.each_ref());
            assert_eq!(calculator.to_default_model_vartime(&xy.concat()), Ok(encoding));

            assert_eq!(fault(calculator, &order_two.concat()), Some(ElementFault::NotInGroup));
            assert_eq!(fault(calculator, &mixed.concat()), Some(ElementFault::NotInGroup));
            assert_eq!(fault(calculator, &xy[0].repeat(2)), Some(ElementFault::NotOnCurve));
            assert_eq!(fault(calculator, &[0xff; 64]), Some(ElementFault::NotCanonical));
            let neutral = encode_edwards(&curve.neutral());
            assert_eq!(calculator.coordinates_vartime(&neutral), Ok(Vec::new()));
        }
    }
}

#[cfg(all(curve = "bandersnatch", curve = "jubjub"))]
#[test]
fn the_montgomery_ladder_matches_the_reference() {
    use tove_algebra::edwards::{EdwardsGroup, ladder};
    use tove_field::{Field, PrimeField};

    fn check<C: EdwardsGroup>(name: &str) {
        let reference = Reference::of(tove_registry::engine(name).unwrap());
        let (curve, mut noise) = (reference.edwards(), Noise::new());
        let mut random = || integer(&noise.bytes::<40>()) % &curve.r;
        let u = |point: &Affine| {
            let [u, _] = curve.models.to_montgomery(point)?;
            Some(C::Base::reduce_le_bytes(&little_endian(u.value())))
        };
        let point = curve.mul(&curve.generator, &random()).unwrap();
        for k in [0.into(), 1.into(), 2.into(), &curve.r - 1, &curve.r / 2, random(), random()] {
            let expected = u(&curve.mul(&point, &k).unwrap());
            let (start, scalar) =
                (u(&point).unwrap(), C::Scalar::reduce_le_bytes(&little_endian(&k)));
            on_every_backend(|| {
                let [above, below] = ladder::<C>(&start, &scalar);
                let found = (below != C::Base::ZERO).then(|| above * below.invert());
                assert_eq!(found, expected, "{name} times {k}");
            });
        }
    }
    check::<tove_curves::bandersnatch::Group>("bandersnatch");
    check::<tove_curves::jubjub::Group>("jubjub");
}

#[test]
fn forged_montgomery_points_without_an_edwards_form_are_refused() {
    for engine in engines(&["bandersnatch"]) {
        let reference = Reference::of(engine);
        let (field, a) = (&reference.edwards().fp, &reference.edwards().models.montgomery_a);
        let order_two = ((a.square() - 4).sqrt().unwrap() - a) / field.int(2);
        for (x, expected) in
            [(order_two, ElementFault::NotInGroup), (field.int(-1), ElementFault::NotOnCurve)]
        {
            let xy: Vec<u8> = little_endian(x.value()).into_iter().rev().chain([0; 32]).collect();
            assert_eq!(fault(model(engine, "montgomery"), &xy), Some(expected));
        }
    }
}

#[test]
fn jubjub_converts_to_the_zcash_form_and_back() {
    for engine in engines(&["jubjub"]) {
        let (ours, zcash) = (engine.calculators[0].generator(), model(engine, "zcash"));
        let theirs = [&ours[..31], &[0x9d]].concat();
        assert_eq!((ours[31], zcash.generator()), (0x1d, theirs.clone()));
        assert_eq!(zcash.from_default_model_vartime(&ours).as_ref(), Ok(&theirs));
        assert_eq!(zcash.to_default_model_vartime(&theirs), Ok(ours));
    }
}

/// RFC 9380 step by step: 96 bytes from SHA-256, Elligator 2, the sum, the cofactor.
fn hash_by_the_rfc(curve: &EdwardsCurve, message: &[u8], domain: &[u8]) -> Affine {
    let tagged =
        |data: &[u8], i: u8| Sha256::digest([data, &[i], domain, &[domain.len() as u8]].concat());
    let seed = tagged(&[&[0; 64], message, &[0, 96]].concat(), 0);
    let mut uniform = vec![0; 32];
    for i in 1..=3 {
        let mixed: Vec<u8> =
            uniform[uniform.len() - 32..].iter().zip(seed).map(|(a, b)| a ^ b).collect();
        uniform.extend(tagged(&mixed, i));
    }
    let (j, k) = (
        (&curve.a + &curve.d) * 2 / (&curve.a - &curve.d),
        curve.fp.int(4) / (&curve.a - &curve.d),
    );
    let [first, second] = [&uniform[32..80], &uniform[80..]].map(|bytes| {
        let u = curve.fp.int(BigInt::from_bytes_be(Sign::Plus, bytes));
        let root = |x: &Element| (x.square() * (x + &j / &k) + x / k.square()).sqrt();
        let x1 = -(&j / &k) / (u.square() * 5 + 1);
        let (x, is_odd) = if root(&x1).is_some() { (x1, true) } else { (-x1 - &j / &k, false) };
        let y = root(&x).unwrap();
        let (s, t) = (x * &k, if y.value().bit(0) == is_odd { y } else { -y } * &k);
        curve.models.to_weierstrass(&[&s / t, (&s - 1) / (s + 1)])
    });
    let weierstrass = &curve.models.weierstrass;
    let cleared = weierstrass.mul(&weierstrass.add(&first, &second), &curve.spec.cofactor.into());
    curve.models.to_edwards(&cleared).unwrap()
}

#[test]
fn edwards_hashing_follows_the_rfc() {
    for engine in engines(&EDWARDS) {
        let (reference, calculator) = (Reference::of(engine), engine.calculators[0]);
        let default = format!("TOVE-V01-CS01-with-{}_XMD:SHA-256_ELL2_RO_", engine.name);
        for length in 0..12 {
            let (message, domain) = (vec![7; length], (length % 2 == 1).then_some(&b"tag"[..]));
            let expected = hash_by_the_rfc(
                reference.edwards(),
                &message,
                domain.unwrap_or(default.as_bytes()),
            );
            assert_eq!(calculator.hash_vartime(&message, domain), Some(encode_edwards(&expected)));
        }
    }
}
