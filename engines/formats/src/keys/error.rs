//! Why a key could not be read or made.

use crate::text::HexError;

/// Why a key could not be read or made. No message repeats the input, which may be a secret.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum KeyError {
    /// The input is some other kind of file, or is empty.
    #[error("this is not the kind of key that is expected")]
    OtherKind,
    /// No curve has this name, or the curve was left out of this build.
    #[error("the key's curve is unknown")]
    UnknownCurve(String),
    /// A newer tove may read this version of the format.
    #[error("the key has an unknown version")]
    UnknownVersion(String),
    /// The input is meant to be a key, but is not written as one.
    #[error(transparent)]
    Malformed(#[from] KeyFlaw),
    /// One line of a list of keys is wrong.
    #[error("line {number}: {cause}")]
    #[non_exhaustive]
    Line {
        /// It counts from 1.
        number: usize,
        /// What is wrong with it.
        cause: Box<KeyError>,
    },
    /// The key is sealed, and no passphrase was given.
    #[error("the key needs its passphrase")]
    NeedsPassphrase,
    /// The passphrase does not open the key. A damaged key looks the same.
    #[error("wrong passphrase, or the key is damaged")]
    WrongPassphrase,
    /// Stretching the passphrase takes this many bytes of memory, which the system refused.
    #[error("the passphrase needs {0} bytes of memory, which is not available")]
    OutOfMemory(u64),
    /// The system's random generator failed, for this reason.
    #[error("the system gives no random bytes: {0}")]
    NoRandomness(String),
}

/// How a key is malformed. Only its message is promised.
#[doc(hidden)]
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum KeyFlaw {
    #[error("this is not a public key")]
    NotAPublicKey,
    #[error("bare hex does not say which curve the key is on")]
    NoCurve,
    #[error("a public key is CURVE:HEX or CURVE:HEX:PROOF")]
    TooManyParts,
    #[error("this is not {} public key: {cause}", with_article(curve))]
    PublicHex { curve: &'static str, cause: HexError },
    #[error("this is not {} public key: it encodes no element of the group, or the neutral one", with_article(.0))]
    NotInGroup(&'static str),
    #[error("this is not {} public key: a third part follows it", with_article(.0))]
    UnexpectedProof(&'static str),
    #[error("the proof of possession: {0}")]
    ProofHex(HexError),
    #[error("another key follows this one")]
    TwoKeys,
    #[error("the key must come first, and its label after it")]
    LabelFirst,
    #[error("an option is not one of valid-after, valid-before and namespaces")]
    UnknownOption(String),
    #[error("an option is given twice")]
    RepeatedOption(String),
    #[error("namespaces= belongs before an SSH key, as in allowed_signers")]
    LateNamespaces,
    #[error("valid-after is not earlier than valid-before")]
    NeverValid,
    #[error("the date of valid-after or valid-before cannot be read")]
    Date,
    #[error("this build cannot read dates; it needs the feature `dates`")]
    NoDates,
    #[error("this {0} is cut short or damaged")]
    Broken(&'static str),
    #[error("this is {what}, which tove cannot use and {tool} can")]
    Unusable { what: &'static str, tool: &'static str },
    #[error("this is an OpenSSH secret key of another type than Ed25519")]
    NeedsAgent,
    #[error("this RSA key has {bits} bits, and one of fewer than {least} is too weak to trust")]
    SmallRsa { bits: usize, least: usize },
    #[error("this SSH key has a compressed point, which OpenSSH neither writes nor reads")]
    CompressedPoint,

    #[error("a secret key is one line, and more follows")]
    SecondLine,
    #[error("a secret key in PEM must keep its line ends, and have no other text around it")]
    NotOneBlock,
    #[error("the key is cut short")]
    CutShort,
    #[error("the key is cut short or damaged")]
    Damaged,
    #[error(
        "{} secret has {expected} hex digits, and this has {found} characters",
        with_article(curve)
    )]
    SecretLength { curve: &'static str, expected: usize, found: usize },
    #[error("the secret has a character that is not a hex digit")]
    SecretHex,
    #[error("the secret is zero or not below the group order of {0}")]
    OutOfRange(&'static str),
    #[error("the key asks for {asked} {unit}, and the limit is {most}")]
    TooCostly { asked: u64, unit: &'static str, most: u32 },
    #[error("Argon2id refuses the key's costs: {0}")]
    CostsRefused(String),
    #[error("the passphrase is empty")]
    EmptyPassphrase,
    #[error("the passphrase must be text in UTF-8")]
    PassphraseNotText,
    #[error("a keystore holds only keys on bls12-381, and this one is on {0}")]
    NotForKeystore(&'static str),
    #[error("this keystore is damaged: its secret is not that of its `pubkey`")]
    OtherPubkey,
    #[error(
        "a path is m, then /NUMBER for each level, with numbers below 2^32 and no ' after them"
    )]
    Path,
}

/// "a jq255e", "an ed25519".
#[doc(hidden)]
pub fn with_article(curve: &str) -> String {
    format!("{} {curve}", if curve.starts_with(['e', 's', 'x']) { "an" } else { "a" })
}

impl KeyError {
    pub(super) fn on_line(self, number: usize) -> Self {
        Self::Line { number, cause: Box::new(self) }
    }
}
