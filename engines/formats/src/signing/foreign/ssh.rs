//! OpenSSH's signature files (`PROTOCOL.sshsig`).

use ssh_key::encoding::Encode;
use ssh_key::{Algorithm, HashAlg, LineEnding, Signature, SshSig};

use super::{ForeignSignature, Named};
use crate::keys::PublicKey;
use crate::keys::foreign::armor;
use crate::keys::foreign::ssh::{SSH, from_ssh, to_ssh};
use crate::signing::error::Flaw;
use crate::signing::hash::Hash;
use crate::signing::wrapping::Wrapping;

pub(super) fn parse(text: &str) -> Result<ForeignSignature, Flaw> {
    let broken = || Flaw::Foreign("SSH");
    let read = SshSig::from_pem(armor::tidy(text).as_bytes()).map_err(|_| broken())?;
    let key = from_ssh(read.public_key()).map_err(Flaw::ForeignKey)?;
    let hash = match read.hash_alg() {
        HashAlg::Sha256 => Hash::SHA256,
        HashAlg::Sha512 => Hash::SHA512,
        _ => return Err(broken()),
    };
    let bytes = bytes_under(&key, read.signature()).filter(|_| read.version() == 1);
    let (bytes, wrapping) =
        (bytes.ok_or_else(broken)?, Wrapping::Ssh { namespace: read.namespace().into() });
    Ok(ForeignSignature {
        named: Named::Key(key),
        hash,
        bytes,
        wrapping,
        head: text.into(),
        index: Default::default(),
    })
}

/// A signature in the form that the key's scheme verifies.
pub(super) fn bytes_under(key: &PublicKey, signature: &Signature) -> Option<Vec<u8>> {
    if key.scheme == SSH {
        return signature.encode_vec().ok();
    }
    (signature.algorithm() == Algorithm::Ed25519).then(|| signature.as_bytes().into())
}

/// The file of a signature in that form.
pub(super) fn file(key: &PublicKey, namespace: &str, hash: Hash, bytes: &[u8]) -> Option<String> {
    let signature = match key.scheme == SSH {
        true => Signature::try_from(bytes),
        false => Signature::new(Algorithm::Ed25519, bytes),
    };
    let hash = if hash == Hash::SHA256 { HashAlg::Sha256 } else { HashAlg::Sha512 };
    let whole = SshSig::new(to_ssh(key)?.into(), namespace, hash, signature.ok()?);
    whole.ok()?.to_pem(LineEnding::LF).ok()
}
