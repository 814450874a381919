//! Writes the other models that Bos, Costello and Naehrig, "Exponentiating in Pairing Groups", give
//! for their curves, and their own Weierstrass baseline.

use tove_derive::{Element, Weierstrass};

use crate::emit::slice;
use crate::tower::fields;

/// The group's `OTHER_MODELS`, if it has any.
pub(crate) fn items(name: &str, marker: &str, curve: &Weierstrass) -> String {
    let order_two = |coefficients: &[i64]| {
        let theta = curve.field().element(coefficients);
        assert!(curve.y_squared(&theta).is_zero(), "(θ, 0) is on the curve");
        theta
    };
    let mut others = match (name, marker) {
        ("bls12-635", "G1") => vec![hessian(curve), quartic(order_two(&[-1]))],
        ("kss18-508", "G2") | ("bls24-629", "G1") => vec![hessian(curve)],
        ("bls24-629", "G2") => {
            let theta = order_two(&[0, 0, 1, 1]);
            vec![edwards(theta.clone()), quartic(theta)]
        }
        ("bn254n" | "bls12-635" | "kss18-508", _) => Vec::new(),
        _ => return String::new(),
    };
    others.push("PaperWeierstrass::<Self>::NEW".into());
    let models = slice(others.iter().map(|model| format!("&tove_algebra::models::{model}")));
    format!("const OTHER_MODELS: &[&dyn tove_algebra::models::Model<Self>] = {models};\n")
}

fn hessian(curve: &Weierstrass) -> String {
    let alpha = curve.b.sqrt().expect("the curve has a point of order three");
    let s = curve.field().int(-3).sqrt().expect("the field has cube roots of unity");
    format!("Hessian {{ {} }}", fields(&[("alpha", alpha), ("s", s)]))
}

fn quartic(theta: Element) -> String {
    let (twice_a, d) = (&theta * -3 / 2, theta.square() * -3 / 16);
    format!("Quartic {{ {} }}", fields(&[("theta", theta), ("twice_a", twice_a), ("d", d)]))
}

fn edwards(theta: Element) -> String {
    let kappa = &theta * theta.field().int(3).sqrt().expect("3 is a square");
    let (a, d) = (&theta * 3 + &kappa * 2, &theta * 3 - &kappa * 2);
    format!("Edwards {{ {} }}", fields(&[("theta", theta), ("kappa", kappa), ("a", a), ("d", d)]))
}
