//! The textbook arithmetic of `tove-derive` behind the calculator's traits, for a curve that has no
//! engine. It reads and writes what an engine would. None of it is constant-time.

use std::sync::Arc;

use tove_derive::{BigInt, Element, PairingCurve, Point};
use tove_registry::{BadElement, Calculator, Coordinate, ElementFault, Group, PairingCalculator};

use super::{Parsed, native};
use crate::integers::{big_endian, from_little_endian};

/// G1 or G2.
pub(super) struct Points {
    pub(super) curve: Arc<PairingCurve>,
    pub(super) group: Group,
}

/// GT and the pairing.
pub(super) struct Target {
    pub(super) curve: Arc<PairingCurve>,
}

fn coordinate(name: &'static str, x: &Element) -> Coordinate {
    let width = native::width(x.field());
    Coordinate {
        name,
        coefficients: x.coefficients().iter().map(|c| big_endian(c, width)).collect(),
    }
}

fn reduced(scalar: &[u8], curve: &PairingCurve) -> BigInt {
    from_little_endian(scalar) % &curve.r
}

/// The terms of a plain sum.
fn once_each<'a>(elements: &[&'a [u8]]) -> Vec<(&'static [u8], &'a [u8])> {
    elements.iter().map(|element| (&[1][..], *element)).collect()
}

fn read_point(
    group: &tove_derive::Group,
    r: &BigInt,
    index: usize,
    bytes: &[u8],
) -> Result<Point, BadElement> {
    let (curve, bad) = (&group.curve, |fault| BadElement { index, fault });
    let pair = match native::read(curve.field(), bytes).map_err(bad)? {
        Parsed::Identity => return Ok(None),
        Parsed::Compressed { x, is_larger } => {
            curve.lift(&x).map(|[x, y]| [x, if is_larger { -y } else { y }])
        }
        Parsed::Whole([x, y]) => (y.square() == curve.y_squared(&x)).then_some([x, y]),
    };
    let point = Some(pair.ok_or(bad(ElementFault::NotOnCurve))?);
    if curve.mul(&point, r).is_none() { Ok(point) } else { Err(bad(ElementFault::NotInGroup)) }
}

impl Points {
    fn parameters(&self) -> &tove_derive::Group {
        if self.group == Group::G1 { &self.curve.g1 } else { &self.curve.g2 }
    }

    fn read(&self, index: usize, bytes: &[u8]) -> Result<Point, BadElement> {
        read_point(self.parameters(), &self.curve.r, index, bytes)
    }

    fn write(&self, point: Point) -> Vec<u8> {
        let compress = |[x, y]: [Element; 2]| Parsed::Compressed { x, is_larger: y.is_larger() };
        native::write(self.parameters().curve.field(), &point.map_or(Parsed::Identity, compress))
    }
}

impl Calculator for Points {
    fn group(&self) -> Group {
        self.group
    }

    fn model(&self) -> &'static str {
        "weierstrass"
    }

    fn generator(&self) -> Vec<u8> {
        self.write(Some(self.parameters().generator().clone()))
    }

    fn check_vartime(&self, element: &[u8]) -> Result<(), BadElement> {
        self.read(0, element).map(drop)
    }

    fn mul(&self, scalar: &[u8], element: &[u8]) -> Result<Vec<u8>, BadElement> {
        self.msm_vartime(&[(scalar, element)])
    }

    fn add_vartime(&self, elements: &[&[u8]]) -> Result<Vec<u8>, BadElement> {
        self.msm_vartime(&once_each(elements))
    }

    fn msm_vartime(&self, terms: &[(&[u8], &[u8])]) -> Result<Vec<u8>, BadElement> {
        let (curve, mut sum) = (&self.parameters().curve, None);
        for (index, (scalar, element)) in terms.iter().enumerate() {
            let term = curve.mul(&self.read(index, element)?, &reduced(scalar, &self.curve));
            sum = curve.add(&sum, &term);
        }
        Ok(self.write(sum))
    }

    fn hash_vartime(&self, _: &[u8], _: Option<&[u8]>) -> Option<Vec<u8>> {
        None
    }

    fn coordinates_vartime(&self, element: &[u8]) -> Result<Vec<Coordinate>, BadElement> {
        let named = |[x, y]: [Element; 2]| vec![coordinate("x", &x), coordinate("y", &y)];
        Ok(self.read(0, element)?.map_or(Vec::new(), named))
    }

    fn endomorphism_vartime(&self, element: &[u8]) -> Option<Result<Vec<u8>, BadElement>> {
        Some(self.read(0, element).map(|point| self.write(self.parameters().endomorphism(&point))))
    }
}

impl Target {
    fn read(&self, index: usize, bytes: &[u8]) -> Result<Element, BadElement> {
        let (field, bad) = (&self.curve.target, |fault| BadElement { index, fault });
        let x = native::read_element(field, bytes).map_err(bad)?;
        if x.pow(&self.curve.r) == field.one() { Ok(x) } else { Err(bad(ElementFault::NotInGroup)) }
    }
}

impl Calculator for Target {
    fn group(&self) -> Group {
        Group::Gt
    }

    fn model(&self) -> &'static str {
        "cyclotomic"
    }

    fn generator(&self) -> Vec<u8> {
        let [p, q] = [&self.curve.g1, &self.curve.g2].map(|group| Some(group.generator().clone()));
        native::write_element(&self.curve.ate_pairing(&p, &q))
    }

    fn check_vartime(&self, element: &[u8]) -> Result<(), BadElement> {
        self.read(0, element).map(drop)
    }

    fn mul(&self, scalar: &[u8], element: &[u8]) -> Result<Vec<u8>, BadElement> {
        self.msm_vartime(&[(scalar, element)])
    }

    fn add_vartime(&self, elements: &[&[u8]]) -> Result<Vec<u8>, BadElement> {
        self.msm_vartime(&once_each(elements))
    }

    fn msm_vartime(&self, terms: &[(&[u8], &[u8])]) -> Result<Vec<u8>, BadElement> {
        let mut product = self.curve.target.one();
        for (index, (scalar, element)) in terms.iter().enumerate() {
            product = product * self.read(index, element)?.pow(&reduced(scalar, &self.curve));
        }
        Ok(native::write_element(&product))
    }

    fn hash_vartime(&self, _: &[u8], _: Option<&[u8]>) -> Option<Vec<u8>> {
        None
    }

    fn coordinates_vartime(&self, element: &[u8]) -> Result<Vec<Coordinate>, BadElement> {
        Ok(vec![coordinate("x", &self.read(0, element)?)])
    }
}

impl PairingCalculator for Target {
    fn models(&self) -> Vec<&'static str> {
        ["ate"].into_iter().chain(self.curve.tate_loop().map(|_| "tate")).collect()
    }

    fn pair_in_model_vartime(
        &self,
        model: usize,
        pairs: &[(&[u8], &[u8])],
    ) -> Result<(Vec<u8>, bool), BadElement> {
        let PairingCurve { g1, g2, r, target, .. } = &*self.curve;
        let mut product = target.one();
        for (index, (p, q)) in pairs.iter().enumerate() {
            let (p, q) = (read_point(g1, r, 2 * index, p)?, read_point(g2, r, 2 * index + 1, q)?);
            let tate = (model == 1).then(|| self.curve.tate_pairing(&p, &q)).flatten();
            product = product * tate.unwrap_or_else(|| self.curve.ate_pairing(&p, &q));
        }
        Ok((native::write_element(&product), product == target.one()))
    }
}
