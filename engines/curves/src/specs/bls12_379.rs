use tove_derive::{CurveKind, Family, Generators, PairingSpec, Security, Spec, Tower, Twist};

/// An inner curve with a sparser seed and more 2-adicity than BLS12-377.
pub(super) const BLS12_379: Spec = Spec {
    name: "bls12-379",
    purpose: "proofs that bw6-764 verifies",
    origin: "El Housni and Guillevic, \"Families of SNARK-friendly 2-chains of elliptic \
             curves\" (2021)",
    shape: CurveKind::Pairing(PairingSpec {
        family: Family::Bls12 { seed: 0x9b04_0000_0000_0001 },
        coefficient: 1, // E: y² = x³ + 1
        tower: Tower::Fp2 { beta: -5, xi: [5, 1] },
        twist: Twist::D, // E′: y² = x³ + 1/(5 + u)
        generators: Generators::ByRule,
        fft_generator: None,
    }),
    security: Security::guillevic_singh(
        126,
        Some("curve 127; field 126 (Table 9) or 125 (Sec. 5.3)"),
    ),
};
