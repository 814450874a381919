use tove_derive::{Coordinates, CurveKind, DoubleOddSpec, Security, Spec};

/// The group of jq255s, with its earlier encoding and generator.
pub(super) const DO255S: Spec = Spec {
    name: "do255s",
    purpose: "existing do255s keys",
    origin: "Pornin, \"Double-odd elliptic curves\" (2020)",
    shape: CurveKind::DoubleOdd(DoubleOddSpec {
        c: 3957,
        a: -1,
        b: [1, 2],
        trace: "-0x559eacf52256fe07b9e558ca72c2b502",
        coordinates: Coordinates::Curve,
        generator: [
            "0x39bd72651783fb6d213759eccb010b9d3ef832265840b5914803ac7d33b156b1",
            "0x3de9d0cc5d2bfe79b5bd1df9990059346a52bb621d6ae7306d568ed466906d14",
        ],
    }),
    security: Security::rho(Some("128 (127 to be exact)")),
};
