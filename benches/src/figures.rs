//! Figures as the tables print them.

pub const MIB: usize = 1 << 20;

fn three_digits(value: f64) -> String {
    let decimals = usize::from(value < 99.95) + usize::from(value < 9.995);
    format!("{value:.decimals$}")
}

pub fn factor(ratio: f64) -> String {
    three_digits(ratio) + "×"
}

pub fn duration(seconds: f64) -> String {
    let units = [(1.0, "s"), (1e-3, "ms"), (1e-6, "µs")];
    let (unit, name) = units.into_iter().find(|(unit, _)| seconds >= *unit).unwrap_or((1e-9, "ns"));
    format!("{} {name}", three_digits(seconds / unit))
}

pub fn size_text(bytes: usize) -> String {
    match bytes {
        _ if bytes.is_multiple_of(1024 * MIB) => format!("{} GiB", bytes >> 30),
        _ if bytes.is_multiple_of(MIB) => format!("{} MiB", bytes >> 20),
        _ => format!("{} KiB", bytes >> 10),
    }
}

pub fn mebibytes(bytes: u64) -> String {
    format!("{} MiB", bytes.div_ceil(MIB as u64))
}

pub fn verdict(is_met: bool) -> &'static str {
    if is_met { "met" } else { "missed" }
}
