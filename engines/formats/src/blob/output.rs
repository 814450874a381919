//! Writing JSON as Ethereum's tools do.

use serde::{Serialize, Serializer};

/// Bytes as Ethereum writes them: `0x` and lower-case hex.
pub struct Hex<T>(pub T);

impl<T: AsRef<[u8]>> std::fmt::Display for Hex<T> {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        let mut digits = vec![0; 2 * self.0.as_ref().len()];
        hex::encode_to_slice(&self.0, &mut digits).map_err(|_| std::fmt::Error)?;
        write!(out, "0x{}", String::from_utf8_lossy(&digits))
    }
}

impl<T: AsRef<[u8]>> Serialize for Hex<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}
