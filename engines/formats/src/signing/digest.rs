//! Hashing content in one pass and in bounded memory.

use std::io::{self, Read};

use blake3::hazmat::{
    ChainingValue, HasherExt, Mode, left_subtree_len, merge_subtrees_non_root, merge_subtrees_root,
};
use tove_registry::parallel;

use super::error::SignatureError;
use super::hash::{Hash, Hasher};

/// The longest content that is signed without a hash.
pub const MAX_UNHASHED_BYTES: u64 = 1 << 30;

/// The part of a file that one thread hashes by itself.
pub const SUBTREE_BYTES: u64 = 2 << 20;
/// One read, which is small enough to stay in the cache.
const READ_BYTES: usize = 128 << 10;

impl Hash {
    /// The digest of all that the reader gives. Under [`NONE`](Self::NONE), that is the bytes themselves.
    pub fn digest(self, content: impl Read) -> Result<Vec<u8>, SignatureError> {
        Ok(digests(&[self], content)?.remove(0)?)
    }
}

/// The reader's digest under each of these hashes, which must be distinct.
pub(super) fn digests(
    hashes: &[Hash],
    mut content: impl Read,
) -> io::Result<Vec<Result<Vec<u8>, Unheld>>> {
    let (mut digester, mut buffer) = (Digester::new(hashes, None), vec![0; READ_BYTES]);
    while digester.wants_more() {
        match content.read(&mut buffer) {
            Ok(0) => break,
            Ok(length) => digester.update(&buffer[..length]),
            Err(cause) if cause.kind() == io::ErrorKind::Interrupted => {}
            Err(cause) => return Err(cause),
        }
    }
    Ok(digester.finish())
}

/// Why content could not be held in memory, as signing it without a hash requires.
#[derive(Clone, Copy, Debug)]
#[doc(hidden)]
pub enum Unheld {
    TooLong,
    OutOfMemory,
}

impl From<Unheld> for SignatureError {
    fn from(why: Unheld) -> Self {
        match why {
            Unheld::TooLong => Self::ContentTooLong,
            Unheld::OutOfMemory => Self::OutOfMemory,
        }
    }
}

/// Computes several digests of the same content, block by block.
#[doc(hidden)]
pub struct Digester(Vec<Lane>);

enum Lane {
    Hashing(Box<dyn Hasher>),
    /// Without a hash, the scheme reads the content twice. It is held in memory, because a file that
    /// changed between the two reads would give away the key.
    Holding(Result<Vec<u8>, Unheld>),
}

#[doc(hidden)]
impl Digester {
    /// The content's `length`, if it is known, lets content that is too long be refused at once.
    pub fn new(hashes: &[Hash], length: Option<u64>) -> Self {
        let start = |&hash: &Hash| match hash {
            Hash::NONE => Lane::Holding(with_room(Vec::new(), length.unwrap_or(0))),
            hash => Lane::Hashing(hash.start()),
        };
        Self(hashes.iter().map(start).collect())
    }

    pub fn update(&mut self, block: &[u8]) {
        for lane in &mut self.0 {
            match lane {
                Lane::Hashing(hasher) => hasher.update(block),
                Lane::Holding(held) => {
                    let Ok(bytes) = held else { continue };
                    *held = with_room(std::mem::take(bytes), block.len() as u64);
                    held.iter_mut().for_each(|bytes| bytes.extend_from_slice(block));
                }
            }
        }
    }

    /// Whether any digest can still be completed.
    pub fn wants_more(&self) -> bool {
        self.0.iter().any(|lane| !matches!(lane, Lane::Holding(Err(_))))
    }

    /// The digest under each hash. Content that is too long to hold still gets its other digests.
    pub fn finish(self) -> Vec<Result<Vec<u8>, Unheld>> {
        let finish = |lane| match lane {
            Lane::Hashing(hasher) => Ok(hasher.finish()),
            Lane::Holding(held) => held,
        };
        self.0.into_iter().map(finish).collect()
    }
}

fn with_room(mut bytes: Vec<u8>, more: u64) -> Result<Vec<u8>, Unheld> {
    if bytes.len() as u64 + more > MAX_UNHASHED_BYTES {
        return Err(Unheld::TooLong);
    }
    bytes.try_reserve(more as usize).map(|()| bytes).map_err(|_| Unheld::OutOfMemory)
}

/// Fills a buffer from an offset of the content. Several threads call it at once.
type ReadAt<'a, E> = &'a (dyn Fn(u64, &mut [u8]) -> Result<(), E> + Sync);

/// The BLAKE3 digest of content that is longer than [`SUBTREE_BYTES`], computed on all threads.
///
/// BLAKE3 is a binary tree of hashes, so each thread reads and hashes a subtree of its own.
pub fn blake3_in_parallel<E: Send>(length: u64, read_at: ReadAt<E>) -> Result<Vec<u8>, E> {
    let children = children(0, length, read_at)?;
    Ok(merge_subtrees_root(&children[0], &children[1], Mode::Hash).as_bytes().to_vec())
}

/// The hashes of a node's two subtrees.
fn children<E: Send>(
    offset: u64,
    length: u64,
    read_at: ReadAt<E>,
) -> Result<Vec<ChainingValue>, E> {
    let split = left_subtree_len(length);
    let halves = [(offset, split), (offset + split, length - split)];
    parallel::map(2, |half| subtree(halves[half].0, halves[half].1, read_at)).into_iter().collect()
}

fn subtree<E: Send>(offset: u64, length: u64, read_at: ReadAt<E>) -> Result<ChainingValue, E> {
    if length > SUBTREE_BYTES {
        let children = children(offset, length, read_at)?;
        return Ok(merge_subtrees_non_root(&children[0], &children[1], Mode::Hash));
    }
    let mut hasher = blake3::Hasher::new();
    hasher.set_input_offset(offset);
    let mut buffer = vec![0; READ_BYTES];
    for start in (0..length).step_by(READ_BYTES) {
        let block = &mut buffer[..READ_BYTES.min((length - start) as usize)];
        read_at(offset + start, block)?;
        hasher.update(block);
    }
    Ok(hasher.finalize_non_root())
}
