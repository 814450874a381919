//! Every curve as an engine that works on bytes.
//!
//! [`engine`] finds a curve by its name, and gives an [`Engine`]: a set of trait objects for what
//! that curve can do. This is where the generic protocols meet the curves' types, and so where
//! nearly all code is compiled.
//!
//! Each curve has a Cargo feature of its own name. `snarks` adds Groth16 and PlonK,
//! `cell-table` builds in the table for Ethereum's cell proofs, and `specs` adds the curves'
//! parameters. All are on by default.
//!
//! With `--cfg tove_verify_only`, an engine has only its signatures and its KZG, and on bls12-381
//! that can only verify under the built-in setup. This is not a feature because it takes things away,
//! which only whoever builds the whole program may decide.

#![cfg_attr(tove_verify_only, allow(unused))]

#[cfg(all(curve = "bls12-381", not(feature = "cell-table")))]
mod cell_table;
#[cfg(curve = "bls12-381")]
mod ceremony;
#[cfg(all(curve = "bls12-381", feature = "snarks"))]
mod circuits;

use std::sync::OnceLock;

#[doc(hidden)]
pub use tove_algebra::parallel;
#[cfg(feature = "specs")]
pub use tove_curves::SPECS;
pub use tove_field::{Backend, Tally, cpu_features, cycle_count};
pub use tove_protocols::engine::*;
pub use tove_protocols::kzg;
#[cfg(feature = "snarks")]
#[doc(hidden)]
pub use tove_snark::groth16;

use tove_protocols::workloads::FieldWorkloads;
#[allow(unused_imports)]
use tove_protocols::{bls, pairing_groups, pairings::Pairings};

/// The names of the curves in this build: those of its features, unless `TOVE_CURVES` lists fewer.
pub const NAMES: &[&str] = include!(concat!(env!("OUT_DIR"), "/names.rs"));

/// Groth16 on each curve of this build that snarkjs has.
#[cfg(feature = "snarks")]
#[doc(hidden)]
pub static GROTH16: &[&dyn groth16::Groth16] = &[
    #[cfg(curve = "bn254")]
    &groth16::Groth16On::<tove_curves::bn254::Pairing>::NEW,
    #[cfg(curve = "bls12-381")]
    &groth16::Groth16On::<tove_curves::bls12_381::Pairing>::NEW,
];

/// A part of an engine that verifying can do without. If it is left out, it is `None` or empty.
#[cfg(not(tove_verify_only))]
#[allow(unused_macros)]
macro_rules! extra {
    ($part:expr) => {
        $part
    };
}
#[cfg(tove_verify_only)]
macro_rules! extra {
    ($part:expr) => {
        Default::default()
    };
}

/// The engine of a curve, from its family, its module in `tove_curves` and its name.
macro_rules! engine {
    (double_odd, jq255e, $name:literal) => {
        pairing_free!(jq255e, $name, jq255(), with_ladder)
    };
    (double_odd, jq255s, $name:literal) => {
        pairing_free!(jq255s, $name, jq255(), with_ladder)
    };
    (double_odd, $curve:ident, $name:literal) => {
        pairing_free!($curve, $name, do255($name), with_ladder)
    };

    (twisted_edwards, jubjub, $name:literal) => {
        pairing_free!(jubjub, $name, edwards($name), of + EdwardsWorkloads, zcash)
    };
    (twisted_edwards, $curve:ident, $name:literal) => {
        pairing_free!($curve, $name, edwards($name), of + EdwardsWorkloads, weierstrass, montgomery)
    };

    (bls12, bls12_381, $name:literal) => {
        Engine {
            blobs: extra!(Some(&ceremony::BLOBS)),
            ..engine!(pairing, bls12_381, $name, tove_protocols::blobs::BlobWorkloads(&ceremony::BLOBS))
        }
    };
    ($pairing_family:ident, $curve:ident, $name:literal $(, $workloads:expr)*) => {{
        use tove_curves::$curve::{Fq, Fr, G1, G2, Pairing};
        let calculators: [Vec<Box<dyn Calculator>>; 3] = extra!([
            pairing_groups::calculators::<G1>(Group::G1),
            pairing_groups::calculators::<G2>(Group::G2),
            vec![Box::new(Pairings::<Pairing>::NEW)],
        ]);
        let calculators = calculators.into_iter().flatten().map(|boxed| &*Box::leak(boxed));
        Engine {
            name: $name,
            signing: Some(keep(bls!($curve))),
            calculators: calculators.collect::<Vec<_>>().leak(),
            pairing: extra!(Some(keep(Pairings::<Pairing>::NEW))),
            kzg: Some(keep(kzg!($curve))),
            blobs: None,
            workloads: extra!(keep([
                keep(FieldWorkloads::<Fq>::NEW) as &dyn Workloads,
                keep(tove_protocols::workloads::LaneWorkloads::<Fq>::NEW),
                keep(tove_protocols::workloads::FftWorkloads::<Fr>::NEW),
                keep(bls!($curve)),
                keep(pairing_groups::PointWorkloads::<G1, G2>::NEW),
                keep(Pairings::<Pairing>::NEW),
                keep(kzg!($curve)),
                $(keep($workloads),)*
                #[cfg(feature = "snarks")]
                keep(provers!($curve)),
            ])),
        }
    }};
}

/// KZG on a curve, with its built-in setup if it has one.
#[allow(unused_macros)]
macro_rules! kzg {
    (bls12_381) => {{
        #[cfg(not(tove_verify_only))]
        let kzg = kzg::KzgOn::new(Some(ceremony::ethereum));
        #[cfg(tove_verify_only)]
        let kzg = kzg::VerifyOnly(ceremony::ethereum_head);
        kzg
    }};
    ($curve:ident) => {
        kzg::KzgOn::<tove_curves::$curve::Pairing>::new(None)
    };
}

/// A pairing curve's signatures: as Ethereum has them on its curve, and as short as can be elsewhere.
#[allow(unused_macros)]
macro_rules! bls {
    (bls12_381) => {
        bls::Bls::<bls::KeysInG1<tove_curves::bls12_381::Pairing>>::NEW
    };
    ($curve:ident) => {
        bls::Bls::<bls::KeysInG2<tove_curves::$curve::Pairing>>::NEW
    };
}

/// Groth16 and PlonK, with the circuits of the curves over the scalar field if there are any.
#[allow(unused_macros)]
macro_rules! provers {
    (bls12_381) => {
        circuits::CIRCUITS
    };
    ($curve:ident) => {
        tove_snark::Provers::<tove_curves::$curve::Pairing>::NEW
    };
}

/// The engine of a curve without a pairing, from the constructors of its suite, of its alternative
/// workloads and of its further models.
#[allow(unused_macros)]
macro_rules! pairing_free {
    ($curve:ident, $name:literal, $suite:ident $arguments:tt, $others:ident $(+ $more:ident)? $(, $model:ident)*) => {{
        use tove_curves::$curve::{Fq, Point};
        use tove_protocols::pairing_free::{Alternatives, PairingFreeCalculator, Suite};
        let suite = Suite::<Point>::$suite $arguments;
        Engine {
            name: $name,
            signing: Some(keep(suite)),
            calculators: extra!(keep([
                keep(PairingFreeCalculator::<Point>::$suite $arguments) as &dyn Calculator,
                $(keep(PairingFreeCalculator::<Point>::$model($name)),)*
            ])),
            pairing: None,
            kzg: None,
            blobs: None,
            workloads: extra!(keep([
                keep(FieldWorkloads::<Fq>::NEW) as &dyn Workloads,
                keep(suite),
                keep(Alternatives::$others(suite)),
                $(keep(tove_protocols::pairing_free::$more::<tove_curves::$curve::Group>::NEW),)?
            ])),
        }
    }};
}

/// An engine is made once and serves until the program ends, so its parts are never freed.
fn keep<T>(part: T) -> &'static T {
    Box::leak(Box::new(part))
}

/// The engine of the curve of exactly this name. It is put together on first use, so that a curve
/// costs nothing to those who do not use it.
pub fn engine(name: &str) -> Option<&'static Engine> {
    static ENGINES: [OnceLock<Engine>; NAMES.len()] = [const { OnceLock::new() }; NAMES.len()];
    let index = NAMES.iter().position(|&known| known == name)?;
    Some(ENGINES[index].get_or_init(|| include!(concat!(env!("OUT_DIR"), "/engines.rs"))))
}

/// BLS with its keys in G2, on a curve whose own keys are in G1. Only bls12-381 is such a curve.
#[doc(hidden)]
pub fn keys_in_g2(name: &str) -> Option<&'static dyn Signing> {
    match name {
        #[cfg(curve = "bls12-381")]
        "bls12-381" => Some(&bls::Bls::<bls::KeysInG2<tove_curves::bls12_381::Pairing>>::NEW),
        _ => None,
    }
}

/// The engine of every curve, in the order in which they are listed to users.
pub fn engines() -> impl Iterator<Item = &'static Engine> + Clone {
    NAMES.iter().filter_map(|name| engine(name))
}
