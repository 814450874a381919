use tove_derive::{CurveKind, Family, Generators, PairingSpec, Security, Spec, Tower, Twist};

/// The curve of Ethereum's first precompiles, also called alt_bn128.
pub(super) const BN254: Spec = Spec {
    name: "bn254",
    purpose: "weak; older Ethereum contracts",
    origin: "Ethereum's EIP-196 and EIP-197, as alt_bn128",
    shape: CurveKind::Pairing(PairingSpec {
        family: Family::Bn { seed: 0x44e9_92b4_4a69_09f1 },
        coefficient: 3, // E: y² = x³ + 3
        tower: Tower::Fp2 { beta: -1, xi: [9, 1] },
        twist: Twist::D, // E′: y² = x³ + 3/(9 + u)
        generators: Generators::Published(include_str!("bn254.generators")),
        fft_generator: None,
    }),
    security: Security::guillevic_singh(103, None),
};
