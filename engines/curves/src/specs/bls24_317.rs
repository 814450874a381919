use tove_derive::{CurveKind, Family, Generators, PairingSpec, Security, Spec, Tower, Twist};

/// A curve for KZG commitments: a small G1, and 2⁶⁰ divides r − 1.
pub(super) const BLS24_317: Spec = Spec {
    name: "bls24-317",
    purpose: "KZG with cheaper commitments",
    origin: "El Housni, \"Yet another curve, but THE curve for your KZG!\" (2022)",
    shape: CurveKind::Pairing(PairingSpec {
        family: Family::Bls24 { seed: 0xd901_8000 },
        coefficient: 4, // E: y² = x³ + 4
        tower: Tower::Fp4 { beta: -1, gamma: [1, 1] },
        twist: Twist::M, // E′: y² = x³ + 4v
        generators: Generators::Published(include_str!("bls24-317.generators")),
        fft_generator: None,
    }),
    security: Security::guillevic_singh(160, Some("127")),
};
