//! Between a proof about a folder and the fields of its JSON.

use serde::{Deserialize, Serialize};
use tove_registry::kzg::file::{FileProof, Selection};

use super::{Entry, EntryKind, FolderProof, Opened};
use crate::kzg::error::Malformed;
use crate::kzg::json::{byte_ranges, point, sample, selected, token};
use crate::kzg::proof::{Body, check_count};
use crate::kzg::stored::{FORMAT, Span, Type, by_name, spans, two_points};
use crate::kzg::{Result, Setup, Subject, Token};
use crate::signing::names;
use crate::text::objects;

/// A `folder-ranges` proof, which has `ranges`, or a `folder-sample` proof, which has `sample` and
/// `challenge`.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(in crate::kzg) struct Document {
    format: String,
    r#type: Type,
    commitment: String,
    count: u64,
    total: u64,
    width: usize,
    #[serde(default, deserialize_with = "some_objects", skip_serializing_if = "Option::is_none")]
    ranges: Option<Vec<Span>>,
    #[serde(default, deserialize_with = "some", skip_serializing_if = "Option::is_none")]
    sample: Option<u64>,
    #[serde(default, deserialize_with = "some", skip_serializing_if = "Option::is_none")]
    challenge: Option<String>,
    #[serde(deserialize_with = "objects::list")]
    entries: Vec<StoredEntry>,
    commitments: Vec<String>,
    #[serde(deserialize_with = "two_points")]
    proof: [String; 2],
    data: String,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct StoredEntry {
    position: u64,
    path: String,
    #[serde(deserialize_with = "by_name")]
    kind: EntryKind,
    length: u64,
    offset: u64,
    root: String,
}

impl Document {
    pub(in crate::kzg) fn new(token: &Token, folder: &FolderProof) -> Self {
        let FileProof { width, selection, data, commitments, proof, .. } = &folder.bytes;
        let (r#type, ranges, sample, challenge) = match selection {
            Selection::Ranges(ranges) => (Type::FolderRanges, Some(spans(ranges)), None, None),
            Selection::Sample { count, challenge } => {
                let challenge = String::from_utf8_lossy(challenge).into();
                (Type::FolderSample, None, Some(*count), Some(challenge))
            }
        };
        let store = |&Opened { position, ref entry, offset, ref root }: &Opened| {
            let (path, root) = (names::encode(&entry.path), hex::encode(root));
            StoredEntry { position, path, kind: entry.kind, length: entry.length, offset, root }
        };
        Self {
            format: FORMAT.into(),
            r#type,
            commitment: token.to_string(),
            count: folder.count,
            total: folder.total,
            width: *width,
            ranges,
            sample,
            challenge,
            entries: folder.entries.iter().map(store).collect(),
            commitments: commitments.iter().map(hex::encode).collect(),
            proof: proof.each_ref().map(hex::encode),
            data: hex::encode(data),
        }
    }

    pub(in crate::kzg) fn read(self, setup: &Setup) -> Result<Body> {
        let selection = match (self.r#type, self.ranges, self.sample, self.challenge) {
            (Type::FolderRanges, Some(ranges), None, None) => {
                Selection::Ranges(byte_ranges(&ranges)?)
            }
            (Type::FolderSample, None, Some(count), Some(challenge)) => sample(count, &challenge)?,
            _ => return Err(Malformed::TypeAndFields.into()),
        };
        let token = token(&self.commitment, Subject::Folder, setup)?;
        check_count(self.entries.len() as u64, "entries")?;
        let read = |StoredEntry { position, path, kind, length, offset, root }| {
            let entry =
                Entry { path: names::decode(&path).or(Err(Malformed::Path))?, kind, length };
            Ok(Opened { position, entry, offset, root: point(&root, "root", setup)? })
        };
        let entries = self.entries.into_iter().map(read).collect::<Result<_>>()?;
        let bytes =
            selected(self.width, selection, &self.commitments, &self.proof, &self.data, setup)?;
        Ok(Body::Folder(token, FolderProof::new(self.count, self.total, entries, bytes)))
    }
}

/// serde would also take `null` for a field that is absent.
fn some<'de, D: serde::Deserializer<'de>, T: Deserialize<'de>>(
    from: D,
) -> std::result::Result<Option<T>, D::Error> {
    T::deserialize(from).map(Some)
}

fn some_objects<'de, D: serde::Deserializer<'de>>(
    from: D,
) -> std::result::Result<Option<Vec<Span>>, D::Error> {
    objects::list(from).map(Some)
}
