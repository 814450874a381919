//! G1, G2 and BLS signatures on every pairing curve that was built.

mod arithmetic;
#[path = "../../../field/tests/common/backends.rs"]
mod backends;
mod batches;
#[path = "../common/mod.rs"]
mod common;
mod reference;
mod refusals;
mod signatures;
mod vectors;

use std::sync::LazyLock;

use backends::on_every_backend;
use serde_json::Value;
use tove_derive::{BigInt, PairingCurve};
use tove_registry::{Calculator, Engine, Group, SPECS, engines};

/// Each engine beside its slow reference.
static CURVES: LazyLock<Vec<(&Engine, PairingCurve)>> = LazyLock::new(|| {
    let spec = |name| SPECS.iter().find(|spec| spec.name == name).unwrap();
    engines().filter_map(|engine| Some((engine, spec(engine.name).pairing()?))).collect()
});

/// One group of one curve.
struct Subject {
    engine: &'static Engine,
    curve: &'static PairingCurve,
    group: &'static tove_derive::Group,
    /// `g1` or `g2`.
    key: &'static str,
    /// The default model first.
    models: Vec<&'static dyn Calculator>,
}

impl Subject {
    fn new((engine, curve): &'static (&Engine, PairingCurve), which: Group) -> Self {
        let (group, key) = if which == Group::G1 { (&curve.g1, "g1") } else { (&curve.g2, "g2") };
        let models = engine.calculators.iter().copied().filter(|model| model.group() == which);
        let subject = Self { engine, curve, group, key, models: models.collect() };
        assert!(!subject.models.is_empty(), "{subject} has no calculator");
        subject
    }

    fn all() -> impl Iterator<Item = Self> {
        CURVES.iter().flat_map(|curve| [Group::G1, Group::G2].map(|which| Self::new(curve, which)))
    }

    fn encode(&self, point: &tove_derive::Point) -> Vec<u8> {
        reference::compress(self.group.curve.field(), point)
    }
}

impl std::fmt::Display for Subject {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(out, "{} {}", self.engine.name, self.key)
    }
}

fn scalar(value: &BigInt) -> Vec<u8> {
    value.magnitude().to_bytes_le()
}

fn integer(value: &Value) -> BigInt {
    tove_derive::integer::literal(value.as_str().unwrap())
}
