//! Making keys from fresh secrets, and proving with such a key, which stays in memory.

use tove_algebra::msm::{Coordinates, multiples_of_generator_vartime};
use tove_algebra::pairing::PairingCurve;
use tove_algebra::weierstrass::{Affine, Curve};
use tove_field::{Field, TwoAdic};

use super::prover::Header;
use super::quotient::Rows;
use super::{Fault, Part, Proof, VerifyingKey};
use crate::polynomial::{add_multiple, lagrange, most_rows, random, scaled};
use crate::r1cs::R1cs;
use crate::{TooLarge, Unsatisfied};

/// What the prover needs: the points of the sums that make A, B and C.
pub struct ProvingKey<P: PairingCurve> {
    header: Header<P>,
    /// The words of each list of points.
    lists: [(Part, Vec<u64>); 4],
}

/// The most rows that a circuit may have: its constraints, its public inputs and one more.
pub(crate) const fn limit<F: TwoAdic>() -> usize {
    most_rows::<F>(2)
}

/// Makes the keys from fresh secrets.
///
/// The constant and each public input get a row x·0 = 0, which makes their polynomials independent.
#[inline(never)]
pub fn setup_vartime<P: PairingCurve>(
    circuit: &R1cs<P::Scalar>,
) -> Result<(ProvingKey<P>, VerifyingKey<P>), TooLarge> {
    let (inputs, limit) = (1 + circuit.public, limit::<P::Scalar>());
    let size = (circuit.constraints() + inputs).next_power_of_two();
    if size > limit {
        return Err(TooLarge { limit });
    }
    let [alpha, beta, gamma, delta, tau] = [(); 5].map(|()| random::<P::Scalar>());
    let at_tau = lagrange(size, tau, size);
    let mut columns = [(); 3].map(|()| vec![P::Scalar::ZERO; circuit.variables]);
    for (row, &weight) in circuit.constraints.iter().zip(&at_tau) {
        for (side, column) in row.iter().zip(&mut columns) {
            side.0.iter().for_each(|&(variable, factor)| column[variable] += factor * weight);
        }
    }
    let [mut a, b, mut c] = columns;
    add_multiple(&mut a, P::Scalar::ONE, &at_tau[circuit.constraints()..][..inputs]);

    // βa + αb + c goes over γ for the inputs, and over δ for the other variables.
    add_multiple(&mut c, beta, &a);
    add_multiple(&mut c, alpha, &b);
    let over_delta = delta.invert();
    let odd: Vec<_> = lagrange(2 * size, tau, 2 * size).into_iter().skip(1).step_by(2).collect();
    let [public, private] =
        [scaled(&c[..inputs], gamma.invert()), scaled(&c[inputs..], over_delta)];

    let in_g1 = [&[alpha], &public[..], &a, &private, &scaled(&odd, over_delta)];
    let g1 = multiples_of_generator_vartime::<P::G1>(&in_g1.concat());
    let g2 = multiples_of_generator_vartime::<P::G2>(&[&[beta, gamma, delta], &b[..]].concat());
    let mut rest = &g1[..];
    let [_, public, a, c, h] =
        in_g1.map(|list| rest.split_off(..list.len()).expect("each scalar has a point"));
    let (alpha, beta, gamma, delta) = (g1[0], g2[0], g2[1], g2[2]);
    let header = Header { alpha, beta, delta, inputs, rows: Rows { size, turn: 1 } };
    let lists = [
        (Part::A, words(a)),
        (Part::B2, words(&g2[3..])),
        (Part::C, words(c)),
        (Part::H, words(h)),
    ];
    let verifying = VerifyingKey::new(alpha, [beta, gamma, delta], public.to_vec());
    Ok((ProvingKey { header, lists }, verifying))
}

#[inline(never)]
fn words<C: Curve>(points: &[Affine<C>]) -> Vec<u64> {
    let mut words = Vec::with_capacity(size_of_val(points) / 8);
    for &point in points {
        words.extend_from_slice(bytemuck::cast_slice(&Coordinates::<C>::from(point)));
    }
    words
}

impl<P: PairingCurve> ProvingKey<P> {
    /// Proves the circuit that the key was made for.
    #[inline(never)]
    pub fn prove_vartime(
        &self,
        circuit: &R1cs<P::Scalar>,
        witness: &[P::Scalar],
    ) -> Result<Proof<P>, Unsatisfied> {
        let [mut a, b] = circuit.factors_vartime(witness)?;
        a.extend(&witness[..=circuit.public]);
        let read = |part, start, words: &mut [u64]| copy(&self.lists, part, start, words);
        let proof = self.header.prove_vartime(&read, witness, &|| Ok([a.clone(), b.clone()]));
        proof.map_err(|_| Unsatisfied::Shape)
    }
}

fn copy(lists: &[(Part, Vec<u64>)], part: Part, start: usize, to: &mut [u64]) -> Result<(), Fault> {
    let list = lists.iter().find(|list| list.0 == part);
    let words = list.and_then(|(_, words)| words.get(start..start + to.len()));
    to.copy_from_slice(words.ok_or(Fault::Unreadable)?);
    Ok(())
}
