//! The commitments that a user gives to a verifier: tokens, bare hex or a versioned hash.

use tove_registry::Engine;

use super::error::Malformed;
use super::precompile::hash_of;
use super::proof::MOST_POSITIONS;
use super::{Result, Setup, Subject, Token};
use crate::text;

/// The commitments that a user trusts, in any of the forms that they can be given in.
pub enum Trusted {
    /// At least one token.
    Tokens(Vec<Token>),
    /// A polynomial's commitment in bare hex, on the setup's curve.
    Bare(Vec<u8>),
    /// A blob's versioned hash. It starts with the byte 1, as no compressed point does.
    Hash([u8; 32]),
}

impl Trusted {
    /// Reads tokens, or one word of hex.
    pub fn parse<'a>(words: impl Iterator<Item = &'a str>) -> Result<Self> {
        let words: Vec<_> = words.take(MOST_POSITIONS as usize + 1).collect();
        match *words {
            _ if words.len() as u64 > MOST_POSITIONS => Err(Malformed::TooManyTokens.into()),
            [word] if text::is_hex(word) => {
                let bytes =
                    text::hex(word).map_err(|error| Malformed::Hex("the commitment", error))?;
                Ok(match <[u8; 32]>::try_from(&bytes[..]) {
                    Ok(hash @ [1, ..]) => Self::Hash(hash),
                    _ => Self::Bare(bytes),
                })
            }
            _ => words.iter().map(|word| word.parse()).collect::<Result<_>>().map(Self::Tokens),
        }
    }

    /// The curve that the first token names, if there is one.
    pub fn engine(&self) -> Option<&'static Engine> {
        if let Self::Tokens(tokens) = self {
            tokens.first().map(|token| token.engine)
        } else {
            None
        }
    }

    /// The tokens, each checked to be of this setup and a point of G1. A versioned hash gives none.
    pub fn tokens(&self, setup: &Setup) -> Result<Vec<Token>> {
        let tokens = match self {
            Self::Tokens(tokens) => tokens.clone(),
            Self::Bare(point) => vec![Token::new(setup, Subject::Polynomial, point)],
            Self::Hash(_) => setup.require_ethereum("a versioned hash").map(|()| Vec::new())?,
        };
        tokens.iter().try_for_each(|token| token.check(setup))?;
        Ok(tokens)
    }

    /// Whether this is a versioned hash, and that of the token.
    pub fn is_hash_of(&self, token: &Token) -> bool {
        token.subject == Subject::Polynomial
            && matches!(self, Self::Hash(hash) if hash_of(&token.point) == Some(*hash))
    }

    /// Whether these are the commitments that are trusted, in order.
    pub fn are(&self, found: &[Token]) -> bool {
        let same = |(a, b): (&Token, &Token)| a.identity() == b.identity();
        match (self, found) {
            (Self::Tokens(tokens), _) => {
                tokens.len() == found.len() && tokens.iter().zip(found).all(same)
            }
            (Self::Bare(point), [token]) => {
                token.subject == Subject::Polynomial && token.point == *point
            }
            (_, [token]) => self.is_hash_of(token),
            _ => false,
        }
    }
}
