//! Asking an SSH agent for a signature, as its protocol's SSH_AGENTC_SIGN_REQUEST does.

use std::io::{self, Read, Write};

use ssh_key::Signature;
use tove_registry::Message;

use super::ssh::bytes_under;
use crate::keys::PublicKey;
use crate::keys::foreign::ssh::to_ssh;
use crate::signing::wrapping::ssh_string;

const FAILURE: u8 = 5;
const SIGN_REQUEST: u8 = 13;
const SIGN_RESPONSE: u8 = 14;
/// Without this flag, an agent signs with SHA-1 under an RSA key.
const RSA_SHA2_512: u32 = 4;
const MAX_REPLY_BYTES: u32 = 256 << 10;

/// Why an agent gave no signature.
#[derive(Debug, thiserror::Error)]
#[doc(hidden)]
pub enum AgentError {
    #[error("an SSH agent holds no such type of key")]
    NotSsh,
    #[error("the agent does not hold this key, or refused to sign with it")]
    Refused,
    #[error("the agent's reply is not a valid signature")]
    BadReply,
    #[error(transparent)]
    Io(#[from] io::Error),
}

/// A connection to an agent.
#[doc(hidden)]
pub struct Agent<S>(pub S);

impl<S: Read + Write> Agent<S> {
    /// A signature that has been checked.
    pub(super) fn sign(&mut self, key: &PublicKey, message: &[u8]) -> Result<Vec<u8>, AgentError> {
        let named = to_ssh(key).ok_or(AgentError::NotSsh)?;
        let flags = if named.algorithm().is_rsa() { RSA_SHA2_512 } else { 0 };
        let named = ssh_string(&named.to_bytes().map_err(|_| AgentError::NotSsh)?);
        let request = [&[SIGN_REQUEST][..], &named, &ssh_string(message), &flags.to_be_bytes()];
        self.0.write_all(&ssh_string(&request.concat()))?;

        let mut length = [0; 4];
        self.0.read_exact(&mut length)?;
        let length = Some(u32::from_be_bytes(length)).filter(|&length| length <= MAX_REPLY_BYTES);
        let mut reply = vec![0; length.ok_or(AgentError::BadReply)? as usize];
        self.0.read_exact(&mut reply)?;
        let signature = match &reply[..] {
            [FAILURE, ..] => return Err(AgentError::Refused),
            [SIGN_RESPONSE, _, _, _, _, signature @ ..] => Signature::try_from(signature).ok(),
            _ => None,
        };
        let holds = |bytes: &Vec<u8>| {
            key.scheme.signing.verify_vartime(&key.bytes, Message::Raw(message), bytes)
        };
        let bytes = signature.and_then(|signature| bytes_under(key, &signature));
        bytes.filter(holds).ok_or(AgentError::BadReply)
    }
}
