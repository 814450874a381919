//! Curve files. One that is accepted states the true p and r, and its pairings pass their tests.
#![no_main]

use serde_json::Value;
use tove_commands::frame::{numbers, text};
use tove_commands::fuzzing::curve_file;
use tove_fuzz::*;

libfuzzer_sys::fuzz_target!(init: start("curves", seeds), |bytes: &[u8]| {
    let Ok(derived) = round_trip(curve_file, bytes) else { return };
    let [stated, derived] = [text::decode(bytes).unwrap(), derived].map(|text| text.parse::<Value>().unwrap());
    for key in ["p", "r"] {
        let number = |document: &Value| Some(numbers::integer(document[key].as_str()?).unwrap());
        assert!(number(&stated).is_none_or(|stated| Some(stated) == number(&derived)));
    }
    assert!(tove("params check --curve-file @input"));
});

/// A small curve of each family, at its shortest and in full.
fn seeds() -> Vec<Vec<u8>> {
    let shortest = [
        r#"{"family":"bn","seed":308}"#,
        r#"{"family":"bls12","seed":"2^9+47"}"#,
        r#"{"family":"bls24","seed":"-0x44"}"#,
        r#"{"family":"kss18","seed":"3584"}"#,
        r#"{"family":"bw6","inner":"bls12","seed":2521,"ht":-4,"hy":-2,"trace_case":3}"#,
        r#"{"family":"cp8","inner":"bls12","seed":2521,"ht":0,"hy":6}"#,
        r#"{"family":"cp12","inner":"bls12","seed":2521,"ht":-3,"hy":1}"#,
    ];
    let both = |file: &str| [file.into(), curve_file(&write("seed", file)).unwrap().into()];
    shortest.into_iter().flat_map(both).collect()
}
