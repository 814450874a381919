//! The operations of blst. benches/aarch64 compiles this file too.

use blst::{BLST_ERROR, min_pk};
use blstrs::{G1Affine, G1Projective, G2Affine, G2Projective, Scalar};
use group::Group;

use crate::calls::{Call, cycle, element, inputs};

pub fn prepare(op: &str) -> Call {
    const DOMAIN: &[u8] = b"BLS_SIG_BLS12381G2_XMD:SHA-256_SSWU_RO_POP_";
    let scalar = || Scalar::from_bytes_be(&element()).expect("below the order");
    let g1 = || G1Projective::generator() * scalar();
    let g2 = || G2Projective::generator() * scalar();
    let key = || min_pk::SecretKey::from_bytes(&element()).expect("below the order");
    match op {
        "g1-mul" => cycle(inputs(|| (g1(), scalar())), |(point, k)| point * k),
        "g2-mul" => cycle(inputs(|| (g2(), scalar())), |(point, k)| point * k),
        "pairing" => cycle(inputs(|| (G1Affine::from(g1()), G2Affine::from(g2()))), |(p, q)| {
            blstrs::pairing(p, q)
        }),
        "sign" => cycle(inputs(|| (key(), element())), |(key, message)| {
            key.sign(message, DOMAIN, &[]).compress()
        }),
        "verify" => {
            let signed = inputs(|| {
                let (key, message) = (key(), element());
                (key.sk_to_pk(), message, key.sign(&message, DOMAIN, &[]).compress())
            });
            cycle(signed, |(key, message, signature)| {
                let signature = min_pk::Signature::uncompress(signature).expect("just made");
                let verdict = signature.verify(true, message, DOMAIN, &[], key, false);
                assert_eq!(verdict, BLST_ERROR::BLST_SUCCESS);
            })
        }
        other => unreachable!("blst has no {other}"),
    }
}
