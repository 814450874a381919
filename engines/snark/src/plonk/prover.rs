//! PlonK's setup and prover.

use tove_algebra::msm::{msm_vartime, multiples_of_generator_vartime};
use tove_algebra::pairing::{PairingCurve, Prepared};
use tove_algebra::parallel;
use tove_algebra::weierstrass::{Affine, Curve, Jacobian};
use tove_field::{Field, TwoAdic};
use tove_protocols::kzg::{Verifier, divide_coefficients};

use super::transcript::Transcript;
use super::{
    Circuit, Dimensions, Proof, VerifyingKey, gate_value, labels, limit, linearise, tagged,
};
use crate::polynomial::{
    Roots, add_multiple, evaluate, geometric, invert_all, power, random, root, scaled, shift,
};
use crate::{TooLarge, Unsatisfied};

/// The quotient has 3n + 6 coefficients, and from this size on its 4n values determine it.
const LEAST_SIZE: usize = 8;

/// What the prover needs.
pub(crate) struct ProvingKey<P: PairingCurve> {
    tables: Tables<P::Scalar>,
    fixed: [Affine<P::G1>; 8],
    powers: Vec<Affine<P::G1>>,
}

/// The circuit as polynomials.
struct Tables<F: TwoAdic> {
    shape: Dimensions,
    /// The n rows, and the 4n points on whose coset the quotient is found.
    rows: Roots<F>,
    wide: Roots<F>,
    /// For each wire of each row, the label of the next place that has the same variable.
    permutation: [Vec<F>; 3],
    /// The selectors and the permutations, as coefficients and as values on the wide coset.
    coefficients: [Vec<F>; 8],
    values: [Vec<F>; 8],
    /// The first Lagrange polynomial on the wide coset.
    first_row: Vec<F>,
}

/// Makes a KZG setup from a fresh secret, and commits to the circuit.
#[inline(never)]
pub(crate) fn setup_vartime<P: PairingCurve>(
    circuit: &Circuit<P::Scalar>,
) -> Result<(ProvingKey<P>, VerifyingKey<P>), TooLarge> {
    let size = (circuit.public + circuit.gates.len()).next_power_of_two().max(LEAST_SIZE);
    let limit = limit::<P::Scalar>();
    if size > limit {
        return Err(TooLarge { limit });
    }
    let (shape, tau) = (Dimensions { size, public: circuit.public }, random());
    let powers = multiples_of_generator_vartime(&geometric(P::Scalar::ONE, tau, size + 3));
    let tau_g2 = Jacobian::<P::G2>::GENERATOR.mul_vartime(&tau).to_affine_vartime();
    let [g2, tau_g2] = [P::G2::GENERATOR, tau_g2].each_ref().map(Prepared::new);
    let tables = Tables::new(circuit, shape);
    let fixed =
        tables.coefficients.each_ref().map(|polynomial| commit_vartime(&powers, polynomial));
    let kzg = Verifier { g1: P::G1::GENERATOR, g2, tau_g2 };
    Ok((ProvingKey { tables, fixed, powers }, VerifyingKey { shape, fixed, kzg }))
}

#[inline(never)]
fn commit_vartime<C: Curve>(powers: &[Affine<C>], coefficients: &[C::Scalar]) -> Affine<C> {
    msm_vartime(&powers[..coefficients.len()], coefficients).to_affine_vartime()
}

impl<P: PairingCurve> ProvingKey<P> {
    /// Proves the circuit that the key was made for.
    #[inline(never)]
    pub(crate) fn prove_vartime(
        &self,
        circuit: &Circuit<P::Scalar>,
        witness: &[P::Scalar],
    ) -> Result<Proof<P>, Unsatisfied> {
        circuit.check_vartime(witness)?;
        let (tables, Dimensions { size, public }) = (&self.tables, self.tables.shape);
        let public = &witness[..public];
        let commit = |polynomial: &Vec<P::Scalar>| commit_vartime(&self.powers, polynomial);
        let mut transcript = Transcript::new::<P>(tables.shape, &self.fixed, public);

        let columns = [0, 1, 2].map(|column| {
            let mut values: Vec<_> =
                circuit.rows().map(|gate| witness[gate.wires[column]]).collect();
            values.resize(size, P::Scalar::ZERO);
            values
        });
        let wires = columns.each_ref().map(|values| tables.blinded(values.clone(), 2));
        let [a, b, c] = wires.each_ref().map(commit);
        let beta = transcript.after_points(&[a, b, c]);
        let gamma = transcript.after_scalars(&[]);

        let product = tables.blinded(tables.running_product(&columns, beta, gamma), 3);
        let z = commit(&product);
        let alpha = transcript.after_points(&[z]);

        let quotient = tables.quotient(&wires, &product, public, [beta, gamma, alpha]);
        let [t0, t1, t2] = quotient.each_ref().map(commit);
        let zeta = transcript.after_points(&[t0, t1, t2]);

        let (at_next, z_next) = divide_coefficients(&product, &(zeta * root(size)));
        let mut values = [z_next; 6];
        for (value, polynomial) in
            values.iter_mut().zip(wires.iter().chain(&tables.coefficients[5..7]))
        {
            *value = evaluate(polynomial, zeta);
        }
        let challenges = [beta, gamma, alpha, zeta, transcript.after_scalars(&values)];

        let (weights, _) = linearise(size, public, challenges, values);
        let polynomials =
            tables.coefficients.iter().chain(&wires).chain([&product]).chain(&quotient);
        let mut sum = vec![P::Scalar::ZERO; self.powers.len()];
        for (polynomial, weight) in polynomials.zip(weights) {
            add_multiple(&mut sum, weight, polynomial);
        }
        let openings = [&divide_coefficients(&sum, &zeta).0, &at_next].map(commit);
        Ok(Proof { commitments: [a, b, c, z, t0, t1, t2], values, openings })
    }
}

impl<F: TwoAdic> Tables<F> {
    #[inline(never)]
    fn new(circuit: &Circuit<F>, shape: Dimensions) -> Self {
        let (rows, wide) = (Roots::new(shape.size), Roots::new(4 * shape.size));
        let mut permutation =
            labels(F::ONE).map(|first| geometric(first, root(shape.size), shape.size));
        // Swapping each place's label with that of its variable's first place closes a cycle.
        let mut first_places = vec![None; circuit.variables];
        for (row, gate) in circuit.rows().enumerate() {
            for (column, variable) in gate.wires.into_iter().enumerate() {
                let (first_column, first_row) =
                    *first_places[variable].get_or_insert((column, row));
                let label = permutation[column][row];
                permutation[column][row] =
                    std::mem::replace(&mut permutation[first_column][first_row], label);
            }
        }
        let coefficients: [Vec<F>; 8] = std::array::from_fn(|index| {
            rows.interpolate(match index {
                0..5 => circuit.rows().map(|gate| gate.selectors[index]).collect(),
                _ => permutation[index - 5].clone(),
            })
        });
        let values = coefficients.each_ref().map(|polynomial| wide.evaluate_on_coset(polynomial));
        let first_row = wide.evaluate_on_coset(&rows.interpolate(vec![F::ONE]));
        Self { shape, rows, wide, permutation, coefficients, values, first_row }
    }

    /// The polynomial with these values on the rows, plus a random multiple of Xⁿ − 1.
    #[inline(never)]
    fn blinded(&self, values: Vec<F>, terms: usize) -> Vec<F> {
        let mut coefficients = self.rows.interpolate(values);
        for degree in 0..terms {
            let blind = random();
            coefficients[degree] -= blind;
            coefficients.push(blind);
        }
        coefficients
    }

    /// z on the rows. It returns to 1 only if the permutation joins equal values.
    #[inline(never)]
    fn running_product(&self, columns: &[Vec<F>; 3], beta: F, gamma: F) -> Vec<F> {
        let size = self.shape.size;
        let permutation = self.permutation.each_ref().map(|labels| scaled(labels, beta));
        let denominator = |row| tagged(across(columns, row), across(&permutation, row), gamma);
        let mut values: Vec<F> = (0..size).map(denominator).collect();
        invert_all(&mut values);
        let mut product = F::ONE;
        for (row, beta_x) in geometric(beta, root(size), size).into_iter().enumerate() {
            let ratio = values[row] * tagged(across(columns, row), labels(beta_x), gamma);
            (values[row], product) = (product, product * ratio);
        }
        values
    }

    /// The gates, the permutation and z(1) = 1, weighed by powers of α and divided by Xⁿ − 1. The
    /// result comes in three blinded parts, to be joined by powers of Xⁿ⁺².
    #[inline(never)]
    fn quotient(
        &self,
        wires: &[Vec<F>; 3],
        product: &[F],
        public: &[F],
        [beta, gamma, alpha]: [F; 3],
    ) -> [Vec<F>; 3] {
        let (size, wide) = (self.shape.size, 4 * self.shape.size);
        let wires = wires.each_ref().map(|polynomial| self.wide.evaluate_on_coset(polynomial));
        let z = self.wide.evaluate_on_coset(product);
        let beta_x = geometric(beta * shift(), root(wide), wide);
        // Xⁿ − 1 takes only four values on the coset.
        let vanishing = geometric(power(shift::<F>(), size), root(4), 4);
        let mut divisors: Vec<F> = vanishing.into_iter().map(|value| value - F::ONE).collect();
        invert_all(&mut divisors);

        // It starts as the inputs' polynomial. Multiplying x by ω moves four places along the coset.
        let mut values = vec![F::ZERO; wide];
        for (row, &input) in public.iter().enumerate() {
            let (before, after) = self.first_row.split_at(wide - 4 * row);
            add_multiple(&mut values, input, after);
            add_multiple(&mut values[after.len()..], input, before);
        }
        parallel::for_each_chunk(&mut values, 4096, |start, values| {
            for (at, value) in (start..).zip(values) {
                let (wires, [q0, q1, q2, q3, q4, s1, s2, s3]) =
                    (across(&wires, at), across(&self.values, at));
                let copied = z[at] * tagged(wires, labels(beta_x[at]), gamma)
                    - z[(at + 4) % wide] * tagged(wires, [s1, s2, s3].map(|s| beta * s), gamma);
                let started = (z[at] - F::ONE) * self.first_row[at];
                let gate = gate_value([q0, q1, q2, q3, q4], wires) - *value;
                *value = (gate + alpha * (copied + alpha * started)) * divisors[at % 4];
            }
        });

        let coefficients = self.wide.interpolate_on_coset(values);
        let mut parts =
            [0, 1, 2].map(|part| coefficients[part * (size + 2)..][..size + 2].to_vec());
        for part in 0..2 {
            let blind = random();
            parts[part].push(blind);
            parts[part + 1][0] -= blind;
        }
        parts
    }
}

/// The entry of each column at one index.
fn across<F: Copy, const N: usize>(columns: &[Vec<F>; N], index: usize) -> [F; N] {
    columns.each_ref().map(|column| column[index])
}
