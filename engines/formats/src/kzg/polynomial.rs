//! Committing to polynomials, and proving their values.

use tove_registry::{Form, PointOpening};

use super::proof::{Body, check_count};
use super::{Error, Proof, Result, Setup, Subject, Token};

#[doc(hidden)]
impl Setup {
    /// The commitment to a polynomial, whose scalars are back to back.
    pub fn commit_polynomial(&self, form: Form, scalars: &[u8]) -> Result<Token> {
        Ok(Token::new(self, Subject::Polynomial, &self.points().commit_vartime(form, scalars)?))
    }

    /// Proves the values of all the polynomials at each of the points, and checks the proof.
    pub fn prove_values(
        &self,
        form: Form,
        polynomials: &[&[u8]],
        points: &[&[u8]],
    ) -> Result<Proof> {
        check_count(points.len() as u64 * polynomials.len() as u64, "values")?;
        let openings = self.points().open_vartime(form, polynomials, points)?;
        if !self.points().verify_vartime(&openings)? {
            return Err(Error::Unsound);
        }
        let commitments = openings[0].commitments.iter();
        let tokens =
            commitments.map(|point| Token::new(self, Subject::Polynomial, point)).collect();
        Ok(Proof(Body::Polynomials(tokens, openings)))
    }
}

#[doc(hidden)]
impl Proof {
    /// A bare point, taken as the proof that the polynomial of `token` is `y` at `z`.
    pub fn bare(token: &Token, z: &[u8], y: &[u8], proof: Vec<u8>) -> Self {
        let (commitments, values) = (vec![token.point.clone()], vec![y.to_vec()]);
        let opening = PointOpening { commitments, z: z.to_vec(), values, proof };
        Self(Body::Polynomials(vec![token.clone()], vec![opening]))
    }
}
