//! Blob transactions: the byte 3, then RLP.
//!
//! In the network form that is `[body, blobs, commitments, proofs]` (EIP-4844), or with cell proofs
//! `[body, 1, blobs, commitments, proofs]` (EIP-7594). A block has the body alone.

use tove_registry::{BLOB_BYTES, CELLS};

use super::document::{Document, Origin, POINT_BYTES};
use super::error::Malformed;
use super::list::{BLOBS, COMMITMENTS, List, PROOFS, VERSIONED_HASHES};
use super::{Result, rlp};

const TYPE: u8 = 3;
/// The fields of a body, without and with its signature. The hashes are the last before that.
const UNSIGNED: usize = 11;
const SIGNED: usize = 14;

#[derive(Clone, Copy)]
enum Item<'a> {
    String(&'a [u8]),
    Items(&'a [u8]),
}

/// Whether the bytes start as a transaction does, with its type and a list of over 55 bytes.
pub(super) fn starts(bytes: &[u8]) -> bool {
    matches!(bytes, [TYPE, 0xf8..=0xff, ..])
}

/// Puts the lists of a transaction into the document. Its signature is not looked at.
pub(super) fn read(bytes: &[u8], document: &mut Document) -> Result {
    let mut rest = &bytes[1..];
    let outer = next(&mut rest)?;
    if !rest.is_empty() {
        return Err(wrong("other bytes follow it"));
    }
    document.set_origin(Origin::Transaction);
    let (body, per_blob, blobs, commitments, proofs) = match fields(outer)?[..] {
        [body @ Item::Items(_), blobs, commitments, proofs] => {
            (body, 1, blobs, commitments, proofs)
        }
        [body @ Item::Items(_), Item::String([1]), blobs, commitments, proofs] => {
            (body, CELLS, blobs, commitments, proofs)
        }
        [Item::Items(_), ..] => return Err(wrong("its wrapper is of no known version")),
        _ => return read_body(outer, document),
    };
    read_body(body, document)?;
    let blobs = read_list(blobs, &BLOBS, BLOB_BYTES, document)?;
    read_list(commitments, &COMMITMENTS, POINT_BYTES, document)?;
    let proofs = read_list(proofs, &PROOFS, POINT_BYTES, document)?;
    if proofs != per_blob * blobs {
        return Err(Malformed::WrapperProofs { per_blob, blobs, proofs }.into());
    }
    Ok(())
}

fn read_body(body: Item, document: &mut Document) -> Result {
    let fields = fields(body)?;
    if ![UNSIGNED, SIGNED].contains(&fields.len()) {
        return Err(wrong("it does not have the fields of a blob transaction"));
    }
    read_list(fields[UNSIGNED - 1], &VERSIONED_HASHES, 32, document).map(drop)
}

/// Adds a list of strings of `length` bytes each, and counts them.
fn read_list(
    item: Item,
    list: &'static List,
    length: usize,
    document: &mut Document,
) -> Result<usize> {
    let (mut rest, mut count) = (payload(item)?, 0);
    document.push(list, &[]);
    while !rest.is_empty() {
        match next(&mut rest)? {
            Item::String(entry) if entry.len() == length => document.push(list, entry),
            _ => {
                return Err(
                    Malformed::EntryLength { list: list.name(), index: count, length }.into()
                );
            }
        }
        count += 1;
    }
    Ok(count)
}

/// The items of a list, up to one more than any part of a transaction has.
fn fields(item: Item<'_>) -> Result<Vec<Item<'_>>> {
    let mut rest = payload(item)?;
    std::iter::from_fn(|| (!rest.is_empty()).then(|| next(&mut rest))).take(SIGNED + 1).collect()
}

fn payload(item: Item<'_>) -> Result<&[u8]> {
    let Item::Items(payload) = item else { return Err(wrong("it has bytes in place of a list")) };
    Ok(payload)
}

/// Takes one item off the front.
fn next<'a>(bytes: &mut &'a [u8]) -> Result<Item<'a>> {
    let header = rlp::header(bytes).ok_or_else(|| wrong("a length is cut short or is not RLP"))?;
    let rest = &bytes[header.size..];
    if header.length > rest.len() as u64 {
        let missing = header.length - rest.len() as u64;
        return Err(Malformed::CutShort { what: "the transaction", missing }.into());
    }
    let (payload, rest) = rest.split_at(header.length as usize);
    *bytes = rest;
    Ok(if header.is_list { Item::Items(payload) } else { Item::String(payload) })
}

fn wrong(why: &'static str) -> super::Error {
    Malformed::Layout { what: "the transaction", why }.into()
}
