//! The scheme's operations, ready for timing.

use tove_algebra::weierstrass::Affine;

use super::{Bls, Placement, Statement};
use crate::engine::{Message, Offer, Signing, SizeError, Workload, Workloads};
use crate::pairing_groups::sample_bytes;

const KEYS: usize = 8;

/// A key pair, and a message that it has signed.
struct Sample {
    secret: Vec<u8>,
    public: Vec<u8>,
    message: [u8; 32],
    signature: Vec<u8>,
}

impl Sample {
    fn all(scheme: &impl Signing) -> Vec<Self> {
        let sample = |index| {
            let (secret, message) = (scheme.generate(&sample_bytes(index)), [index as u8; 32]);
            let public = scheme.public_key(&secret).expect("the key is fresh");
            let signature = scheme.sign(&secret, Message::Raw(&message), &[]);
            let signature = signature.expect("the key is fresh");
            Self { secret: secret.to_vec(), public, message, signature }
        };
        (0..KEYS).map(sample).collect()
    }
}

impl<P: Placement> Workloads for Bls<P> {
    fn offers(&self) -> Vec<Offer> {
        let offer = |op| Offer { op, model: None, default_size: None };
        ["keygen", "sign", "verify", "ecdh"].map(offer).into()
    }

    fn prepare(&self, offer: Offer, _: usize) -> Result<Workload, SizeError> {
        let samples = Sample::all(self);
        Ok(match offer.op {
            "keygen" => Workload::cycle((0..KEYS).map(sample_bytes).collect(), |random| {
                Self::NEW.public_key(&Self::NEW.generate(random)).expect("the key is fresh")
            }),
            "sign" => Workload::cycle(samples, |sample| {
                Self::NEW
                    .sign(&sample.secret, Message::Raw(&sample.message), &[])
                    .expect("the key is fresh")
            }),
            "verify" => {
                let with_key = |sample: Sample| {
                    (Affine::decode_vartime(&sample.public).expect("the key is fresh"), sample)
                };
                Workload::cycle(samples.into_iter().map(with_key).collect(), |(key, sample)| {
                    let statement = Statement::Message(Message::Raw(&sample.message));
                    assert_eq!(Self::check_vartime(key, statement, &sample.signature), Ok(true));
                })
            }
            _ => Workload::cycle((0..KEYS).collect(), move |&index| {
                let (own, peer) = (&samples[index], &samples[(index + 1) % KEYS]);
                let secret = Self::decode_secret(&own.secret).expect("the key is fresh");
                Self::agree(&*secret, &own.public, &peer.public).expect("the peer is valid")
            }),
        })
    }
}
