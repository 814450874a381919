//! What the verifier trusts and demands, and which signatures are worth checking under that.

use std::collections::HashSet;

use rayon::prelude::*;

use super::document::{Signature, Signer};
use super::envelope::Terms;
use super::hash::Hash;
use super::subject::Subject;
use crate::frame::{Error, Result, count, escape, redact, show_bytes, threads};
use crate::keys::{GivenKey, PublicKey};

/// How many keys an error lists.
const LISTED_KEYS: usize = 8;

pub(super) struct Policy {
    /// Distinct.
    pub(super) keys: Vec<GivenKey>,
    /// The sum of the keys, if they must all have signed as one.
    pub(super) sum: Option<PublicKey>,
    pub(super) threshold: usize,
    pub(super) hash: Option<Hash>,
    pub(super) context: Option<String>,
    pub(super) name: Option<String>,
}

/// A signature that counts if it turns out to be valid.
pub(super) struct Attempt<'a> {
    /// Always one of the verifier's own.
    pub(super) key: &'a PublicKey,
    /// The keys for which it then counts.
    pub(super) signers: &'a [GivenKey],
    pub(super) hash: Hash,
    pub(super) terms: Terms,
    pub(super) bytes: Vec<u8>,
    /// Whether the signature names this key, so that a failure is the content's fault.
    pub(super) is_named: bool,
}

impl Attempt<'_> {
    pub(super) fn holds_for(&self, digest: &[u8]) -> bool {
        let statement = self.terms.statement(self.hash, digest);
        let PublicKey { scheme, bytes: key, .. } = self.key;
        scheme.signing.verify_vartime(key, statement.message(), &self.bytes) == Ok(true)
    }
}

impl Policy {
    /// The ways in which a signature that says nothing about itself could count.
    pub(super) fn admit_bare(&self, bytes: &[u8], subject: &Subject) -> Result<Vec<Attempt<'_>>> {
        let name = self.name.clone().map(String::into_bytes);
        let terms = Terms { context: self.context.clone(), name, ..Terms::default() };
        let attempts: Vec<_> = (self.candidates())
            .filter(|(key, _)| key.scheme.signing.sizes().signature == bytes.len())
            .map(|(key, signers)| {
                let hash = self.hash.unwrap_or(Hash::default_for(key.scheme));
                let (terms, bytes) = (terms.clone(), bytes.to_vec());
                Attempt { key, signers, hash, terms, bytes, is_named: false }
            })
            .collect();
        let Some(first) = attempts.first() else {
            let scheme = self.keys[0].key.scheme;
            let (found, expected) = (count(bytes.len(), "byte"), scheme.signing.sizes().signature);
            return Err(Error::invalid(format!(
                "this is not a signature: it has {found}, and one on {} has {expected}",
                scheme.name
            ))
            .reason("not-a-signature"));
        };
        if attempts.iter().all(|attempt| attempt.hash.check_supported(attempt.key.scheme).is_err())
        {
            first.hash.check_supported(first.key.scheme)?;
        }
        check_kind(&terms, subject)?;
        Ok(attempts)
    }

    /// The way in which a signature could count, or why it cannot.
    pub(super) fn admit(&self, signature: Signature, subject: &Subject) -> Result<Attempt<'_>> {
        let (key, signers) = self.key_for(&signature)?;
        let Signature { scheme, signer, hash, terms, bytes } = signature;
        let hash = match (hash, self.hash) {
            (Some(used), Some(demanded)) if used != demanded => {
                let (used, demanded) = (used.name(), demanded.name());
                let message = format!("it was signed with the hash {used}, not {demanded}");
                return Err(Error::failed(message).reason("hash"));
            }
            (used, demanded) => used.or(demanded).unwrap_or(Hash::default_for(scheme)),
        };
        hash.check_supported(scheme)?;
        self.check_context(&terms)?;
        self.check_name(&terms, subject)?;
        check_kind(&terms, subject)?;
        Ok(Attempt { key, signers, hash, terms, bytes, is_named: !signer.keys().is_empty() })
    }

    /// Each key to verify under, and the given keys for which it speaks.
    fn candidates(&self) -> impl Iterator<Item = (&PublicKey, &[GivenKey])> {
        let singly = if self.sum.is_none() { &self.keys[..] } else { &[] };
        let singly = singly.iter().map(|given| (&given.key, std::slice::from_ref(given)));
        singly.chain(self.sum.iter().map(|sum| (sum, &self.keys[..])))
    }

    /// The key named in a signature only picks among the trusted ones.
    fn key_for(&self, signature: &Signature) -> Result<(&PublicKey, &[GivenKey])> {
        if self.sum.is_none() && matches!(signature.signer, Signer::Many(_)) {
            return Err(Error::invalid("the signature is an aggregate")
                .hint("give --aggregate and the key of every signer"));
        }
        let named: HashSet<_> = signature.signer.keys().iter().collect();
        let fits = |(key, signers): &(&PublicKey, &[GivenKey])| {
            let same_keys = named.len() == signers.len()
                && signers.iter().all(|given| named.contains(&given.key.bytes));
            key.scheme == signature.scheme && (named.is_empty() || same_keys)
        };
        self.candidates().find(fits).ok_or_else(|| {
            let curve = signature.scheme.name;
            let named = signature.signer.keys().iter();
            let named: Vec<_> = named.map(|key| format!("{curve}:{}", hex::encode(key))).collect();
            let what = if self.sum.is_some() { "another set of keys" } else { "another key" };
            let lists = list("signature says", &named) + &list("you trust", &self.keys);
            Error::failed(format!("it was signed by {what}{lists}"))
                .reason("key")
                .detail("claimed_keys", named)
        })
    }

    fn check_context(&self, terms: &Terms) -> Result {
        if terms.context == self.context {
            return Ok(());
        }
        let word = |context: Option<String>| match context {
            Some(text) => format!("\"{}\"", escape(&text)),
            None => "none".into(),
        };
        let (signed, given) =
            (word(terms.context.clone()), word(self.context.as_deref().map(redact)));
        Err(Error::failed(format!(
            "the context differs: the signature has {signed}, you gave {given}"
        ))
        .hint("--context must repeat the signer's, if that is the purpose you expect")
        .reason("context"))
    }

    fn check_name(&self, terms: &Terms, subject: &Subject) -> Result {
        let word = |name: &[u8]| format!("\"{}\"", show_bytes(name));
        let demanded = self.name.as_deref().map(str::as_bytes);
        let error = match (terms.name.as_deref(), demanded.or(subject.name())) {
            (Some(bound), Some(name)) if bound == name => return Ok(()),
            (None, _) if demanded.is_none() => return Ok(()),
            (None, _) => Error::failed("the name differs: --name demands one, and none was signed"),
            (Some(bound), Some(name)) => {
                let (bound, name) = (word(bound), redact(&word(name)));
                Error::failed(format!("the name differs: it was signed as {bound}, not {name}"))
            }
            (Some(bound), None) => {
                Error::failed(format!("it was signed as {}, and has no name here", word(bound)))
                    .hint("give the name that you expect with --name")
            }
        };
        Err(error.reason("name"))
    }
}

fn check_kind(terms: &Terms, subject: &Subject) -> Result {
    if terms.is_directory == subject.is_directory() {
        return Ok(());
    }
    let signed = if terms.is_directory { "a directory" } else { "a file" };
    Err(Error::failed(format!("the content differs: the signature is of {signed}"))
        .reason("content"))
}

fn list(heading: &str, keys: &[impl std::fmt::Display]) -> String {
    let mut lines: String =
        keys.iter().take(LISTED_KEYS).map(|key| format!("\n  {heading:<15} {key}")).collect();
    if keys.len() > LISTED_KEYS {
        lines += &format!("\n  {heading:<15} {} more", keys.len() - LISTED_KEYS);
    }
    lines
}

/// The key under which an aggregate of these keys' signatures verifies.
///
/// Without proofs of possession, one signer could choose a key that cancels the others'.
pub(super) fn sum_of(keys: &[GivenKey], assume_possession: bool) -> Result<PublicKey> {
    let scheme = keys[0].key.scheme;
    if let Some(other) = keys.iter().find(|given| given.key.scheme != scheme) {
        let (one, other) = (scheme.name, other.key.scheme.name);
        return Err(Error::invalid(format!("an aggregate has one curve, not {one} and {other}")));
    }
    let aggregation = super::aggregate::aggregation(scheme)?;
    let unproved = |given: &GivenKey| match given.key.is_possessed() {
        Some(true) => None,
        Some(false) => Some(
            Error::failed(format!("the proof of possession of {given} is not valid"))
                .reason("possession"),
        ),
        None => Some(
            Error::invalid(format!("{given} has no proof of possession"))
                .hint("use the whole key as `tove key public` prints it, or --assume-possession"),
        ),
    };
    if !assume_possession && let Some(error) = threads::over(keys).find_map_first(unproved) {
        return Err(error);
    }
    let parts: Vec<_> = keys.iter().map(|given| &given.key.bytes[..]).collect();
    let bytes = (aggregation.add_public_keys_vartime(&parts)).map_err(|_| {
        Error::invalid("the keys sum to the identity, so anyone could sign for them")
    })?;
    Ok(PublicKey { scheme, bytes, possession: None })
}
