//! Many paths in one command.

use crate::common::Sandbox;
use crate::signers;

/// Forty files in `dist`, signed by alice.
fn released(curve: &str) -> Sandbox {
    let s = signers(curve);
    (10..50).for_each(|number| s.write(format!("dist/{number}"), number.to_string()));
    s.shell("tove sign -k alice.key dist/*").ok();
    s
}

#[test]
fn a_batch_gives_each_path_the_verdict_that_it_gets_alone() {
    for curve in ["bls12-381", "bn254", "jq255e"] {
        let s = released(curve);
        s.shell("tove verify -p alice.pub dist/??").ok();
        // The two swapped signatures have the same sum as before.
        s.shell(
            "cd dist; mv 11.sig old; mv 12.sig 11.sig; mv old 12.sig
            echo changed > 30; rm 31.sig; tove sign -k ../bob.key 49",
        )
        .ok();
        let together = s.shell("tove verify --json -p alice.pub dist/??");
        let together = together.exits(2, "5 of 40 inputs failed").json_lines();
        let alone = s.shell("for f in dist/??; do tove verify --json -p alice.pub $f || :; done");
        assert_eq!(together, alone.ok().json_lines(), "{curve}");
        let failed = together.iter().filter(|line| line["ok"] == false);
        let failed: Vec<_> = failed.map(|line| line["path"].as_str().unwrap()).collect();
        assert_eq!(failed, ["dist/11", "dist/12", "dist/30", "dist/31", "dist/49"]);
    }
}

#[test]
fn a_wildcard_may_list_the_signatures_beside_their_files() {
    let s = released("jq255e");
    let verify = || s.shell("tove verify -p alice.pub dist/*");
    assert_eq!(verify().exits(0, "not verifying 40 signatures").out().lines().count(), 40);
    s.shell("tove sign -k alice.key dist/*").exits(0, "not signing dist/10.sig");
    assert!(!s.exists("dist/10.sig.sig"));

    // A signature that is itself signed is checked, and one without its file is no success.
    s.tove("sign -k bob.key dist/10.sig").ok();
    verify().exits(1, "1 of 41 inputs failed");
    s.shell("rm dist/10.sig.sig dist/20").ok();
    verify().exits(2, "dist/20.sig is itself a signature");
}
