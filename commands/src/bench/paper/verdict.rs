//! Whether our figures bear out a claim.
//!
//! Ratios are compared by their logarithms, so that half as fast and twice as fast are equally far
//! from level.

use serde::Serialize;

use super::comparison::Claim;

/// A published ratio within this factor of 1 claims that the two are level.
const LEVEL_IN_PAPER: f64 = 1.05;
/// Our figure agrees with the paper's within this factor.
const TOLERANCE: f64 = 1.15;

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Verdict {
    Agrees,
    Stronger,
    Weaker,
    Reversed,
    /// The samples vary by more than the difference that would decide.
    WithinNoise,
}

impl Verdict {
    pub(super) const ALL: [Self; 5] =
        [Self::Agrees, Self::Stronger, Self::Weaker, Self::Reversed, Self::WithinNoise];

    /// For our count divided by the paper's.
    pub(super) fn of_count(share: f64) -> Self {
        match share {
            _ if share > TOLERANCE => Self::Weaker,
            _ if share < 1.0 / TOLERANCE => Self::Stronger,
            _ => Self::Agrees,
        }
    }

    pub(super) fn words(self) -> &'static str {
        match self {
            Self::Agrees => "agrees",
            Self::Stronger => "stronger here",
            Self::Weaker => "weaker here",
            Self::Reversed => "reversed",
            Self::WithinNoise => "within noise",
        }
    }

    /// The three values of the field `verdict`, on which scripts rely.
    pub(super) fn coarse(self) -> &'static str {
        match self {
            Self::Agrees | Self::Stronger => "holds",
            Self::Weaker | Self::WithinNoise => "weaker",
            Self::Reversed => "fails",
        }
    }
}

impl Claim {
    pub(super) fn of(ratio: f64) -> Self {
        match ratio {
            _ if ratio > LEVEL_IN_PAPER => Self::Slower,
            _ if ratio < 1.0 / LEVEL_IN_PAPER => Self::Faster,
            _ => Self::Level,
        }
    }

    pub(super) fn words(self) -> &'static str {
        match self {
            Self::Faster => "faster",
            Self::Level => "level",
            Self::NoGain => "no gain",
            Self::Slower => "slower",
        }
    }

    /// `noise` is the fraction by which our ratio may be off.
    pub(super) fn judge(self, published: Option<f64>, ours: f64, noise: f64) -> Verdict {
        // With this sign, more of a logarithm is more of what is claimed.
        let sign = if matches!(self, Self::Faster | Self::Level) { -1.0 } else { 1.0 };
        let (ours, theirs) = (sign * ours.ln(), sign * published.map_or(0.0, f64::ln));
        let (excess, noise, tolerance) = (ours - theirs, noise.ln_1p(), TOLERANCE.ln());
        let is_near = excess.abs() <= tolerance;
        let agrees = match self {
            Self::Level | Self::NoGain => is_near && noise <= tolerance,
            _ if ours.abs() < noise => return Verdict::WithinNoise,
            _ if ours < 0.0 => return Verdict::Reversed,
            _ if published.is_none() => true,
            // The tolerance alone would let a gain of 1% pass for one of 12%.
            _ => is_near && (0.5..=2.0).contains(&(ours / theirs)),
        };
        match excess {
            _ if agrees => Verdict::Agrees,
            _ if excess.abs() < noise => Verdict::WithinNoise,
            0.0.. => Verdict::Stronger,
            _ => Verdict::Weaker,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Verdict::*;
    use super::{Claim, Verdict};

    fn judge<const N: usize>(theirs: f64, ours: [f64; N]) -> [Verdict; N] {
        ours.map(|ours| Claim::of(theirs).judge(Some(theirs), ours, 0.02))
    }

    #[test]
    fn a_difference_is_judged_by_its_direction_and_its_size() {
        assert_eq!(judge(0.58, [0.62, 0.4, 0.9, 1.1, 1.01]), Verdict::ALL);
        assert_eq!(judge(2.4, [2.2, 3.0, 1.2, 0.9, 0.99]), Verdict::ALL);
        assert_eq!(judge(0.9, [0.93, 0.8, 0.97, 1.03, 1.0]), Verdict::ALL);
    }

    #[test]
    fn being_faster_bears_out_a_par_and_speaks_against_no_gain() {
        assert_eq!(judge(1.04, [1.0, 0.5, 1.3]), [Agrees, Stronger, Weaker]);
        let no_gain = [1.0, 0.5, 1.3].map(|ours| Claim::NoGain.judge(None, ours, 0.02));
        assert_eq!(no_gain, [Agrees, Weaker, Stronger]);
    }

    #[test]
    fn noise_decides_nothing() {
        let in_words = [0.9, 0.99, 1.0, 1.1].map(|ours| Claim::Faster.judge(None, ours, 0.02));
        assert_eq!(in_words, [Agrees, WithinNoise, WithinNoise, Reversed]);
        assert_eq!(Claim::Level.judge(None, 1.0, 0.3), WithinNoise);
        assert_eq!(Claim::Faster.judge(Some(0.5), 0.6, 0.3), WithinNoise);
        assert_eq!(Claim::Faster.judge(Some(0.5), 0.1, 0.3), Stronger);
    }

    #[test]
    fn a_count_is_judged_against_the_published_one() {
        assert_eq!([1.1, 0.84, 2.9].map(Verdict::of_count), [Agrees, Stronger, Weaker]);
    }
}
