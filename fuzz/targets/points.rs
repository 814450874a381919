//! Elements of every group, in every model and encoding. An element has one encoding of each length in
//! tove's own, survives being written in any other, and obeys the laws that hold only inside the group.
#![no_main]

use std::sync::LazyLock;

use tove_formats::points::{Codec, Curve, Encoding};
use tove_fuzz::*;
use tove_registry::{Calculator, Group, engines};

const ENCODINGS: [Encoding; 5] = [
    Encoding::Tove,
    Encoding::Arkworks { is_compressed: true },
    Encoding::Arkworks { is_compressed: false },
    Encoding::Eip2537,
    Encoding::Decimal,
];

/// Each engine, and the slow reference on a small curve whose p leaves no room for flags.
static CURVES: LazyLock<Vec<Curve>> = LazyLock::new(|| {
    let small = tove_derive::Family::Bn { seed: -20_071 }.construct().unwrap();
    engines()
        .map(Curve::of_engine)
        .chain([Curve::reference_vartime("small".into(), small)])
        .collect()
});

/// Each calculator, with its encodings.
static GROUPS: LazyLock<Vec<(&dyn Calculator, Vec<Codec>)>> = LazyLock::new(|| {
    let of_curve = |curve: &'static Curve| {
        let all = [Group::G1, Group::G2, Group::Gt].into_iter().flat_map(|g| curve.calculators(g));
        all.map(|one| (one, ENCODINGS.iter().filter_map(|&e| Codec::new(curve, one, e)).collect()))
    };
    CURVES.iter().flat_map(of_curve).collect()
});

libfuzzer_sys::fuzz_target!(init: start("points", seeds), |bytes: &[u8]| {
    let Some((&selector, bytes)) = bytes.split_first() else { return };
    let (group, codecs) = &GROUPS[usize::from(selector) % GROUPS.len()];
    obeys_the_laws(*group, bytes);
    let texts = [hex::encode(bytes), String::from_utf8_lossy(bytes).into()];
    for (codec, text) in codecs.iter().flat_map(|codec| texts.iter().map(move |text| (codec, text))) {
        let Ok(read) = codec.read_vartime(text) else { continue };
        let Ok(element) = group.add_vartime(&[&read]) else { continue };
        for other in codecs {
            let again = other.read_vartime(&other.write_vartime(&element)).unwrap();
            assert_eq!(group.add_vartime(&[&again]).unwrap(), element);
        }
    }
});

fn obeys_the_laws(group: &dyn Calculator, bytes: &[u8]) {
    if group.check_vartime(bytes).is_err() {
        return;
    }
    let element = group.add_vartime(&[bytes]).unwrap();
    assert!(element.len() != bytes.len() || element == bytes);
    assert_eq!(group.coordinates_vartime(&element), group.coordinates_vartime(bytes));
    let converted = group.to_default_model_vartime(bytes).unwrap();
    assert_eq!(group.from_default_model_vartime(&converted).unwrap(), element);

    // Scalars are reduced modulo r, so (2k)·P = k·P + k·P is apt to fail for a point of another order.
    let k = blake3::hash(bytes).as_bytes().map(|byte| byte & 0x7f).repeat(2);
    let twice: Vec<_> = k.iter().map(|byte| 2 * byte).collect();
    let multiple = group.mul(&k, bytes).unwrap();
    assert_eq!(group.add_vartime(&[&multiple, &multiple]), group.mul(&twice, bytes));
}

fn seeds() -> Vec<Vec<u8>> {
    let mut seeds = Vec::new();
    for ((group, codecs), selector) in GROUPS.iter().zip(0..) {
        let generator = group.generator();
        let coordinates = group.coordinates_vartime(&generator).unwrap().into_iter();
        let uncompressed = coordinates.flat_map(|c| c.coefficients.into_iter().rev().flatten());
        seeds.push([selector].into_iter().chain(uncompressed).collect());
        for element in [group.mul(&[], &generator).unwrap(), generator] {
            for text in codecs.iter().map(|codec| codec.write_vartime(&element)) {
                seeds.push([vec![selector], hex::decode(&text).unwrap_or(text.into())].concat());
            }
        }
    }
    seeds
}
