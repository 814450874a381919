//! Symbols to run a formula on. They record what it comes to over the prime field.
//!
//! Products are multiplied out, so a formula that saves products for limbs, by Karatsuba's method or
//! by turning them into squares, becomes the schoolbook one that suits residues.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::ops::{Add, Mul, Neg, Sub};

use bytemuck::{Pod, Zeroable};
use num_traits::{Signed, ToPrimitive};
use tove_algebra::pairing::formulas::Ring;
use tove_derive::{BigInt, Element, Field};

/// Constants up to this size become factors of sums, and larger ones take a product.
const SMALL: i64 = 64;

/// Σ coefficient·a·b over pairs of nodes a ≤ b. The node [`ONE`] gives it its terms of lower degree.
pub(super) type Form = BTreeMap<[usize; 2], i64>;
pub(super) const ONE: usize = 0;

/// An element of the prime field that the machine holds.
#[derive(Clone, PartialEq)]
pub(super) enum Node {
    Constant(BigInt),
    Input,
    Reduced(Form),
}

/// What has been traced so far. A symbol must be plain data, so it is an index into this.
#[derive(Default)]
struct Trace {
    nodes: Vec<Node>,
    values: Vec<(Field, Vec<Form>)>,
}

thread_local!(static TRACE: RefCell<Trace> = RefCell::default());

/// Runs a formula, and returns the nodes and the coefficients of its results.
pub(super) fn trace(formula: impl FnOnce() -> Vec<Symbol>) -> (Vec<Node>, Vec<Form>) {
    TRACE.set(Trace { nodes: vec![Node::Constant(1.into())], values: Vec::new() });
    let results = formula().into_iter().flat_map(|symbol| symbol.reduced().get().1).collect();
    (TRACE.take().nodes, results)
}

/// The node as a form. Equal constants and equal reductions share one node.
fn node(node: Node, coefficient: i64) -> Form {
    TRACE.with_borrow_mut(|Trace { nodes, .. }| {
        let known = nodes.iter().position(|other| node != Node::Input && *other == node);
        let index = known.unwrap_or(nodes.len());
        nodes.extend(known.is_none().then_some(node));
        Form::from([([ONE, index], coefficient)])
    })
}

fn add_multiple(sum: &mut Form, factor: i64, form: &Form) {
    form.iter().for_each(|(pair, c)| *sum.entry(*pair).or_default() += factor * c);
    sum.retain(|_, coefficient| *coefficient != 0);
}

fn is_linear(form: &Form) -> bool {
    form.keys().all(|[a, _]| *a == ONE)
}

fn product(x: &Form, y: &Form) -> Form {
    let mut product = Form::new();
    for ((left, j), (right, k)) in x.iter().flat_map(|a| y.iter().map(move |b| (a, b))) {
        let mut nodes = [*left, *right].concat();
        nodes.sort_unstable();
        assert!(nodes[1] == ONE, "a factor must be reduced first");
        add_multiple(&mut product, j * k, &Form::from([([nodes[2], nodes[3]], 1)]));
    }
    product
}

/// An element of some floor of the tower.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(transparent)]
pub(super) struct Symbol(usize);

impl Symbol {
    /// Missing coefficients are zero.
    fn new(field: &Field, forms: impl IntoIterator<Item = Form>) -> Self {
        let mut forms: Vec<Form> = forms.into_iter().collect();
        forms.resize(field.degree(), Form::new());
        TRACE.with_borrow_mut(|trace| {
            trace.values.push((field.clone(), forms));
            Self(trace.values.len() - 1)
        })
    }

    fn get(self) -> (Field, Vec<Form>) {
        TRACE.with_borrow(|trace| trace.values[self.0].clone())
    }

    fn map(self, change: impl FnMut(Form) -> Form) -> Self {
        let (field, forms) = self.get();
        Self::new(&field, forms.into_iter().map(change))
    }

    /// The formula's next inputs.
    pub(super) fn inputs<const K: usize>(field: &Field) -> [Self; K] {
        std::array::from_fn(|_| Self::new(field, (0..field.degree()).map(|_| node(Node::Input, 1))))
    }

    pub(super) fn constant(element: &Element) -> Self {
        let form = |c: BigInt| match c.to_i64().filter(|c| c.abs() <= SMALL) {
            Some(0) => Form::new(),
            Some(small) => Form::from([([ONE, ONE], small)]),
            None => node(Node::Constant(c.abs()), if c.is_negative() { -1 } else { 1 }),
        };
        Self::new(element.field(), element.centred().into_iter().map(form))
    }

    /// The coefficients over a lower floor.
    pub(super) fn split(self, floor: &Field) -> Vec<Self> {
        self.get().1.chunks(floor.degree()).map(|forms| Self::new(floor, forms.to_vec())).collect()
    }

    /// The element with these coefficients, each at its place among those over `floor`.
    pub(super) fn join(
        field: &Field,
        floor: &Field,
        parts: impl IntoIterator<Item = (usize, Self)>,
    ) -> Self {
        let mut all = vec![Form::new(); field.degree()];
        for (place, (_, forms)) in parts.into_iter().map(|(place, part)| (place, part.get())) {
            all[place * floor.degree()..][..forms.len()].clone_from_slice(&forms);
        }
        Self::new(field, all)
    }

    /// The same element, fit to be a factor.
    pub(super) fn reduced(self) -> Self {
        self.map(|form| if is_linear(&form) { form } else { node(Node::Reduced(form), 1) })
    }

    /// The product with a constant. A small one joins the sum that made this element, which is
    /// cheaper than a step of its own.
    pub(super) fn times(self, constant: &Element) -> Self {
        if constant.centred().iter().any(|c| c.abs() > SMALL.into()) {
            return self.reduced() * Self::constant(constant);
        }
        let unreduced = |form: Form| match Vec::from_iter(&form)[..] {
            [(&[ONE, index], 1)] => match TRACE.with_borrow(|trace| trace.nodes[index].clone()) {
                Node::Reduced(sum) => sum,
                _ => form,
            },
            _ => form,
        };
        self.map(unreduced) * Self::constant(constant)
    }

    /// selfᵖ.
    pub(super) fn frobenius(self) -> Self {
        let (field, _) = self.get();
        let terms = self.split(&Field::prime(field.p())).into_iter().enumerate();
        let terms = terms.map(|(i, x)| x * Self::constant(&basis(&field, i).frobenius(1)));
        terms.reduce(Add::add).expect("there are coefficients")
    }
}

fn basis(field: &Field, index: usize) -> Element {
    field.element(&Vec::from_iter((0..=index).map(|i| u8::from(i == index))))
}

/// The higher of two floors, and both elements' coefficients.
fn together(x: Symbol, y: Symbol) -> (Field, Vec<Form>, Vec<Form>) {
    let ((first, x), (second, y)) = (x.get(), y.get());
    (if x.len() < y.len() { second } else { first }, x, y)
}

impl Add for Symbol {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        let (field, mut sum, other) = together(self, other);
        sum.resize(field.degree(), Form::new());
        sum.iter_mut().zip(&other).for_each(|(sum, form)| add_multiple(sum, 1, form));
        Self::new(&field, sum)
    }
}

impl Mul for Symbol {
    type Output = Self;

    fn mul(self, other: Self) -> Self {
        let (field, x, y) = together(self, other);
        let mut sum = vec![Form::new(); field.degree()];
        for (i, x) in x.iter().enumerate().filter(|(_, form)| !form.is_empty()) {
            for (j, y) in y.iter().enumerate().filter(|(_, form)| !form.is_empty()) {
                let factors = (basis(&field, i) * basis(&field, j)).small();
                let (factors, term) = (factors.expect("non-residues are small"), product(x, y));
                sum.iter_mut().zip(factors).for_each(|(sum, c)| add_multiple(sum, c, &term));
            }
        }
        Self::new(&field, sum)
    }
}

impl Mul<i64> for Symbol {
    type Output = Self;

    fn mul(self, factor: i64) -> Self {
        self.map(|form| product(&form, &Form::from([([ONE, ONE], factor)])))
    }
}

impl Neg for Symbol {
    type Output = Self;

    fn neg(self) -> Self {
        self * -1
    }
}

impl Sub for Symbol {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self + -other
    }
}

#[allow(unsafe_code)]
// SAFETY: each method assigns to its `out`, and does nothing else with it.
unsafe impl Ring for Symbol {
    type Wide = Self;

    fn scaled(&self, factor: i64, out: &mut Self) {
        *out = *self * factor;
    }

    fn plus_scaled(&self, other: &Self, factor: i64, out: &mut Self) {
        *out = *self + *other * factor;
    }

    fn plus_two(&self, a: &Self, j: i64, b: &Self, k: i64, out: &mut Self) {
        *out = *self + *a * j + *b * k;
    }

    fn plus_loose(&self, other: &Self, out: &mut Self) {
        *out = *self + *other;
    }

    fn product(&self, other: &Self, out: &mut Self) {
        *out = (*self * *other).reduced();
    }

    fn squared(&self, out: &mut Self) {
        self.product(self, out);
    }

    fn mul_wide(&self, other: &Self, out: &mut Self) {
        *out = *self * *other;
    }

    fn square_wide(&self, out: &mut Self) {
        *out = *self * *self;
    }

    fn reduce_sum(a: &Self, b: &Self, factor: i64, out: &mut Self) {
        *out = (*a + *b * factor).reduced();
    }

    fn reduce_tripled(wide: &Self, subtract: bool, x: &mut Self) {
        *x = (*wide * 3 + *x * if subtract { -2 } else { 2 }).reduced();
    }
}
