//! circom's circuits and witnesses. The benchmark has just made them, so they are not checked.

use ark_bn254::Fr;
use ark_serialize::CanonicalDeserialize;

/// For each constraint, the factors and variables of one side.
type Matrix = Vec<Vec<(Fr, usize)>>;

pub struct Circuit {
    pub variables: usize,
    /// The constant and the public signals.
    pub inputs: usize,
    pub matrices: [Matrix; 3],
}

struct Reader<'a>(&'a [u8]);

impl<'a> Reader<'a> {
    fn section(file: &'a [u8], wanted: usize) -> Self {
        let mut file = Self(&file[12..]);
        loop {
            let (number, length) = (file.integer(4), file.integer(8));
            let body = file.take(length);
            if number == wanted {
                return Self(body);
            }
        }
    }

    fn take(&mut self, count: usize) -> &'a [u8] {
        self.0.split_off(..count).expect("the file is whole")
    }

    fn integer(&mut self, width: usize) -> usize {
        self.take(width).iter().rfold(0, |value, &byte| value << 8 | usize::from(byte))
    }

    fn scalar(&mut self) -> Fr {
        Fr::deserialize_uncompressed(self.take(32)).expect("the circuit is on bn254")
    }

    fn term(&mut self) -> (Fr, usize) {
        let variable = self.integer(4);
        (self.scalar(), variable)
    }
}

impl Circuit {
    pub fn read(file: &[u8]) -> Self {
        let mut header = Reader::section(file, 1);
        let [_, _, variables, outputs, inputs, _, _, constraints] =
            [4, 32, 4, 4, 4, 4, 8, 4].map(|width| header.integer(width));
        let (mut rows, mut matrices) = (Reader::section(file, 2), <[Matrix; 3]>::default());
        for _ in 0..constraints {
            for matrix in &mut matrices {
                matrix.push((0..rows.integer(4)).map(|_| rows.term()).collect());
            }
        }
        Self { variables, inputs: 1 + outputs + inputs, matrices }
    }
}

pub fn witness(file: &[u8]) -> Vec<Fr> {
    let mut values = Reader::section(file, 2);
    (0..values.0.len() / 32).map(|_| values.scalar()).collect()
}
