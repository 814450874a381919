//! Opening a file at ranges or at a sample, with its index or without.

use std::path::Path;

use tove_formats::kzg::internal::{ByteRange, MOST_DATA, Malformed};
use tove_formats::kzg::{self, Index, Proof};
use tove_registry::kzg::Source;
use tove_registry::kzg::file::{self, Selection, TreeShape};

use super::Job;
use crate::frame::{self, Error, Input, Output, Result, count, is_folder, show};
use crate::kzg::{index, range, source};

const AGAIN: &str = "commit to the file again, or give --no-index";

impl Job<'_> {
    pub(super) fn open_file(&self) -> Result<(Proof, Output)> {
        let Self { args, loaded, context, .. } = *self;
        let [path] = &args.files[..] else {
            return Err(Error::invalid(
                "--range and --sample take one file, but several were given",
            ));
        };
        if is_folder(path) {
            return self.open_folder(path);
        }
        let input = Input::open(path)?;
        if args.path.is_some() {
            return Err(Error::invalid(format!(
                "--path is for folders, and {} is a file",
                input.name()
            ))
            .hint("give the folder, and the path from inside it"));
        }
        let beside =
            index::beside(path, &input).filter(|beside| !args.no_index && beside.is_file());
        let index_path = args.index.clone().or(beside);
        index_path.iter().for_each(frame::protect);
        let output = self.output()?;
        TreeShape::new(loaded.info(), 0).map_err(|error| loaded.explain(error, input.name()))?;
        let stored = index_path.as_deref().map(|path| self.read_index(path)).transpose()?;
        let longest = stored.as_ref().map_or(u64::MAX, Index::file_length);
        let (source, input) = source::of(input, |_| longest, context)?;
        let name = input.name();
        let index_name = index_path.map(show);
        let changed = |has: &str| {
            let index = index_name.as_deref().unwrap_or_default();
            Error::failed(format!(
                "{name} has changed: it has {has}, and its index {index} is of {longest}"
            ))
            .reason("changed")
            .hint(AGAIN)
        };
        if input.length().is_none() && source.length() > longest {
            return Err(changed(&format!("more than {}", count(longest, "byte"))));
        }
        let selection = self.selection(source.length(), name)?;
        let index = match stored {
            Some(index) if source.length() == longest => index,
            Some(_) => return Err(changed(&count(source.length(), "byte"))),
            None => self.make_index(&source, &input)?,
        };
        self.check_expected(&[index.token()], index_name.as_deref().unwrap_or(name))?;

        let proof =
            self.with_progress(|begin, advance| index.prove(&source, selection, begin, advance));
        input.check_unchanged()?;
        Ok((proof.map_err(|error| self.explain(error, name, index_name.as_deref()))?, output))
    }

    /// What is to be proven of these bytes. With `--path` alone, that is all of them.
    pub(super) fn selection(&self, length: u64, name: &str) -> Result<Selection> {
        let selection = match self.args.audit.selection() {
            Some(sample) => sample,
            None => {
                let all = self.args.range.is_empty().then_some(&ByteRange { start: 0, end: None });
                let ranges = self
                    .args
                    .range
                    .iter()
                    .chain(all)
                    .map(|&typed| range::within(typed, length, name));
                Selection::Ranges(ranges.collect::<Result<_>>()?)
            }
        };
        Index::check_selection(&selection, length).map_err(|error| match error {
            kzg::Error::Malformed(Malformed::EmptySample) => {
                Error::invalid(format!("{name} is empty, so there is nothing to sample"))
            }
            kzg::Error::Malformed(Malformed::TooMuchData) => {
                let most = frame::byte_size(MOST_DATA);
                Error::invalid(format!("the ranges hold more than {most}, the limit for a proof"))
                    .hint("make several proofs; `tove kzg verify` checks them together")
            }
            error => error.into(),
        })?;
        Ok(selection)
    }

    fn read_index(&self, path: &Path) -> Result<Index> {
        let tree = index::read(path, "an index", file::Index::from_bytes)?;
        let curve = tree.curve().to_owned();
        Index::new(self.loaded, tree).map_err(|_| self.other_setup(path, &curve))
    }

    /// The error for an index that was made on this curve with another setup.
    pub(super) fn other_setup(&self, index: &Path, curve: &str) -> Error {
        let (name, curve, setup) = (show(index), frame::escape(curve), &self.loaded.name);
        Error::invalid(format!("{name} was made on {curve} with another setup, not {setup}"))
            .hint(format!("give that setup with --setup, {AGAIN}"))
    }

    fn make_index(&self, source: &Source, input: &Input) -> Result<Index> {
        let progress = self.context.progress_bytes(input.name(), Some(source.length()));
        let tree =
            file::index_vartime(self.loaded.points(), source, &|bytes| progress.advance(bytes));
        let tree = tree.map_err(|error| self.loaded.explain(error, input.name()))?;
        Ok(Index::new(self.loaded, tree)?)
    }
}
