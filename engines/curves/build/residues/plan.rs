//! From a traced formula to the stages that the machine runs, with a bound on every sum.
//!
//! Sizes are those of the integers that stand for elements, in units of p.

use std::collections::BTreeMap;

use num_integer::Integer;
use tove_derive::BigInt;

use super::factoring::{Combination, Quadratic, content, factor};
use super::symbol::{Form, Node, ONE, Symbol, trace};
use super::system::{REDUCED, System};
use crate::emit::slice;

/// The size that every formula allows its inputs, and keeps to in its results.
const PASSED: i64 = 4 * REDUCED;

/// Where the machine holds an element.
#[derive(Clone, Copy)]
enum Place {
    Input(usize),
    Constant(usize),
    Computed(usize),
}

/// A place, and the size of what it holds.
type Value = (Place, i64);

#[derive(Default)]
struct Stage {
    /// The result's place, and two terms.
    combinations: Vec<(Place, [(i64, Place); 2])>,
    /// The factor, the added products and the subtracted ones.
    sums: Vec<(i64, [Vec<[Place; 2]>; 2])>,
    /// How many elements are computed before the first sum.
    first: usize,
}

/// A formula, ready to be written out for any system that has room for it.
#[derive(Default)]
pub(super) struct Plan {
    p: BigInt,
    /// How many elements of the state and of the operand it reads.
    inputs: [usize; 2],
    constants: Vec<BigInt>,
    stages: Vec<Stage>,
    results: Vec<Place>,
    computed: usize,
    values: BTreeMap<Combination, Value>,
    /// The size of the largest sum of products, in units of p².
    pub(super) largest_sum: i64,
}

impl Plan {
    /// Traces a formula whose first `state` inputs over the prime field are its state.
    pub(super) fn new(p: &BigInt, state: usize, formula: impl FnOnce() -> Vec<Symbol>) -> Self {
        let (nodes, results) = trace(formula);
        let mut plan = Self { p: p.clone(), ..Self::default() };
        let inputs = (0..nodes.len()).filter(|&node| nodes[node] == Node::Input).enumerate();
        plan.values.extend(inputs.map(|(i, node)| (vec![(node, 1)], (Place::Input(i), PASSED))));
        plan.inputs = [state, plan.values.len() - state];
        for sums in by_depth(&nodes, &results) {
            plan.add_stage(&nodes, &sums);
        }
        let mut last = Stage::default();
        for result in &results {
            let terms = result.iter().map(|([_, node], c)| (*node, *c)).collect();
            let (place, size) = plan.combine(&nodes, &terms, &mut last);
            assert!(size <= PASSED, "a result is too large to be an input");
            plan.results.push(place);
        }
        plan.stages.extend((!last.combinations.is_empty()).then_some(last));
        plan
    }

    fn add_stage(&mut self, nodes: &[Node], sums: &[(usize, &Form)]) {
        let constant = |node: usize| match &nodes[node] {
            Node::Constant(value) => Some(value),
            _ => None,
        };
        let variable = |form: &Form| -> Quadratic {
            let terms = form.iter().map(|(pair, c)| (*pair, *c));
            terms.filter(|(pair, _)| pair.iter().all(|node| constant(*node).is_none())).collect()
        };
        let quadratics: Vec<Quadratic> = sums.iter().map(|(_, form)| variable(form)).collect();
        let mut stage = Stage::default();
        for (((_, form), quadratic), products) in
            sums.iter().zip(&quadratics).zip(factor(&quadratics))
        {
            let (factor, mut pairs) = (content(quadratic), [Vec::new(), Vec::new()]);
            for product in products {
                let pair = [vec![(product.node, 1)], product.combination];
                let pair = pair.map(|terms| self.combine(nodes, &terms, &mut stage));
                pairs[usize::from(product.is_subtracted)].push(pair);
            }
            // All the constants that multiply one node become a single one, divided by the factor.
            let mut multipliers = BTreeMap::<usize, BigInt>::new();
            for (&[a, b], c) in form.iter() {
                let term = constant(a).map(|value| (b, value)).or(constant(b).map(|v| (a, v)));
                term.inspect(|&(node, value)| *multipliers.entry(node).or_default() += value * c);
            }
            let inverse = BigInt::from(factor).modinv(&self.p).expect("the factor is small");
            for (node, multiplier) in multipliers {
                let value = self.combine(nodes, &vec![(node, 1)], &mut stage);
                pairs[0].push([value, self.constant(multiplier * &inverse)]);
            }
            let size: i64 = pairs.iter().flatten().map(|[a, b]| a.1 * b.1).sum();
            self.largest_sum = self.largest_sum.max(factor * size);
            let places = |pairs: Vec<[Value; 2]>| pairs.iter().map(|[a, b]| [a.0, b.0]).collect();
            stage.sums.push((factor, pairs.map(places)));
        }
        stage.first = self.computed;
        for (node, _) in sums {
            let place = self.next_place();
            self.values.insert(vec![(*node, 1)], (place, REDUCED));
        }
        self.stages.push(stage);
    }

    fn next_place(&mut self) -> Place {
        self.computed += 1;
        Place::Computed(self.computed - 1)
    }

    fn constant(&mut self, value: BigInt) -> Value {
        let value = value.mod_floor(&self.p);
        let known = self.constants.iter().position(|other| *other == value);
        let index = known.unwrap_or(self.constants.len());
        self.constants.extend(known.is_none().then_some(value));
        (Place::Constant(index), 1)
    }

    /// Where a combination is. If it is new, the stage makes it, two terms at a time.
    fn combine(&mut self, nodes: &[Node], terms: &Combination, stage: &mut Stage) -> Value {
        if let Some(value) = self.values.get(terms) {
            return *value;
        }
        let parts = match terms[..] {
            [] => return self.constant(BigInt::ZERO),
            [(node, c)] => match &nodes[node] {
                Node::Constant(value) => return self.constant(value * c),
                _ => [(c, vec![(node, 1)]), (0, vec![(node, 1)])],
            },
            [(first, j), (second, k)] => [(j, vec![(first, 1)]), (k, vec![(second, 1)])],
            [ref rest @ .., (last, k)] => [(1, rest.to_vec()), (k, vec![(last, 1)])],
        };
        let [(j, x), (k, y)] = parts.map(|(c, terms)| (c, self.combine(nodes, &terms, stage)));
        let value = (self.next_place(), j.abs() * x.1 + k.abs() * y.1);
        stage.combinations.push((value.0, [(j, x.0), (k, y.0)]));
        self.values.insert(terms.clone(), value);
        value
    }

    /// The expression for a `Formula`.
    pub(super) fn source(&self, system: &System) -> String {
        let inputs = self.inputs[0] + self.inputs[1];
        let at = |place: Place| {
            let index = match place {
                Place::Input(index) => index,
                Place::Constant(index) => inputs + index,
                Place::Computed(index) => inputs + self.constants.len() + index,
            };
            index * system.words()
        };
        let stage = |Stage { combinations, sums, first }: &Stage| {
            let combinations = combinations.iter().map(|&(to, [(j, x), (k, y)])| {
                let [to, x, y] = [to, x, y].map(at);
                format!("Combination {{ to: {to}, j: {j}, x: {x}, k: {k}, y: {y} }}")
            });
            let products = sums.iter().flat_map(|(_, pairs)| pairs.iter().flatten());
            let sums = sums.iter().map(|(factor, pairs)| {
                let [added, subtracted] = pairs.each_ref().map(Vec::len);
                format!("Sum {{ added: {added}, subtracted: {subtracted}, factor: {factor} }}")
            });
            format!(
                "Stage {{ combinations: {},\nsums: {},\nproducts: {},\nto: {} }}",
                slice(combinations),
                slice(sums),
                slice(products.map(|pair| format!("{:?}", pair.map(at)))),
                at(Place::Computed(*first)),
            )
        };
        format!(
            "Formula::new(&SYSTEM, {:?}, {},\n{},\n{})",
            self.inputs,
            system.elements(&self.constants),
            slice(self.stages.iter().map(stage)),
            slice(self.results.iter().map(|place| at(*place).to_string())),
        )
    }
}

/// The reductions that the results need, each in the first stage that has its factors.
fn by_depth<'a>(nodes: &'a [Node], results: &[Form]) -> Vec<Vec<(usize, &'a Form)>> {
    let operands = |form: &Form| Vec::from_iter(form.keys().flatten().copied());
    let mut is_needed = vec![false; nodes.len()];
    let mut pending: Vec<usize> = results.iter().flat_map(operands).collect();
    while let Some(node) = pending.pop() {
        if let (false, Node::Reduced(form)) = (is_needed[node], &nodes[node]) {
            is_needed[node] = true;
            pending.extend(operands(form));
        }
    }
    let (mut depths, mut stages) = (vec![0; nodes.len()], Vec::new());
    for node in (ONE..nodes.len()).filter(|&node| is_needed[node]) {
        let Node::Reduced(form) = &nodes[node] else { continue };
        let stage = operands(form).into_iter().map(|other| depths[other]).max().unwrap_or(0);
        stages.resize(stages.len().max(stage + 1), Vec::new());
        stages[stage].push((node, form));
        depths[node] = stage + 1;
    }
    stages
}
