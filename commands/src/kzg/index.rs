//! Indexes and shares as files.

use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use serde_json::{Value, json};
use tove_formats::kzg::Index;
use tove_formats::kzg::internal::{FolderIndex, is_journal};
use tove_registry::kzg::file::{self, IndexError};

use crate::frame::{
    Context, Error, Input, Output, Policy, Product, Result, folder_of, is_descriptor, is_stdout,
    kind, put_path, show, with_suffix,
};

/// The most bytes in an index or a share: enough for a file of 6 TiB on the built-in setup.
pub(super) const MOST_BYTES: u64 = 4 << 30;

/// `FILE.kzg`, if the input is a regular file under a name of its own.
pub(super) fn beside(path: &Path, input: &Input) -> Option<PathBuf> {
    (input.length().is_some() && !is_descriptor(path)).then(|| with_suffix(path, ".kzg"))
}

/// Starts `FILE.kzg`. The user did not ask for it by name, so a read-only folder is only a warning.
pub(super) fn create_beside(path: &Path, context: &Context) -> Result<Option<Output>> {
    let error = match Output::create(path, Policy::implied(Product::Index)) {
        Ok(output) => return Ok(Some(output)),
        Err(error) => error,
    };
    match tempfile::tempfile_in(folder_of(path)).map_err(|cause| cause.kind()) {
        Err(ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem | ErrorKind::NotFound) => {
            let name = show(path);
            context
                .warn(format!("{name} cannot be written, so `kzg open` will read the whole file"));
            Ok(None)
        }
        _ => Err(error.hint("give --index PATH or --no-index")),
    }
}

/// Starts the index that `--index` names.
pub(super) fn create(path: &Path) -> Result<Output> {
    if is_stdout(path) {
        return Err(Error::invalid(
            "the index cannot go to standard output, where the commitment goes",
        ));
    }
    create_named(path)
}

/// Starts an index or a share. It may overwrite only another index or share. The data file's name is
/// easily given here by mistake, and `merge` has no other way to recognise that file.
pub(super) fn create_named(path: &Path) -> Result<Output> {
    Output::create(path, Policy::named(Product::Index))
}

/// Whether a regular file is an index or a share.
pub(super) fn is_index(path: &Path) -> bool {
    kind::of_file(path) == Some(kind::Kind::Index)
}

/// Reads an index or a share, `what` saying which.
pub(super) fn read<T>(
    path: &Path,
    what: &str,
    parse: impl FnOnce(&[u8]) -> std::result::Result<T, IndexError>,
) -> Result<T> {
    let mut input = Input::open(path)?;
    let mut bytes = vec![0; 4096];
    let filled = input.fill(&mut bytes)?;
    bytes.truncate(filled);
    if kind::of(&bytes) == Some(kind::Kind::Index) {
        // The rest may be gibibytes, so the start is put before it in place.
        let start = std::mem::replace(&mut bytes, input.read_all(MOST_BYTES, what)?);
        bytes.splice(..0, start);
    }
    let name = input.name();
    let again = "`tove kzg commit` makes it again";
    parse(&bytes).map_err(|error| match error {
        IndexError::NotAnIndex if is_journal(&bytes) => {
            Error::invalid(format!("{name} is the journal of an unfinished commitment, not {what}"))
                .hint("`tove kzg commit --update` finishes it")
        }
        IndexError::NotAnIndex if FolderIndex::has_tag(&bytes) => {
            Error::invalid(format!("{name} was made from a folder, not from a file"))
        }
        IndexError::NotAnIndex if file::Index::from_bytes(&bytes).err() != Some(error) => {
            Error::invalid(format!("{name} was made from a file, not from a folder"))
        }
        IndexError::NotAnIndex => kind::mismatch(name, &bytes, what),
        IndexError::Version => {
            Error::invalid(format!("{name} is damaged, or is of a later version of tove"))
                .hint(again)
        }
        IndexError::Damaged => {
            Error::invalid(format!("{name} is damaged or cut short")).hint(again)
        }
        IndexError::IsShare => Error::invalid(format!("{name} is only a share of an index"))
            .hint("`tove kzg merge SHARE... --index PATH` joins the shares"),
        IndexError::IsWhole => Error::invalid(format!("{name} is a whole index, not a share"))
            .hint("`tove kzg commit --part I/N` makes shares"),
    })
}

/// What `--json` says of a commitment to a file.
pub(super) fn describe(index: &Index, path: Option<&Path>) -> Value {
    let mut json = json!({
        "ok": true,
        "commitment": index.token().to_string(),
        "length": index.file_length(),
        "width": index.tree().shape().width,
        "segments": index.tree().leaves().map(hex::encode).collect::<Vec<_>>(),
        "index": null,
    });
    path.into_iter().for_each(|path| put_path(&mut json, "index", path));
    json
}
