//! The tree of keys that EIP-2333 grows from one seed, on BLS12-381.
//!
//! A child's key is derived from the hash of a Lamport public key, whose secrets come from the
//! parent's key and the child's number.

use std::fmt;
use std::str::FromStr;

use hkdf::Hkdf;
use sha2::{Digest, Sha256};
use tove_registry::SecretBytes;
use zeroize::Zeroizing;

use super::keystore::CURVE;
use crate::keys::SecretKey;
use crate::keys::error::{KeyError, KeyFlaw};
use crate::keys::scheme::Scheme;

/// HKDF gives at most this many blocks, so a Lamport key has as many secrets in each half.
const LAMPORT_SECRETS: usize = 255;

/// The way from the root to a key, such as `m/12381/3600/0/0/0`.
#[derive(Clone, Debug, PartialEq)]
#[doc(hidden)]
pub struct KeyPath(Vec<u32>);

#[doc(hidden)]
impl KeyPath {
    /// The key at this place in the tree of a seed, which must have at least 32 bytes.
    pub fn derive(&self, seed: &[u8]) -> Result<SecretKey, KeyError> {
        assert!(seed.len() >= 32, "the seed is too short");
        let scheme = Scheme::named(CURVE)?;
        let child = |parent: SecretBytes, &number| secret_of(scheme, &*lamport(&parent, number));
        SecretKey::new(scheme, self.0.iter().fold(secret_of(scheme, seed), child))
    }
}

/// The EIP's `HKDF_mod_r`. It would try again after a zero, which has a chance of 2⁻²⁵⁴.
fn secret_of(scheme: Scheme, material: &[u8]) -> SecretBytes {
    let salt = Sha256::digest("BLS-SIG-KEYGEN-SALT-");
    let (material, mut wide) = (Zeroizing::new([material, &[0]].concat()), Zeroizing::new([0; 96]));
    Hkdf::<Sha256>::new(Some(&salt), &material)
        .expand(&[0, 48], &mut wide[48..])
        .expect("it is short");
    // This takes the big-endian number modulo r.
    scheme.signing.generate(&wide)
}

/// The EIP's `parent_SK_to_lamport_PK`.
fn lamport(parent: &[u8], number: u32) -> Zeroizing<[u8; 32]> {
    let flipped = Zeroizing::new(Vec::from_iter(parent.iter().map(|byte| !byte)));
    let (mut public, mut secrets) = (Sha256::new(), Zeroizing::new([[0; 32]; LAMPORT_SECRETS]));
    for half in [parent, &flipped] {
        let hkdf = Hkdf::<Sha256>::new(Some(&number.to_be_bytes()), half);
        hkdf.expand(&[], secrets.as_flattened_mut()).expect("it is HKDF's longest output");
        secrets.iter().for_each(|secret| public.update(Sha256::digest(secret)));
    }
    Zeroizing::new(public.finalize().into())
}

impl FromStr for KeyPath {
    type Err = KeyFlaw;

    fn from_str(text: &str) -> Result<Self, KeyFlaw> {
        let mut parts = text.split('/').map(crate::text::trim);
        parts.next().filter(|&root| root == "m").ok_or(KeyFlaw::Path)?;
        parts
            .map(|part| part.parse().map_err(|_| KeyFlaw::Path))
            .collect::<Result<_, _>>()
            .map(Self)
    }
}

impl fmt::Display for KeyPath {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("m")?;
        self.0.iter().try_for_each(|number| write!(f, "/{number}"))
    }
}
