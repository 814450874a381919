//! The parameters of a pairing curve.

use serde_json::{Value, json};
use tove_derive::integer::{hex, naf_weight};
use tove_derive::{BigInt, CurveKind, Family, Group, PairingCurve};
use tove_registry::SPECS;

use super::{element, glv, integers, merge, point};
use crate::params::notation;

pub(super) fn pairing(curve: &PairingCurve, fft_generator: &BigInt) -> Value {
    let family = curve.spec.family;
    let floors = curve.target.floors();
    let tower = floors.iter().zip(notation::GENERATORS).map(|((degree, nonresidue), name)| {
        let poly = notation::minimal_polynomial(name, *degree, nonresidue);
        json!({ "gen": name, "degree": degree, "poly": poly, "nonresidue": nonresidue.small() })
    });
    let [plain, twisted] = notation::equations(curve);
    let twist = json!({
        "equation": twisted,
        "twist_degree": family.twist_degree(),
        "twist_type": format!("{:?}", curve.spec.twist),
        "xi": curve.xi.small(),
    });
    let map =
        if family.twist_degree() == 4 { "(x, y) -> (-x, beta*y)" } else { "(x, y) -> (beta*x, y)" };
    let mut document = json!({
        "k": family.embedding_degree(),
        "outer": related(|shape| matches!(shape, CurveKind::Pairing(outer)
            if outer.family.lift().is_some_and(|(inner, ..)| inner.family() == family))),
        "embedded": related(|shape| matches!(shape, CurveKind::Edwards(guest) if guest.host == family)),
        "fft_generator": hex(fft_generator),
        "tower": tower.collect::<Value>(),
        "g1": group(json!({ "equation": plain }), &curve.g1, curve),
        "g2": group(twist, &curve.g2, curve),
        "glv": glv(json!({ "map": map }), &curve.glv),
        "pairing": {
            "ate_loop": integers(&curve.ate_loop()),
            "tate_loop": curve.tate_loop().as_deref().map(integers),
        },
        "properties": properties(curve),
    });
    if let Some(residues) = &curve.cocks_pinch {
        document["cocks_pinch"] = json!({
            "zeta": hex(&residues.zeta),
            "t0": hex(&residues.t0),
            "y0": hex(&residues.y0),
            "D": residues.discriminant,
        });
    }
    document
}

fn related(is_related: impl Fn(&CurveKind) -> bool) -> Vec<&'static str> {
    SPECS.iter().filter(|spec| is_related(&spec.shape)).map(|spec| spec.name).collect()
}

fn group(mut document: Value, group: &Group, curve: &PairingCurve) -> Value {
    let is_by_rule = curve.spec.generators == tove_derive::Generators::ByRule;
    let rest = json!({
        "field_degree": group.curve.field().degree(),
        "a": element(&group.curve.a),
        "b": element(&group.curve.b),
        "cofactor": hex(&group.cofactor),
        "generator": point(group.generator()),
        "generator_source": if is_by_rule { "rule" } else { "gnark-crypto" },
        "beta": element(group.beta()),
    });
    merge(&mut document, rest);
    if matches!(curve.spec.family, Family::Bw6 { .. }) {
        document["clear"] = json!(curve.clearing_vector(group).map(|vector| integers(&vector)));
    }
    document
}

fn properties(curve: &PairingCurve) -> Value {
    let properties = curve.properties();
    json!({
        "seed_weight": properties.seed_weight,
        "seed_naf_weight": properties.seed_naf_weight,
        "g1_isogeny_degree": properties.isogeny_degrees[0],
        "g2_isogeny_degree": properties.isogeny_degrees[1],
        "alpha": properties.alpha,
        "lift_norm": curve.spec.family.lift_norm().map(|norm| hex(&norm.into())),
        "lift_norm_naf_weight": curve.spec.family.lift_norm().map(naf_weight),
    })
}
