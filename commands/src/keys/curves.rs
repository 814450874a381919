//! The curves that have keys: those of `tove params`, and Ed25519.

use num_bigint::{BigInt, Sign};
use tove_formats::keys::internal::Scheme;

use crate::frame::curve;

const ED25519: &str = "ed25519";

/// Parses `-c`.
pub(crate) const KEY_CURVE: curve::Parser<Scheme> =
    curve::Parser { find: |name| Ok(Scheme::named(name)?), others: &[ED25519] };

/// Today's estimate. The strength of an SSH key of another type is not judged.
pub(super) fn security_bits(name: &str) -> Option<u64> {
    if matches!(name, ED25519 | "x25519") {
        return Some(126);
    }
    let spec = curve::spec(name)?;
    // Deriving a pairing curve takes milliseconds, and its engine knows r.
    let r = match tove_registry::engine(name)?.kzg {
        Some(kzg) => BigInt::from_bytes_be(Sign::Plus, &kzg.modulus()),
        None => spec.derive().r().clone(),
    };
    curve::security_bits(spec, &r)
}
