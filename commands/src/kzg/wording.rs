//! The library's errors about commitments and proofs, in the commands' words.

use tove_formats::kzg::internal::{DEFAULT_CURVE, Flaw, Malformed, WrongSetup};
use tove_formats::kzg::{self, Proof, Subject};

use super::setup::{self, Loaded};
use crate::frame::{Error, Result, curve, kind, quote, text};

const SAME_SETUP: &str = "use the setup that the commitment was made with";

/// For errors whose message names no file. [`Loaded::explain`] words the others.
impl From<kzg::Error> for Error {
    fn from(error: kzg::Error) -> Self {
        let plain = Self::invalid(error.to_string());
        match error {
            kzg::Error::UnknownCurve(name) => curve::unknown(&name),
            kzg::Error::Malformed(Malformed::NotAToken(word)) => not_a_token(&word),
            kzg::Error::Malformed(Malformed::Hex(place, error)) => Self::from(error).at(place),
            kzg::Error::Malformed(Malformed::Number(place, error)) => Self::from(error).at(place),
            kzg::Error::Malformed(Malformed::SeveralBlobs) => {
                plain.hint("verify those of each blob against its own commitment")
            }
            kzg::Error::Malformed(Malformed::Range(range)) if range.is_empty() => {
                Self::invalid(format!("the range {range:?} is empty")).hint("A..B is bytes A to B-1")
            }
            kzg::Error::WrongSetup(WrongSetup::NoPairing(_)) => {
                plain.hint("`tove params` lists what each curve can do")
            }
            kzg::Error::WrongSetup(WrongSetup::NoneBuiltIn(curve)) => plain.hint(format!(
                "give --setup FILE: the prover's to verify, or a new one from `tove kzg setup new -c {curve} --size 4096 -o FILE`"
            )),
            kzg::Error::Invalid(flaw) => Self::failed(flaw.to_string()).reason("invalid"),
            _ => plain,
        }
    }
}

pub(super) fn not_a_token(word: &str) -> Error {
    match kind::of(word.as_bytes()) {
        Some(found) => Error::invalid(format!("the commitment given {found}")),
        None => Error::invalid(format!("{} is not a commitment", quote(word))),
    }
    .hint(format!("`tove kzg commit` prints one, such as {DEFAULT_CURVE}:file:HEX"))
}

impl Loaded {
    /// Reads the text of the proof file `name`.
    pub(crate) fn parse_proof(&self, name: &str, mut content: String) -> Result<Proof> {
        const WHAT: &str = "a proof";
        let (proof, content) = (Proof::take_from_json(&mut content, self), &content);
        proof.map_err(|error| match error {
            kzg::Error::Malformed(Malformed::Json(error)) => {
                text::json_error(error, name, content, WHAT)
            }
            kzg::Error::Malformed(Malformed::NotAProof) => {
                kind::mismatch(name, content.as_bytes(), WHAT)
            }
            kzg::Error::Malformed(Malformed::TooManyValues(most)) => {
                text::too_many_values(name, most, "any proof")
            }
            kzg::Error::Malformed(Malformed::LaterFormat(format)) => {
                Error::invalid(format!("{name} has the format {}", quote(&format)))
                    .hint("a later version of tove may read it")
            }
            error => self.word(error).at(name),
        })
    }

    /// The error for a message that may name this setup, but names no other file.
    pub(super) fn word(&self, error: kzg::Error) -> Error {
        let kzg::Error::WrongSetup(wrong) = &error else { return error.into() };
        let (info, setup) = (self.info(), &self.name);
        let other_setup = |message| Error::invalid(message).hint(SAME_SETUP);
        match wrong {
            WrongSetup::TokenCurve(curve) => other_setup(format!(
                "the commitment is on {curve}, and {setup} is on {}",
                info.curve
            )),
            WrongSetup::TokenWidth => other_setup(format!(
                "the commitment was made with a setup of another width than {setup}"
            )),
            WrongSetup::TokenFingerprint(theirs) => {
                let ours = hex::encode(&info.long_fingerprint[..theirs.len()]);
                other_setup(format!("{wrong}, and {setup} is {ours}"))
            }
            WrongSetup::TokenBuiltIn => other_setup(format!(
                "the commitment names no setup, and {setup} is not the built-in one"
            )),
            WrongSetup::NotForBlobs => Error::invalid(format!(
                "a blob needs 4096 powers on {DEFAULT_CURVE}, and {setup} has {} on {}",
                info.g1_powers, info.curve
            )),
            WrongSetup::NotEthereum(_) => {
                Error::invalid(format!("{wrong}, and {setup} is another setup"))
            }
            WrongSetup::NoDomain if info.width == 0 => Error::invalid(format!(
                "{} has no evaluation domain, so it commits to coefficients only",
                info.curve
            ))
            .hint("give --input coeffs, or use another curve"),
            WrongSetup::NoDomain => Error::invalid(format!(
                "{setup} has {} powers, and a file needs at least 16",
                info.g1_powers
            ))
            .hint(self.larger(4096)),
            _ => error.into(),
        }
    }

    /// The error for work under this setup on the file, the polynomial or the proof `name`.
    pub(super) fn explain(&self, error: impl Into<kzg::Error>, name: &str) -> Error {
        use kzg::Error as Cause;
        let (info, setup) = (self.info(), &self.name);
        let invalid = |rest: &str| Error::invalid(format!("{name} {rest}"));
        let failed = |rest: &str, reason| Error::failed(format!("{name} {rest}")).reason(reason);
        match error.into() {
            Cause::BadSetup(error) => setup::explain(error, setup),
            Cause::Read(cause) => Error::io("read", name, &cause),
            Cause::WrongSetup(WrongSetup::TooSmall { found, most }) => {
                invalid(&format!("has {found} numbers, and {setup} allows {most}"))
                    .hint(self.larger(found.next_power_of_two()))
            }
            Cause::WrongSetup(WrongSetup::ProofWidth(width)) => {
                invalid(&format!("has the width {width}, and {setup} has {}", info.width))
                    .hint(SAME_SETUP)
            }
            Cause::Malformed(Malformed::Scalar) => {
                invalid("has a number that is not below the modulus")
            }
            Cause::Malformed(error @ (Malformed::Commitment(_) | Malformed::Point(_))) => {
                Error::invalid(error.to_string()).at(name)
            }
            Cause::Changed { segment: Some(segment), .. } => {
                let start = segment * (info.width * info.sizes.element) as u64;
                let place = format!("in segment {segment} (from byte {start})");
                failed(&format!("has changed since its index was made, {place}"), "changed")
                    .hint("restore the file, or commit to it again")
            }
            Cause::OtherCommitment => failed("is for another commitment", "other-commitment"),
            Cause::OtherSubject(Subject::File) => {
                invalid("is about a file, and the commitment is to a polynomial")
                    .hint("give the whole token that `tove kzg commit` printed")
            }
            Cause::OtherSubject(Subject::Polynomial) => {
                invalid("is about a polynomial, and the commitment is to a file")
            }
            Cause::OtherSample => {
                failed("does not answer this --sample and --challenge", "other-sample")
            }
            Cause::UnexpectedSample => invalid("answers an audit")
                .hint("give the --sample and --challenge that you asked for"),
            Cause::Invalid(Flaw::Pairing) => {
                failed("is not a valid proof for this commitment", "invalid")
            }
            Cause::Invalid(flaw) => failed(&format!("is not a valid proof: {flaw}"), "invalid"),
            error => self.word(error),
        }
    }

    fn larger(&self, size: usize) -> String {
        format!("`tove kzg setup new -c {} --size {size} -o FILE` makes a larger one", self.curve())
    }
}
