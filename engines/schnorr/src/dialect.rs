//! What each specification feeds to its hashes. docs/schemes.md has the layouts.

use blake2::digest::Update;
use blake2::{Blake2b512, Blake2s256, Digest};
use shake::{ExtendableOutput, Shake256};
use zeroize::Zeroizing;

use crate::exchange::shared_key;

/// What gets signed.
#[derive(Clone, Copy, Debug)]
pub enum Message<'a> {
    /// The bytes themselves.
    Raw(&'a [u8]),
    /// The name of a hash, such as `sha256`, and their digest. On do255 the name is an object
    /// identifier.
    Hashed(&'a str, &'a [u8]),
}

/// A message as the hashes take it, in pieces.
pub(crate) type Prepared<'a> = [&'a [u8]; 4];

/// Hashes a curve's name, some parts and a message into the output.
type Hash = fn(Option<&str>, &[&[u8]], &[&[u8]], &mut [u8]);

/// A family of schemes that hash alike. Hashes other than BLAKE2s are reached through a function
/// pointer, so that a program links only the hashes of the schemes that it uses.
#[derive(Clone, Copy)]
pub(crate) struct Dialect {
    /// If there is a name, every hash starts with it.
    pub(crate) name: Option<&'static str>,
    style: Style,
}

#[derive(Clone, Copy)]
enum Style {
    /// BLAKE2s, and signatures (c, s) with a challenge of 16 bytes.
    Jq255,
    /// The same for groups whose order is not near a power of two, with this hash for a wider nonce.
    WideNonce(Hash),
    /// This hash for everything, and signatures (R, s).
    Do255(Hash),
}

impl Dialect {
    pub(crate) const JQ255: Self = Self { name: None, style: Style::Jq255 };

    pub(crate) const fn with_wide_nonce(name: &'static str) -> Self {
        Self { name: Some(name), style: Style::WideNonce(blake::<Blake2b512>) }
    }

    pub(crate) const fn do255(name: &'static str) -> Self {
        Self { name: Some(name), style: Style::Do255(shake) }
    }

    pub(crate) fn is_do255(self) -> bool {
        matches!(self.style, Style::Do255(_))
    }

    pub(crate) fn prepare(self, message: Message) -> Prepared {
        match (self.is_do255(), message) {
            (true, Message::Raw(bytes)) => [b"", b"", b":", bytes],
            (true, Message::Hashed(hash, digest)) => [b"", hash.as_bytes(), b":", digest],
            (false, Message::Raw(bytes)) => [b"\x52", b"", b"", bytes],
            (false, Message::Hashed(hash, digest)) => [b"\x48", hash.as_bytes(), b"\0", digest],
        }
    }

    /// The length of the part of a signature before s.
    pub(crate) fn head_length(self) -> usize {
        if self.is_do255() { 32 } else { 16 }
    }

    /// The part of a signature before s.
    pub(crate) fn head<'a>(self, commitment: &'a [u8; 32], challenge: &'a [u8; 32]) -> &'a [u8] {
        if self.is_do255() { commitment } else { &challenge[..16] }
    }

    /// The nonce, as a little-endian integer, and how many bytes it has.
    pub(crate) fn nonce(
        self,
        [secret, public]: [&[u8; 32]; 2],
        seed: &[u8],
        message: &Prepared,
    ) -> (Zeroizing<[u8; 64]>, usize) {
        let (mut nonce, length) = (Zeroizing::new([0; 64]), (seed.len() as u64).to_le_bytes());
        let parts = [secret, public, &length[..], seed];
        match self.style {
            Style::Jq255 => blake::<Blake2s256>(self.name, &parts, message, &mut nonce[..32]),
            Style::WideNonce(hash) => hash(self.name, &parts, message, &mut *nonce),
            Style::Do255(hash) => {
                hash(self.name, &[b"-sign-k:", secret, &length, seed], message, &mut nonce[..32]);
            }
        }
        (nonce, if let Style::WideNonce(_) = self.style { 64 } else { 32 })
    }

    /// The challenge, as a little-endian integer.
    pub(crate) fn challenge(
        self,
        commitment: &[u8],
        public: &[u8; 32],
        message: &Prepared,
    ) -> [u8; 32] {
        let mut challenge = [0; 32];
        if let Style::Do255(hash) = self.style {
            hash(self.name, &[b"-sign-e:", commitment, public], message, &mut challenge);
        } else {
            blake::<Blake2s256>(self.name, &[commitment, public], message, &mut challenge);
            challenge[16..].fill(0);
        }
        challenge
    }

    /// Writes the key that two parties derive from the element they share.
    pub(crate) fn shared_key(
        self,
        own: &[u8; 32],
        peer: &[u8; 32],
        shared: &[u8],
        key: &mut [u8; 32],
    ) {
        let Style::Do255(hash) = self.style else {
            return shared_key(self.name, own, peer, shared, key);
        };
        let is_lower = own.iter().rev().lt(peer.iter().rev());
        let (low, high) = if is_lower { (own, peer) } else { (peer, own) };
        hash(self.name, &[b"-ecdh:", &[0], shared, low, high], &[], key);
    }

    /// The two integers that a double-odd curve maps to points and adds.
    pub(crate) fn hash_to_integers(self, message: &Prepared) -> [[u8; 32]; 2] {
        let mut halves = [[0; 32]; 2];
        if let Style::Do255(hash) = self.style {
            hash(self.name, &[b"-hash-to-curve:"], message, halves.as_flattened_mut());
        } else {
            for (tag, half) in (1..).zip(&mut halves) {
                blake::<Blake2s256>(self.name, &[&[tag]], message, half);
            }
        }
        halves
    }
}

/// Hashes the name and 0x00 if there is a name, then the parts, then the message.
pub(crate) fn blake<H: Digest>(
    name: Option<&str>,
    parts: &[&[u8]],
    message: &[&[u8]],
    output: &mut [u8],
) {
    let mut hash = name.map_or_else(H::new, |name| H::new_with_prefix(name).chain_update([0]));
    parts.iter().chain(message).for_each(|part| Digest::update(&mut hash, part));
    hash.finalize_into(output.try_into().expect("the output has the length of a digest"));
}

fn shake(name: Option<&str>, parts: &[&[u8]], message: &[&[u8]], output: &mut [u8]) {
    let mut hash = Shake256::default().chain(name.unwrap_or_default());
    parts.iter().chain(message).for_each(|part| hash.update(part));
    hash.finalize_xof_into(output);
}
