//! Asking on the terminal without showing the answer.

use std::io;

use tove_registry::SecretBytes;

#[cfg(unix)]
pub(super) use unix::Terminal;

#[cfg(unix)]
mod unix {
    use std::fs::File;
    use std::io::{Read, Write};

    use rustix::process::{Signal, getpid, kill_process};
    use rustix::termios::{
        LocalModes, OptionalActions, SpecialCodeIndex, Termios, tcgetattr, tcsetattr,
    };
    use zeroize::Zeroizing;

    use super::*;
    use crate::keys::keystrokes::{CTRL_C, CTRL_D, MAX_KEYSTROKES, edited};

    /// The process's terminal, wherever the standard streams lead. It shows nothing that is typed
    /// until this is dropped.
    pub(crate) struct Terminal {
        file: File,
        before: Termios,
    }

    impl Terminal {
        pub(crate) fn open() -> io::Result<Self> {
            let file = File::options().read(true).write(true).open("/dev/tty")?;
            let before = tcgetattr(&file)?;
            let mut hidden = before.clone();
            // Ctrl-C comes as a byte, so that the echo can be restored before the process ends.
            hidden.local_modes -=
                LocalModes::ECHO | LocalModes::ECHONL | LocalModes::ICANON | LocalModes::ISIG;
            hidden.special_codes[SpecialCodeIndex::VMIN] = 1;
            hidden.special_codes[SpecialCodeIndex::VTIME] = 0;
            tcsetattr(&file, OptionalActions::Now, &hidden)?;
            Ok(Self { file, before })
        }

        /// The keys that are pressed before Enter.
        pub(crate) fn ask(&mut self, prompt: &str) -> io::Result<SecretBytes> {
            self.file.write_all(prompt.as_bytes())?;
            let keystrokes = self.read_line();
            self.file.write_all(b"\n")?;
            if keystrokes.as_ref().is_err_and(|cause| cause.kind() == io::ErrorKind::Interrupted) {
                self.restore();
                kill_process(getpid(), Signal::INT)?;
            }
            keystrokes
        }

        fn read_line(&mut self) -> io::Result<SecretBytes> {
            // A vector that grew would leave copies behind.
            let mut keystrokes = Zeroizing::new(Vec::with_capacity(MAX_KEYSTROKES));
            let (mut key, mut is_too_long) = (Zeroizing::new([0]), false);
            loop {
                self.file.read_exact(&mut *key)?;
                match key[0] {
                    b'\r' | b'\n' if is_too_long => return Err(io::ErrorKind::FileTooLarge.into()),
                    b'\r' | b'\n' => return Ok(keystrokes),
                    CTRL_C => return Err(io::ErrorKind::Interrupted.into()),
                    CTRL_D if edited(&keystrokes).is_empty() => {
                        return Err(io::ErrorKind::UnexpectedEof.into());
                    }
                    // The rest of the line is still read, or else the shell would get it.
                    _ if keystrokes.len() == MAX_KEYSTROKES => is_too_long = true,
                    key => keystrokes.push(key),
                }
            }
        }

        fn restore(&self) {
            // If the terminal has gone, there is nothing to restore.
            let _ = tcsetattr(&self.file, OptionalActions::Now, &self.before);
        }
    }

    impl Drop for Terminal {
        fn drop(&mut self) {
            self.restore();
        }
    }
}

/// A console that gives Unicode, and edits the line itself.
#[cfg(not(unix))]
pub(super) struct Terminal;

#[cfg(not(unix))]
impl Terminal {
    pub(super) fn open() -> io::Result<Self> {
        Ok(Self)
    }

    pub(super) fn ask(&mut self, prompt: &str) -> io::Result<SecretBytes> {
        Ok(rpassword::prompt_password(prompt)?.into_bytes().into())
    }
}
