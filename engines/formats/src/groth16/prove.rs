//! Proving keys and witnesses. Every size in their headers is compared with the file before use.

use std::sync::{Mutex, OnceLock, PoisonError};

use tove_registry::groth16::{Fault, Part, Shape};

use super::sections::Sections;
use super::{Engine, Error, Proof, PublicInputs, Result, SCALAR_BYTES, find_engine};
use crate::kzg::foreign::RandomAccess;

/// The most rows for which bn254 has roots of unity of twice that order.
pub(super) const MAX_ROWS: usize = 1 << 27;
/// A matrix, a row, a variable and a scalar.
const COEFFICIENT_BYTES: usize = 12 + SCALAR_BYTES;

/// The header of a `.zkey` file for Groth16, and where its lists are.
pub struct ProvingKey {
    engine: Engine,
    /// Its sizes.
    pub shape: Shape,
    starts: Vec<(Part, u64)>,
}

/// The header of a `.wtns` file.
pub struct Witness {
    engine: Engine,
    /// The number of its values.
    pub values: usize,
    start: u64,
}

impl ProvingKey {
    /// Reads all but the lists.
    pub fn read(file: &mut dyn RandomAccess) -> Result<Self> {
        let sections = Sections::read(file, b"zkey")?;
        let mut protocol = sections.open(file, 1)?;
        match protocol.number()? {
            1 => protocol.end()?,
            2 => return Err(Error::OtherProtocol("PlonK")),
            10 => return Err(Error::OtherProtocol("fflonk")),
            _ => return Err(Error::OtherProtocol("an unknown protocol")),
        }
        let mut header = sections.open(file, 2)?;
        let moduli = [header.prime()?, header.prime()?];
        let engine = find_engine(|engine| engine.moduli() == moduli)?;
        let [variables, public, rows] =
            [header.number()?, header.number()?, header.number()?].map(|number| number as usize);
        if rows > MAX_ROWS {
            return Err(Error::TooManyRows(rows));
        } else if !rows.is_power_of_two() || public >= variables {
            return Err(Error::Damaged(format!(
                "no circuit has {rows} rows, {variables} variables and {public} public inputs"
            )));
        }

        let g1 = 2 * moduli[0].len();
        let mut starts = vec![(Part::Header, header.rest(name(Part::Header), 9, g1)?)];
        let mut matrices = sections.open(file, 4)?;
        let coefficients = matrices.number()? as usize;
        let start = matrices.rest(name(Part::Coefficients), coefficients, COEFFICIENT_BYTES)?;
        starts.push((Part::Coefficients, start));
        for (number, part, count, size) in [
            (3, Part::Inputs, public + 1, g1),
            (5, Part::A, variables, g1),
            (6, Part::B1, variables, g1),
            (7, Part::B2, variables, 2 * g1),
            (8, Part::C, variables - public - 1, g1),
            (9, Part::H, rows, g1),
        ] {
            starts.push((part, sections.open(file, number)?.rest(name(part), count, size)?));
        }
        Ok(Self { engine, shape: Shape { variables, public, rows, coefficients }, starts })
    }

    /// The name of its curve.
    pub fn curve(&self) -> &'static str {
        self.engine.curve()
    }

    /// The bytes of the lists and the witness that a proof reads.
    pub fn bytes_to_read(&self) -> u64 {
        let Shape { variables, rows, coefficients, .. } = self.shape;
        let g1 = 2 * self.engine.moduli()[0].len();
        [(variables, 4 * g1 + SCALAR_BYTES), (rows, g1), (coefficients, COEFFICIENT_BYTES)]
            .iter()
            .map(|&(count, size)| count as u64 * size as u64)
            .sum()
    }

    /// The bytes that every proof holds at once: the witness, and two values for each row.
    pub fn least_memory(&self) -> usize {
        self.shape.variables.saturating_add(2 * self.shape.rows).saturating_mul(SCALAR_BYTES)
    }

    /// A fresh proof, which has been verified. `files` are the key's and the witness's, and `advance`
    /// is told of the bytes that are read from them.
    pub fn prove_vartime(
        &self,
        witness: &Witness,
        files: [&mut (dyn RandomAccess + Send); 2],
        advance: &(dyn Fn(u64) + Sync),
    ) -> Result<(Proof, PublicInputs)> {
        if witness.curve() != self.curve() {
            return Err(Error::OtherCurve { found: witness.curve(), expected: self.curve() });
        } else if witness.values != self.shape.variables {
            return Err(Error::OtherCircuit {
                found: witness.values,
                expected: self.shape.variables,
            });
        }
        let (files, failure) = (files.map(Mutex::new), OnceLock::new());
        let source = |part, offset: u64, buffer: &mut [u8]| {
            let (file, start) = match self.starts.iter().find(|known| known.0 == part) {
                Some(&(_, start)) => (&files[0], start),
                None => (&files[1], witness.start),
            };
            advance(buffer.len() as u64);
            let mut file = file.lock().unwrap_or_else(PoisonError::into_inner);
            file.read_exact_at(start + offset, buffer).map_err(|cause| {
                let _ = failure.set(cause);
                Fault::Unreadable
            })
        };
        let claim =
            self.engine.prove_vartime(self.shape, &source).map_err(|fault| match fault {
                Fault::Unreadable => {
                    Error::Read(failure.into_inner().expect("the source has kept it"))
                }
                Fault::Damaged(Part::Witness) => Error::WitnessValue,
                Fault::Damaged(part) => {
                    Error::Damaged(format!("one of its {} is invalid", name(part)))
                }
                Fault::Unsatisfied => Error::Unsatisfied,
            })?;
        Ok((Proof { engine: self.engine, points: claim.points }, PublicInputs(claim.public)))
    }
}

impl Witness {
    /// Reads all but the values.
    pub fn read(file: &mut dyn RandomAccess) -> Result<Self> {
        let sections = Sections::read(file, b"wtns")?;
        let mut header = sections.open(file, 1)?;
        let prime = header.prime()?;
        let engine = find_engine(|engine| engine.moduli()[1] == prime)?;
        let values = header.number()? as usize;
        header.end()?;
        let start = sections.open(file, 2)?.rest(name(Part::Witness), values, SCALAR_BYTES)?;
        Ok(Self { engine, values, start })
    }

    /// The name of its curve.
    pub fn curve(&self) -> &'static str {
        self.engine.curve()
    }
}

fn name(part: Part) -> &'static str {
    match part {
        Part::Header => "fixed points",
        Part::Inputs => "points for the public inputs",
        Part::Coefficients => "coefficients",
        Part::A => "points for A",
        Part::B1 => "points for B in G1",
        Part::B2 => "points for B in G2",
        Part::C => "points for C",
        Part::H => "points for H",
        Part::Witness => "values",
    }
}
