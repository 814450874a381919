//! Ed25519 keys in PEM, as OpenSSL writes them: PKCS #8 and SubjectPublicKeyInfo (RFC 8410).

use ed25519_dalek::pkcs8::{ALGORITHM_OID, KeypairBytes, PublicKeyBytes};
use pkcs8::pkcs5::pbes2::Kdf;
use pkcs8::{
    EncodePrivateKey, EncodePublicKey, EncryptedPrivateKeyInfoRef, LineEnding, PrivateKeyInfoRef,
    SubjectPublicKeyInfoRef,
};
use zeroize::Zeroizing;

use super::armor;
use super::ed25519::{self, ED25519};
use super::secret::ForeignKey;
use super::stretch::{check_pbkdf2, check_scrypt};
use crate::keys::error::{KeyError, KeyFlaw};
use crate::keys::{PublicKey, SecretKey};

const TOOL: &str = "OpenSSL";
const BROKEN: KeyFlaw = KeyFlaw::Broken("PEM key");

fn unusable(what: &'static str) -> KeyFlaw {
    KeyFlaw::Unusable { what, tool: "openssl" }
}

/// Names a key of another algorithm than Ed25519 by the object identifiers in it.
fn other_algorithm(der: &[u8]) -> KeyFlaw {
    const KNOWN: [(&[u8], &str); 7] = [
        (b"\x06\x08\x2a\x86\x48\xce\x3d\x03\x01\x07", "a P-256 key in PEM"),
        (b"\x06\x05\x2b\x81\x04\x00\x22", "a P-384 key in PEM"),
        (b"\x06\x05\x2b\x81\x04\x00\x23", "a P-521 key in PEM"),
        (b"\x06\x05\x2b\x81\x04\x00\x0a", "a secp256k1 key in PEM"),
        (b"\x06\x09\x2a\x86\x48\x86\xf7\x0d\x01\x01", "an RSA key in PEM"),
        (b"\x06\x03\x2b\x65\x6e", "an X25519 key in PEM"),
        (b"\x06\x03\x2b\x65\x71", "an Ed448 key in PEM"),
    ];
    let found = KNOWN.iter().find(|(id, _)| der.windows(id.len()).any(|bytes| bytes == *id));
    unusable(found.map_or("a key in PEM that is not on Ed25519", |&(_, what)| what))
}

/// Names a block with a label that tove does not read.
fn other_label(text: &str) -> KeyFlaw {
    match armor::label(text) {
        Some(label) if label.starts_with("RSA") => unusable("an RSA key in PEM"),
        _ => other_algorithm(&armor::body(text).unwrap_or_default()),
    }
}

pub(super) fn public(block: &str) -> Result<PublicKey, KeyFlaw> {
    if armor::label(block) != Some("PUBLIC KEY") {
        return Err(other_label(block));
    }
    let der = armor::body(block).ok_or(BROKEN)?;
    let info = SubjectPublicKeyInfoRef::try_from(&der[..]).map_err(|_| BROKEN)?;
    if info.algorithm.oid != ALGORITHM_OID {
        return Err(other_algorithm(&der));
    }
    ed25519::public(&PublicKeyBytes::try_from(info).map_err(|_| BROKEN)?.0)
}

pub(super) fn secret(text: &str) -> Result<ForeignKey, KeyError> {
    let der = || armor::body(text).ok_or(BROKEN);
    match armor::label(text) {
        Some("PRIVATE KEY") => Ok(ForeignKey::plain(TOOL, vec![from_der(&der()?, BROKEN.into())?])),
        Some("ENCRYPTED PRIVATE KEY") => encrypted(der()?.to_vec()),
        _ => Err(other_label(text).into()),
    }
}

fn encrypted(der: Vec<u8>) -> Result<ForeignKey, KeyError> {
    let other = || unusable("a damaged key in PEM, or one under an old cipher");
    let info = EncryptedPrivateKeyInfoRef::try_from(&der[..]).map_err(|_| other())?;
    let memory = match info.encryption_algorithm.pbes2().map(|scheme| &scheme.kdf) {
        Some(Kdf::Pbkdf2(costs)) => check_pbkdf2(costs.iteration_count.into()).map(|_| None)?,
        Some(Kdf::Scrypt(costs)) => {
            let (r, p) = (costs.block_size.into(), costs.parallelization.into());
            Some(check_scrypt(costs.cost_parameter, r, p)?)
        }
        _ => return Err(other().into()),
    };
    Ok(ForeignKey::locked(TOOL, ED25519, None, move |passphrase| {
        memory.map(|costs| costs.check_memory()).transpose()?;
        let info = EncryptedPrivateKeyInfoRef::try_from(&der[..]).map_err(|_| BROKEN)?;
        let opened = info.decrypt(passphrase).map_err(|_| KeyError::WrongPassphrase)?;
        Ok(vec![from_der(opened.as_bytes(), KeyError::WrongPassphrase)?])
    }))
}

fn from_der(der: &[u8], if_malformed: KeyError) -> Result<SecretKey, KeyError> {
    let info = PrivateKeyInfoRef::try_from(der).map_err(|_| if_malformed)?;
    if info.algorithm.oid != ALGORITHM_OID {
        return Err(other_algorithm(der).into());
    }
    let pair = KeypairBytes::try_from(info).map_err(|_| BROKEN)?;
    SecretKey::new(ED25519, Zeroizing::new(pair.secret_key.into()))
}

pub(super) fn public_text(key: &PublicKey) -> Option<String> {
    PublicKeyBytes(key.bytes[..].try_into().ok()?).to_public_key_pem(LineEnding::LF).ok()
}

/// OpenSSL 3.0 cannot read the version of PKCS #8 that holds the public key too.
pub(super) fn secret_text(key: &SecretKey) -> Option<Zeroizing<String>> {
    let pair = KeypairBytes { secret_key: key.bytes[..].try_into().ok()?, public_key: None };
    pair.to_pkcs8_pem(LineEnding::LF).ok()
}
