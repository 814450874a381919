//! The names of snarkjs's files.
#![allow(missing_docs)]

pub const PROVING_KEY: &str = "a snarkjs proving key";
pub const WITNESS: &str = "a circom witness";
pub const VERIFICATION_KEY: &str = "a Groth16 verification key";
pub const PROOF: &str = "a Groth16 proof";

/// Each protocol, with the names of its verification key and of its proof.
const PROTOCOLS: [(&str, [&str; 2]); 3] = [
    ("groth16", [VERIFICATION_KEY, PROOF]),
    ("plonk", ["a PlonK verification key", "a PlonK proof"]),
    ("fflonk", ["an fflonk verification key", "an fflonk proof"]),
];

/// Whether this names a proving or verification key.
pub fn is_key(noun: &str) -> bool {
    noun == PROVING_KEY || PROTOCOLS.iter().any(|(_, [key, _])| *key == noun)
}

/// Whether this names a key, a witness or a proof.
pub fn is_named(noun: &str) -> bool {
    is_key(noun) || noun == WITNESS || PROTOCOLS.iter().any(|(_, [_, proof])| *proof == noun)
}

/// The name of a JSON object that starts with this text.
pub(super) fn of_json(text: &str) -> Option<&'static str> {
    let (_, rest) = text.split_once("\"protocol\"")?;
    let (protocol, _) =
        rest.trim_start().strip_prefix(':')?.trim_start().get(1..)?.split_once('"')?;
    let (_, [key, proof]) = PROTOCOLS.into_iter().find(|known| known.0 == protocol)?;
    let has_any = |fields: [&str; 3]| fields.iter().any(|field| text.contains(field));
    if has_any(["\"nPublic\"", "\"vk_alpha_1\"", "\"IC\""]) {
        return Some(key);
    }
    has_any(["\"pi_a\"", "\"Wxi\"", "\"polynomials\""]).then_some(proof)
}
