//! What becomes of the signatures that a file already has, with `--append` and without it.

use std::path::Path;

use tove_formats::signing::internal::{Contents, Document, MAX_SIGNATURES_PER_KEY, Signature};
use tove_formats::signing::{Hash, Manifest};

use super::source;
use crate::frame::{Context, Error, Input, Result, count, other_hard_links};

/// A new signature that is yet to be stored, with what it signs.
pub(super) struct Signed {
    pub(super) signature: Signature,
    pub(super) hash: Hash,
    pub(super) digest: Vec<u8>,
    pub(super) manifest: Option<Manifest>,
}

/// Warns if replacing the file at `path` loses signatures by other keys than that of `new`.
pub(super) fn warn_of_other_signers(path: &Path, new: &Signature, context: &Context) {
    let Some((name, Contents::Document(old))) = source::stored_at(path) else { return };
    let others = old.signatures().flatten().filter(|old| old.keys != new.keys).count();
    if others > 0 {
        let lost = count(others, "signature");
        context
            .warn(format_args!("dropping {lost} of other keys from {name}; --append keeps them"));
    }
}

/// The file to append to, provided that it is about the same content.
pub(super) fn earlier(path: &Path, signed: &Signed, context: &Context) -> Result<Document> {
    let Signed { signature: new, hash, digest, manifest } = signed;
    let (name, file) = source::read(Input::open_to_update(path)?, [new.bytes.len()])?;
    let refuse =
        |what: &str| Error::invalid(format!("{name} is {what}, so no other can be added to it"));
    let document = match file.0 {
        Contents::Document(document) => document,
        Contents::Bare(_) => return Err(refuse("a bare signature")),
        Contents::Foreign(_) => return Err(refuse("another tool's signature")),
    };
    let earlier = document.manifest().map_err(|error| Error::from(error).at(&name))?;
    if let Some(other) = earlier.as_ref().map(Manifest::hash).filter(|other| other != hash) {
        return Err(Error::invalid(format!("the manifest in {name} uses {other}"))
            .hint("all signers of a directory must give the same --hash"));
    }
    if earlier != *manifest {
        return Err(Error::failed(format!("{name} was made for other content"))
            .hint("`tove verify` says what differs; sign without --append to start again")
            .reason("content"));
    }
    // A stranger may have written the file, so only the latest few are checked.
    let others = document.signatures().flatten();
    let others: Vec<_> =
        others.filter(|old| old.hash == new.hash && old.keys != new.keys).collect();
    let mut latest = others.iter().rev().take(MAX_SIGNATURES_PER_KEY);
    if latest.any(|old| old.is_of_other_content(*hash, digest)) {
        context.warn(format_args!("{name} has a signature that does not fit this content"));
    }
    if let links @ 1.. = other_hard_links(path) {
        context.warn(format_args!(
            "{name} has {}, which will not get this signature; symbolic links would",
            count(links, "other hard link")
        ));
    }
    Ok(document)
}
