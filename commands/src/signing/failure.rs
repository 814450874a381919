//! Why `verify` fails, in words for people and in a `reason` for scripts.

use std::fmt::Write;

use tove_formats::keys::TrustedKey;
use tove_formats::signing::internal::{Lapse, MAX_SIGNATURES_PER_KEY, Misfit, Trust};
use tove_formats::signing::{GoodSignature, PolicyError, VerifyError};
use tove_formats::text::time;

use super::differences::describe;
use super::errors::cannot_aggregate;
use crate::frame::unicode::if_only_form_differs;
use crate::frame::{Context, Error, count, escape, redact, show_bytes};
use crate::keys::{as_signer, in_error};

/// How many keys a message lists.
const LISTED_KEYS: usize = 8;

impl From<PolicyError> for Error {
    fn from(error: PolicyError) -> Self {
        match error {
            PolicyError::Threshold { threshold, keys, .. } => {
                let keys = count(keys, "distinct key");
                Self::invalid(format!("--threshold {threshold} cannot be met by {keys}"))
            }
            PolicyError::NoProof(key) => {
                Self::invalid(format!("{} has no proof of possession", in_error(&key))).hint(
                    "use the whole key as `tove key public` prints it, or --assume-possession",
                )
            }
            PolicyError::Signers { signers, people, .. } => {
                let people = count(people, "distinct label");
                Self::invalid(format!("--signers {signers} cannot be met by {people}"))
                    .hint("write its owner's name after each key")
            }
            PolicyError::NoLabel(key) => {
                Self::invalid(format!("--signers must know whose key {} is", in_error(&key)))
                    .hint("write its owner's name after each key, and use no patterns")
            }
            PolicyError::FalseProof(key) => false_possession(&key),
            PolicyError::NotBls(curve) => cannot_aggregate(curve),
            PolicyError::SharedMessage(..) => Self::failed(error.to_string())
                .hint("if each key's possession was proved elsewhere, give one message and --assume-possession")
                .reason("repeated-message"),
            error => Self::invalid(error.to_string()),
        }
    }
}

/// Warns of the BLS keys that do not count towards the threshold, and of those that might count twice.
pub(super) fn warn_of_doubtful_keys(trust: &Trust, context: &Context) {
    for key in &trust.barred {
        context.warn(format_args!("{}, so that key does not count", false_possession(key)));
    }
    if let Some(label) = &trust.shared_label {
        context.warn(format_args!(
            "several keys are labelled \"{}\", and --threshold counts each; --signers counts people",
            escape(label)
        ));
    }
    if !trust.unproved.is_empty() {
        context.warn(format_args!(
            "without proofs of possession, one BLS signature may count for several keys; use each \
             whole key, as `tove key public` prints it{}",
            list("no proof for", trust.unproved.iter().map(in_error))
        ));
    }
}

/// What the user asked for, which the messages set beside what a signature says.
pub(super) struct Demands<'a> {
    pub(super) keys: &'a [TrustedKey],
    pub(super) threshold: usize,
    pub(super) is_aggregate: bool,
    pub(super) has_several_messages: bool,
    pub(super) is_unhashed: bool,
    pub(super) tag: Option<&'a str>,
    pub(super) context: Option<&'a str>,
}

impl Demands<'_> {
    /// `files` has the names of the signature files.
    pub(super) fn explain(&self, error: VerifyError, files: &[String]) -> Error {
        let words = error.to_string();
        match error {
            VerifyError::Content { misfit: Misfit::Bytes, .. } if self.has_several_messages => {
                other_content(words).hint("the messages must be in the order of their keys")
            }
            VerifyError::Content { misfit: Misfit::Bytes, .. } if self.tag.is_some() => {
                other_content(words).hint("a signature file is made under the curve's own tag; leave out --dst")
            }
            VerifyError::Content { misfit: Misfit::Bytes, .. } if self.is_aggregate => other_content(words)
                .hint("if the keys signed different files, give a PATH for each key; if not, the file or its signature has been changed"),
            VerifyError::Content { misfit: Misfit::Bytes, .. } => other_content(words)
                .hint("the file or its signature has been changed; fetch both again"),
            VerifyError::Content { misfit: Misfit::Embedded, .. } => other_content(words)
                .hint("every byte of an embedded message counts, even its line ends; fetch the signature again"),
            VerifyError::Content { misfit: Misfit::OfDirectory, .. } => other_content(words)
                .hint("to check one file of that directory, give its path there with --entry"),
            VerifyError::Content { misfit: Misfit::Unlisted, .. } => Error::failed(words)
                .hint("--entry gives the path under which it was signed, and --embedded checks a list itself")
                .reason("entry"),
            VerifyError::Content { misfit: Misfit::NothingThere, .. } => Error::failed(words).reason("entry"),
            VerifyError::Content { .. } => other_content(words),
            VerifyError::Directory { differences, is_authentic, signatures, .. } => {
                describe(&differences, is_authentic, signatures, self.threshold)
            }
            VerifyError::Lapsed { key, lapse, .. } => lapsed(&key, lapse),
            VerifyError::Expired { expires, .. } => {
                Error::failed(format!("the signature expired at {}", time::show(expires)))
                    .hint("fetch a newer one, or check the clock; --at judges at another time")
                    .reason("expired")
            }
            VerifyError::TooOld { claimed, demanded, .. } => {
                let found = claimed.map_or("has no time".into(), |at| format!("is of {}", time::show(at)));
                let demanded = time::show(demanded);
                Error::failed(format!("the signature {found}, and --signed-after demands {demanded} or later"))
                    .reason("time")
            }
            VerifyError::Signers { good, people, signers, other, .. } => {
                let message = format!("only {people} of the {signers} people who must sign it did");
                self.too_few(message, &good, other, files).reason("signers")
            }
            VerifyError::OtherKey { claimed, .. } => {
                let what = if self.is_aggregate { "another set of keys" } else { "another key" };
                let says = list("signature says", claimed.iter().cloned());
                let trusted = list("you trust", self.keys.iter().map(in_error));
                Error::failed(format!("it was signed by {what}{says}{trusted}"))
                    .reason("key")
                    .detail("claimed_keys", claimed)
            }
            VerifyError::Context { claimed, .. } => other_context(claimed.as_deref(), self.context),
            VerifyError::Name { claimed, expected, .. } => {
                other_name(claimed.as_deref(), expected.as_deref()).reason("name")
            }
            VerifyError::Hash { .. } => Error::failed(words).reason("hash"),
            VerifyError::Mismatch if self.keys.iter().any(|one| one.key.scheme().is_bls()) => {
                self.bls_mismatch(words)
            }
            VerifyError::Mismatch
                if !self.is_unhashed
                    && self.keys.iter().any(|one| one.key.curve() == "ed25519") =>
            {
                Error::failed(words)
                    .hint("a plain Ed25519 signature, such as OpenSSL's, needs --hash none")
                    .reason("mismatch")
            }
            VerifyError::Mismatch => Error::failed(words).reason("mismatch"),
            VerifyError::Threshold { good, threshold, other, .. } => {
                let signed = count(good.len(), "trusted key");
                let message = format!("only {signed} signed it, and {threshold} must");
                self.too_few(message, &good, other, files).reason("threshold")
            }
            VerifyError::Possession(key) => false_possession(&key),
            VerifyError::UnexpectedAggregate => {
                Error::invalid(words).hint("give --aggregate and the key of every signer")
            }
            VerifyError::TooManySignatures { file, unchecked, .. } => other_content(format!(
                "{} has more than {MAX_SIGNATURES_PER_KEY} different signatures for one key, and {} \
                 went unchecked",
                files[file],
                count(unchecked, "signature")
            ))
            .hint("tove writes no such file; fetch it again, or have it signed again"),
            VerifyError::Malformed { file, cause, .. } => {
                Error::from(cause).reason("not-a-signature").at(&files[file])
            }
            VerifyError::Bare { file, cause } => self.explain(*cause, files).at(&files[file]),
            VerifyError::Unchecked(cause) => cause.into(),
            _ => Error::invalid(words),
        }
    }

    fn bls_mismatch(&self, words: String) -> Error {
        let tag = match self.tag {
            Some(_) => "a bare signature does not say its tag, which may not be that of --dst",
            None => {
                "a bare signature does not say its tag, which may be another ciphersuite's: give that \
                 with --dst"
            }
        };
        let hash = if self.is_unhashed { "" } else { ". Ethereum's signatures need --hash none" };
        let order = ". The messages must be in the order of their keys";
        let hint = [tag, hash, if self.has_several_messages { order } else { "" }].concat();
        Error::failed(words).hint(hint).reason("mismatch")
    }

    fn too_few(
        &self,
        mut message: String,
        good: &[GoodSignature],
        other: Option<Box<VerifyError>>,
        files: &[String],
    ) -> Error {
        for one in good {
            let _ = write!(message, "\n  signed by {}", as_signer(&one.signer));
        }
        if let Some(problem) = other.map(|other| self.explain(*other, files)) {
            let _ = write!(message, "\n  of another signature: {problem}");
        }
        Error::failed(message)
    }
}

fn lapsed(key: &TrustedKey, lapse: Lapse) -> Error {
    let (why, reason) = match lapse {
        Lapse::Revoked => ("is revoked".into(), "revoked"),
        Lapse::Expired(end) => (format!("expired at {}", time::show(end)), "validity"),
        Lapse::NotYet(start) => (format!("is not valid until {}", time::show(start)), "validity"),
        Lapse::Namespace => ("may not sign in this namespace".into(), "context"),
        Lapse::Raw => {
            let key = in_error(key);
            return Error::failed(format!("the signature has no hash, and {key} is an SSH key"))
                .hint(
                    "a login could pass for such a signature; --hash none accepts it all the same",
                )
                .reason("hash");
        }
        Lapse::Principal => ("does not belong to the --principal that you gave".into(), "key"),
    };
    Error::failed(format!("the key {} {why}", in_error(key))).reason(reason)
}

/// The error for a signature that is not of this content. Nothing shows that its key ever made it.
fn other_content(message: String) -> Error {
    Error::failed(message).reason("content").detail("authentic", false)
}

fn other_context(claimed: Option<&str>, demanded: Option<&str>) -> Error {
    let word =
        |text: Option<&str>| text.map_or("none".into(), |text| format!("\"{}\"", escape(text)));
    let (signed, given) = (word(claimed), word(demanded.map(redact).as_deref()));
    let error =
        Error::failed(format!("the context differs: the signature has {signed}, you gave {given}"))
            .hint("--context must repeat the signer's, if that is the purpose you expect")
            .reason("context");
    let [claimed, demanded] = [claimed, demanded].map(|text| text.unwrap_or_default().as_bytes());
    if_only_form_differs(error, claimed, demanded)
}

fn other_name(claimed: Option<&[u8]>, expected: Option<&[u8]>) -> Error {
    let word = |name: &[u8]| format!("\"{}\"", show_bytes(name));
    match (claimed, expected) {
        (None, _) => Error::failed("the name differs: --name demands one, and none was signed"),
        (Some(claimed), Some(expected)) => {
            let (signed, given) = (word(claimed), redact(&word(expected)));
            let message = format!("the name differs: it was signed as {signed}, not {given}");
            if_only_form_differs(Error::failed(message), claimed, expected)
        }
        (Some(claimed), None) => {
            Error::failed(format!("it was signed as {}, and has no name here", word(claimed)))
                .hint("give the name that you expect with --name")
        }
    }
}

fn false_possession(key: &TrustedKey) -> Error {
    Error::failed(format!("the proof of possession of {} is not valid", in_error(key)))
        .reason("possession")
}

fn list(heading: &str, keys: impl ExactSizeIterator<Item = String>) -> String {
    let more = (keys.len() > LISTED_KEYS).then(|| format!("{} more", keys.len() - LISTED_KEYS));
    keys.take(LISTED_KEYS).chain(more).map(|line| format!("\n  {heading:<15} {line}")).collect()
}
