//! Ed25519, and the keys of minisign, signify, OpenSSH, OpenSSL, age and Ethereum's validators.

pub(crate) mod age;
pub(crate) mod armor;
pub(crate) mod ed25519;
pub(crate) mod minisign;
pub(crate) mod ssh;

mod export;
mod keystore;
mod list;
mod material;
mod mnemonic;
mod pem;
mod secret;
mod signify;
mod stretch;
mod tree;

pub use export::KeyFormat;
pub use keystore::{KEYSTORE, Kdf, keystore_path, to_keystore};
pub(super) use list::parse_list;
pub use list::{is_foreign_key, is_foreign_list};
pub(super) use material::material;
pub use mnemonic::{Mnemonic, MnemonicFlaw};
pub use secret::ForeignKey;
#[cfg(feature = "encryption")]
pub(crate) use stretch::check_scrypt;
pub use tree::KeyPath;
