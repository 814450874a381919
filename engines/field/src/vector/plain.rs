//! The vector operations in plain Rust. They are for checking, so small code matters more than speed.

use core::array::from_fn;

use super::{DIGIT_BITS, DIGIT_MASK, Vector, Words};

#[derive(Clone, Copy)]
pub(crate) struct Plain([u64; 8]);

/// Methods that do the same to each word.
macro_rules! wordwise {
    ($($method:ident($word:ident $(, $operand:ident)* $(; $bits:ident)?) = $value:expr;)*) => {$(
        #[inline(never)]
        fn $method(self $(, $operand: Self)* $(, $bits: u32)?) -> Self {
            Self(from_fn(|i| {
                let $word = self.0[i];
                $(let $operand = $operand.0[i];)*
                $value
            }))
        }
    )*};
}

fn product(a: u64, b: u64) -> u128 {
    u128::from(a & DIGIT_MASK).wrapping_mul((b & DIGIT_MASK).into())
}

impl Vector for Plain {
    const IS_REGISTER: bool = false;

    wordwise! {
        add(x, y) = x.wrapping_add(y);
        sub(x, y) = x.wrapping_sub(y);
        mul(x, y) = x.wrapping_mul(y);
        and(x, y) = x & y;
        or(x, y) = x | y;
        shl(x; bits) = x << bits;
        shr(x; bits) = x >> bits;
        sar(x; bits) = (x as i64 >> bits) as u64;
        add_low(x, a, b) = x.wrapping_add(a.wrapping_mul(b) & DIGIT_MASK);
        add_high(x, a, b) = x.wrapping_add((product(a, b) >> DIGIT_BITS) as u64);
    }

    fn splat(word: u64) -> Self {
        Self([word; 8])
    }

    fn load(words: &Words) -> Self {
        Self(words.0)
    }

    fn store(self, words: &mut Words) {
        words.0 = self.0;
    }

    #[inline(never)]
    fn load_start(words: &[u64]) -> Self {
        Self(from_fn(|i| words.get(i).copied().unwrap_or(0)))
    }

    #[inline(never)]
    fn store_start(self, words: &mut [u64]) {
        words.iter_mut().zip(self.0).for_each(|(word, value)| *word = value);
    }

    #[inline(never)]
    fn replace_vartime(self, chosen: u8, other: Self) -> Self {
        Self(from_fn(|i| if chosen >> i & 1 == 1 { other.0[i] } else { self.0[i] }))
    }

    fn total(self) -> Self {
        Self::splat(self.0.into_iter().fold(0, u64::wrapping_add))
    }

    #[inline(never)]
    fn transpose(rows: [Self; 8]) -> [Self; 8] {
        from_fn(|i| Self(from_fn(|j| rows[j].0[i])))
    }
}
