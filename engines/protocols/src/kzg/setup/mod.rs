//! A setup in use. The three points that a verifier needs are read at once, and the others when
//! they are first needed.
//!
//! The fingerprint covers only the verifier's points, so a file could have a true fingerprint and
//! false powers. Any other point is therefore checked against the verifier's before it is used, or
//! taken from the built-in setup.

pub(super) mod points;

mod check;
mod container;
mod history;
mod make;

use std::borrow::Cow;
use std::ops::Range;
use std::sync::{Arc, Mutex, OnceLock};

use tove_algebra::msm::FixedBases;
use tove_algebra::pairing::{PairingCurve, Prepared};
use tove_algebra::weierstrass::Affine;
use tove_field::{PrimeField, TwoAdic};

pub(super) use check::check_vartime;
pub use container::SetupFile;
pub(super) use make::{contribute, generate, import_vartime};

use super::basis::Basis;
use super::transcript::long_fingerprint;
use super::{EvaluationDomain, FULL_WIDTH, Verifier, lock};
use crate::engine::{KzgError, KzgSizes, Origin, PointEncoding, Section, SetupError, SetupInfo};
use container::Header;
use history::History;

/// The most powers of τ in G1 that a setup has.
pub const MOST_G1_POWERS: usize = 1 << 24;
/// The most powers of τ in G2 that a setup keeps: as many as Ethereum's has.
const MOST_G2_POWERS: usize = 65;
const MOST_CONTRIBUTIONS: usize = 1 << 16;
/// Powers are made, read and checked this many at a time: whole blocks, and at least a width.
const CHUNK: usize = 16 * container::BLOCK;

/// A setup that is part of the program.
pub struct Ceremony<P: PairingCurve> {
    /// τⁱ·G1.
    pub g1_powers: &'static [Affine<P::G1>],
    /// The Lagrange points, bit-reversed.
    pub lagrange: &'static [Affine<P::G1>],
    /// τⁱ·G2.
    pub g2_powers: &'static [Affine<P::G2>],
    /// The multiples of `lagrange`.
    pub table: FixedBases<P::G1>,
    /// G1, and the lines of G2 and τ·G2.
    pub verifier: Verifier<P>,
}

enum Store<P: PairingCurve> {
    BuiltIn {
        g1_powers: &'static [Affine<P::G1>],
        lagrange: &'static [Affine<P::G1>],
        g2_powers: &'static [Affine<P::G2>],
    },
    File(SetupFile),
}

pub(super) struct Setup<P: PairingCurve> {
    pub(super) info: SetupInfo,
    pub(super) verifier: Verifier<P>,
    header: Header,
    store: Store<P>,
    lagrange: OnceLock<Arc<Basis<P::G1>>>,
    /// As many powers as have been needed so far.
    powers: Mutex<Option<Arc<Basis<P::G1>>>>,
    domain: OnceLock<EvaluationDomain<P::Scalar>>,
}

impl<P: PairingCurve> Setup<P> {
    fn new(header: Header, verifier: Verifier<P>, store: Store<P>) -> Self {
        let (lagrange, powers, domain) = (OnceLock::new(), Mutex::new(None), OnceLock::new());
        Self { info: describe::<P>(&header), verifier, header, store, lagrange, powers, domain }
    }

    pub(super) fn built_in(ceremony: Ceremony<P>) -> Self {
        let Ceremony { g1_powers, lagrange, g2_powers, table, verifier } = ceremony;
        let header = new_header::<P>(Origin::Imported, g1_powers.len(), g1_powers, g2_powers);
        let setup = Self::new(header, verifier, Store::BuiltIn { g1_powers, lagrange, g2_powers });
        setup.lagrange.get_or_init(|| Arc::new(Basis::new(lagrange.into(), Some(table))));
        setup
    }

    /// The built-in setup with almost none of its points, so only the verifier may use it.
    #[cfg(tove_verify_only)]
    pub(super) fn of_head(head: super::CeremonyHead<P>) -> Self {
        let super::CeremonyHead { size, g1_powers, g2_powers, verifier } = head;
        let header = new_header::<P>(Origin::Imported, size, g1_powers, g2_powers);
        Self::new(header, verifier, Store::BuiltIn { g1_powers, lagrange: &[], g2_powers })
    }

    #[inline(never)]
    pub(super) fn load_vartime(file: SetupFile) -> Result<Self, SetupError> {
        let header = file.header.clone();
        let KzgSizes { g1, g2, scalar, .. } = sizes::<P>();
        if header.curve != P::NAME
            || [header.g1.len(), header.g2.len(), header.scalar_size] != [g1, g2, scalar]
            || header.width != width::<P>(header.g1_powers)
        {
            return Err(SetupError::Damaged(Section::Header));
        }
        let g2 = [&header.g2, &header.tau_g2].map(|bytes| points::in_header_vartime(bytes));
        let [g2, tau_g2] = g2.map(|point| point.map(|point| Prepared::new(&point)));
        let verifier =
            Verifier { g1: points::in_header_vartime(&header.g1)?, g2: g2?, tau_g2: tau_g2? };
        if header.g2 == header.tau_g2 {
            return Err(SetupError::TrivialSecret);
        }
        Ok(Self::new(header, verifier, Store::File(file)))
    }

    /// If the ceremony has the same secret, its points stand in for the file's and need no check.
    pub(super) fn borrow_from_vartime(&self, ceremony: Ceremony<P>) {
        let built_in = Self::built_in(ceremony);
        if built_in.info.long_fingerprint != self.info.long_fingerprint {
            return;
        }
        if let Some(basis) =
            built_in.lagrange.get().filter(|_| built_in.info.width == self.info.width)
        {
            self.lagrange.get_or_init(|| basis.clone());
        }
        *lock(&self.powers) =
            built_in.powers_vartime(self.info.g1_powers.min(built_in.info.g1_powers)).ok();
    }

    /// Some powers or Lagrange points, known to be in G1 but not to be of the setup's secret.
    #[inline(never)]
    pub(super) fn g1_points_vartime(
        &self,
        section: Section,
        range: Range<usize>,
    ) -> Result<Cow<'static, [Affine<P::G1>]>, SetupError> {
        match &self.store {
            Store::BuiltIn { lagrange, .. } if section == Section::Lagrange => {
                Ok(lagrange[range].into())
            }
            Store::BuiltIn { g1_powers, .. } => Ok(g1_powers[range].into()),
            Store::File(file) => {
                let mut all = Vec::with_capacity(range.len());
                for chunk in chunks(range) {
                    let bytes = file.read(section, chunk.clone())?;
                    let encoding = PointEncoding::Uncompressed;
                    all.extend(points::decode_all_vartime(&bytes, encoding, section, chunk.start)?);
                }
                Ok(all.into())
            }
        }
    }

    pub(super) fn g2_powers_vartime(&self) -> Result<Vec<Affine<P::G2>>, SetupError> {
        match &self.store {
            Store::BuiltIn { g2_powers, .. } => Ok(g2_powers.to_vec()),
            Store::File(file) => {
                let bytes = file.read(Section::G2Powers, 0..self.info.g2_powers)?;
                points::decode_g2_vartime(&bytes, PointEncoding::Compressed)
            }
        }
    }

    /// The contributions, checked up to the setup's τ·G1.
    pub(super) fn history_vartime(&self) -> Result<History<P::G1>, SetupError> {
        let records = match &self.store {
            Store::BuiltIn { .. } => Vec::new(),
            Store::File(file) => file.read(Section::Contributions, 0..self.info.contributions)?,
        };
        let history = History::replay_vartime(&self.header, &records)?;
        let reaches_tau =
            self.verifier.is_tau_times_vartime(&history.tau.into(), &self.verifier.g1.into());
        reaches_tau.then_some(history).ok_or(SetupError::Inconsistent(Section::Contributions))
    }

    /// The Lagrange points, known to be of the setup's secret.
    pub(super) fn lagrange_vartime(&self) -> Result<Arc<Basis<P::G1>>, KzgError> {
        if let Some(basis) = self.lagrange.get() {
            return Ok(basis.clone());
        } else if self.info.width == 0 {
            return Err(KzgError::NoDomain);
        }
        let points = self.g1_points_vartime(Section::Lagrange, 0..self.info.width)?;
        check::lagrange_vartime(&self.verifier, &points, self.domain())?;
        Ok(self.lagrange.get_or_init(|| Arc::new(Basis::new(points, None))).clone())
    }

    /// At least this many powers, known to be of the setup's secret.
    pub(super) fn powers_vartime(&self, count: usize) -> Result<Arc<Basis<P::G1>>, SetupError> {
        if let Some(basis) =
            lock(&self.powers).clone().filter(|basis| basis.points().len() >= count)
        {
            return Ok(basis);
        }
        let points = self.g1_points_vartime(Section::G1Powers, 0..count)?;
        if matches!(self.store, Store::File(_)) {
            check::powers_vartime(&self.verifier, &points)?;
        }
        let basis = Arc::new(Basis::new(points, None));
        *lock(&self.powers) = Some(basis.clone());
        Ok(basis)
    }

    /// The domain of the Lagrange points. The width must not be 0.
    pub(super) fn domain(&self) -> &EvaluationDomain<P::Scalar> {
        self.domain.get_or_init(|| EvaluationDomain::new(self.info.width))
    }
}

pub(super) fn sizes<P: PairingCurve>() -> KzgSizes {
    KzgSizes {
        g1: Affine::<P::G1>::COMPRESSED_BYTES,
        g2: Affine::<P::G2>::COMPRESSED_BYTES,
        scalar: P::Scalar::BYTES,
        element: (P::Scalar::BITS - 1) / 8,
    }
}

/// The number of Lagrange points that go with this many powers.
fn width<P: PairingCurve>(powers: usize) -> usize {
    let has_domain = P::Scalar::TWO_ADICITY >= FULL_WIDTH.ilog2();
    if has_domain { FULL_WIDTH.min(1 << powers.ilog2()) } else { 0 }
}

/// The header of a setup without contributions, from its first two powers in G1 and all in G2.
fn new_header<P: PairingCurve>(
    origin: Origin,
    size: usize,
    g1: &[Affine<P::G1>],
    g2: &[Affine<P::G2>],
) -> Header {
    Header {
        curve: P::NAME.into(),
        origin,
        scalar_size: P::Scalar::BYTES,
        contributions: 0,
        g2_powers: g2.len(),
        g1_powers: size,
        width: width::<P>(size),
        g1: g1[0].to_compressed(),
        start: g1[1].to_compressed(),
        g2: g2[0].to_compressed(),
        tau_g2: g2[1].to_compressed(),
    }
}

fn describe<P: PairingCurve>(header: &Header) -> SetupInfo {
    let &Header { origin, contributions, g2_powers, g1_powers, width, .. } = header;
    let long_fingerprint = long_fingerprint(P::NAME, [&header.g1, &header.g2, &header.tau_g2]);
    let fingerprint = std::array::from_fn(|index| long_fingerprint[index]);
    let (curve, sizes) = (P::NAME, sizes::<P>());
    SetupInfo {
        curve,
        sizes,
        g1_powers,
        g2_powers,
        width,
        contributions,
        origin,
        fingerprint,
        long_fingerprint,
    }
}

fn chunks(range: Range<usize>) -> impl Iterator<Item = Range<usize>> {
    let end = range.end;
    range.step_by(CHUNK).map(move |start| start..end.min(start + CHUNK))
}
