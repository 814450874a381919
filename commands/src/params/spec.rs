//! `params derive --format spec`: the source file that gives a curve an engine.

use serde_json::json;
use tove_derive::integer::{hex, two_adicity};
use tove_derive::{Element, Family, Generators, Inner, PairingCurve};
use tove_registry::SPECS;

use super::document::NOT_ESTIMATED;
use crate::frame::{Context, Error, Result};

const PLACE: &str = "engines/curves/src/specs/added.rs";

/// Parses `--name`. It becomes a Rust module, which the digit keeps apart from keywords, and a setup
/// file has 16 bytes for it.
pub(super) fn name(text: &str) -> Result<String> {
    let is_allowed = |c: char| c.is_ascii_lowercase() || c.is_ascii_digit() || c == '-';
    let is_name = text.len() <= 16
        && text.chars().all(is_allowed)
        && text.starts_with(|c: char| c.is_ascii_lowercase())
        && text.contains(|c: char| c.is_ascii_digit());
    if !is_name {
        return Err(Error::invalid(
            "a name has at most 16 small letters, digits and hyphens, starts with a letter and has a digit",
        ));
    }
    // A name goes into hashing tags without its hyphens.
    let bare = tove_formats::text::curve_name(text).replace('-', "");
    match SPECS.iter().find(|spec| spec.name.replace('-', "") == bare) {
        Some(spec) => Err(Error::invalid(format!("it could be taken for {}", spec.name))),
        None => Ok(text.into()),
    }
}

pub(super) fn print(curve: &PairingCurve, name: Option<&str>, context: &Context) -> Result {
    if let Some(obstacle) = obstacle(curve) {
        return Err(Error::failed(format!("this curve cannot have an engine: {obstacle}"))
            .hint("`tove calc --curve-file` computes on it without one")
            .reason("no-engine"));
    }
    let spec = &curve.spec;
    let default = format!("{}-{}-new", spec.family.name(), curve.p.bits());
    let generators = match spec.generators {
        Generators::Published(text) => format!("Published({text:?})"),
        _ => "ByRule".into(),
    };
    let imports = match spec.family {
        Family::Bw6 { .. } => "Inner, PairingSpec, Security, Spec, Tower, TraceCase",
        Family::Cp8 { .. } | Family::Cp12 { .. } => "Inner, PairingSpec, Security, Spec, Tower",
        _ => "PairingSpec, Security, Spec, Tower",
    };
    let code = format!(
        r#"//! Pairing curves of your own. This file belongs at {PLACE}.

use tove_derive::{{CurveKind, Family, Generators, {imports}, Twist}};

pub(super) const ADDED: &[Spec] = &[Spec {{
    name: "{name}",
    purpose: "a curve of your own",
    origin: "tove params derive",
    shape: CurveKind::Pairing(PairingSpec {{
        family: Family::{family},
        coefficient: {coefficient},
        tower: Tower::{tower:?},
        twist: Twist::{twist:?},
        generators: Generators::{generators},
        fft_generator: {fft_generator:?},
    }}),
    security: Security {{
        stated: None,
        field_bits: None,
        source: "{NOT_ESTIMATED}",
    }},
}}];"#,
        name = name.unwrap_or(&default),
        family = family(spec.family),
        coefficient = spec.coefficient,
        tower = spec.tower,
        twist = spec.twist,
        fft_generator = spec.fft_generator,
    );
    context.result(&code, &json!({ "code": code, "path": PLACE }))
}

fn family(family: Family) -> String {
    let seed = hex(&family.seed().into());
    let (first, rest) = family.name().split_at(1);
    let variant = first.to_uppercase() + rest;
    let Some((inner, ht, hy)) = family.lift() else {
        return format!("{variant} {{ seed: {seed} }}");
    };
    let inner = if matches!(inner, Inner::Bls12(_)) { "Bls12" } else { "Bls24" };
    let case = match family {
        Family::Bw6 { case, .. } => format!(" case: TraceCase::{case:?},"),
        _ => String::new(),
    };
    format!("{variant} {{ inner: Inner::{inner}({seed}),{case} ht: {ht}, hy: {hy} }}")
}

/// What the engines' fields and scalars have no room for, or the claim on which the audit fails.
fn obstacle(curve: &PairingCurve) -> Option<String> {
    let (p, r) = (curve.p.bits(), curve.r.bits());
    let is_small = |x: &Element| x.small().is_some_and(|all| all.iter().all(|c| c.abs() <= 64));
    if !(200..=766).contains(&p) || !(193..=504).contains(&r) {
        Some(format!("p has {p} bits and r has {r}, and engines take 200 to 766 and 193 to 504"))
    } else if !(8..=62).contains(&(p % 64)) {
        Some(format!(
            "p has {} bits in its top 64-bit word, and engines take 8 to 62",
            (p - 1) % 64 + 1
        ))
    } else if r.is_multiple_of(64) {
        Some(format!("r has {r} bits, and so leaves none spare in its top 64-bit word"))
    } else if two_adicity(&curve.p).max(two_adicity(&curve.r)) > 192 {
        Some("2^193 divides p - 1 or r - 1".into())
    } else if !curve.target.floors().iter().all(|(_, non_residue)| is_small(non_residue)) {
        // The unreduced sums of a tower's products grow with these.
        Some("its tower needs a number above 64".into())
    } else {
        curve.audit().failed.map(|claim| format!("it is false that {claim}"))
    }
}
