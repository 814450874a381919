use tove_derive::{CurveKind, EdwardsSpec, Family, Security, Spec};

/// The curve of discriminant −8 over the scalars of BLS12-381.
pub(super) const BANDERSNATCH: Spec = Spec {
    name: "bandersnatch",
    purpose: "keys inside bls12-381 proofs",
    origin: "Masson, Sanso and Zhang, \"Bandersnatch\" (2021)",
    shape: CurveKind::Edwards(EdwardsSpec {
        host: Family::Bls12 { seed: -0xd201_0000_0001_0000 },
        a: -5,
        d: ["138827208126141220649022263972958607803", "171449701953573178309673572579671231137"],
        trace: "0x1557f88012f9a4a392c0be52a5e24607e",
        cofactor: 4,
        generator: [
            "0x29c132cc2c0b34c5743711777bbe42f32b79c022ad998465e1e71866a252ae18",
            "0x2a6c669eda123e0f157d8b50badcd586358cad81eee464605e3167b6cc974166",
        ],
        kernel_x: Some(-44800),
    }),
    security: Security::rho(Some("126 (quadratic twist 122)")),
};
