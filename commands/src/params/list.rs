//! The table of all curves.

use rayon::prelude::*;
use serde_json::{Map, Value};
use tove_derive::{Spec, integer::two_adicity};
use tove_registry::SPECS;

use super::{document, layout};
use crate::frame::curve::security_bits;
use crate::frame::{Context, Result, threads};

const LEGEND: &str = "\
security  today's estimate in bits: the cheaper of Pollard's rho and the tower number field sieve
r, p      bits of the group order and of the base field
fft       the largest power of two that divides r - 1
bytes     of a compressed point, in G1 and G2 on pairing curves

`tove params CURVE` shows every parameter, and `tove bench` measures speed.";

pub(super) fn run(context: &Context) -> Result {
    if context.json {
        let entry = |spec: &Spec| (spec.name.to_owned(), document::named(spec, &spec.derive()));
        let entries: Vec<_> = threads::over(&SPECS).map(entry).collect();
        return context.print_json(&Value::Object(Map::from_iter(entries)));
    }
    let headings = ["curve", "security", "r", "p", "fft", "bytes", "can", "choose it for"];
    context.print(layout::table(&headings, &threads::over(&SPECS).map(row).collect::<Vec<_>>()))?;
    context.note(format!("\n{LEGEND}"));
    Ok(())
}

fn row(spec: &Spec) -> Vec<String> {
    let curve = spec.derive();
    let encoding = document::encoding(&curve);
    let sizes = ["compressed_bytes", "g1_compressed_bytes", "g2_compressed_bytes"];
    let sizes: Vec<_> =
        sizes.iter().filter_map(|key| encoding.get(key)).map(layout::cell).collect();
    vec![
        spec.name.into(),
        layout::cell(&security_bits(spec, curve.r()).into()),
        curve.r().bits().to_string(),
        curve.p().bits().to_string(),
        format!("2^{}", two_adicity(curve.r())),
        sizes.join("/"),
        document::capabilities(spec).join(" "),
        spec.purpose.into(),
    ]
}
