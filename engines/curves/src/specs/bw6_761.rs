use tove_derive::{
    CurveKind, Family, Generators, Inner, PairingSpec, Security, Spec, Tower, TraceCase, Twist,
};

/// The outer curve of BLS12-377.
pub(super) const BW6_761: Spec = Spec {
    name: "bw6-761",
    purpose: "outer curve of bls12-377",
    origin: "El Housni and Guillevic, \"Optimized and secure pairing-friendly elliptic curves \
             suitable for one layer proof composition\" (2020)",
    shape: CurveKind::Pairing(PairingSpec {
        family: Family::Bw6 {
            inner: Inner::Bls12(0x8508_c000_0000_0001),
            case: TraceCase::Three,
            ht: 13,
            hy: 9,
        },
        coefficient: -1, // E: y² = x³ − 1
        tower: Tower::Fp { xi: -4 },
        twist: Twist::M, // E′: y² = x³ + 4
        generators: Generators::Published(include_str!("bw6-761.generators")),
        fft_generator: Some(15), // as in gnark-crypto
    }),
    security: Security::el_housni_guillevic(126, Some("field 126")),
};
