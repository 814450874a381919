use tove_derive::{Coordinates, CurveKind, DoubleOddSpec, Security, Spec};

/// The double-odd group with an endomorphism, in Jacobi quartic coordinates.
pub(super) const JQ255E: Spec = Spec {
    name: "jq255e",
    purpose: "keys: the default and fastest",
    origin: "Pornin, \"Double-odd Jacobi quartic\" (2022)",
    shape: CurveKind::DoubleOdd(DoubleOddSpec {
        c: 18651,
        a: 0,
        b: [-2, 1],
        trace: "0xc5e6d9e157f0e759c15a6ea3164f2cdc",
        coordinates: Coordinates::Quartic,
        generator: ["3", "1"],
    }),
    security: Security::rho(Some("128 (127 to be exact)")),
};
