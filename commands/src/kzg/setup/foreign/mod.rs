//! The setup files of other programs, recognised by their content.

pub(super) mod ethereum;
pub(super) mod gnark;
mod ptau;
mod reader;

use std::io::Read;

use tove_registry::{Engine, PointEncoding};

pub(super) use reader::Reader;

use crate::frame::{Context, Error, Result, kind, text};

const EXPECTED: &str = "another program's setup";

/// Where the points of a setup are. None of them has been checked.
pub(super) struct Foreign<'a> {
    /// The format's name, such as "snarkjs .ptau".
    pub(super) format: &'static str,
    pub(super) engine: &'static Engine,
    pub(super) encoding: PointEncoding,
    /// How many points `g1_powers` holds.
    pub(super) available: u64,
    pub(super) g1_powers: Box<dyn Read + 'a>,
    pub(super) g2_powers: Vec<u8>,
    pub(super) lagrange: Vec<u8>,
}

/// Finds the points of a file. With `partial`, only its first powers are wanted.
pub(super) fn recognise<'a>(
    reader: &'a mut Reader,
    partial: bool,
    context: &Context,
) -> Result<Foreign<'a>> {
    let (name, start) = (reader.name().to_owned(), reader.read(0, 512)?);
    if start.starts_with(ptau::MAGIC) {
        return ptau::read(reader, partial);
    }
    if let Some(layout) = gnark::recognise(&start, reader.length()) {
        return gnark::read(layout, reader, context);
    }
    if kind::of(&start).is_some() {
        return Err(kind::mismatch(&name, &start, EXPECTED));
    }
    let unknown = || {
        Error::invalid(format!("{name} is not a setup in any known format"))
            .hint("import reads c-kzg text, consensus JSON, snarkjs .ptau and gnark-crypto files")
    };
    text::decode(&start).ok_or_else(unknown)?;
    let text = text::decode(&reader.read_all(ethereum::LIMIT)?).ok_or_else(unknown)?;
    ethereum::read(&name, &text)?.ok_or_else(unknown)
}

/// Whether a file of this length that starts so is another program's setup, which no output may
/// replace by accident.
pub(crate) fn is_foreign_setup(start: &[u8], length: u64) -> bool {
    let Some(text) = text::decode(start) else {
        return start.starts_with(ptau::MAGIC) || gnark::recognise(start, Some(length)).is_some();
    };
    let lists = ["g1_monomial", "g1_lagrange", "setup_G1", "G1Powers"];
    let words: Vec<_> = text::lines(&text).map(|(_, line)| line).take(3).collect();
    let is_count = |word: &str| word.parse::<u32>().is_ok();
    let is_point = |word: &str| text::hex_of_length(word, 48).is_ok();
    matches!(words[..], [g1, g2, point] if is_count(g1) && is_count(g2) && is_point(point))
        || (text::is_json(&text) && lists.iter().any(|list| text.contains(&format!("\"{list}\""))))
}

fn truncated(name: &str) -> Error {
    Error::invalid(format!("{name} is cut short")).hint("the download may have failed")
}
