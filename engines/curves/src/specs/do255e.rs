use tove_derive::{Coordinates, CurveKind, DoubleOddSpec, Security, Spec};

/// The group of jq255e, with its earlier encoding.
pub(super) const DO255E: Spec = Spec {
    name: "do255e",
    purpose: "existing do255e keys",
    origin: "Pornin, \"Double-odd elliptic curves\" (2020)",
    shape: CurveKind::DoubleOdd(DoubleOddSpec {
        c: 18651,
        a: 0,
        b: [-2, 1],
        trace: "0xc5e6d9e157f0e759c15a6ea3164f2cdc",
        coordinates: Coordinates::Curve,
        generator: ["2", "2"],
    }),
    security: Security::rho(Some("128 (127 to be exact)")),
};
