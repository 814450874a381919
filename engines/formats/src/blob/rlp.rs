//! The headers of RLP, which encodes transactions and frames Arbitrum's data.

/// What an item's first bytes say of it.
pub(super) struct Header {
    pub(super) is_list: bool,
    /// The length of the header. A byte below 0x80 stands for itself, and has none.
    pub(super) size: usize,
    /// The length of what follows the header.
    pub(super) length: u64,
}

const STRING: u8 = 0x80;
const LIST: u8 = 0xc0;
/// Longer lengths than this follow the first byte, which then counts their bytes.
const SHORT: u8 = 55;

/// The header at the start of `bytes`, unless it is cut short or not in its shortest form.
pub(super) fn header(bytes: &[u8]) -> Option<Header> {
    let (&first, rest) = bytes.split_first()?;
    if first < STRING {
        return Some(Header { is_list: false, size: 0, length: 1 });
    }
    let is_list = first >= LIST;
    let code = first - if is_list { LIST } else { STRING };
    if code <= SHORT {
        let stands_for_itself = !is_list && code == 1 && *rest.first()? < STRING;
        return (!stands_for_itself).then_some(Header { is_list, size: 1, length: code.into() });
    }
    let digits = rest.get(..usize::from(code - SHORT))?;
    let length = digits.iter().fold(0, |length, &digit| length << 8 | u64::from(digit));
    let is_shortest = digits[0] != 0 && length > SHORT.into();
    is_shortest.then_some(Header { is_list, size: 1 + digits.len(), length })
}

/// The header of a string of this length. The caller leaves it out before a lone byte below 0x80.
pub(super) fn string_header(length: u64) -> Vec<u8> {
    if length <= SHORT.into() {
        return vec![STRING + length as u8];
    }
    let digits = &length.to_be_bytes()[length.leading_zeros() as usize / 8..];
    [&[STRING + SHORT + digits.len() as u8], digits].concat()
}
