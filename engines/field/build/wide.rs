//! The routines of the towers: making, combining and reducing signed integers of 2n + 1 limbs. What
//! each computes is written beside its portable version, in `src/kernels/wide/portable.rs`.

use crate::assembler::emit;
use crate::function::{Function, Memory, RESULT, Routine};
use crate::row::{self, ZERO};

const WIDE: &str = "out: &mut Integer<N>";
const NARROW: &str = "out: &mut [u64; N]";
const COMPLEX: &str = "out: &mut [Integer<N>; 2]";
const A: &str = "a: &[u64; N]";
const B: &str = "b: &[u64; N]";
const P: &str = "p: &[u64; N]";
const TWO: &[&str] = &[WIDE, "a: &Integer<N>", "b: &Integer<N>"];
const THREE: &[&str] = &[WIDE, "a: &Integer<N>", "b: &Integer<N>", "c: &Integer<N>"];
const SCALED: &[&str] = &[WIDE, "a: &Integer<N>", "b: &Integer<N>", "factor: u64"];
const PAIRS: &[&str] = &[COMPLEX, "x: &[[u64; N]; 2]", "y: &[[u64; N]; 2]"];
const REDUCED: &[&str] = &[NARROW, "a: &Integer<N>", "m: &Reducer<N>"];

const ADD: [&str; 2] = ["add", "adc"];
const SUB: [&str; 2] = ["sub", "sbb"];
const LOAD: [&str; 2] = ["mov", "mov"];

const fn routine(
    name: &'static str,
    parameters: &'static [&'static str],
    body: fn(&mut Function),
) -> Routine {
    Routine { name, parameters, max_limbs: 12, body }
}

pub(crate) const ROUTINES: &[Routine] = &[
    routine("add_mod", &[NARROW, A, B, P], |f| modular(f, ADD, SUB, "cmovc")),
    routine("sub_mod", &[NARROW, A, B, P], |f| modular(f, SUB, ADD, "cmovnc")),
    routine("product", &[WIDE, A, B], product),
    // These two exist to save function calls, which matter little with more limbs.
    Routine { max_limbs: 6, ..routine("complex_product", PAIRS, complex_product) },
    Routine { max_limbs: 6, ..routine("complex_square", &[COMPLEX, A, B, P], complex_square) },
    routine("add", TWO, |f| two_terms(f, ADD)),
    routine("sub", TWO, |f| two_terms(f, SUB)),
    routine("add_add", THREE, |f| three_terms(f, 0)),
    routine("add_sub", THREE, |f| three_terms(f, 1)),
    routine("sub_sub", THREE, |f| three_terms(f, 2)),
    routine("add_scaled", SCALED, |f| scaled(f, false)),
    routine("sub_scaled", SCALED, |f| scaled(f, true)),
    routine("reduce_product", REDUCED, |f| reduce(f, None, false)),
    routine("reduce", REDUCED, |f| reduce(f, None, true)),
    routine("reduce_tripled_add", REDUCED, |f| reduce(f, Some(ADD), true)),
    routine("reduce_tripled_sub", REDUCED, |f| reduce(f, Some(SUB), true)),
];

fn modular(f: &mut Function, names: [&str; 2], correction: [&str; 2], keep: &str) {
    // The first operand's pointer is overwritten by the last limb loaded through it.
    let mut t = f.enter(f.limbs - 2, 0, &[]).0;
    t.extend(["rdx", f.value(1)]);
    let [result, a, b, p] = [0, 1, 2, 3].map(|x| f.pointer(x));
    f.chain(LOAD, &t, a);
    f.chain(names, &t, b);
    correct(f, &t, result, correction, p, keep);
}

/// Corrects the registers by ±p and stores them. The conditional move `keep` picks the uncorrected
/// value instead, by the carry flag that the correction leaves.
fn correct(f: &mut Function, t: &[&str], result: Memory, names: [&str; 2], p: Memory, keep: &str) {
    f.store(result, t);
    f.chain(names, t, p);
    f.chain([keep; 2], t, result);
    f.store(result, t);
}

fn product(f: &mut Function) {
    let n = f.limbs;
    let (t, copy) = f.enter(n + 2, if n == 12 { n } else { 0 }, &[RESULT, 2, 1]);
    let mut a = f.pointer(1);
    if f.is_spilled(1) {
        f.chain(LOAD, &t[..n], a);
        f.store(copy, &t[..n]);
        a = copy;
    }
    let high = rows(f, &t, |f| f.pointer(RESULT), a, |f| f.pointer(2));
    let result = f.pointer(RESULT).skip(n);
    f.store(result, &[&high[..], &["0"]].concat());
}

/// a·b in n + 2 registers. Stores the low half and returns the registers of the high half.
fn rows(
    f: &mut Function,
    registers: &[&'static str],
    result: impl Fn(&mut Function) -> Memory,
    a: Memory,
    b: impl Fn(&mut Function) -> Memory,
) -> Vec<&'static str> {
    let (n, low, mut t) = (f.limbs, registers[0], registers[1..].to_vec());
    for row in 0..n {
        let (multiplier, top) = (b(f).limb(row), t[n]);
        emit!(f, "mov rdx, {multiplier}");
        if row > 0 {
            emit!(f, "xor {low}, {low}");
        }
        for j in 0..n {
            let (operand, this, next, add) = (a.limb(j), t[j], t[j + 1], ADD[usize::from(j > 1)]);
            match (row, j) {
                (0, 0) => emit!(f, "mulx {next}, {this}, {operand}"),
                (0, _) => emit!(f, "mulx {next}, {low}, {operand}", "{add} {this}, {low}"),
                _ => {
                    let next = (j < n - 1).then_some(next);
                    f.lines.extend(row::step(&operand, [low, top], Some(this), next));
                }
            }
        }
        if row > 0 {
            emit!(f, "adox {top}, {ZERO}");
        }
        emit!(f, "adc {top}, 0");
        // The lowest limb is final, and its register becomes the next row's top.
        let result = result(f).skip(row);
        f.store(result, &t[..1]);
        t.rotate_left(1);
    }
    t[..n].to_vec()
}

/// Stores the first term, combined with each of the others.
fn sum(f: &mut Function, t: &[&str], result: Memory, first: Memory, terms: &[([&str; 2], Memory)]) {
    f.chain(LOAD, t, first);
    terms.iter().for_each(|(names, term)| f.chain(*names, t, *term));
    f.store(result, t);
}

fn complex_product(f: &mut Function) {
    let n = f.limbs;
    let (t, scratch) = f.enter(n + 2, 6 * n, &[]);
    let [even, x, y] = [0, 1, 2].map(|x| f.pointer(x));
    let [x_sum, y_sum, ac, bd] = [0, n, 2 * n, 4 * n].map(|limbs| scratch.skip(limbs));
    let (odd, low) = (even.skip(2 * n + 1), t[0]);
    sum(f, &t[..n], x_sum, x, &[(ADD, x.skip(n))]);
    sum(f, &t[..n], y_sum, y, &[(ADD, y.skip(n))]);
    let high = rows(f, &t, |_| bd, x.skip(n), |_| y.skip(n));
    f.store(bd.skip(n), &high);
    let high = rows(f, &t, |_| ac, x, |_| y);
    f.store(ac.skip(n), &high);

    // The low halves pass through one register, and the high ones are in theirs already.
    let limbs = |high: Vec<&'static str>| std::iter::repeat_n(low, n).chain(high).enumerate();
    for (i, register) in limbs(high) {
        let ([result, ac, bd], sub) = ([even, ac, bd].map(|x| x.limb(i)), SUB[i.min(1)]);
        if i < n {
            emit!(f, "mov {register}, {ac}");
        }
        emit!(f, "{sub} {register}, {bd}", "mov {result}, {register}");
    }
    emit!(f, "sbb {low}, {low}");
    f.store(even.skip(2 * n), &[low]);

    let high = rows(f, &t, |_| odd, x_sum, |_| y_sum);
    emit!(f, "xor {low}, {low}");
    for (i, register) in limbs(high) {
        let [result, ac, bd] = [odd, ac, bd].map(|x| x.limb(i));
        if i < n {
            emit!(f, "mov {register}, {result}");
        }
        emit!(f, "not {register}", "adcx {register}, {ac}", "adox {register}, {bd}");
        emit!(f, "not {register}", "mov {result}, {register}");
    }
    f.store(odd.skip(2 * n), &["0"]);
}

fn complex_square(f: &mut Function) {
    let n = f.limbs;
    let (t, scratch) = f.enter(n + 2, 3 * n, &[]);
    let [even, a, b, p] = [0, 1, 2, 3].map(|x| f.pointer(x));
    let [plus, minus, twice] = [0, n, 2 * n].map(|limbs| scratch.skip(limbs));
    sum(f, &t[..n], twice, a, &[(ADD, a)]);
    sum(f, &t[..n], plus, a, &[(ADD, b)]);
    sum(f, &t[..n], minus, a, &[(ADD, p), (SUB, b)]);
    for (result, x, y) in [(even.skip(2 * n + 1), b, twice), (even, plus, minus)] {
        let high = rows(f, &t, |_| result, x, |_| y);
        f.store(result.skip(n), &[&high[..], &["0"]].concat());
    }
}

fn two_terms(f: &mut Function, names: [&str; 2]) {
    let t = f.enter(1, 0, &[]).0[0];
    for i in 0..=2 * f.limbs {
        let ([result, a, b], name) = ([0, 1, 2].map(|x| f.pointer(x).limb(i)), names[i.min(1)]);
        emit!(f, "mov {t}, {a}", "{name} {t}, {b}", "mov {result}, {t}");
    }
}

/// One pass on two carry chains, which can only add: −c = !c + 1, and a − b − c = !(!a + b + c).
fn three_terms(f: &mut Function, subtracted: usize) {
    let t = f.enter(1, 0, &[]).0[0];
    emit!(f, "xor {t}, {t}");
    if subtracted == 1 {
        emit!(f, "stc");
    }
    for i in 0..=2 * f.limbs {
        let [result, a, b, c] = [0, 1, 2, 3].map(|x| f.pointer(x).limb(i));
        match subtracted {
            0 => emit!(f, "mov {t}, {a}", "adcx {t}, {b}", "adox {t}, {c}"),
            1 => emit!(f, "mov {t}, {c}", "not {t}", "adcx {t}, {a}", "adox {t}, {b}"),
            _ => emit!(f, "mov {t}, {a}", "not {t}", "adcx {t}, {b}", "adox {t}, {c}", "not {t}"),
        }
        emit!(f, "mov {result}, {t}");
    }
}

/// a ± k·b, for a word k. The carry chains can only add, so a − k·b is found as !(!a + k·b).
fn scaled(f: &mut Function, subtract: bool) {
    let [t, low, mut high, mut carried] = f.enter(4, 0, &[]).0[..] else { unreachable!() };
    let factor = f.value(3);
    emit!(f, "mov rdx, {factor}", "xor {carried}, {carried}");
    for i in 0..=2 * f.limbs {
        let [result, a, b] = [0, 1, 2].map(|x| f.pointer(x).limb(i));
        emit!(f, "mulx {high}, {low}, {b}", "adcx {low}, {carried}");
        if subtract {
            emit!(f, "mov {t}, {a}", "not {t}", "adox {low}, {t}", "not {low}");
        } else {
            emit!(f, "adox {low}, {a}");
        }
        emit!(f, "mov {result}, {low}");
        (high, carried) = (carried, high);
    }
}

/// Montgomery's reduction. Unlike a single product, a sum may be large or negative, so it also has
/// its estimated multiple of p taken off. With `tripled`, the result t becomes 3t ± 2·out first.
fn reduce(f: &mut Function, tripled: Option<[&str; 2]>, is_sum: bool) {
    let n = f.limbs;
    let (mut t, scratch) = f.enter(n + 1, if is_sum { n + 1 } else { 0 }, &[RESULT, 1]);
    let low = t[n];
    let p = f.pointer(2);
    let inverse = p.limb(n);

    let a = f.pointer(1);
    f.chain(LOAD, &t[..n], a);
    for _ in 0..n {
        // The lowest limb's register takes the top.
        let high = t[0];
        f.lines.extend(row::start_reduction(high, &inverse, low));
        for j in 0..n {
            let (this, next) = ((j > 0).then_some(t[j]), (j < n - 1).then_some(t[j + 1]));
            f.lines.extend(row::step(&p.limb(j), [low, high], this, next));
        }
        emit!(f, "adox {high}, {ZERO}", "adc {high}, 0");
        t[..n].rotate_left(1);
    }
    // From here `low` is the limb above the others.
    emit!(f, "xor {low}, {low}");
    let a = f.pointer(1);
    f.chain(ADD, &t[..n + usize::from(is_sum)], a.skip(n));

    if let Some(names @ [_, carry]) = tripled {
        // 3t ± 2x = 2(t ± x) + t
        f.store(scratch, &t);
        let x = f.pointer(RESULT);
        f.chain(names, &t[..n], x);
        emit!(f, "{carry} {low}, 0", "xor edx, edx");
        for (i, register) in t.iter().enumerate() {
            let saved = scratch.limb(i);
            emit!(f, "adcx {register}, {register}", "adox {register}, {saved}");
        }
    }

    if is_sum {
        subtract_quotient(f, &t, p, scratch);
    }
    let result = f.pointer(RESULT);
    correct(f, &t[..n], result, SUB, p, "cmovc");
}

/// Brings the signed integer in n + 1 registers to between 0 and 2p.
fn subtract_quotient(f: &mut Function, t: &[&str], reducer: Memory, scratch: Memory) {
    let n = f.limbs;
    let (negated, bias) = (reducer.skip(n + 1), reducer.skip(2 * n + 1));
    let [reciprocal, offset, shift] = [0, 1, 2].map(|i| bias.limb(n + i));
    let (low, high, saved) = (t[n], t[n - 1], scratch.limb(0));
    emit!(f, "mov rdx, {reciprocal}", "imul {low}, rdx", "mulx rdx, rdx, {high}");
    emit!(f, "add {low}, {offset}", "add rdx, {low}", "mov {low}, {shift}", "shrx rdx, rdx, {low}");
    f.chain(ADD, &t[..n], bias);
    // Only the low half of the last product counts. Taking it first frees a register.
    let last = negated.limb(n - 1);
    emit!(f, "mov {low}, {last}", "imul {low}, rdx", "add {low}, {high}", "mov {saved}, {low}");
    emit!(f, "xor {low}, {low}");
    for j in 0..n - 1 {
        let (operand, this, next) = (negated.limb(j), t[j], t[j + 1]);
        let addend = if j < n - 2 { high } else { &saved };
        emit!(f, "mulx {high}, {low}, {operand}", "adox {this}, {low}", "adcx {next}, {addend}");
    }
    emit!(f, "mov {low}, 0", "adox {high}, {low}");
}
