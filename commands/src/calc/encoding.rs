//! The names of the encodings, and the words for what they refuse.

use clap::ValueEnum;
use tove_formats::points::{Encoding, ReadError};
use tove_registry::ElementFault;

use crate::frame::{Error, Result, count};

#[derive(Clone, Copy, Default, PartialEq, Eq, ValueEnum)]
pub(super) enum EncodingName {
    /// tove's own, which on pairing curves is that of Zcash and gnark-crypto
    #[default]
    Tove,
    /// arkworks' CanonicalSerialize, written compressed
    Arkworks,
    /// The same, written uncompressed
    ArkworksUncompressed,
    /// The EVM's padded coordinates on bls12-381
    #[value(alias = "eip-2537")]
    Eip2537,
    /// A JSON list of the coordinates
    Decimal,
}

impl EncodingName {
    pub(super) fn name(self) -> String {
        self.to_possible_value().expect("none is skipped").get_name().into()
    }

    /// The error for a group that has no form in this encoding.
    pub(super) fn missing(self, group: &str) -> Error {
        let hint = match self {
            Self::Eip2537 => {
                "it is for bls12-381; --encoding decimal gives any curve's coordinates"
            }
            _ => "it is for the pairing curves, and the edwards model of bandersnatch and jubjub",
        };
        Error::invalid(format!("the encoding {} has no form for {group}", self.name())).hint(hint)
    }
}

impl From<EncodingName> for Encoding {
    fn from(name: EncodingName) -> Self {
        match name {
            EncodingName::Tove => Self::Tove,
            EncodingName::Arkworks => Self::Arkworks { is_compressed: true },
            EncodingName::ArkworksUncompressed => Self::Arkworks { is_compressed: false },
            EncodingName::Eip2537 => Self::Eip2537,
            EncodingName::Decimal => Self::Decimal,
        }
    }
}

/// Why well-formed text is not an element. Text that is not even hex or a list gives an error.
pub(super) fn cause(error: ReadError) -> Result<String> {
    match error {
        ReadError::Hex(error) => Err(error.into()),
        ReadError::Number(error) => Err(error.into()),
        ReadError::Brackets => Err(Error::invalid(error.to_string())),
        ReadError::NotAffine => {
            Err(Error::invalid(error.to_string()).hint("give the affine coordinates x and y"))
        }
        ReadError::Count { found, expected } => {
            Ok(format!("it has {}, not {expected}", count(found, "number")))
        }
        ReadError::Length { found, expected } => {
            let name = |(length, form): &(usize, &str)| match *form {
                "" => format!("{length} bytes"),
                form => format!("{length} bytes ({form})"),
            };
            let names: Vec<_> = expected.iter().map(name).collect();
            Ok(format!("it has {}, not {}", count(found, "byte"), names.join(" or ")))
        }
        ReadError::Fault(fault) => Ok(describe(fault)),
    }
}

pub(super) fn describe(fault: ElementFault) -> String {
    match fault {
        ElementFault::Length { expected } => format!("its length is not {expected} bytes"),
        ElementFault::NotCanonical => "its encoding is not canonical".into(),
        ElementFault::NotOnCurve => "no point of the curve has this encoding".into(),
        ElementFault::NotInGroup => "it lies outside the group of prime order".into(),
    }
}
