//! Prints elements as arkworks encodes them, as one JSON object a line. From the repository's root:
//!
//! cargo run --manifest-path benches/arkworks/Cargo.toml --features pairings --bin encodings \
//!     > testdata/arkworks-encodings.jsonl

use ark_ec::pairing::Pairing;
use ark_ec::{AffineRepr, CurveGroup};
use ark_ff::Field;
use ark_serialize::{CanonicalSerialize, Compress};

fn encode(value: &impl CanonicalSerialize, compress: Compress) -> String {
    let mut bytes = Vec::new();
    value.serialize_with_mode(&mut bytes, compress).expect("a vector has room");
    bytes.iter().map(|byte| format!("{byte:02x}")).collect()
}

/// A number, or a list of coefficients with the lowest first.
fn decimal(value: impl Field) -> String {
    let numbers: Vec<_> =
        value.to_base_prime_field_elements().map(|c| format!("\"{c}\"")).collect();
    if numbers.len() == 1 { numbers.concat() } else { format!("[{}]", numbers.join(",")) }
}

fn print(curve: &str, group: &str, k: i8, value: &impl CanonicalSerialize, decimal: &str) {
    let [short, long] = [Compress::Yes, Compress::No].map(|compress| encode(value, compress));
    println!(
        r#"{{"curve":"{curve}","group":"{group}","k":{k},"compressed":"{short}","uncompressed":"{long}","decimal":{decimal}}}"#
    );
}

/// Multiples of the generator that include both signs of y, and the identity.
fn points<P: AffineRepr>(curve: &str, group: &str) {
    for k in [1, -1, 0, 5] {
        let point = (P::generator() * P::ScalarField::from(k)).into_affine();
        let pair = point.xy().map(|(x, y)| format!("[{},{}]", decimal(x), decimal(y)));
        print(curve, group, k, &point, pair.as_deref().unwrap_or("null"));
    }
}

fn groups<E: Pairing>(curve: &str) {
    points::<E::G1Affine>(curve, "g1");
    points::<E::G2Affine>(curve, "g2");
    let value = E::pairing(E::G1Affine::generator(), E::G2Affine::generator());
    print(curve, "gt", 1, &value, &decimal(value.0));
}

fn main() {
    groups::<ark_bn254::Bn254>("bn254");
    groups::<ark_bls12_381::Bls12_381>("bls12-381");
    groups::<ark_bls12_377::Bls12_377>("bls12-377");
    groups::<ark_bw6_761::BW6_761>("bw6-761");
    points::<ark_ed_on_bls12_381::EdwardsAffine>("jubjub", "g1");
    points::<ark_ed_on_bls12_381_bandersnatch::EdwardsAffine>("bandersnatch", "g1");
}
