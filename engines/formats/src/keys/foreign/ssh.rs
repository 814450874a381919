//! OpenSSH's keys. One on Ed25519 becomes an ordinary key, and the others can only verify.

use ed25519_dalek::Verifier;
use ssh_key::private::Ed25519Keypair;
use ssh_key::public::{Ed25519PublicKey, KeyData};
use ssh_key::{HashAlg, Kdf, LineEnding, PrivateKey, Signature};
use tove_registry::Message;
use zeroize::Zeroizing;

use super::armor;
use super::ed25519::{self, ED25519};
use super::secret::ForeignKey;
use super::stretch::check_bcrypt;
use crate::keys::algorithm::{Algorithm, Outside, Sizes};
use crate::keys::error::{KeyError, KeyFlaw};
use crate::keys::scheme::Scheme;
use crate::keys::{PublicKey, SecretKey};

/// ECDSA, RSA and security keys. Their keys and signatures are in SSH's wire encoding.
pub(crate) const SSH: Scheme = Scheme { name: "ssh", signing: Algorithm::Outside(&OtherTypes) };

/// As in OpenSSH.
const LEAST_RSA_BITS: usize = 1024;

const BROKEN: KeyFlaw = KeyFlaw::Broken("SSH public key");
const CERTIFICATE: KeyFlaw = KeyFlaw::Unusable { what: "an SSH certificate", tool: "ssh-keygen" };

struct OtherTypes;

impl Outside for OtherTypes {
    fn sizes(&self) -> Sizes {
        Sizes { secret_key: 0, public_key: 0, signature: 0 }
    }

    fn is_public_key_vartime(&self, public: &[u8]) -> bool {
        ssh_key::PublicKey::from_bytes(public).is_ok()
    }

    fn line(&self, public: &[u8]) -> Option<String> {
        ssh_key::PublicKey::from_bytes(public).ok()?.to_openssh().ok()
    }

    fn short(&self, public: &[u8]) -> Option<String> {
        let key = ssh_key::PublicKey::from_bytes(public).ok()?;
        Some(format!("{} {}", key.algorithm(), key.fingerprint(HashAlg::Sha256)))
    }

    fn verify_vartime(&self, public: &[u8], message: Message, signature: &[u8]) -> bool {
        match (ssh_key::PublicKey::from_bytes(public), message, Signature::try_from(signature)) {
            (Ok(key), Message::Raw(bytes), Ok(signature)) => {
                let is_of_its_type = key.algorithm() == signature.algorithm()
                    || (key.algorithm().is_rsa() && signature.algorithm().is_rsa());
                is_of_its_type && key.key_data().verify(bytes, &signature).is_ok()
            }
            _ => false,
        }
    }
}

pub(crate) fn from_ssh(key: &KeyData) -> Result<PublicKey, KeyFlaw> {
    if key.certificate().is_some() {
        return Err(CERTIFICATE);
    }
    match key.ed25519() {
        Some(point) => ed25519::public(&point.0),
        None => {
            check_soundness(key)?;
            let bytes = ssh_key::PublicKey::from(key.clone()).to_bytes();
            PublicKey::checked(SSH, bytes.map_err(|_| BROKEN)?)
        }
    }
}

/// Refuses a key for which anyone could sign, and a second encoding of a key, which would count twice.
fn check_soundness(key: &KeyData) -> Result<(), KeyFlaw> {
    const UNCOMPRESSED: u8 = 4;
    if let Some(rsa) = key.rsa() {
        // The crate drops leading zeros, so a number has one encoding.
        let modulus = rsa.n().as_bytes();
        let bits =
            modulus.first().map_or(0, |top| 8 * modulus.len() - top.leading_zeros() as usize);
        if bits < LEAST_RSA_BITS {
            return Err(KeyFlaw::SmallRsa { bits, least: LEAST_RSA_BITS });
        }
    }
    if ecdsa_point(key).is_some_and(|point| point.first() != Some(&UNCOMPRESSED)) {
        return Err(KeyFlaw::CompressedPoint);
    }
    key.sk_ed25519().map_or(Ok(()), |token| ed25519::public(&token.public_key().0).map(drop))
}

fn ecdsa_point(key: &KeyData) -> Option<&[u8]> {
    let on_token = || key.sk_ecdsa_p256().map(|token| token.ec_point().as_bytes());
    key.ecdsa().map(|plain| plain.as_sec1_bytes()).or_else(on_token)
}

/// The point or the modulus of a key, whatever its type and its application.
pub(super) fn material(key: &PublicKey) -> Option<Vec<u8>> {
    let whole = to_ssh(key)?;
    let key = whole.key_data();
    match key.sk_ed25519() {
        Some(token) => Some(ed25519::montgomery(&token.public_key().0)?.0.into()),
        None => ecdsa_point(key).or(key.rsa().map(|rsa| rsa.n().as_bytes())).map(Vec::from),
    }
}

pub(crate) fn to_ssh(key: &PublicKey) -> Option<ssh_key::PublicKey> {
    match key.scheme {
        scheme if scheme == SSH => ssh_key::PublicKey::from_bytes(&key.bytes).ok(),
        scheme if scheme == ED25519 => {
            Some(KeyData::Ed25519(Ed25519PublicKey(key.bytes[..].try_into().ok()?)).into())
        }
        _ => None,
    }
}

/// The key of a line, from its type and its base64.
pub(super) fn public(kind: &str, digits: &str) -> Result<PublicKey, KeyFlaw> {
    if kind.contains("-cert-") {
        return Err(CERTIFICATE);
    }
    let key = ssh_key::PublicKey::from_openssh(&format!("{kind} {digits}"));
    let key = from_ssh(key.map_err(|_| BROKEN)?.key_data())?;
    Ok(PublicKey { is_from_ssh: true, ..key })
}

pub(super) fn secret(text: &str) -> Result<ForeignKey, KeyError> {
    const TOOL: &str = "OpenSSH";
    let stored = armor::body(text).and_then(|bytes| PrivateKey::from_bytes(&bytes).ok());
    let stored = stored.ok_or(KeyFlaw::Broken("OpenSSH secret key"))?;
    let public = from_ssh(stored.public_key().key_data())?;
    if public.scheme != ED25519 {
        return Err(KeyFlaw::NeedsAgent.into());
    }
    let keys_of = |open: &PrivateKey| -> Result<_, KeyError> {
        let pair = open.key_data().ed25519().ok_or(KeyFlaw::Damaged)?;
        Ok(vec![ed25519::from_pair(&*Zeroizing::new(pair.to_bytes()))?])
    };
    if !stored.is_encrypted() {
        return Ok(ForeignKey::plain(TOOL, keys_of(&stored)?));
    }
    let Kdf::Bcrypt { rounds, .. } = stored.kdf() else { return Err(KeyFlaw::Damaged.into()) };
    check_bcrypt(*rounds)?;
    Ok(ForeignKey::locked(TOOL, ED25519, Some(public), move |passphrase| {
        keys_of(&stored.decrypt(passphrase).map_err(|_| KeyError::WrongPassphrase)?)
    }))
}

pub(crate) fn secret_text(key: &SecretKey) -> Option<Zeroizing<String>> {
    let pair = Ed25519Keypair::from_seed(key.bytes[..].try_into().ok()?);
    PrivateKey::from(pair).to_openssh(LineEnding::LF).ok()
}
