use tove_derive::{CurveKind, Family, Generators, PairingSpec, Security, Spec, Tower, Twist};

/// The inner curve of Zexe: both p − 1 and r − 1 are divisible by 2⁴⁶.
pub(super) const BLS12_377: Spec = Spec {
    name: "bls12-377",
    purpose: "proofs that bw6-761 verifies",
    origin: "Bowe, Chiesa, Green, Miers, Mishra and Wu, \"Zexe\" (2018)",
    shape: CurveKind::Pairing(PairingSpec {
        family: Family::Bls12 { seed: 0x8508_c000_0000_0001 },
        coefficient: 1, // E: y² = x³ + 1
        tower: Tower::Fp2 { beta: -5, xi: [0, 1] },
        twist: Twist::D, // E′: y² = x³ + 1/u
        generators: Generators::Published(include_str!("bls12-377.generators")),
        fft_generator: Some(22), // as in gnark-crypto
    }),
    security: Security::guillevic_singh(
        126,
        Some("curve 126; field 126 (Table 9) or 125 (Sec. 5.3)"),
    ),
};
