//! Multiples of points, in projective coordinates (X/Z, Y/Z).
//!
//! Testing residues for zero would cost a conversion, so additions use the complete formula of Renes,
//! Costello and Batina ("Complete addition formulas for prime order elliptic curves"). It fails only
//! for two points that differ by one of order two, and so never within a group of odd order. It then
//! gives (0, 0, 0), which every later step keeps.

use tove_field::Field;
use tove_field::residues::{Formula, Machine, System, Words, lookup};
use zeroize::{Zeroize, Zeroizing};

use crate::scalar::{Alphabet, ComplexDigit, interleave_vartime};

/// X, Y and Z.
pub(crate) type Point = Vec<Words>;

/// The group law of one curve. The state of each formula is a point.
#[derive(Debug)]
pub struct PointFormulas {
    /// The system that they compute in.
    pub system: &'static System,
    /// Doubles the point.
    pub double: Formula,
    /// Adds the operand.
    pub add: Formula,
    /// Subtracts the operand.
    pub subtract: Formula,
    /// Multiplies X and Y by the operand's two elements of the prime field.
    pub scale: Formula,
    /// Applies ψ.
    pub psi: Formula,
    /// The operands with which `scale` applies φ⁰ to φ³, and then their opposites.
    pub units: &'static [Words],
    /// (0, 1, 0).
    pub identity: &'static [Words],
}

/// A group, and room to compute in it.
pub(crate) struct Group {
    formulas: &'static PointFormulas,
    machine: Machine,
}

impl Group {
    pub(crate) fn new(formulas: &'static PointFormulas) -> Self {
        Self { formulas, machine: Machine::default() }
    }

    /// The point with these coordinates. The quicker `load_divided` serves, because dividing all
    /// three by one factor leaves the point as it is.
    pub(crate) fn load<F: Field>(&self, coordinates: [F; 3]) -> Point {
        let mut point = self.identity();
        self.formulas.system.load_divided(&coordinates, &mut point);
        point
    }

    pub(crate) fn store<F: Field>(&self, point: &Point) -> [F; 3] {
        self.formulas.system.store(point)
    }

    fn identity(&self) -> Point {
        self.formulas.identity.to_vec()
    }

    pub(crate) fn add(&mut self, sum: &mut Point, term: &Point) {
        self.machine.apply(&self.formulas.add, sum, term);
    }

    fn doubled(&mut self, point: &Point) -> Point {
        let mut double = point.clone();
        self.machine.apply(&self.formulas.double, &mut double, &[]);
        double
    }

    fn psi(&mut self, point: &Point) -> Point {
        let mut image = point.clone();
        self.machine.apply(&self.formulas.psi, &mut image, &[]);
        image
    }

    fn units(&self) -> core::slice::Chunks<'static, Words> {
        self.formulas.units.chunks(2 * self.formulas.system.vectors())
    }

    /// ±φ^`turns` of a point.
    fn turned(&mut self, point: &Point, turns: usize, is_negated: bool) -> Point {
        let unit = self.units().nth(turns + 4 * usize::from(is_negated));
        let mut image = point.clone();
        self.machine.apply(&self.formulas.scale, &mut image, unit.expect("there are eight"));
        image
    }

    /// The sum of finite points of the group, which may be secret.
    pub(crate) fn sum<F: Field>(
        &mut self,
        points: impl Iterator<Item = [F; 2]>,
    ) -> Zeroizing<Point> {
        let [mut sum, mut term] = [self.identity(), self.identity()].map(Zeroizing::new);
        for [x, y] in points {
            self.formulas.system.load_divided(&[x, y, F::ONE], &mut term);
            self.add(&mut sum, &term);
        }
        self.machine.zeroize();
        sum
    }

    /// A secret multiple of a point of the group. The scalar is Σ rowᵢ·ψⁱ, and the digits of the rows
    /// lie back to back, lowest first.
    #[inline(never)]
    pub(crate) fn mul(
        &mut self,
        point: Point,
        alphabet: &Alphabet,
        digits: &[ComplexDigit],
        rows: usize,
    ) -> Zeroizing<Point> {
        let mut tables = vec![vec![self.identity(), point.clone(), self.doubled(&point)]];
        let mut step = point;
        for (turns, is_negated) in alphabet.bends() {
            step = self.turned(&step, turns, is_negated);
            let mut entry = tables[0][tables[0].len() - 1].clone();
            self.add(&mut entry, &step);
            tables[0].push(entry);
        }
        for row in 1..rows {
            let images = tables[row - 1].iter().map(|entry| self.psi(entry)).collect();
            tables.push(images);
        }

        let units: Vec<Vec<Words>> = self.units().map(Vec::from).collect();
        let [mut sum, mut term, mut unit] =
            [self.identity(), self.identity(), units[0].clone()].map(Zeroizing::new);
        let positions = digits.len() / rows;
        for position in (0..positions).rev() {
            for (row, table) in tables.iter().enumerate() {
                let digit = digits[row * positions + position];
                lookup(table, digit.ordinal(), &mut term);
                lookup(&units, digit.unit(), &mut unit);
                self.machine.apply(&self.formulas.scale, &mut term, &unit);
                // The doublings come after the term is made, so that the processor overlaps the two.
                if row == 0 && position + 1 < positions {
                    self.machine.repeat(&self.formulas.double, &mut sum, &[], 3);
                }
                if row == 0 && position + 1 == positions {
                    sum.copy_from_slice(&term);
                } else {
                    self.add(&mut sum, &term);
                }
            }
        }
        self.machine.zeroize();
        sum
    }

    /// Σ (c₀ + c₁φ + c₂ψ + c₃ψφ + …)(point), by non-adjacent forms of this width. Each point has as
    /// many coefficients as the others, and they lie back to back.
    #[inline(never)]
    pub(crate) fn combine_vartime(
        &mut self,
        points: &[Point],
        coefficients: &[&[u64]],
        width: usize,
    ) -> Point {
        let (count, rows) = (1 << (width - 2), coefficients.len() / points.len());
        let mut table: Vec<Point> = Vec::with_capacity(count * coefficients.len());
        for point in points {
            let step = (count > 1).then(|| self.doubled(point));
            table.push(point.clone());
            for index in 1..count * rows {
                let back = |distance: usize| &table[table.len() - distance];
                table.push(match (index / count, &step) {
                    (0, Some(step)) => {
                        let mut entry = back(1).clone();
                        self.add(&mut entry, step);
                        entry
                    }
                    (row, _) if row % 2 == 1 => self.turned(back(count), 1, false),
                    _ => self.psi(back(2 * count)),
                });
            }
        }
        let (mut sum, formulas) = (self.identity(), self.formulas);
        for step in interleave_vartime(coefficients, width) {
            let formula = if step.is_negative { &formulas.subtract } else { &formulas.add };
            self.machine.apply(formula, &mut sum, &table[step.entry]);
            self.machine.repeat(&formulas.double, &mut sum, &[], step.doublings);
        }
        sum
    }
}
