//! Sizes, times and cycles as people read them.

/// "2^16" for a power of two from 256 up, and otherwise the number.
pub(super) fn size_text(size: usize) -> String {
    if size >= 256 && size.is_power_of_two() {
        format!("2^{}", size.ilog2())
    } else {
        size.to_string()
    }
}

/// The sizes in one notation: as powers of two if all are such and some is large.
pub(super) fn size_texts(sizes: &[usize]) -> Vec<String> {
    let as_powers =
        sizes.iter().all(|size| size.is_power_of_two()) && sizes.iter().any(|&size| size >= 256);
    let text =
        |size: &usize| if as_powers { format!("2^{}", size.ilog2()) } else { size.to_string() };
    sizes.iter().map(text).collect()
}

pub(super) fn duration(nanoseconds: f64) -> String {
    Unit::of_times([nanoseconds]).text(nanoseconds)
}

pub(super) fn cycles(cycles: f64) -> String {
    Unit::fitting(cycles, ["", "k", "M", "G"]).text(cycles)
}

/// A unit in which several figures are printed.
#[derive(Clone, Copy)]
pub(super) struct Unit {
    /// With the space before it, if it takes one.
    pub suffix: &'static str,
    /// In nanoseconds, or in whatever is counted.
    pub size: f64,
}

impl Unit {
    /// The largest that leaves each of these times a digit before the point.
    pub(super) fn of_times(nanoseconds: impl IntoIterator<Item = f64>) -> Self {
        let least = nanoseconds.into_iter().fold(f64::MAX, f64::min);
        Self::fitting(least, [" ns", " µs", " ms", " s"])
    }

    fn fitting(value: f64, suffixes: [&'static str; 4]) -> Self {
        let power = (1..4).take_while(|&power| value >= 0.9995 * 1e3f64.powi(power)).count();
        Self { suffix: suffixes[power], size: 1e3f64.powi(power as i32) }
    }

    /// At least three digits.
    pub(super) fn text(self, value: f64) -> String {
        let value = value / self.size;
        let decimals = usize::from(value < 99.95) + usize::from(value < 9.995);
        format!("{value:.decimals$}{}", self.suffix)
    }
}

pub(super) fn rounded(value: f64, decimals: i32) -> f64 {
    (value * 10f64.powi(decimals)).round() / 10f64.powi(decimals)
}

#[cfg(test)]
mod tests {
    use super::duration;

    #[test]
    fn durations_have_three_digits_on_both_sides_of_a_unit() {
        let shown = [0.5, 9.996, 999.4, 999.6, 12_345.0, 2.5e9, 4e12].map(duration);
        assert_eq!(
            shown,
            ["0.50 ns", "10.0 ns", "999 ns", "1.00 µs", "12.3 µs", "2.50 s", "4000 s"]
        );
    }
}
