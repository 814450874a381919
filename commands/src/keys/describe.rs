//! All that may be shown of a key, for `key show` and `inspect`.

use serde_json::{Value, json};
use tove_formats::keys::internal::{Conditions, Costs, StoredKey};
use tove_formats::keys::{PublicKey, TrustedKey};
use tove_formats::text::time;

use super::curves::security_bits;
use crate::frame::{byte_size, escape};

pub(crate) struct Description {
    pub(super) curve: &'static str,
    /// Some tools store it under the passphrase.
    pub(super) public: Option<PublicKey>,
    /// How a secret key is stored.
    secret: Option<Storage>,
    label: Option<String>,
    conditions: Conditions,
}

#[derive(Clone, Copy)]
struct Storage {
    is_locked: bool,
    costs: Option<Costs>,
    tool: Option<&'static str>,
}

impl Description {
    pub(crate) fn of_public(TrustedKey { key, label, conditions, .. }: TrustedKey) -> Self {
        Self { curve: key.curve(), public: Some(key), secret: None, label, conditions }
    }

    /// Each key of a file. `opened` has their public keys, if a passphrase has opened it.
    pub(crate) fn of_secret(stored: &StoredKey, opened: Option<Vec<PublicKey>>) -> Vec<Self> {
        let (known, costs, tool) = match stored {
            StoredKey::Plain(key) => (vec![key.public_key()], None, None),
            StoredKey::Sealed(sealed) => (vec![sealed.public.clone()], Some(sealed.costs), None),
            StoredKey::Foreign(file) => (file.public.clone(), None, Some(file.tool)),
        };
        let secret = Some(Storage { is_locked: stored.is_locked(), costs, tool });
        let (curve, keys) = (stored.scheme().name, opened.unwrap_or(known));
        let describe =
            |public| Self { curve, public, secret, label: None, conditions: Conditions::default() };
        if keys.is_empty() {
            vec![describe(None)]
        } else {
            keys.into_iter().map(Some).map(describe).collect()
        }
    }

    /// `possessed` says whether its proof of possession has been found to hold.
    pub(crate) fn render(&self, possessed: Option<bool>) -> (String, Value) {
        let Self { curve, public, secret, label, conditions } = self;
        let (kind, bits) =
            (if secret.is_some() { "secret" } else { "public" }, security_bits(curve));
        let signing = public.as_ref().map(|key| key.scheme().signing);
        let signing = signing.filter(|signing| signing.sizes().signature > 0);
        let signatures = signing.map(|one| (one.sizes().signature, one.default_hash().name()));
        let mut report = json!({
            "type": kind, "curve": curve, "security_bits": bits,
            "public_key": public.as_ref().map(PublicKey::to_string),
            "signature_bytes": signatures.unzip().0, "default_hash": signatures.unzip().1,
            "encrypted": secret.is_some_and(|storage| storage.is_locked),
        });
        let mut text = match bits {
            Some(bits) => format!("{kind} key on {curve}, about {bits} bits of security"),
            None if crate::frame::curve::find(curve).is_ok() => {
                format!("{kind} key on {curve}, whose security has not been estimated")
            }
            None => format!("{kind} key of OpenSSH"),
        };
        let mut row = |name: &str, value: &str| text += &format!("\n  {name:<12}{value}");
        row("public key", &public.as_ref().map_or("under the passphrase".into(), PublicKey::short));
        for (name, value) in [("label", label), ("namespaces", &conditions.namespaces)] {
            if let Some(value) = value {
                row(name, &escape(value));
                report[name] = value.as_str().into();
            }
        }
        let Conditions { valid_after, valid_before, .. } = *conditions;
        for (name, field, date) in [
            ("valid from", "valid_after", valid_after),
            ("valid until", "valid_before", valid_before),
        ] {
            if let Some(date) = date.map(time::show) {
                row(name, &date);
                report[field] = date.into();
            }
        }
        if let Some((bytes, hash)) = signatures {
            row("signatures", &format!("{bytes} bytes, of {hash} digests by default"));
        }
        if let Some(proved) =
            possessed.filter(|_| signing.is_some_and(|one| one.aggregation().is_some()))
        {
            row("possession", if proved { "proved" } else { "no proof given" });
            report["possession_proved"] = proved.into();
        }
        let Some(Storage { is_locked, costs, tool }) = *secret else { return (text, report) };
        if let Some(tool) = tool {
            row("format", tool);
            report["format"] = tool.into();
        }
        if let Some(Costs { memory_kib, passes, lanes }) = costs {
            let memory = byte_size(u64::from(memory_kib) << 10);
            row("passphrase", &format!("Argon2id with {memory}, {passes} passes, {lanes} lanes"));
            report["argon2id"] =
                json!({ "memory_kib": memory_kib, "passes": passes, "lanes": lanes });
        } else {
            row("passphrase", if is_locked { "set" } else { "none" });
        }
        (text, report)
    }
}
