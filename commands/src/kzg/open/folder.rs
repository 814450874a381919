//! Opening a folder at a path or at a sample, with its index or without.

use std::path::Path;

use tove_formats::kzg::internal::FolderIndex;
use tove_formats::kzg::{self, Proof};

use super::Job;
use crate::frame::{self, Error, Output, Result, show, show_bytes};
use crate::kzg::commit::index_of_folder;
use crate::kzg::earlier::Earlier;
use crate::kzg::{folder, index};

const AGAIN: &str = "restore it, or run `tove kzg commit --update` on the folder";

impl Job<'_> {
    pub(super) fn open_folder(&self, root: &Path) -> Result<(Proof, Output)> {
        let Self { args, loaded, context, .. } = *self;
        let name = show(root);
        let path = args.path.as_deref().map(folder::typed_path).transpose()?;
        if path.is_none() && !args.range.is_empty() {
            return Err(Error::invalid(format!("{name} is a folder, so --range needs --path"))
                .hint("--path says which file the bytes are in"));
        }
        let beside = folder::beside(root).filter(|beside| !args.no_index && beside.is_file());
        let index_path = args.index.clone().or(beside);
        let member = args.output.iter().filter(|output| folder::holds(root, output));
        index_path.iter().chain(member).for_each(frame::protect);
        let output = self.output()?;
        let index = match &index_path {
            Some(path) => self.read_folder_index(path)?,
            None => index_of_folder(root, &Earlier::default(), loaded, context)?,
        };
        let index_name = index_path.map(show);
        self.check_expected(&[index.token(loaded)], index_name.as_deref().unwrap_or(&name))?;

        let find = |path: &[u8]| {
            index.position(path).ok_or_else(|| {
                let (holder, path) = (index_name.as_deref().unwrap_or(&name), show_bytes(path));
                Error::invalid(format!("{holder} has no entry {path}")).hint(
                    "give the path from inside the folder; a new file needs `tove kzg commit --update`",
                )
            })
        };
        let position = path.as_deref().map(find).transpose()?;
        let selection = match position.map(|position| &index.members()[position].entry) {
            Some(entry) => self.selection(entry.length, &show(folder::location(root, &entry.path))),
            None => self.selection(index.total(), &name),
        }?;
        let contents = |entry: &_| folder::content(root, entry, changed);
        let proof = self.with_progress(|begin, advance| {
            index.prove(loaded, &contents, position, selection, begin, advance)
        });
        let explain = |error| match error {
            kzg::Error::InEntry(path, error) => {
                loaded.explain(*error, &show(folder::location(root, &path)))
            }
            error => self.explain(error, &name, index_name.as_deref()),
        };
        Ok((proof.map_err(explain)?, output))
    }

    fn read_folder_index(&self, path: &Path) -> Result<FolderIndex> {
        let index = index::read(path, "an index", FolderIndex::from_bytes)?;
        if index.is_for(self.loaded) {
            Ok(index)
        } else {
            Err(self.other_setup(path, index.curve()))
        }
    }
}

fn changed(name: &str) -> Error {
    Error::failed(format!(
        "{name} has changed: it is gone, or has another kind or length than its index says"
    ))
    .reason("changed")
    .hint(AGAIN)
}
