//! Mnemonics and paths. No error shows a word, and how the words are laid out never changes the seed.
#![no_main]

use tove_formats::keys::internal::{KeyPath, Mnemonic, MnemonicFlaw};
use tove_formats::text;
use tove_fuzz::*;

const WORDS: &str = "legal winner thank year wave sausage worth useful legal winner thank yellow";

libfuzzer_sys::fuzz_target!(init: start("mnemonics", seeds), |bytes: &[u8]| {
    let Some(text) = text::decode(bytes) else { return };
    if let Ok(path) = text.parse::<KeyPath>() {
        assert_eq!(path.to_string().parse(), Ok(path));
    }
    let again = Mnemonic::parse(&text.to_ascii_uppercase().replace(' ', "\t ").replace('\n', "\r\n"));
    match Mnemonic::parse(&text) {
        Ok(mnemonic) => assert_eq!(mnemonic.seed(bytes), again.ok().unwrap().seed(bytes)),
        Err(flaw) => {
            assert!(WORDS.split(' ').all(|word| !flaw.to_string().contains(word)));
            if let MnemonicFlaw::Unknown(places) = flaw {
                assert!(places.iter().all(|place| (1..=24).contains(place)));
            }
        }
    }
});

fn seeds() -> Vec<Vec<u8>> {
    let numbered: String =
        WORDS.split(' ').zip(1..).map(|(word, n)| format!("{n}. {word}\n")).collect();
    let stems: Vec<_> = WORDS.split(' ').map(|word| &word[..4]).collect();
    vec![
        utf16(WORDS),
        WORDS.into(),
        numbered.into(),
        stems.join(",").into(),
        "m/12381/3600/0/0/0".into(),
    ]
}
