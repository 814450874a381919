//! Writing blobs into a folder, under their numbers.

use std::fs;
use std::path::{Path, PathBuf};

use serde_json::Value;
use tove_formats::blob::Blob;

use super::source;
use crate::frame::{Context, Error, Output, Policy, Product, Result, escape, put_path, show};

/// A folder that is being filled. Unless it is finished, its new blobs are removed.
pub(super) struct Folder<'a> {
    path: &'a Path,
    existed: bool,
    blobs: Vec<PathBuf>,
    /// The first blob is finished last, so an interrupted run leaves a gap that `unpack` refuses.
    first: Option<Output>,
    is_finished: bool,
}

impl<'a> Folder<'a> {
    /// Refuses a folder that has blobs. One that is missing is made for the first blob.
    pub(super) fn new(path: &'a Path) -> Result<Self> {
        let existed = path.exists();
        if existed && !source::blob_files(path)?.is_empty() {
            return Err(Error::invalid(format!("{} has blobs already", show(path)))
                .hint("choose another folder, so that old blobs are not taken for new ones"));
        }
        Ok(Self { path, existed, blobs: Vec::new(), first: None, is_finished: false })
    }

    pub(super) fn push(&mut self, blob: &Blob) -> Result {
        if self.first.is_none() {
            fs::create_dir_all(self.path).map_err(|e| Error::io("make", show(self.path), &e))?;
        }
        let path = self.path.join(source::file_name(self.blobs.len()));
        let mut output = Output::create(&path, Policy::implied(Product::Data))?;
        output.put(blob)?;
        match self.first {
            None => self.first = Some(output),
            Some(_) => output.finish()?,
        }
        self.blobs.push(path);
        Ok(())
    }

    pub(super) fn count(&self) -> usize {
        self.blobs.len()
    }

    /// Prints the blobs' names, or the JSON with the fields `blobs` and `dir` added.
    pub(super) fn finish(mut self, mut json: Value, context: &Context) -> Result {
        self.first.take().map_or(Ok(()), Output::finish)?;
        self.is_finished = true;
        let names: Vec<_> = self.blobs.iter().map(|path| path.to_string_lossy()).collect();
        let lines: Vec<_> = names.iter().map(|name| escape(name)).collect();
        json["blobs"] = names.clone().into();
        put_path(&mut json, "dir", self.path);
        context.result(lines.join("\n"), &json)
    }
}

impl Drop for Folder<'_> {
    fn drop(&mut self) {
        if self.is_finished {
            return;
        }
        // The error being reported matters more than a failure to tidy up.
        drop(self.first.take());
        self.blobs.iter().skip(1).for_each(|path| drop(fs::remove_file(path)));
        if !self.existed {
            drop(fs::remove_dir(self.path));
        }
    }
}
