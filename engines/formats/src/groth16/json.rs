//! Numbers and points in snarkjs's JSON.
//!
//! A number is a string of decimal digits. A point is [x, y, 1], or [0, 1, 0] for the identity. In G2
//! each of the three is a pair, with the real part first.

use num_bigint::BigUint;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::ser::{PrettyFormatter, Serializer};
use serde_json::{Value, json};

use super::{Engine, Error, Result, find_engine};
use crate::text;

/// The size of the largest JSON file.
pub const MAX_JSON_BYTES: u64 = 64 << 20;
/// The most values in one.
pub const MAX_JSON_VALUES: usize = 1 << 20;

pub(super) fn parse<T: DeserializeOwned>(text: &str) -> Result<T> {
    if text::has_more_values(text, MAX_JSON_VALUES) {
        return Err(Error::TooManyValues);
    }
    Ok(text::json(text::trim(text))?)
}

/// The text with snarkjs's indentation.
pub(super) fn write(value: &Value) -> String {
    let mut bytes = Vec::new();
    let mut writer = Serializer::with_formatter(&mut bytes, PrettyFormatter::with_indent(b" "));
    value.serialize(&mut writer).expect("a vector has room");
    String::from_utf8(bytes).expect("JSON is text") + "\n"
}

/// The curve's name as snarkjs writes it.
pub(super) fn curve_name(engine: Engine) -> String {
    engine.curve().replace("bn254", "bn128").replace('-', "")
}

/// The engine for a file's fields `protocol` and `curve`. rapidsnark's proofs name no curve.
pub(super) fn engine(protocol: Option<&str>, curve: Option<&str>) -> Result<Option<Engine>> {
    if protocol.is_some_and(|protocol| protocol != "groth16") {
        return Err(Error::Field("protocol".into(), "is not groth16"));
    }
    let plain = |name: &str| text::curve_name(name).replace('-', "").replace("altbn128", "bn254");
    curve.map(|name| find_engine(|engine| plain(engine.curve()) == plain(name))).transpose()
}

/// A number below the big-endian modulus, at the same width. The error is the end of a sentence.
pub(super) fn number(value: &Value, modulus: &[u8]) -> std::result::Result<Vec<u8>, &'static str> {
    let number = match value {
        Value::String(word) => text::integer(word).ok(),
        // JavaScript rounds larger numbers, and so may have changed them.
        Value::Number(number) if number.as_f64().is_some_and(|size| size >= 2f64.powi(53)) => {
            return Err("is too large for a JSON number, and must be in quotes");
        }
        other => other.as_u64().map(BigUint::from),
    };
    let number = number.ok_or("is not a non-negative integer")?;
    text::if_below(&number, modulus).ok_or("is not below the modulus")
}

/// A point over the field of this degree, as the engine takes it.
pub(super) fn point(value: &Value, place: &str, degree: usize, p: &[u8]) -> Result<Vec<u8>> {
    let wrong = |words| Error::Field(place.into(), words);
    let coordinates = value.as_array().filter(|list| matches!(list.len(), 2 | 3));
    let mut bytes = Vec::new();
    for (index, coordinate) in
        coordinates.ok_or_else(|| wrong("is not a point"))?.iter().enumerate()
    {
        let coefficients = match coordinate {
            Value::Array(pair) if degree == 2 && pair.len() == 2 => &pair[..],
            _ if degree == 1 => std::slice::from_ref(coordinate),
            _ => return Err(wrong("is not a point of G2")),
        };
        for (inner, coefficient) in coefficients.iter().enumerate().rev() {
            bytes.extend(number(coefficient, p).map_err(|words| {
                let inner = if degree == 2 { format!("[{inner}]") } else { String::new() };
                Error::Field(format!("{place}[{index}]{inner}"), words)
            })?);
        }
    }
    let mut values = bytes.chunks(degree * p.len()).map(BigUint::from_bytes_be);
    let small = [(); 3].map(|()| values.next().map_or(Some(1), |value| u8::try_from(value).ok()));
    match small {
        [Some(0), Some(1), Some(0)] => Ok(Vec::new()),
        // The engine might take these bytes for the identity.
        [Some(0), Some(0), Some(1)] => Err(wrong("is not on the curve")),
        [_, _, Some(1)] => Ok(bytes[..2 * degree * p.len()].to_vec()),
        _ => Err(wrong("has a third coordinate that is not 1")),
    }
}

/// The inverse of [`point`].
pub(super) fn write_point(bytes: &[u8], degree: usize) -> Value {
    let small = |number: &str| if degree == 1 { json!(number) } else { json!([number, "0"]) };
    if bytes.is_empty() {
        return json!([small("0"), small("1"), small("0")]);
    }
    match &decimals(bytes, bytes.len() / (2 * degree))[..] {
        [x1, x0, y1, y0] => json!([[x0, x1], [y0, y1], small("1")]),
        pair => json!([pair[0], pair[1], small("1")]),
    }
}

pub(super) fn decimals(bytes: &[u8], width: usize) -> Vec<String> {
    bytes.chunks(width).map(|number| BigUint::from_bytes_be(number).to_string()).collect()
}

/// What a verification key or a proof of any protocol says about itself. Nothing is checked.
pub fn claims(text: &str) -> Result<Value> {
    let fields: Value = parse(text)?;
    let named = fields["curve"].as_str();
    let curve = engine(None, named).ok().flatten().map(|engine| engine.curve()).or(named);
    Ok(
        json!({ "protocol": fields["protocol"], "curve": curve, "inputs": fields["nPublic"].as_u64() }),
    )
}
