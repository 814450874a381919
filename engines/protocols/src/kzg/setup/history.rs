//! Contributions. Each multiplies τ by a secret s, and proves knowledge of s with a Schnorr proof
//! that the new τ·G1 is a multiple of the old. Its challenge takes in all that came before, so nobody
//! can cancel an earlier secret or pass off another's contribution as their own.

use tove_algebra::weierstrass::{Affine, Curve, Jacobian};
use tove_field::PrimeField;
use zeroize::Zeroizing;

use super::container::Header;
use super::points;
use crate::elements::decode_compressed_vartime;
use crate::engine::{Origin, Receipt, Section, SetupError};
use crate::kzg::fields::padded_name;
use crate::kzg::scalars::{read_scalar, reduce, scalar_bytes};
use crate::kzg::transcript::hash;

/// The contributions so far.
pub(in crate::kzg) struct History<C: Curve> {
    /// τ·G1 after them.
    pub(super) tau: Affine<C>,
    /// For each: the new τ·G1, the proof's point and the proof's scalar.
    pub(super) records: Vec<u8>,
    pub(in crate::kzg) receipts: Vec<Receipt>,
    /// The receipt of the last contribution. If there is none yet, a hash of the starting point.
    pub(super) state: Receipt,
}

impl<C: Curve> History<C> {
    /// A history without contributions. `start` is the header's starting point, decoded.
    pub(super) fn new(header: &Header, start: Affine<C>) -> Self {
        let name = padded_name(&header.curve);
        let state = receipt(&[b"tove-kzg-1 start", &name, &header.g1, &header.g2, &header.start]);
        Self { tau: start, records: Vec::new(), receipts: Vec::new(), state }
    }

    /// Checks the records of a setup.
    #[inline(never)]
    pub(super) fn replay_vartime(header: &Header, records: &[u8]) -> Result<Self, SetupError> {
        if header.origin == Origin::Generated && header.start != header.g1 {
            return Err(SetupError::Inconsistent(Section::Contributions));
        }
        let mut history = Self::new(header, points::in_header_vartime(&header.start)?);
        let size = 2 * Affine::<C>::COMPRESSED_BYTES + C::Scalar::BYTES;
        for (index, record) in records.chunks(size).enumerate() {
            let tau = history.verify_vartime(record).ok_or(SetupError::Contribution(index))?;
            history.push(tau, record);
        }
        Ok(history)
    }

    /// Adds the contribution of `secret`.
    #[inline(never)]
    pub(super) fn extend(&mut self, secret: &C::Scalar, nonce: &C::Scalar) {
        let before = Jacobian::from(self.tau);
        let mut pair = Jacobian::batch_to_affine(&[before.mul(secret), before.mul(nonce)]);
        tove_field::secrecy::publish(&mut pair);
        let mut record = points::compressed(&pair);
        let blinded = Zeroizing::new(self.challenge(&record) * *secret);
        record.extend(scalar_bytes(&(*nonce + *blinded)));
        tove_field::secrecy::publish(&mut record);
        self.push(pair[0], &record);
    }

    /// The new τ·G1, if the record's proof is true and its secret is neither 0 nor 1.
    fn verify_vartime(&self, record: &[u8]) -> Option<Affine<C>> {
        let (pair, response) = record.split_at(2 * Affine::<C>::COMPRESSED_BYTES);
        let (after, promise) = pair.split_at(Affine::<C>::COMPRESSED_BYTES);
        let after = points::finite_vartime(decode_compressed_vartime(after).ok()?).ok()?;
        let left = Jacobian::from(self.tau).mul_vartime(&read_scalar(response).ok()?);
        let right = Jacobian::from(after).mul_vartime(&self.challenge(pair));
        let right = right.add_affine_vartime(&decode_compressed_vartime(promise).ok()?);
        (left == right && after != self.tau).then_some(after)
    }

    fn challenge(&self, pair: &[u8]) -> C::Scalar {
        reduce(&hash(&[b"tove-kzg-1 contribution", &self.state, pair]))
    }

    fn push(&mut self, tau: Affine<C>, record: &[u8]) {
        (self.tau, self.state) = (tau, receipt(&[b"tove-kzg-1 receipt", &self.state, record]));
        self.records.extend(record);
        self.receipts.push(self.state);
    }
}

fn receipt(parts: &[&[u8]]) -> Receipt {
    let digest = hash(parts);
    std::array::from_fn(|index| digest[index])
}
