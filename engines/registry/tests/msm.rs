//! The sums of the curves without a pairing, with and without GLV, against one product at a time.

use tove_algebra::complete_addition::{Element, msm_vartime, mul_generator, mul_without_glv};
use tove_field::{Field, PrimeField};

/// Scalars at the ends and the middle of the range, around half their length, and at the eigenvalue.
fn edge_scalars<P: Element>() -> Vec<P::Scalar> {
    let (one, two) = (P::Scalar::ONE, P::Scalar::from_u64(2));
    let mut centres = vec![one, one.halve(), P::Scalar::from_u64(16)];
    centres.extend([64, 126, 127, 128, P::Scalar::BITS as u64 - 1].map(|n| two.pow_vartime(&[n])));
    if P::GLV.is_some() {
        // The endomorphism is √−1 or √−2.
        let roots = [-one, -two].map(|square| square.sqrt().0);
        let image = P::GENERATOR.endomorphism();
        let mut candidates = roots.into_iter().flat_map(|root| [root, -root]);
        centres.push(candidates.find(|k| equal(mul_generator(k), image)).unwrap());
    }
    centres.iter().flat_map(|&k| [k - one, k, k + one]).flat_map(|k| [k, -k]).collect()
}

fn equal<P: Element>(a: P, b: P) -> bool {
    a.plus(&-b).is_neutral().reveal()
}

fn check<P: Element>() {
    let noise =
        |seed: usize| P::Scalar::reduce_le_bytes(blake3::hash(&seed.to_le_bytes()).as_bytes());
    let point: P = mul_generator(&noise(0));
    let points = [point, point, -point, P::NEUTRAL, P::GENERATOR, point.double(), -P::GENERATOR];
    let edges = edge_scalars::<P>();
    let mut terms: Vec<_> = edges.iter().copied().zip(points.into_iter().cycle()).collect();
    terms.extend((1..700).map(|seed| (noise(seed), mul_generator(&noise(1000 + seed)))));

    let check = |terms: &[(P::Scalar, P)]| {
        let sum = terms.iter().fold(P::NEUTRAL, |sum, (k, p)| sum.plus(&mul_without_glv(p, k)));
        for glv in [None, Some(false), Some(true)] {
            assert!(equal(msm_vartime(terms, glv), sum), "{} terms, {glv:?}", terms.len());
        }
    };
    // These reach the tables, and buckets of several widths.
    for count in [0, 2, 3, 9, 20, edges.len(), 128, 300, terms.len()] {
        check(&terms[..count]);
        check(&terms[terms.len() - count..]);
    }
    for k in edges {
        check(&[(k, point)]);
        check(&[(k, point), (k, -point)]);
    }
    check(&[(noise(1), point); 100]);
}

macro_rules! on_curves {
    ($($curve:ident $name:literal),*) => {$(
        #[test]
        #[cfg(curve = $name)]
        fn $curve() {
            check::<tove_curves::$curve::Point>();
        }
    )*};
}

on_curves!(bandersnatch "bandersnatch", jubjub "jubjub", jq255e "jq255e", jq255s "jq255s");
