//! Writing setups: from a secret, from another setup and a secret, or from another program's points.
//! Powers stream through in chunks, so memory does not grow with their number.

use std::io::Write;
use std::ops::Range;

use tove_algebra::fft::{Domain, bit_reverse};
use tove_algebra::pairing::PairingCurve;
use tove_algebra::parallel;
use tove_algebra::weierstrass::{Affine, Curve, GeneratorTable, Jacobian};
use tove_field::{Field, PrimeField, secrecy};
use zeroize::Zeroizing;

use super::check::Audit;
use super::container::{Header, Writer};
use super::history::History;
use super::points::{self, TASK};
use super::*;
use crate::engine::{Advance, Entropy, ForeignSetup, Receipt, Secret};
use crate::kzg::scalars::{read_scalar, reduce};

/// Writes the setup of a secret, in time that does not depend on a fresh one.
#[inline(never)]
pub(in crate::kzg) fn generate<P: PairingCurve>(
    size: usize,
    secret: Secret,
    out: &mut dyn Write,
    advance: Advance,
) -> Result<SetupInfo, SetupError> {
    check_count(Section::G1Powers, size, 2, MOST_G1_POWERS)?;
    let width = width::<P>(size);
    let (origin, [tau, nonce]) = match secret {
        Secret::Fresh(entropy) => (Origin::Generated, secrets::<P::Scalar>(entropy)),
        Secret::Known(bytes) => {
            let tau: P::Scalar = read_scalar(bytes).map_err(|_| SetupError::SecretOutOfRange)?;
            if tau == P::Scalar::ZERO || tau.pow_vartime(&[width.max(2) as u64]) == P::Scalar::ONE {
                return Err(SetupError::TrivialSecret);
            }
            (Origin::Known, [tau, P::Scalar::ZERO].map(Zeroizing::new))
        }
    };
    let table = GeneratorTable::<P::G1>::new();
    let g1 = |range| scaled::<P::G1>(&tau, range, |_, power| table.mul(power));
    let g2 = scaled(&*tau, 0..size.min(MOST_G2_POWERS), |_, power| Jacobian::GENERATOR.mul(power));

    let mut header = new_header::<P>(origin, size, &g1(0..2), &g2);
    let mut records = Vec::new();
    if origin == Origin::Generated {
        (header.start, header.contributions) = (header.g1.clone(), 1);
        let mut history = History::new(&header, P::G1::GENERATOR);
        history.extend(&tau, &nonce);
        records = history.records;
    }
    let mut writer = begin(out, &header, &records, &points::compressed(&g2))?;
    for chunk in chunks(0..size) {
        writer.write(Section::G1Powers, &points::uncompressed(&g1(chunk.clone())))?;
        advance(chunk.len() as u64);
    }
    if width > 0 {
        let lagrange = lagrange_values(&*tau, width);
        let make = |task: Range<usize>| task.map(|at| table.mul(&lagrange[at])).collect();
        let lagrange = in_tasks(0..width, &make);
        writer.write(Section::Lagrange, &points::uncompressed(&lagrange))?;
    }
    Ok(describe::<P>(&header))
}

/// Multiplies the setup's τ by a secret, in time that does not depend on it.
#[inline(never)]
pub(in crate::kzg) fn contribute<P: PairingCurve>(
    setup: &Setup<P>,
    entropy: &Entropy,
    out: &mut dyn Write,
    advance: Advance,
) -> Result<(SetupInfo, Receipt), SetupError> {
    let contributions = setup.info.contributions + 1;
    check_count(Section::Contributions, contributions, 1, MOST_CONTRIBUTIONS)?;
    let [secret, nonce] = secrets::<P::Scalar>(entropy);
    let mut history = setup.history_vartime()?;
    history.extend(&secret, &nonce);
    let old = setup.g2_powers_vartime()?;
    let g2 = scaled(&*secret, 0..old.len(), |index, power| Jacobian::from(old[index]).mul(power));

    let header = Header { contributions, tau_g2: g2[1].to_compressed(), ..setup.header.clone() };
    let mut writer = begin(out, &header, &history.records, &points::compressed(&g2))?;
    let mut first = Vec::new();
    for chunk in chunks(0..header.g1_powers) {
        let old = setup.g1_points_vartime(Section::G1Powers, chunk.clone())?;
        let mul = |index: usize, power: &_| Jacobian::from(old[index - chunk.start]).mul(power);
        let powers = scaled(&*secret, chunk.clone(), mul);
        writer.write(Section::G1Powers, &points::uncompressed(&powers))?;
        first.extend(powers.iter().take(header.width - first.len()));
        advance(chunk.len() as u64);
    }
    writer
        .write(Section::Lagrange, &points::uncompressed(&lagrange_points_vartime::<P>(&first)?))?;
    Ok((describe::<P>(&header), history.state))
}

/// Checks and writes another program's setup.
#[inline(never)]
pub(in crate::kzg) fn import_vartime<P: PairingCurve>(
    foreign: ForeignSetup,
    out: &mut dyn Write,
    advance: Advance,
) -> Result<SetupInfo, SetupError> {
    let ForeignSetup { encoding, size, g1_powers, g2_powers, lagrange } = foreign;
    let g1_size = points::encoded_size::<P::G1>(encoding);
    let g2_bytes = g2_powers.len().min(MOST_G2_POWERS * points::encoded_size::<P::G2>(encoding));
    check_count(Section::G1Powers, size, 2, MOST_G1_POWERS)?;
    let g2 = points::decode_g2_vartime(&g2_powers[..g2_bytes], encoding)?;
    check_count(Section::G2Powers, g2.len(), 2, MOST_G2_POWERS)?;

    let mut audit = Audit::<P>::new();
    let mut powers = chunks(0..size).map(|chunk| {
        let mut bytes = vec![0; chunk.len() * g1_size];
        g1_powers.read_exact(&mut bytes).map_err(SetupError::Read)?;
        points::decode_all_vartime(&bytes, encoding, Section::G1Powers, chunk.start)
    });
    let first = powers.next().expect("there are at least two powers")?;
    let header = new_header::<P>(Origin::Imported, size, &first, &g2);
    let mut writer = begin(out, &header, &[], &points::compressed(&g2))?;
    for chunk in std::iter::once(Ok(first)).chain(powers) {
        let chunk = chunk?;
        audit.absorb_vartime(&chunk);
        writer.write(Section::G1Powers, &points::uncompressed(&chunk))?;
        advance(chunk.len() as u64);
    }
    audit.check_powers_vartime(&g2)?;

    let lagrange = if header.width > 0 && lagrange.len() == header.width * g1_size {
        let mut given = points::decode_all_vartime(lagrange, encoding, Section::Lagrange, 0)?;
        bit_reverse(&mut given);
        audit.check_lagrange_vartime(&given)?;
        given
    } else {
        lagrange_points_vartime::<P>(&audit.first[..header.width])?
    };
    writer.write(Section::Lagrange, &points::uncompressed(&lagrange))?;
    Ok(describe::<P>(&header))
}

fn check_count(
    section: Section,
    found: usize,
    least: usize,
    most: usize,
) -> Result<(), SetupError> {
    (least..=most).contains(&found).then_some(()).ok_or(SetupError::Count {
        section,
        found,
        least,
        most,
    })
}

/// Writes all that comes before the powers in G1.
fn begin<'a>(
    out: &'a mut dyn Write,
    header: &'a Header,
    contributions: &[u8],
    g2_powers: &[u8],
) -> Result<Writer<'a>, SetupError> {
    let mut writer = Writer::new(out, header)?;
    writer.write(Section::Contributions, contributions)?;
    writer.write(Section::G2Powers, g2_powers)?;
    Ok(writer)
}

/// A secret and a nonce, each from 768 bits.
fn secrets<F: PrimeField>(entropy: &Entropy) -> [Zeroizing<F>; 2] {
    let (secret, nonce) = entropy.split_at(entropy.len() / 2);
    [secret, nonce].map(|bytes| Zeroizing::new(reduce(bytes)))
}

/// `multiply(i, secretⁱ)` for each i of the range.
fn scaled<C: Curve>(
    secret: &C::Scalar,
    range: Range<usize>,
    multiply: impl Fn(usize, &C::Scalar) -> Jacobian<C> + Sync,
) -> Vec<Affine<C>> {
    let make = |task: Range<usize>| {
        let mut power = Zeroizing::new(secret.pow_vartime(&[task.start as u64]));
        let next = |index| {
            let point = multiply(index, &power);
            *power *= *secret;
            point
        };
        task.map(next).collect()
    };
    in_tasks(range, &make)
}

/// The points that `make` gives for pieces of the range, on all threads.
#[inline(never)]
fn in_tasks<C: Curve>(
    range: Range<usize>,
    make: &(dyn Fn(Range<usize>) -> Vec<Jacobian<C>> + Sync),
) -> Vec<Affine<C>> {
    let task = |task: usize| {
        let start = range.start + task * TASK;
        let mut points = Jacobian::batch_to_affine(&make(start..range.end.min(start + TASK)));
        secrecy::publish(&mut points);
        points
    };
    parallel::map(range.len().div_ceil(TASK), task).concat()
}

/// The Lagrange polynomials of the bit-reversed domain at τ. That of w is (1/n)·Σ (τ/w)ᵏ, which
/// factors as Π (1 + (τ/w)^(2ʲ))/2, so each halving of the domain shares a factor.
fn lagrange_values<F: TwoAdic>(tau: &F, width: usize) -> Zeroizing<Vec<F>> {
    let domain = EvaluationDomain::<F>::new(width);
    let mut values = Zeroizing::new(vec![F::ONE; width]);
    for level in 0..width.ilog2() {
        let power = Zeroizing::new(tau.pow_vartime(&[width as u64 >> (level + 1)]));
        for index in (0..2 << level).rev() {
            values[index] = values[index / 2] * (F::ONE + *power * *domain.inverse(index)).halve();
        }
    }
    values
}

/// The Lagrange points, bit-reversed, from as many powers.
#[inline(never)]
fn lagrange_points_vartime<P: PairingCurve>(
    powers: &[Affine<P::G1>],
) -> Result<Vec<Affine<P::G1>>, SetupError> {
    if powers.is_empty() {
        return Ok(Vec::new());
    }
    let mut points: Vec<_> = powers.iter().map(|&power| Jacobian::from(power)).collect();
    Domain::<P::Scalar>::new(powers.len()).inverse_vartime(&mut points);
    bit_reverse(&mut points);
    Jacobian::batch_to_affine_vartime(&points).into_iter().map(points::finite_vartime).collect()
}
