//! Checking the signatures of content that arrives in pieces.
//!
//! JavaScript cannot wait for a stream inside a call, so this takes the steps of `Verifier::verify`
//! one at a time.

use std::time::{Duration, UNIX_EPOCH};

use serde_json::{Value, json};
use tove_formats::keys::internal::Scheme;
use tove_formats::keys::{KeyError, TrustedKey};
use tove_formats::signing::internal::{
    Digester, Flaw, Misfit, Scope, Subject, Tally, check_claims,
};
use tove_formats::signing::{
    GoodSignature, Hash, SignatureError, SignatureFile, Verifier, VerifyError,
};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::refusal::{Refusal, lacks_curve};

/// What checks the signatures that this package cannot.
const COMMAND: &str = "tove verify";

#[wasm_bindgen]
pub struct SignatureCheck {
    verifier: Verifier,
    signature: SignatureFile,
    file_name: Option<String>,
    hashes: Vec<Hash>,
    digester: Digester,
}

#[wasm_bindgen]
impl SignatureCheck {
    /// The time is in seconds since 1970. It is not optional, because the module has no clock.
    #[wasm_bindgen(constructor)]
    pub fn new(
        keys: &[u8],
        signature: &[u8],
        threshold: u32,
        time: u64,
        context: Option<String>,
        name: Option<String>,
        file_name: Option<String>,
    ) -> Result<Self, Refusal> {
        let keys = TrustedKey::parse_list(keys).map_err(bad_keys)?;
        // `Scheme::all` leaves out Ed25519, and no curve here has signatures of that length.
        let schemes = Scheme::all().chain(keys.iter().map(|trusted| trusted.key.scheme()));
        let lengths = schemes.map(|scheme| scheme.signing.sizes().signature);
        let signature =
            SignatureFile::parse_expecting(signature, lengths).map_err(bad_signature)?;
        let mut verifier = Verifier::new(keys)
            .threshold(threshold as usize)
            .at(UNIX_EPOCH + Duration::from_secs(time));
        if let Some(context) = context {
            verifier = verifier.context(context);
        }
        if let Some(name) = name {
            verifier = verifier.name(name);
        }
        let hashes = begin(&verifier, &signature, file_name.as_deref())?.hashes();
        let digester = Digester::new(&hashes, None);
        Ok(Self { verifier, signature, file_name, hashes, digester })
    }

    /// Takes the content's length before its first piece. Content that must be held then gets just
    /// the memory that it needs, or is refused unread.
    #[wasm_bindgen(js_name = expectLength)]
    pub fn expect_length(&mut self, length: u64) {
        self.digester = Digester::new(&self.hashes, Some(length));
    }

    /// Takes the next piece of the content. Returns whether more could change the verdict.
    pub fn update(&mut self, piece: &[u8]) -> bool {
        self.digester.update(piece);
        self.digester.wants_more()
    }

    /// The good signatures, as JSON.
    pub fn finish(&mut self) -> Result<String, Refusal> {
        let digester = std::mem::replace(&mut self.digester, Digester::new(&[], None));
        let mut tally = begin(&self.verifier, &self.signature, self.file_name.as_deref())?;
        tally.set_digests(digester.finish());
        tally.set_verdicts(&mut check_claims(&tally.claims()).into_iter());
        let good = tally.conclude(&[], Scope::Whole).map_err(explain)?;
        Ok(Value::from_iter(good.into_iter().map(describe)).to_string())
    }
}

fn begin<'a>(
    verifier: &'a Verifier,
    signature: &SignatureFile,
    file_name: Option<&str>,
) -> Result<Tally<'a>, Refusal> {
    // A signed list of checksums must not pass for one of the files that it lists.
    let name = file_name.map(str::as_bytes);
    let subject = Subject { name, must_be_listed: name.is_some(), ..Subject::default() };
    verifier.begin(signature.as_ref(), subject).map_err(|error| explain(error.into()))
}

fn describe(good: GoodSignature) -> Value {
    json!({
        "key": good.signer.key.short(),
        "label": good.signer.label,
        "format": good.format,
        "comment": good.comment,
        "time": good.time,
        "expires": good.expires,
    })
}

fn bad_keys(error: KeyError) -> Refusal {
    let (place, cause) = match error {
        KeyError::Line { number, cause, .. } => (format!("the keys: line {number}"), *cause),
        _ => ("the keys".into(), error),
    };
    match cause {
        KeyError::OtherKind => Refusal::unusable(&place, "these are not public keys"),
        KeyError::UnknownCurve(name) => Refusal::unusable(&place, lacks_curve(&name, COMMAND)),
        _ => Refusal::unusable(&place, cause),
    }
}

fn bad_signature(error: SignatureError) -> Refusal {
    let cause = match &error {
        SignatureError::Malformed(Flaw::InSignature { cause, .. }) => cause,
        _ => &error,
    };
    let message = match cause {
        SignatureError::UnknownCurve(name) => lacks_curve(name, COMMAND),
        _ => error.to_string(),
    };
    Refusal::unusable("the signature", message)
}

fn explain(error: VerifyError) -> Refusal {
    match error {
        VerifyError::Bare { cause, .. } => explain(*cause),
        VerifyError::Unchecked(SignatureError::ContentTooLong | SignatureError::OutOfMemory) => {
            Refusal::unusable("the content", error)
        }
        VerifyError::Malformed { cause, .. } | VerifyError::Unchecked(cause) => {
            bad_signature(cause)
        }
        VerifyError::Policy(_) => Refusal::unusable("the keys", error),
        VerifyError::UnexpectedAggregate => Refusal::unusable(
            "the signature",
            "it is an aggregate, which only `tove verify` checks",
        ),
        VerifyError::Content { misfit: Misfit::OfDirectory, .. } => {
            Refusal::rejected("the signature is of a directory, which only `tove verify` checks")
        }
        VerifyError::Context { .. } => {
            Refusal::rejected("the context differs: give the one that the signer gave, if any")
        }
        VerifyError::Name { .. } => {
            Refusal::rejected("the name differs: give the one that the signer bound, if any")
        }
        _ => Refusal::rejected(error),
    }
}
