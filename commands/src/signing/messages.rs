//! `tove verify --aggregate`, where each key has signed a message of its own.

use tove_formats::keys::TrustedKey;
use tove_formats::signing::SignatureError;
use tove_formats::signing::internal::{self, Scope, check_claims};

use super::check::Job;
use super::digest::digests;
use super::subject::{Content, Subject};
use super::success::success;
use crate::frame::{Error, Result, count};

impl Job<'_> {
    /// `subjects` are in the order of the `keys`, and are opened one at a time.
    pub(super) fn verify_messages(
        &self,
        keys: &[TrustedKey],
        subjects: impl ExactSizeIterator<Item = Result<Subject>>,
    ) -> Result {
        if subjects.len() != keys.len() {
            let (keys, messages) = (count(keys.len(), "key"), count(subjects.len(), "message"));
            return Err(Error::invalid(format!("the aggregate has {keys} and {messages}")).hint(
                "give one message that all have signed, or one for each key, in their order",
            ));
        }
        let (files, signatures): (Vec<_>, Vec<_>) = self.named_signatures()?.into_iter().unzip();
        let mut tally = self.verifier.begin(&signatures, internal::Subject::default())?;
        let (hashes, mut messages, mut paths) = (tally.hashes(), Vec::new(), Vec::new());
        for subject in subjects {
            let Subject { shown, path, content, .. } = subject?;
            messages.push(match content {
                Content::Message(bytes) => vec![bytes; hashes.len()],
                Content::Bytes(mut input) => {
                    let progress = self.context.progress_bytes("hashing", input.length());
                    let found = digests(&mut input, &hashes, None, &progress)?.into_iter();
                    let unheld = |why| Error::from(SignatureError::from(why)).at(&shown);
                    found.map(|digest| digest.map_err(unheld)).collect::<Result<_>>()?
                }
                _ => {
                    let problem =
                        format!("{shown} is a directory, and these messages must be files");
                    return Err(Error::invalid(problem));
                }
            });
            paths.push(path);
        }
        tally.set_messages(messages)?;
        tally.set_verdicts(&mut check_claims(&tally.claims()).into_iter());
        let good = tally.conclude(&[], Scope::Whole);
        let good = good.map_err(|error| self.demands.explain(error, &files).at("the aggregate"))?;
        for ((key, path), number) in keys.iter().zip(paths).zip(1..) {
            let mut good = good[0].clone();
            good.signer = key.clone();
            let (text, report) = success(path.as_deref(), &format!("message {number}"), &[good]);
            self.context.verdict(text, &report)?;
        }
        Ok(())
    }
}
