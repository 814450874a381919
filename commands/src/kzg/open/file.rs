//! Opening a file at ranges or at a sample, with its index or without.

use std::path::Path;
use std::sync::OnceLock;

use tove_registry::KzgError;
use tove_registry::kzg::Source;
use tove_registry::kzg::file::{self, Index, Selection, Shape};

use super::Job;
use crate::frame::{self, Error, Input, Output, Result, count, show};
use crate::kzg::proof::{self, MOST_DATA, Proof};
use crate::kzg::token::{Subject, Token};
use crate::kzg::{index, source};

const AGAIN: &str = "commit to the file again, or give --no-index";

impl Job<'_> {
    pub(super) fn open_file(&self) -> Result<(Proof, Output)> {
        let Self { args, loaded, context, .. } = *self;
        let [path] = &args.files[..] else {
            return Err(Error::invalid("a proof of bytes is of one file, and there are several"));
        };
        let input = Input::open(path)?;
        let beside =
            index::beside(path, &input).filter(|beside| !args.no_index && beside.is_file());
        let index_path = args.index.clone().or(beside);
        index_path.iter().for_each(frame::protect);
        let output = self.output()?;
        Shape::new(loaded.setup.info(), 0).map_err(|error| loaded.explain(error, input.name()))?;
        let stored = index_path.as_deref().map(|path| self.read_index(path)).transpose()?;
        let longest = stored.as_ref().map_or(u64::MAX, |index| index.shape().length);
        let (source, input) = source::of(input, |_| longest, context)?;
        let (name, setup) = (input.name(), &*loaded.setup);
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
        let token = Token::new(loaded, Subject::File, index.root());
        self.check_expected(std::slice::from_ref(&token), index_name.as_deref().unwrap_or(name))?;

        let progress = OnceLock::new();
        let begin = |steps| drop(progress.set(context.progress("proving", "steps", steps)));
        let advance = |steps| progress.get().into_iter().for_each(|bar| bar.advance(steps));
        let proof = file::open_vartime(setup, &index, &source, selection, &begin, &advance);
        drop(progress);
        input.check_unchanged()?;
        let proof = proof.map_err(|error| match error {
            KzgError::Commitment(_) => self.unsound(index_name.as_deref()),
            error => loaded.explain(error, name),
        })?;
        let opening = proof.opening_vartime(setup, index.root()).ok();
        if !opening.is_some_and(|opening| setup.verify_claims_vartime(&[opening]).unwrap_or(false))
        {
            return Err(self.unsound(index_name.as_deref()));
        }
        Ok((Proof::File(token, proof), output))
    }

    fn selection(&self, length: u64, name: &str) -> Result<Selection> {
        match self.args.audit.selection() {
            Some(_) if length == 0 => {
                Err(Error::invalid(format!("{name} is empty, so there is nothing to sample")))
            }
            Some(sample) => Ok(sample),
            None => {
                proof::check_count(self.args.range.len() as u64, "ranges")?;
                let ranges = self.args.range.iter().map(|range| range.within(length, name));
                let ranges = ranges.collect::<Result<Vec<_>>>()?;
                if ranges.iter().fold(0, |sum: u64, r| sum.saturating_add(r.end - r.start))
                    > MOST_DATA
                {
                    let most = frame::byte_size(MOST_DATA);
                    return Err(Error::invalid(format!(
                        "the ranges hold more than {most}, the limit for a proof"
                    ))
                    .hint("make several proofs; `tove kzg verify` checks them together"));
                }
                Ok(Selection::Ranges(ranges))
            }
        }
    }

    fn read_index(&self, path: &Path) -> Result<Index> {
        let index = index::read(path, "an index", Index::from_bytes)?;
        if index.is_for(self.loaded.setup.info()) {
            return Ok(index);
        }
        let (name, curve, setup) = (show(path), frame::escape(index.curve()), &self.loaded.name);
        Err(Error::invalid(format!("{name} was made on {curve} with another setup than {setup}"))
            .hint(format!("give that setup with --setup, {AGAIN}")))
    }

    fn make_index(&self, source: &Source, input: &Input) -> Result<Index> {
        let progress = self.context.progress_bytes(input.name(), Some(source.length()));
        file::index_vartime(&*self.loaded.setup, source, &|bytes| progress.advance(bytes))
            .map_err(|error| self.loaded.explain(error, input.name()))
    }
}
