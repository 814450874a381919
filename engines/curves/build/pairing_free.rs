//! Types, constants and generator tables of the curves without a pairing.

use std::path::PathBuf;
use std::{env, fs, iter};

use tove_derive::{BigInt, DoubleOddCurve, EdwardsCurve, Element, integer};

use crate::{emit, lattice};

type Affine = [Element; 2];
type Words<'a> = &'a dyn Fn(&Affine) -> Vec<BigInt>;

/// The shape of `GeneratorTables`, whose type would not accept any other.
const WINDOW: usize = 6;
const ODD_MULTIPLES: usize = 256;

/// The curve whose group this one only encodes differently.
pub(crate) fn twin(name: &str) -> Option<String> {
    name.strip_prefix("do255").map(|letter| format!("jq255{letter}"))
}

pub(crate) fn double_odd(name: &str, curve: &DoubleOddCurve) -> String {
    let element = |x: &Element| format!("Fq::new({})", emit::limbs(x.value(), 4));
    let row = |point: &Affine| {
        let [e, u] = curve.to_quartic(point);
        [e, u.clone(), u.square()]
    };
    let shape = match (curve.spec.a, curve.spec.b, curve.endomorphism()) {
        (0, [-2, 1], Some((beta, glv))) => {
            format!("E {{ beta: {}, lattice: &{} }}", element(&beta), lattice::glv(&glv, &curve.r))
        }
        (-1, [1, 2], None) => "S".to_owned(),
        _ => panic!("{name} has neither of the two equations with a fast doubling"),
    };
    let words = |point: &Affine| row(point).map(|x| x.value().clone()).into();
    let entry = |[x, y]: &Affine| {
        let u = y.inverse().map_or(y.clone(), |inverse| x * inverse);
        vec![x.value().clone(), u.value().clone()]
    };
    let start = [curve.neutral(), curve.generator.clone()];
    let items = format!(
        "const SHAPE: tove_algebra::double_odd::Equation<Fq> = tove_algebra::double_odd::Equation::{shape};
        const GENERATOR: [Fq; 3] = [{}];
        {}",
        row(&curve.generator).each_ref().map(element).join(", "),
        tables(name, &curve.r, start, |p, q| curve.add(p, q), [&words, &entry]),
    );
    format!(
        "/// The field of the coordinates.
        pub type Fq = tove_field::Field255<{}>;
        {}",
        curve.spec.c,
        group("double_odd", "DoubleOddGroup", &items),
    )
}

pub(crate) fn edwards(name: &str, curve: &EdwardsCurve) -> String {
    let element = |x: &Element| emit::element(x.value(), curve.fp.p());
    let endomorphism = curve.endomorphism().map(|psi| {
        let [b, c, scale] = [&psi.b, &psi.c, &psi.u].map(element);
        let lattice = lattice::glv(&psi.glv, &curve.r);
        format!(
            "tove_algebra::edwards::Endomorphism {{
                b: {b}, c: {c}, scale: {scale}, lattice: &{lattice} }}"
        )
    });
    let models = &curve.models;
    let root = (models.montgomery_a.square() - 4).sqrt().filter(|_| curve.spec.cofactor == 4);
    let root = emit::optional(root.map(|root| element(&((root - &models.montgomery_a) / 2))));
    let [a, b, kappa, shift] =
        [&models.montgomery_a, &models.montgomery_b, &models.kappa, &models.shift].map(element);

    let words = |[x, y]: &Affine| {
        let [first, second] =
            if curve.spec.a == -1 { [(y + x) / 2, (y - x) / 2] } else { [x.clone(), y.clone()] };
        [first, second, &curve.d * x * y].map(|x| (x.value() << 256) % curve.fp.p()).into()
    };
    let add = |p: &Affine, q: &Affine| curve.add(p, q).expect("the law holds within the group");
    let [x, y] = &curve.generator;
    let items = format!(
        "const MINUS_A: i64 = {};
        const D: Fq = {};
        const COFACTOR_BITS: usize = {};
        const GENERATOR: [Fq; 3] = [{}];
        const MODELS: tove_algebra::edwards::Models<Fq> = tove_algebra::edwards::Models {{
            a: {a}, b: {b}, kappa: {kappa}, shift: {shift}, non_square: {}, root: {root} }};
        const ENDOMORPHISM: Option<tove_algebra::edwards::Endomorphism<Fq>> = {};
        {}",
        -curve.spec.a,
        element(&curve.d),
        curve.spec.cofactor.ilog2(),
        [x, y, &(x * y)].map(element).join(", "),
        curve.fp.non_square().value(),
        emit::optional(endomorphism),
        tables(name, &curve.r, [curve.neutral(), curve.generator.clone()], add, [&words, &words]),
    );
    group("edwards", "EdwardsGroup", &items)
}

/// Declares `Group`, which implements the trait `name` of this module with these items, and `Point`.
fn group(module: &str, name: &str, items: &str) -> String {
    format!(
        "/// The group.
        #[derive(Clone, Copy, Debug)]
        pub struct Group;
        /// An element of the group.
        pub type Point = tove_algebra::{module}::Point<Group>;
        impl tove_algebra::{module}::{name} for Group {{
            type Base = Fq;
            type Scalar = Fr;
            {items}
        }}\n"
    )
}

/// The function `tables`. `row` and `entry` give a point's coordinates as the field stores them.
fn tables(
    name: &str,
    r: &BigInt,
    [neutral, generator]: [Affine; 2],
    add: impl Fn(&Affine, &Affine) -> Affine,
    [row, entry]: [Words; 2],
) -> String {
    let powers: Vec<Affine> =
        iter::successors(Some(generator), |point| Some(add(point, point))).take(256).collect();
    let progression = |first: &Affine, step: &Affine, count: usize| -> Vec<Affine> {
        iter::successors(Some(first.clone()), |point| Some(add(point, step))).take(count).collect()
    };
    let (count, entries) = ((r.bits() as usize).div_ceil(WINDOW), (1 << (WINDOW - 1)) + 1);
    let windows = (0..count).flat_map(|i| progression(&neutral, &powers[WINDOW * i], entries));
    let odd = [0, 128].map(|bit| progression(&powers[bit], &powers[bit + 1], ODD_MULTIPLES));

    let store = |part: &str, points: Vec<Affine>, words: Words| {
        let is_big_endian = env::var("CARGO_CFG_TARGET_ENDIAN").is_ok_and(|order| order == "big");
        let limbs = points.iter().flat_map(words).flat_map(|x| integer::limbs(&x, 4));
        let bytes = limbs.flat_map(if is_big_endian { u64::to_be_bytes } else { u64::to_le_bytes });
        let folder = PathBuf::from(env::var_os("OUT_DIR").expect("Cargo sets OUT_DIR"));
        let file = format!("{name}.{part}");
        fs::write(folder.join(&file), bytes.collect::<Vec<u8>>()).expect("OUT_DIR is writable");
        format!("bytemuck::must_cast(*include_bytes!(concat!(env!(\"OUT_DIR\"), \"/{file}\")))")
    };
    let entry_type = format!("[Fq; {}]", entry(&neutral).len());
    format!(
        "#[inline]
        fn tables() -> &'static tove_algebra::complete_addition::GeneratorTables<Fq, {entry_type}> {{
            static WINDOWS: [[{entry_type}; {entries}]; {count}] = {};
            static ODD: [[[Fq; 3]; {ODD_MULTIPLES}]; 2] = {};
            static TABLES: tove_algebra::complete_addition::GeneratorTables<Fq, {entry_type}> =
                tove_algebra::complete_addition::GeneratorTables {{ windows: &WINDOWS, odd: &ODD }};
            &TABLES
        }}",
        store("windows", windows.collect(), entry),
        store("odd", odd.concat(), row),
    )
}
