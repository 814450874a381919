//! Files, pipes and standard input.

use std::fs::{File, Metadata};
use std::io::{self, Read};
use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering};

use super::paths::{is_dash, open_without_waiting};
use super::protected::record;
use super::{Error, Result, byte_size, descriptor, kind, show, text};

/// An open input. Opening it protects it from this command's outputs.
pub struct Input {
    name: String,
    file: File,
    /// As it was when opened, if this is a regular file that is read from its start.
    regular: Option<Metadata>,
}

impl Input {
    /// Opens a file, a pipe or, for `-`, standard input.
    pub fn open(path: impl AsRef<Path>) -> Result<Self> {
        Self::open_as(path.as_ref(), show(&path))
    }

    /// Like [`open`](Self::open), with another name for messages.
    pub fn open_as(path: &Path, name: String) -> Result<Self> {
        let file = if is_dash(path) { take_stdin()? } else { descriptor::open_to_read(path) };
        let (input, metadata) = Self::adopt(file, path, name)?;
        record(path, &metadata);
        Ok(input)
    }

    /// Opens a file that the user did not name, such as `FILE.sig`. A pipe there is refused, since it
    /// might never end.
    pub fn open_implied(path: &Path) -> Result<Self> {
        let (input, metadata) = Self::adopt(open_without_waiting(path), path, show(path))?;
        if !metadata.is_file() {
            return Err(Error::invalid(format!(
                "cannot read {}: it is a pipe or a device, which is used only if you name it",
                input.name
            )));
        }
        record(path, &metadata);
        Ok(input)
    }

    /// Opens a regular file that the command is meant to rewrite, and that an output may therefore
    /// replace.
    pub fn open_to_update(path: &Path) -> Result<Self> {
        Ok(Self::adopt(open_without_waiting(path), path, show(path))?.0)
    }

    fn adopt(file: io::Result<File>, path: &Path, name: String) -> Result<(Self, Metadata)> {
        let mut file = file.map_err(|cause| Error::io("read", &name, &cause))?;
        let metadata = file.metadata().map_err(|cause| Error::io("read", &name, &cause))?;
        if metadata.is_dir() {
            return Err(Error::invalid(format!("{name} is a directory, and a file is expected")));
        }
        // Files under /proc and /sys have lengths that say nothing, so they count as pipes.
        let is_regular = metadata.is_file()
            && !["/proc", "/sys"].iter().any(|root| path.starts_with(root))
            && (!is_dash(path) || io::Seek::stream_position(&mut file).is_ok_and(|at| at == 0));
        Ok((Self { name, file, regular: is_regular.then(|| metadata.clone()) }, metadata))
    }

    /// Its name for messages.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Its length, unless it is a pipe or a device.
    pub fn length(&self) -> Option<u64> {
        self.regular.as_ref().map(Metadata::len)
    }

    /// Whether it is a regular file that its group or everyone may read.
    pub fn is_readable_by_others(&self) -> bool {
        self.regular.as_ref().is_some_and(is_readable_by_others)
    }

    /// Reads until the buffer is full or the input ends, and returns how much was read.
    pub fn fill(&mut self, buffer: &mut [u8]) -> Result<usize> {
        let mut filled = 0;
        while filled < buffer.len() {
            match self.file.read(&mut buffer[filled..]) {
                Ok(0) => break,
                Ok(more) => filled += more,
                Err(cause) if cause.kind() == io::ErrorKind::Interrupted => {}
                Err(cause) => return Err(self.error(&cause)),
            }
        }
        Ok(filled)
    }

    /// Fills the buffer from `offset` of an input that has a [`length`](Self::length). Threads may
    /// call it at once.
    pub fn read_at(&self, offset: u64, buffer: &mut [u8]) -> Result {
        read_exact_at(&self.file, buffer, offset).map_err(|cause| match cause.kind() {
            io::ErrorKind::UnexpectedEof => self.changed(),
            _ => self.error(&cause),
        })
    }

    /// Fails if the file has been written to since it was opened. Call it after the last read.
    pub fn check_unchanged(&self) -> Result {
        let Some(before) = &self.regular else { return Ok(()) };
        let now = self.file.metadata().map_err(|cause| self.error(&cause))?;
        let same = now.len() == before.len() && now.modified().ok() == before.modified().ok();
        if same { Ok(()) } else { Err(self.changed()) }
    }

    /// All of it, if that is at most `limit` bytes. `what` is what is expected, such as "a proof".
    pub fn read_all(&mut self, limit: u64, what: &str) -> Result<Vec<u8>> {
        let too_long = self.length().is_some_and(|length| length > limit);
        // Of a file that is too long, read just enough to say what it is.
        let most = if too_long { 512 } else { limit.saturating_add(1) };
        let mut bytes = Vec::new();
        bytes
            .try_reserve_exact(self.length().unwrap_or(4096).min(most) as usize)
            .map_err(io::Error::from)
            .and_then(|()| (&self.file).take(most).read_to_end(&mut bytes))
            .map_err(|cause| self.error(&cause))?;
        if too_long || bytes.len() as u64 > limit {
            let (name, limit) = (&self.name, byte_size(limit));
            let found = kind::of(&bytes).map(|kind| format!("; it {kind}")).unwrap_or_default();
            return Err(Error::invalid(format!(
                "{name} is larger than {limit}, the limit for {what}{found}"
            )));
        }
        self.check_unchanged()?;
        Ok(bytes)
    }

    /// Like [`read_all`](Self::read_all), as text in any encoding that [`text::decode`] knows.
    pub fn read_text(&mut self, limit: u64, what: &str) -> Result<String> {
        let bytes = self.read_all(limit, what)?;
        text::decode_owned(bytes).map_err(|bytes| kind::mismatch(&self.name, &bytes, what))
    }

    /// The error for a failed read of this input.
    pub fn error(&self, cause: &io::Error) -> Error {
        Error::io("read", &self.name, cause)
    }

    fn changed(&self) -> Error {
        Error::invalid(format!("{} changed while it was being read", self.name))
            .hint("run the command again when nothing is writing to it")
    }
}

impl Read for Input {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.file.read(buffer)
    }
}

fn take_stdin() -> Result<io::Result<File>> {
    static TAKEN: AtomicBool = AtomicBool::new(false);
    if TAKEN.swap(true, Ordering::Relaxed) {
        return Err(Error::invalid("standard input can be read only once, and is named twice"));
    }
    Ok(stdin_file())
}

use platform::{is_readable_by_others, read_exact_at, stdin_file};

#[cfg(unix)]
mod platform {
    use std::os::unix::fs::{FileExt, MetadataExt};

    use super::*;

    pub(super) fn is_readable_by_others(metadata: &Metadata) -> bool {
        metadata.mode() & 0o044 != 0
    }

    pub(super) fn stdin_file() -> io::Result<File> {
        descriptor::duplicate(0)
    }

    pub(super) fn read_exact_at(file: &File, buffer: &mut [u8], offset: u64) -> io::Result<()> {
        file.read_exact_at(buffer, offset)
    }
}

#[cfg(windows)]
mod platform {
    use std::os::windows::fs::FileExt;
    use std::os::windows::io::AsHandle;

    use super::*;

    pub(super) fn is_readable_by_others(_: &Metadata) -> bool {
        false
    }

    pub(super) fn stdin_file() -> io::Result<File> {
        io::stdin().as_handle().try_clone_to_owned().map(File::from)
    }

    pub(super) fn read_exact_at(file: &File, buffer: &mut [u8], offset: u64) -> io::Result<()> {
        let mut filled = 0;
        while filled < buffer.len() {
            match file.seek_read(&mut buffer[filled..], offset + filled as u64)? {
                0 => return Err(io::ErrorKind::UnexpectedEof.into()),
                more => filled += more,
            }
        }
        Ok(())
    }
}
