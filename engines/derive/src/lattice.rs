//! Short vectors: the bases that split scalars, and the loops of optimal pairings.
//!
//! Both need small integers cᵢ with Σ cᵢ·λⁱ = 0 mod r, for some λ. The solutions form a lattice,
//! and reducing a basis of it finds short ones.

use num_bigint::BigInt;
use num_traits::{One, Zero};

use crate::field::Field;
use crate::integer::rounded_quotient;

/// How an endomorphism φ with φ² + `trace`·φ + `norm` = 0 splits scalars modulo r.
#[derive(Clone, Debug)]
pub struct Glv {
    /// The eigenvalue of φ on the group of order r.
    pub lambda: BigInt,
    /// Rows (a, b) with a + bλ = 0 mod r and determinant r. As endomorphisms a + bφ, the first
    /// has degree r, so that the group is exactly its kernel, and the second is φ times the first.
    pub basis: [[BigInt; 2]; 2],
}

impl Glv {
    /// The smaller root modulo `r` of λ² + `trace`·λ + `norm`.
    pub(crate) fn smaller_eigenvalue(r: &BigInt, trace: i64, norm: i64) -> BigInt {
        let root = Field::prime(r).int(trace * trace - 4 * norm).sqrt().expect("r splits");
        [&root - trace, -&root - trace].map(|x| (x / 2).value().clone()).into_iter().min().unwrap()
    }

    /// Lagrange's reduction under the degree form a² − trace·ab + norm·b².
    pub(crate) fn new(r: &BigInt, lambda: BigInt, trace: i64, norm: i64) -> Self {
        let dot = |[a, b]: &[BigInt; 2], [c, d]: &[BigInt; 2]| -> BigInt {
            a * c * 2 - (a * d + b * c) * trace + b * d * norm * 2
        };
        let (mut long, mut short) = ([r.clone(), BigInt::ZERO], [-&lambda, BigInt::one()]);
        loop {
            let q = rounded_quotient(&dot(&long, &short), &dot(&short, &short));
            let rest = [&long[0] - &q * &short[0], &long[1] - &q * &short[1]];
            if dot(&rest, &rest) >= dot(&short, &short) {
                break;
            }
            (long, short) = (short, rest);
        }
        // Of the shortest vectors, which differ by units, take the one with the largest real part.
        let times_phi = |[a, b]: &[BigInt; 2]| [-b * norm, a - b * trace];
        let rotations = std::iter::successors(Some(short), |v| (norm == 1).then(|| times_phi(v)));
        let associates = rotations.take(3).flat_map(|v| [v.clone().map(|c| -c), v]);
        let first = associates.max_by_key(|[a, b]| a * 2 - b * trace).expect("there are some");
        let second = times_phi(&first);
        Self { lambda, basis: [first, second] }
    }
}

/// A reduced basis of the vectors (c₀, c₁, …) with Σ cᵢ·`eigenvalue`ⁱ = 0 mod `r`.
pub fn relations(r: &BigInt, eigenvalue: &BigInt, dimension: usize) -> Vec<Vec<BigInt>> {
    let row = |i: usize| {
        let mut row = vec![BigInt::ZERO; dimension];
        row[i] = BigInt::one();
        row[0] = if i == 0 { r.clone() } else { -eigenvalue.modpow(&i.into(), r) };
        row
    };
    lll((0..dimension).map(row).collect())
}

/// Reduces independent rows by Lenstra–Lenstra–Lovász with δ = 0.99, in de Weger's integral form.
pub fn lll(mut rows: Vec<Vec<BigInt>>) -> Vec<Vec<BigInt>> {
    let n = rows.len();
    // d[i] is the Gram determinant of the first i rows, and m[i][j] is d[j + 1]·μ(i, j).
    let mut d = vec![BigInt::one(); n + 1];
    let mut m = vec![vec![BigInt::ZERO; n]; n];
    for i in 0..n {
        for j in 0..=i {
            let dot: BigInt = rows[i].iter().zip(&rows[j]).map(|(a, b)| a * b).sum();
            m[i][j] = (0..j).fold(dot, |u, l| (&d[l + 1] * u - &m[i][l] * &m[j][l]) / &d[l]);
        }
        d[i + 1] = m[i][i].clone();
    }
    let mut k = 1;
    while k < n {
        for l in (0..k).rev() {
            let q = rounded_quotient(&m[k][l], &d[l + 1]);
            rows[k] = rows[k].iter().zip(&rows[l]).map(|(a, b)| a - &q * b).collect();
            m[k][l] -= &q * &d[l + 1];
            let (earlier, current) = m.split_at_mut(k);
            current[0].iter_mut().zip(&earlier[l][..l]).for_each(|(a, b)| *a -= &q * b);
        }
        let mu = m[k][k - 1].clone();
        let swapped = (&d[k - 1] * &d[k + 1] + &mu * &mu) / &d[k];
        if &swapped * 100 >= &d[k] * 99 {
            k += 1;
            continue;
        }
        rows.swap(k, k - 1);
        m.swap(k, k - 1);
        m[k][k - 1] = mu.clone();
        for row in &mut m[k + 1..] {
            let old = row[k].clone();
            row[k] = (&d[k + 1] * &row[k - 1] - &mu * &old) / &d[k];
            row[k - 1] = (&swapped * old + &mu * &row[k]) / &d[k + 1];
        }
        d[k] = swapped;
        k = (k - 1).max(1);
    }
    rows
}

/// (d·M⁻¹, d) with d = ±det M, by fraction-free Gauss–Jordan elimination.
///
/// # Panics
/// If M is singular.
pub fn invert(matrix: &[Vec<BigInt>]) -> (Vec<Vec<BigInt>>, BigInt) {
    let size = matrix.len();
    let mut rows = matrix.to_vec();
    for (i, row) in rows.iter_mut().enumerate() {
        row.extend((0..size).map(|j| BigInt::from(i == j)));
    }
    let mut previous = BigInt::one();
    for i in 0..size {
        let found = (i..size).find(|&j| !rows[j][i].is_zero()).expect("the basis is singular");
        rows.swap(i, found);
        let pivot = rows[i].clone();
        for (_, row) in rows.iter_mut().enumerate().filter(|(j, _)| *j != i) {
            let factor = row[i].clone();
            for (entry, other) in row.iter_mut().zip(&pivot) {
                *entry = (&*entry * &pivot[i] - &factor * other) / &previous;
            }
        }
        previous = pivot[i].clone();
    }
    (rows.iter().map(|row| row[size..].to_vec()).collect(), previous)
}
