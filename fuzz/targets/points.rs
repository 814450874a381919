//! Elements of every group, in every model. An element has one encoding of each length, and obeys
//! the laws that hold only inside the group.
#![no_main]

use std::sync::LazyLock;

use tove_fuzz::*;
use tove_registry::{Calculator, engines};

static CALCULATORS: LazyLock<Vec<&dyn Calculator>> =
    LazyLock::new(|| engines().flat_map(|engine| engine.calculators).copied().collect());

libfuzzer_sys::fuzz_target!(init: start("points", seeds), |bytes: &[u8]| {
    let Some((&selector, bytes)) = bytes.split_first() else { return };
    let group = CALCULATORS[usize::from(selector) % CALCULATORS.len()];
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
});

fn seeds() -> Vec<Vec<u8>> {
    let of_group = |(group, selector): (&&dyn Calculator, u8)| {
        let generator = group.generator();
        let coordinates = group.coordinates_vartime(&generator).unwrap().into_iter();
        let uncompressed = coordinates.flat_map(|c| c.coefficients.into_iter().rev().flatten());
        [group.mul(&[], &generator).unwrap(), generator, uncompressed.collect()]
            .map(|element| [vec![selector], element].concat())
    };
    CALCULATORS.iter().zip(0..).flat_map(of_group).collect()
}
