//! Rust source for prime fields, their elements, and lists.

use num_integer::Integer;
use tove_derive::{BigInt, Field, integer};

/// Declares the type `name` as the integers modulo p. Its roots of unity come from `generator`, by
/// default the smallest non-square.
pub(crate) fn prime_field(name: &str, p: &BigInt, generator: Option<&BigInt>) -> String {
    let field = Field::prime(p);
    let generator = generator.map_or_else(|| field.non_square(), |g| field.int(g.clone()));
    let root = generator.pow(&((p - 1) >> integer::two_adicity(p)));
    let (n, generator) = (limb_count(p), generator.value());
    format!(
        "/// The modulus of [`{name}`].
        #[derive(Clone, Copy, Debug)]
        pub struct {name}Modulus;
        impl tove_field::Modulus<{n}> for {name}Modulus {{
            const P: [u64; {n}] = {};
            const GENERATOR: u64 = {generator};
            const ROOT_OF_UNITY: [u64; {n}] = {};
        }}
        /// A prime field of {} bits.
        pub type {name} = tove_field::Fp<{name}Modulus, {n}>;\n",
        limbs(p, n),
        montgomery_limbs(root.value(), p),
        p.bits(),
    )
}

/// A constant expression for `value` in the prime field modulo p, whose type is inferred.
pub(crate) fn element(value: &BigInt, p: &BigInt) -> String {
    format!("tove_field::Fp::from_montgomery({})", montgomery_limbs(value, p))
}

/// The array of the limbs of value·R mod p.
fn montgomery_limbs(value: &BigInt, p: &BigInt) -> String {
    let n = limb_count(p);
    limbs(Field::prime(p).int(value << (64 * n)).value(), n)
}

/// The array of the `count` limbs of an integer.
pub(crate) fn limbs(value: &BigInt, count: usize) -> String {
    let words: Vec<String> =
        integer::limbs(value, count).iter().map(|w| format!("{w:#x}")).collect();
    format!("[{}]", words.join(", "))
}

/// The `count` limbs of an integer of either sign, in two's complement.
pub(crate) fn twos_complement(value: &BigInt, count: usize) -> Vec<u64> {
    integer::limbs(&value.mod_floor(&(BigInt::from(1) << (64 * count))), count)
}

/// The limbs that p takes, leaving its top bit clear.
pub(crate) fn limb_count(p: &BigInt) -> usize {
    p.bits() as usize / 64 + 1
}

/// A slice of these expressions.
pub(crate) fn slice(items: impl Iterator<Item = String>) -> String {
    format!("&[{}]", items.collect::<Vec<_>>().join(", "))
}

/// An `Option` of this expression.
pub(crate) fn optional(item: Option<String>) -> String {
    item.map_or("None".into(), |item| format!("Some({item})"))
}
