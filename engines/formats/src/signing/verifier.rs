//! Verifying signature files against the keys that one trusts.

use std::io::Read;
use std::sync::OnceLock;
use std::time::SystemTime;

use super::admission::Subject;
use super::batch::check_claims;
use super::differences::Scope;
use super::digest::digests;
use super::error::SignatureError;
use super::file::SignatureFile;
use super::hash::Hash;
use super::manifest::Manifest;
use super::policy::{Policy, PolicyError, Trust};
use super::standing::seconds;
use super::tally::Tally;
use super::verdict::{GoodSignature, VerifyError};
use crate::keys::{PublicKey, TrustedKey};

/// The keys that you trust, and what you demand of their signatures. Its methods match the flags of
/// `tove verify`. One verifier can check any number of files, and checks its keys only once.
#[derive(Clone, Debug)]
#[must_use]
pub struct Verifier {
    policy: Policy,
    trust: OnceLock<Result<Trust, PolicyError>>,
}

impl Verifier {
    /// Accepts a signature without a context by any one of these keys. No other key is ever trusted.
    pub fn new(keys: impl IntoIterator<Item = impl Into<TrustedKey>>) -> Self {
        let keys = keys.into_iter().map(Into::into).collect();
        Self::of(Policy { keys, threshold: 1, ..Policy::default() })
    }

    fn of(policy: Policy) -> Self {
        Self { policy, trust: OnceLock::new() }
    }

    /// Demands that this many distinct keys have signed.
    ///
    /// Above one, each BLS key needs its proof of possession, and a key whose proof is false does not
    /// count. Otherwise one signer could pass for two.
    pub fn threshold(self, threshold: usize) -> Self {
        Self::of(Policy { threshold, ..self.policy })
    }

    /// Demands that this many people have signed. Keys that share a label or a principal count once,
    /// and every key needs one.
    pub fn signers(self, signers: usize) -> Self {
        Self::of(Policy { signers: Some(signers), ..self.policy })
    }

    /// Counts only the keys that have this label, or this among their principals.
    pub fn principal(self, principal: impl Into<String>) -> Self {
        Self::of(Policy { principal: Some(principal.into()), ..self.policy })
    }

    /// Never counts these keys, even if they are among the trusted ones.
    pub fn revoked(mut self, keys: impl IntoIterator<Item = PublicKey>) -> Self {
        self.policy.revoked.extend(keys.into_iter().map(|key| key.material()));
        Self::of(self.policy)
    }

    /// Judges the expiry of keys and signatures at this time, and not by the clock.
    pub fn at(self, time: SystemTime) -> Self {
        Self::of(Policy { at: Some(seconds(time)), ..self.policy })
    }

    /// Demands a signed time that is no earlier than this one.
    pub fn signed_after(self, time: SystemTime) -> Self {
        Self::of(Policy { signed_after: Some(seconds(time)), ..self.policy })
    }

    /// Demands the context that the signer gave.
    pub fn context(self, context: impl Into<String>) -> Self {
        Self::of(Policy { context: Some(context.into()), ..self.policy })
    }

    /// Demands that this name was signed. Without this, a signature that binds a name is refused.
    pub fn name(self, name: impl Into<Vec<u8>>) -> Self {
        Self::of(Policy { name: Some(name.into()), ..self.policy })
    }

    /// Demands this pre-hash. A bare signature needs it, unless it used its curve's default.
    pub fn hash(self, hash: Hash) -> Self {
        Self::of(Policy { hash: Some(hash), ..self.policy })
    }

    /// Demands one BLS signature that all the keys made together. Each needs its proof of possession.
    pub fn aggregate(self) -> Self {
        Self::of(Policy { is_aggregate: true, ..self.policy })
    }

    /// Like [`aggregate`](Self::aggregate), where each key has a message of its own. The tally
    /// must get their digests through [`Tally::set_messages`].
    #[doc(hidden)]
    pub fn aggregate_of_messages(self) -> Self {
        Self::of(Policy { is_aggregate: true, has_several_messages: true, ..self.policy })
    }

    /// Demands signatures of the bytes themselves, under the tag of this BLS ciphersuite.
    #[doc(hidden)]
    pub fn tag(self, tag: impl Into<String>) -> Self {
        Self::of(Policy { tag: Some(tag.into()), hash: Some(Hash::NONE), ..self.policy })
    }

    /// Lets BLS keys go without proofs of possession. This is safe only if you checked them before.
    pub fn assume_possession(self) -> Self {
        Self::of(Policy { assumes_possession: true, ..self.policy })
    }

    /// Checks one signature file, or several, against all that the reader gives.
    ///
    /// Success has one [`GoodSignature`] for each trusted key that signed. Other signatures are ignored.
    pub fn verify(
        &self,
        signatures: impl AsRef<[SignatureFile]>,
        content: impl Read,
    ) -> Result<Vec<GoodSignature>, VerifyError> {
        let mut tally = self.begin(signatures.as_ref(), Subject::default())?;
        tally.set_digests(digests(&tally.hashes(), content).map_err(SignatureError::Read)?);
        tally.set_verdicts(&mut check_claims(&tally.claims()).into_iter());
        tally.conclude(&[], Scope::Whole)
    }

    /// Checks the signatures of a directory, and then that it holds exactly what they say.
    ///
    /// `list` must make the directory's manifest under the hash that it is given. It is called only
    /// once a signature has been found valid.
    pub fn verify_directory(
        &self,
        signatures: impl AsRef<[SignatureFile]>,
        list: impl FnMut(Hash) -> Result<Manifest, SignatureError>,
    ) -> Result<Vec<GoodSignature>, VerifyError> {
        let subject = Subject { is_directory: true, ..Subject::default() };
        let mut tally = self.begin(signatures.as_ref(), subject)?;
        tally.set_verdicts(&mut check_claims(&tally.claims()).into_iter());
        let found = tally.hashes().into_iter().map(list).collect::<Result<Vec<_>, _>>()?;
        tally.conclude(&found, Scope::Whole)
    }

    #[doc(hidden)]
    pub fn trust(&self) -> Result<&Trust, PolicyError> {
        self.trust.get_or_init(|| Trust::of(&self.policy)).as_ref().map_err(Clone::clone)
    }

    /// The first of the single steps that [`verify`](Self::verify) takes.
    #[doc(hidden)]
    pub fn begin(
        &self,
        files: &[SignatureFile],
        subject: Subject,
    ) -> Result<Tally<'_>, PolicyError> {
        Ok(Tally::begin(&self.policy, self.trust()?, files, subject))
    }
}
