//! The container of `.zkey` and `.wtns` files: a tag, a version, and numbered sections in any order.

use std::ops::Range;

use super::{Error, Result};
use crate::kzg::foreign::RandomAccess;

/// snarkjs's files have at most 17.
const MOST_SECTIONS: u32 = 64;

/// Where each section's body is. Together they fill the file exactly.
pub(super) struct Sections(Vec<(u32, Range<u64>)>);

impl Sections {
    pub(super) fn read(file: &mut dyn RandomAccess, tag: &[u8; 4]) -> Result<Self> {
        if file.read_up_to(0, 4).map_err(Error::Read)? != tag {
            return Err(Error::OtherKind);
        }
        let mut preamble = Fields { file, range: 4..12 };
        let (version, count) = (preamble.number()?, preamble.number()?);
        if !(1..=2).contains(&version) {
            return Err(Error::Version(version));
        } else if count > MOST_SECTIONS {
            return Err(Error::Damaged(format!("it claims to have {count} sections")));
        }
        let (mut sections, mut end) = (Vec::<(u32, Range<u64>)>::new(), 12u64);
        for _ in 0..count {
            let start = end.checked_add(12).ok_or(Error::CutShort)?;
            let mut head = Fields { file, range: end..start };
            let (number, low, high) = (head.number()?, head.number()?, head.number()?);
            if sections.iter().any(|section| section.0 == number) {
                return Err(Error::Damaged(format!("section {number} comes twice")));
            }
            end = start.saturating_add(u64::from(high) << 32 | u64::from(low));
            sections.push((number, start..end));
        }
        match file.length_up_to(end.saturating_add(1)).map_err(Error::Read)? {
            length if length < end => Err(Error::CutShort),
            length if length > end => Err(Error::Padded),
            _ => Ok(Self(sections)),
        }
    }

    pub(super) fn open<'a>(
        &self,
        file: &'a mut dyn RandomAccess,
        number: u32,
    ) -> Result<Fields<'a>> {
        let found = self.0.iter().find(|section| section.0 == number);
        let (_, range) = found.ok_or(Error::Damaged(format!("section {number} is missing")))?;
        Ok(Fields { file, range: range.clone() })
    }
}

/// What is still unread of a section.
pub(super) struct Fields<'a> {
    file: &'a mut dyn RandomAccess,
    range: Range<u64>,
}

impl Fields<'_> {
    fn take(&mut self, count: usize) -> Result<Vec<u8>> {
        if self.range.end - self.range.start < count as u64 {
            return Err(Error::Damaged("a section is too short for its header".into()));
        }
        let bytes = self.file.read_up_to(self.range.start, count).map_err(Error::Read)?;
        self.range.start += count as u64;
        if bytes.len() == count { Ok(bytes) } else { Err(Error::CutShort) }
    }

    pub(super) fn number(&mut self) -> Result<u32> {
        Ok(u32::from_le_bytes(self.take(4)?.try_into().expect("four bytes were taken")))
    }

    /// A prime that follows its length. It is returned big-endian.
    pub(super) fn prime(&mut self) -> Result<Vec<u8>> {
        match self.number()? {
            length @ ..=64 => Ok(self.take(length as usize)?.into_iter().rev().collect()),
            _ => Err(Error::UnknownCurve),
        }
    }

    /// Fails unless all has been read.
    pub(super) fn end(self) -> Result<()> {
        let words = "a section is too long for its header";
        if self.range.is_empty() { Ok(()) } else { Err(Error::Damaged(words.into())) }
    }

    /// Where the rest starts, which must be `count` items of `size` bytes.
    pub(super) fn rest(self, what: &str, count: usize, size: usize) -> Result<u64> {
        let (found, expected) = (self.range.end - self.range.start, count as u64 * size as u64);
        if found != expected {
            return Err(Error::Damaged(format!(
                "{found} bytes hold its {what}, and its header calls for {expected}"
            )));
        }
        Ok(self.range.start)
    }
}
