//! Committing to one part of a file or a folder, for `kzg merge`.

use std::path::Path;

use serde_json::{Value, json};
use tove_registry::kzg::file::internal::recommit_part_vartime;
use tove_registry::kzg::file::{Part, TreeShape};

use super::Job;
use super::whole::{keep_outside, share_of_folder};
use crate::frame::{Input, Result, count, is_folder, put_path};
use crate::kzg::earlier::{self, Earlier};
use crate::kzg::{index, source};

/// A share's stored form, the number of its segments, and what `--json` says of it.
type Made = (Vec<u8>, u64, Value);

impl Job<'_> {
    pub(super) fn commit_part(&self, path: &Path, part: Part, share: &Path) -> Result {
        let context = self.context;
        context.keep_json_apart(share, "--index")?;
        let input = if is_folder(path) {
            keep_outside(path, share).map(|()| None)?
        } else {
            Some(Input::open(path)?)
        };
        let output = index::create_named(share)?;
        let earlier = self.earlier_at(share, &output);
        let (bytes, segments, mut json) = match input {
            Some(input) => self.part_of_file(input, part, &earlier)?,
            None => self.part_of_folder(path, part, &earlier)?,
        };
        let (name, Part { number, of }) = (output.name().to_owned(), part);
        output.finish_with(&bytes)?;
        earlier::remove_journal(share);
        if !context.json {
            let segments = count(segments, "segment");
            context.note(format!("wrote part {number} of {of} ({segments}) to {name}"));
            return Ok(());
        }
        put_path(&mut json, "path", path);
        put_path(&mut json, "index", share);
        if self.args.update {
            json["recommitted"] = earlier.computed().into();
        }
        context.print_json(&json)
    }

    fn part_of_file(&self, input: Input, part: Part, earlier: &Earlier) -> Result<Made> {
        let Self { loaded, context, .. } = *self;
        TreeShape::new(loaded.info(), 0).map_err(|error| loaded.explain(error, input.name()))?;
        let (source, input) = source::of(input, |_| u64::MAX, context)?;
        let explain = |error| loaded.explain(error, input.name());
        let shape = TreeShape::new(loaded.info(), source.length()).map_err(explain)?;
        let segments = part.segments(&shape);
        let [start, end] = [segments.start, segments.end]
            .map(|segment| segment.saturating_mul(shape.segment_bytes() as u64).min(shape.length));

        let progress = context.progress_bytes(input.name(), Some(end - start));
        let advance = |bytes| progress.advance(bytes);
        let made = recommit_part_vartime(loaded.points(), &source, part, earlier, &advance);
        let made = made.map_err(explain)?;
        input.check_unchanged()?;
        let json = json!({
            "ok": true,
            "path": null,
            "length": shape.length,
            "part": part.number,
            "parts": part.of,
            "start": start,
            "end": end,
        });
        Ok((made.to_bytes(), segments.end - segments.start, json))
    }

    fn part_of_folder(&self, root: &Path, part: Part, earlier: &Earlier) -> Result<Made> {
        let made = share_of_folder(root, part, earlier, self.loaded, self.context)?;
        let json = json!({
            "ok": true,
            "path": null,
            "count": made.count(),
            "part": part.number,
            "parts": part.of,
        });
        Ok((made.to_bytes(), made.segments() as u64, json))
    }
}
