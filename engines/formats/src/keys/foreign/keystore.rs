//! The keystores of EIP-2335, in which Ethereum's validators keep their keys on BLS12-381.

use ctr::cipher::{KeyIvInit, StreamCipher};
use serde_json::Value;
use sha2::{Digest, Sha256};
use unicode_normalization::UnicodeNormalization;
use zeroize::Zeroizing;

use super::secret::ForeignKey;
use super::stretch::{Scrypt, are_equal, check_pbkdf2, check_scrypt};
use crate::keys::SecretKey;
use crate::keys::error::{KeyError, KeyFlaw};
use crate::keys::scheme::Scheme;
use crate::text;

const BROKEN: KeyFlaw = KeyFlaw::Broken("EIP-2335 keystore");

enum Stretch {
    Scrypt(Scrypt),
    Pbkdf2(u32),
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
    let (sealed, scheme) = (bytes(&cipher["message"])?, Scheme::named("bls12-381")?);
    Ok(ForeignKey::locked("EIP-2335", scheme, None, move |passphrase| {
        let passphrase = normalised(passphrase).ok_or(KeyError::WrongPassphrase)?;
        let key = match stretch {
            Stretch::Scrypt(costs) => costs.derive::<32>(passphrase.as_bytes(), &salt)?,
            Stretch::Pbkdf2(rounds) => Zeroizing::new(pbkdf2::pbkdf2_hmac_array::<Sha256, 32>(
                passphrase.as_bytes(),
                &salt,
                rounds,
            )),
        };
        let found = Sha256::new_with_prefix(&key[16..]).chain_update(&sealed).finalize();
        if !are_equal(&found, &checksum) {
            return Err(KeyError::WrongPassphrase);
        }
        let mut secret = Zeroizing::new(sealed.clone());
        (ctr::Ctr128BE::<aes::Aes128>::new_from_slices(&key[..16], &counter))
            .expect("both have 16 bytes")
            .apply_keystream(&mut secret);
        Ok(vec![SecretKey::new(scheme, secret)?])
    }))
}

/// The format demands NFKD without control characters. Beyond ASCII, that looks characters up in tables.
fn normalised(passphrase: &[u8]) -> Option<Zeroizing<String>> {
    let mut normal = Zeroizing::new(String::with_capacity(4 * passphrase.len()));
    normal.extend(str::from_utf8(passphrase).ok()?.nfkd().filter(|c| !c.is_control()));
    Some(normal)
}
