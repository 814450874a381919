//! Field elements and equations, written as in a paper.

use tove_derive::{BigInt, Element, PairingCurve, Twist, integer::hex};

/// The names of the roots that are adjoined at each extension of a tower.
pub(super) const GENERATORS: [&str; 4] = ["u", "v", "w", "z"];

/// Decimal if it is short, and otherwise hex.
pub(super) fn number(n: &BigInt) -> String {
    if n.bits() < 64 { n.to_string() } else { hex(n) }
}

/// The sum of coefficient·monomial, with `times` between the two. Zero terms are left out.
pub(super) fn sum<S: AsRef<str>>(
    terms: impl IntoIterator<Item = (BigInt, S)>,
    times: &str,
) -> String {
    let mut text = String::new();
    for (coefficient, monomial) in terms.into_iter().filter(|(c, _)| *c != BigInt::ZERO) {
        text += match (text.is_empty(), coefficient < BigInt::ZERO) {
            (true, false) => "",
            (true, true) => "-",
            (false, false) => " + ",
            (false, true) => " - ",
        };
        text += &match (number(&coefficient.magnitude().clone().into()), monomial.as_ref()) {
            (size, "") => size,
            (size, monomial) if size == "1" => monomial.into(),
            (size, monomial) => format!("{size}{times}{monomial}"),
        };
    }
    if text.is_empty() { "0".into() } else { text }
}

/// An element as a polynomial in the generators of its tower, with coefficients nearest to zero.
pub(super) fn element(x: &Element, times: &str) -> String {
    let mut basis = vec![String::new()];
    for ((degree, _), name) in x.field().floors().iter().zip(GENERATORS) {
        let powers = [String::new(), name.into(), format!("{name}^2")];
        let product = |low: &String, high: &String| match low.is_empty() || high.is_empty() {
            true => format!("{low}{high}"),
            false => format!("{low}{times}{high}"),
        };
        let rows =
            powers[..*degree].iter().map(|high| basis.iter().map(move |low| product(low, high)));
        basis = rows.flatten().collect();
    }
    sum(x.centred().into_iter().zip(basis), times)
}

/// An element as a factor: in brackets if it has several terms.
fn factor(x: &Element) -> String {
    let text = element(x, "");
    if text.contains(' ') { format!("({text})") } else { text }
}

/// The polynomial whose root is `name`.
pub(super) fn minimal_polynomial(name: &str, degree: usize, nonresidue: &Element) -> String {
    format!("{name}^{degree} - {}", factor(nonresidue)).replace("- -", "+ ")
}

/// The equations of a pairing curve and of its twist.
pub(super) fn equations(curve: &PairingCurve) -> [String; 2] {
    let variable = if curve.spec.family.twist_degree() == 4 { "x" } else { "" };
    let equation = |coefficient: BigInt, monomial: &str| {
        format!("y^2 = {}", sum([(1.into(), "x^3"), (coefficient, monomial)], ""))
    };
    let (coefficient, xi) = (BigInt::from(curve.spec.coefficient), factor(&curve.xi));
    let plain = equation(coefficient.clone(), variable);
    let twisted = match (curve.spec.twist, &curve.xi.centred()[..]) {
        (Twist::D, _) if xi.starts_with('-') => format!("{plain}/({xi})"),
        (Twist::D, _) => format!("{plain}/{xi}"),
        (Twist::M, [xi]) => equation(coefficient * xi, variable),
        (Twist::M, _) => equation(coefficient, &format!("{xi}{variable}")),
    };
    [plain, twisted]
}

/// A fraction of small integers times a monomial, as a further term: ` - 1/2`.
pub(super) fn fraction_term([numerator, denominator]: [i64; 2], monomial: &str) -> String {
    let term = |n: i64| sum([(n.abs().into(), monomial)], "");
    let sign = if numerator < 0 { '-' } else { '+' };
    match (numerator, numerator % denominator) {
        (0, _) => String::new(),
        (_, 0) => format!(" {sign} {}", term(numerator / denominator)),
        _ => format!(" {sign} {}/{denominator}", term(numerator)),
    }
}
