//! Committing to whole files and folders, and saving their indexes.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use serde_json::{Value, json};
use tove_formats::kzg::internal::{FolderIndex, FolderShare};
use tove_formats::kzg::{Index, Token};
use tove_registry::kzg::file::{MergeError, Part};

use super::Job;
use crate::frame::{Context, Error, Input, Output, Result, count, is_folder, show, threads};
use crate::kzg::earlier::{self, Earlier};
use crate::kzg::setup::Loaded;
use crate::kzg::{folder, index};

/// Where an index goes, if anywhere.
type Destination = Option<(PathBuf, Output)>;

/// A finished commitment.
struct Made {
    token: Token,
    index: Vec<u8>,
    json: Value,
    segments: u64,
    /// How many of the segments had to be computed.
    computed: u64,
}

impl Job<'_> {
    pub(super) fn commit_paths(&self) -> Result {
        let Self { args, loaded, context, .. } = *self;
        let inputs = args.files.iter().collect();
        let silent = context.quietly();
        let ahead = |path: &Path| {
            let mut input = Input::open(path).ok()?;
            let old = index::beside(path, &input).filter(|_| args.update);
            let earlier =
                old.map(|old| Earlier::of_index(&old, loaded, &silent)).unwrap_or_default();
            let index = index_of_file(&mut input, &earlier, loaded, &silent).ok()?;
            Some((index, earlier.computed()))
        };
        threads::each_ahead(context, &args.files, ahead, |path, made| {
            if is_folder(path) {
                self.commit_folder(path, &inputs)
            } else {
                self.commit_file(path, made, &inputs)
            }
        })
    }

    /// `made` is the index and the number of segments computed, if it has been made already.
    fn commit_file(
        &self,
        path: &Path,
        made: Option<(Index, u64)>,
        inputs: &HashSet<&PathBuf>,
    ) -> Result {
        let mut input = Input::open(path)?;
        let beside = index::beside(path, &input).filter(|_| !index::is_index(path));
        let destination = self.destination(beside.clone(), inputs)?;
        let (index, computed) = match made {
            Some(made) => made,
            None => {
                let earlier = self.earlier(beside.as_deref(), &destination);
                (
                    index_of_file(&mut input, &earlier, self.loaded, self.context)?,
                    earlier.computed(),
                )
            }
        };
        let index_path = destination.as_ref().map(|(path, _)| path.as_path());
        let json = if self.context.json { index::describe(&index, index_path) } else { json!({}) };
        let segments = index.tree().shape().segments();
        let made = Made { token: index.token(), index: index.to_bytes(), json, segments, computed };
        self.finish(path, made, destination)
    }

    fn commit_folder(&self, root: &Path, inputs: &HashSet<&PathBuf>) -> Result {
        let Self { args, loaded, context, .. } = *self;
        args.index.iter().try_for_each(|index| keep_outside(root, index))?;
        let beside = folder::beside(root);
        let destination = self.destination(beside.clone(), inputs)?;
        let earlier = self.earlier(beside.as_deref(), &destination);
        let index = index_of_folder(root, &earlier, loaded, context)?;
        let index_path = destination.as_ref().map(|(path, _)| path.as_path());
        let made = Made {
            token: index.token(loaded),
            index: index.to_bytes(),
            json: folder::describe(&index, index_path, loaded),
            segments: index.members().iter().map(|member| member.hashes.len() as u64).sum(),
            computed: earlier.computed(),
        };
        self.finish(root, made, destination)
    }

    /// Starts the index that was named, or else the one `beside` the data.
    fn destination(
        &self,
        beside: Option<PathBuf>,
        inputs: &HashSet<&PathBuf>,
    ) -> Result<Destination> {
        let Self { args, context, .. } = *self;
        if let Some(named) = &args.index {
            return Ok(Some((named.clone(), index::create(named)?)));
        }
        let Some(beside) = beside.filter(|_| !args.no_index) else { return Ok(None) };
        // This happens when `kzg commit *` is run a second time.
        if inputs.contains(&beside) {
            context.warn(format!("{} is an input, so it is left as it is", show(beside)));
            return Ok(None);
        }
        if let Some(root) = self.folders.iter().find(|root| folder::holds(root, &beside)) {
            let (beside, root) = (show(beside), show(root));
            context.warn(format!("{beside} would change {root}, so it is not written"));
            return Ok(None);
        }
        match index::create_beside(&beside, context) {
            // An index that is damaged at its start cannot be told from someone's data.
            Err(error) if args.update => {
                context.warn(format!("no index is written: {error}"));
                Ok(None)
            }
            output => Ok(output?.map(|output| (beside, output))),
        }
    }

    /// An index `beside` the data serves an update even if it cannot be replaced.
    fn earlier(&self, beside: Option<&Path>, destination: &Destination) -> Earlier {
        match (destination, beside) {
            (Some((path, output)), _) => self.earlier_at(path, output),
            (None, Some(old)) if self.args.update => {
                Earlier::of_index(old, self.loaded, self.context)
            }
            _ => Earlier::default(),
        }
    }

    /// Saves the index and prints the token.
    fn finish(&self, path: &Path, mut made: Made, destination: Destination) -> Result {
        let saved = destination.map_or(Ok(()), |(index_path, output)| {
            output.finish_with(&made.index).map(|()| earlier::remove_journal(&index_path))
        });
        if self.args.update {
            let (name, segments) = (show(path), count(made.segments, "segment"));
            self.context.note(format!("{name}: recommitted {} of {segments}", made.computed));
            made.json["recommitted"] = made.computed.into();
        }
        // The commitment may have taken hours, so it is printed even if its index is lost.
        if !self.context.json || saved.is_ok() {
            self.print(path, &made.token, made.json)?;
        }
        saved
    }
}

fn index_of_file(
    input: &mut Input,
    earlier: &Earlier,
    loaded: &Loaded,
    context: &Context,
) -> Result<Index> {
    let progress = context.progress_bytes(input.name(), input.length());
    let index = loaded.commit_with_progress(input, earlier, &|bytes| progress.advance(bytes));
    let index = index.map_err(|error| loaded.explain(error, input.name()))?;
    input.check_unchanged().map(|()| index)
}

pub(in crate::kzg) fn index_of_folder(
    root: &Path,
    earlier: &Earlier,
    loaded: &Loaded,
    context: &Context,
) -> Result<FolderIndex> {
    let share = share_of_folder(root, Part { number: 1, of: 1 }, earlier, loaded, context)?;
    let progress = context.progress(&show(root), "entries", share.count() as u64);
    let index = FolderIndex::merge(loaded, vec![share], earlier.folder(), &|n| progress.advance(n));
    index.map_err(|error| match error {
        MergeError::Kzg(error) => loaded.explain(error, &show(root)),
        _ => unreachable!("part 1 of 1 is the whole"),
    })
}

pub(super) fn share_of_folder(
    root: &Path,
    part: Part,
    earlier: &Earlier,
    loaded: &Loaded,
    context: &Context,
) -> Result<FolderShare> {
    let (name, entries) = (show(root), folder::entries(root)?);
    let total = entries.iter().fold(0, |total: u64, entry| total.saturating_add(entry.length));
    let progress = context.progress_bytes(&name, Some(total / u64::from(part.of)));
    let contents = |entry: &_| folder::content(root, entry, folder::changed_meanwhile);
    FolderShare::commit(loaded, entries, &contents, part, earlier, &|bytes| progress.advance(bytes))
        .map_err(|error| loaded.explain(error, &name))
}

/// Refuses an index or a share that would change the folder that it describes.
pub(super) fn keep_outside(root: &Path, index: &Path) -> Result {
    if folder::holds(root, index) {
        let (index, root) = (show(index), show(root));
        return Err(Error::invalid(format!("{index} is inside {root}, and would change it"))
            .hint("put the index outside the folder"));
    }
    Ok(())
}
