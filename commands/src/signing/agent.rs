//! The connection to `ssh-agent`.

#[cfg(not(unix))]
use std::fs::File as Socket;
#[cfg(unix)]
use std::os::unix::net::UnixStream as Socket;

use tove_formats::keys::PublicKey;
use tove_formats::signing::internal::{Agent, AgentError, ForeignSigner};

use crate::frame::{Error, Result, show};

const VARIABLE: &str = "SSH_AUTH_SOCK";
/// Where the agent of Windows listens. It sets no variable.
const WINDOWS_PIPE: &str = r"\\.\pipe\openssh-ssh-agent";

pub(super) struct Connection(Agent<Socket>);

impl Connection {
    pub(super) fn open() -> Result<Self> {
        let hint = "start one with `eval \"$(ssh-agent)\"`, and give it the key with `ssh-add`";
        let named = std::env::var_os(VARIABLE).filter(|path| !path.is_empty());
        let path = named.or(cfg!(windows).then(|| WINDOWS_PIPE.into())).ok_or_else(|| {
            Error::invalid(format!("there is no SSH agent: {VARIABLE} is not set")).hint(hint)
        })?;
        #[cfg(unix)]
        let socket = Socket::connect(&path);
        #[cfg(not(unix))]
        let socket = Socket::options().read(true).write(true).open(&path);
        let unreachable =
            |cause| Error::io("reach the SSH agent at", show(&path), &cause).hint(hint);
        Ok(Self(Agent(socket.map_err(unreachable)?)))
    }

    pub(super) fn sign(
        &mut self,
        signer: &ForeignSigner,
        key: &PublicKey,
        digest: &[u8],
    ) -> Result<String> {
        signer.sign_through(&mut self.0, key, digest).map_err(|error| match error {
            AgentError::Io(_) => Error::invalid("the SSH agent closed the connection"),
            AgentError::Refused => {
                Error::invalid(error.to_string()).hint("`ssh-add -l` lists its keys")
            }
            _ => Error::invalid(error.to_string()),
        })
    }
}
