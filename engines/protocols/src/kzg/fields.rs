//! Reads the fields of a stored format from the front of a byte string. Integers are big-endian.

/// What follows the tag at the start of a file.
pub(super) const VERSION: &[u8] = b"1\0";

/// A curve's name as it is stored.
pub(super) fn padded_name(name: &str) -> [u8; 16] {
    std::array::from_fn(|index| name.as_bytes().get(index).copied().unwrap_or(0))
}

/// The bytes not yet read. Each method gives `None` if they end too soon.
pub struct Fields<'a>(pub &'a [u8]);

#[allow(missing_docs)]
impl<'a> Fields<'a> {
    /// `count` records of `size` bytes each, back to back.
    pub fn records(&mut self, count: u64, size: usize) -> Option<&'a [u8]> {
        self.0.split_off(..usize::try_from(count).ok()?.checked_mul(size)?)
    }

    pub fn array<const N: usize>(&mut self) -> Option<[u8; N]> {
        self.records(1, N)?.try_into().ok()
    }

    pub fn u32(&mut self) -> Option<u32> {
        self.array().map(u32::from_be_bytes)
    }

    pub fn u64(&mut self) -> Option<u64> {
        self.array().map(u64::from_be_bytes)
    }

    /// Bytes that follow their number, which is a u32.
    pub fn counted(&mut self) -> Option<&'a [u8]> {
        let count = self.u32()?;
        self.records(count.into(), 1)
    }

    /// A u32, as a length.
    pub fn size(&mut self) -> Option<usize> {
        self.u32().map(|size| size as usize)
    }

    /// A curve's name, as [`padded_name`] stores it.
    pub(super) fn name(&mut self) -> Option<String> {
        Some(String::from_utf8_lossy(&self.array::<16>()?).trim_end_matches('\0').into())
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}
