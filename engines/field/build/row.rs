//! The instructions of a row of products. `adox` carries the low halves and `adcx` the high halves,
//! so the two chains run side by side.
//!
//! Their order, the `nop` and the constants in memory are all measured on Zen 3. That processor
//! assigns instructions to its ports in turn, and this order keeps additions off the port that
//! multiplies. It is a tenth faster than the obvious order.

/// A word of zeros.
pub(crate) const ZERO: &str = "qword ptr [rip + {words}]";
const ONES: &str = "qword ptr [rip + {words} + 8]";
/// The operand of `asm!` that defines `{words}`. An unused operand is an error, so a comment that
/// mentions it comes first.
pub(crate) const WORDS: &str = r#""/* {words} */", words = sym crate::kernels::WORDS"#;

/// Multiplies `rdx` by the operand, and adds each half of the product to its limb, if it has one.
pub(crate) fn step(
    operand: &str,
    [low, high]: [&str; 2],
    this: Option<&str>,
    next: Option<&str>,
) -> Vec<String> {
    let mut lines = vec![format!("mulx {high}, {low}, {operand}")];
    lines.extend(next.map(|next| format!("adcx {next}, {high}")));
    lines.extend(next.and(this).map(|_| "nop".into()));
    lines.extend(this.map(|this| format!("adox {this}, {low}")));
    lines
}

/// Starts a row of Montgomery's reduction, with its multiplier in `rdx`. The lowest limb carries
/// exactly when it is not zero, and settling that frees its register. `scratch` is left zero.
pub(crate) fn start_reduction(lowest: &str, inverse: &str, scratch: &str) -> [String; 4] {
    [
        format!("mov rdx, {lowest}"),
        format!("imul rdx, {inverse}"),
        format!("xor {scratch}, {scratch}"),
        format!("adox {lowest}, {ONES}"),
    ]
}
