//! Ed25519 and X25519 as familiar points of reference. The code timed is the dalek crates', not ours.

use curve25519_dalek::{EdwardsPoint, Scalar};
use ed25519_dalek::{Signer, SigningKey, Verifier};
use tove_registry::{Offer, SizeError, Workload, Workloads};

/// The label that these rows carry as their model and backend.
pub(super) const LIBRARY: &str = "dalek";

pub(super) static BASELINES: [(&str, &[&dyn Workloads]); 2] =
    [("ed25519", &[&Ed25519]), ("x25519", &[&X25519])];

struct Ed25519;
struct X25519;

fn offers(ops: &[&'static str]) -> Vec<Offer> {
    ops.iter().map(|&op| Offer { op, model: Some(LIBRARY), default_size: None }).collect()
}

/// Inputs, each made from two strings of random bytes.
fn inputs<I>(make: impl Fn([u8; 32], [u8; 32]) -> I) -> Vec<I> {
    (0..16).map(|_| make(rand::random(), rand::random())).collect()
}

impl Workloads for Ed25519 {
    fn offers(&self) -> Vec<Offer> {
        offers(&["decode", "encode", "mul", "mulgen", "keygen", "sign", "verify"])
    }

    fn prepare(&self, offer: Offer, _: usize) -> Result<Workload, SizeError> {
        let scalar = Scalar::from_bytes_mod_order;
        let point = |seed| EdwardsPoint::mul_base(&scalar(seed));
        let key = |seed| SigningKey::from_bytes(&seed);
        Ok(match offer.op {
            "decode" => Workload::cycle(inputs(|a, _| point(a).compress()), |p| {
                p.decompress().expect("a point was encoded")
            }),
            "encode" => Workload::cycle(inputs(|a, _| point(a)), EdwardsPoint::compress),
            "mul" => Workload::cycle(inputs(|a, b| (point(a), scalar(b))), |(p, k)| p * k),
            "mulgen" => Workload::cycle(inputs(|a, _| scalar(a)), EdwardsPoint::mul_base),
            "keygen" => Workload::cycle(inputs(|a, _| a), move |&seed| key(seed).verifying_key()),
            "sign" => Workload::cycle(inputs(|a, b| (key(a), b)), |(key, text)| key.sign(text)),
            _ => Workload::cycle(
                inputs(|a, text| (key(a).verifying_key(), text, key(a).sign(&text))),
                |(key, text, signature)| assert!(key.verify(text, signature).is_ok()),
            ),
        })
    }
}

impl Workloads for X25519 {
    fn offers(&self) -> Vec<Offer> {
        offers(&["keygen", "ecdh"])
    }

    fn prepare(&self, offer: Offer, _: usize) -> Result<Workload, SizeError> {
        let public = curve25519_dalek::MontgomeryPoint::mul_base_clamped;
        Ok(match offer.op {
            "keygen" => Workload::cycle(inputs(|a, _| a), move |&secret| public(secret)),
            _ => Workload::cycle(inputs(|a, b| (a, public(b))), |(secret, peer)| {
                peer.mul_clamped(*secret)
            }),
        })
    }
}
