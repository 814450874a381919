//! Rank-1 constraint systems, built together with a witness.
//!
//! Such a system states a computation as equations a·b = c, where each side is a linear combination
//! of the variables. A witness is a value for each variable that satisfies them all. Groth16 proves
//! knowledge of one.

use std::ops::{Add, Mul, Sub};

use tove_field::Field;

use crate::Unsatisfied;

/// Constraints a·b = c on linear combinations of the variables: the constant 1, then the public
/// inputs, then the rest.
pub struct R1cs<F> {
    pub(crate) constraints: Vec<[Combination<F>; 3]>,
    pub(crate) public: usize,
    pub(crate) variables: usize,
}

/// A sum of variables, given by their indices, with factors.
#[derive(Clone)]
pub(crate) struct Combination<F>(pub(crate) Vec<(usize, F)>);

/// A system under construction, and the values of its variables.
pub(crate) struct Builder<F> {
    constraints: Vec<[Combination<F>; 3]>,
    public: usize,
    witness: Vec<F>,
}

impl<F: Field> R1cs<F> {
    /// The number of constraints.
    pub fn constraints(&self) -> usize {
        self.constraints.len()
    }

    /// Checks that the witness starts with 1 and meets every constraint.
    pub fn check_vartime(&self, witness: &[F]) -> Result<(), Unsatisfied> {
        self.factors_vartime(witness).map(drop)
    }

    /// The values of a and of b in each constraint, if the witness meets them all.
    #[inline(never)]
    pub(crate) fn factors_vartime(&self, witness: &[F]) -> Result<[Vec<F>; 2], Unsatisfied> {
        if witness.len() != self.variables || witness[0] != F::ONE {
            return Err(Unsatisfied::Shape);
        }
        let rows = self.constraints.iter().enumerate().map(|(index, row)| {
            let [a, b, c] = row.each_ref().map(|side| side.value(witness));
            if a * b == c { Ok((a, b)) } else { Err(Unsatisfied::Row(index)) }
        });
        rows.collect::<Result<(Vec<F>, Vec<F>), _>>().map(Into::into)
    }
}

impl<F: Field> Builder<F> {
    /// A system with this many public inputs, whose values [`Builder::public`] gives.
    pub(crate) fn new(public: usize) -> Self {
        let mut witness = vec![F::ZERO; 1 + public];
        witness[0] = F::ONE;
        Self { constraints: Vec::new(), public, witness }
    }

    /// Sets the public input with this index, from 0.
    pub(crate) fn public(&mut self, index: usize, value: F) -> Combination<F> {
        assert!(index < self.public);
        self.witness[1 + index] = value;
        Combination(vec![(1 + index, F::ONE)])
    }

    /// A new variable, which nothing constrains yet.
    pub(crate) fn private(&mut self, value: F) -> Combination<F> {
        self.witness.push(value);
        Combination(vec![(self.witness.len() - 1, F::ONE)])
    }

    /// The value of a combination in this witness.
    pub(crate) fn value(&self, combination: &Combination<F>) -> F {
        combination.value(&self.witness)
    }

    /// Requires a·b = c.
    pub(crate) fn require(&mut self, a: &Combination<F>, b: &Combination<F>, c: &Combination<F>) {
        self.constraints.push([a.clone(), b.clone(), c.clone()]);
    }

    /// A new variable that is 0 or 1.
    pub(crate) fn bit(&mut self, is_set: bool) -> Combination<F> {
        let bit = self.private(if is_set { F::ONE } else { F::ZERO });
        self.require(&bit, &bit, &bit);
        bit
    }

    /// a·b, which takes no constraint if a is a constant.
    pub(crate) fn product(&mut self, a: &Combination<F>, b: &Combination<F>) -> Combination<F> {
        if a.0.iter().all(|&(variable, _)| variable == 0) {
            return b * self.value(a);
        }
        let product = self.private(self.value(a) * self.value(b));
        self.require(a, b, &product);
        product
    }

    /// a/b, where no witness can make b zero.
    pub(crate) fn quotient(&mut self, a: &Combination<F>, b: &Combination<F>) -> Combination<F> {
        let quotient = self.private(self.value(a) * self.value(b).invert());
        self.require(&quotient, b, a);
        quotient
    }

    /// A new variable that is `if_set` or `if_clear`, according to a bit.
    pub(crate) fn select(
        &mut self,
        bit: &Combination<F>,
        if_set: &Combination<F>,
        if_clear: &Combination<F>,
    ) -> Combination<F> {
        let step = if_set - if_clear;
        let chosen = self.private(self.value(if_clear) + self.value(bit) * self.value(&step));
        self.require(bit, &step, &(&chosen - if_clear));
        chosen
    }

    /// The number of constraints so far.
    pub(crate) fn constraints(&self) -> usize {
        self.constraints.len()
    }

    /// The system and its witness.
    pub(crate) fn finish(self) -> (R1cs<F>, Vec<F>) {
        let Self { constraints, public, witness } = self;
        (R1cs { constraints, public, variables: witness.len() }, witness)
    }
}

impl<F: Field> Combination<F> {
    /// The constant 1.
    pub(crate) fn one() -> Self {
        Self(vec![(0, F::ONE)])
    }

    #[inline(never)]
    fn value(&self, witness: &[F]) -> F {
        self.0.iter().fold(F::ZERO, |sum, &(variable, factor)| sum + factor * witness[variable])
    }
}

impl<F: Field> Add for &Combination<F> {
    type Output = Combination<F>;

    fn add(self, other: Self) -> Combination<F> {
        Combination([&self.0[..], &other.0].concat())
    }
}

impl<F: Field> Sub for &Combination<F> {
    type Output = Combination<F>;

    fn sub(self, other: Self) -> Combination<F> {
        self + &(other * -F::ONE)
    }
}

impl<F: Field> Mul<F> for &Combination<F> {
    type Output = Combination<F>;

    fn mul(self, scale: F) -> Combination<F> {
        Combination(self.0.iter().map(|&(variable, factor)| (variable, factor * scale)).collect())
    }
}
