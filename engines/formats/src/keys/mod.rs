//! Secret keys, public keys, and lists of the keys that a verifier trusts.
//!
//! Every curve has keys. Their files are those of `tove keygen`, which `docs/formats.md` specifies.
//!
//! ```
//! use tove_formats::keys::{PublicKey, SecretKey};
//!
//! let key = SecretKey::generate("jq255e")?;
//! let stored = key.to_sealed_text(b"correct horse")?;
//! let published = key.public_key().to_string();
//!
//! let key = SecretKey::parse(stored.as_bytes(), Some(b"correct horse"))?;
//! assert_eq!(key.public_key(), published.parse::<PublicKey>()?);
//! # Ok::<(), tove_formats::keys::KeyError>(())
//! ```

mod algorithm;
mod conditions;
mod error;
mod exchange;
mod file;
#[cfg(feature = "foreign")]
pub(crate) mod foreign;
mod list;
mod possession;
mod public;
mod random;
mod scheme;
mod sealed;
mod secret;

pub use error::KeyError;
pub use list::TrustedKey;
pub use public::PublicKey;
pub use secret::SecretKey;

pub(crate) use possession::check_possessions;

/// What tove's commands need besides. It is no part of the promised interface.
#[doc(hidden)]
pub mod internal {
    pub use super::algorithm::Algorithm;
    pub use super::conditions::Conditions;
    pub use super::error::{KeyFlaw, with_article};
    pub use super::exchange::{SHARED_BYTES, shared_key};
    pub use super::file::{StoredKey, only_line};
    #[cfg(feature = "foreign")]
    pub use super::foreign::{
        ForeignKey, KEYSTORE, Kdf, KeyFormat, KeyPath, Mnemonic, MnemonicFlaw, is_foreign_key,
        is_foreign_list, keystore_path, to_keystore,
    };
    pub use super::list::{holds_key, looks_like_key, parse_keys};
    pub use super::random::random;
    pub use super::scheme::Scheme;
    pub use super::sealed::{Costs, Sealed};
}
