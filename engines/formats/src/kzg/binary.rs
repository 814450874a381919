//! Proofs without hex or JSON. A proof has only one binary form, except that a token may name its
//! setup by the short fingerprint or the long one.

use std::io::{self, Write};
use std::ops::Range;

use tove_registry::PointOpening;
use tove_registry::kzg::file::internal::Fields;
use tove_registry::kzg::file::{FileProof, Selection};

use super::blob::BlobProof;
use super::error::Malformed;
use super::folder::{Entry, FolderProof, Opened};
use super::proof::{Body, check_count};
use super::stored::MOST_FIELDS;
use super::{Proof, Result, Setup, Subject, Token};

const TAG: &[u8] = b"tove-kzg-binary-";
const VERSION: &[u8] = b"1\0";

/// The byte that follows the version.
const FILE: u8 = 0;
const FOLDER: u8 = 1;
const BLOB: u8 = 2;
const POLYNOMIALS: u8 = 3;

impl Proof {
    /// Writes what `tove kzg open --format binary` writes, which is about half as long as the JSON.
    pub fn write_binary(&self, mut out: impl Write) -> io::Result<()> {
        let mut head = [TAG, VERSION].concat();
        let data = self.0.write_head(&mut head);
        out.write_all(&head)?;
        out.write_all(data)
    }

    /// Whether these bytes start as a binary proof does.
    #[doc(hidden)]
    pub fn is_binary(bytes: &[u8]) -> bool {
        bytes.starts_with(TAG)
    }

    /// Reads a binary proof under this setup, without verifying it. Its data stays in the same memory.
    #[doc(hidden)]
    pub fn from_binary(mut bytes: Vec<u8>, setup: &Setup) -> Result<Self> {
        let versioned = bytes.strip_prefix(TAG).ok_or(Malformed::NotAProof)?;
        let rest = versioned.strip_prefix(VERSION).ok_or(Malformed::BinaryVersion)?;
        let mut reader = Reader { fields: Fields(rest), setup };
        let mut body = reader.body()?;
        let length = if body.data().is_some() { reader.u64()? } else { 0 };
        let left = reader.fields.0.len();
        if length != left as u64 {
            return Err(Malformed::Binary.into());
        }
        if let Some(data) = body.data() {
            bytes.drain(..bytes.len() - left);
            *data = bytes;
        }
        Ok(Self(body))
    }
}

impl Body {
    /// Appends all but the data, and returns that.
    fn write_head(&self, head: &mut Vec<u8>) -> &[u8] {
        let (proof, data) = match self {
            Self::File(token, file) => {
                head.push(FILE);
                token.write(head);
                head.extend(file.length.to_be_bytes());
                put_selection(head, file);
                (&file.proof, &file.data)
            }
            Self::Folder(token, FolderProof { count, total, entries, bytes }) => {
                head.push(FOLDER);
                token.write(head);
                head.extend([count, total].into_iter().flat_map(|number| number.to_be_bytes()));
                put_count(head, entries.len());
                for Opened { position, entry, offset, root } in entries {
                    head.extend([position, offset].into_iter().flat_map(|n| n.to_be_bytes()));
                    entry.write(head);
                    head.extend(root);
                }
                put_selection(head, bytes);
                (&bytes.proof, &bytes.data)
            }
            Self::Blob(token, BlobProof { ranges, data, proof }) => {
                head.push(BLOB);
                token.write(head);
                put_ranges(head, ranges);
                (proof, data)
            }
            Self::Polynomials(tokens, openings) => {
                head.push(POLYNOMIALS);
                put_count(head, tokens.len());
                tokens.iter().for_each(|token| token.write(head));
                put_count(head, openings.len());
                for PointOpening { z, values, proof, .. } in openings {
                    head.extend([z].into_iter().chain(values).chain([proof]).flatten());
                }
                return &[];
            }
        };
        head.extend(proof.concat());
        head.extend((data.len() as u64).to_be_bytes());
        data
    }
}

fn put_count(bytes: &mut Vec<u8>, count: usize) {
    bytes.extend((count as u32).to_be_bytes());
}

/// Appends a field after its length.
pub(super) fn put_counted(bytes: &mut Vec<u8>, field: &[u8]) {
    put_count(bytes, field.len());
    bytes.extend(field);
}

fn put_ranges(bytes: &mut Vec<u8>, ranges: &[Range<u64>]) {
    put_count(bytes, ranges.len());
    bytes.extend(ranges.iter().flat_map(|r| [r.start, r.end]).flat_map(u64::to_be_bytes));
}

/// Appends the width, the selection, and the commitments on its paths.
fn put_selection(bytes: &mut Vec<u8>, proof: &FileProof) {
    put_count(bytes, proof.width);
    match &proof.selection {
        Selection::Ranges(ranges) => {
            bytes.push(0);
            put_ranges(bytes, ranges);
        }
        Selection::Sample { count, challenge } => {
            bytes.push(1);
            put_count(bytes, *count as usize);
            put_counted(bytes, challenge);
        }
    }
    put_count(bytes, proof.commitments.len());
    bytes.extend(proof.commitments.iter().flatten());
}

struct Reader<'a> {
    fields: Fields<'a>,
    setup: &'a Setup,
}

impl<'a> Reader<'a> {
    /// All that comes before the length of the data.
    fn body(&mut self) -> Result<Body> {
        Ok(match self.field(Fields::array)? {
            [FILE] => {
                let (token, length) = (self.token(Subject::File)?, self.u64()?);
                Body::File(token, FileProof { length, ..self.selected()? })
            }
            [FOLDER] => {
                let (token, count, total) =
                    (self.token(Subject::Folder)?, self.u64()?, self.u64()?);
                let entries = self.list("entries", Self::opened)?;
                Body::Folder(token, FolderProof::new(count, total, entries, self.selected()?))
            }
            [BLOB] => {
                let token = self.token(Subject::Polynomial)?;
                self.setup.require_blobs()?;
                let (ranges, proof) = (self.ranges()?, [self.point()?, self.point()?]);
                Body::Blob(token, BlobProof { ranges, data: Vec::new(), proof })
            }
            [POLYNOMIALS] => self.polynomials()?,
            _ => return Err(Malformed::Binary.into()),
        })
    }

    fn opened(&mut self) -> Result<Opened> {
        let (position, offset, entry) = (self.u64()?, self.u64()?, self.field(Entry::read)?);
        Ok(Opened { position, entry, offset, root: self.point()? })
    }

    /// A file's proof, without its length and its data.
    fn selected(&mut self) -> Result<FileProof> {
        let width = self.field(Fields::size)?;
        let selection = match self.field(Fields::array)? {
            [0] => Selection::Ranges(self.ranges()?),
            [1] => {
                let count = self.count("samples")?;
                let challenge = self.field(|fields| str::from_utf8(fields.counted()?).ok())?;
                Selection::Sample { count, challenge: challenge.into() }
            }
            _ => return Err(Malformed::Binary.into()),
        };
        let count = self.field(|fields| fields.size().filter(|&count| count <= MOST_FIELDS))?;
        let commitments = (0..count).map(|_| self.point()).collect::<Result<_>>()?;
        let proof = [self.point()?, self.point()?];
        Ok(FileProof { length: 0, width, selection, data: Vec::new(), commitments, proof })
    }

    fn polynomials(&mut self) -> Result<Body> {
        let tokens = self.list("commitments", |reader| reader.token(Subject::Polynomial))?;
        let count = self.count("values")?;
        check_count(count * tokens.len() as u64, "values")?;
        let mut opening = || {
            Ok(PointOpening {
                commitments: tokens.iter().map(|token| token.point.clone()).collect(),
                z: self.scalar()?,
                values: tokens.iter().map(|_| self.scalar()).collect::<Result<_>>()?,
                proof: self.point()?,
            })
        };
        let openings = (0..count).map(|_| opening()).collect::<Result<_>>()?;
        Ok(Body::Polynomials(tokens, openings))
    }

    fn token(&mut self, subject: Subject) -> Result<Token> {
        let token = Token::read(&mut self.fields, subject)?;
        token.check_setup(self.setup).map(|()| token)
    }

    fn ranges(&mut self) -> Result<Vec<Range<u64>>> {
        self.list("ranges", |reader| Ok(reader.u64()?..reader.u64()?))
    }

    fn list<T>(
        &mut self,
        things: &'static str,
        item: fn(&mut Self) -> Result<T>,
    ) -> Result<Vec<T>> {
        (0..self.count(things)?).map(|_| item(self)).collect()
    }

    fn count(&mut self, things: &'static str) -> Result<u64> {
        let count = self.field(Fields::u32)?.into();
        check_count(count, things).map(|()| count)
    }

    fn point(&mut self) -> Result<Vec<u8>> {
        let size = self.setup.info().sizes.g1;
        Ok(self.field(|fields| fields.records(1, size))?.to_vec())
    }

    fn scalar(&mut self) -> Result<Vec<u8>> {
        let modulus = self.setup.kzg().modulus();
        let scalar = self.field(|fields| fields.records(1, modulus.len()))?;
        if *scalar < *modulus { Ok(scalar.to_vec()) } else { Err(Malformed::Scalar.into()) }
    }

    fn u64(&mut self) -> Result<u64> {
        self.field(Fields::u64)
    }

    fn field<T>(&mut self, read: impl FnOnce(&mut Fields<'a>) -> Option<T>) -> Result<T> {
        Ok(read(&mut self.fields).ok_or(Malformed::Binary)?)
    }
}
