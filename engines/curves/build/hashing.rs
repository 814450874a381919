//! Writes the RFC 9380 suite of a group.

use num_integer::Integer;
use num_traits::Zero;
use tove_derive::integer::literal;
use tove_derive::{Element, Weierstrass};

use crate::emit::slice;
use crate::tower::fields;

/// A suite of RFC 9380 that maps onto y² = x³ + ax + b and then follows an isogeny.
struct Simplified {
    z: &'static [&'static str],
    a: &'static [&'static str],
    b: &'static [&'static str],
    /// The degree of the isogeny.
    degree: i64,
    /// The x of a point that generates its kernel.
    kernel: &'static [&'static str],
    /// Which isomorphism follows Vélu's formulas: the degree, up to a sign.
    scale: i64,
}

/// RFC 9380, section 8.8.1.
const BLS12_381_G1: Simplified = Simplified {
    z: &["11"],
    a: &["0x144698a3b8e9433d693a02c96d4982b0ea985383ee66a8d8\
          e8981aefd881ac98936f8da0e0f97f5cf428082d584c1d"],
    b: &["0x12e2908d11688030018b12e8753eee3b2016c1f0f24f4070\
          a0b9c14fcef35ef55a23215a316ceaa5d1cc48e98e172be0"],
    degree: 11,
    kernel: &["0x10ef325dd1e98bdf0d97a4c6b7f968ed7f31f2fbff088acb\
               39d5319cfc261ea18773405f325612742f0c5d90634bcf4"],
    scale: 11,
};

/// RFC 9380, section 8.8.2.
const BLS12_381_G2: Simplified = Simplified {
    z: &["-2", "-1"],
    a: &["0", "240"],
    b: &["1012", "1012"],
    degree: 3,
    kernel: &["-6", "6"],
    scale: -3,
};

/// The items of the group's `Suite`.
pub(crate) fn items(name: &str, marker: &str, curve: &Weierstrass) -> String {
    let (method, map) = match (name, marker) {
        ("bls12-381", "G1") => ("SSWU", simplified(&BLS12_381_G1, curve)),
        ("bls12-381", "G2") => ("SSWU", simplified(&BLS12_381_G2, curve)),
        _ => ("SVDW", shallue_van_de_woestijne(curve)),
    };
    let name = name.to_uppercase().replace('-', "");
    format!(
        "const ID: &str = match Self::XMD {{
            tove_algebra::hash::Xmd::Sha256 => \"{name}{marker}_XMD:SHA-256_{method}_RO_\",
            tove_algebra::hash::Xmd::Sha512 => \"{name}{marker}_XMD:SHA-512_{method}_RO_\",
        }};
        const MAP: tove_algebra::hash::Map<Self::Base> = tove_algebra::hash::Map::{map};\n"
    )
}

fn simplified(suite: &Simplified, target: &Weierstrass) -> String {
    let field = target.field();
    let element = |c: &[&str]| field.element(&c.iter().map(|c| literal(c)).collect::<Vec<_>>());
    let [z, a, b, x] = [suite.z, suite.a, suite.b, suite.kernel].map(element);
    let source = Weierstrass::short(a.clone(), b.clone());
    // The kernel's y may lie in an extension, but the twist by g(x) has the point (x·g, g²).
    let g = source.y_squared(&x);
    let twist = Weierstrass::short(&a * g.square(), &b * g.square() * &g);
    let generator = Some([x * &g, g.square()]);
    assert!(twist.mul(&generator, &suite.degree.into()).is_none(), "the kernel has another order");
    let point = |k: i64| {
        let x = &twist.mul(&generator, &k.into()).expect("k is below the order")[0] / &g;
        let terms = [("v", (x.square() * 3 + &a) * 2), ("u", source.y_squared(&x) * 4), ("x", x)];
        format!("tove_algebra::hash::KernelPoint {{ {} }}", fields(&terms))
    };
    let kernel = slice((1..=suite.degree / 2).map(point));
    let constants = [("z", z), ("a", a), ("b", b), ("scale", field.int(suite.scale))];
    format!("Simplified {{ {} kernel: {kernel} }}", fields(&constants))
}

/// With the Z that appendix H.1 of the RFC finds.
fn shallue_van_de_woestijne(curve: &Weierstrass) -> String {
    let tangent = |z: &Element| z.square() * 3 + &curve.a * 4;
    let suits = |z: &Element| {
        let product = -curve.y_squared(z) * tangent(z);
        let has_point = |x: &Element| curve.y_squared(x).is_square();
        !product.is_zero() && product.is_square() && (has_point(z) || has_point(&(-z / 2)))
    };
    let z = (1..).flat_map(|n| [n, -n]).map(|n| curve.field().int(n)).find(suits);
    let z = z.expect("the candidates never run out");
    let g = curve.y_squared(&z);
    let root = (-&g * tangent(&z)).sqrt().expect("Z suits");
    let is_odd = root.coefficients().iter().find(|c| !c.is_zero()).is_some_and(Integer::is_odd);
    let (root, quotient) = (if is_odd { -root } else { root }, -&g * 4 / tangent(&z));
    let constants = [("z", z), ("g_of_z", g), ("root", root), ("quotient", quotient)];
    format!("ShallueVanDeWoestijne {{ {} }}", fields(&constants))
}
