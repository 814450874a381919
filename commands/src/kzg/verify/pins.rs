//! The flags that say which bytes or values the proofs must be about.

use tove_formats::kzg;
use tove_formats::kzg::internal::{ByteRange, Proven, Unmet, bytes_at, value_at};

use super::describe::short;
use crate::frame::{Error, Result, numbers};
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

/// The bytes of the ranges, in order, from whichever of the proofs have them.
pub(super) fn bytes<'a>(
    ranges: &[ByteRange],
    proven: &[&'a Proven],
    loaded: &Loaded,
) -> Result<Vec<&'a [u8]>> {
    bytes_at(ranges, proven, loaded).map_err(|error| match error {
        kzg::Error::NotCovered(Unmet::NoBytes) => Error::invalid(
            "--range is for files and blobs, and the proof is of a polynomial's values",
        ),
        kzg::Error::NotCovered(unmet) => Error::failed(unmet.to_string()).reason("not-covered"),
        error => error.into(),
    })
}
