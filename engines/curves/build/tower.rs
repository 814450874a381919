//! Rust source for the tower of a pairing curve, and for its elements.

use tove_derive::{Element, PairingCurve};

use crate::emit;

/// Declares each floor `Fq2`, `Fq6`, … with its step, and the aliases `Twist` and `Target`.
pub(crate) fn source(curve: &PairingCurve) -> String {
    let mut source = String::new();
    for (degree, non_residue) in curve.target.floors() {
        let below = non_residue.field();
        let (name, base) = (field_name(degree * below.degree()), field_name(below.degree()));
        let offset = |element: &Element| match element.small()?[..] {
            [constant, ref rest @ ..] if rest.iter().all(|c| *c == 0) => Some(constant),
            _ => None,
        };
        let kind = match (offset(&non_residue), offset(&(&non_residue - below.generator()))) {
            (Some(a), _) => format!("Integer({a})"),
            (_, Some(a)) => format!("GeneratorPlus({a})"),
            _ => panic!("a non-residue must be a small integer, or the generator plus one"),
        };
        let gamma = non_residue.pow(&((&curve.p - 1) / degree));
        let powers = (1..degree).map(|i| literal(&gamma.pow(&i.into())));
        source += &format!(
            "/// The step up to [`{name}`].
            #[derive(Clone, Copy, Debug, bytemuck::Pod, bytemuck::Zeroable)]
            #[repr(C)]
            pub struct {name}Step;
            impl tove_algebra::tower::Step for {name}Step {{
                type Base = {base};
                const NON_RESIDUE: tove_algebra::tower::NonResidue =
                    tove_algebra::tower::NonResidue::{kind};
                const FROBENIUS: &'static [{base}] = {};
            }}
            /// An extension of [`{base}`].
            pub type {name} = {}<{name}Step>;\n",
            emit::slice(powers),
            constructor(degree),
        );
    }
    let [twist, target] = [&curve.twist_field, &curve.target].map(|f| field_name(f.degree()));
    source
        + &format!(
            "/// The field of G2.\npub type Twist = {twist};
            /// The field of GT.\npub type Target = {target};\n"
        )
}

/// A constant expression for an element of any floor, the prime field included.
pub(crate) fn literal(element: &Element) -> String {
    if element.field().degree() == 1 {
        return emit::element(element.value(), element.field().p());
    }
    let parts: Vec<String> = element.parts().iter().map(literal).collect();
    format!("{}([{}])", constructor(parts.len()), parts.join(", "))
}

/// The fields of a struct expression, all of them elements.
pub(crate) fn fields(fields: &[(&str, Element)]) -> String {
    fields.iter().map(|(name, value)| format!("{name}: {}, ", literal(value))).collect()
}

/// The name of the floor of this degree.
pub(crate) fn field_name(degree: usize) -> String {
    if degree == 1 { "Fq".into() } else { format!("Fq{degree}") }
}

fn constructor(degree: usize) -> &'static str {
    if degree == 2 { "tove_algebra::tower::Quadratic" } else { "tove_algebra::tower::Cubic" }
}
