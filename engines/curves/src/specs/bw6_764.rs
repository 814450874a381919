use tove_derive::{
    CurveKind, Family, Generators, Inner, PairingSpec, Security, Spec, Tower, TraceCase, Twist,
};

/// The outer curve of BLS12-379. The paper's text has ht = −23, which gives a composite p; its
/// Table 11 is right.
pub(super) const BW6_764: Spec = Spec {
    name: "bw6-764",
    purpose: "outer curve of bls12-379",
    origin: "El Housni and Guillevic, \"Families of SNARK-friendly 2-chains of elliptic \
             curves\" (2021)",
    shape: CurveKind::Pairing(PairingSpec {
        family: Family::Bw6 {
            inner: Inner::Bls12(0x9b04_0000_0000_0001),
            case: TraceCase::Three,
            ht: -25,
            hy: 3,
        },
        coefficient: 1, // E: y² = x³ + 1
        tower: Tower::Fp { xi: 2 },
        twist: Twist::M, // E′: y² = x³ + 2
        generators: Generators::ByRule,
        fft_generator: None,
    }),
    security: Security::el_housni_guillevic(126, Some("field 126")),
};
