//! The one source of secrets.

use rand::TryRng;
use zeroize::Zeroizing;

use super::{Error, Result};

/// Bytes from the operating system's generator.
pub fn random<const N: usize>() -> Result<Zeroizing<[u8; N]>> {
    let mut bytes = Zeroizing::new([0; N]);
    rand::rngs::SysRng
        .try_fill_bytes(&mut *bytes)
        .map_err(|cause| Error::invalid(format!("the system gives no random bytes: {cause}")))?;
    Ok(bytes)
}
