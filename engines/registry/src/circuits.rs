//! The curves over BLS12-381's scalar field, as circuits.

use tove_curves::SPECS;
use tove_curves::bls12_381::Pairing;
use tove_snark::CurveCircuits;

pub(crate) const CIRCUITS: CurveCircuits<Pairing> = CurveCircuits::new(
    &["bandersnatch", "jubjub", "bandersnatch-paper", "jubjub-paper"],
    parameters,
);

fn parameters(name: &str) -> [Vec<u8>; 4] {
    let curve = SPECS.iter().find(|spec| spec.name == name).and_then(|spec| spec.edwards());
    let curve = curve.expect("both are Edwards curves");
    let [x, y] = &curve.generator;
    [&curve.a, &curve.d, x, y].map(|element| element.value().to_bytes_be().1)
}
