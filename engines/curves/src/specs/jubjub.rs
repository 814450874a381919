use tove_derive::{CurveKind, EdwardsSpec, Family, Security, Spec};

/// Zcash's complete Edwards curve over the scalars of BLS12-381.
pub(super) const JUBJUB: Spec = Spec {
    name: "jubjub",
    purpose: "Zcash keys in bls12-381 proofs",
    origin: "The Zcash protocol specification; generator as in gnark-crypto",
    shape: CurveKind::Edwards(EdwardsSpec {
        host: Family::Bls12 { seed: -0xd201_0000_0001_0000 },
        a: -1,
        d: ["-10240", "10241"],
        trace: "0x207c9f6499bdd7e87b478d0848469a4a",
        cofactor: 8,
        generator: [
            "0x11dafe5d23e1218086a365b99fbf3d3be72f6afd7d1f72623e6b071492d1122b",
            "0x1d523cf1ddab1a1793132e78c866c0c33e26ba5cc220fed7cc3f870e59d292aa",
        ],
        kernel_x: None,
    }),
    security: Security::rho(None),
};
