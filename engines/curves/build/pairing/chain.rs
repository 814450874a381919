//! Records a computation in the cyclotomic subgroup, and writes it out as a `Program`.

use std::cell::RefCell;
use std::ops::{Div, Mul};

use num_bigint::BigInt;
use num_integer::Integer;
use num_traits::One;
use tove_derive::PairingCurve;

/// A value in a chain. Its operands are earlier nodes.
#[derive(Clone, PartialEq)]
enum Node {
    Input,
    Multiply(usize, usize),
    Divide(usize, usize),
    Invert(usize),
    Square(usize, usize),
    Frobenius(usize, usize),
    /// The first result of these runs of compressed squarings.
    Powers(usize, Vec<usize>),
    /// The result of one more run, after the node before.
    Further(usize),
}

impl Node {
    fn operands(&self) -> Vec<usize> {
        match *self {
            Self::Input | Self::Further(_) => vec![],
            Self::Multiply(a, b) | Self::Divide(a, b) => vec![a, b],
            Self::Invert(a) | Self::Square(a, _) | Self::Frobenius(a, _) | Self::Powers(a, _) => {
                vec![a]
            }
        }
    }
}

/// The nodes so far.
pub(super) struct Chain<'a> {
    curve: &'a PairingCurve,
    nodes: RefCell<Vec<Node>>,
}

/// A power of the input. Inverses cost nothing until the end.
#[derive(Clone, Copy)]
pub(super) struct Power<'a> {
    chain: &'a Chain<'a>,
    node: usize,
    inverted: bool,
}

impl<'a> Chain<'a> {
    pub(super) fn new(curve: &'a PairingCurve) -> Self {
        Self { curve, nodes: RefCell::new(vec![Node::Input]) }
    }

    pub(super) fn input(&'a self) -> Power<'a> {
        Power { chain: self, node: 0, inverted: false }
    }

    /// Finds the node, or adds it.
    fn power(&'a self, node: Node, inverted: bool) -> Power<'a> {
        let mut nodes = self.nodes.borrow_mut();
        let found = nodes.iter().position(|other| *other == node);
        let node = found.unwrap_or_else(|| {
            nodes.push(node);
            nodes.len() - 1
        });
        Power { chain: self, node, inverted }
    }

    /// The rough time of a node, where a multiplication takes 100.
    fn cost(&self, node: &Node) -> usize {
        let k = self.curve.target.degree();
        let square = if k == 12 || k == 24 { 42 } else { 52 };
        let compressed = |run| if k == 8 { run * square } else { run * square * 2 / 3 + 75 };
        match *node {
            Node::Input | Node::Invert(_) => 0,
            Node::Multiply(..) | Node::Divide(..) => 100,
            Node::Square(_, times) => times * square,
            Node::Frobenius(..) => 35,
            Node::Powers(_, ref runs) => 2000 / k + compressed(runs[0]),
            Node::Further(run) => compressed(run),
        }
    }
}

impl<'a> Power<'a> {
    pub(super) fn invert(self) -> Self {
        Self { inverted: !self.inverted, ..self }
    }

    /// self^(2^times).
    pub(super) fn square(self, times: usize) -> Self {
        if times == 0 { self } else { self.then(Node::Square(self.node, times)) }
    }

    /// self^(p^times).
    pub(super) fn frobenius(self, times: usize) -> Self {
        if times == 0 { self } else { self.then(Node::Frobenius(self.node, times)) }
    }

    fn then(self, node: Node) -> Self {
        self.chain.power(node, self.inverted)
    }

    /// self^(2ⁿ) for each of the increasing n, by compressed squarings.
    pub(super) fn compressed_squares(self, positions: &[usize]) -> Vec<Self> {
        let starts = [0].iter().chain(positions);
        let runs: Vec<usize> = positions.iter().zip(starts).map(|(to, from)| to - from).collect();
        let mut nodes = self.chain.nodes.borrow_mut();
        let first = nodes.len();
        nodes.push(Node::Powers(self.node, runs.clone()));
        nodes.extend(runs[1..].iter().map(|run| Node::Further(*run)));
        (first..nodes.len()).map(|node| Self { node, ..self }).collect()
    }

    /// Tries each way to compute one value, and keeps only the cheapest in the chain.
    pub(super) fn cheapest<T>(
        self,
        ways: impl IntoIterator<Item = T>,
        compute: impl Fn(&T) -> Self,
    ) -> Self {
        let start = self.chain.nodes.borrow().len();
        let best = ways.into_iter().min_by_key(|way| {
            compute(way);
            let added = self.chain.nodes.borrow_mut().split_off(start);
            added.iter().map(|node| self.chain.cost(node)).sum::<usize>()
        });
        compute(&best.expect("there is a way"))
    }

    /// The exponent modulo Φₖ(p), worked out from the nodes alone.
    pub(super) fn exponent(self) -> BigInt {
        let (p, order) = (&self.chain.curve.p, super::cyclotomic_order(self.chain.curve));
        let mut all: Vec<BigInt> = Vec::new();
        for node in self.chain.nodes.borrow().iter() {
            let exponent = match *node {
                Node::Input => BigInt::one(),
                Node::Multiply(a, b) => &all[a] + &all[b],
                Node::Divide(a, b) => &all[a] - &all[b],
                Node::Invert(a) => -&all[a],
                Node::Square(a, times) => &all[a] << times,
                Node::Frobenius(a, times) => &all[a] * p.pow(times as u32),
                Node::Powers(a, ref runs) => &all[a] << runs[0],
                Node::Further(run) => &all[all.len() - 1] << run,
            };
            all.push(exponent % &order);
        }
        (&all[self.node] * if self.inverted { -1i8 } else { 1 }).mod_floor(&order)
    }

    /// The `Program` for this value, which must be the last in its chain.
    pub(super) fn program(self) -> String {
        let result = if self.inverted { self.invert().then(Node::Invert(self.node)) } else { self };
        let nodes = self.chain.nodes.borrow();
        assert_eq!(result.node, nodes.len() - 1);
        let mut last_use: Vec<usize> = (0..nodes.len()).collect();
        for (index, node) in nodes.iter().enumerate() {
            node.operands().into_iter().for_each(|operand| last_use[operand] = index);
        }
        // A register is free from the last use of the node that it holds.
        let (mut free_from, mut at) = (vec![last_use[0]], vec![0]);
        let (mut instructions, mut all_runs) = (String::new(), Vec::new());
        for (index, node) in nodes.iter().enumerate() {
            let (text, results) = match *node {
                Node::Input | Node::Further(_) => continue,
                Node::Multiply(a, b) => (format!("Multiply({}, {})", at[a], at[b]), 1),
                Node::Divide(a, b) => (format!("Divide({}, {})", at[a], at[b]), 1),
                Node::Invert(a) => (format!("Invert({})", at[a]), 1),
                Node::Square(a, times) => (format!("Square({}, {times})", at[a]), 1),
                Node::Frobenius(a, times) => (format!("Frobenius({}, {times})", at[a]), 1),
                Node::Powers(a, ref runs) => {
                    let first = all_runs.len();
                    all_runs.extend(runs.iter().copied());
                    (format!("Powers({}, {first}, {})", at[a], all_runs.len()), runs.len())
                }
            };
            let is_free = |to: &usize| free_from[*to..].iter().take(results).all(|f| *f <= index);
            let to = (0..free_from.len()).find(is_free).unwrap_or(free_from.len());
            free_from.resize(free_from.len().max(to + results), 0);
            free_from[to..to + results].copy_from_slice(&last_use[index..index + results]);
            at.extend(to..to + results);
            instructions += &format!("({text}, {to}), ");
        }
        let registers = free_from.len();
        format!(
            "Program {{ registers: {registers}, instructions: &[{instructions}], runs: &{all_runs:?} }}"
        )
    }
}

impl Mul for Power<'_> {
    type Output = Self;

    fn mul(self, other: Self) -> Self {
        match (self.inverted, other.inverted) {
            (false, true) => self.chain.power(Node::Divide(self.node, other.node), false),
            (true, false) => other * self,
            _ => self.then(Node::Multiply(self.node, other.node)),
        }
    }
}

impl Div for Power<'_> {
    type Output = Self;

    fn div(self, other: Self) -> Self {
        self.mul(other.invert())
    }
}
