use tove_derive::{CurveKind, Family, Generators, PairingSpec, Security, Spec, Tower, Twist};

/// A KSS18 curve once meant for 192 bits of security.
pub(super) const KSS18_508: Spec = Spec {
    name: "kss18-508",
    purpose: "about 180 bits of security",
    origin: "Bos, Costello and Naehrig, \"Exponentiating in pairing groups\" (2013)",
    shape: CurveKind::Pairing(PairingSpec {
        family: Family::Kss18 { seed: 0xfff8_8000_1000_0000 },
        coefficient: 2, // E: y² = x³ + 2
        tower: Tower::Fp3 { beta: -2 },
        twist: Twist::D, // E′: y² = x³ + 2/u
        generators: Generators::ByRule,
        fft_generator: None,
    }),
    security: Security::guillevic_singh(179, Some("192")),
};
