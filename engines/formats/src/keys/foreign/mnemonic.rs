//! The mnemonics of BIP-39: English words that stand for a seed, and end in a checksum.

use bip39::Language;
use sha2::{Digest, Sha256};
use subtle::{Choice, ConditionallySelectable, ConstantTimeEq};
use zeroize::Zeroizing;

use super::stretch::{nfkd, normalised};
use crate::keys::error::KeyError;
use crate::text;

/// No two words of the list start with the same four letters, and backups often keep only those.
const STEM: usize = 4;
const LONGEST_WORD: usize = 8;
/// The bits in a word's number, since the list has 2048.
const WORD_BITS: usize = 11;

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
    /// Reads the words in any case and layout, perhaps numbered, or all cut to four letters. Its time
    /// depends on their lengths, but not on their letters.
    pub fn parse(file: &str) -> Result<Self, MnemonicFlaw> {
        let mut plain = nfkd(file);
        plain.make_ascii_lowercase();
        let typed = words(&plain)?;
        if !matches!(typed.len(), 12 | 15 | 18 | 21 | 24) {
            return Err(MnemonicFlaw::Count(typed.len()));
        }
        let are_stems = typed.iter().all(|word| word.len() <= STEM);
        let (mut phrase, mut unknown) = (Zeroizing::new(String::with_capacity(9 * 24)), Vec::new());
        let mut bits = Zeroizing::new([0; 24 * WORD_BITS / 8]);
        for (index, word) in typed.iter().enumerate() {
            let Some((number, letters)) = look_up(word, are_stems) else {
                unknown.push(index + 1);
                continue;
            };
            phrase
                .extend(letters.trim_ascii_end().iter().chain(b" ").map(|&byte| char::from(byte)));
            for (at, shift) in (index * WORD_BITS..).zip((0..WORD_BITS).rev()) {
                bits[at / 8] |= (((number >> shift) & 1) as u8) << (7 - at % 8);
            }
        }
        if !unknown.is_empty() {
            return Err(MnemonicFlaw::Unknown(unknown));
        }
        phrase.pop();
        // Every three words have four bytes of entropy, and add one bit to the checksum after it.
        let triples = typed.len() / 3;
        let difference = Sha256::digest(&bits[..4 * triples])[0] ^ bits[4 * triples];
        (difference >> (8 - triples) == 0).then_some(Self(phrase)).ok_or(MnemonicFlaw::Checksum)
    }

    /// Its seed under this passphrase, which may be empty. Every passphrase gives some seed.
    pub fn seed(&self, passphrase: &[u8]) -> Result<Zeroizing<[u8; 64]>, KeyError> {
        let salt = Zeroizing::new(["mnemonic", &normalised(passphrase)?].concat());
        let mut seed = Zeroizing::new([0; 64]);
        pbkdf2::pbkdf2_hmac::<sha2::Sha512>(self.0.as_bytes(), salt.as_bytes(), 2048, &mut *seed);
        Ok(seed)
    }
}

/// The number of a word or stem in the list, and the whole word filled up with spaces. It is compared
/// with every word there, and nothing branches on the outcome.
fn look_up(word: &str, is_stem: bool) -> Option<(u16, [u8; LONGEST_WORD])> {
    let packed = |word: &str| {
        let mut letters = [b' '; LONGEST_WORD];
        letters.get_mut(..word.len())?.copy_from_slice(word.as_bytes());
        Some(u64::from_le_bytes(letters))
    };
    let (typed, compared) = (packed(word)?, if is_stem { (1 << (8 * STEM)) - 1 } else { u64::MAX });
    let (mut is_found, mut number, mut letters) = (Choice::from(0), 0u16, 0u64);
    for (known, index) in Language::English.word_list().iter().zip(0..) {
        let known = packed(known).expect("no word of the list is longer");
        let is_it = ((known ^ typed) & compared).ct_eq(&0);
        number.conditional_assign(&index, is_it);
        letters.conditional_assign(&known, is_it);
        is_found |= is_it;
    }
    bool::from(is_found).then_some((number, letters.to_le_bytes()))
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
