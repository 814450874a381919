//! Random bytes for keys, salts and the secrets of setups.

use rand::TryRng;
use zeroize::Zeroizing;

use super::error::KeyError;

/// Bytes from the operating system's generator.
pub fn random<const N: usize>() -> Result<Zeroizing<[u8; N]>, KeyError> {
    let mut bytes = Zeroizing::new([0; N]);
    let filled = rand::rngs::SysRng.try_fill_bytes(&mut *bytes);
    filled.map(|()| bytes).map_err(|cause| KeyError::NoRandomness(cause.to_string()))
}
