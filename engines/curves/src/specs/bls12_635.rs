use tove_derive::{CurveKind, Family, Generators, PairingSpec, Security, Spec, Tower, Twist};

/// A BLS12 curve once meant for 192 bits of security.
pub(super) const BLS12_635: Spec = Spec {
    name: "bls12-635",
    purpose: "about 150 bits of security",
    origin: "Bos, Costello and Naehrig, \"Exponentiating in pairing groups\" (2013)",
    shape: CurveKind::Pairing(PairingSpec {
        family: Family::Bls12 { seed: 0x3ff_ffff_ff1f_ffff_ffff_ffff_ffff },
        coefficient: 1, // E: y² = x³ + 1
        tower: Tower::Fp2 { beta: -1, xi: [1, 1] },
        twist: Twist::M, // E′: y² = x³ + (1 + u)
        generators: Generators::ByRule,
        fft_generator: None,
    }),
    security: Security::guillevic_singh(152, Some("192")),
};
