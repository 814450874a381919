//! From coordinates to an element, on the curves without a pairing.
//!
//! Their encodings hold one coordinate and at most a sign. So the few encodings that the coordinates
//! could have are tried, and the one that decodes to the same point is right.

use tove_derive::Element;
use tove_registry::{Calculator, ElementFault};

use super::codec::pair_of;
use crate::integers::{big_endian, little_endian};

const WIDTH: usize = 32;

/// The element with these coordinates in the calculator's model. (0, 0) is the point at infinity.
pub(super) fn encode(
    calculator: &dyn Calculator,
    is_edwards: bool,
    pair: &[Element; 2],
) -> Result<Vec<u8>, ElementFault> {
    let ([x, y], field) = (pair, pair[0].field());
    let plain = |value: &Element| little_endian(value.value(), WIDTH);
    let candidates = match (calculator.model(), is_edwards) {
        _ if x.is_zero() && y.is_zero() => {
            Vec::from_iter(calculator.mul(&[], &calculator.generator()))
        }
        ("edwards" | "zcash", _) => {
            let mut signed = plain(y);
            signed[WIDTH - 1] |= 0x80;
            vec![plain(y), signed]
        }
        (_, true) => vec![[x, y].map(|c| big_endian(c.value(), WIDTH)).concat()],
        ("quartic", _) => vec![plain(y), plain(&-y)],
        _ => Vec::from_iter(x.inverse().map(|inverse| plain(&(y * inverse)))),
    };
    // On the quartic, (e, u) and (−e, −u) are one element.
    let twin = (calculator.model() == "quartic").then(|| [-x, -y]);
    let mut fault = ElementFault::NotOnCurve;
    for candidate in candidates {
        match pair_of(calculator, field, &candidate) {
            Ok(found) => {
                let found = found.unwrap_or([field.zero(), field.zero()]);
                if found == *pair || Some(found) == twin {
                    return Ok(candidate);
                }
            }
            Err(ElementFault::NotInGroup) => fault = ElementFault::NotInGroup,
            Err(_) => {}
        }
    }
    Err(fault)
}
