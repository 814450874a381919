//! Choosing the layout for a group and an encoding, and the lengths that it reads.

use tove_derive::{Element, Field, Point};
use tove_registry::{Calculator, ElementFault, Group};

use super::{Curve, Parsed, arkworks, eip2537, list, native, small};
use crate::integers::from_big_endian;
use crate::text::{self, HexError, NumberError};

/// A way to write elements.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Encoding {
    /// tove's own. It also reads lists and EIP-2537, which cannot be mistaken for it.
    Tove,
    /// That of arkworks. Both of its forms are read, whichever is written.
    Arkworks {
        /// Whether to write points without their second coordinate.
        is_compressed: bool,
    },
    /// That of the EVM's precompiles for bls12-381. It has none for GT, which keeps tove's.
    Eip2537,
    /// A list of coordinates.
    Decimal,
}

/// Why a text is not an element.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs)]
pub enum ReadError {
    #[error(transparent)]
    Hex(#[from] HexError),
    #[error(transparent)]
    Number(#[from] NumberError),
    #[error("its brackets do not match")]
    Brackets,
    #[error("its third coordinate is not 1")]
    NotAffine,
    #[error("the count of its numbers is {found}, not {expected}")]
    Count { found: usize, expected: usize },
    /// Each length that is read comes with the name of its form, if there are several.
    #[error("no encoding has {found} bytes")]
    Length { found: usize, expected: Vec<(usize, &'static str)> },
    #[error("it is not an element")]
    Fault(ElementFault),
}

impl From<ElementFault> for ReadError {
    fn from(fault: ElementFault) -> Self {
        Self::Fault(fault)
    }
}

/// How the bytes of one group are laid out.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Layout {
    Native,
    Eip2537,
    ArkworksWeierstrass,
    ArkworksEdwards,
    ArkworksTarget,
}

/// Reads and writes the elements of one group, in one model and one encoding.
pub struct Codec<'a> {
    curve: &'a Curve,
    calculator: &'a dyn Calculator,
    encoding: Encoding,
    layout: Layout,
    /// The lengths that are read.
    lengths: Vec<(usize, &'static str)>,
}

impl<'a> Codec<'a> {
    /// `None` if the encoding has no form for the group of this calculator of the curve.
    pub fn new(
        curve: &'a Curve,
        calculator: &'a dyn Calculator,
        encoding: Encoding,
    ) -> Option<Self> {
        let (group, model) = (calculator.group(), calculator.model());
        let (has_pairing, is_bls12_381) = (curve.pairing().is_some(), curve.name() == "bls12-381");
        let layout = match (encoding, group) {
            (Encoding::Tove | Encoding::Decimal, _) => Layout::Native,
            (Encoding::Eip2537, _) if !is_bls12_381 => return None,
            (Encoding::Eip2537, Group::Gt) => Layout::Native,
            (Encoding::Eip2537, _) => Layout::Eip2537,
            (_, Group::Gt) => Layout::ArkworksTarget,
            // On this curve arkworks replaces its own rule with Zcash's, which is tove's too.
            _ if is_bls12_381 => Layout::Native,
            _ if has_pairing => Layout::ArkworksWeierstrass,
            _ if model == "edwards" => Layout::ArkworksEdwards,
            _ => return None,
        };
        let both = |[short, long]: [usize; 2]| vec![(short, "compressed"), (long, "uncompressed")];
        let mut lengths = match layout {
            Layout::Eip2537 => vec![(eip2537::length(group), "")],
            Layout::ArkworksWeierstrass => both(arkworks::lengths(curve.field(group))),
            Layout::ArkworksEdwards => both([32, 64]),
            Layout::ArkworksTarget => vec![(arkworks::element_length(curve.field(group)), "")],
            // Its generator would cost a pairing, so its one length is left to the calculator.
            Layout::Native if group == Group::Gt => Vec::new(),
            Layout::Native => match calculator.generator().len() {
                short
                    if has_pairing
                        || curve.is_edwards() && !["edwards", "zcash"].contains(&model) =>
                {
                    both([short, 2 * short])
                }
                only => vec![(only, "")],
            },
        };
        if encoding == Encoding::Tove && is_bls12_381 && group != Group::Gt {
            lengths.push((eip2537::length(group), "EIP-2537"));
        }
        Some(Self { curve, calculator, encoding, layout, lengths })
    }

    fn field(&self) -> &'a Field {
        self.curve.field(self.calculator.group())
    }

    /// Whether the text is to be read as a list of numbers, and not as hex.
    pub fn takes_as_list(&self, text: &str) -> bool {
        self.encoding == Encoding::Decimal || self.encoding == Encoding::Tove && list::is_list(text)
    }

    /// What the text stands for, as the calculator takes it. The calculator has yet to test it.
    pub fn read_vartime(&self, text: &str) -> Result<Vec<u8>, ReadError> {
        if self.takes_as_list(text) {
            return self.read_list(text);
        }
        let bytes = text::hex(text)?;
        let form = self.lengths.iter().position(|(length, _)| *length == bytes.len());
        if form.is_none() && !self.lengths.is_empty() {
            return Err(ReadError::Length { found: bytes.len(), expected: self.lengths.clone() });
        }
        let own = |point: Parsed| native::write(self.field(), &point);
        Ok(match (self.layout, form) {
            (Layout::Eip2537, _) | (Layout::Native, Some(2)) => {
                own(eip2537::read(self.field(), &bytes)?)
            }
            (Layout::Native, _) | (Layout::ArkworksEdwards, Some(0)) => bytes,
            (Layout::ArkworksWeierstrass, _) => own(arkworks::read(self.field(), &bytes)?),
            (Layout::ArkworksTarget, _) => {
                native::write_element(&arkworks::read_element(self.field(), &bytes)?)
            }
            (Layout::ArkworksEdwards, _) => {
                let read = |bytes| arkworks::read_element(self.field(), bytes);
                small::encode(self.calculator, true, &[read(&bytes[..32])?, read(&bytes[32..])?])?
            }
        })
    }

    fn read_list(&self, text: &str) -> Result<Vec<u8>, ReadError> {
        let field = self.field();
        if self.calculator.group() == Group::Gt {
            return Ok(native::write_element(&list::read_element(field, text)?));
        }
        let pair = list::read_pair(field, text)?;
        Ok(match self.curve.pairing() {
            Some(_) => native::write(field, &Parsed::from_pair(pair)),
            None => small::encode(self.calculator, self.curve.is_edwards(), &pair)?,
        })
    }

    /// The text of an element that the calculator gave.
    ///
    /// # Panics
    /// If it is not one.
    pub fn write_vartime(&self, element: &[u8]) -> String {
        let value = || native::read_element(self.field(), element).expect("it is in the group");
        let pair = || self.point(element).unwrap_or([self.field().zero(), self.field().zero()]);
        let is_compressed = self.encoding != Encoding::Arkworks { is_compressed: false };
        let is_target = self.calculator.group() == Group::Gt;
        hex::encode(match self.layout {
            _ if self.encoding == Encoding::Decimal && is_target => return list::write(&[value()]),
            _ if self.encoding == Encoding::Decimal => return list::write(&pair()),
            Layout::Native | Layout::ArkworksEdwards if is_compressed => element.to_vec(),
            Layout::Native => match self.point(element) {
                Some(pair) => native::write(self.field(), &Parsed::Whole(pair)),
                None => native::uncompressed_identity(self.field()),
            },
            Layout::Eip2537 => eip2537::write(self.field(), &self.point(element)),
            Layout::ArkworksWeierstrass => {
                arkworks::write(self.field(), &self.point(element), is_compressed)
            }
            Layout::ArkworksEdwards => pair().iter().flat_map(arkworks::write_element).collect(),
            Layout::ArkworksTarget => arkworks::write_element(&value()),
        })
    }

    /// The models of a pairing curve share their encodings, which hold Weierstrass coordinates.
    fn point(&self, element: &[u8]) -> Point {
        let calculator = match self.curve.pairing() {
            Some(_) => self.curve.calculators(self.calculator.group())[0],
            None => self.calculator,
        };
        pair_of(calculator, self.field(), element).expect("it is in the group")
    }
}

/// The first two coordinates of an element in the calculator's model.
pub(super) fn pair_of(
    calculator: &dyn Calculator,
    field: &Field,
    element: &[u8],
) -> Result<Point, ElementFault> {
    let coordinates = calculator.coordinates_vartime(element).map_err(|bad| bad.fault)?;
    let value = |coordinate: &tove_registry::Coordinate| -> Element {
        let numbers = coordinate.coefficients.iter().map(|bytes| from_big_endian(bytes));
        field.element(&numbers.collect::<Vec<_>>())
    };
    Ok(coordinates.first_chunk().map(|pair| pair.each_ref().map(value)))
}
