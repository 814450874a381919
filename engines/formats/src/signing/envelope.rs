//! What is signed: a digest by itself, or an *envelope*, which hashes the digest together with a
//! context, a comment, a name and times.

use std::borrow::Cow;

use tove_registry::{Message, PreHash};

use super::error::{SignatureError, TermFlaw};
use super::hash::{Hash, Hasher};
use crate::kind::SECRET_KEY_TAG;

/// The longest context, comment or name.
const MAX_TEXT_BYTES: usize = 64 << 10;

/// The *terms* are all that a signature covers besides the content.
#[derive(Clone, Debug, Default, PartialEq)]
#[doc(hidden)]
pub struct Terms {
    pub context: Option<String>,
    pub comment: Option<String>,
    pub name: Option<Vec<u8>>,
    /// When it was signed, in seconds since 1970.
    pub time: Option<i64>,
    /// The time from which the signature is expired.
    pub expires: Option<i64>,
    /// Whether the content is a manifest.
    pub is_directory: bool,
}

/// A message ready for a signature scheme.
pub(super) struct Statement<'a> {
    hash: Hash,
    bytes: Cow<'a, [u8]>,
}

impl Terms {
    /// Whether there are none, so that no envelope is needed.
    pub fn is_plain(&self) -> bool {
        *self == Self::default()
    }

    /// Whether they need version 2 of the envelope and of the file.
    pub(super) fn has_times(&self) -> bool {
        self.time.is_some() || self.expires.is_some()
    }

    pub(super) fn check(&self) -> Result<(), SignatureError> {
        let blame = |term| move |flaw| SignatureError::Term { term, flaw };
        self.name.as_deref().map_or(Ok(()), check_length).map_err(blame("name"))?;
        self.context.as_deref().map_or(Ok(()), check_term).map_err(blame("context"))?;
        self.comment.as_deref().map_or(Ok(()), check_term).map_err(blame("comment"))
    }

    /// The context, the comment and the name, each empty if there is none.
    pub fn texts(&self) -> [&[u8]; 3] {
        let [context, comment] =
            [&self.context, &self.comment].map(|text| text.as_deref().unwrap_or_default());
        [context.as_bytes(), comment.as_bytes(), self.name.as_deref().unwrap_or_default()]
    }

    /// The statement about content that has this digest.
    pub(super) fn statement<'a>(&self, hash: Hash, digest: &'a [u8]) -> Statement<'a> {
        if self.is_plain() {
            return Statement { hash, bytes: digest.into() };
        }
        let envelope = Hash(Some(PreHash::Envelope));
        let (mut hasher, [context, comment, name]) = (envelope.start(), self.texts());
        for field in [
            if self.has_times() { &b"tove-envelope-2"[..] } else { b"tove-envelope-1" },
            if self.is_directory { b"directory" } else { b"file" },
            hash.name().as_bytes(),
            digest,
            context,
            comment,
            name,
        ] {
            put_field(&mut *hasher, field);
        }
        for time in [self.time, self.expires].into_iter().filter(|_| self.has_times()) {
            put_field(&mut *hasher, time.map(i64::to_be_bytes).as_slice().as_flattened());
        }
        Statement { hash: envelope, bytes: hasher.finish().into() }
    }
}

impl<'a> Statement<'a> {
    /// These bytes themselves.
    pub(super) fn raw(bytes: impl Into<Cow<'a, [u8]>>) -> Self {
        Self { hash: Hash::NONE, bytes: bytes.into() }
    }

    pub(super) fn message(&self) -> Message<'_> {
        match self.hash.0 {
            Some(hash) => Message::Hashed(hash, &self.bytes),
            None => Message::Raw(&self.bytes),
        }
    }
}

/// Hashes bytes after their length, so that no two lists of fields hash alike.
pub(super) fn put_field(hasher: &mut dyn Hasher, bytes: &[u8]) {
    hasher.update(&(bytes.len() as u64).to_be_bytes());
    hasher.update(bytes);
}

/// Checks a context, comment or name. All three are published, and shown in messages.
pub fn check_term(text: &str) -> Result<(), TermFlaw> {
    if text.contains(SECRET_KEY_TAG) {
        return Err(TermFlaw::SecretKey);
    }
    check_length(text.as_bytes())
}

/// An empty term is refused, because an envelope could not tell it from an absent one.
fn check_length(term: &[u8]) -> Result<(), TermFlaw> {
    match term.len() {
        0 => Err(TermFlaw::Empty),
        1..=MAX_TEXT_BYTES => Ok(()),
        _ => Err(TermFlaw::TooLong),
    }
}
