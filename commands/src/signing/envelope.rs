//! What is signed: a digest by itself, or an envelope that holds it and the terms it is signed on.

use std::borrow::Cow;

use tove_registry::{Message, PreHash};

use super::hash::{Hash, Hasher};
use crate::frame::kind::SECRET_KEY_TAG;
use crate::frame::{Error, Result, byte_size};

/// The longest context, comment or name.
const MAX_TEXT_BYTES: usize = 64 << 10;

/// All that a signature covers besides the content. Nothing in it is empty.
#[derive(Clone, Default, PartialEq)]
pub(super) struct Terms {
    pub(super) context: Option<String>,
    pub(super) comment: Option<String>,
    pub(super) name: Option<Vec<u8>>,
    /// Whether the content is a manifest.
    pub(super) is_directory: bool,
}

/// A message ready for a signature scheme.
pub(super) struct Statement<'a> {
    hash: Hash,
    bytes: Cow<'a, [u8]>,
}

impl Terms {
    pub(super) fn is_plain(&self) -> bool {
        *self == Self::default()
    }

    /// The context, the comment and the name, each empty if there is none.
    pub(super) fn texts(&self) -> [&[u8]; 3] {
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
            &b"tove-envelope-1"[..],
            if self.is_directory { b"directory" } else { b"file" },
            hash.name().as_bytes(),
            digest,
            context,
            comment,
            name,
        ] {
            put_field(&mut *hasher, field);
        }
        Statement { hash: envelope, bytes: hasher.finish().into() }
    }
}

impl Statement<'_> {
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
pub(super) fn term(text: &str) -> Result<String> {
    if text.contains(SECRET_KEY_TAG) {
        return Err(Error::invalid("it holds a secret key"));
    }
    check_length(text.as_bytes()).map(|()| text.into())
}

/// An empty term is most likely an unset shell variable.
pub(super) fn check_length(term: &[u8]) -> Result {
    match term.len() {
        0 => Err(Error::invalid("it is empty")),
        1..=MAX_TEXT_BYTES => Ok(()),
        _ => Err(Error::invalid(format!("the limit is {}", byte_size(MAX_TEXT_BYTES as u64)))),
    }
}
