//! Feeding an input to the library's hashers, so that reading and hashing overlap.

use tove_formats::signing::internal::{Digester, SUBTREE_BYTES, Unheld, blake3_in_parallel};
use tove_formats::signing::{Hash, SignatureError};

use crate::frame::{Error, Input, Progress, Result, threads};

/// One read of a stream. Shorter inputs start no thread.
const BLOCK_BYTES: usize = 1 << 20;

/// Somewhere to put a copy of the very bytes that are hashed.
pub(super) type Tee<'a> = &'a mut (dyn FnMut(&[u8]) -> Result + Send);

/// The digest of the input under one hash.
pub(super) fn digest(input: &mut Input, hash: Hash, progress: &Progress) -> Result<Vec<u8>> {
    let digest = digests(input, &[hash], None, progress)?.remove(0);
    digest.map_err(|why| Error::from(SignatureError::from(why)).at(input.name()))
}

/// The digest under each hash, from one pass over the input.
pub(super) fn digests(
    input: &mut Input,
    hashes: &[Hash],
    mut copy: Option<Tee>,
    progress: &Progress,
) -> Result<Vec<std::result::Result<Vec<u8>, Unheld>>> {
    let length = input.length();
    if let Some(length) = length.filter(|&length| length > SUBTREE_BYTES)
        && hashes == [Hash::BLAKE3]
        && copy.is_none()
    {
        let digest = blake3_in_parallel(length, &|offset, block: &mut [u8]| {
            input.read_at(offset, block).inspect(|()| progress.advance(block.len() as u64))
        })?;
        input.check_unchanged()?;
        return Ok(vec![Ok(digest)]);
    }

    let mut digester = Digester::new(hashes, length);
    let mut consume = |block: &[u8]| -> Result<bool> {
        digester.update(block);
        copy.as_mut().map(|copy| copy(block)).transpose()?;
        progress.advance(block.len() as u64);
        Ok(digester.wants_more())
    };
    // A buffer one byte longer than a short file shows, in one read, that the file ends there.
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
    Ok(digester.finish())
}
