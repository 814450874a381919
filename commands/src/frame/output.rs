//! Files that appear whole or not at all.
//!
//! The bytes go to a file without a name, which the system removes however the process ends. So no
//! signal needs handling: the file gets its name only once it is complete.

use std::fs::{self, File, OpenOptions};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use super::input::as_input;
use super::kind::{self, Kind};
use super::publish::publish;
use super::{Error, Result, Spool, is_dash, is_descriptor, show};

/// What an output may replace, and who may read it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Policy {
    /// A signature, index, proof or the like. It replaces any file but a secret key or a setup.
    Replace,
    /// The same, readable by its owner alone.
    ReplacePrivate,
    /// A public key or a setup. It replaces a file only with `--force`, and never a secret key.
    Keep {
        /// Whether `--force` was given.
        force: bool,
    },
    /// A secret key, readable by its owner alone. It replaces a file only with `--force`.
    SecretKey {
        /// Whether `--force` was given.
        force: bool,
    },
}

/// An output being written. Dropping it without [`finish`](Self::finish) leaves no file.
///
/// Standard output, pipes and devices cannot take bytes back and get them as they come.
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
        let sink = match fs::metadata(path) {
            Ok(found) if found.is_dir() => {
                return Err(Error::invalid(format!("cannot write {name}: it is a directory")));
            }
            Ok(found) if is_descriptor(path) || !found.is_file() => {
                check_replaceable(path, &name, Policy::Replace)?;
                let stream = OpenOptions::new().append(true).open(path).map_err(cannot)?;
                Sink::Stream(BufWriter::with_capacity(capacity, Box::new(stream)))
            }
            _ => {
                let target = follow_links(path).map_err(cannot)?;
                check_replaceable(&target, &name, policy)?;
                let file = tempfile::tempfile_in(folder_of(&target)).map_err(cannot)?;
                Sink::Staged { file: BufWriter::with_capacity(capacity, file), target }
            }
        };
        Ok(Self { name, policy, sink })
    }

    /// Writes a whole file.
    pub fn save(path: impl AsRef<Path>, policy: Policy, bytes: &[u8]) -> Result {
        let mut output = Self::create(path, policy)?;
        output.put(bytes)?;
        output.finish()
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
            Some(folder_of(target).canonicalize().ok()?.join(target.file_name()?))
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

    /// Gives the file its name.
    pub fn finish(mut self) -> Result {
        self.flush().map_err(|cause| self.error(&cause))?;
        let Sink::Staged { file, target } = &self.sink else { return Ok(()) };
        check_replaceable(target, &self.name, self.policy)?;
        publish(file.get_ref(), target, self.policy).map_err(|cause| match cause.kind() {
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
    /// Starts a file or a stream under [`Policy::Replace`].
    pub fn create(path: &Path) -> Result<Self> {
        let output = Output::create(path, Policy::Replace)?;
        Ok(Self { spool: (!output.is_staged()).then(Spool::new), output })
    }

    /// Adds bytes.
    pub fn put(&mut self, bytes: &[u8]) -> Result {
        self.spool.as_mut().map_or_else(|| self.output.put(bytes), |spool| spool.put(bytes))
    }

    /// Lets them all out.
    pub fn finish(self) -> Result {
        let Self { mut output, spool } = self;
        if let Some(spool) = spool {
            io::copy(&mut spool.replay()?, &mut output).map_err(|cause| output.error(&cause))?;
        }
        output.finish()
    }
}

impl Policy {
    pub(super) fn is_private(self) -> bool {
        matches!(self, Self::ReplacePrivate | Self::SecretKey { .. })
    }

    /// Whether the file cannot be made again, and so must reach the disk before it gets its name.
    pub(super) fn is_precious(self) -> bool {
        matches!(self, Self::Keep { .. } | Self::SecretKey { .. })
    }

    pub(super) fn may_replace(self) -> bool {
        !matches!(self, Self::Keep { force: false } | Self::SecretKey { force: false })
    }
}

/// Whether an output goes where results do, so that they must not be printed too.
pub fn is_stdout(path: impl AsRef<Path>) -> bool {
    ["-", "/dev/stdout", "/dev/fd/1", "/proc/self/fd/1"].iter().any(|name| path.as_ref() == *name)
}

/// Waits until no other tove is updating files beside `path`, and keeps them waiting until the
/// result is dropped. Where folders cannot be locked it does nothing.
pub fn lock_folder_of(path: &Path) -> Option<File> {
    File::open(folder_of(path)).ok().filter(|folder| folder.lock().is_ok())
}

fn already_exists(name: &str) -> Error {
    Error::invalid(format!("{name} already exists"))
        .hint("choose another name, or give --force to replace it")
}

fn check_replaceable(target: &Path, name: &str, policy: Policy) -> Result {
    let Some(metadata) = fs::metadata(target).ok().filter(fs::Metadata::is_file) else {
        return Ok(());
    };
    if let Some(input) = as_input(target, &metadata).map(show) {
        let alias = if input == name { String::new() } else { format!(" (as {input})") };
        return Err(Error::invalid(format!("{name} is an input{alias} and would be overwritten"))
            .hint("choose another name for the output"));
    }
    if !policy.may_replace() {
        return Err(already_exists(name));
    }
    let start = kind::read_start(target).map_err(|cause| {
        Error::io("check what is in", name, &cause).hint("remove it, or use another name")
    })?;
    let found = match kind::of(&start) {
        None | Some(Kind::Foreign(_)) if kind::holds_other_secret(&start) => Some(Kind::SecretKey),
        found => found,
    };
    let kept = found.filter(|found| match found {
        Kind::SecretKey => !matches!(policy, Policy::SecretKey { .. }),
        Kind::PublicKey | Kind::Setup => !policy.is_precious(),
        _ => false,
    });
    match kept {
        Some(found) => Err(Error::invalid(format!("{name} {found} and would be overwritten"))
            .hint("choose another name for the output")),
        None => Ok(()),
    }
}

/// The file that writing to `path` would reach, whether or not it exists yet.
pub fn follow_links(path: &Path) -> io::Result<PathBuf> {
    let mut path = path.to_owned();
    for _ in 0..40 {
        match fs::read_link(&path) {
            Ok(next) => path = folder_of(&path).join(next),
            Err(_) => return Ok(path),
        }
    }
    Err(io::Error::other("too many levels of symbolic links"))
}

/// The folder that holds `path`.
pub fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|parent| !parent.as_os_str().is_empty()).unwrap_or(Path::new("."))
}
