//! The encodings of Zcash and gnark-crypto: big-endian coefficients, highest first, with flags in
//! the top three bits, or the top two where the modulus leaves no more.

use tove_field::{Field, MAX_LANES, Mask, PrimeField};

use super::{Affine, Curve, DecodeError, Jacobian};
use crate::parallel;

/// The values of the flag bits. An uncompressed finite point has none set.
struct Flags {
    all: u8,
    small_y: u8,
    large_y: u8,
    compressed_identity: u8,
    uncompressed_identity: u8,
}

const THREE_FLAGS: Flags = Flags {
    all: 0xe0,
    small_y: 0x80,
    large_y: 0xa0,
    compressed_identity: 0xc0,
    uncompressed_identity: 0x40,
};

const TWO_FLAGS: Flags = Flags {
    all: 0xc0,
    small_y: 0x80,
    large_y: 0xc0,
    compressed_identity: 0x40,
    uncompressed_identity: 0,
};

type Prime<C> = <<C as Curve>::Base as Field>::Prime;

impl<C: Curve> Affine<C> {
    /// The length of x with the flags.
    pub const COMPRESSED_BYTES: usize = C::Base::DEGREE * Prime::<C>::BYTES;
    /// The length of x ‖ y.
    pub const UNCOMPRESSED_BYTES: usize = 2 * Self::COMPRESSED_BYTES;
    const FLAGS: Flags =
        if 8 * Prime::<C>::BYTES - Prime::<C>::BITS < 3 { TWO_FLAGS } else { THREE_FLAGS };

    /// Fills exactly [`Self::COMPRESSED_BYTES`] bytes.
    #[inline(never)]
    pub fn write_compressed(&self, bytes: &mut [u8]) {
        write_element(&self.x, bytes);
        let sign = choose(is_large(&self.y), Self::FLAGS.large_y, Self::FLAGS.small_y);
        bytes[0] |= choose(self.is_identity(), Self::FLAGS.compressed_identity, sign);
    }

    /// The compressed encoding.
    pub fn to_compressed(&self) -> Vec<u8> {
        let mut bytes = vec![0; Self::COMPRESSED_BYTES];
        self.write_compressed(&mut bytes);
        bytes
    }

    /// Fills exactly [`Self::UNCOMPRESSED_BYTES`] bytes.
    #[inline(never)]
    pub fn write_uncompressed(&self, bytes: &mut [u8]) {
        let (x, y) = bytes.split_at_mut(Self::COMPRESSED_BYTES);
        write_element(&self.x, x);
        write_element(&self.y, y);
        bytes[0] |= choose(self.is_identity(), Self::FLAGS.uncompressed_identity, 0);
    }

    /// Reads a public element of the group, compressed or not.
    #[inline(never)]
    pub fn decode_vartime(bytes: &[u8]) -> Result<Self, DecodeError> {
        Self::decode_on_curve_vartime(bytes)?.in_group_vartime()
    }

    /// Like [`Self::decode_vartime`], but leaves the test of membership to the caller.
    #[inline(never)]
    pub fn decode_on_curve_vartime(bytes: &[u8]) -> Result<Self, DecodeError> {
        let parsed = Self::parse_vartime(bytes)?;
        parsed.finish_vartime(parsed.y_squared().and_then(|square| square.sqrt_vartime()))
    }

    /// [`Self::decode_on_curve_vartime`] of each, with the square roots taken in the lanes.
    #[inline(never)]
    pub fn decode_each_on_curve_vartime(encodings: &[&[u8]]) -> Vec<Result<Self, DecodeError>> {
        let parsed: Vec<_> = encodings.iter().map(|bytes| Self::parse_vartime(bytes)).collect();
        let mut roots: Vec<_> =
            parsed.iter().map(|parsed| parsed.as_ref().ok()?.y_squared()).collect();
        C::Base::sqrt_each_vartime(&mut roots);
        parsed.into_iter().zip(roots).map(|(parsed, root)| parsed?.finish_vartime(root)).collect()
    }

    /// [`Self::decode_vartime`] of each, on all threads.
    #[inline(never)]
    pub fn decode_each_vartime(encodings: &[&[u8]]) -> Vec<Result<Self, DecodeError>> {
        let mut points = vec![Ok(Self::IDENTITY); encodings.len()];
        parallel::for_each_chunk(&mut points, MAX_LANES, |start, points| {
            let decoded = Self::decode_each_on_curve_vartime(&encodings[start..][..points.len()]);
            for (point, decoded) in points.iter_mut().zip(decoded) {
                *point = decoded.and_then(Self::in_group_vartime);
            }
        });
        points
    }

    fn in_group_vartime(self) -> Result<Self, DecodeError> {
        Jacobian::from(self).is_in_group_vartime().then_some(self).ok_or(DecodeError::NotInGroup)
    }

    #[inline(never)]
    fn parse_vartime(bytes: &[u8]) -> Result<Parsed<C>, DecodeError> {
        let is_compressed = bytes.len() == Self::COMPRESSED_BYTES;
        if !is_compressed && bytes.len() != Self::UNCOMPRESSED_BYTES {
            return Err(DecodeError::Length);
        }
        let Flags { all, small_y, large_y, compressed_identity, uncompressed_identity } =
            Self::FLAGS;
        let identity = if is_compressed { compressed_identity } else { uncompressed_identity };
        if bytes[0] == identity && bytes[1..].iter().all(|byte| *byte == 0) {
            return Ok(Parsed::Identity);
        }
        let flags = bytes[0] & all;
        if !(if is_compressed { flags == small_y || flags == large_y } else { flags == 0 }) {
            return Err(DecodeError::NotCanonical);
        }

        let (x, y) = bytes.split_at(Self::COMPRESSED_BYTES);
        let x = read_element_vartime(x, flags)?;
        Ok(match is_compressed {
            true => Parsed::Compressed { x, is_large: flags == large_y },
            false => Parsed::Whole { x, y: read_element_vartime(y, 0)? },
        })
    }
}

/// A canonical encoding, not yet known to be that of a point.
enum Parsed<C: Curve> {
    Identity,
    Compressed { x: C::Base, is_large: bool },
    Whole { x: C::Base, y: C::Base },
}

impl<C: Curve> Parsed<C> {
    /// What y is a square root of, if it is still to be found.
    fn y_squared(&self) -> Option<C::Base> {
        if let Self::Compressed { x, .. } = self { Some(C::y_squared(x)) } else { None }
    }

    #[inline(never)]
    fn finish_vartime(&self, root: Option<C::Base>) -> Result<Affine<C>, DecodeError> {
        let (x, y) = match *self {
            Self::Identity => return Ok(Affine::IDENTITY),
            Self::Compressed { x, is_large: wanted } => {
                (x, root.map(|y| if is_large(&y).reveal() == wanted { y } else { -y }))
            }
            Self::Whole { x, y } => (x, (y.square() == C::y_squared(&x)).then_some(y)),
        };
        let y = y.ok_or(DecodeError::NotOnCurve)?;
        // A point with y = 0 has order two. If b = 0 it is (0, 0), and would be mistaken for the
        // identity.
        if y.is_zero().reveal() { Err(DecodeError::NotInGroup) } else { Ok(Affine { x, y }) }
    }
}

fn choose(condition: Mask, if_true: u8, if_false: u8) -> u8 {
    condition.select(&u64::from(if_true), &u64::from(if_false)) as u8
}

/// Whether the highest coefficient that is not zero exceeds (p − 1)/2.
fn is_large<F: Field>(value: &F) -> Mask {
    let coefficients = value.coefficients().iter();
    coefficients.fold(Mask::FALSE, |lower, next| next.is_large() | next.is_zero() & lower)
}

fn write_element<F: Field>(value: &F, bytes: &mut [u8]) {
    assert_eq!(bytes.len(), F::DEGREE * F::Prime::BYTES);
    for (coefficient, bytes) in value.coefficients().iter().zip(bytes.rchunks_mut(F::Prime::BYTES))
    {
        coefficient.write_be_bytes(bytes);
    }
}

/// Reads an element whose first byte also holds `flags`.
fn read_element_vartime<F: Field>(bytes: &[u8], mut flags: u8) -> Result<F, DecodeError> {
    let mut value = F::ZERO;
    let highest_first = value.coefficients_mut().iter_mut().rev();
    for (coefficient, bytes) in highest_first.zip(bytes.chunks(F::Prime::BYTES)) {
        let mut limbs = F::Prime::limbs_from_be_bytes(bytes);
        limbs.as_mut()[F::Prime::BYTES / 8 - 1] ^= u64::from(core::mem::take(&mut flags)) << 56;
        let (element, is_reduced) = F::Prime::from_limbs(&limbs);
        *coefficient = is_reduced.reveal().then_some(element).ok_or(DecodeError::NotCanonical)?;
    }
    Ok(value)
}
