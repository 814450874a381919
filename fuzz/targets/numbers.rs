//! Lists of numbers and of terms, sizes and ranges. A list reads the same in UTF-16, and as decimal,
//! hex and JSON.
#![no_main]

use std::sync::LazyLock;

use num_bigint::BigUint;
use tove_commands::frame::{curve, numbers, text};
use tove_fuzz::*;

static MODULUS: LazyLock<Vec<u8>> =
    LazyLock::new(|| curve::find("bls12-381").unwrap().kzg.unwrap().modulus());

libfuzzer_sys::fuzz_target!(init: start("numbers", seeds), |bytes: &[u8]| match bytes {
    [b't', rest @ ..] => {
        write("input", rest);
        tove("calc msm @input");
    }
    [b'r', rest @ ..] => range(&String::from_utf8_lossy(rest)),
    _ => text::decode(bytes).iter().for_each(|text| list(text)),
});

fn list(list: &str) {
    if let Ok(size) = numbers::size(list) {
        assert!(numbers::integer(list).ok().is_none_or(|number| number == size.into()));
    }
    let parse = |list: &str| numbers::elements(list, &MODULUS, 4096).ok();
    let found = parse(list);
    assert_eq!(parse(&text::decode(&utf16(list)).unwrap()), found);
    let Some(found) = found else { return };
    assert!(found.chunks(32).all(|element| element.len() == 32 && element < &MODULUS[..]));
    let numbers = || found.chunks(32).map(BigUint::from_bytes_be);
    let decimal: String = numbers().map(|number| format!("{number:078}\n")).collect();
    let json = serde_json::json!(numbers().map(|n| format!("{n:#x}")).collect::<Vec<_>>());
    assert!([decimal, json.to_string()].iter().all(|list| parse(list).as_ref() == Some(&found)));
}

/// Of a proof of bytes 126900..127200, 299990.. and 5..6, only those come out.
fn range(word: &str) {
    if tove(&format!("kzg verify @commitment @proof -o @bytes --range={}", word.replace(' ', "\t")))
    {
        let bytes = read("bytes");
        assert!((1..=300).contains(&bytes.len()));
        assert!(bytes.windows(2).all(|pair| pair[1] == (pair[0] + 1) % 251));
    }
}

fn seeds() -> Vec<Vec<u8>> {
    let proof = testdata("kzg/ranges.json");
    let json: serde_json::Value = serde_json::from_slice(&proof).unwrap();
    write("commitment", json["commitment"].as_str().unwrap());
    write("proof", proof);
    range("5..6");
    assert_eq!(read("bytes"), [5]);
    let point = hex::encode(curve::find("jq255e").unwrap().calculators[0].generator());
    let seeds = [
        "1, 2, 3 # a comment\n0x04;5\n",
        "value\r\n\"1,000\"\r\n7\r\n",
        "[1, \"0x02\",\n 3]",
        "4KiB",
        "2^16",
        &format!("{}\n{}\n", "0a".repeat(32), "01".repeat(32)),
        &format!("tscalar,point\n5,G\n0x07 {point}\n"),
        "r124KiB+16",
        "r299990..",
        "r5..0x6",
    ];
    seeds.map(Vec::from).to_vec()
}
