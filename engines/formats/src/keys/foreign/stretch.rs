//! Stretching a passphrase as another tool's key asks, within limits that are checked first.

use unicode_normalization::UnicodeNormalization;
use zeroize::Zeroizing;

use crate::keys::error::{KeyError, KeyFlaw};

/// minisign's default takes all of this.
const MAX_SCRYPT_MIB: u32 = 1024;
/// What all of scrypt's lanes may fill, one after another.
const MAX_SCRYPT_WORK_MIB: u32 = 4096;
/// Each lane has a block of its own besides.
const MAX_SCRYPT_LANES: u32 = 1024;
const MAX_BCRYPT_ROUNDS: u32 = 1024;
const MAX_PBKDF2_ROUNDS: u32 = 10_000_000;

fn within(asked: u64, most: u32, unit: &'static str) -> Result<u32, KeyFlaw> {
    u32::try_from(asked).ok().filter(|&asked| asked <= most).ok_or(KeyFlaw::TooCostly {
        asked,
        unit,
        most,
    })
}

pub(super) fn check_bcrypt(rounds: u32) -> Result<u32, KeyFlaw> {
    within(rounds.into(), MAX_BCRYPT_ROUNDS, "rounds of bcrypt")
}

pub(super) fn check_pbkdf2(rounds: u64) -> Result<u32, KeyFlaw> {
    within(rounds, MAX_PBKDF2_ROUNDS, "rounds of PBKDF2")
}

/// scrypt's costs, once they are known to be within the limits.
#[derive(Clone, Copy)]
pub(crate) struct Scrypt(scrypt::Params);

pub(crate) fn check_scrypt(n: u64, r: u64, p: u64) -> Result<Scrypt, KeyFlaw> {
    let mebibytes = |lanes: u64| n.saturating_mul(r).saturating_mul(lanes).div_ceil(8192);
    within(mebibytes(1), MAX_SCRYPT_MIB, "MiB of memory for scrypt")?;
    within(mebibytes(p), MAX_SCRYPT_WORK_MIB, "MiB of work for scrypt")?;
    within(r.saturating_mul(p), MAX_SCRYPT_LANES, "blocks in scrypt's lanes")?;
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

/// A passphrase in Unicode's form NFKD. Beyond ASCII, that looks characters up in tables.
pub(super) fn normalised(passphrase: &[u8]) -> Result<Zeroizing<String>, KeyFlaw> {
    // No text grows more than elevenfold, so the string never moves and leaves no copy.
    let mut normal = Zeroizing::new(String::with_capacity(11 * passphrase.len()));
    normal.extend(str::from_utf8(passphrase).map_err(|_| KeyFlaw::PassphraseNotText)?.nfkd());
    Ok(normal)
}

/// Compares a checksum of a secret in constant time, as BLAKE3's hashes are compared.
pub(super) fn are_equal(first: &[u8], second: &[u8]) -> bool {
    blake3::hash(first) == blake3::hash(second)
}

/// The bytes under a key stream of their length.
pub(super) fn masked(bytes: &[u8], stream: &[u8]) -> Zeroizing<Vec<u8>> {
    Zeroizing::new(bytes.iter().zip(stream).map(|(byte, mask)| byte ^ mask).collect())
}
