//! The six curves without a pairing, through their engines.

#[path = "../../../field/tests/common/backends.rs"]
mod backends;
#[path = "../common/mod.rs"]
mod common;
mod oracles;
mod reference;
mod schemes;
mod vectors;

use backends::on_every_backend;
use rand::rngs::StdRng;
use rand::{Rng, SeedableRng};
use tove_registry::{Calculator, Engine};

const DOUBLE_ODD: [&str; 4] = ["jq255e", "jq255s", "do255e", "do255s"];
const EDWARDS: [&str; 2] = ["bandersnatch", "jubjub"];

/// Those of the named curves that this build has.
fn engines(names: &[&str]) -> Vec<&'static Engine> {
    tove_registry::engines().filter(|engine| names.contains(&engine.name)).collect()
}

fn all_engines() -> Vec<&'static Engine> {
    [engines(&DOUBLE_ODD), engines(&EDWARDS)].concat()
}

fn model(engine: &Engine, name: &str) -> &'static dyn Calculator {
    *engine.calculators.iter().find(|calculator| calculator.model() == name).unwrap()
}

/// Repeatable random bytes.
struct Noise(StdRng);

impl Noise {
    fn new() -> Self {
        Self(StdRng::seed_from_u64(6))
    }

    fn bytes<const N: usize>(&mut self) -> [u8; N] {
        let mut bytes = [0; N];
        self.0.fill_bytes(&mut bytes);
        bytes
    }
}

/// The bytes of a hex field of a JSON object.
fn bytes(case: &serde_json::Value, field: &str) -> Vec<u8> {
    hex::decode(case[field].as_str().unwrap_or_else(|| panic!("no {field} in {case}"))).unwrap()
}

/// The lines about one curve in a file of testdata/small-curves.
fn recorded(file: &str, engine: &Engine) -> Vec<serde_json::Value> {
    let cases = common::json_lines(&common::read_testdata(&format!("small-curves/{file}")));
    cases.into_iter().filter(|case| case["curve"] == engine.name).collect()
}

#[test]
fn each_name_gives_its_own_engine_once() {
    for &name in tove_registry::NAMES {
        let [first, second] = [name; 2].map(|name| tove_registry::engine(name).unwrap());
        assert!(first.name == name && std::ptr::eq(first, second), "{name}");
    }
    assert!(tove_registry::engine("JQ255E").is_none());
}
