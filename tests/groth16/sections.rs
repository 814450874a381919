//! Taking a `.zkey` or a `.wtns` file apart, and putting it together again.

use std::ops::{Index, IndexMut};

#[derive(Clone)]
pub(crate) struct Sections {
    tag_and_version: Vec<u8>,
    pub(crate) bodies: Vec<(u32, Vec<u8>)>,
}

impl Sections {
    pub(crate) fn of(file: &[u8]) -> Self {
        let (mut rest, mut bodies) = (&file[12..], Vec::new());
        while let Some(head) = rest.split_off(..12) {
            let [number, length] = [0, 1].map(|at| u32::from_le_bytes(head.as_chunks().0[at]));
            bodies.push((number, rest.split_off(..length as usize).unwrap().to_vec()));
        }
        Self { tag_and_version: file[..8].to_vec(), bodies }
    }

    pub(crate) fn bytes(&self) -> Vec<u8> {
        let mut file = self.tag_and_version.clone();
        file.extend((self.bodies.len() as u32).to_le_bytes());
        for (number, body) in &self.bodies {
            file.extend(number.to_le_bytes());
            file.extend((body.len() as u64).to_le_bytes());
            file.extend(body);
        }
        file
    }

    /// Puts a number of four bytes at this offset in a section.
    pub(crate) fn set(&mut self, section: u32, offset: usize, number: u32) {
        self[section][offset..][..4].copy_from_slice(&number.to_le_bytes());
    }
}

impl Index<u32> for Sections {
    type Output = Vec<u8>;

    fn index(&self, number: u32) -> &Vec<u8> {
        &self.bodies.iter().find(|body| body.0 == number).unwrap().1
    }
}

impl IndexMut<u32> for Sections {
    fn index_mut(&mut self, number: u32) -> &mut Vec<u8> {
        &mut self.bodies.iter_mut().find(|body| body.0 == number).unwrap().1
    }
}
