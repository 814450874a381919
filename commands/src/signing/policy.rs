//! What the verifier trusts and demands, and which signatures are worth checking under that.

use std::collections::HashSet;

use super::document::{Signature, Signer};
use super::envelope::Terms;
use super::hash::Hash;
use super::subject::Subject;
use crate::frame::unicode::if_only_form_differs;
use crate::frame::{Context, Error, Result, count, escape, redact, show_bytes};
use crate::keys::{GivenKey, PublicKey, check_possessions};

/// How many keys an error lists.
const LISTED_KEYS: usize = 8;

pub(super) struct Policy {
    /// Distinct.
    pub(super) keys: Vec<GivenKey>,
    /// The sum of the keys, if they must all have signed as one.
    pub(super) sum: Option<PublicKey>,
    pub(super) threshold: usize,
    /// The keys whose signatures do not count, because their proofs of possession are false.
    pub(super) barred: Vec<PublicKey>,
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
    pub(super) fn has_key_of(&self, other: &Self) -> bool {
        self.key.identity() == other.key.identity()
    }

    pub(super) fn says_the_same_as(&self, other: &Self) -> bool {
        (&self.bytes, self.hash, &self.terms) == (&other.bytes, other.hash, &other.terms)
    }
}

impl Policy {
    pub(super) fn is_barred(&self, given: &GivenKey) -> bool {
        self.barred.iter().any(|key| key.identity() == given.key.identity())
    }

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
        let error = Error::failed(format!(
            "the context differs: the signature has {signed}, you gave {given}"
        ))
        .hint("--context must repeat the signer's, if that is the purpose you expect")
        .reason("context");
        let [signed, given] =
            [&terms.context, &self.context].map(|text| text.as_deref().unwrap_or_default());
        Err(if_only_form_differs(error, signed.as_bytes(), given.as_bytes()))
    }

    fn check_name(&self, terms: &Terms, subject: &Subject) -> Result {
        let word = |name: &[u8]| format!("\"{}\"", show_bytes(name));
        let demanded = self.name.as_deref().map(str::as_bytes);
        let error = match (terms.name.as_deref(), demanded.or(subject.name())) {
            (Some(bound), Some(name)) if bound == name => return Ok(()),
            (None, _) if demanded.is_none() => return Ok(()),
            (None, _) => Error::failed("the name differs: --name demands one, and none was signed"),
            (Some(bound), Some(name)) => {
                let (signed, given) = (word(bound), redact(&word(name)));
                let message = format!("the name differs: it was signed as {signed}, not {given}");
                if_only_form_differs(Error::failed(message), bound, name)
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
    Err(other_content(format!("the content differs: the signature is of {signed}")))
}

/// The error for a signature that is not of this content. Nothing shows that its key ever made it.
pub(super) fn other_content(message: impl Into<String>) -> Error {
    Error::failed(message).reason("content").detail("authentic", false)
}

pub(super) fn false_possession(given: &GivenKey) -> Error {
    Error::failed(format!("the proof of possession of {given} is not valid")).reason("possession")
}

/// The keys that must not count towards a threshold above one, with a warning for each doubt.
///
/// Anyone can turn a BLS signature under the key A into one under −A or 2A. Only a proof of
/// possession shows that a key was not made from another in this way.
pub(super) fn barred_keys<'a>(keys: &'a [GivenKey], context: &Context) -> Vec<PublicKey> {
    let verdicts = check_possessions(keys);
    let with = |wanted| {
        keys.iter()
            .zip(&verdicts)
            .filter(move |&(_, &found)| found == wanted)
            .map(|(given, _)| given)
    };
    // A key that is given twice may have its proof only once.
    let mut seen: HashSet<_> = with(Some(true)).map(|given| given.key.identity()).collect();
    let mut is_new = |given: &&'a GivenKey| seen.insert(given.key.identity());
    let barred: Vec<_> = with(Some(false)).filter(&mut is_new).collect();
    let is_bls = |given: &&GivenKey| given.key.scheme.signing.aggregation().is_some();
    let unproved: Vec<_> = with(None).filter(is_bls).filter(is_new).collect();
    for given in &barred {
        context.warn(format_args!("{}, so that key does not count", false_possession(given)));
    }
    if !unproved.is_empty() {
        context.warn(format_args!(
            "without proofs of possession, one BLS signature may count for several keys; use each \
             whole key, as `tove key public` prints it{}",
            list("no proof for", &unproved)
        ));
    }
    barred.into_iter().map(|given| given.key.clone()).collect()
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
    let verdicts = if assume_possession { Vec::new() } else { check_possessions(keys) };
    match keys.iter().zip(verdicts).find(|&(_, verdict)| verdict != Some(true)) {
        Some((given, Some(_))) => return Err(false_possession(given)),
        Some((given, None)) => {
            return Err(Error::invalid(format!("{given} has no proof of possession"))
                .hint("use the whole key as `tove key public` prints it, or --assume-possession"));
        }
        None => {}
    }
    let parts: Vec<_> = keys.iter().map(|given| &given.key.bytes[..]).collect();
    let bytes = (aggregation.add_public_keys_vartime(&parts)).map_err(|_| {
        Error::invalid("the keys sum to the identity, so anyone could sign for them")
    })?;
    Ok(PublicKey { scheme, bytes, possession: None })
}
