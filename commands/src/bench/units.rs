//! Sizes, times and cycles as people read them.

/// "2^16" for a power of two from 256 up, and otherwise the number.
pub(super) fn size_text(size: usize) -> String {
    if size >= 256 && size.is_power_of_two() {
        format!("2^{}", size.ilog2())
    } else {
        size.to_string()
    }
}

pub(super) fn duration(nanoseconds: f64) -> String {
    scaled(nanoseconds, [" ns", " µs", " ms", " s"])
}

pub(super) fn cycles(cycles: f64) -> String {
    scaled(cycles, ["", "k", "M", "G"])
}

/// Three digits, in the largest unit that leaves one before the point.
fn scaled(value: f64, units: [&str; 4]) -> String {
    let power = (1..4).take_while(|&power| value >= 0.9995 * 1e3f64.powi(power)).count();
    let value = value / 1e3f64.powi(power as i32);
    let decimals = usize::from(value < 99.95) + usize::from(value < 9.995);
    format!("{value:.decimals$}{}", units[power])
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
