//! Opening polynomials at points, and a blob at its bytes.

use tove_registry::Form;

use super::Job;
use crate::frame::{Error, Output, Result, numbers, show};
use crate::kzg::blob::{self, BlobProof};
use crate::kzg::proof::{self, Proof};
use crate::kzg::token::{Subject, Token};

impl Job<'_> {
    pub(super) fn open_polynomials(&self, form: Form) -> Result<(Proof, Output)> {
        let Self { args, loaded, .. } = *self;
        let (modulus, output) = (loaded.kzg.modulus(), self.output()?);
        proof::check_count(args.at.len() as u64 * args.files.len() as u64, "values")?;
        let points =
            args.at.iter().map(|z| numbers::element(z, &modulus).map_err(|e| e.at("--at")));
        let points = points.collect::<Result<Vec<_>>>()?;
        let lists = args.files.iter().map(|path| args.input.scalars(path, loaded));
        let lists = lists.collect::<Result<Vec<_>>>()?;
        let longest = (0..lists.len()).max_by_key(|&index| lists[index].len()).unwrap_or(0);
        let explain = |error| loaded.explain(error, &show(&args.files[longest]));

        let [lists, points] =
            [&lists, &points].map(|all| Vec::from_iter(all.iter().map(Vec::as_slice)));
        let openings = loaded.setup.open_vartime(form, &lists, &points).map_err(explain)?;
        let commitments = openings[0].commitments.iter();
        let tokens: Vec<_> =
            commitments.map(|point| Token::new(loaded, Subject::Polynomial, point)).collect();
        self.check_expected(&tokens, &args.files.iter().map(show).collect::<Vec<_>>().join(", "))?;
        if !loaded.setup.verify_vartime(&openings).map_err(explain)? {
            return Err(self.unsound(None));
        }
        Ok((Proof::Polynomials(tokens, openings), output))
    }

    pub(super) fn open_blob(&self) -> Result<(Proof, Output)> {
        let Self { args, loaded, .. } = *self;
        let [path] = &args.files[..] else {
            return Err(Error::invalid("a proof of bytes is of one blob, and there are several"));
        };
        if args.index.is_some() {
            return Err(Error::invalid("a blob has no index").hint("leave out --index or --input"));
        }
        let (bytes, name, output) = (blob::read(path, loaded)?, show(path), self.output()?);
        proof::check_count(args.range.len() as u64, "ranges")?;
        let ranges = args.range.iter().map(|range| range.within(bytes.len() as u64, &name));
        let ranges = ranges.collect::<Result<_>>()?;
        let explain = |error| loaded.explain(error, &name);
        let point = loaded.setup.commit_vartime(Form::Evaluations, &bytes).map_err(explain)?;
        let token = Token::new(loaded, Subject::Polynomial, &point);
        self.check_expected(std::slice::from_ref(&token), &name)?;
        let proof = BlobProof::open(&bytes, &point, ranges, loaded).map_err(explain)?;
        let opening = proof.opening(&point, loaded).map_err(|_| self.unsound(None))?;
        if !loaded.setup.verify_claims_vartime(&[opening]).map_err(explain)? {
            return Err(self.unsound(None));
        }
        Ok((Proof::Blob(token, proof), output))
    }
}
