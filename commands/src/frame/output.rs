//! Files that appear whole or not at all.
//!
//! The bytes go to a file without a name, which the system removes however the process ends. So no
//! signal needs handling: the file gets its name only once it is complete.

use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use super::overwrite::already_exists;
use super::publish::publish;
use super::{
    Error, Policy, Product, Result, Spool, descriptor, folder_of, follow_links, is_dash,
    is_descriptor, show,
};

/// An output being written. Dropping it without [`finish`](Self::finish) leaves no file.
///
/// Standard output, pipes and devices are the exception: they get the bytes as they are written.
pub struct Output {
    name: String,
    policy: Policy,
    sink: Sink,
}

enum Sink {
    Stream(BufWriter<Box<dyn Write + Send>>),
    Staged { file: BufWriter<File>, target: PathBuf },
}

impl Output {
    /// Starts a file or, for `-`, standard output. Call it before long work: it fails at once if the
    /// folder cannot be written or the file may not be replaced.
    pub fn create(path: impl AsRef<Path>, policy: Policy) -> Result<Self> {
        let path = path.as_ref();
        // Secrets bypass the buffer, which nothing wipes.
        let capacity = if policy.is_private() { 0 } else { 64 << 10 };
        if is_dash(path) {
            let sink = Sink::Stream(BufWriter::with_capacity(capacity, Box::new(io::stdout())));
            return Ok(Self { name: "standard output".into(), policy, sink });
        }
        let name = show(path);
        let cannot = |cause| Error::io("write", &name, &cause);
        let sink = match fs::metadata(path).ok().filter(|_| policy.is_named()) {
            Some(found) if found.is_dir() => {
                return Err(Error::invalid(format!("cannot write {name}: it is a directory")));
            }
            Some(found) if !found.is_file() || leads_to_descriptor(path) => {
                Policy::named(Product::Data).check(path, &name)?;
                let stream = descriptor::open_to_write(path).map_err(cannot)?;
                Sink::Stream(BufWriter::with_capacity(capacity, Box::new(stream)))
            }
            _ => {
                let target = if policy.is_named() {
                    follow_links(path).map_err(cannot)?
                } else {
                    path.into()
                };
                policy.check(&target, &name)?;
                let file = tempfile::tempfile_in(folder_of(&target)).map_err(cannot)?;
                Sink::Staged { file: BufWriter::with_capacity(capacity, file), target }
            }
        };
        Ok(Self { name, policy, sink })
    }

    /// Writes a whole file.
    pub fn save(path: impl AsRef<Path>, policy: Policy, bytes: &[u8]) -> Result {
        Self::create(path, policy)?.finish_with(bytes)
    }

    /// Writes the start of a file that grows under its name, and returns it open for appending.
    pub fn save_to_extend(path: &Path, policy: Policy, bytes: &[u8]) -> Result<File> {
        Self::save(path, policy, bytes)?;
        let mut options = File::options();
        // Someone may have put a link or a pipe in its place since.
        #[cfg(unix)]
        std::os::unix::fs::OpenOptionsExt::custom_flags(
            &mut options,
            (rustix::fs::OFlags::NOFOLLOW | rustix::fs::OFlags::NONBLOCK).bits().cast_signed(),
        );
        options.append(true).open(path).map_err(|cause| Error::io("write", show(path), &cause))
    }

    /// Its name for messages.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Whether bytes that are put here stay unseen until [`finish`](Self::finish).
    pub fn is_staged(&self) -> bool {
        matches!(self.sink, Sink::Staged { .. })
    }

    /// Whether both would end up under one name, so that the first is lost.
    pub fn collides_with(&self, other: &Self) -> bool {
        let place = |output: &Self| {
            let Sink::Staged { target, .. } = &output.sink else { return None };
            let mut name = target.file_name()?.to_owned();
            // On Windows and macOS, names that differ only in case are usually one file.
            if cfg!(any(windows, target_os = "macos")) {
                name = name.to_string_lossy().to_lowercase().into();
            }
            Some(folder_of(target).canonicalize().ok()?.join(name))
        };
        place(self).is_some_and(|own| Some(own) == place(other))
    }

    /// Adds bytes.
    pub fn put(&mut self, bytes: &[u8]) -> Result {
        self.write_all(bytes).map_err(|cause| self.error(&cause))
    }

    /// The error for a failed write to this output.
    pub fn error(&self, cause: &io::Error) -> Error {
        Error::io("write", &self.name, cause)
    }

    /// Empties the buffer, so that a full disk shows now and not in [`finish`](Self::finish).
    pub fn write_out(&mut self) -> Result {
        self.flush().map_err(|cause| self.error(&cause))
    }

    /// Adds the last bytes, and gives the file its name.
    pub fn finish_with(mut self, bytes: &[u8]) -> Result {
        self.put(bytes)?;
        self.finish()
    }

    /// Gives the file its name.
    pub fn finish(mut self) -> Result {
        self.write_out()?;
        let Sink::Staged { file, target } = &self.sink else { return Ok(()) };
        self.policy.check(target, &self.name)?;
        publish(file.get_ref(), target, &self.policy).map_err(|cause| match cause.kind() {
            io::ErrorKind::AlreadyExists => already_exists(&self.name),
            _ => self.error(&cause),
        })?;
        if self.policy.is_precious() {
            // Not every system can sync a folder, and the file is in place either way.
            let _ = File::open(folder_of(target)).and_then(|folder| folder.sync_all());
        }
        Ok(())
    }
}

impl Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        match &mut self.sink {
            Sink::Stream(stream) => stream.write(bytes),
            Sink::Staged { file, .. } => file.write(bytes),
        }
    }

    fn flush(&mut self) -> io::Result<()> {
        match &mut self.sink {
            Sink::Stream(stream) => stream.flush(),
            Sink::Staged { file, .. } => file.flush(),
        }
    }
}

/// An output that shows nothing before [`finish`](Self::finish), even if it is a stream.
pub struct Held {
    output: Output,
    spool: Option<Spool>,
}

impl Held {
    /// Starts a file or a stream of [`Product::Data`] that the user named.
    pub fn create(path: &Path) -> Result<Self> {
        let output = Output::create(path, Policy::named(Product::Data))?;
        Ok(Self { spool: (!output.is_staged()).then(Spool::new), output })
    }

    /// Adds bytes.
    pub fn put(&mut self, bytes: &[u8]) -> Result {
        self.spool.as_mut().map_or_else(|| self.output.put(bytes), |spool| spool.put(bytes))
    }

    /// Writes out all that was held back.
    pub fn finish(self) -> Result {
        let Self { mut output, spool } = self;
        if let Some(spool) = spool {
            io::copy(&mut spool.replay()?, &mut output).map_err(|cause| output.error(&cause))?;
        }
        output.finish()
    }
}

fn leads_to_descriptor(path: &Path) -> bool {
    is_descriptor(path) || descriptor::number_of(path).is_some()
}
