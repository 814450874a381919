//! snarkjs's proving keys and witnesses. A changed witness proves only what the key's verifier accepts,
//! and a failure leaves no file.
#![no_main]

use tove_fuzz::*;

const CURVES: [&str; 2] = ["bn254", "bls12-381"];

libfuzzer_sys::fuzz_target!(init: start("zkeys", seeds), |bytes: &[u8]| {
    write("input", bytes);
    tove("inspect @input");
    for curve in CURVES {
        proves(&format!("@input @{curve}.wtns"));
        if proves(&format!("@{curve}.zkey @input")) {
            assert!(tove(&format!("groth16 verify @{curve}.json @public @proof")));
        }
    }
});

/// Whether this key and witness give a proof, whose points must then be in their groups.
fn proves(files: &str) -> bool {
    // Earlier runs have read the outputs, and a file that has been read is never replaced.
    for name in ["proof", "public"] {
        let _ = std::fs::remove_file(path(name));
    }
    let is_proved = tove(&format!("groth16 prove {files} @proof @public"));
    assert_eq!([path("proof").exists(), path("public").exists()], [is_proved; 2]);
    assert!(!is_proved || tove("groth16 calldata @public @proof"));
    is_proved
}

fn seeds() -> Vec<Vec<u8>> {
    let mut files = vec![testdata("groth16/plonk/circuit.zkey")];
    for curve in CURVES {
        let recorded = |name| testdata(&format!("groth16/{curve}/private/{name}"));
        let (key, witness) = (recorded("circuit.zkey"), recorded("witness.wtns"));
        write(&format!("{curve}.zkey"), &key);
        write(&format!("{curve}.wtns"), &witness);
        write(&format!("{curve}.json"), recorded("key.json"));
        assert!(proves(&format!("@{curve}.zkey @{curve}.wtns")));
        files.extend([key, witness]);
    }
    files
}
