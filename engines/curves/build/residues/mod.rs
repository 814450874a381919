//! Rust source for a pairing curve's residue number system, and for its formulas there.
//!
//! Each formula is run on symbols and cut into stages. The largest sum in any of them decides how
//! many moduli the system has, so no formula can outgrow it.

mod factoring;
mod formulas;
mod plan;
mod symbol;
mod system;

use tove_derive::{BigInt, Element, Group, PairingCurve};

use self::formulas::Named;
use self::system::System;
use crate::emit::optional;

/// Declares the module `residues`, with the formulas `G1`, `G2` and `PAIRING`.
pub(crate) fn source(curve: &PairingCurve) -> String {
    let g1 = formulas::points(curve, &curve.g1, [curve.fp.one(), curve.fp.one()]);
    let g2 = formulas::points(curve, &curve.g2, curve.psi_coefficients());
    let (target, ate) = (formulas::target(curve), formulas::walk(curve, true));
    let tate = curve.tate_loop().map(|_| formulas::walk(curve, false));
    let plans = [&g1, &g2, &target, &ate].into_iter().chain(&tate).flatten();
    let system = System::new(&curve.p, plans.map(|(_, plan)| plan.largest_sum).max().unwrap_or(0));

    let fields = |plans: &Named| -> String {
        plans.iter().map(|(name, plan)| format!("{name}: {},\n", plan.source(&system))).collect()
    };
    let elements = |elements: &[Element]| {
        let coefficients = elements.iter().flat_map(Element::coefficients).cloned();
        system.elements(&coefficients.collect::<Vec<BigInt>>())
    };
    let points = |plans: &Named, group: &Group| {
        let field = group.curve.field();
        format!(
            "PointFormulas {{ system: &SYSTEM, {} units: {}, identity: {} }}",
            fields(plans),
            elements(&units(group)),
            elements(&[field.zero(), field.one(), field.zero()]),
        )
    };
    let walk = |plans: &Named| format!("WalkFormulas {{ {} }}", fields(plans));
    format!(
        "mod residues {{
            use tove_algebra::residues::*;
            use tove_field::residues::*;
            static SYSTEM: System = {};
            #[allow(dead_code)]
            pub(super) static G1: PointFormulas = {};
            pub(super) static G2: PointFormulas = {};
            pub(super) static PAIRING: PairingFormulas =
                PairingFormulas {{ system: &SYSTEM, one: {}, {} ate: {}, tate: {} }};
        }}\n",
        system.source(),
        points(&g1, &curve.g1),
        points(&g2, &curve.g2),
        elements(&[curve.target.one()]),
        fields(&target),
        walk(&ate),
        optional(tate.as_ref().map(walk)),
    )
}

/// What φ⁰ to φ³, and then their opposites, multiply x and y by.
fn units(group: &Group) -> Vec<Element> {
    let (beta, one) = (group.beta().clone(), group.beta().field().one());
    let [x, y] = if group.curve.a.is_zero() { [beta, one] } else { [-one, beta] };
    let unit = |sign: i64, turns: u8| [x.pow(&turns.into()), y.pow(&turns.into()) * sign];
    [1, -1].into_iter().flat_map(|sign| (0..4).flat_map(move |turns| unit(sign, turns))).collect()
}
