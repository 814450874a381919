//! Where blobs come from: binary or hex files, folders of them, sidecars, or data to be packed.

use std::io::Read;
use std::path::{Path, PathBuf};

use tove_formats::blob::internal::{BLOBS, engine};
use tove_formats::blob::{BLOB_BYTES, Blob, Packing};

use super::{document, explain};
use crate::frame::{
    Context, Error, Input, Result, Spool, count, folder_of, is_dash, kind, show, text,
};

const PACK_HINT: &str =
    "other data must be packed first: `tove blob pack FILE --codec NAME -d DIR`";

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
    if is_dash(path) || !path.is_dir() {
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
    let mut input = Input::open(path)?;
    let (bytes, name) = (document::read(&mut input, too_long)?, input.name());
    let bytes = match Box::<Blob>::try_from(bytes) {
        Ok(blob) => return visit(name, blob),
        Err(bytes) => bytes,
    };
    let text = text::decode(&bytes).unwrap_or_default();
    if text::is_json(&text) {
        let blobs = document::parse(name, &text, "a sidecar")
            .and_then(|json| json.bytes(&BLOBS).map_err(|error| document::explain(error, name)));
        let mut blobs = blobs.map_err(|error| error.hint(PACK_HINT))?.into_iter().enumerate();
        return blobs.try_for_each(|(index, blob)| visit(&format!("{name}: blob {index}"), blob));
    }
    let digits = &text::joined_hex(&text);
    let found = if text::strip_0x(digits).is_some() || text::is_hex(digits) {
        match text::hex(digits).map_err(|error| error.at(name))?.try_into() {
            Ok(blob) => return visit(name, blob),
            Err(bytes) => format!("is the hex of {}", count(Vec::len(&bytes), "byte")),
        }
    } else if let Some(kind) = kind::of(&bytes) {
        kind.to_string()
    } else if text::has_json(&text) {
        return Err(text::not_json(name, &text, "a sidecar").hint(PACK_HINT));
    } else {
        format!("has {}", count(bytes.len(), "byte"))
    };
    Err(Error::invalid(format!("{name} {found}, and a blob is {BLOB_BYTES} bytes")).hint(PACK_HINT))
}

fn too_long(name: &str, start: &[u8]) -> Error {
    let found = kind::of(start).map_or("is too long".into(), |kind| kind.to_string());
    Error::invalid(format!("{name} {found}, and a blob of {BLOB_BYTES} bytes or JSON is expected"))
        .hint(PACK_HINT)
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
