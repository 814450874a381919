//! The mnemonics of BIP-39: English words that stand for a seed, and end in a checksum.

use bip39::Language;
use unicode_normalization::UnicodeNormalization;
use zeroize::Zeroizing;

use super::stretch::normalised;
use crate::keys::error::KeyError;
use crate::text;

/// No two words of the list start with the same four letters, and backups often keep only those.
const STEM: usize = 4;

/// Words of the list with a valid checksum, joined by spaces.
#[doc(hidden)]
pub struct Mnemonic(Zeroizing<String>);

/// Why a text is not a mnemonic. It names no word, only places, which count from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[doc(hidden)]
pub enum MnemonicFlaw {
    #[error("a mnemonic has 12, 15, 18, 21 or 24 words, and this has {0}")]
    Count(usize),
    #[error("{} not in the English list of BIP-39", places(.0))]
    Unknown(Vec<usize>),
    #[error("word {0} has another number before it")]
    Numbering(usize),
    #[error("every word is in the list, but the checksum fails: a word is wrong or out of place")]
    Checksum,
}

fn places(places: &[usize]) -> String {
    let places: Vec<_> = places.iter().map(usize::to_string).collect();
    match &places[..] {
        [first @ .., last] if !first.is_empty() => {
            format!("words {} and {last} are", first.join(", "))
        }
        _ => format!("word {} is", places.concat()),
    }
}

#[doc(hidden)]
impl Mnemonic {
    /// Reads the words in any case and layout, perhaps numbered, or all cut to four letters. Looking
    /// them up is not constant-time.
    pub fn parse(file: &str) -> Result<Self, MnemonicFlaw> {
        let mut plain = Zeroizing::new(String::with_capacity(11 * file.len()));
        plain.extend(file.nfkd().map(|c| c.to_ascii_lowercase()));
        let typed = words(&plain)?;
        if !matches!(typed.len(), 12 | 15 | 18 | 21 | 24) {
            return Err(MnemonicFlaw::Count(typed.len()));
        }
        let are_stems = typed.iter().all(|word| word.len() <= STEM);
        let (mut phrase, mut unknown) = (Zeroizing::new(String::with_capacity(9 * 24)), Vec::new());
        for (word, place) in typed.into_iter().zip(1..) {
            let mut longer = Language::English.words_by_prefix_iter(word);
            match longer.find(|&known| known == word || are_stems && word.len() == STEM) {
                Some(known) => phrase.extend([known, " "]),
                None => unknown.push(place),
            }
        }
        if !unknown.is_empty() {
            return Err(MnemonicFlaw::Unknown(unknown));
        }
        phrase.pop();
        let checked = bip39::Mnemonic::parse_in_normalized(Language::English, &phrase);
        checked.map(|_| Self(phrase)).map_err(|_| MnemonicFlaw::Checksum)
    }

    /// Its seed under this passphrase, which may be empty. Every passphrase gives some seed.
    pub fn seed(&self, passphrase: &[u8]) -> Result<Zeroizing<[u8; 64]>, KeyError> {
        let salt = Zeroizing::new(["mnemonic", &normalised(passphrase)?].concat());
        let mut seed = Zeroizing::new([0; 64]);
        pbkdf2::pbkdf2_hmac::<sha2::Sha512>(self.0.as_bytes(), salt.as_bytes(), 2048, &mut *seed);
        Ok(seed)
    }
}

/// The words of a text, without their numbers. Those must count up, since a card that is read across
/// its columns has the words in another order.
fn words(text: &str) -> Result<Vec<&str>, MnemonicFlaw> {
    let is_break = |c: char| c.is_whitespace() || ",;.:)[]\"'“”\u{200b}".contains(c);
    let parts = text::lines(text).flat_map(|(_, line)| line.split(is_break));
    let mut words = Vec::new();
    for part in parts.filter(|part| !part.is_empty()) {
        match part.parse::<usize>() {
            Ok(number) if number == words.len() + 1 => {}
            Ok(_) => return Err(MnemonicFlaw::Numbering(words.len() + 1)),
            Err(_) => words.push(part),
        }
    }
    Ok(words)
}
