//! The public vectors, through the command line.

use serde_json::Value;

use crate::common::{Sandbox, vector_cases};

fn text(value: &Value) -> &str {
    value.as_str().unwrap()
}

#[test]
#[ignore = "needs TOVE_VECTORS"]
fn double_odd_signatures_and_shared_keys() {
    let s = Sandbox::new();
    for curve in ["jq255e", "jq255s", "do255e", "do255s"] {
        let import =
            |case: &Value| s.write("k", format!("tove-secret-key-1:{curve}:{}", text(&case["sk"])));
        for case in vector_cases(&format!("{curve}/sign.jsonl")) {
            let [hash, seed, key, signature] =
                ["hash", "seed", "pk", "signature"].map(|field| text(&case[field]));
            import(&case);
            s.write("m", hex::decode(text(&case["message"])).unwrap());
            let sign = format!("sign -k k --hash {hash} --nonce-seed={seed} --format hex -o - m");
            assert_eq!(s.tove(&sign).ok().out(), signature);
            s.tove(&format!("verify -p {curve}:{key} --hash {hash} -s {signature} m")).ok();
        }
        for case in vector_cases(&format!("{curve}/ecdh.jsonl")) {
            import(&case);
            let run = s.tove(&format!("ecdh -k k -p {}", text(&case["peer"])));
            let (status, printed) =
                if case["ok"] == true { (0, text(&case["secret"])) } else { (2, "") };
            assert_eq!(run.exits(status, "").out(), printed);
        }
    }
}

#[test]
#[ignore = "needs TOVE_VECTORS"]
fn ethereum_bls_signatures() {
    let s = Sandbox::new();
    let message =
        |case: &Value| s.write("m", hex::decode(text(&case["input"]["message"])).unwrap());
    let joined = |list: &Value, flag: &str| -> String {
        list.as_array().unwrap().iter().map(|item| format!(" {flag} {}", text(item))).collect()
    };
    let expect = |arguments: &str, case: &Value| {
        let (status, printed) = case["output"].as_str().map_or((2, ""), |printed| (0, printed));
        assert_eq!(s.tove(arguments).exits(status, "").out(), printed);
    };
    for case in vector_cases("bls-sig/sign.jsonl") {
        message(&case);
        s.write("k", format!("tove-secret-key-1:bls12-381:{}", text(&case["input"]["privkey"])));
        expect("sign -k k --hash none --format hex -o - m", &case);
    }
    for case in vector_cases("bls-sig/aggregate.jsonl") {
        expect(
            &format!(
                "aggregate -c bls12-381 --format hex {}",
                joined(&case["input"]["signatures"], "")
            ),
            &case,
        );
    }
    for case in
        [vector_cases("bls-sig/verify.jsonl"), vector_cases("bls-sig/fast_aggregate_verify.jsonl")]
            .concat()
    {
        message(&case);
        let keys = match case["input"]["pubkey"].as_str() {
            Some(key) => format!("-p {key}"),
            None => joined(&case["input"]["pubkeys"], "-p") + " --aggregate --assume-possession",
        };
        let signature = text(&case["input"]["signature"]);
        let run = s.tove(&format!("verify -c bls12-381 --hash none {keys} -s {signature} m"));
        assert_eq!(run.status == Some(0), case["output"] == true, "{}", case["name"]);
    }
}
