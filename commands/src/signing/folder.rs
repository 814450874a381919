//! Walking a directory to make its manifest.

use std::path::{Path, PathBuf};

use rayon::prelude::*;
use tove_formats::signing::internal::MAX_ENTRIES;
use tove_formats::signing::{Entry, Hash, Manifest, SignatureError};

use super::digest::digest;
use crate::frame::{self, Context, Error, Input, Result, show, threads};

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
    let mut found = Listing::default();
    frame::walk(root, |path, location, metadata| {
        if metadata.is_file() {
            found.bytes = found.bytes.saturating_add(metadata.len());
            let executable = frame::is_executable(&metadata);
            found.files.push(File { path, location, executable, digest: Vec::new() });
        } else if metadata.is_symlink() {
            found.others.push(Entry::link(path, frame::link_target(&location)?));
        } else if metadata.is_dir() {
            found.others.push(Entry::directory(path));
        } else {
            found.others.push(Entry::special(path));
        }
        if found.files.len() + found.others.len() > MAX_ENTRIES {
            return Err(Error::from(SignatureError::TooManyEntries).at(show(root)));
        }
        Ok(())
    })?;
    Ok(found)
}
