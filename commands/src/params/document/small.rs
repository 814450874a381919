//! The parameters of the double-odd and twisted Edwards curves.

use serde_json::{Value, json};
use tove_derive::integer::{hex, literal};
use tove_derive::{
    BigInt, Coordinates, DoubleOddCurve, EdwardsCurve, EdwardsEndomorphism, Element,
};

use super::{element, glv, merge, point};
use crate::params::{self, notation};

fn little_endian(n: &BigInt) -> String {
    let mut bytes = n.to_bytes_le().1;
    bytes.resize(32, 0);
    ::hex::encode(bytes)
}

pub(super) fn double_odd(curve: &DoubleOddCurve) -> Value {
    let (a, [b, denominator]) = (curve.spec.a, curve.spec.b);
    let (equation, mut generator, encoded, map) = match curve.spec.coordinates {
        Coordinates::Quartic => {
            let quartic =
                notation::fraction_term([a * a * denominator - 4 * b, denominator], "u^4");
            let square = notation::fraction_term([-2 * a, 1], "u^2");
            let equation =
                format!("e^2 ={quartic}{square} + 1").replace("= + ", "= ").replace("= - ", "= -");
            let ([e, u], [_, encoded]) =
                (&curve.stated_generator, curve.to_quartic(&curve.generator));
            let generator = json!({ "e": element(e), "u": element(u) });
            (equation, generator, encoded, "(e, u) -> (e, beta*u)")
        }
        Coordinates::Curve => {
            let terms =
                notation::fraction_term([a, 1], "x") + &notation::fraction_term(curve.spec.b, "");
            let [x, y] = &curve.generator;
            let generator = json!({ "x": element(x), "y": element(y), "w": element(&(y / x)) });
            (format!("y^2 = x(x^2{terms})"), generator, y / x, "(x, y) -> (-x, beta*y)")
        }
    };
    generator["bytes"] = little_endian(encoded.value()).into();
    let endomorphism = curve
        .endomorphism()
        .map(|(beta, split)| glv(json!({ "map": map, "beta": element(&beta) }), &split));
    json!({
        "cofactor": "0x2",
        "equation": equation,
        "a": element(&curve.a),
        "b": element(&curve.b),
        "generator": generator,
        "glv": endomorphism,
    })
}

pub(super) fn edwards(curve: &EdwardsCurve) -> Value {
    let ([x, y], models) = (&curve.generator, &curve.models);
    let mut generator = point(&curve.generator);
    generator["bytes"] = little_endian(&(y.value() + (BigInt::from(x.is_larger()) << 255))).into();
    let left = notation::sum([(curve.spec.a.into(), "x^2"), (1.into(), "y^2")], "");
    let d = match curve.spec.d.map(|part| i64::try_from(literal(part))) {
        [Ok(n), Ok(d)] => format!("{} ({}/{d})", if n < 0 { '-' } else { '+' }, n.abs()),
        _ => "+ d".into(),
    };
    let [a, b] = [&models.weierstrass.a, &models.weierstrass.b];
    let cubic = match (a.small(), b.small()) {
        (Some(a), Some(b)) => {
            notation::sum([(1.into(), "x^3"), (a[0].into(), "x"), (b[0].into(), "")], "")
        }
        _ => "x^3 + ax + b".into(),
    };
    let shifted = notation::sum([(1.into(), "x/B"), (models.shift.centred().remove(0), "")], "");
    let mut document = json!({
        "cofactor": hex(&curve.spec.cofactor.into()),
        "host": params::named(curve.spec.host).map(|spec| spec.name),
        "equation": format!("{left} = 1 {d} x^2 y^2"),
        "a": element(&curve.a),
        "d": element(&curve.d),
        "complete": curve.is_complete(),
        "generator": generator,
        "glv": null,
        "weierstrass": {
            "equation": format!("y^2 = {cubic}"),
            "a": element(a),
            "b": element(b),
            "generator": models.to_weierstrass(&curve.generator).as_ref().map(point),
        },
        "montgomery": {
            "equation": "B y^2 = x^3 + A x^2 + x",
            "A": element(&models.montgomery_a),
            "B": element(&models.montgomery_b),
            "generator": models.to_montgomery(&curve.generator).as_ref().map(point),
            "to_weierstrass": format!("({shifted}, y/B)"),
            "to_edwards": "(kappa x/y, (x - 1)/(x + 1))",
            "kappa": element(&models.kappa),
        },
    });
    if let Some(psi) = curve.endomorphism() {
        add_endomorphism(&mut document, &psi, &-&models.shift);
    }
    document
}

/// The map √−2 in each model. Its pole is at x = −`offset` on the Weierstrass curve.
fn add_endomorphism(document: &mut Value, psi: &EdwardsEndomorphism, offset: &Element) {
    let map = "(x, y) -> (c(1 - y^2)/(xy), b(y^2 + b)/(y^2 - b))";
    document["glv"] =
        glv(json!({ "map": map, "b": element(&psi.b), "c": element(&psi.c) }), &psi.glv);
    let map = "x -> -((x - 1)^2 + c x)/(2x)";
    merge(&mut document["montgomery"], json!({ "map": map, "c": element(&psi.montgomery_c) }));

    let [s, twice, t] = [offset, &(offset * 2), &psi.t].map(|x| notation::element(x, ""));
    let x = format!("u^2 (x^2 + {s}x + {t})/(x + {s})");
    let y = format!("u^3 y (x^2 + {twice}x + t0)/(x + {s})^2");
    let (map, t0) = (format!("(x, y) -> ({x}, {y})"), offset.square() - &psi.t);
    merge(
        &mut document["weierstrass"],
        json!({ "map": map, "u": element(&psi.u), "t0": element(&t0) }),
    );
}
