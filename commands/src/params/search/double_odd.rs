//! The choice of the double-odd curves.

use rayon::prelude::*;
use serde_json::{Value, json};
use tove_derive::integer::hex;
use tove_derive::search::DoubleOddMatch;
use tove_derive::{CurveKind, DoubleOddSpec};
use tove_registry::SPECS;

use crate::frame::{Context, Error, Result, count, threads};
use crate::params::layout;

/// Choose the double-odd curves again, by their stated criteria
///
/// The field is that of a prime p = 2^255 - m with m < 2^15, and the curve has 2r points for a prime
/// r. For y^2 = x(x^2 + 2) and y^2 = x(x^2 - 2), with p = 5 mod 8, every m is tried; the first match is
/// jq255e. A search for y^2 = x(x^2 - x + 1/2), with p = 3 mod 8, would need point counting, so jq255s
/// is only verified.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  tove params search double-odd
  tove params search double-odd --json")]
pub(in crate::params) struct Args {}

pub(super) fn run(context: &Context) -> Result {
    let candidates: Vec<u32> = (1..DoubleOddMatch::M_BOUND).collect();
    let found: Vec<_> = threads::over(&candidates)
        .flat_map_iter(|&m| DoubleOddMatch::with_endomorphism(m))
        .collect();
    let verified = specs()
        .find_map(|(_, spec)| DoubleOddMatch::verify_without_endomorphism(spec))
        .ok_or_else(|| Error::failed("jq255s does not meet its criteria"))?;

    let mut curves: Vec<_> = found.iter().map(|curve| describe(curve, "found")).collect();
    curves.push(describe(&verified, "verified"));
    if context.json {
        return context
            .print_json(&json!({ "m_below": DoubleOddMatch::M_BOUND, "curves": curves }));
    }
    let keys = ["equation", "m", "r_bits", "status", "name"];
    let rows: Vec<_> =
        curves.iter().map(|c| keys.map(|key| layout::cell(&c[key])).into()).collect();
    context.print(layout::table(&["equation", "m", "r bits", "status", "curve"], &rows))?;
    context.note(format!(
        "found {} with an endomorphism and m below 2^15; the other family was not searched, \
         since that needs point counting, so m = {} may not be its first",
        count(found.len(), "curve"),
        verified.m,
    ));
    Ok(())
}

fn specs() -> impl Iterator<Item = (&'static str, &'static DoubleOddSpec)> {
    SPECS.iter().filter_map(|spec| match &spec.shape {
        CurveKind::DoubleOdd(double_odd) => Some((spec.name, double_odd)),
        _ => None,
    })
}

fn describe(curve: &DoubleOddMatch, status: &str) -> Value {
    let known = specs().find(|(_, s)| (s.c, s.a, s.b) == (curve.m, curve.a, curve.b));
    let terms = match curve.b {
        [2, 1] => "+ 2",
        [-2, 1] => "- 2",
        _ => "- x + 1/2",
    };
    json!({
        "name": known.map(|(name, _)| name),
        "equation": format!("y^2 = x(x^2 {terms})"),
        "m": curve.m,
        "p": hex(&curve.p),
        "r": hex(&curve.r),
        "r_bits": curve.r.bits(),
        "status": status,
    })
}
