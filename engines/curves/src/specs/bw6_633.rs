use tove_derive::{
    CurveKind, Family, Generators, Inner, PairingSpec, Security, Spec, Tower, TraceCase, Twist,
};

/// The smallest outer curve of BLS24-315.
pub(super) const BW6_633: Spec = Spec {
    name: "bw6-633",
    purpose: "smallest outer of bls24-315",
    origin: "El Housni and Guillevic, \"Families of SNARK-friendly 2-chains of elliptic \
             curves\" (2021)",
    shape: CurveKind::Pairing(PairingSpec {
        family: Family::Bw6 {
            inner: Inner::Bls24(-0xbfcf_ffff),
            case: TraceCase::Zero,
            ht: -7,
            hy: -1,
        },
        coefficient: 4, // E: y² = x³ + 4
        tower: Tower::Fp { xi: 2 },
        twist: Twist::M, // E′: y² = x³ + 8
        generators: Generators::Published(include_str!("bw6-633.generators")),
        fft_generator: None,
    }),
    security: Security::el_housni_guillevic(124, Some("field 124")),
};
