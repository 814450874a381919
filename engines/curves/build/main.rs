//! Derives each curve's constants from its spec, and writes them out as a module of types.

mod emit;
mod endomorphisms;
mod groups;
mod hashing;
mod lattice;
mod models;
mod pairing;
mod plan;
mod residues;
mod small;
#[path = "../src/specs/mod.rs"]
#[allow(unreachable_pub)]
mod specs;
mod tower;

use std::path::PathBuf;
use std::{env, fs, io};

use tove_derive::{Curve, Shape, Spec};

/// The registry's build script needs this curve's types even when its engine is left out.
const ALWAYS_DERIVED: &str = "bls12-381";

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=build");
    println!("cargo::rerun-if-env-changed=TOVE_CURVES");
    let built = selection();
    let mut source = format!(
        "/// The names of the curves in this build: all of them, unless `TOVE_CURVES` lists fewer.
        pub const BUILT: &[&str] = &{built:?};\n"
    );
    for spec in specs::SPECS.iter().filter(|spec| is_possible(spec)) {
        let is_twin = built.iter().any(|name| small::twin(name).is_some_and(|t| t == spec.name));
        if built.contains(&spec.name) || spec.name == ALWAYS_DERIVED || is_twin {
            source += &module(spec);
        }
    }
    let folder = PathBuf::from(env::var_os("OUT_DIR").expect("Cargo sets OUT_DIR"));
    fs::write(folder.join("curves.rs"), source)
}

fn selection() -> Vec<&'static str> {
    let all = specs::SPECS.map(|spec| spec.name);
    let listed = env::var("TOVE_CURVES").unwrap_or_default();
    let listed: Vec<&str> = listed.split(',').filter(|name| !name.is_empty()).collect();
    if let Some(unknown) = listed.iter().find(|name| !all.contains(name)) {
        panic!("TOVE_CURVES lists {unknown:?}, but the curves are {}", all.join(", "));
    }
    let possible = specs::SPECS.iter().filter(|spec| is_possible(spec)).map(|spec| spec.name);
    possible.filter(|name| listed.is_empty() || listed.contains(name)).collect()
}

/// The pairing curves need an allocator.
fn is_possible(spec: &Spec) -> bool {
    cfg!(feature = "std") || !matches!(spec.shape, Shape::Pairing(_))
}

fn module(spec: &Spec) -> String {
    if let Some(twin) = small::twin(spec.name) {
        return format!("pub use {twin} as {};\n", spec.name);
    }
    let curve = spec.derive();
    let mut items = vec![emit::prime_field("Fr", curve.r(), Some(&curve.fft_generator()))];
    match &curve {
        Curve::DoubleOdd(curve) => items.push(small::double_odd(spec.name, curve)),
        Curve::Edwards(curve) => {
            items.push(emit::prime_field("Fq", curve.fp.p(), None));
            items.push(small::edwards(spec.name, curve));
        }
        Curve::Pairing(curve) => {
            items.push(emit::prime_field("Fq", curve.fp.p(), None));
            items.push(tower::source(curve));
            items.push(residues::source(curve));
            items.push(groups::source(spec.name, curve));
            items.push(pairing::source(spec.name, curve));
        }
    }
    let (name, items) = (spec.name, items.concat());
    format!("/// The curve {name}.\npub mod {} {{\n{items}}}\n", name.replace('-', "_"))
}
