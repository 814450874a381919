//! The challenges, each a hash of all that came before it.

use blake2::{Blake2b512, Digest};
use tove_algebra::pairing::PairingCurve;
use tove_algebra::weierstrass::{Affine, Curve};
use tove_field::PrimeField;

use super::Dimensions;
use crate::polynomial::reduce;

pub(super) struct Transcript(Blake2b512);

impl Transcript {
    /// Starts with the statement. That fixes the length of everything after it.
    pub(super) fn new<P: PairingCurve>(
        Dimensions { size, public: inputs }: Dimensions,
        fixed: &[Affine<P::G1>],
        public: &[P::Scalar],
    ) -> Self {
        let mut transcript = Self(Blake2b512::new());
        transcript.absorb(format!("tove-plonk-1 {} {size} {inputs}\n", P::NAME).as_bytes());
        transcript.after_points(fixed);
        transcript.after_scalars(public);
        transcript
    }

    #[inline(never)]
    pub(super) fn after_points<C: Curve>(&mut self, points: &[Affine<C>]) -> C::Scalar {
        points.iter().for_each(|point| self.absorb(&point.to_compressed()));
        reduce(&self.squeeze())
    }

    #[inline(never)]
    pub(super) fn after_scalars<F: PrimeField>(&mut self, scalars: &[F]) -> F {
        let mut bytes = vec![0; F::BYTES];
        for scalar in scalars {
            scalar.write_be_bytes(&mut bytes);
            self.absorb(&bytes);
        }
        reduce(&self.squeeze())
    }

    fn absorb(&mut self, bytes: &[u8]) {
        self.0.update(bytes);
    }

    fn squeeze(&mut self) -> [u8; 64] {
        self.absorb(b"challenge");
        self.0.clone().finalize().into()
    }
}
