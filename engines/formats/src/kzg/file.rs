//! Committing to a file, and proving its bytes.

use std::fmt;
use std::io::{self, Read, Seek, SeekFrom};
use std::ops::Range;
use std::sync::{Mutex, PoisonError};

use tove_registry::kzg::Source;
use tove_registry::kzg::file::internal::{Memory, recommit_vartime};
use tove_registry::kzg::file::{self, Selection};
use tove_registry::{Advance, KzgError};

use super::error::{Malformed, WrongSetup};
use super::proof::{Body, MOST_DATA, check_count};
use super::{Error, Proof, Result, Setup, Subject, Token};

/// What a commitment leaves behind, so that a proof needs to read only a little of the file.
///
/// `tove` stores it as `FILE.kzg`. It holds no secret, and can always be made again from the file.
#[derive(Clone)]
pub struct Index {
    setup: Setup,
    tree: file::Index,
}

impl Setup {
    /// Commits to all the bytes that `file` gives, on all cores and without holding them in memory.
    pub fn commit(&self, mut file: impl Read + Send) -> Result<Index> {
        self.commit_with_progress(&mut file, &(), &|_| ())
    }

    #[doc(hidden)]
    pub fn commit_with_progress(
        &self,
        file: &mut (dyn Read + Send),
        memory: &dyn Memory,
        advance: Advance,
    ) -> Result<Index> {
        Index::new(self, recommit_vartime(self.points(), file, memory, advance)?)
    }
}

impl Index {
    /// The commitment to the file.
    pub fn token(&self) -> Token {
        Token::new(&self.setup, Subject::File, self.tree.root())
    }

    /// The length of the file, in bytes.
    pub fn file_length(&self) -> u64 {
        self.tree.shape().length
    }

    /// The contents of `FILE.kzg`.
    pub fn to_bytes(&self) -> Vec<u8> {
        self.tree.to_bytes()
    }

    /// Reads the contents of `FILE.kzg`, which must have been made with this setup.
    pub fn from_bytes(setup: &Setup, bytes: &[u8]) -> Result<Self> {
        Self::new(setup, file::Index::from_bytes(bytes).map_err(Malformed::Index)?)
    }

    /// Proves some bytes of the file. Only the segments that hold them are read.
    pub fn prove_range(
        &self,
        file: impl Read + Seek + Send + 'static,
        range: Range<u64>,
    ) -> Result<Proof> {
        self.prove_ranges(file, [range])
    }

    /// Proves several ranges of the file in one proof. They may overlap, and hold up to 256 MiB.
    pub fn prove_ranges(
        &self,
        file: impl Read + Seek + Send + 'static,
        ranges: impl IntoIterator<Item = Range<u64>>,
    ) -> Result<Proof> {
        let selection = Selection::Ranges(ranges.into_iter().collect());
        self.prove(&source(file).map_err(Error::Read)?, selection, &|_| (), &|_| ())
    }

    /// Answers a storage audit, by proving `count` positions that follow from the auditor's challenge.
    pub fn prove_sample(
        &self,
        file: impl Read + Seek + Send + 'static,
        count: u64,
        challenge: &str,
    ) -> Result<Proof> {
        let selection = Selection::Sample { count, challenge: challenge.into() };
        self.prove(&source(file).map_err(Error::Read)?, selection, &|_| (), &|_| ())
    }
}

#[doc(hidden)]
impl Index {
    pub fn new(setup: &Setup, tree: file::Index) -> Result<Self> {
        if !tree.is_for(setup.info()) {
            return Err(WrongSetup::Index.into());
        }
        Ok(Self { setup: setup.clone(), tree })
    }

    pub fn tree(&self) -> &file::Index {
        &self.tree
    }

    /// Refuses a selection that no proof of a file of this length can have.
    pub fn check_selection(selection: &Selection, length: u64) -> Result {
        let ranges = match selection {
            Selection::Sample { .. } if length == 0 => return Err(Malformed::EmptySample.into()),
            Selection::Sample { count, .. } => return check_count(*count, "samples"),
            Selection::Ranges(ranges) => ranges,
        };
        check_count(ranges.len() as u64, "ranges")?;
        // An empty file is proven by its one empty range.
        let is_wrong = |range: &&Range<u64>| {
            range.end > length || range.is_empty() && (length, range.start) != (0, 0)
        };
        if let Some(range) = ranges.iter().find(is_wrong) {
            return Err(Malformed::Range(range.clone()).into());
        }
        let bytes =
            ranges.iter().fold(0, |sum: u64, range| sum.saturating_add(range.end - range.start));
        if bytes > MOST_DATA { Err(Malformed::TooMuchData.into()) } else { Ok(()) }
    }

    /// Makes a proof and checks it. `begin` is told the number of steps, and `advance` of each.
    pub fn prove(
        &self,
        file: &Source,
        selection: Selection,
        begin: &dyn Fn(u64),
        advance: Advance,
    ) -> Result<Proof> {
        if file.length() != self.file_length() {
            return Err(Error::Changed { segment: None });
        }
        Self::check_selection(&selection, file.length())?;
        let points = self.setup.points();
        let proof = match file::open_vartime(points, &self.tree, file, selection, begin, advance) {
            // The commitments came from the index.
            Err(KzgError::Commitment(_)) => return Err(Error::Unsound),
            proof => proof?,
        };
        let opening =
            proof.opening_vartime(points, self.tree.root()).map_err(|_| Error::Unsound)?;
        if !points.verify_claims_vartime(&[opening]).unwrap_or(false) {
            return Err(Error::Unsound);
        }
        Ok(Proof(Body::File(self.token(), proof)))
    }
}

impl fmt::Debug for Index {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Index").field("token", &self.token()).finish_non_exhaustive()
    }
}

/// Lets several threads take turns with one reader.
fn source(mut file: impl Read + Seek + Send + 'static) -> io::Result<Source> {
    let (length, file) = (file.seek(SeekFrom::End(0))?, Mutex::new(file));
    let read_at = move |offset, buffer: &mut [u8]| {
        let mut file = file.lock().unwrap_or_else(PoisonError::into_inner);
        file.seek(SeekFrom::Start(offset))?;
        file.read_exact(buffer)
    };
    Ok(Source::new(length, Box::new(read_at)))
}
