//! Writing a setup for another program.

use std::io::Write;

use tove_registry::{Advance, Section, SetupError, SetupInfo};

use super::ethereum::{CURVE, G1_POWERS, G2_POWERS, Points};
use super::gnark;
use crate::kzg::Setup;

/// The number of powers that are held in memory at a time.
const CHUNK: usize = 1 << 16;

/// A format that a setup can be written in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    /// c-kzg's `trusted_setup.txt`.
    CKzg,
    /// The JSON of the consensus specifications.
    Consensus,
    /// gnark-crypto's `kzg.SRS`, with compressed points.
    Gnark,
}

/// Why a setup cannot be written in a format.
#[derive(Debug)]
#[allow(missing_docs)]
pub enum Unfit {
    /// The format has only these curves.
    Curve(Vec<&'static str>),
    /// The format needs this many powers in each group.
    TooFew { g1: usize, g2: usize },
}

impl Target {
    /// Refuses a setup that this format cannot hold.
    pub fn check_fit(self, info: &SetupInfo) -> Result<(), Unfit> {
        let curves = match self {
            Self::Gnark => gnark::CURVES.map(|(curve, _)| curve).to_vec(),
            Self::CKzg | Self::Consensus => vec![CURVE],
        };
        if !curves.contains(&info.curve) {
            Err(Unfit::Curve(curves))
        } else if self != Self::Gnark && (info.g1_powers < G1_POWERS || info.g2_powers < G2_POWERS)
        {
            Err(Unfit::TooFew { g1: G1_POWERS, g2: G2_POWERS })
        } else {
            Ok(())
        }
    }

    /// Writes a setup that [fits](Self::check_fit), and describes the part of it that was written.
    pub fn write(
        self,
        setup: &Setup,
        out: &mut dyn Write,
        advance: Advance,
    ) -> Result<SetupInfo, SetupError> {
        let mut info = *setup.info();
        if self == Self::Gnark {
            info.g2_powers = 2;
            return write_gnark(setup, out, advance).map(|()| info);
        }
        info.g1_powers = G1_POWERS;
        let first = |section, count| setup.points().export_vartime(section, 0..count);
        let points = Points {
            g1_powers: first(Section::G1Powers, G1_POWERS)?,
            lagrange: first(Section::Lagrange, G1_POWERS)?,
            g2_powers: first(Section::G2Powers, G2_POWERS)?,
        };
        let written =
            if self == Self::CKzg { points.write_text(out) } else { points.write_json(out) };
        written.map(|()| info).map_err(SetupError::Write)
    }
}

fn write_gnark(setup: &Setup, out: &mut dyn Write, advance: Advance) -> Result<(), SetupError> {
    let points = |section, range| setup.points().export_vartime(section, range);
    let mut put = |bytes: &[u8]| out.write_all(bytes).map_err(SetupError::Write);
    let (size, g2_powers) = (setup.info().g1_powers, points(Section::G2Powers, 0..2)?);
    // Only the identity has no lines.
    let lines = gnark::lines(setup.engine(), &g2_powers, true).ok_or(SetupError::TrivialSecret)?;
    put(&(size as u32).to_be_bytes())?;
    for chunk in (0..size).step_by(CHUNK).map(|start| start..size.min(start + CHUNK)) {
        put(&points(Section::G1Powers, chunk.clone())?)?;
        advance(chunk.len() as u64);
    }
    put(&[g2_powers, points(Section::G1Powers, 0..1)?, lines].concat())
}
