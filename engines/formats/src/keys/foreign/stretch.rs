//! Stretching a passphrase as another tool's key asks, within limits that are checked first.

use subtle::ConstantTimeEq;
use unicode_normalization::UnicodeNormalization;
use zeroize::Zeroizing;

use crate::keys::error::{KeyError, KeyFlaw};
use crate::keys::sealed::check_cost;

/// minisign's default costs need exactly this much memory.
const MAX_SCRYPT_MIB: u32 = 1024;
/// The memory times the number of lanes, which bounds the time.
const MAX_SCRYPT_WORK_MIB: u32 = 4096;
/// The limit on r·p. Each lane holds r more blocks, which the limit on memory does not count.
const MAX_SCRYPT_LANES: u32 = 1024;
const MAX_BCRYPT_ROUNDS: u32 = 1024;
const MAX_PBKDF2_ROUNDS: u32 = 10_000_000;

pub(super) fn check_bcrypt(rounds: u32) -> Result<u32, KeyFlaw> {
    check_cost(rounds.into(), MAX_BCRYPT_ROUNDS, "rounds of bcrypt")
}

pub(super) fn check_pbkdf2(rounds: u64) -> Result<u32, KeyFlaw> {
    check_cost(rounds, MAX_PBKDF2_ROUNDS, "rounds of PBKDF2")
}

/// scrypt's costs, once they are known to be within the limits.
#[derive(Clone, Copy)]
pub(crate) struct Scrypt(scrypt::Params);

pub(crate) fn check_scrypt(n: u64, r: u64, p: u64) -> Result<Scrypt, KeyFlaw> {
    let mebibytes = |lanes: u64| n.saturating_mul(r).saturating_mul(lanes).div_ceil(8192);
    check_cost(mebibytes(1), MAX_SCRYPT_MIB, "MiB of memory for scrypt")?;
    check_cost(mebibytes(p), MAX_SCRYPT_WORK_MIB, "MiB of work for scrypt")?;
    check_cost(r.saturating_mul(p), MAX_SCRYPT_LANES, "blocks in scrypt's lanes")?;
    let params = (n > 1 && n.is_power_of_two() && r > 0 && p > 0)
        .then(|| scrypt::Params::new(n.ilog2() as u8, r as u32, p as u32).ok());
    params.flatten().map(Scrypt).ok_or(KeyFlaw::Damaged)
}

impl Scrypt {
    /// The scrypt crate aborts if it gets no memory, so this asks for as much first.
    pub(crate) fn check_memory(self) -> Result<(), KeyError> {
        let bytes = 128 * self.0.n() * u64::from(self.0.r());
        let mut room = Vec::<u8>::new();
        let reserved = room.try_reserve_exact(bytes as usize);
        std::hint::black_box(room);
        reserved.map_err(|_| KeyError::OutOfMemory(bytes))
    }

    pub(super) fn derive<const N: usize>(
        self,
        passphrase: &[u8],
        salt: &[u8],
    ) -> Result<Zeroizing<[u8; N]>, KeyError> {
        self.check_memory()?;
        let mut key = Zeroizing::new([0; N]);
        scrypt::scrypt(passphrase, salt, &self.0, &mut *key).expect("the length is small");
        Ok(key)
    }
}

/// A passphrase in Unicode's form NFKD.
pub(super) fn normalised(passphrase: &[u8]) -> Result<Zeroizing<String>, KeyFlaw> {
    str::from_utf8(passphrase).map(nfkd).map_err(|_| KeyFlaw::PassphraseNotText)
}

/// A secret text in Unicode's form NFKD. Beyond ASCII, that looks characters up in tables.
pub(super) fn nfkd(text: &str) -> Zeroizing<String> {
    // No text grows more than elevenfold, so the string never moves and leaves no copy.
    let mut normal = Zeroizing::new(String::with_capacity(11 * text.len()));
    normal.extend(text.nfkd());
    normal
}

/// Compares a checksum of a secret in constant time.
pub(super) fn are_equal(first: &[u8], second: &[u8]) -> bool {
    first.ct_eq(second).into()
}

/// The bytes under a key stream of their length.
pub(super) fn masked(bytes: &[u8], stream: &[u8]) -> Zeroizing<Vec<u8>> {
    Zeroizing::new(bytes.iter().zip(stream).map(|(byte, mask)| byte ^ mask).collect())
}
