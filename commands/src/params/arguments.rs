//! The values that `derive` and `search` take.

use std::ops::RangeInclusive;

use tove_derive::{BigInt, Family, Inner, NoCurve, Spec, TraceCase, search::OuterSearch};

use crate::frame::{Error, Result, curve, numbers, quote};

/// Parses the name of any curve that has a spec, built or not.
pub(super) const SPEC: curve::Parser<&'static Spec> =
    curve::Parser { find: curve::find_spec, others: &[] };

#[derive(Clone, Copy, clap::ValueEnum)]
pub(super) enum InnerFamily {
    Bls12,
    Bls24,
}

impl InnerFamily {
    pub(super) fn constructor(self) -> fn(i128) -> Inner {
        match self {
            Self::Bls12 => Inner::Bls12,
            Self::Bls24 => Inner::Bls24,
        }
    }
}

#[derive(Clone, Copy, clap::ValueEnum)]
pub(super) enum OuterFamily {
    Bw6,
    Cp8,
    Cp12,
}

impl OuterFamily {
    pub(super) fn member(self, inner: Inner, case: TraceCase, ht: i64, hy: i64) -> Family {
        match self {
            Self::Bw6 => Family::Bw6 { inner, case, ht, hy },
            Self::Cp8 => Family::Cp8 { inner, ht, hy },
            Self::Cp12 => Family::Cp12 { inner, ht, hy },
        }
    }
}

/// A seed, below 2^126 in size.
pub(super) fn seed(text: &str) -> Result<i128> {
    signed_sum(text, 126)
}

/// A lifting cofactor.
pub(super) fn cofactor(text: &str) -> Result<i64> {
    signed_sum(text, OuterSearch::MAX_COFACTOR.ilog2()).map(|n| n as i64)
}

/// An integer below 2^`bits` in size, perhaps as papers write it: `−2^62 − 2^55 − 1`.
fn signed_sum(text: &str, bits: u32) -> Result<i128> {
    let too_large =
        || Error::invalid(format!("{} is not below the limit of 2^{bits}", quote(text)));
    let sum = text.replace('−', "-").replace('_', "").replace('-', "+-");
    let mut total = BigInt::ZERO;
    for term in sum.trim().strip_prefix('+').unwrap_or(&sum).split('+').map(str::trim) {
        let (sign, size) = term.strip_prefix('-').map_or((1, term), |size| (-1, size.trim()));
        let size = match size.strip_prefix("2^") {
            Some(power) => {
                let power = u8::try_from(numbers::integer(power)?).map_err(|_| too_large())?;
                BigInt::from(1) << power
            }
            None => numbers::integer(size)?.into(),
        };
        total += size * sign;
    }
    i128::try_from(&total).ok().filter(|_| total.bits() <= bits.into()).ok_or_else(too_large)
}

/// A size in bits: `N`, or `A..B` with both ends included and either left out.
pub(super) fn bits(text: &str) -> Result<RangeInclusive<u64>> {
    let end = |word: &str, default| match word.trim() {
        "" if text.contains("..") => Ok(default),
        word => u64::try_from(numbers::integer(word)?)
            .map_err(|_| Error::invalid(format!("{} is too large", quote(word)))),
    };
    let (first, last) = text.split_once("..").unwrap_or((text, text));
    let range = end(first, 0)?..=end(last, u64::MAX)?;
    if range.is_empty() {
        return Err(Error::invalid(format!("the range {} ends before it starts", quote(text))));
    }
    Ok(range)
}

/// Says why there is no curve.
pub(super) fn no_curve(family: Family, cause: &NoCurve) -> Error {
    let is_lift = |name: &str| name == "p" && family.lift().is_some();
    let (why, reason) = match cause {
        NoCurve::NotInteger(name) => (format!("{name} is not an integer"), "not-integer"),
        NoCurve::NotPrime("p", _) if matches!(family, Family::Cp8 { .. } | Family::Cp12 { .. }) => {
            ("p is not prime, whichever root of unity is used".into(), "not-prime")
        }
        NoCurve::NotPrime(name, n) => {
            let divisor = (2u32..1 << 16).find(|&d| n % d == BigInt::ZERO);
            let witness = divisor.map_or(String::new(), |d| format!(" (it is a multiple of {d})"));
            (format!("{name} is not prime{witness}"), "not-prime")
        }
        NoCurve::NoRootOfUnity => {
            let k = family.embedding_degree();
            (format!("the inner curve's p is not 1 mod {k}"), "no-root-of-unity")
        }
        NoCurve::TooSmall => (format!("r has fewer than {} bits", Family::MIN_R_BITS), "too-small"),
    };
    let error = Error::failed(format!("there is no such {} curve: {why}", family.name()));
    let hint = match (cause, family) {
        (NoCurve::NotInteger("p"), Family::Bw6 { .. }) => "ht and hy must be both even or both odd",
        (NoCurve::NotInteger(name) | NoCurve::NotPrime(name, _), _) if is_lift(name) => {
            "`tove params search outer` finds ht and hy"
        }
        (NoCurve::NotInteger(_), Family::Kss18 { .. }) => "a KSS18 seed is 14 mod 42",
        (NoCurve::NotInteger(_), _) => "a BLS seed is 1 mod 3",
        (NoCurve::TooSmall, _) => "use a larger seed",
        (_, Family::Bn { .. } | Family::Kss18 { .. }) => return error.reason(reason),
        _ => "`tove params search seeds` finds seeds",
    };
    error.hint(hint).reason(reason)
}
