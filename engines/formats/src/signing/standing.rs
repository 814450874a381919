//! Whether a trusted key counts here and now, and whether a signature's own times allow it to.

use std::time::{SystemTime, UNIX_EPOCH};

use super::admission::Gate;
use super::envelope::Terms;
use super::hash::Hash;
use super::patterns::fits_patterns;
use super::verdict::{Lapse, VerifyError};
use super::wrapping::DEFAULT_NAMESPACE;
use crate::keys::{PublicKey, TrustedKey};

/// Whole seconds since 1970, rounded down.
pub fn seconds(time: SystemTime) -> i64 {
    match time.duration_since(UNIX_EPOCH) {
        Ok(since) => since.as_secs().try_into().unwrap_or(i64::MAX),
        Err(before) => -(before.duration().as_secs_f64().ceil() as i64),
    }
}

impl<'a> Gate<'a, '_> {
    /// The verifier's time. The clock is read only if something depends on it.
    fn now(&self) -> i64 {
        self.policy.at.unwrap_or_else(|| seconds(SystemTime::now()))
    }

    /// The lines of the list that allow these keys to count. Several keys are an aggregate, and are
    /// returned as they are if each counts. `hash` is the one that the signature names.
    pub(super) fn standing(
        &self,
        keys: &'a [TrustedKey],
        hash: Option<Hash>,
    ) -> Result<&'a [TrustedKey], VerifyError> {
        match keys {
            [one] => self.line_of(&one.key, hash).map(std::slice::from_ref),
            _ => keys
                .iter()
                .try_for_each(|one| self.line_of(&one.key, hash).map(drop))
                .map(|()| keys),
        }
    }

    /// A key may be on several lines. As in OpenSSH, it counts if any of them allows it to.
    fn line_of(&self, key: &PublicKey, hash: Option<Hash>) -> Result<&'a TrustedKey, VerifyError> {
        let lines = self.trust.lines[key].iter().map(|&index| &self.policy.keys[index]);
        let mut first = None;
        for line in lines {
            let Some(lapse) = self.lapse_of(line, hash) else { return Ok(line) };
            first.get_or_insert_with(|| VerifyError::Lapsed { key: line.clone().into(), lapse });
        }
        Err(first.expect("each trusted key has a line"))
    }

    fn lapse_of(&self, line: &TrustedKey, hash: Option<Hash>) -> Option<Lapse> {
        let (conditions, policy) = (&line.conditions, self.policy);
        let namespace = policy.context.as_deref().unwrap_or(DEFAULT_NAMESPACE);
        let is_named = |name: &str| match line.label.as_deref() {
            Some(label) if conditions.has_principals => fits_patterns(name, label),
            label => label == Some(name),
        };
        let is_listed = !policy.revoked.is_empty() && policy.revoked.contains(&line.key.material());
        if is_listed || self.trust.revoked_twins.contains(&line.key) {
            Some(Lapse::Revoked)
        } else if !policy.principal.as_deref().is_none_or(is_named) {
            Some(Lapse::Principal)
        } else if conditions.namespaces.as_ref().is_some_and(|list| !fits_patterns(namespace, list))
        {
            Some(Lapse::Namespace)
        } else if line.key.is_from_ssh && hash == Some(Hash::NONE) && policy.hash != hash {
            // Whatever the key signs for SSH, a login too, is also a signature of raw bytes.
            Some(Lapse::Raw)
        } else if let Some(end) = conditions.valid_before.filter(|&end| self.now() > end) {
            Some(Lapse::Expired(end))
        } else {
            conditions.valid_after.filter(|&start| self.now() < start).map(Lapse::NotYet)
        }
    }

    pub(super) fn check_times(&self, terms: &Terms) -> Result<(), VerifyError> {
        if let Some(expires) = terms.expires.filter(|&expires| self.now() >= expires) {
            return Err(VerifyError::Expired { expires });
        }
        match self.policy.signed_after {
            Some(demanded) if terms.time.is_none_or(|time| time < demanded) => {
                Err(VerifyError::TooOld { claimed: terms.time, demanded })
            }
            _ => Ok(()),
        }
    }
}
