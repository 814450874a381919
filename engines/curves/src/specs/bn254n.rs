use tove_derive::{CurveKind, Family, Generators, PairingSpec, Security, Spec, Tower, Twist};

/// The BN curve with the seed −(2⁶² + 2⁵⁵ + 1).
pub(super) const BN254N: Spec = Spec {
    name: "bn254n",
    purpose: "weak; comparing old papers",
    origin: "As in Bos, Costello and Naehrig, \
             \"Exponentiating in pairing groups\" (2013)",
    shape: CurveKind::Pairing(PairingSpec {
        family: Family::Bn { seed: -0x4080_0000_0000_0001 },
        coefficient: 2, // E: y² = x³ + 2
        tower: Tower::Fp2 { beta: -1, xi: [1, 1] },
        twist: Twist::D, // E′: y² = x³ + 2/(1 + u)
        generators: Generators::ByRule,
        fft_generator: None,
    }),
    security: Security::guillevic_singh(102, Some("128")),
};
