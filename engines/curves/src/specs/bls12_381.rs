use tove_derive::{CurveKind, Family, Generators, PairingSpec, Security, Spec, Tower, Twist};

/// The curve of Zcash and Ethereum.
pub(super) const BLS12_381: Spec = Spec {
    name: "bls12-381",
    purpose: "KZG, BLS, Ethereum: the default",
    origin: "Bowe, \"BLS12-381: New zk-SNARK elliptic curve construction\" (2017)",
    shape: CurveKind::Pairing(PairingSpec {
        family: Family::Bls12 { seed: -0xd201_0000_0001_0000 },
        coefficient: 4, // E: y² = x³ + 4
        tower: Tower::Fp2 { beta: -1, xi: [1, 1] },
        twist: Twist::M, // E′: y² = x³ + 4(1 + u)
        generators: Generators::Published(include_str!("bls12-381.generators")),
        fft_generator: Some(7), // as in EIP-4844
    }),
    security: Security::guillevic_singh(126, Some("126")),
};
