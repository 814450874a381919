//! Every parameter of a curve, as JSON. The text form is laid out from the same document.

mod pairing;
mod small;

use serde_json::{Value, json};
use tove_derive::integer::{hex, two_adicity};
use tove_derive::{BigInt, DerivedCurve, Element, Family, Glv, PairingCurve, Spec};

use super::{calculators, engine};
use crate::frame::curve::security_bits;
use pairing::pairing;
use small::{double_odd, edwards};

/// The document of a built-in curve.
pub(super) fn named(spec: &Spec, curve: &DerivedCurve) -> Value {
    let mut document = json!({ "name": spec.name, "purpose": spec.purpose, "origin": spec.origin });
    merge(&mut document, parameters(curve));
    let security = json!({
        "bits": security_bits(spec, curve.r()),
        "rho_bits": curve.r().bits() / 2,
        "field_bits": spec.security.field_bits,
        "source": spec.security.source,
        "stated": spec.security.stated,
    });
    document["security"] = security;
    document["capabilities"] = capabilities(spec).into();
    document["models"] = models(spec);
    document
}

/// What `params derive` prints.
pub(crate) fn derived(curve: &PairingCurve) -> Value {
    let whole = DerivedCurve::Pairing(curve.clone().into());
    super::named(curve.spec.family).map_or_else(|| unnamed(&whole), |spec| named(spec, &whole))
}

pub(super) const NOT_ESTIMATED: &str =
    "not estimated: the tower number field sieve may cost far less than rho";

/// The document of a new curve. It has no security figure for its target field, since no estimate of
/// the number field sieve there is published.
fn unnamed(curve: &DerivedCurve) -> Value {
    let mut document = parameters(curve);
    document["security"] = json!({
        "bits": null,
        "rho_bits": curve.r().bits() / 2,
        "field_bits": null,
        "source": NOT_ESTIMATED,
    });
    document
}

/// What the curve's engine can do.
pub(super) fn capabilities(spec: &Spec) -> Vec<&'static str> {
    let Some(engine) = engine(spec) else { return Vec::new() };
    let (signs, pairs) = (engine.signing.is_some(), engine.pairing.is_some());
    [("sign", signs), ("ecdh", signs), ("pair", pairs), ("kzg", engine.kzg.is_some())]
        .into_iter()
        .filter_map(|(name, is_able)| is_able.then_some(name))
        .collect()
}

/// The values that `--model` takes, for each group.
fn models(spec: &Spec) -> Value {
    let of_group = |group| {
        let members = engine(spec).into_iter().flat_map(|engine| calculators(engine, group));
        members.map(|calculator| calculator.model()).collect::<Vec<_>>()
    };
    json!({ "g1": of_group(tove_registry::Group::G1), "g2": of_group(tove_registry::Group::G2) })
}

/// The values that identify a pairing curve within its family.
pub(super) fn choice(family: Family) -> Value {
    let mut choice = json!({ "family": family.name(), "seed": hex(&family.seed().into()) });
    if let Some((inner, ht, hy)) = family.lift() {
        let inner = super::named(inner.family()).map_or(inner.family().name(), |spec| spec.name);
        merge(&mut choice, json!({ "inner": inner, "ht": ht, "hy": hy }));
    }
    if let Family::Bw6 { case, .. } = family {
        choice["trace_case"] = json!(case as u8);
    }
    choice
}

pub(super) fn sizes(p: &BigInt, r: &BigInt, trace: &BigInt) -> Value {
    json!({
        "p": hex(p), "p_bits": p.bits(), "p_two_adicity": two_adicity(p),
        "r": hex(r), "r_bits": r.bits(), "r_two_adicity": two_adicity(r),
        "trace": hex(trace),
    })
}

/// The sizes of the encoding: the bytes of a coordinate, how many of its bits are spare, how many of
/// those are used as flags, and the bytes of a compressed point.
pub(super) fn encoding(curve: &DerivedCurve) -> Value {
    let bytes = curve.p().bits().div_ceil(64) * 8;
    let spare = bytes * 8 - curve.p().bits();
    let mut encoding = json!({ "fp_bytes": bytes, "spare_bits": spare });
    let rest = match curve {
        DerivedCurve::DoubleOdd(_) => json!({ "flag_bits": 0, "compressed_bytes": bytes }),
        DerivedCurve::Edwards(_) => json!({ "flag_bits": 1, "compressed_bytes": bytes }),
        DerivedCurve::Pairing(_) if spare < 2 => json!({ "flag_bits": null }),
        DerivedCurve::Pairing(curve) => json!({
            "flag_bits": spare.min(3),
            "g1_compressed_bytes": bytes,
            "g2_compressed_bytes": bytes * curve.twist_field.degree() as u64,
        }),
    };
    merge(&mut encoding, rest);
    encoding
}

pub(super) fn merge(document: &mut Value, more: Value) {
    if let (Value::Object(document), Value::Object(more)) = (document, more) {
        document.extend(more);
    }
}

fn parameters(curve: &DerivedCurve) -> Value {
    let (mut document, rest) = match curve {
        DerivedCurve::DoubleOdd(curve) => (json!({ "family": "double-odd" }), double_odd(curve)),
        DerivedCurve::Edwards(curve) => (json!({ "family": "twisted-edwards" }), edwards(curve)),
        DerivedCurve::Pairing(inner) => {
            (choice(inner.spec.family), pairing(inner, &curve.fft_generator()))
        }
    };
    merge(&mut document, sizes(curve.p(), curve.r(), curve.trace()));
    merge(&mut document, rest);
    document["encoding"] = encoding(curve);
    document
}

fn element(x: &Element) -> Value {
    match x.coefficients() {
        [x] => hex(x).into(),
        coefficients => integers(coefficients),
    }
}

fn integers(integers: &[BigInt]) -> Value {
    integers.iter().map(hex).collect()
}

fn point([x, y]: &[Element; 2]) -> Value {
    json!({ "x": element(x), "y": element(y) })
}

fn glv(mut map: Value, Glv { lambda, basis }: &Glv) -> Value {
    merge(
        &mut map,
        json!({ "lambda": hex(lambda), "basis": basis.each_ref().map(|row| integers(row)) }),
    );
    map
}
