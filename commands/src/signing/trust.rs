//! The flags of `tove verify` that say which keys count, and when.

use std::path::PathBuf;
use std::time::SystemTime;

use tove_formats::keys::TrustedKey;
use tove_formats::keys::internal::Scheme;
use tove_formats::signing::Verifier;

use super::times;
use crate::frame::kind::{self, Kind};
use crate::frame::{Error, Result, numbers};
use crate::keys::{KEY_CURVE, read_public_keys, read_revoked_keys};

#[derive(clap::Args)]
pub(super) struct TrustOptions {
    /// A key to trust, or a file of keys, in tove's form or another tool's; repeats
    #[arg(short, long, value_name = "KEY", required = true)]
    public_key: Vec<PathBuf>,

    /// The curve of keys given as bare hex
    #[arg(short, long, value_parser = KEY_CURVE, hide_possible_values = true)]
    curve: Option<Scheme>,

    #[arg(skip)]
    implied: Option<Scheme>,

    /// Pass once this many distinct keys have signed [default: 1]
    #[arg(long, value_name = "N", value_parser = numbers::within(1..=u32::MAX))]
    threshold: Option<u32>,

    /// Pass once this many people have signed; keys with one label or principal count once
    #[arg(long, value_name = "N", value_parser = numbers::within(1..=u32::MAX))]
    signers: Option<u32>,

    /// Count only the keys that have this label or principal
    #[arg(long, value_name = "NAME")]
    principal: Option<String>,

    /// Never count these keys; repeats
    #[arg(long, value_name = "FILE")]
    revoked: Vec<PathBuf>,

    /// Judge the expiry of keys and signatures at this date, RFC 3339 time or @SECONDS [default: now]
    #[arg(long, value_name = "WHEN", value_parser = times::moment)]
    at: Option<SystemTime>,

    /// Demand a signed time no earlier than this, against rollback
    #[arg(long, value_name = "WHEN", value_parser = times::moment)]
    signed_after: Option<SystemTime>,
}

impl TrustOptions {
    pub(super) fn threshold(&self) -> usize {
        self.threshold.unwrap_or(1) as usize
    }

    /// Takes bare keys to be on this curve, unless `-c` names one.
    pub(super) fn imply_curve(&mut self, curve: Option<Scheme>) {
        self.implied = curve;
    }

    pub(super) fn verifier(&self, keys: Vec<TrustedKey>) -> Result<Verifier> {
        let mut verifier = Verifier::new(keys).threshold(self.threshold());
        for argument in &self.revoked {
            verifier = verifier.revoked(read_revoked_keys(argument, self.curve.or(self.implied))?);
        }
        let verifier =
            self.signers.map(|n| n as usize).into_iter().fold(verifier, Verifier::signers);
        let verifier = self.principal.iter().fold(verifier, Verifier::principal);
        let verifier = self.at.into_iter().fold(verifier, Verifier::at);
        Ok(self.signed_after.into_iter().fold(verifier, Verifier::signed_after))
    }

    /// `others` are the command's other files: if one is a key, the error says so.
    pub(super) fn keys(&self, others: &[&PathBuf]) -> Result<Vec<TrustedKey>> {
        let mut keys = Vec::new();
        for argument in &self.public_key {
            let swapped = |error| kind::if_swapped(error, Kind::PublicKey, others);
            keys.extend(read_public_keys(argument, self.curve.or(self.implied)).map_err(swapped)?);
        }
        // Of several files, each may be one person's.
        if self.public_key.len() > 1 {
            keys.iter_mut().for_each(|given| given.conditions.is_labelled_by_file = false);
        }
        match self.curve.filter(|&bare| keys.iter().all(|given| given.key.curve() != bare.name)) {
            Some(Scheme { name: asked, .. }) => {
                let found = keys[0].key.curve();
                Err(Error::invalid(format!("-c says {asked}, but the key is on {found}")))
            }
            None => Ok(keys),
        }
    }
}
