//! Sums of signatures and of keys, and the proofs that make a sum of keys sound.
//!
//! Someone could publish their own key minus another's, and then sign alone for the sum of the two.
//! They would not know the secret of that published key. So each key comes with a proof of
//! possession, which is a signature of the key itself.

use tove_algebra::weierstrass::{Affine, Curve, Jacobian};

use super::{Bls, Entry, Placement, Statement};
use crate::elements::decode_compressed_vartime;
use crate::engine::{Aggregation, Message, SignedMessage, SigningError};

impl<P: Placement> Aggregation for Bls<P> {
    fn prove_possession(&self, secret: &[u8]) -> Result<Vec<u8>, SigningError> {
        let secret = Self::decode_secret(secret)?;
        Ok(Self::attest(&secret, Statement::Possession(&Self::public_of(&secret))))
    }

    fn verify_possession_vartime(&self, public: &[u8], proof: &[u8]) -> Result<bool, SigningError> {
        let key = Self::decode_public_vartime(public)?;
        Self::check_vartime(&key, Statement::Possession(public), proof)
    }

    fn verify_each_possession_vartime(
        &self,
        proofs: &[(&[u8], &[u8])],
    ) -> Vec<Result<bool, SigningError>> {
        let entries = proofs.iter().map(|&(key, signature)| Entry {
            key,
            statement: Statement::Possession(key),
            signature,
        });
        Self::check_each_vartime(&Vec::from_iter(entries))
    }

    fn share_a_message_vartime(&self, parts: &[(&[u8], &[u8])]) -> Option<bool> {
        Self::are_of_one_message_vartime(parts)
    }

    fn sign_under(
        &self,
        tag: &str,
        secret: &[u8],
        message: &[u8],
    ) -> Result<Vec<u8>, SigningError> {
        let secret = Self::decode_secret(secret)?;
        let public = Self::public_of(&secret);
        let statement = Statement::under(Some(tag), &public, Message::Raw(message));
        Ok(Self::attest(&secret, statement.expect("the message is raw")))
    }

    fn verify_each_under_vartime(&self, tag: &str, signed: &[SignedMessage]) -> Vec<bool> {
        let Some(entries) = Entry::all_under(Some(tag), signed) else {
            return vec![false; signed.len()];
        };
        Self::check_each_vartime(&entries).into_iter().map(|one| one == Ok(true)).collect()
    }

    fn verify_sum_vartime(
        &self,
        tag: Option<&str>,
        signed: &[(&[u8], Message)],
        signature: &[u8],
    ) -> bool {
        let entries = Entry::of_sum(tag, signed, signature);
        entries.and_then(|entries| Self::check_sum_vartime(&entries)) == Some(true)
    }

    fn add_signatures_vartime(&self, signatures: &[&[u8]]) -> Result<Vec<u8>, SigningError> {
        let decode =
            |bytes: &[u8]| decode_compressed_vartime(bytes).map_err(|_| SigningError::Signature);
        Ok(sum_vartime::<P::Signature>(signatures, decode)?.to_compressed())
    }

    fn add_public_keys_vartime(&self, keys: &[&[u8]]) -> Result<Vec<u8>, SigningError> {
        let sum = sum_vartime(keys, Self::decode_public_vartime)?;
        if sum.is_identity().reveal() {
            return Err(SigningError::EmptyAggregate);
        }
        Ok(sum.to_compressed())
    }
}

fn sum_vartime<C: Curve>(
    encodings: &[&[u8]],
    decode: fn(&[u8]) -> Result<Affine<C>, SigningError>,
) -> Result<Affine<C>, SigningError> {
    if encodings.is_empty() {
        return Err(SigningError::EmptyAggregate);
    }
    let mut sum = Jacobian::IDENTITY;
    for bytes in encodings {
        sum = sum.add_affine_vartime(&decode(bytes)?);
    }
    Ok(sum.to_affine_vartime())
}
