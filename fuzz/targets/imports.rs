//! Other programs' setups: Ethereum's three texts, gnark-crypto's, snarkjs's and bare points.
//! Whatever is imported passes the full check.
#![no_main]

use num_bigint::BigUint;
use serde_json::json;
use tove_fuzz::*;
use tove_registry::kzg::SetupFile;
use tove_registry::{Engine, Group, KzgSetup, SPECS, Section};

libfuzzer_sys::fuzz_target!(init: start("imports", seeds), |bytes: &[u8]| {
    if let Some((selector, bytes)) = bytes.split_first() {
        let size = if selector % 2 == 0 { "" } else { " --size 2" };
        // Bare points take two files. The second has two points of G2.
        let (first, second) = bytes.split_at(bytes.len().saturating_sub(192));
        if selector & 2 == 0 {
            imports(bytes, size);
        } else {
            write("second", second);
            imports(first, &format!(" @second{size}"));
        }
    }
});

fn imports(bytes: &[u8], flags: &str) -> bool {
    write("input", bytes);
    let is_imported = tove(&format!("kzg setup import @input -o @imported{flags}"));
    if is_imported {
        assert!(tove("kzg setup check @imported"));
        // This process has now read it, and would refuse to replace it.
        std::fs::remove_file(path("imported")).unwrap();
    }
    is_imported
}

fn seeds() -> Vec<Vec<u8>> {
    let (mut files, mut bare) = (vec![testdata("blobs/gnark-bls12-381.dump")], vec![2]);
    for curve in ["bls12-381", "bn254"] {
        let ours = made_by(&format!("kzg setup new -c {curve} --size 3 --insecure-tau 5 -o @made"));
        write("ours", &ours);
        let engine = tove_commands::frame::curve::find(curve).unwrap();
        let setup =
            engine.kzg.unwrap().load_vartime(SetupFile::open(ours.into()).unwrap()).unwrap();
        let gnark = made_by("kzg setup export @ours --format gnark --force -o @made");
        let sizes = setup.info().sizes;
        let without_lines = gnark[..4 + 4 * sizes.g1 + 2 * sizes.g2].to_vec();
        files.extend([gnark, without_lines, ptau(engine, &*setup)]);
        if curve == "bls12-381" {
            files.extend(ethereum(&*setup));
            bare.extend(
                [Section::G1Powers, Section::G2Powers]
                    .map(|all| points(&*setup, all, 2))
                    .concat()
                    .concat(),
            );
        }
    }
    assert!(files.iter().all(|file| imports(file, "")));
    files.push(testdata("blobs/gnark-bls12-381-lagrange.srs"));
    let selected =
        files.iter().flat_map(|file| [0, 1].map(|selector| [&[selector], &file[..]].concat()));
    selected.chain([bare]).collect()
}

fn points(setup: &dyn KzgSetup, section: Section, count: usize) -> Vec<Vec<u8>> {
    (0..count).map(|at| setup.export_vartime(section, at..at + 1).unwrap()).collect()
}

/// The text, the JSON and a transcript, with two points in each list. `export` writes no fewer than 4096.
fn ethereum(setup: &dyn KzgSetup) -> [Vec<u8>; 3] {
    let lists = [Section::Lagrange, Section::G2Powers, Section::G1Powers]
        .map(|section| points(setup, section, 2).iter().map(hex::encode).collect::<Vec<_>>());
    let json = json!({ "g1_lagrange": lists[0], "g2_monomial": lists[1], "g1_monomial": lists[2] });
    let powers = json!({ "G1Powers": lists[2], "G2Powers": lists[1] });
    let one = json!({ "numG1Powers": 2, "numG2Powers": 2, "powersOfTau": powers, "witness": {} });
    let transcript = json!({ "transcripts": [one, one], "participantIds": ["a\"b"] });
    let text = format!("2\n2\n{}\n", lists.concat().join("\n"));
    [text, json.to_string(), transcript.to_string()].map(String::into_bytes)
}

/// A file of the power 1.
fn ptau(engine: &Engine, setup: &dyn KzgSetup) -> Vec<u8> {
    let curve = SPECS.iter().find(|spec| spec.name == engine.name).unwrap().pairing().unwrap();
    let (p, size) = (curve.p.magnitude(), setup.info().sizes.g1);
    let montgomery = |group, section, count| {
        let calculator = engine.calculators.iter().find(|known| known.group() == group).unwrap();
        let points = points(setup, section, count);
        let pairs = points.iter().flat_map(|point| calculator.coordinates_vartime(point).unwrap());
        let scaled = pairs.flat_map(|coordinate| coordinate.coefficients).flat_map(|number| {
            let mut bytes = ((BigUint::from_bytes_be(&number) << (8 * size)) % p).to_bytes_le();
            bytes.resize(size, 0);
            bytes
        });
        scaled.collect()
    };
    let word = |number: usize| (number as u32).to_le_bytes().to_vec();
    let sections: [Vec<u8>; 3] = [
        [word(size), p.to_bytes_le(), word(1), word(1)].concat(),
        montgomery(Group::G1, Section::G1Powers, 3),
        montgomery(Group::G2, Section::G2Powers, 2),
    ];
    let mut file = [b"ptau".to_vec(), word(1), word(3)].concat();
    for (body, number) in sections.into_iter().zip(1..) {
        file.extend([word(number), word(body.len()), word(0), body].concat());
    }
    file
}
