use tove_derive::{CurveKind, Family, Generators, PairingSpec, Security, Spec, Tower, Twist};

/// A BLS24 curve once meant for 256 bits of security.
pub(super) const BLS24_629: Spec = Spec {
    name: "bls24-629",
    purpose: "the highest security here",
    origin: "Bos, Costello and Naehrig, \"Exponentiating in pairing groups\" (2013)",
    shape: CurveKind::Pairing(PairingSpec {
        family: Family::Bls24 { seed: 0x7fff_8040_0000_0000 },
        coefficient: 4, // E: y² = x³ + 4
        tower: Tower::Fp4 { beta: -1, gamma: [1, 1] },
        twist: Twist::M, // E′: y² = x³ + 4v
        generators: Generators::ByRule,
        fft_generator: None,
    }),
    security: Security::guillevic_singh(212, Some("256")),
};
