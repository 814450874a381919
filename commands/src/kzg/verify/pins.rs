//! The flags that say which bytes or values the proofs must be about.

use tove_formats::kzg;
use tove_formats::kzg::internal::{
    ByteRange, EntryKind, Proven, Unmet, bytes_at, entry_at, value_at,
};

use super::describe::short;
use crate::frame::{Context, Error, Result, numbers, show_bytes};
use crate::kzg::setup::Loaded;

/// `--at`, and its `--value` if there is one.
pub(super) struct Point {
    pub(super) z: Vec<u8>,
    pub(super) y: Option<Vec<u8>>,
}

impl Point {
    pub(super) fn read_all(
        points: &[String],
        values: &[String],
        loaded: &Loaded,
    ) -> Result<Vec<Self>> {
        let modulus = loaded.kzg().modulus();
        let scalar = |word: &String, flag| numbers::element(word, &modulus).map_err(|e| e.at(flag));
        let point = |(index, z)| {
            let y = values.get(index).map(|y| scalar(y, "--value")).transpose()?;
            Ok(Self { z: scalar(z, "--at")?, y })
        };
        points.iter().enumerate().map(point).collect()
    }

    pub(super) fn check(&self, proven: &[&Proven]) -> Result {
        let z = short(&self.z);
        match (value_at(&self.z, proven), &self.y) {
            (None, _) => {
                Err(Error::failed(format!("no proof is of the value at {z}")).reason("not-covered"))
            }
            (Some(value), Some(y)) if value != y => {
                let message = format!("the value at {z} is {}, not {}", short(value), short(y));
                Err(Error::failed(message).reason("other-value"))
            }
            _ => Ok(()),
        }
    }
}

/// Warns if what `-o` gets for this entry is not a file's bytes, and refuses a folder.
pub(super) fn check_has_bytes(path: &[u8], proven: &[&Proven], context: &Context) -> Result {
    let name = show_bytes(path);
    match entry_at(path, proven)?.entry.kind {
        EntryKind::Directory => {
            return Err(Error::invalid(format!("{name} is a folder, and has no bytes to write"))
                .hint("leave out -o, or give the path of a file"));
        }
        EntryKind::Link => {
            context.warn(format!("{name} is a link, so -o gets the name of its target"))
        }
        EntryKind::File | EntryKind::Executable => {}
    }
    Ok(())
}

/// The bytes of the ranges, in order, from whichever of the proofs have them. A path without ranges
/// means all its bytes. `is_of_one` says whether the proofs are all for one commitment.
pub(super) fn bytes<'a>(
    path: Option<&[u8]>,
    ranges: &[ByteRange],
    proven: &[&'a Proven],
    is_of_one: bool,
    loaded: &Loaded,
) -> Result<Vec<&'a [u8]>> {
    let ranges = match ranges {
        [] if path.is_none() => return Ok(Vec::new()),
        [] => &[ByteRange { start: 0, end: None }],
        ranges => ranges,
    };
    if !is_of_one {
        return Err(Error::invalid(
            "the proofs are for different commitments, and --range and --path are about one",
        )
        .hint("verify the proofs for each commitment separately"));
    }
    bytes_at(path, ranges, proven, loaded).map_err(|error| match error {
        kzg::Error::NotCovered(Unmet::OtherPath) => match path {
            Some(path) => {
                Error::failed(format!("no proof is of {}", show_bytes(path))).reason("not-covered")
            }
            None => Error::invalid("the proof is about a folder, so --range needs --path"),
        },
        kzg::Error::NotCovered(Unmet::NoBytes) => Error::invalid(
            "--range is for files and blobs, and the proof is of a polynomial's values",
        ),
        kzg::Error::NotCovered(unmet) => Error::failed(unmet.to_string()).reason("not-covered"),
        error => error.into(),
    })
}
