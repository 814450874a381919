//! From a message to uniform bytes and field elements (RFC 9380, section 5).

use sha2::digest::Output;
use sha2::{Digest, Sha256, Sha512};
use tove_field::{Field, PrimeField};

/// `expand_message_xmd` with one of two hashes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Xmd {
    /// SHA-256, for 128 bits of security.
    Sha256,
    /// SHA-512, for up to 256.
    Sha512,
}

impl Xmd {
    /// The one that is no weaker than a group whose order has this many bits.
    pub(crate) const fn for_order(bits: usize) -> Self {
        if bits <= 256 { Self::Sha256 } else { Self::Sha512 }
    }

    /// `length` bytes, at most 255 digests' worth, from the concatenation of `message`.
    pub fn expand(self, message: &[&[u8]], domain: &[u8], length: usize) -> Vec<u8> {
        match self {
            Self::Sha256 => expand::<Sha256>(&[0; 64], message, domain, length),
            Self::Sha512 => expand::<Sha512>(&[0; 128], message, domain, length),
        }
    }

    const fn security_bits(self) -> usize {
        match self {
            Self::Sha256 => 128,
            Self::Sha512 => 256,
        }
    }
}

fn expand<H: Digest>(zeros: &[u8], message: &[&[u8]], domain: &[u8], length: usize) -> Vec<u8> {
    let Ok(domain_length) = u8::try_from(domain.len()) else {
        let digest = H::new_with_prefix("H2C-OVERSIZE-DST-").chain_update(domain).finalize();
        return expand::<H>(zeros, message, &digest, length);
    };
    let finish = |hash: H, counter: usize| {
        let counter = u8::try_from(counter).expect("at most 255 digests");
        hash.chain_update([counter]).chain_update(domain).chain_update([domain_length]).finalize()
    };
    let hash = message.iter().fold(H::new_with_prefix(zeros), H::chain_update);
    let seed = finish(hash.chain_update((length as u16).to_be_bytes()), 0);

    let (mut bytes, mut block) = (vec![0; length], Output::<H>::default());
    for (index, chunk) in bytes.chunks_mut(seed.len()).enumerate() {
        block.iter_mut().zip(&seed).for_each(|(byte, seed)| *byte ^= seed);
        block = finish(H::new_with_prefix(block), index + 1);
        chunk.copy_from_slice(&block[..chunk.len()]);
    }
    bytes
}

/// Two uniform elements from the concatenation of `message`.
pub fn hash_to_field<F: Field>(xmd: Xmd, message: &[&[u8]], domain: &[u8]) -> [F; 2] {
    let length = (F::Prime::BITS + xmd.security_bits()).div_ceil(8);
    let bytes = xmd.expand(message, domain, 2 * F::DEGREE * length);
    let mut elements = [F::ZERO; 2];
    let coefficients = elements.iter_mut().flat_map(F::coefficients_mut);
    for (coefficient, bytes) in coefficients.zip(bytes.chunks(length)) {
        *coefficient = F::Prime::reduce_be_bytes(bytes);
    }
    elements
}
