//! Which of the trusted commitments each proof is checked against.

use std::collections::HashMap;

use tove_formats::kzg::{self, Proof, Subject, Token};

use crate::frame::{Error, Result};
use crate::kzg::setup::Loaded;

/// The trusted tokens. A proof of polynomials' values must open them all, and any other proof is for
/// one of them.
pub(super) struct List<'a> {
    tokens: &'a [Token],
    /// The first position of each commitment to a file or a folder.
    positions: HashMap<(&'static str, &'a [u8]), usize>,
}

impl<'a> List<'a> {
    pub(super) fn new(tokens: &'a [Token]) -> Self {
        let of_bytes = |(_, token): &(usize, &Token)| token.subject() != Subject::Polynomial;
        let listed = tokens.iter().enumerate().rev().filter(of_bytes);
        Self { tokens, positions: listed.map(|(at, token)| (token.identity(), at)).collect() }
    }

    /// The tokens that the proof `name` must be true for.
    pub(super) fn tokens_for(
        &self,
        proof: &Proof,
        name: &str,
        loaded: &Loaded,
    ) -> Result<&'a [Token]> {
        let named = &proof.tokens()[0];
        let wanted = self.tokens.first().map_or(Subject::Polynomial, Token::subject);
        let subjects = [named.subject(), wanted];
        match self.positions.get(&named.identity()) {
            Some(&at) => Ok(&self.tokens[at..=at]),
            None if self.positions.len() > 1 => {
                Err(loaded.explain(kzg::Error::OtherCommitment, name))
            }
            None if subjects[0] != wanted && subjects.contains(&Subject::Folder) => {
                let [about, wanted] = subjects.map(noun);
                Err(Error::invalid(format!(
                    "{name} is about {about}, and the commitment is to {wanted}"
                )))
            }
            None => Ok(self.tokens),
        }
    }
}

/// "a file", "a folder", "a polynomial".
fn noun(subject: Subject) -> &'static str {
    match subject {
        Subject::File => "a file",
        Subject::Folder => "a folder",
        _ => "a polynomial",
    }
}
