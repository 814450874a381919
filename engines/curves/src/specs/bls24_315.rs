use tove_derive::{CurveKind, Family, Generators, PairingSpec, Security, Spec, Tower, Twist};

/// An inner curve with a small G1, for KZG commitments.
pub(super) const BLS24_315: Spec = Spec {
    name: "bls24-315",
    purpose: "proofs that bw6-633 verifies",
    origin: "El Housni and Guillevic, \"Families of SNARK-friendly 2-chains of elliptic \
             curves\" (2021)",
    shape: CurveKind::Pairing(PairingSpec {
        family: Family::Bls24 { seed: -0xbfcf_ffff },
        coefficient: 1, // E: y² = x³ + 1
        tower: Tower::Fp4 { beta: 13, gamma: [0, 1] },
        twist: Twist::D, // E′: y² = x³ + 1/v
        generators: Generators::Published(include_str!("bls24-315.generators")),
        fft_generator: None,
    }),
    security: Security::guillevic_singh(160, Some("curve 126; field 160")),
};
