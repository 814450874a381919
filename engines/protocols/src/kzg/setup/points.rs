//! Reading and writing points, one at a time or by the thousand.

use tove_algebra::parallel;
use tove_algebra::weierstrass::{Affine, Curve, Jacobian};
use tove_field::{Field, PrimeField};

use crate::elements::{decode_compressed_vartime, point_fault};
use crate::engine::{ElementFault, PointEncoding, Section, SetupError};

/// The number of points in one thread's task.
pub(super) const TASK: usize = 256;

pub(super) fn in_header_vartime<C: Curve>(bytes: &[u8]) -> Result<Affine<C>, SetupError> {
    finite_vartime(
        decode_compressed_vartime(bytes).map_err(|_| SetupError::Damaged(Section::Header))?,
    )
}

/// A setup can hold the identity only if anyone can guess its secret, so the identity is refused.
pub(super) fn finite_vartime<C: Curve>(point: Affine<C>) -> Result<Affine<C>, SetupError> {
    if point.is_identity().reveal() { Err(SetupError::TrivialSecret) } else { Ok(point) }
}

pub(super) fn encoded_size<C: Curve>(encoding: PointEncoding) -> usize {
    Affine::<C>::COMPRESSED_BYTES * if encoding == PointEncoding::Compressed { 1 } else { 2 }
}

/// A point of the curve, perhaps outside the group.
#[inline(never)]
fn on_curve_vartime<C: Curve>(
    bytes: &[u8],
    encoding: PointEncoding,
) -> Result<Affine<C>, ElementFault> {
    if bytes.len() != encoded_size::<C>(encoding) {
        return Err(ElementFault::Length { expected: encoded_size::<C>(encoding) });
    } else if encoding != PointEncoding::Montgomery {
        return Affine::decode_on_curve_vartime(bytes).map_err(point_fault::<C>);
    }
    let mut point = Affine::<C>::IDENTITY;
    let coefficients = point.x.coefficients_mut().iter_mut().chain(point.y.coefficients_mut());
    for (coefficient, bytes) in coefficients.zip(bytes.chunks(<C::Base as Field>::Prime::BYTES)) {
        *coefficient = from_montgomery_vartime(bytes).ok_or(ElementFault::NotCanonical)?;
    }
    point.is_on_curve().reveal().then_some(point).ok_or(ElementFault::NotOnCurve)
}

/// The element x whose little-endian bytes are those of x·R, for R = 2^(8·length).
fn from_montgomery_vartime<F: PrimeField>(bytes: &[u8]) -> Option<F> {
    let (scaled, is_reduced) = F::from_le_bytes(bytes);
    is_reduced.reveal().then(|| scaled * F::ONE.halve().pow_vartime(&[8 * F::BYTES as u64]))
}

/// The powers in G2, which are few.
#[inline(never)]
pub(super) fn decode_g2_vartime<C: Curve>(
    bytes: &[u8],
    encoding: PointEncoding,
) -> Result<Vec<Affine<C>>, SetupError> {
    let decode = |(index, bytes)| {
        let point = on_curve_vartime::<C>(bytes, encoding).and_then(|point| {
            point.is_in_group_vartime().then_some(point).ok_or(ElementFault::NotInGroup)
        });
        finite_vartime(point.map_err(|fault| SetupError::Point {
            section: Section::G2Powers,
            index,
            fault,
        })?)
    };
    bytes.chunks(encoded_size::<C>(encoding)).enumerate().map(decode).collect()
}

/// Many elements of the group, the first of which has the index `first` in its section.
#[inline(never)]
pub(super) fn decode_all_vartime<C: Curve>(
    bytes: &[u8],
    encoding: PointEncoding,
    section: Section,
    first: usize,
) -> Result<Vec<Affine<C>>, SetupError> {
    let bad = |index, fault| SetupError::Point { section, index: first + index, fault };
    let size = encoded_size::<C>(encoding);
    let tasks: Vec<_> = bytes.chunks(TASK * size).collect();
    let decoded = parallel::map(tasks.len(), |task| -> Vec<_> {
        let encodings = tasks[task].chunks(size);
        // Decoding in batches speeds up only the square roots, and only compressed points need
        // those.
        if encoding == PointEncoding::Compressed && tasks[task].len().is_multiple_of(size) {
            let points = Affine::decode_each_on_curve_vartime(&Vec::from_iter(encodings));
            return points.into_iter().map(|point| point.map_err(point_fault::<C>)).collect();
        }
        encodings.map(|bytes| on_curve_vartime(bytes, encoding)).collect()
    });
    let mut points = Vec::with_capacity(bytes.len() / size);
    for point in decoded.into_iter().flatten() {
        points.push(finite_vartime(point.map_err(|fault| bad(points.len(), fault))?)?);
    }
    if C::MEMBERSHIP.is_some()
        && (points.len() <= TASK || !sums_are_in_group_vartime(&points))
        && let Some(index) = points.iter().position(|point| !point.is_in_group_vartime())
    {
        return Err(bad(index, ElementFault::NotInGroup));
    }
    Ok(points)
}

/// Tests the sums of at least 64 random subsets, for a few additions a point.
///
/// Whatever the other points, a sum cannot be in the group both with and without a point that is
/// not, so such a point escapes with a chance of at most 2⁻⁶⁴. Each round throws the points into
/// buckets at random, and each bit of a bucket's number picks one subset.
#[inline(never)]
fn sums_are_in_group_vartime<C: Curve>(points: &[Affine<C>]) -> bool {
    let bits = (points.len().ilog2() as usize).saturating_sub(4).clamp(4, 16);
    let round = |_| {
        let mut numbers = vec![0u16; points.len()];
        rand::fill(&mut numbers[..]);
        let mut buckets = vec![Jacobian::IDENTITY; 1 << bits];
        for (point, number) in points.iter().zip(numbers) {
            let bucket = &mut buckets[usize::from(number) % (1 << bits)];
            *bucket = bucket.add_affine_vartime(point);
        }
        (0..bits).rev().all(|bit| {
            let (lower, upper) = buckets[..2 << bit].split_at_mut(1 << bit);
            let mut subset = Jacobian::IDENTITY;
            for (lower, upper) in lower.iter_mut().zip(upper) {
                (*lower, subset) = (lower.add_vartime(upper), subset.add_vartime(upper));
            }
            subset.is_in_group_vartime()
        })
    };
    !parallel::map(64usize.div_ceil(bits), round).contains(&false)
}

/// The compressed encodings, back to back.
#[inline(never)]
pub(in crate::kzg) fn compressed<C: Curve>(points: &[Affine<C>]) -> Vec<u8> {
    encode(points, Affine::<C>::COMPRESSED_BYTES, Affine::write_compressed)
}

/// The uncompressed encodings, back to back.
#[inline(never)]
pub(in crate::kzg) fn uncompressed<C: Curve>(points: &[Affine<C>]) -> Vec<u8> {
    encode(points, Affine::<C>::UNCOMPRESSED_BYTES, Affine::write_uncompressed)
}

fn encode<T>(points: &[T], size: usize, write: impl Fn(&T, &mut [u8])) -> Vec<u8> {
    let mut bytes = vec![0; points.len() * size];
    points.iter().zip(bytes.chunks_mut(size)).for_each(|(point, bytes)| write(point, bytes));
    bytes
}
