//! The keystores of EIP-2335, in which Ethereum's validators keep their keys on BLS12-381.

use ctr::cipher::{KeyIvInit, StreamCipher};
use serde_json::{Value, json};
use sha2::{Digest, Sha256};
use tove_registry::SecretBytes;
use zeroize::Zeroizing;

use super::secret::ForeignKey;
use super::stretch::{Scrypt, are_equal, check_pbkdf2, check_scrypt, normalised};
use super::tree::KeyPath;
use crate::keys::error::{KeyError, KeyFlaw};
use crate::keys::random::random;
use crate::keys::scheme::Scheme;
use crate::keys::{PublicKey, SecretKey};
use crate::text;

/// The format's name.
pub const KEYSTORE: &str = "EIP-2335";
pub(super) const CURVE: &str = "bls12-381";
const BROKEN: KeyFlaw = KeyFlaw::Broken("EIP-2335 keystore");
/// scrypt's n, or the rounds of PBKDF2, in the EIP's examples and in what is written here.
const COST: u32 = 1 << 18;

/// How a new keystore stretches its passphrase.
#[derive(Clone, Copy, Debug, PartialEq)]
#[doc(hidden)]
pub enum Kdf {
    Scrypt,
    Pbkdf2,
}

enum Stretch {
    Scrypt(Scrypt),
    Pbkdf2(u32),
}

/// The stretched passphrase. Its first half is the cipher's key, and its second goes into the checksum.
struct Stretched(Zeroizing<[u8; 32]>);

impl Stretch {
    fn apply(&self, passphrase: &str, salt: &[u8]) -> Result<Stretched, KeyError> {
        let passphrase = passphrase.as_bytes();
        Ok(Stretched(match *self {
            Self::Scrypt(costs) => costs.derive(passphrase, salt)?,
            Self::Pbkdf2(rounds) => {
                Zeroizing::new(pbkdf2::pbkdf2_hmac_array::<Sha256, 32>(passphrase, salt, rounds))
            }
        }))
    }
}

impl Stretched {
    fn checksum(&self, sealed: &[u8]) -> [u8; 32] {
        Sha256::new_with_prefix(&self.0[16..]).chain_update(sealed).finalize().into()
    }

    /// Encrypts or decrypts.
    fn masked(&self, counter: &[u8; 16], bytes: &[u8]) -> SecretBytes {
        let mut bytes = Zeroizing::new(bytes.to_vec());
        (ctr::Ctr128BE::<aes::Aes128>::new_from_slices(&self.0[..16], counter))
            .expect("both have 16 bytes")
            .apply_keystream(&mut bytes);
        bytes
    }
}

/// The format demands NFKD without the control codes C0, C1 and Delete.
fn prepared(passphrase: &[u8]) -> Result<Zeroizing<String>, KeyFlaw> {
    let mut normal = normalised(passphrase)?;
    normal.retain(|c| !c.is_control());
    Ok(normal)
}

pub(super) fn secret(json: &str) -> Result<ForeignKey, KeyError> {
    let file: Value = text::json(json).map_err(|_| BROKEN)?;
    if file["version"] == 3 {
        let (what, tool) = ("the keystore of an Ethereum wallet", "geth");
        return Err(KeyFlaw::Unusable { what, tool }.into());
    }
    let [kdf, checksum, cipher] = ["kdf", "checksum", "cipher"].map(|part| &file["crypto"][part]);
    let bytes = |value: &Value| value.as_str().and_then(|hex| text::hex(hex).ok()).ok_or(BROKEN);
    let cost = |name: &str| kdf["params"][name].as_u64().ok_or(BROKEN);
    if file["version"] != 4
        || checksum["function"] != "sha256"
        || cipher["function"] != "aes-128-ctr"
        || cost("dklen")? < 32
    {
        return Err(BROKEN.into());
    }
    let stretch = match kdf["function"].as_str() {
        Some("scrypt") => Stretch::Scrypt(check_scrypt(cost("n")?, cost("r")?, cost("p")?)?),
        Some("pbkdf2") if kdf["params"]["prf"] == "hmac-sha256" => {
            Stretch::Pbkdf2(check_pbkdf2(cost("c")?)?)
        }
        _ => return Err(BROKEN.into()),
    };
    let (salt, checksum) = (bytes(&kdf["params"]["salt"])?, bytes(&checksum["message"])?);
    let counter: [u8; 16] = bytes(&cipher["params"]["iv"])?.try_into().map_err(|_| BROKEN)?;
    let (sealed, scheme) = (bytes(&cipher["message"])?, Scheme::named(CURVE)?);
    if sealed.len() != scheme.signing.sizes().secret_key || checksum.len() != 32 {
        return Err(BROKEN.into());
    }
    let public = match &file["pubkey"] {
        none if none.is_null() || none == "" => None,
        digits => Some(PublicKey::checked(scheme, bytes(digits)?).map_err(|_| BROKEN)?),
    };
    Ok(ForeignKey::locked(KEYSTORE, scheme, public.clone(), move |passphrase| {
        let stretched = stretch.apply(&prepared(passphrase)?, &salt)?;
        if !are_equal(&stretched.checksum(&sealed), &checksum) {
            return Err(KeyError::WrongPassphrase);
        }
        // The checksum leaves out the counter, so a damaged counter shows only in the public key.
        let key =
            SecretKey::new(scheme, stretched.masked(&counter, &sealed)).map_err(|_| BROKEN)?;
        if public.as_ref().is_some_and(|public| *public != key.public) {
            return Err(KeyFlaw::OtherPubkey.into());
        }
        Ok(vec![key])
    }))
}

/// Where a keystore says that its key was derived. Nothing vouches for that.
pub fn keystore_path(json: &str) -> Option<KeyPath> {
    text::json::<Value>(json).ok()?["path"].as_str()?.parse().ok()
}

/// The JSON of a new keystore. `path` says where the key was derived, if it was.
pub fn to_keystore(
    key: &SecretKey,
    passphrase: &[u8],
    kdf: Kdf,
    path: Option<&KeyPath>,
) -> Result<String, KeyError> {
    if key.public.curve() != CURVE {
        return Err(KeyFlaw::NotForKeystore(key.public.curve()).into());
    }
    let passphrase = prepared(passphrase)?;
    if passphrase.is_empty() {
        return Err(KeyFlaw::EmptyPassphrase.into());
    }
    let (salt, counter) = (*random::<32>()?, *random::<16>()?);
    let (stretch, function, mut params) = match kdf {
        Kdf::Scrypt => (
            Stretch::Scrypt(check_scrypt(COST.into(), 8, 1)?),
            "scrypt",
            json!({ "dklen": 32, "n": COST, "r": 8, "p": 1 }),
        ),
        Kdf::Pbkdf2 => (
            Stretch::Pbkdf2(COST),
            "pbkdf2",
            json!({ "dklen": 32, "c": COST, "prf": "hmac-sha256" }),
        ),
    };
    params["salt"] = hex::encode(salt).into();
    let stretched = stretch.apply(&passphrase, &salt)?;
    let sealed = stretched.masked(&counter, &key.bytes);
    let module = |function: &str, params: Value, message: &[u8]| {
        let message = hex::encode(message);
        json!({ "function": function, "params": params, "message": message })
    };
    let file = json!({
        "crypto": {
            "kdf": module(function, params, &[]),
            "checksum": module("sha256", json!({}), &stretched.checksum(&sealed)),
            "cipher": module("aes-128-ctr", json!({ "iv": hex::encode(counter) }), &sealed),
        },
        "description": "",
        "pubkey": hex::encode(&key.public.bytes),
        "path": path.map(KeyPath::to_string).unwrap_or_default(),
        "uuid": uuid(*random()?),
        "version": 4,
    });
    Ok(format!("{file:#}"))
}

/// A random UUID has six fixed bits, for its version and its variant (RFC 4122, section 4.4).
fn uuid(mut bytes: [u8; 16]) -> String {
    (bytes[6], bytes[8]) = (bytes[6] & 0x0f | 0x40, bytes[8] & 0x3f | 0x80);
    [0..4, 4..6, 6..8, 8..10, 10..16].map(|part| hex::encode(&bytes[part])).join("-")
}
