//! Our setup files, with their checksums put right. One that passes the check has a seed's points and
//! history, and openings made with it verify.
#![no_main]

use std::sync::OnceLock;

use tove_fuzz::*;
use tove_registry::kzg::SetupFile;
use tove_registry::{Fingerprint, Form, KzgSetup, Receipt};

static GENUINE: OnceLock<Vec<(Fingerprint, Vec<Receipt>)>> = OnceLock::new();

libfuzzer_sys::fuzz_target!(init: start("setups", seeds), |bytes: &[u8]| {
    let mut bytes = bytes.to_vec();
    seal(&mut bytes);
    let Some(setup) = load(bytes) else { return };
    let zero = vec![0; setup.info().sizes.scalar];
    let list = [&zero[1..], &[7]].concat().repeat(2);
    let openings = setup.open_vartime(Form::Evaluations, &[&list], &[&zero]);
    if setup.check_vartime(&|_| ()).is_ok() {
        assert!(setup.verify_vartime(&openings.unwrap()).unwrap());
        assert!(GENUINE.get().unwrap().contains(&identity(&*setup)));
    }
});

fn load(bytes: Vec<u8>) -> Option<Box<dyn KzgSetup>> {
    let file = SetupFile::open(bytes.into()).ok()?;
    tove_registry::engine(file.curve())?.kzg?.load_vartime(file).ok()
}

fn identity(setup: &dyn KzgSetup) -> (Fingerprint, Vec<Receipt>) {
    (setup.info().fingerprint, setup.receipts_vartime().unwrap())
}

/// Rewrites the checksums as docs/kzg-formats.md has them, as far as the file goes.
fn seal(bytes: &mut [u8]) -> Option<()> {
    let numbers: &[[u8; 4]; 7] = bytes.get(37..65)?.as_chunks().0.try_into().ok()?;
    let [g1, g2, scalar, contributions, g2_powers, g1_powers, width] =
        numbers.map(|number| u32::from_be_bytes(number) as usize);
    let mut at = 65 + 2 * g1 + 2 * g2;
    let header = *blake3::hash(bytes.get(..at)?).as_bytes();
    bytes.get_mut(at..at + 32)?.copy_from_slice(&header);
    at += 32;
    let sections =
        [(contributions, 2 * g1 + scalar), (g2_powers, g2), (g1_powers, 2 * g1), (width, 2 * g1)];
    for (count, size) in sections.into_iter().filter(|&(count, _)| (1..=1024).contains(&count)) {
        let end = at + count * size;
        let sealed = [&header, &(at as u64).to_be_bytes()[..], bytes.get(at..end)?].concat();
        bytes.get_mut(end..end + 32)?.copy_from_slice(blake3::hash(&sealed).as_bytes());
        at = end + 32;
    }
    Some(())
}

fn seeds() -> Vec<Vec<u8>> {
    let mut seeds = ["kzg/known.setup", "kzg/contributed.setup"].map(testdata).to_vec();
    for curve in ["bls12-381", "bn254"] {
        seeds
            .push(made_by(&format!("kzg setup new -c {curve} --size 3 --insecure-tau 5 -o @made")));
    }
    for seed in &seeds {
        let mut sealed = seed.clone();
        assert!(seal(&mut sealed).is_some() && sealed == *seed);
    }
    GENUINE
        .set(seeds.iter().map(|seed| identity(&*load(seed.clone()).unwrap())).collect())
        .unwrap();
    seeds
}
