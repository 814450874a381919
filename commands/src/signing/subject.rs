//! The thing that is signed or verified: a file, a stream, a directory, a digest, or a message in hex.

use std::path::{Path, PathBuf};

use tove_formats::signing::Hash;

use crate::frame::{
    Error, Input, Result, is_descriptor, is_folder, put_path, show, text, with_suffix,
};

/// What messages call a digest that stands in for a path.
pub(super) const DIGEST_NAME: &str = "the digest";
/// The same for a message in hex.
pub(super) const MESSAGE_NAME: &str = "the message";

pub(super) struct Subject {
    /// For messages.
    pub(super) shown: String,
    /// As it was given, unless it was given as hex.
    pub(super) path: Option<PathBuf>,
    /// Its path, written so that the last part is its name, even for `.`. A stream or a digest has none.
    named: Option<PathBuf>,
    pub(super) content: Content,
}

pub(super) enum Content {
    Bytes(Input),
    Directory(PathBuf),
    Digest(Vec<u8>),
    Message(Vec<u8>),
}

impl Subject {
    pub(super) fn open(path: &Path) -> Result<Self> {
        let shown = show(path);
        let (content, named) = if is_folder(path) {
            let named = match path.file_name() {
                Some(name) => path.with_file_name(name),
                None => path.canonicalize().map_err(|cause| Error::io("read", &shown, &cause))?,
            };
            (Content::Directory(path.into()), named.file_name().is_some().then_some(named))
        } else {
            let input = Input::open(path)?;
            let is_named = input.length().is_some() && !is_descriptor(path);
            (Content::Bytes(input), is_named.then(|| path.into()))
        };
        Ok(Self { shown, path: Some(path.into()), named, content })
    }

    /// From `--digest` and `--hash`.
    pub(super) fn digest(digits: &str, hash: Option<Hash>) -> Result<Self> {
        let hash = hash.expect("clap requires --hash with --digest");
        if hash == Hash::NONE {
            return Err(Error::invalid("--digest needs the name of a hash, not `none`"));
        }
        let digest = text::hex_of_length(digits, hash.length())
            .map_err(|error| error.at(format_args!("--digest is not a {hash} digest")))?;
        let (shown, content) = (DIGEST_NAME.into(), Content::Digest(digest));
        Ok(Self { shown, path: None, named: None, content })
    }

    /// From `--message-hex`.
    pub(super) fn message(digits: &str) -> Result<Self> {
        let bytes = text::hex(digits).map_err(|error| error.at("--message-hex"))?;
        let (shown, content) = (MESSAGE_NAME.into(), Content::Message(bytes));
        Ok(Self { shown, path: None, named: None, content })
    }

    /// Closes its file, once that has been read, since a process may have only so many open.
    pub(super) fn closed(self) -> Self {
        match self.content {
            Content::Bytes(_) => Self { content: Content::Digest(Vec::new()), ..self },
            _ => self,
        }
    }

    pub(super) fn is_directory(&self) -> bool {
        matches!(self.content, Content::Directory(_))
    }

    /// Its name without the folder.
    pub(super) fn name(&self) -> Option<&[u8]> {
        Some(self.named.as_ref()?.file_name()?.as_encoded_bytes())
    }

    /// `PATH.sig`, which for a directory lies beside it.
    pub(super) fn signature_path(&self) -> Option<PathBuf> {
        self.beside(".sig")
    }

    /// The same with another ending.
    pub(super) fn beside(&self, suffix: &str) -> Option<PathBuf> {
        self.named.as_ref().map(|path| with_suffix(path, suffix))
    }
}

/// The start of what `--json` says of a success. A digest has no path.
pub(super) fn report_on(path: Option<&Path>) -> serde_json::Value {
    let mut report = serde_json::json!({ "ok": true, "path": null });
    path.into_iter().for_each(|path| put_path(&mut report, "path", path));
    report
}
