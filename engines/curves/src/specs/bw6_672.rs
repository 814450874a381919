use tove_derive::{
    CurveKind, Family, Generators, Inner, PairingSpec, Security, Spec, Tower, TraceCase, Twist,
};

/// An outer curve of BLS24-315, enlarged to reach 128 bits in the target field.
pub(super) const BW6_672: Spec = Spec {
    name: "bw6-672",
    purpose: "128-bit outer of bls24-315",
    origin: "El Housni and Guillevic, \"Families of SNARK-friendly 2-chains of elliptic \
             curves\" (2021)",
    shape: CurveKind::Pairing(PairingSpec {
        family: Family::Bw6 {
            inner: Inner::Bls24(-0xbfcf_ffff),
            case: TraceCase::Three,
            ht: 5111800,
            hy: 0,
        },
        coefficient: -4, // E: y² = x³ − 4
        tower: Tower::Fp { xi: 3 },
        twist: Twist::D, // E′: y² = x³ − 4/3
        generators: Generators::ByRule,
        fft_generator: None,
    }),
    security: Security::el_housni_guillevic(128, Some("field 128")),
};
