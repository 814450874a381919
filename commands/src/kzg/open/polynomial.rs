//! Opening polynomials at points, and a blob at its bytes.

use tove_formats::kzg::Proof;
use tove_formats::kzg::internal::check_count;
use tove_registry::Form;

use super::{Format, Job};
use crate::frame::{Error, Output, Result, numbers, show};
use crate::kzg::range;

impl Job<'_> {
    pub(super) fn open_polynomials(&self, form: Form) -> Result<(Proof, Output)> {
        let Self { args, loaded, .. } = *self;
        let (modulus, output) = (loaded.kzg().modulus(), self.output()?);
        check_count(args.at.len() as u64 * args.files.len() as u64, "values")?;
        let points =
            args.at.iter().map(|z| numbers::element(z, &modulus).map_err(|e| e.at("--at")));
        let points = points.collect::<Result<Vec<_>>>()?;
        let lists = args.files.iter().map(|path| args.input.scalars(path, loaded));
        let lists = lists.collect::<Result<Vec<_>>>()?;
        let longest = (0..lists.len()).max_by_key(|&index| lists[index].len()).unwrap_or(0);
        let [lists, points] =
            [&lists, &points].map(|all| Vec::from_iter(all.iter().map(Vec::as_slice)));
        let proof = loaded.prove_values(form, &lists, &points);
        let proof =
            proof.map_err(|error| self.explain(error, &show(&args.files[longest]), None))?;
        self.check_expected(
            proof.tokens(),
            &args.files.iter().map(show).collect::<Vec<_>>().join(", "),
        )?;
        Ok((proof, output))
    }

    pub(super) fn open_blob(&self) -> Result<(Proof, Output)> {
        let Self { args, loaded, .. } = *self;
        let [path] = &args.files[..] else {
            return Err(Error::invalid("--range takes one blob, but several were given"));
        };
        if args.index.is_some() {
            return Err(Error::invalid("a blob has no index").hint("leave out --index or --input"));
        }
        let (bytes, name, output) = (args.input.scalars(path, loaded)?, show(path), self.output()?);
        check_count(args.range.len() as u64, "ranges")?;
        let ranges =
            args.range.iter().map(|&typed| range::within(typed, bytes.len() as u64, &name));
        let ranges = ranges.collect::<Result<Vec<_>>>()?;
        let explain = |error| self.explain(error, &name, None);
        let token = loaded.commit_polynomial(Form::Evaluations, &bytes).map_err(explain)?;
        self.check_expected(std::slice::from_ref(&token), &name)?;
        let proof = if args.format == Format::Precompile {
            let points = loaded.blob_points(&ranges);
            let points: Vec<_> = points.iter().map(|z| &z[..]).collect();
            loaded.prove_values(Form::Evaluations, &[&bytes], &points)
        } else {
            loaded.prove_blob_ranges(&bytes, token, ranges)
        };
        Ok((proof.map_err(explain)?, output))
    }
}
