//! What each specification feeds to its hashes. docs/schemes.md has the layouts.

use blake2::digest::Update;
use blake2::{Blake2b512, Blake2s256, Digest};
use shake::{ExtendableOutput, Shake256};
use zeroize::Zeroizing;

use crate::engine::{Message, PreHash, SecretBytes, SigningError};
use crate::exchange::{named, shared_key};

/// A family of schemes that hash alike. Where a variant holds a curve's name, every hash starts
/// with that name.
#[derive(Clone, Copy)]
pub(super) enum Dialect {
    /// BLAKE2s, and signatures (c, s) with a challenge of 16 bytes.
    Jq255,
    /// The same for groups whose order is not near a power of two, which need a wider nonce.
    Named(&'static str),
    /// SHAKE256, and signatures (R, s).
    Do255(&'static str),
}

/// A message as the hashes take it, in pieces.
pub(super) type Prepared<'a> = [&'a [u8]; 4];

impl Dialect {
    pub(super) fn prepare(self, message: Message) -> Result<Prepared, SigningError> {
        Ok(match (self, message) {
            (Self::Do255(_), Message::Raw(bytes)) => [b"", b"", b":", bytes],
            (Self::Do255(_), Message::Hashed(hash, digest)) => {
                [b"", oid(hash).ok_or(SigningError::UnsupportedHash)?.as_bytes(), b":", digest]
            }
            (_, Message::Raw(bytes)) => [b"\x52", b"", b"", bytes],
            (_, Message::Hashed(hash, digest)) => [b"\x48", hash.name().as_bytes(), b"\0", digest],
        })
    }

    /// The length of the part of a signature before s.
    pub(super) fn head_length(self) -> usize {
        if let Self::Do255(_) = self { 32 } else { 16 }
    }

    /// The part of a signature before s.
    pub(super) fn head<'a>(self, commitment: &'a [u8; 32], challenge: &'a [u8; 32]) -> &'a [u8] {
        if let Self::Do255(_) = self { commitment } else { &challenge[..16] }
    }

    /// The nonce, as a little-endian integer, and how many bytes it has.
    pub(super) fn nonce(
        self,
        [secret, public]: [&[u8; 32]; 2],
        seed: &[u8],
        message: &Prepared,
    ) -> (Zeroizing<[u8; 64]>, usize) {
        let (mut nonce, length) = (Zeroizing::new([0; 64]), (seed.len() as u64).to_le_bytes());
        let parts = [secret, public, &length[..], seed];
        match self {
            Self::Jq255 => blake::<Blake2s256>(None, &parts, message, &mut nonce[..32]),
            Self::Named(name) => blake::<Blake2b512>(Some(name), &parts, message, &mut *nonce),
            Self::Do255(name) => {
                shake(name, "-sign-k:", &[secret, &length, seed], message, &mut nonce[..32]);
            }
        }
        (nonce, if let Self::Named(_) = self { 64 } else { 32 })
    }

    /// The challenge, as a little-endian integer.
    pub(super) fn challenge(
        self,
        commitment: &[u8],
        public: &[u8; 32],
        message: &Prepared,
    ) -> [u8; 32] {
        let mut challenge = [0; 32];
        if let Self::Do255(name) = self {
            shake(name, "-sign-e:", &[commitment, public], message, &mut challenge);
        } else {
            blake::<Blake2s256>(self.name(), &[commitment, public], message, &mut challenge);
            challenge[16..].fill(0);
        }
        challenge
    }

    /// The key that two parties derive from the element they share.
    pub(super) fn shared_key(self, own: &[u8; 32], peer: &[u8; 32], shared: &[u8]) -> SecretBytes {
        let Self::Do255(name) = self else { return shared_key(self.name(), own, peer, shared) };
        let is_lower = own.iter().rev().lt(peer.iter().rev());
        let (low, high) = if is_lower { (own, peer) } else { (peer, own) };
        let mut key = Zeroizing::new(vec![0; 32]);
        shake(name, "-ecdh:", &[&[0], shared, low, high], &[], &mut key);
        key
    }

    /// The two integers that a double-odd curve maps to points and adds.
    pub(super) fn hash_to_integers(self, message: &Prepared) -> [[u8; 32]; 2] {
        let mut halves = [[0; 32]; 2];
        if let Self::Do255(name) = self {
            shake(name, "-hash-to-curve:", &[], message, halves.as_flattened_mut());
        } else {
            for (tag, half) in (1..).zip(&mut halves) {
                blake::<Blake2s256>(self.name(), &[&[tag]], message, half);
            }
        }
        halves
    }

    pub(super) fn name(self) -> Option<&'static str> {
        match self {
            Self::Jq255 => None,
            Self::Named(name) | Self::Do255(name) => Some(name),
        }
    }
}

fn blake<H: Digest>(name: Option<&str>, parts: &[&[u8]], message: &[&[u8]], output: &mut [u8]) {
    let mut hash = named::<H>(name);
    parts.iter().chain(message).for_each(|part| Digest::update(&mut hash, part));
    hash.finalize_into(output.try_into().expect("the output has the length of a digest"));
}

fn shake(name: &str, purpose: &str, parts: &[&[u8]], message: &[&[u8]], output: &mut [u8]) {
    let mut hash = Shake256::default().chain(name).chain(purpose);
    parts.iter().chain(message).for_each(|part| hash.update(part));
    hash.finalize_xof_into(output);
}

/// The object identifier by which do255 names a hash. The envelope's is made from a UUID.
fn oid(hash: PreHash) -> Option<&'static str> {
    Some(match hash {
        PreHash::Sha256 => "2.16.840.1.101.3.4.2.1",
        PreHash::Sha384 => "2.16.840.1.101.3.4.2.2",
        PreHash::Sha512 => "2.16.840.1.101.3.4.2.3",
        PreHash::Sha224 => "2.16.840.1.101.3.4.2.4",
        PreHash::Sha512_224 => "2.16.840.1.101.3.4.2.5",
        PreHash::Sha512_256 => "2.16.840.1.101.3.4.2.6",
        PreHash::Sha3_224 => "2.16.840.1.101.3.4.2.7",
        PreHash::Sha3_256 => "2.16.840.1.101.3.4.2.8",
        PreHash::Sha3_384 => "2.16.840.1.101.3.4.2.9",
        PreHash::Sha3_512 => "2.16.840.1.101.3.4.2.10",
        PreHash::Envelope => "2.25.205291057967075106584749616495419841115",
        PreHash::Blake3 | PreHash::Blake2s | PreHash::Blake2b => return None,
    })
}
