use tove_derive::{
    CurveKind, Family, Generators, Inner, PairingSpec, Security, Spec, Tower, Twist,
};

/// An outer curve of BLS24-315, reconstructed: the paper prints no p, and its (ht, hy) = (1, 2)
/// gives no prime. This curve has its size, its equation and its cofactors up to sign.
pub(super) const CP12_630: Spec = Spec {
    name: "cp12-630",
    purpose: "outer curve; a reconstruction",
    origin: "A reconstruction from Table 7 of El Housni and Guillevic, \"Families of \
             SNARK-friendly 2-chains of elliptic curves\" (2021)",
    shape: CurveKind::Pairing(PairingSpec {
        family: Family::Cp12 { inner: Inner::Bls24(-0xbfcf_ffff), ht: -1, hy: 2 },
        coefficient: -1, // E: y² = x³ − 1
        tower: Tower::Fp2 { beta: -1, xi: [1, 1] },
        twist: Twist::M, // E′: y² = x³ − (1 + u)
        generators: Generators::ByRule,
        fft_generator: None,
    }),
    security: Security::el_housni_guillevic(166, Some("field 166")),
};
