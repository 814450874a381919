use tove_derive::{Coordinates, CurveKind, DoubleOddSpec, Security, Spec};

/// The double-odd group without special structure, in Jacobi quartic coordinates.
pub(super) const JQ255S: Spec = Spec {
    name: "jq255s",
    purpose: "keys, with no endomorphism",
    origin: "Pornin, \"Double-odd Jacobi quartic\" (2022)",
    shape: CurveKind::DoubleOdd(DoubleOddSpec {
        c: 3957,
        a: -1,
        b: [1, 2],
        trace: "-0x559eacf52256fe07b9e558ca72c2b502",
        coordinates: Coordinates::Quartic,
        generator: ["0xf520b1ba747adac55e452a64612d10e6d7386b2348cc437104220cda2789410", "3"],
    }),
    security: Security::rho(Some("128 (127 to be exact)")),
};
