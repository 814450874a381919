//! Writing a secret without leaving copies of it in memory.

use zeroize::Zeroizing;

/// The secret and a newline, in one allocation that is wiped.
pub(super) fn secret_line(secret: &str) -> Zeroizing<String> {
    Zeroizing::new([secret, "\n"].concat())
}
