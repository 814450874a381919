//! Every curve as an engine that works on bytes.
//!
//! This is where the generic protocols meet the curves, and so where nearly all code is compiled.

#[cfg(curve = "bls12-381")]
mod ceremony;
#[cfg(curve = "bls12-381")]
mod circuits;

pub use tove_curves::SPECS;
pub use tove_field::{Backend, Tally, cpu_features, cycle_count};
pub use tove_protocols::engine::*;
pub use tove_protocols::kzg;

use tove_protocols::workloads::FieldWorkloads;
#[allow(unused_imports)]
use tove_protocols::{bls, pairings::Pairings, points};

/// The engine of a curve, from its family, its module in `tove_curves` and its name.
macro_rules! engine {
    (double_odd, jq255e, $name:literal) => {
        small!(jq255e, $name, jq255(), with_ladder)
    };
    (double_odd, jq255s, $name:literal) => {
        small!(jq255s, $name, jq255(), with_ladder)
    };
    (double_odd, $curve:ident, $name:literal) => {
        small!($curve, $name, do255($name), with_ladder)
    };

    (twisted_edwards, jubjub, $name:literal) => {
        small!(jubjub, $name, edwards($name), of, zcash)
    };
    (twisted_edwards, $curve:ident, $name:literal) => {
        small!($curve, $name, edwards($name), of, weierstrass, montgomery)
    };

    (bls12, bls12_381, $name:literal) => {
        Engine {
            blobs: Some(&ceremony::BLOBS),
            ..engine!(pairing, bls12_381, $name, tove_protocols::blobs::BlobWorkloads(&ceremony::BLOBS))
        }
    };
    ($pairing_family:ident, $curve:ident, $name:literal $(, $workloads:expr)*) => {
        Engine {
            name: $name,
            signing: Some(&bls!($curve)),
            calculators: &{
                use tove_algebra::weierstrass::Curve;
                use tove_curves::$curve::{G1, G2, Pairing};
                const COUNT: usize = G1::MODELS.len() + G2::MODELS.len() + 1;
                points::calculators::<G1, G2, COUNT>(&Pairings::<Pairing>::NEW)
            },
            pairing: Some(&Pairings::<tove_curves::$curve::Pairing>::NEW),
            kzg: Some(&kzg!($curve)),
            workloads: &[
                &FieldWorkloads::<tove_curves::$curve::Fq>::NEW,
                &tove_protocols::workloads::FftWorkloads::<tove_curves::$curve::Fr>::NEW,
                &bls!($curve),
                &points::PointWorkloads::<tove_curves::$curve::G1, tove_curves::$curve::G2>::NEW,
                &Pairings::<tove_curves::$curve::Pairing>::NEW,
                &kzg!($curve),
                $(&$workloads,)*
                &provers!($curve),
            ],
            ..NOTHING
        }
    };
}

/// KZG on a curve, with its built-in setup if it has one.
#[allow(unused_macros)]
macro_rules! kzg {
    (bls12_381) => {
        kzg::KzgOn::new(Some(ceremony::ethereum))
    };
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
macro_rules! small {
    ($curve:ident, $name:literal, $suite:ident $arguments:tt, $others:ident $(, $model:ident)*) => {{
        use tove_curves::$curve::{Fq, Point};
        use tove_protocols::small::{Alternatives, SmallCalculator, Suite};
        const SUITE: Suite<Point> = Suite::$suite $arguments;
        Engine {
            name: $name,
            signing: Some(&SUITE),
            calculators: &[
                &SmallCalculator::<Point>::$suite $arguments,
                $(&SmallCalculator::<Point>::$model($name)),*
            ],
            workloads: &[&FieldWorkloads::<Fq>::NEW, &SUITE, &Alternatives::$others(SUITE)],
            ..NOTHING
        }
    }};
}

const NOTHING: Engine = Engine {
    name: "",
    signing: None,
    calculators: &[],
    pairing: None,
    kzg: None,
    blobs: None,
    workloads: &[],
};

/// Every curve, in the order in which they are listed to users.
pub static ENGINES: &[Engine] = include!(concat!(env!("OUT_DIR"), "/engines.rs"));
