//! Derives each curve's constants from its spec, and writes them out as a module of types.
//!
//! The derivation runs on the plain big integers of `tove-derive`. Its results become Rust source:
//! for each curve, types that implement the traits of `tove-field` and `tove-algebra`. So no
//! derived constant is ever pasted into the repository.

#![cfg_attr(not(feature = "pairings"), allow(dead_code))]

mod emit;
#[cfg(feature = "pairings")]
mod endomorphisms;
#[cfg(feature = "pairings")]
mod groups;
#[cfg(feature = "pairings")]
mod hashing;
mod lattice;
#[cfg(feature = "pairings")]
mod models;
#[cfg(feature = "pairings")]
mod pairing;
mod pairing_free;
#[cfg(feature = "pairings")]
mod plan;
#[cfg(feature = "pairings")]
mod residues;
#[path = "../src/specs/mod.rs"]
#[allow(unreachable_pub)]
mod specs;
#[cfg(feature = "pairings")]
mod tower;

use std::path::PathBuf;
use std::{env, fs, io};

use tove_derive::{CurveKind, DerivedCurve, Spec};

/// The registry's build script needs this curve's types even when `TOVE_CURVES` leaves it out.
const ALWAYS_DERIVED: &str = "bls12-381";

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=build");
    println!("cargo::rerun-if-env-changed=TOVE_CURVES");
    let built = selection();
    let mut source = format!(
        "/// The names of the curves in this build: those of its features, unless `TOVE_CURVES`
        /// lists fewer.
        pub const BUILT: &[&str] = &{built:?};\n"
    );
    let mut families = Vec::new();
    for spec in &specs::SPECS {
        if built.contains(&spec.name) {
            families.push(format!("{}:{}", spec.name, spec.family_name()));
        }
        let is_twin =
            built.iter().any(|name| pairing_free::twin(name).is_some_and(|t| t == spec.name));
        let is_for_registry = spec.name == ALWAYS_DERIVED && is_enabled(spec);
        if built.contains(&spec.name) || is_for_registry || is_twin {
            source += &module(spec);
        }
    }
    println!("cargo::metadata=built={}", families.join(","));
    let added = specs::SPECS.iter().filter(|spec| is_added(spec)).map(|spec| spec.name);
    println!("cargo::metadata=added={}", added.collect::<Vec<_>>().join(","));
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
    let enabled = specs::SPECS.iter().filter(|spec| is_enabled(spec)).map(|spec| spec.name);
    enabled.filter(|name| listed.is_empty() || listed.contains(name)).collect()
}

/// Whether the curve is one of `specs/added.rs`, which have no feature of their own.
fn is_added(spec: &Spec) -> bool {
    specs::BUILT_IN.iter().all(|known| known.name != spec.name)
}

/// Whether the features ask for this curve. If they name none, they ask for all that have no pairing.
fn is_enabled(spec: &Spec) -> bool {
    let is_named = |spec: &Spec| {
        env::var_os(format!("CARGO_FEATURE_{}", spec.name.to_uppercase().replace('-', "_")))
            .is_some()
    };
    if is_added(spec) {
        cfg!(feature = "pairings")
    } else if specs::SPECS.iter().any(is_named) {
        is_named(spec)
    } else {
        !matches!(spec.shape, CurveKind::Pairing(_))
    }
}

fn module(spec: &Spec) -> String {
    if let Some(twin) = pairing_free::twin(spec.name) {
        return format!("pub use {twin} as {};\n", spec.name);
    }
    let curve = spec.derive();
    let mut items = vec![emit::prime_field("Fr", curve.r(), Some(&curve.fft_generator()))];
    match &curve {
        DerivedCurve::DoubleOdd(curve) => items.push(pairing_free::double_odd(spec.name, curve)),
        DerivedCurve::Edwards(curve) => {
            items.push(emit::prime_field("Fq", curve.fp.p(), None));
            items.push(pairing_free::edwards(spec.name, curve));
        }
        #[cfg(not(feature = "pairings"))]
        DerivedCurve::Pairing(_) => {
            unreachable!("each pairing curve's feature turns on `pairings`")
        }
        #[cfg(feature = "pairings")]
        DerivedCurve::Pairing(curve) => {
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
