//! The formulas that `tove_algebra::residues` runs, traced for one curve.

use tove_algebra::pairing::TwistType;
use tove_algebra::pairing::formulas::{self, LineShape};
use tove_derive::{Element, Field, Group, PairingCurve, Twist, Weierstrass};

use super::plan::Plan;
use super::symbol::Symbol;

/// Formulas, each with the name of its field in a struct.
pub(super) type Named = Vec<(&'static str, Plan)>;

/// Traces a formula whose state is K elements of a field.
fn plan<const K: usize>(field: &Field, formula: impl FnOnce([Symbol; K]) -> Vec<Symbol>) -> Plan {
    Plan::new(field.p(), K * field.degree(), || formula(Symbol::inputs(field)))
}

/// The formulas of a `PointFormulas`.
pub(super) fn points(curve: &PairingCurve, group: &Group, psi: [Element; 2]) -> Named {
    let (equation, field) = (&group.curve, group.curve.field());
    let add = |sign: i64| {
        plan(field, |point| {
            let [x, y, z] = Symbol::inputs(field);
            complete_sum(equation, point, [x, y * sign, z])
        })
    };
    let double = plan(field, |point| match equation.a.is_zero() {
        true => tangent(equation, point).0.into(),
        false => complete_sum(equation, point, point),
    });
    let scale = plan(field, |[x, y, z]| {
        let [j, k] = Symbol::inputs(&curve.fp);
        vec![x * j, y * k, z]
    });
    let psi = plan(field, |point: [Symbol; 3]| {
        let [x, y, z] = point.map(|coordinate| coordinate.frobenius().reduced());
        vec![x * Symbol::constant(&psi[0]), y * Symbol::constant(&psi[1]), z]
    });
    vec![("double", double), ("add", add(1)), ("subtract", add(-1)), ("scale", scale), ("psi", psi)]
}

/// The sum of two projective points (Renes, Costello and Batina, "Complete addition formulas for
/// prime order elliptic curves"). Six reductions make the factors, and three the result.
fn complete_sum(
    Weierstrass { a, b, .. }: &Weierstrass,
    [x1, y1, z1]: [Symbol; 3],
    [x2, y2, z2]: [Symbol; 3],
) -> Vec<Symbol> {
    let (xx, zz, xz, b3) = (x1 * x2, z1 * z2, x1 * z2 + x2 * z1, b * 3);
    let [yy, xy, yz, offset, u, v] = [
        y1 * y2,
        x1 * y2 + x2 * y1,
        y1 * z2 + y2 * z1,
        xz.times(a) + zz.times(&b3),
        xx * 3 + zz.times(a),
        xx.times(a) + xz.times(&b3) - zz.times(&a.square()),
    ]
    .map(Symbol::reduced);
    let (minus, plus) = (yy - offset, yy + offset);
    vec![xy * minus - yz * v, u * v + plus * minus, yz * plus + xy * u]
}

/// The double of a point, and its tangent.
fn tangent(
    Weierstrass { a, b, .. }: &Weierstrass,
    mut point: [Symbol; 3],
) -> ([Symbol; 3], [Symbol; 3]) {
    let (mut line, coefficient) = (point, a + b);
    let times =
        |x: &Symbol, k: i64, out: &mut Symbol| *out = x.times(&(&coefficient * k)).reduced();
    match a.is_zero() {
        true => formulas::double_with_b(&mut point, times, &mut line),
        false => formulas::double_with_a(&mut point, times, &mut line),
    }
    (point, line)
}

/// The formulas of a `WalkFormulas`.
pub(super) fn walk(curve: &PairingCurve, is_on_g2: bool) -> Named {
    let (own, other) = if is_on_g2 { (&curve.g2, &curve.g1) } else { (&curve.g1, &curve.g2) };
    let (field, at) = (own.curve.field(), other.curve.field());
    let evaluated = |point: [Symbol; 3], [a, b, c]: [Symbol; 3], [minus_x, y]: [Symbol; 2]| {
        [point, [a * y, b * minus_x, c]].concat()
    };
    let double = plan(field, |point| {
        let (at, (point, line)) = (Symbol::inputs(at), tangent(&own.curve, point));
        evaluated(point, line, at)
    });
    let add = plan(field, |mut point| {
        let (at, addend, mut line) = (Symbol::inputs(at), Symbol::inputs(field), point);
        formulas::add(&mut point, &addend, &mut line);
        evaluated(point, line, at)
    });
    let multiply_by_line = plan(&curve.target, |[f]| {
        let ([y, x], [c]) = (Symbol::inputs(&curve.twist_field), Symbol::inputs(field));
        vec![f * line(curve, [y, x, c], is_on_g2)]
    });
    vec![("double", double), ("add", add), ("multiply_by_line", multiply_by_line)]
}

/// A line's terms in y and x and its constant term, as an element of the target field.
fn line(curve: &PairingCurve, terms: [Symbol; 3], walks_on_g2: bool) -> Symbol {
    let twist = if curve.spec.twist == Twist::M { TwistType::M } else { TwistType::D };
    let places = LineShape::of(twist, walks_on_g2)
        .places(curve.target.degree() / curve.twist_field.degree());
    Symbol::join(&curve.target, &curve.twist_field, places.into_iter().zip(terms))
}

/// The formulas of a `PairingFormulas` that are no part of a walk.
pub(super) fn target(curve: &PairingCurve) -> Named {
    let (field, twist) = (&curve.target, &curve.twist_field);
    let half = field.below().expect("the target is an extension");
    let conjugate = plan(field, |[x]| {
        let halves = x.split(half);
        vec![halves[0], -halves[1]]
    });
    let multiply_by_prepared = plan(field, |[f]| {
        let ([a, b], [j, k]) = (Symbol::inputs(twist), Symbol::inputs(&curve.fp));
        let terms = [Symbol::constant(&twist.one()), a * j, b * k];
        vec![f * line(curve, terms.map(Symbol::reduced), true)]
    });
    vec![
        ("multiply", plan(field, |[x]| vec![x * Symbol::inputs::<1>(field)[0]])),
        ("square", plan(field, |[x]| vec![x * x])),
        ("cyclotomic_square", plan(field, |[x]| cyclotomic_square(curve, x))),
        ("conjugate", conjugate),
        ("frobenius", plan(field, |[x]| vec![x.frobenius()])),
        ("multiply_by_prepared", multiply_by_prepared),
    ]
}

/// On a quartic twist the special formula saves no reduction, so a plain square serves.
fn cyclotomic_square(curve: &PairingCurve, z: Symbol) -> Vec<Symbol> {
    let [mut z0, mut z2, mut z4, mut z1, mut z3, mut z5] = z.split(&curve.twist_field)[..] else {
        return vec![z * z];
    };
    let xi = Symbol::constant(&curve.xi);
    let [aa, bb, cc] = [(z0, z3), (z1, z4), (z2, z5)].map(|(a, b)| [a * a + b * b * xi, a * b * 2]);
    formulas::square_first([&mut z0, &mut z3], &aa);
    formulas::square_rest([&mut z1, &mut z2, &mut z4, &mut z5], &bb, [&(cc[1] * xi), &cc[0]]);
    vec![z0, z2, z4, z1, z3, z5]
}
