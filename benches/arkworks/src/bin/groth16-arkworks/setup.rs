//! Keys from known secrets, which are far quicker to make than by a ceremony in snarkjs.

use ark_bn254::{Bn254, Fq, Fr, G1Affine, G1Projective, G2Affine, G2Projective};
use ark_ec::{AffineRepr, PrimeGroup, ScalarMul};
use ark_ff::{AdditiveGroup, BigInteger, Field, PrimeField};
use ark_groth16::{ProvingKey, VerifyingKey};
use ark_poly::{EvaluationDomain, Radix2EvaluationDomain};

use crate::circom::Circuit;

/// arkworks's key and the bytes of snarkjs's. Only their points for the quotient differ.
pub fn keys(circuit: &Circuit) -> (ProvingKey<Bn254>, Vec<u8>) {
    let [alpha, beta, gamma, delta, tau] = [2, 3, 5, 7, 11].map(|base| Fr::from(base).pow([1000]));
    // Both add a row x·0 = 0 for the constant and for each public signal.
    let mut matrices = circuit.matrices.clone();
    matrices[0].extend((0..circuit.inputs).map(|input| vec![(Fr::ONE, input)]));
    let domain = |size| Radix2EvaluationDomain::<Fr>::new(size).expect("the circuit is small");
    let rows = domain(matrices[0].len());
    let at_tau = rows.evaluate_all_lagrange_coefficients(tau);
    let [a, b, c] = matrices.each_ref().map(|matrix| {
        let mut columns = vec![Fr::ZERO; circuit.variables];
        for (row, weight) in matrix.iter().zip(&at_tau) {
            row.iter().for_each(|&(factor, variable)| columns[variable] += factor * weight);
        }
        columns
    });

    let g1 = |scalars: &[Fr]| G1Projective::generator().batch_mul(scalars);
    let g2 = |scalars: &[Fr]| G2Projective::generator().batch_mul(scalars);
    let over = |divisor: Fr, scalars: &[Fr]| {
        let factor = Fr::ONE / divisor;
        g1(&Vec::from_iter(scalars.iter().map(|scalar| factor * scalar)))
    };
    let bound = Vec::from_iter((0..circuit.variables).map(|i| beta * a[i] + alpha * b[i] + c[i]));
    let powers = std::iter::successors(Some(rows.evaluate_vanishing_polynomial(tau)), |term| {
        Some(tau * term)
    });
    let (fixed_g1, fixed_g2) = (g1(&[alpha, beta, delta]), g2(&[beta, gamma, delta]));
    let key = ProvingKey {
        vk: VerifyingKey {
            alpha_g1: fixed_g1[0],
            beta_g2: fixed_g2[0],
            gamma_g2: fixed_g2[1],
            delta_g2: fixed_g2[2],
            gamma_abc_g1: over(gamma, &bound[..circuit.inputs]),
        },
        beta_g1: fixed_g1[1],
        delta_g1: fixed_g1[2],
        a_query: g1(&a),
        b_g1_query: g1(&b),
        b_g2_query: g2(&b),
        h_query: over(delta, &Vec::from_iter(powers.take(rows.size() - 1))),
        l_query: over(delta, &bound[circuit.inputs..]),
    };
    let doubled = domain(2 * rows.size()).evaluate_all_lagrange_coefficients(tau);
    let odd = over(delta, &Vec::from_iter(doubled.into_iter().skip(1).step_by(2)));
    let file = zkey(circuit, &key, &odd, coefficients(&matrices[..2]));
    (key, file)
}

fn zkey(
    circuit: &Circuit,
    key: &ProvingKey<Bn254>,
    h: &[G1Affine],
    coefficients: Vec<u8>,
) -> Vec<u8> {
    let header = [
        words(&[32]),
        Fq::MODULUS.to_bytes_le(),
        words(&[32]),
        Fr::MODULUS.to_bytes_le(),
        words(&[circuit.variables, circuit.inputs - 1, h.len()]),
        points(&[key.vk.alpha_g1, key.beta_g1]),
        points::<G2Affine>(&[key.vk.beta_g2, key.vk.gamma_g2]),
        points(&[key.delta_g1]),
        points(&[key.vk.delta_g2]),
    ];
    let sections = [
        words(&[1]),
        header.concat(),
        points(&key.vk.gamma_abc_g1),
        coefficients,
        points(&key.a_query),
        points(&key.b_g1_query),
        points(&key.b_g2_query),
        points(&key.l_query),
        points(h),
        // The circuit's hash, and no contributions.
        vec![0; 68],
    ];
    let mut file = [b"zkey".to_vec(), words(&[1, sections.len()])].concat();
    for (body, number) in sections.into_iter().zip(1..) {
        file.extend(words(&[number, body.len(), 0]));
        file.extend(body);
    }
    file
}

/// The entries in the order of their rows. A factor is stored times R².
fn coefficients(matrices: &[Vec<Vec<(Fr, usize)>>]) -> Vec<u8> {
    let (r_squared, mut entries) = (Fr::from(2).pow([512]), Vec::new());
    for row in 0..matrices[0].len() {
        for (side, matrix) in matrices.iter().enumerate() {
            for &(factor, variable) in matrix.get(row).into_iter().flatten() {
                let factor = (factor * r_squared).into_bigint().to_bytes_le();
                entries.push([words(&[side, row, variable]), factor].concat());
            }
        }
    }
    [words(&[entries.len()]), entries.concat()].concat()
}

fn words(numbers: &[usize]) -> Vec<u8> {
    numbers.iter().flat_map(|&number| (number as u32).to_le_bytes()).collect()
}

/// A coordinate is stored times R, and the identity as (0, 0).
fn points<P: AffineRepr<BaseField: Field<BasePrimeField = Fq>>>(points: &[P]) -> Vec<u8> {
    let (r, mut bytes) = (Fq::from(2).pow([256]), Vec::new());
    for (x, y) in points.iter().map(|point| point.xy().unwrap_or_default()) {
        let numbers = x.to_base_prime_field_elements().chain(y.to_base_prime_field_elements());
        bytes.extend(numbers.flat_map(|number| (number * r).into_bigint().to_bytes_le()));
    }
    bytes
}
