//! Hashing an input in one pass and in bounded memory.

use blake3::hazmat::{
    ChainingValue, HasherExt, Mode, left_subtree_len, merge_subtrees_non_root, merge_subtrees_root,
};

use super::hash::Hash;
use crate::frame::{Error, Input, Progress, Result, byte_size, threads};

/// The most that `--hash none` holds in memory.
const MAX_UNHASHED_BYTES: u64 = 1 << 30;

/// One read of a stream. Shorter inputs start no thread.
const BLOCK_BYTES: usize = 1 << 20;

/// The part of a file that one thread hashes by itself, and one read of it, which stays in cache.
const SUBTREE_BYTES: u64 = 2 << 20;
const READ_BYTES: usize = 128 << 10;

/// Somewhere to put a copy of the very bytes that are hashed.
pub(super) type Tee<'a> = &'a mut (dyn FnMut(&[u8]) -> Result + Send);

/// The digest of the input under one hash.
pub(super) fn digest(input: &mut Input, hash: Hash, progress: &Progress) -> Result<Vec<u8>> {
    digests(input, &[hash], None, progress)?.remove(0)
}

/// The digest under each hash. An input that is too long for `none` still gets the others.
pub(super) fn digests(
    input: &mut Input,
    hashes: &[Hash],
    mut copy: Option<Tee>,
    progress: &Progress,
) -> Result<Vec<Result<Vec<u8>>>> {
    let length = input.length();
    if let Some(length) = length.filter(|&length| length > SUBTREE_BYTES)
        && hashes == [Hash::BLAKE3]
        && copy.is_none()
    {
        let (left, right) = children(input, 0, length, progress)?;
        input.check_unchanged()?;
        return Ok(vec![Ok(merge_subtrees_root(&left, &right, Mode::Hash).as_bytes().to_vec())]);
    }

    let mut hashers: Vec<_> =
        hashes.iter().filter(|&&hash| hash != Hash::NONE).map(|hash| hash.start()).collect();
    let mut whole = hashes.contains(&Hash::NONE).then(|| Whole::new(input));
    let mut consume = |block: &[u8]| -> Result<bool> {
        hashers.iter_mut().for_each(|hasher| hasher.update(block));
        let is_held = whole.as_mut().is_some_and(|whole| whole.extend(block));
        copy.as_mut().map(|copy| copy(block)).transpose()?;
        progress.advance(block.len() as u64);
        Ok(is_held || !hashers.is_empty())
    };
    // One byte more than a short file has shows that it ends there.
    let size = length.map_or(BLOCK_BYTES, |length| (length + 1).min(BLOCK_BYTES as u64) as usize);
    let (mut block, mut next) = (vec![0; size], Vec::new());
    let (mut filled, mut is_wanted) = (input.fill(&mut block)?, true);
    while filled == block.len() && is_wanted {
        next.resize(BLOCK_BYTES, 0);
        let (read, consumed) = threads::join(|| input.fill(&mut next), || consume(&block));
        (filled, is_wanted) = (read?, consumed?);
        std::mem::swap(&mut block, &mut next);
    }
    consume(&block[..filled])?;
    input.check_unchanged()?;

    let mut digests: Vec<_> = hashers.into_iter().map(|hasher| Ok(hasher.finish())).collect();
    if let Some((at, whole)) = hashes.iter().position(|&hash| hash == Hash::NONE).zip(whole) {
        digests.insert(at, whole.0.map_err(|error| error.at(input.name())));
    }
    Ok(digests)
}

/// A message held in memory, because reading a changing file twice would give away the key.
struct Whole(Result<Vec<u8>>);

impl Whole {
    fn new(input: &Input) -> Self {
        let mut whole = Self(Ok(Vec::new()));
        whole.reserve(input.length().unwrap_or(0));
        whole
    }

    fn reserve(&mut self, more: u64) {
        let Ok(bytes) = &mut self.0 else { return };
        let problem = if bytes.len() as u64 + more > MAX_UNHASHED_BYTES {
            format!("--hash none is limited to {}", byte_size(MAX_UNHASHED_BYTES))
        } else if bytes.try_reserve(more as usize).is_err() {
            "--hash none must hold all of it, and there is not enough memory".into()
        } else {
            return;
        };
        self.0 = Err(Error::invalid(problem).hint("any other hash takes files of any size"));
    }

    /// Whether all of the message so far is held.
    fn extend(&mut self, block: &[u8]) -> bool {
        self.reserve(block.len() as u64);
        self.0.as_mut().map(|bytes| bytes.extend_from_slice(block)).is_ok()
    }
}

/// The two halves of a node of BLAKE3's tree, each read and hashed on whichever core is free.
fn children(
    input: &Input,
    offset: u64,
    length: u64,
    progress: &Progress,
) -> Result<(ChainingValue, ChainingValue)> {
    let split = left_subtree_len(length);
    let (left, right) = threads::join(
        || subtree(input, offset, split, progress),
        || subtree(input, offset + split, length - split, progress),
    );
    Ok((left?, right?))
}

fn subtree(input: &Input, offset: u64, length: u64, progress: &Progress) -> Result<ChainingValue> {
    if length > SUBTREE_BYTES {
        let (left, right) = children(input, offset, length, progress)?;
        return Ok(merge_subtrees_non_root(&left, &right, Mode::Hash));
    }
    let mut hasher = blake3::Hasher::new();
    hasher.set_input_offset(offset);
    let mut buffer = vec![0; READ_BYTES];
    for start in (0..length).step_by(READ_BYTES) {
        let block = &mut buffer[..READ_BYTES.min((length - start) as usize)];
        input.read_at(offset + start, block)?;
        hasher.update(block);
    }
    progress.advance(length);
    Ok(hasher.finalize_non_root())
}
