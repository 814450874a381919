//! Lists the engines, and makes the tables that would otherwise be computed at every start.

#[cfg(all(feature = "bls12-381", feature = "cell-table"))]
#[path = "../src/cell_table.rs"]
mod cell_table;
#[cfg(feature = "bls12-381")]
mod ceremony;

use std::path::PathBuf;
use std::{env, fs, io};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=build");
    let built = env::var("DEP_TOVE_CURVES_BUILT").expect("tove-curves lists its curves");
    let curves = built.split(',').filter_map(|curve| curve.split_once(':'));
    let added = env::var("DEP_TOVE_CURVES_ADDED").unwrap_or_default();
    let is_added = |name: &str| added.split(',').any(|other| other == name);
    // Another crate may have asked tove-curves for more than this crate's features do.
    let (names, families): (Vec<_>, Vec<_>) =
        curves.filter(|(name, _)| has_feature(name) || is_added(name)).unzip();

    // For code and tests that name a curve's types.
    println!("cargo::rustc-check-cfg=cfg(curve, values(any()))");
    names.iter().for_each(|name| println!("cargo::rustc-cfg=curve={name:?}"));
    // The tests that name each curve's types take those of a user's own curves from `added.rs`.
    let own = names.iter().filter(|name| is_added(name));
    let own: Vec<_> = own.map(|name| format!("{} {name:?}", name.replace('-', "_"))).collect();
    fs::write(output("added.rs"), format!("on_curves!({});", own.join(", ")))?;
    if !own.is_empty() {
        println!("cargo::rustc-cfg=curve=\"added\"");
    }
    #[cfg(feature = "bls12-381")]
    if names.contains(&"bls12-381") {
        ceremony::write()?;
    }
    fs::write(output("names.rs"), format!("&{names:?}"))?;
    fs::write(output("engines.rs"), engine_list(&names, &families))
}

fn has_feature(name: &str) -> bool {
    env::var_os(format!("CARGO_FEATURE_{}", name.to_uppercase().replace('-', "_"))).is_some()
}

fn output(name: &str) -> PathBuf {
    PathBuf::from(env::var_os("OUT_DIR").expect("Cargo sets OUT_DIR")).join(name)
}

/// A `match` on a curve's `index` among the names, with a call of the `engine!` macro for each.
fn engine_list(names: &[&str], families: &[&str]) -> String {
    let arms = names.iter().zip(families).enumerate().map(|(index, (name, family))| {
        let [family, module] = [family, name].map(|name| name.replace('-', "_"));
        format!("{index} => engine!({family}, {module}, {name:?}),\n")
    });
    format!("match index {{\n{}_ => unreachable!(),\n}}", arms.collect::<String>())
}
