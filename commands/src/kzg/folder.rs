//! Folders on the disk: their entries, their contents, and where their indexes go.

use std::fs::{self, Metadata};
use std::io::{self, ErrorKind};
use std::path::{Component, Path, PathBuf};

use serde_json::{Value, json};
use tove_formats::kzg::internal::{Entry, EntryKind, FolderIndex, MOST_ENTRIES};
use tove_registry::kzg::Source;

use super::setup::Loaded;
use crate::frame::{
    self, Error, Input, Result, folder_of, follow_links, put_path, show, with_suffix,
};

/// `DIR.kzg`. For `.`, or a link from inside the folder, the folder's real name is used. The root of
/// the file system has nothing beside it.
pub(super) fn beside(root: &Path) -> Option<PathBuf> {
    let of = |name: &Path| Some(with_suffix(name.with_file_name(name.file_name()?), ".kzg"));
    of(root).filter(|index| !is_in(root, index)).or_else(|| of(&root.canonicalize().ok()?))
}

/// Whether writing to `path`, or beside it, would change the folder.
pub(super) fn holds(root: &Path, path: &Path) -> bool {
    !frame::is_descriptor(path)
        && (is_in(root, path) || follow_links(path).is_ok_and(|target| is_in(root, &target)))
}

fn is_in(root: &Path, path: &Path) -> bool {
    let both = root.canonicalize().ok().zip(folder_of(path).canonicalize().ok());
    both.is_some_and(|(root, place)| place.starts_with(root))
}

/// What a folder holds, in no fixed order.
#[derive(Default)]
pub(super) struct Listing {
    pub(super) entries: Vec<Entry>,
    /// The paths of pipes, sockets and devices.
    pub(super) special: Vec<Vec<u8>>,
}

pub(super) fn list(root: &Path) -> Result<Listing> {
    let mut found = Listing::default();
    frame::walk(root, |path, location, metadata| {
        match kind_and_length(&location, &metadata)? {
            Some((kind, length)) => found.entries.push(Entry { path, kind, length }),
            None => found.special.push(path),
        }
        if found.entries.len() + found.special.len() > MOST_ENTRIES {
            let message = format!("a commitment to a folder is limited to {MOST_ENTRIES} entries");
            return Err(Error::invalid(message)
                .at(show(root))
                .hint("commit to each of its folders separately"));
        }
        Ok(())
    })?;
    Ok(found)
}

/// The entries of a folder that can be committed to.
pub(super) fn entries(root: &Path) -> Result<Vec<Entry>> {
    let Listing { entries, special } = list(root)?;
    let Some(path) = special.iter().min() else { return Ok(entries) };
    let name = show(location(root, path));
    Err(Error::invalid(format!("{name} is a pipe, socket or device, and cannot be committed to"))
        .hint("move it out of the folder"))
}

fn kind_and_length(location: &Path, metadata: &Metadata) -> Result<Option<(EntryKind, u64)>> {
    Ok(match metadata.file_type() {
        found if found.is_dir() => Some((EntryKind::Directory, 0)),
        found if found.is_symlink() => {
            Some((EntryKind::Link, frame::link_target(location)?.len() as u64))
        }
        found if !found.is_file() => None,
        _ if frame::is_executable(metadata) => Some((EntryKind::Executable, metadata.len())),
        _ => Some((EntryKind::File, metadata.len())),
    })
}

/// Whether an entry has kept its kind. Windows has no executable bit, and so cannot lose one.
pub(super) fn is_still(was: EntryKind, is: EntryKind) -> bool {
    was == is || cfg!(windows) && (was, is) == (EntryKind::Executable, EntryKind::File)
}

/// An entry's content. `changed` words the error, from the entry's name, if it is gone or has another
/// kind or length.
pub(super) fn content(
    root: &Path,
    entry: &Entry,
    changed: fn(&str) -> Error,
) -> io::Result<Source> {
    let location = location(root, &entry.path);
    let open = || {
        let found = match fs::symlink_metadata(&location) {
            Ok(metadata) => kind_and_length(&location, &metadata)?,
            Err(cause)
                if matches!(cause.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) =>
            {
                None
            }
            Err(cause) => return Err(Error::io("read", show(&location), &cause)),
        };
        let source = match found.filter(|&(kind, _)| is_still(entry.kind, kind)) {
            Some((EntryKind::Directory, _)) => Some(Vec::new().into()),
            Some((EntryKind::Link, _)) => Some(frame::link_target(&location)?.into()),
            Some(_) => file_source(Input::open_implied(&location)?),
            None => None,
        };
        let source = source.filter(|source| source.length() == entry.length);
        source.ok_or_else(|| changed(&show(&location)))
    };
    open().map_err(io::Error::other)
}

/// The caller does not keep the input, so each read itself checks that the file is unchanged.
fn file_source(input: Input) -> Option<Source> {
    let length = input.length()?;
    let read_at = move |offset, buffer: &mut [u8]| {
        let read = input.read_at(offset, buffer);
        read.and_then(|()| input.check_unchanged()).map_err(io::Error::other)
    };
    Some(Source::new(length, Box::new(read_at)))
}

/// For [`content`], when the entry was listed a moment ago.
pub(super) fn changed_meanwhile(name: &str) -> Error {
    Error::invalid(format!("{name} changed while its folder was being read"))
        .hint("run the command again when nothing is writing to the folder")
}

pub(super) fn location(root: &Path, path: &[u8]) -> PathBuf {
    root.join(as_path(path))
}

/// An entry's path as the system's.
pub(super) fn as_path(path: &[u8]) -> PathBuf {
    #[cfg(unix)]
    return <std::ffi::OsStr as std::os::unix::ffi::OsStrExt>::from_bytes(path).into();
    // On Windows, `\` and `:` cannot be part of a name, and would lead to another folder or drive.
    #[cfg(not(unix))]
    return String::from_utf8_lossy(path).replace(['\\', ':'], "\u{fffd}").into();
}

/// The entry's path that `--path` means. It may have `./` before it and `/` after it.
pub(super) fn typed_path(typed: &Path) -> Result<Vec<u8>> {
    let name = |part| match part {
        Component::Normal(name) => Some(name.as_encoded_bytes()),
        _ => None,
    };
    let parts = typed.components().filter(|part| *part != Component::CurDir);
    let names = parts.map(name).collect::<Option<Vec<_>>>().filter(|names| !names.is_empty());
    names.map(|names| names.join(&b'/')).ok_or_else(|| {
        Error::invalid(format!("--path {} does not name an entry of a folder", show(typed)))
            .hint("give the path from inside the folder, such as 2024/cat.jpg")
    })
}

/// "a file", "a link".
pub(super) fn noun(kind: EntryKind) -> &'static str {
    match kind {
        EntryKind::File => "a file",
        EntryKind::Executable => "an executable file",
        EntryKind::Link => "a link",
        EntryKind::Directory => "a folder",
    }
}

/// What `--json` says of a commitment to a folder.
pub(super) fn describe(index: &FolderIndex, path: Option<&Path>, loaded: &Loaded) -> Value {
    let mut json = json!({
        "ok": true,
        "commitment": index.token(loaded).to_string(),
        "count": index.members().len(),
        "total": index.total(),
        "width": loaded.info().width,
        "index": null,
    });
    path.into_iter().for_each(|path| put_path(&mut json, "index", path));
    json
}
