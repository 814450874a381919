//! What is wrong with a setup, in words.

use tove_formats::kzg::internal::fault_words;
use tove_registry::{Section, SetupError};

use crate::frame::Error;

fn section_words(section: Section) -> &'static str {
    match section {
        Section::Header => "header",
        Section::Contributions => "contributions",
        Section::G2Powers => "powers in G2",
        Section::G1Powers => "powers in G1",
        Section::Lagrange => "Lagrange points",
    }
}

/// The error for the setup `name`. For a failed write, `name` should be the output's.
pub(crate) fn explain(error: SetupError, name: &str) -> Error {
    let again = "copy or download it again";
    match error {
        SetupError::Read(cause) => Error::io("read", name, &cause),
        SetupError::Write(cause) => Error::io("write", name, &cause),
        SetupError::NotASetup => Error::invalid(format!("{name} is not a setup")),
        SetupError::Version => {
            Error::invalid(format!("{name} is damaged, or is of a later version of tove"))
        }
        SetupError::Length { expected, found } => {
            let how = if found < expected { "is truncated" } else { "is damaged" };
            Error::invalid(format!(
                "{name} {how}: it has {found} bytes, and should have {expected}"
            ))
            .hint(again)
        }
        SetupError::Damaged(section) => Error::invalid(format!(
            "{name} is damaged or truncated, in its {}",
            section_words(section)
        ))
        .hint(again),
        SetupError::Point { section, index, fault } => {
            let (section, fault) = (section_words(section), fault_words(fault));
            Error::invalid(format!("{name}: point {index} of the {section} {fault}"))
        }
        SetupError::Count { section, found, least, most } => {
            let section = section_words(section);
            Error::invalid(format!(
                "{name}: a setup has from {least} to {most} {section}, not {found}"
            ))
        }
        SetupError::Inconsistent(section) => {
            let section = section_words(section);
            Error::failed(format!(
                "{name} is inconsistent: its {section} are not of the same secret as the rest"
            ))
            .reason("inconsistent")
        }
        SetupError::Contribution(index) => {
            Error::failed(format!("{name}: the proof of contribution {} is false", index + 1))
                .reason("false-contribution")
        }
        SetupError::TrivialSecret => Error::invalid(format!(
            "{name}: the secret is 0, 1 or another root of unity, which anyone can guess"
        )),
        SetupError::SecretOutOfRange => {
            Error::invalid(format!("{name}: the secret is not below the modulus"))
        }
    }
}
