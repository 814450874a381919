//! Where blobs come from: files in any shape, folders of them, or data to be packed.

use std::io::Read;
use std::path::{Path, PathBuf};

use tove_formats::blob::internal::{self, Cells, Origin, engine};
use tove_formats::blob::{BLOB_BYTES, Blob, Packing};

use super::document::{self, PACK_HINT};
use super::{explain, recover};
use crate::frame::{Context, Error, Input, Result, Spool, count, folder_of, is_folder, show};

/// Takes each blob in turn, with its name for messages.
pub(super) type Visit<'a> = &'a mut dyn FnMut(&str, Box<Blob>) -> Result;

/// The one blob of a file, with every element checked to be below the modulus.
pub(crate) fn read_blob(path: &Path) -> Result<Box<Blob>> {
    let mut blobs = Vec::new();
    read_file(path, &mut |name, blob| check(name, &blob).map(|()| blobs.push(blob)))?;
    let [blob] = blobs.try_into().map_err(|blobs: Vec<_>| {
        let found = count(blobs.len(), "blob");
        Error::invalid(format!("{} holds {found}, and one is expected", show(path)))
    })?;
    Ok(blob)
}

/// Refuses a blob with an element that is not below the modulus.
pub(super) fn check(name: &str, blob: &Blob) -> Result {
    engine()?.check_scalars_vartime(blob).map_err(|fault| explain(fault).at(name).hint(PACK_HINT))
}

/// Visits the blobs of a file or a folder. Their elements are not checked.
pub(super) fn read_blobs(path: &Path, visit: Visit) -> Result {
    if !is_folder(path) {
        return read_file(path, visit);
    }
    let files = blob_files(path)?;
    if files.is_empty() {
        return Err(Error::invalid(format!("{} has no .blob files", show(path))));
    }
    if let Some(gap) = first_gap(&files) {
        return Err(missing(&path.join(file_name(gap))));
    }
    files.iter().try_for_each(|file| read_file(file, visit))
}

/// The name under which `blob pack` writes a blob.
pub(super) fn file_name(index: usize) -> String {
    format!("{index:06}.blob")
}

/// The `.blob` files of a folder, numbered ones in the order of their numbers.
pub(super) fn blob_files(folder: &Path) -> Result<Vec<PathBuf>> {
    let paths = folder.read_dir().and_then(|all| all.map(|entry| Ok(entry?.path())).collect());
    let mut paths: Vec<PathBuf> = paths.map_err(|cause| Error::io("read", show(folder), &cause))?;
    paths.retain(|path| path.extension().is_some_and(|extension| extension == "blob"));
    paths.sort_by_cached_key(|path| (number(path), path.clone()));
    Ok(paths)
}

/// A numbered blob that is missing from the arguments, or out of order.
pub(super) struct Gap {
    pub(super) blob: PathBuf,
    /// Whether the blob is missing from its folder, and the arguments name every blob there, as
    /// `DIR/*` does. The user then did not leave it out on purpose.
    pub(super) is_lost: bool,
}

/// The first gap in each run of arguments that lie in one folder.
pub(super) fn gaps(paths: &[PathBuf]) -> impl Iterator<Item = Gap> {
    paths.chunk_by(|a, b| a.parent() == b.parent()).filter_map(|run| {
        let blob = run[0].with_file_name(file_name(first_gap(run)?));
        let is_all = || blob_files(folder_of(&blob)).is_ok_and(|all| all.len() == run.len());
        Some(Gap { is_lost: !blob.exists() && is_all(), blob })
    })
}

pub(super) fn missing(blob: &Path) -> Error {
    let name = blob.file_name().unwrap_or_default();
    Error::invalid(format!("{} has no {}", show(folder_of(blob)), show(name)))
        .hint("fetch it again; to use just the others, rename them or give each on standard input")
}

/// If all the files are named as `blob pack` names them, the first number that is missing or out of
/// order. Names from 100000 up are more likely block numbers, and are not checked.
fn first_gap(files: &[PathBuf]) -> Option<usize> {
    let packed = |path: &PathBuf| number(path).filter(|&index| path.ends_with(file_name(index)));
    let numbers: Vec<usize> = files.iter().map(packed).collect::<Option<_>>()?;
    numbers.first().filter(|&&first| first < 100_000)?;
    (0..numbers.len()).find(|&index| numbers[index] != index)
}

fn number(path: &Path) -> Option<usize> {
    path.file_stem()?.to_str()?.parse().ok()
}

fn read_file(path: &Path, visit: Visit) -> Result {
    let (name, document) = document::open(path, "a blob or a sidecar")?;
    let explain = |error| document::explain(error, &name);
    let blobs = if document.has_only_cells() {
        let cells = Cells::read(&document).map_err(explain)?;
        recover::strictly(&name, &cells)?.into_iter().map(|(blob, _)| blob).collect()
    } else {
        internal::read_blobs(&document).map_err(explain)?
    };
    let is_alone = blobs.len() == 1 && document.origin() == Origin::Bare;
    drop(document);
    blobs.into_iter().enumerate().try_for_each(|(index, blob)| match is_alone {
        true => visit(&name, blob),
        false => visit(&format!("{name}: blob {index}"), blob),
    })
}

/// Visits the blobs that a file packs into, and returns the file's length. If `visit` refuses more
/// than `most_blobs`, pass that number, so that an endless pipe is not copied without end.
pub(super) fn pack(
    path: &Path,
    packing: Packing,
    most_blobs: Option<usize>,
    context: &Context,
    visit: Visit,
) -> Result<u64> {
    let mut input = Input::open(path)?;
    let name = input.name().to_owned();
    let (data, length): (Box<dyn Read>, _) = match input.length() {
        None if packing.needs_length() => {
            let mut spool = Spool::new();
            let too_long = |blobs| ((blobs + 1) * packing.capacity()) as u64;
            spool.grow_to(most_blobs.map_or(u64::MAX, too_long), &mut input, &|_| ())?;
            let length = spool.length();
            (Box::new(spool.replay()?), Some(length))
        }
        length => (Box::new(&mut input), length),
    };
    let mut counted = data.take(u64::MAX);
    let progress = context.progress_bytes("packing", length);
    for blob in packing.packer(&mut counted, length.unwrap_or(0)) {
        visit(&name, blob.map_err(|cause| Error::io("read", &name, &cause))?)?;
        progress.advance(packing.capacity() as u64);
    }
    let length = u64::MAX - counted.limit();
    drop(counted);
    input.check_unchanged()?;
    if length == 0 && packing == Packing::Viem {
        context.warn(format_args!("{name} is empty, which viem itself refuses to pack"));
    }
    if length == BLOB_BYTES as u64 && path.extension().is_some_and(|ending| ending == "blob") {
        context.warn(format_args!("{name} looks like a blob already, and --codec packs it again"));
    }
    Ok(length)
}
