use tove_derive::{
    CurveKind, Family, Generators, Inner, PairingSpec, Security, Spec, Tower, Twist,
};

/// An outer curve of BLS24-315 with a quartic twist. The paper gives no tower or twist.
pub(super) const CP8_632: Spec = Spec {
    name: "cp8-632",
    purpose: "140-bit outer of bls24-315",
    origin: "El Housni and Guillevic, \"Families of SNARK-friendly 2-chains of elliptic \
             curves\" (2021)",
    shape: CurveKind::Pairing(PairingSpec {
        family: Family::Cp8 { inner: Inner::Bls24(-0xbfcf_ffff), ht: 6, hy: 2 },
        coefficient: -1, // E: y² = x³ − x
        tower: Tower::Fp2 { beta: 2, xi: [0, 1] },
        twist: Twist::D, // E′: y² = x³ − x/u
        generators: Generators::ByRule,
        fft_generator: None,
    }),
    security: Security::el_housni_guillevic(140, Some("field 140")),
};
