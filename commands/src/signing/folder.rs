//! Walking a directory to make its manifest.

use std::fs;
use std::path::{Path, PathBuf};

use rayon::prelude::*;
use tove_formats::signing::internal::MAX_ENTRIES;
use tove_formats::signing::{Entry, Hash, Manifest, SignatureError};

use super::digest::digest;
use crate::frame::{Context, Error, Input, Result, show, threads};

/// A regular file that is still to be hashed.
struct File {
    /// From the directory, as a manifest has it.
    path: Vec<u8>,
    location: PathBuf,
    executable: bool,
    digest: Vec<u8>,
}

/// What a walk has found.
#[derive(Default)]
struct Listing {
    files: Vec<File>,
    others: Vec<Entry>,
    /// The size of all the files.
    bytes: u64,
}

/// The manifest of a directory, whose files are hashed on all cores. Links are never followed.
pub(super) fn scan(root: &Path, hash: Hash, context: &Context) -> Result<Manifest> {
    if hash == Hash::NONE {
        return Err(Error::invalid("a directory cannot be signed with --hash none"));
    }
    let Listing { mut files, others: mut entries, bytes } = walk(root)?;
    // In this order, the same unreadable file is reported each time.
    files.sort_unstable_by(|a, b| a.path.cmp(&b.path));
    let progress = context.progress_bytes("hashing", Some(bytes));
    let failure = threads::over(&mut files).find_map_first(|file| {
        let opened = Input::open(&file.location);
        let hashed = opened.and_then(|mut input| digest(&mut input, hash, &progress));
        hashed.map(|digest| file.digest = digest).err()
    });
    failure.map_or(Ok(()), Err)?;
    entries
        .extend(files.into_iter().map(|file| Entry::file(file.path, file.executable, file.digest)));
    Ok(Manifest::new(hash, entries)?)
}

fn walk(root: &Path) -> Result<Listing> {
    let (mut found, mut pending) = (Listing::default(), vec![(Vec::new(), root.to_owned())]);
    while let Some((prefix, folder)) = pending.pop() {
        let unreadable = |path: &Path, cause| Error::io("read", show(path), &cause);
        for child in fs::read_dir(&folder).map_err(|cause| unreadable(&folder, cause))? {
            let child = child.map_err(|cause| unreadable(&folder, cause))?;
            let location = child.path();
            let metadata = child.metadata().map_err(|cause| unreadable(&location, cause))?;
            let path = [&prefix, child.file_name().as_encoded_bytes()].concat();
            if metadata.is_file() {
                found.bytes = found.bytes.saturating_add(metadata.len());
                let executable = is_executable(&metadata);
                found.files.push(File { path, location, executable, digest: Vec::new() });
            } else if metadata.is_symlink() {
                let target =
                    fs::read_link(&location).map_err(|cause| unreadable(&location, cause))?;
                found.others.push(Entry::link(path, target.into_os_string().into_encoded_bytes()));
            } else if metadata.is_dir() {
                pending.push(([&path[..], b"/"].concat(), location));
                found.others.push(Entry::directory(path));
            } else {
                found.others.push(Entry::special(path));
            }
            if found.files.len() + found.others.len() > MAX_ENTRIES {
                return Err(Error::from(SignatureError::TooManyEntries).at(show(root)));
            }
        }
    }
    Ok(found)
}

#[cfg(unix)]
fn is_executable(metadata: &fs::Metadata) -> bool {
    std::os::unix::fs::MetadataExt::mode(metadata) & 0o100 != 0
}

#[cfg(not(unix))]
fn is_executable(_: &fs::Metadata) -> bool {
    false
}
