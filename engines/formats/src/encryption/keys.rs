//! Keys as age's recipients and identities.

use age::{Identity, Recipient};

use super::stanza::{OwnIdentity, OwnRecipient};
use super::{EncryptionError, Result};
use crate::keys::foreign::age::{X25519, identity_of};
use crate::keys::foreign::ed25519::ED25519;
use crate::keys::foreign::ssh;
use crate::keys::{PublicKey, SecretKey};

/// An Ed25519 key gets age's stanza for SSH keys, however it was written.
#[expect(
    deprecated,
    reason = "the crate prefers post-quantum keys, and these are the ones that people have"
)]
pub(super) fn recipient(key: &PublicKey) -> Result<Box<dyn Recipient>> {
    let unsuitable = || EncryptionError::Unsuitable(key.clone().into());
    Ok(if let Some(key) = ssh::to_ssh(key) {
        let line = key.to_openssh().map_err(|_| unsuitable())?;
        Box::new(line.parse::<age::ssh::Recipient>().map_err(|_| unsuitable())?)
    } else if key.scheme == X25519 {
        Box::new(key.to_string().parse::<age::x25519::Recipient>().map_err(|_| unsuitable())?)
    } else {
        Box::new(OwnRecipient::new(key)?)
    })
}

/// An Ed25519 key opens the stanzas for both of its forms, as an SSH key and as an age recipient.
pub(super) fn identities(key: &SecretKey) -> Vec<Box<dyn Identity + '_>> {
    const VALID: &str = "age reads what tove exports";
    let Some(line) = identity_of(key) else { return vec![Box::new(OwnIdentity(key))] };
    let mut identities: Vec<Box<dyn Identity>> =
        vec![Box::new(line.parse::<age::x25519::Identity>().expect(VALID))];
    if key.public.scheme == ED25519 {
        let file = ssh::secret_text(key).expect(VALID);
        identities
            .push(Box::new(age::ssh::Identity::from_buffer(file.as_bytes(), None).expect(VALID)));
    }
    identities
}
